#include "core/game/walkthrough.h"
#include "core/game/edit.h"
#include "core/game/forced.h"
#include "core/game/game-private.h"
#include "core/search/search.h"

struct AriWalkthrough {
  AriPuzzle *puzzle;
  AriPath *path;
  AriHistory *history; /* a move for each step, so its current move is the cursor's index */
  int frame;
  AriExplanation *explanation; /* of the current step; NULL until it is needed */
};

typedef struct {
  AriPuzzle *puzzle;
  gboolean uniqueness;
  AriPathProgress *progress;
} Request;

static void
request_free (gpointer data)
{
  Request *request = data;

  ari_puzzle_unref (request->puzzle);
  g_clear_pointer (&request->progress, g_atomic_rc_box_release);
  g_free (request);
}

void
ari_walkthrough_free (AriWalkthrough *walkthrough)
{
  ari_puzzle_unref (walkthrough->puzzle);
  ari_path_free (walkthrough->path);
  ari_history_free (walkthrough->history);
  g_clear_pointer (&walkthrough->explanation, ari_explanation_free);
  g_free (walkthrough);
}

/* Every step places or removes an open candidate, so each makes a move. */
static void
play_steps (const AriWalkthrough *walkthrough, int count, AriHistory *history)
{
  g_autofree AriCellState *cells = ari_history_dup_cells (history, ARI_START);

  for (int i = 0; i < count; i++) {
    ari_edit_apply_step (walkthrough->puzzle, cells, ari_walkthrough_get_step (walkthrough, i));
    ari_history_commit (history, ARI_MOVE_HINT, 0, cells);
  }
}

/* As far as the digits that all solutions share. */
static AriPath *
new_forced_path (AriPosition *position, GCancellable *cancellable)
{
  AriPath *path = g_new0 (AriPath, 1);
  AriCellSet forced;

  path->steps = g_ptr_array_new_with_free_func ((GDestroyNotify) ari_step_free);
  ari_find_forced_cells (position, G_MAXINT, &forced, cancellable);
  ARI_FOREACH_CELL (cell, &forced) {
    while (position->values[cell] == 0) {
      AriStep *step = ari_find_step (position, &(AriStepQuery){ .cancellable = cancellable });

      if (step == NULL)
        return path;
      ari_step_apply (step, position);
      g_ptr_array_add (path->steps, step);
    }
  }
  return path;
}

static void
solve_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;
  g_autoptr (AriPosition) start = ari_position_new (request->puzzle);
  AriStepQuery query = { .uniqueness = request->uniqueness, .cancellable = cancellable };
  AriWalkthrough *walkthrough = g_new0 (AriWalkthrough, 1);

  walkthrough->puzzle = ari_puzzle_ref (request->puzzle);
  if (ari_search_count (ARI_ENGINE_AUTO, start, 2, NULL, cancellable) > 1)
    walkthrough->path = new_forced_path (start, cancellable);
  else
    walkthrough->path = ari_path_new_with_progress (start, &query, request->progress);
  walkthrough->history = ari_history_new (request->puzzle);
  play_steps (walkthrough, ari_walkthrough_count (walkthrough), walkthrough->history);
  ari_history_go_to (walkthrough->history, ARI_START);
  g_task_return_pointer (task, walkthrough, (GDestroyNotify) ari_walkthrough_free);
}

void
ari_walkthrough_new_async (const AriPuzzle *puzzle, gboolean uniqueness, AriPathProgress *progress,
                           GCancellable *cancellable, GAsyncReadyCallback callback,
                           gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);
  Request *request = g_new (Request, 1);

  *request = (Request){ ari_puzzle_ref (puzzle), uniqueness,
                        progress ? g_atomic_rc_box_acquire (progress) : NULL };
  g_task_set_source_tag (task, ari_walkthrough_new_async);
  g_task_set_task_data (task, request, request_free);
  g_task_run_in_thread (task, solve_in_thread);
}

AriWalkthrough *
ari_walkthrough_new_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, NULL), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

int
ari_walkthrough_count (const AriWalkthrough *walkthrough)
{
  return (int) walkthrough->path->steps->len;
}

const AriStep *
ari_walkthrough_get_step (const AriWalkthrough *walkthrough, int index)
{
  if (index < 0 || index >= ari_walkthrough_count (walkthrough))
    return NULL;
  return walkthrough->path->steps->pdata[index];
}

void
ari_walkthrough_seek (AriWalkthrough *walkthrough, int index)
{
  index = CLAMP (index, 0, ari_history_count (walkthrough->history));
  walkthrough->frame = 0;
  if (index == ari_walkthrough_get_index (walkthrough))
    return;
  g_clear_pointer (&walkthrough->explanation, ari_explanation_free);
  ari_history_go_to (walkthrough->history, index);
}

static int
count_frames (AriWalkthrough *walkthrough)
{
  const AriExplanation *explanation = ari_walkthrough_get_explanation (walkthrough);

  return explanation ? (int) explanation->frames->len : 0;
}

gboolean
ari_walkthrough_go_on (AriWalkthrough *walkthrough)
{
  int index = ari_walkthrough_get_index (walkthrough);

  if (index == ari_walkthrough_count (walkthrough))
    return FALSE;
  if (++walkthrough->frame >= count_frames (walkthrough))
    ari_walkthrough_seek (walkthrough, index + 1);
  return TRUE;
}

gboolean
ari_walkthrough_go_back (AriWalkthrough *walkthrough)
{
  if (walkthrough->frame == 0) {
    if (ari_walkthrough_get_index (walkthrough) == 0)
      return FALSE;
    ari_walkthrough_seek (walkthrough, ari_walkthrough_get_index (walkthrough) - 1);
    walkthrough->frame = count_frames (walkthrough);
  }
  walkthrough->frame--;
  return TRUE;
}

int
ari_walkthrough_get_index (const AriWalkthrough *walkthrough)
{
  return walkthrough->history->current;
}

int
ari_walkthrough_get_frame (const AriWalkthrough *walkthrough)
{
  return walkthrough->frame;
}

const AriExplanation *
ari_walkthrough_get_explanation (AriWalkthrough *walkthrough)
{
  const AriStep *step =
      ari_walkthrough_get_step (walkthrough, ari_walkthrough_get_index (walkthrough));

  if (step != NULL && walkthrough->explanation == NULL) {
    g_autoptr (AriPosition) position =
        ari_cells_dup_position (walkthrough->puzzle, walkthrough->history->cells);

    walkthrough->explanation = ari_explanation_new (step, position);
  }
  return walkthrough->explanation;
}

const AriCellState *
ari_walkthrough_get_cells (const AriWalkthrough *walkthrough)
{
  return walkthrough->history->cells;
}

AriGame *
ari_walkthrough_branch (const AriWalkthrough *walkthrough, AriGame *original)
{
  g_return_val_if_fail (
      ari_game_get_puzzle (original)->board->n_cells == walkthrough->history->n_cells, NULL);

  g_autoptr (AriSave) known = ari_game_dup_save (original);
  g_autoptr (AriSave) save = ari_save_new (known->puzzle, known->solution, known->rating);

  save->answer = known->answer;
  save->n_hints = ari_walkthrough_get_index (walkthrough);
  play_steps (walkthrough, save->n_hints, save->history);
  return ari_game_new_from_save (save, NULL);
}

#include "core/edit/analysis.h"
#include "core/edit/probe.h"
#include "core/edit/state.h"
#include "core/model/conflicts.h"
#include "core/techniques/path.h"

enum {
  STAGE_TIME = 3 * G_TIME_SPAN_SECOND, /* for all the questions of one stage */
  MAX_COUNTED = 100,
};

typedef struct {
  const AriPuzzle *puzzle;
  AriAnalysisDepth depth;
  AriProbe *probe;
  AriAnalysis *result;
  gint64 deadline;
  AriAnalysisFunc func;
  gpointer data;
} Work;

static void
end_stage (Work *work)
{
  if (!g_cancellable_is_cancelled (work->probe->cancellable))
    work->func (work->result, work->data);
  work->deadline = g_get_monotonic_time () + STAGE_TIME;
}

static gboolean
has_time (Work *work)
{
  if (g_get_monotonic_time () < work->deadline)
    return TRUE;
  work->result->is_exact = FALSE;
  return FALSE;
}

static gint64
note (Work *work, gint64 count)
{
  if (count < 0)
    work->result->is_exact = FALSE;
  return count;
}

/* Drops each given without which there is still no solution. */
static void
find_conflicts (Work *work)
{
  int n_cells = work->puzzle->board->n_cells;
  g_autofree guint8 *givens = g_memdup2 (work->puzzle->givens, n_cells);

  for (int cell = 0; cell < n_cells; cell++) {
    if (givens[cell] == 0)
      continue;
    givens[cell] = 0;
    if (!has_time (work) || note (work, ari_probe_count (work->probe, givens, 1)) != 0) {
      givens[cell] = work->puzzle->givens[cell];
      ari_cell_set_add (&work->result->conflicts, cell);
    }
  }
}

static gint64
count_without_givens (Work *work, const AriBoard *board)
{
  g_autoptr (AriProbe) probe = ari_probe_new (board, work->probe->cancellable);
  g_autofree guint8 *givens = g_malloc0 (board->n_cells);

  return ari_probe_count (probe, givens, 1);
}

static gboolean
is_impossible_alone (Work *work, const AriRule *rule, int clue)
{
  g_autoptr (AriRule) alone = ari_rule_new (rule->type);

  ari_rule_add_clue (alone, &g_array_index (rule->clues, AriClue, clue));

  g_autoptr (AriBoard) board = ari_board_new (work->puzzle->board->layout, &alone, 1, NULL);

  return board != NULL && count_without_givens (work, board) == 0;
}

static gboolean
is_solvable_without (Work *work, const AriRule *rule, int clue)
{
  g_autoptr (AriDraftState) state = ari_draft_state_new (work->puzzle);

  return ari_draft_state_replace_clue (state, rule, rule->type, clue, NULL, NULL) &&
         count_without_givens (work, state->puzzle->board) > 0;
}

static void
find_culprits (Work *work, gboolean (*is_culprit) (Work *, const AriRule *, int))
{
  const AriBoard *board = work->puzzle->board;

  for (int i = 0; i < board->n_rules; i++) {
    const AriRule *rule = board->rules[i];

    for (guint index = 0; index < rule->clues->len; index++) {
      const AriClue *clue = &g_array_index (rule->clues, AriClue, index);

      if (g_get_monotonic_time () > work->deadline ||
          g_cancellable_is_cancelled (work->probe->cancellable))
        return;
      if (clue->n_cells == 0 || !is_culprit (work, rule, (int) index))
        continue;
      work->result->n_culprits++;
      for (int j = 0; j < clue->n_cells; j++)
        ari_cell_set_add (&work->result->culprits, clue->cells[j]);
    }
  }
}

/* A clue that cannot be met flags all of its cells, empty or not. */
static void
blame_only_givens (Work *work)
{
  const AriBoard *board = work->puzzle->board;
  gboolean are_innocent = board->n_rules > 0 && count_without_givens (work, board) == 0;

  for (int cell = 0; cell < board->n_cells; cell++)
    if (are_innocent || work->puzzle->givens[cell] == 0)
      ari_cell_set_remove (&work->result->conflicts, cell);
}

static void
find_open (Work *work)
{
  const AriPuzzle *puzzle = work->puzzle;
  AriCellSet *open = &work->result->open;
  g_autofree guint8 *first = g_memdup2 (work->probe->found, puzzle->board->n_cells);
  AriCellSet unanswered;

  ari_cell_set_init (&unanswered, puzzle->board->n_cells);
  for (int cell = 0; cell < puzzle->board->n_cells; cell++) {
    if (puzzle->givens[cell] != 0 || ari_cell_set_has (open, cell))
      continue;

    gint64 count = has_time (work)
                       ? ari_probe_count_without (work->probe, puzzle->givens, cell, first[cell])
                       : ARI_SOLVER_GAVE_UP;

    if (count < 0)
      ari_cell_set_add (&unanswered, cell);
    for (int other = 0; count == 1 && other < puzzle->board->n_cells; other++)
      if (work->probe->found[other] != first[other])
        ari_cell_set_add (open, other);
  }
  work->result->is_exact = ari_cell_set_is_within (&unanswered, open);
}

static void
note_possible (Work *work, const guint8 *solution)
{
  for (int cell = 0; cell < work->puzzle->board->n_cells; cell++)
    work->result->possible[cell] |= ari_digits_of (solution[cell]);
}

/* Each solution answers for a digit in every cell, so most need no question of their own. */
static void
find_possible (Work *work)
{
  const AriBoard *board = work->puzzle->board;
  g_autofree guint8 *givens = g_memdup2 (work->puzzle->givens, board->n_cells);
  g_autoptr (AriPosition) start = ari_position_new (work->puzzle);
  AriDigits *possible = work->result->possible;

  for (int cell = 0; cell < board->n_cells; cell++) {
    ARI_FOREACH_DIGIT (digit, start->candidates[cell] & ~possible[cell]) {
      givens[cell] = digit;

      gint64 count = g_get_monotonic_time () < work->deadline
                         ? ari_probe_count (work->probe, givens, 1)
                         : ARI_SOLVER_GAVE_UP;

      if (count > 0)
        note_possible (work, work->probe->found);
      else if (count < 0)
        possible[cell] |= ari_digits_of (digit);
    }
    givens[cell] = work->puzzle->givens[cell];
  }
  work->result->has_possible = TRUE;
}

static void
count_solutions (Work *work)
{
  gint64 count = ari_probe_count (work->probe, work->puzzle->givens, MAX_COUNTED + 1);

  work->result->n_solutions = count > 1 && count <= MAX_COUNTED ? (int) count : 0;
}

static void
find_redundant (Work *work)
{
  const guint8 *givens = work->puzzle->givens;

  for (int cell = 0; cell < work->puzzle->board->n_cells; cell++)
    if (givens[cell] != 0 && has_time (work) &&
        note (work, ari_probe_count_without (work->probe, givens, cell, givens[cell])) == 0)
      ari_cell_set_add (&work->result->redundant, cell);
  work->result->has_redundant = TRUE;
}

static void
rate (Work *work)
{
  work->result->rating =
      ari_rate_puzzle_naming (work->puzzle, &work->result->hardest, work->probe->cancellable);
  work->result->has_rating = TRUE;
}

static void
search (Work *work)
{
  AriAnalysis *result = work->result;
  gint64 count = note (work, ari_probe_count_thoroughly (work->probe, work->puzzle->givens));

  if (count < 0)
    return;
  result->solutions = count == 0   ? ARI_SOLUTIONS_NONE
                      : count == 1 ? ARI_SOLUTIONS_ONE
                                   : ARI_SOLUTIONS_MANY;
  if (count == 1)
    memcpy (result->solution, work->probe->found, work->puzzle->board->n_cells);
  if (count == 1 && work->depth == ARI_ANALYZE_POSSIBLE) {
    note_possible (work, result->solution);
    result->has_possible = TRUE;
  }
  end_stage (work);
  if (count == 0) {
    find_conflicts (work);
  } else if (count > 1) {
    find_open (work);
    count_solutions (work);
    if (work->depth == ARI_ANALYZE_POSSIBLE) {
      end_stage (work);
      find_possible (work);
    }
  } else {
    find_redundant (work);
    end_stage (work);
    rate (work);
  }
}

static void
analyze (const AriPuzzle *puzzle, AriAnalysisDepth depth, GCancellable *cancellable,
         AriAnalysisFunc func, gpointer data)
{
  const AriBoard *board = puzzle->board;
  g_autoptr (AriProbe) probe = ari_probe_new (board, cancellable);
  AriAnalysis result = { .is_exact = TRUE, .rating = ARI_UNRATED };
  Work work = { puzzle, depth, probe, &result, 0, func, data };

  ari_cell_set_init (&result.conflicts, board->n_cells);
  ari_cell_set_init (&result.culprits, board->n_cells);
  ari_cell_set_init (&result.open, board->n_cells);
  ari_cell_set_init (&result.redundant, board->n_cells);
  if (ari_find_conflicts (board, puzzle->givens, &result.conflicts)) {
    result.solutions = ARI_SOLUTIONS_NONE;
    blame_only_givens (&work);
    result.is_clash = !ari_cell_set_is_empty (&result.conflicts);
  } else {
    search (&work);
  }
  if (result.solutions == ARI_SOLUTIONS_NONE && ari_cell_set_is_empty (&result.conflicts)) {
    work.deadline = g_get_monotonic_time () + STAGE_TIME;
    find_culprits (&work, is_impossible_alone);
    if (result.n_culprits == 0)
      find_culprits (&work, is_solvable_without);
  }
  result.is_done = TRUE;
  end_stage (&work);
}

typedef struct {
  AriPuzzle *puzzle;
  AriAnalysisDepth depth;
  AriAnalysisFunc func;
  gpointer data;
} Request;

typedef struct {
  GTask *task;
  AriAnalysis analysis;
} Stage;

static void
request_free (gpointer data)
{
  ari_puzzle_unref (((Request *) data)->puzzle);
  g_free (data);
}

static void
stage_free (gpointer data)
{
  g_object_unref (((Stage *) data)->task);
  g_free (data);
}

static gboolean
deliver (gpointer data)
{
  const Stage *stage = data;
  const Request *request = g_task_get_task_data (stage->task);

  if (!g_cancellable_is_cancelled (g_task_get_cancellable (stage->task)))
    request->func (&stage->analysis, request->data);
  return G_SOURCE_REMOVE;
}

static void
post (const AriAnalysis *analysis, gpointer task)
{
  g_autoptr (GSource) source = g_idle_source_new ();
  Stage *stage = g_new (Stage, 1);

  *stage = (Stage){ g_object_ref (task), *analysis };
  g_source_set_callback (source, deliver, stage, stage_free);
  g_source_attach (source, g_task_get_context (task));
}

static void
analyze_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  const Request *request = data;

  analyze (request->puzzle, request->depth, cancellable, post, task);
  g_task_return_boolean (task, TRUE);
}

void
ari_analyze_async (const AriPuzzle *puzzle, AriAnalysisDepth depth, GCancellable *cancellable,
                   AriAnalysisFunc func, gpointer data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, NULL, NULL);
  Request *request = g_new (Request, 1);

  *request = (Request){ ari_puzzle_ref (puzzle), depth, func, data };
  g_task_set_task_data (task, request, request_free);
  g_task_run_in_thread (task, analyze_in_thread);
}

#include "config.h"

#include "core/game/contradiction.h"
#include "core/game/edit.h"
#include "core/game/game-private.h"
#include "core/game/hint-private.h"
#include "core/model/names.h"

#include <glib/gi18n-lib.h>

/* A rung from 0 on is a frame. */
enum {
  WHERE_RUNG = -2,
  WHAT_RUNG = -1,
};

struct AriHint {
  AriHintKind kind;
  AriExplanation *explanation; /* for a step, NULL until it is needed */
  int rung;
  int first_rung;
  const char *title;

  AriStep *step; /* these two only for a step */
  const char *what;

  /* Where it was asked for, which is the only place where it holds. */
  char *game_id;
  int move;
  AriPuzzle *puzzle;
  AriCellState *cells;
};

static void
hint_clear (gpointer data)
{
  AriHint *hint = data;

  g_clear_pointer (&hint->explanation, ari_explanation_free);
  g_clear_pointer (&hint->step, ari_step_free);
  g_free (hint->game_id);
  ari_puzzle_unref (hint->puzzle);
  g_free (hint->cells);
}

AriHint *
ari_hint_ref (AriHint *hint)
{
  return g_atomic_rc_box_acquire (hint);
}

void
ari_hint_unref (AriHint *hint)
{
  g_atomic_rc_box_release_full (hint, hint_clear);
}

static AriHint *
hint_new (const char *game_id, int move, const AriPuzzle *puzzle, const AriCellState *cells)
{
  AriHint *hint = g_atomic_rc_box_new0 (AriHint);

  hint->game_id = g_strdup (game_id);
  hint->move = move;
  hint->puzzle = ari_puzzle_ref (puzzle);
  hint->cells = g_memdup2 (cells, puzzle->board->n_cells * sizeof *cells);
  return hint;
}

static void
tell_notice (AriHint *hint, const char *text)
{
  hint->kind = ARI_HINT_NOTICE;
  hint->title = _ ("No Hint");
  hint->explanation = ari_explanation_new_blank (hint->puzzle->board);
  ari_say (hint->explanation, "%s", text);
}

static void
tell_contradiction (AriHint *hint, AriGame *game)
{
  AriExplanation *explanation = ari_contradiction_find (hint->puzzle, hint->cells);
  AriCandidate tried = ari_trail_get_innermost (ari_game_get_trail (game))->tried;

  hint->kind = ARI_HINT_CONTRADICTION;
  hint->title = _ ("Contradiction");
  hint->explanation = explanation;
  if (!ari_game_can_refute_thread (game)) {
    ari_say (
        explanation, "%s",
        _ ("That does not follow from one tried digit alone, so winding back rules nothing out."));
    return;
  }
  /* Translators: A digit, then a cell such as "R4C7". */
  ari_say (explanation, _ ("So the %s that you tried cannot go in %s. Winding back rules it out."),
           ari_name_digit (tried.digit), ari_name_cell (explanation, tried.cell));
  ari_mark_cell (explanation, ARI_ROLE_FOCUS, tried.cell);
}

static const char *
describe_mistake (AriExplanation *explanation, const AriMistake *mistake)
{
  const char *digit = ari_name_digit (mistake->at.digit);
  const char *cell = ari_name_cell_in_full (explanation, mistake->at.cell);

  if (mistake->is_entry)
    /* Translators: A digit, then a cell such as "row 4, column 7". */
    return ari_phrase (explanation, _ ("The %s in %s is wrong."), digit, cell);
  /* Translators: A digit, then a cell such as "row 4, column 7". */
  return ari_phrase (explanation, _ ("You struck out the %s in %s, but it is still possible."),
                     digit, cell);
}

static void
tell_mistake (AriHint *hint, const AriBoard *board, const AriMistake *mistake)
{
  AriExplanation *explanation = ari_explanation_new_blank (board);
  const char *cost =
      ari_phrase (explanation,
                  g_dngettext (GETTEXT_PACKAGE, "Correct that, or wind back %d move.",
                               "Correct that, or wind back %d moves.", mistake->n_moves),
                  mistake->n_moves);

  hint->kind = ARI_HINT_MISTAKE;
  hint->title = _ ("Mistake");
  hint->explanation = explanation;
  ari_say (explanation, "%s", _ ("There is a mistake on the board."));
  /* Translators: This joins two whole sentences. */
  ari_say (explanation, C_ ("sentences", "%s %s"), describe_mistake (explanation, mistake), cost);
  ari_mark_cell (explanation, ARI_ROLE_CONFLICT, mistake->at.cell);
  /* Not in `shown`, which would give the place away in the first frame. */
  if (!mistake->is_entry)
    ari_mark_candidates (explanation, ARI_ROLE_CONFLICT, mistake->at.cell,
                         ari_digits_of (mistake->at.digit));
}

AriHint *
ari_hint_new_for_game (AriGame *game, gboolean *needs_step)
{
  AriHint *hint = hint_new (ari_game_get_id (game), ari_game_get_history (game)->current,
                            ari_game_get_puzzle (game), ari_game_get_cells (game));
  AriMistake mistake;

  *needs_step = FALSE;
  if (ari_game_is_solved (game)) {
    tell_notice (hint, _ ("The puzzle is solved. Nothing is left to find."));
  } else if (ari_game_get_contradiction (game) != NULL) {
    tell_contradiction (hint, game);
  } else if (ari_game_find_mistake (game, &mistake)) {
    tell_mistake (hint, hint->puzzle->board, &mistake);
  } else {
    tell_notice (hint, _ ("No step was found."));
    *needs_step = TRUE;
  }
  return hint;
}

AriHint *
ari_hint_new_notice (const AriHint *place, const char *text)
{
  AriHint *hint = hint_new (place->game_id, place->move, place->puzzle, place->cells);

  tell_notice (hint, text);
  return hint;
}

AriHint *
ari_hint_new_for_step (const AriHint *place, AriStep *step, gboolean nudges)
{
  AriHint *hint = hint_new (place->game_id, place->move, place->puzzle, place->cells);

  hint->kind = ARI_HINT_STEP;
  hint->step = step;
  hint->title = _ (step->name);
  hint->first_rung = nudges ? WHERE_RUNG : 0;
  hint->rung = hint->first_rung;
  return hint;
}

AriPosition *
ari_hint_dup_position (const AriHint *hint)
{
  return ari_cells_dup_position (hint->puzzle, hint->cells);
}

static void
tell_step (AriHint *hint)
{
  g_autoptr (AriPosition) position = ari_hint_dup_position (hint);

  hint->explanation = ari_explanation_new (hint->step, position);
  hint->what = ari_phrase (hint->explanation,
                           hint->step->placements->len > 0
                               /* Translators: %s is a name such as "Hidden Single". */
                               ? _ ("The technique “%s” places a digit here.")
                               /* Translators: %s is a name such as "X-Wing". */
                               : _ ("The technique “%s” rules out candidates here."),
                           hint->title);
}

AriHintKind
ari_hint_get_kind (const AriHint *hint)
{
  return hint->kind;
}

const AriStep *
ari_hint_get_step (const AriHint *hint)
{
  return hint->step;
}

AriHintStage
ari_hint_get_stage (const AriHint *hint)
{
  if (hint->rung == WHERE_RUNG)
    return ARI_HINT_WHERE;
  return hint->rung == WHAT_RUNG ? ARI_HINT_WHAT : ARI_HINT_WHY;
}

const char *
ari_hint_get_title (const AriHint *hint)
{
  return hint->rung == WHERE_RUNG ? _ ("Hint") : hint->title;
}

const char *
ari_hint_get_text (const AriHint *hint)
{
  const AriExplanation *explanation = ari_hint_get_explanation (hint);

  if (hint->rung == WHERE_RUNG)
    return explanation->where.text;
  if (hint->rung == WHAT_RUNG)
    return hint->what;
  return ari_explanation_get_frame (explanation, hint->rung)->text;
}

const AriExplanation *
ari_hint_get_explanation (const AriHint *hint)
{
  if (hint->explanation == NULL)
    tell_step ((AriHint *) hint);
  return hint->explanation;
}

int
ari_hint_get_frame (const AriHint *hint)
{
  return hint->rung >= 0 ? hint->rung : ARI_NO_FRAME;
}

gboolean
ari_hint_can_go_back (const AriHint *hint)
{
  return hint->rung > hint->first_rung;
}

gboolean
ari_hint_can_go_on (const AriHint *hint)
{
  return hint->rung + 1 < (int) ari_hint_get_explanation (hint)->frames->len;
}

void
ari_hint_go_back (AriHint *hint)
{
  if (ari_hint_can_go_back (hint))
    hint->rung--;
}

void
ari_hint_go_on (AriHint *hint)
{
  if (ari_hint_can_go_on (hint))
    hint->rung++;
}

gboolean
ari_hint_can_apply (const AriHint *hint)
{
  /* Winding back is offered only once the player has read what it takes out. */
  if (hint->kind == ARI_HINT_MISTAKE)
    return !ari_hint_can_go_on (hint);
  return hint->kind != ARI_HINT_NOTICE;
}

gboolean
ari_hint_is_stale (const AriHint *hint, AriGame *game)
{
  const AriHistory *history = ari_game_get_history (game);

  if (!g_str_equal (hint->game_id, ari_game_get_id (game)))
    return TRUE;
  if (hint->kind != ARI_HINT_STEP)
    return hint->move != history->current;
  for (int cell = 0; cell < history->n_cells; cell++)
    if (hint->cells[cell].value != history->cells[cell].value ||
        hint->cells[cell].eliminated != history->cells[cell].eliminated)
      return TRUE;
  return FALSE;
}

gboolean
ari_hint_leaves_no_trace (const AriHint *hint, AriGame *game)
{
  const AriCellState *cells = ari_game_get_cells (game);

  if (hint->kind != ARI_HINT_STEP || hint->step->placements->len > 0)
    return FALSE;
  for (guint i = 0; i < hint->step->removals->len; i++) {
    AriCandidate removal = g_array_index (hint->step->removals, AriCandidate, i);

    if (ari_digits_has (cells[removal.cell].corner | cells[removal.cell].center, removal.digit))
      return FALSE;
  }
  return TRUE;
}

void
ari_hint_note (const AriHint *hint, AriGame *game)
{
  if (hint->kind == ARI_HINT_STEP && !ari_hint_is_stale (hint, game))
    ari_game_note_hint (game, hint->step->technique);
}

void
ari_hint_apply (const AriHint *hint, AriGame *game)
{
  if (ari_hint_is_stale (hint, game))
    return;
  if (hint->kind == ARI_HINT_MISTAKE) {
    ari_game_wind_back (game);
  } else if (hint->kind == ARI_HINT_CONTRADICTION) {
    ari_game_wind_back_thread (game);
  } else if (hint->kind == ARI_HINT_STEP) {
    ari_game_apply_step (game, hint->step);
  }
}

#include "config.h"

#include "core/game/move-words.h"
#include "core/model/color-names.h"
#include "core/model/names.h"

#include <glib/gi18n-lib.h>

/* A move is named for the first of these that it has. The rest came along with that, like the
 * marks that a digit clears, or the candidates that were filled in for the player. */
typedef enum {
  DIGIT_ADDED,
  DIGIT_REMOVED,
  CORNER_ADDED,
  RULED_OUT,
  COLOR_ADDED,
  CANDIDATE_COLORED,
  LINKED,
  CENTER_ADDED,
  CORNER_REMOVED,
  CENTER_REMOVED,
  COLOR_REMOVED,
  OTHER_NOTES,
} Effect;

typedef struct {
  Effect effect;
  AriDigits digits;
  AriCellSet cells;
} Gist;

static AriDigits
find_newly_colored (const AriCellState *old, const AriCellState *new)
{
  AriDigits digits = 0;

  for (int i = 0; i < ARI_MAX_SIZE; i++)
    if (new->candidate_colors[i] != 0 && new->candidate_colors[i] != old->candidate_colors[i])
      digits |= ari_digits_of (i + 1);
  return digits;
}

static AriDigits
find_newly_linked (const AriCellState *old, const AriCellState *new)
{
  int count = ari_cell_count_links (new);

  for (int i = 0; i < count && count >= ari_cell_count_links (old); i++)
    if (memcmp (&new->links[i], &old->links[i], sizeof *new->links) != 0)
      return ari_digits_of (new->links[i].digit);
  return 0;
}

static Effect
find_effect (const AriChange *change, AriDigits *digits)
{
  const AriCellState *old = &change->before;
  const AriCellState *new = &change->after;
  AriDigits old_value = old->value ? ari_digits_of (old->value) : 0;
  AriDigits new_value = new->value ? ari_digits_of (new->value) : 0;
  const AriDigits found[] = {
    [DIGIT_ADDED] = new_value & ~old_value,
    [DIGIT_REMOVED] = old_value & ~new_value,
    [CORNER_ADDED] = new->corner & ~old->corner,
    [CENTER_ADDED] = new->center & ~old->center,
    [RULED_OUT] = new->eliminated & ~old->eliminated,
    [CORNER_REMOVED] = old->corner & ~new->corner,
    [CENTER_REMOVED] = old->center & ~new->center,
    [COLOR_ADDED] = new->colors & ~old->colors,
    [COLOR_REMOVED] = old->colors & ~new->colors,
    [CANDIDATE_COLORED] = find_newly_colored (old, new),
    [LINKED] = find_newly_linked (old, new),
    [OTHER_NOTES] = 0,
  };
  Effect effect = DIGIT_ADDED;

  while (effect < OTHER_NOTES && found[effect] == 0)
    effect++;
  *digits = found[effect];
  return effect;
}

static void
find_gist (const AriHistory *history, const AriMove *move, Gist *gist)
{
  *gist = (Gist){ .effect = OTHER_NOTES };
  ari_cell_set_init (&gist->cells, history->n_cells);
  for (int i = 0; i < move->n_changes; i++) {
    const AriChange *change = ari_history_get_change (history, move, i);
    AriDigits digits;
    Effect effect = find_effect (change, &digits);

    if (effect < gist->effect) {
      *gist = (Gist){ .effect = effect };
      ari_cell_set_init (&gist->cells, history->n_cells);
    }
    if (effect == gist->effect) {
      gist->digits |= digits;
      ari_cell_set_add (&gist->cells, change->cell);
    }
  }
}

static const char *
name_one (AriExplanation *names, Effect effect, int number, const char *place)
{
  const char *digit = ari_name_digit (number);

  switch (effect) {
  case DIGIT_ADDED:
    /* Translators: In these labels the last %s is a cell, "R4C7", or a count, "4 cells". */
    return ari_phrase (names, C_ ("move", "%s in %s"), digit, place);
  case DIGIT_REMOVED:
    return ari_phrase (names, C_ ("move", "%s erased from %s"), digit, place);
  case CORNER_ADDED:
    return ari_phrase (names, C_ ("move", "Corner mark %s in %s"), digit, place);
  case CENTER_ADDED:
    return ari_phrase (names, C_ ("move", "Center mark %s in %s"), digit, place);
  case RULED_OUT:
    return ari_phrase (names, C_ ("move", "%s ruled out of %s"), digit, place);
  case COLOR_ADDED:
    /* Translators: The first %s is the name of a color: "Red in R4C7". */
    return ari_phrase (names, C_ ("color move", "%s in %s"), ari_name_color (number), place);
  case CANDIDATE_COLORED:
    return ari_phrase (names, C_ ("move", "Candidate %s colored in %s"), digit, place);
  case LINKED:
    return ari_phrase (names, C_ ("move", "Link from %s in %s"), digit, place);
  case COLOR_REMOVED:
    return ari_phrase (names, C_ ("color move", "%s erased from %s"), ari_name_color (number),
                       place);
  default:
    return ari_phrase (names, C_ ("move", "Mark %s erased from %s"), digit, place);
  }
}

static const char *
name_several (AriExplanation *names, Effect effect, const char *place)
{
  switch (effect) {
  case DIGIT_ADDED:
    return ari_phrase (names, C_ ("move", "Digits in %s"), place);
  case DIGIT_REMOVED:
    return ari_phrase (names, C_ ("move", "Digits erased from %s"), place);
  case CORNER_ADDED:
    return ari_phrase (names, C_ ("move", "Corner marks in %s"), place);
  case CENTER_ADDED:
    return ari_phrase (names, C_ ("move", "Center marks in %s"), place);
  case RULED_OUT:
    return ari_phrase (names, C_ ("move", "Candidates ruled out of %s"), place);
  case CORNER_REMOVED:
  case CENTER_REMOVED:
    return ari_phrase (names, C_ ("move", "Marks erased from %s"), place);
  case COLOR_REMOVED:
    return ari_phrase (names, C_ ("move", "Colors erased from %s"), place);
  default:
    return ari_phrase (names, C_ ("move", "Notes changed in %s"), place);
  }
}

static const char *
name_gist (AriExplanation *names, const Gist *gist)
{
  int count = ari_cell_set_count (&gist->cells);
  const char *place =
      count == 1 ? ari_name_cells (names, &gist->cells, ARI_AND)
                 : ari_phrase (names,
                               /* Translators: This only ever ends the label of a move, after "in",
                                * "from" or "out of", as in "Marks erased from 4 cells". */
                               g_dngettext (GETTEXT_PACKAGE, "%d cell", "%d cells", count), count);

  if (gist->digits != 0 && ari_digits_is_single (gist->digits))
    return name_one (names, gist->effect, ari_digits_first (gist->digits), place);
  return name_several (names, gist->effect, place);
}

static const char *
name_move (AriExplanation *names, const AriMove *move, const Gist *gist)
{
  if (move->parent == ARI_NO_MOVE)
    return C_ ("move", "Start");
  switch (move->kind) {
  case ARI_MOVE_HINT:
    /* Translators: %s is what the hint did: "5 in R4C7". */
    return ari_phrase (names, C_ ("move", "Hint: %s"), name_gist (names, gist));
  case ARI_MOVE_WIND_BACK:
    return C_ ("move", "Wound back to before a mistake");
  case ARI_MOVE_RESTART:
    return C_ ("move", "Restart");
  case ARI_MOVE_TIE:
    return C_ ("move", "Thread tied");
  case ARI_MOVE_REFUTE:
    return C_ ("move", "Thread wound back from a dead end");
  case ARI_MOVE_ABANDON:
    return C_ ("move", "Thread wound back");
  case ARI_MOVE_KEEP:
    return C_ ("move", "Thread kept");
  default:
    return name_gist (names, gist);
  }
}

AriExplanation *
ari_move_explain (const AriHistory *history, int move, const AriBoard *board)
{
  AriExplanation *explanation = ari_explanation_new_blank (board);
  const AriMove *made = ari_history_get_move (history, move);
  Gist gist;

  find_gist (history, made, &gist);
  explanation->where.text = name_move (explanation, made, &gist);
  if (made->kind != ARI_MOVE_RESTART)
    ARI_FOREACH_CELL (cell, &gist.cells)
      ari_mark_cell (explanation, ARI_ROLE_FOCUS, cell);
  return explanation;
}

char *
ari_move_dup_label (const AriHistory *history, int move, const AriBoard *board)
{
  g_autoptr (AriExplanation) names = ari_explanation_new_blank (board);
  const AriMove *made = ari_history_get_move (history, move);
  Gist gist;

  find_gist (history, made, &gist);
  return g_strdup (name_move (names, made, &gist));
}

gboolean
ari_move_is_major (const AriHistory *history, int move)
{
  const AriMove *made = ari_history_get_move (history, move);
  Gist gist;

  find_gist (history, made, &gist);
  return made->kind != ARI_MOVE_EDIT || gist.effect <= DIGIT_REMOVED;
}

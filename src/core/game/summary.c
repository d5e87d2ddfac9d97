#include "config.h"

#include "core/game/summary.h"
#include "core/model/names.h"

#include <glib/gi18n-lib.h>

/* Beyond these, a count is shorter than a list. */
enum {
  MAX_NAMED_CELLS = 2,
  MAX_NAMED_DIGITS = 3,
};

static char *
summarize_placements (AriExplanation *names, const GArray *placements)
{
  AriCandidate first = g_array_index (placements, AriCandidate, 0);
  int count = (int) placements->len;

  if (count > 1)
    return g_strdup_printf (
        g_dngettext (GETTEXT_PACKAGE, "Places %d digit", "Places %d digits", count), count);
  /* Translators: A digit and the cell where it goes: "5 in R4C7". */
  return g_strdup_printf (C_ ("step summary", "%s in %s"), ari_name_digit (first.digit),
                          ari_name_cell (names, first.cell));
}

static char *
summarize_removals (AriExplanation *names, const GArray *removals)
{
  int count = (int) removals->len;
  AriDigits digits = 0;
  AriCellSet cells;

  ari_cell_set_init (&cells, names->board->n_cells);
  for (int i = 0; i < count; i++) {
    digits |= ari_digits_of (g_array_index (removals, AriCandidate, i).digit);
    ari_cell_set_add (&cells, g_array_index (removals, AriCandidate, i).cell);
  }
  if ((ari_digits_is_single (digits) && count <= MAX_NAMED_CELLS) ||
      (ari_cell_set_count (&cells) == 1 && count <= MAX_NAMED_DIGITS))
    /* Translators: "No 5 in R3C1 or R3C2", or "No 2 or 5 in R3C1". */
    return g_strdup_printf (C_ ("step summary", "No %s in %s"),
                            ari_name_digits (names, digits, ARI_OR),
                            ari_name_cells (names, &cells, ARI_OR));
  if (ari_digits_is_single (digits))
    return g_strdup_printf (
        /* Translators: %s is a digit. */
        g_dngettext (GETTEXT_PACKAGE, "No %s in %d cell", "No %s in %d cells", count),
        ari_name_digits (names, digits, ARI_OR), count);
  return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "Removes %d candidate", "Removes %d candidates", count), count);
}

char *
ari_step_dup_summary (const AriStep *step, const AriBoard *board)
{
  g_autoptr (AriExplanation) names = ari_explanation_new_blank (board);

  return step->placements->len > 0 ? summarize_placements (names, step->placements)
                                   : summarize_removals (names, step->removals);
}

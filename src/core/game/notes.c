#include "config.h"

#include "core/game/notes.h"

#include "core/game/edit.h"
#include "core/model/motif.h"
#include "core/model/names.h"

#include <glib/gi18n-lib.h>

enum {
  MAX_COMBINATIONS = 14
};

static const AriClue *
get_clue (const AriBoard *board, AriClueRef ref)
{
  return ari_rule_get_clue (board->rules[ref.rule], ref.clue);
}

/* The clues that the cell is part of, as an array of AriClueRef. */
static GArray *
list_clues (const AriBoard *board, int cell)
{
  GArray *refs = g_array_new (FALSE, FALSE, sizeof (AriClueRef));

  for (AriClueRef ref = { 0 }; ref.rule < board->n_rules; ref.rule++) {
    for (ref.clue = 0; ref.clue < (int) board->rules[ref.rule]->clues->len; ref.clue++) {
      const AriClue *clue = get_clue (board, ref);
      int index = 0;

      while (index < clue->n_cells && clue->cells[index] != cell)
        index++;
      if (index < clue->n_cells)
        g_array_append_val (refs, ref);
    }
  }
  return refs;
}

static void
explain_clash (AriExplanation *explanation, AriCandidate a, AriCandidate b)
{
  AriClueRef reason;

  if (ari_board_find_reason (explanation->board, a, b, &reason)) {
    /* Translators: "The 4 in R1C1 clashes with the 5 in R1C2." A sentence on the rule follows. */
    ari_say (explanation, _ ("The %s in %s clashes with the %s in %s. %s"),
             ari_name_digit (a.digit), ari_name_cell (explanation, a.cell),
             ari_name_digit (b.digit), ari_name_cell (explanation, b.cell),
             ari_describe_clue (explanation, reason));
    ari_mark_clue (explanation, ARI_ROLE_BASE, reason);
  } else {
    int house = ari_board_shared_house (explanation->board, a.cell, b.cell);

    /* Translators: "The 5 is in row 4 twice, in R4C1 and R4C7." */
    ari_say (explanation, _ ("The %s is in %s twice, in %s and %s."), ari_name_digit (a.digit),
             ari_name_house (explanation, house), ari_name_cell (explanation, MIN (a.cell, b.cell)),
             ari_name_cell (explanation, MAX (a.cell, b.cell)));
    ari_mark_house (explanation, ARI_ROLE_BASE, house, ari_digits_of (a.digit));
  }
  ari_mark_cell (explanation, ARI_ROLE_CONFLICT, a.cell);
  ari_mark_cell (explanation, ARI_ROLE_CONFLICT, b.cell);
}

static void
explain_broken_clue (AriExplanation *explanation, const guint8 *values, AriClueRef ref)
{
  const AriClue *clue = get_clue (explanation->board, ref);
  AriCellSet filled;

  ari_cell_set_init (&filled, explanation->board->n_cells);
  for (int i = 0; i < clue->n_cells; i++)
    if (values[clue->cells[i]] != 0)
      ari_cell_set_add (&filled, clue->cells[i]);
  ari_say (explanation,
           /* Translators: A list of cells, then a sentence on the clue. */
           g_dngettext (GETTEXT_PACKAGE, "The digit in %s breaks a clue. %s",
                        "The digits in %s break a clue. %s", ari_cell_set_count (&filled)),
           ari_name_cells (explanation, &filled, ARI_AND), ari_describe_clue (explanation, ref));
  ari_mark_clue (explanation, ARI_ROLE_CONFLICT, ref);
}

gboolean
ari_explain_conflict (AriExplanation *explanation, const guint8 *values, int cell)
{
  const AriBoard *board = explanation->board;
  AriCandidate placed = { cell, values[cell] };
  g_autoptr (GArray) refs = list_clues (board, cell);

  for (int other = 0; placed.digit != 0 && other < board->n_cells; other++) {
    if (values[other] != 0 &&
        ari_board_excludes (board, placed, (AriCandidate){ other, values[other] })) {
      explain_clash (explanation, placed, (AriCandidate){ other, values[other] });
      return TRUE;
    }
  }
  for (guint i = 0; i < refs->len; i++) {
    AriClueRef ref = g_array_index (refs, AriClueRef, i);
    const AriRuleType *type = board->rules[ref.rule]->type;

    if (type->is_broken && type->is_broken (board, get_clue (board, ref), values)) {
      explain_broken_clue (explanation, values, ref);
      return TRUE;
    }
  }
  return FALSE;
}

char *
ari_dup_conflict_note (const AriBoard *board, const AriCellState *cells, int cell)
{
  g_autoptr (AriExplanation) explanation = ari_explanation_new_blank (board);
  g_autofree guint8 *values = ari_cells_dup_values (board, cells);

  if (!ari_explain_conflict (explanation, values, cell))
    return NULL;
  return g_strdup (ari_explanation_get_frame (explanation, 0)->text);
}

char *
ari_dup_clue_note (const AriBoard *board, int cell, const char *told)
{
  g_autoptr (AriExplanation) words = ari_explanation_new_blank (board);
  g_autoptr (GArray) refs = list_clues (board, cell);
  GString *note = g_string_new (NULL);

  for (guint i = 0; i < refs->len; i++) {
    const char *sentence = ari_describe_clue (words, g_array_index (refs, AriClueRef, i));

    if (strstr (told, sentence) == NULL)
      g_string_append_printf (note, "%s%s", note->len > 0 ? " " : "", sentence);
  }
  return g_string_free (note, note->len == 0);
}

static char *
dup_combinations (const GArray *combinations)
{
  g_autoptr (GString) list = g_string_new (NULL);

  if (combinations->len == 0)
    return g_strdup (_ ("No combination fits."));
  for (guint i = 0; i < MIN (combinations->len, MAX_COMBINATIONS); i++) {
    const char *gap = i > 0 ? " · " : "";

    /* Run together, a 1 and a 2 would read as twelve. */
    ARI_FOREACH_DIGIT (digit, g_array_index (combinations, AriDigits, i)) {
      g_string_append_printf (list, "%s%c", gap, ari_digit_symbol (digit));
      gap = "+";
    }
  }
  if (combinations->len > MAX_COMBINATIONS)
    g_string_append (list, " …");
  return g_strdup_printf (
      /* Translators: %s is sets of digits, as in "1+9 · 2+8 · 3+7". */
      g_dngettext (GETTEXT_PACKAGE, "Combination: %s", "Combinations: %s", combinations->len),
      list->str);
}

char *
ari_dup_combination_note (const AriBoard *board, const AriCellState *cells, int cell)
{
  g_autoptr (GArray) refs = list_clues (board, cell);
  g_autofree guint8 *values = ari_cells_dup_values (board, cells);

  for (guint i = 0; i < refs->len; i++) {
    AriClueRef ref = g_array_index (refs, AriClueRef, i);
    const AriRuleType *type = board->rules[ref.rule]->type;
    const AriClue *clue = get_clue (board, ref);

    if (type->list_combinations == NULL || clue->n_values == 0)
      continue;

    g_autoptr (GArray) combinations = g_array_new (FALSE, FALSE, sizeof (AriDigits));

    type->list_combinations (board, clue, values, MAX_COMBINATIONS + 1, combinations);
    return dup_combinations (combinations);
  }
  return NULL;
}

char *
ari_dup_credit_note (const AriPuzzle *puzzle)
{
  const AriAbout *about = puzzle->about;

  if (about == NULL || about->author == NULL)
    return about ? g_strdup (about->title) : NULL;
  if (about->title == NULL)
    /* Translators: %s is the author of a puzzle. */
    return g_strdup_printf (_ ("By %s"), about->author);
  /* Translators: The title of a puzzle, then its author. */
  return g_strdup_printf (_ ("“%s” by %s"), about->title, about->author);
}

char *
ari_dup_rules_note (const AriPuzzle *puzzle, AriAnswer answer)
{
  const char *notice = ari_answer_get_notice (answer, puzzle);
  g_autofree char *applied = ari_puzzle_dup_rules (puzzle);
  g_auto (GStrv) rules = g_strsplit (applied, "\n", -1);
  g_autofree char *paragraphs = g_strjoinv ("\n\n", rules);
  g_autofree char *legend = ari_board_dup_motif_legend (puzzle->board);
  GString *text = g_string_new (NULL);

  if (notice != NULL)
    g_string_append_printf (text, "%s\n\n", notice);
  if (puzzle->about != NULL && puzzle->about->rules != NULL)
    g_string_append_printf (text, "%s\n\n", puzzle->about->rules);
  g_string_append (text, paragraphs);
  if (legend != NULL)
    g_string_append_printf (text, "\n\n%s", legend);
  return g_string_free (text, FALSE);
}

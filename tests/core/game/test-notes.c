#include "core/game/notes.h"
#include "core/rules/rules.h"
#include "support/fixtures.h"

enum {
  N_CELLS = 36
};

/* A 6×6 with a cage of 9 over the first three cells, and a white dot under the first. */
static AriBoard *
new_board (void)
{
  g_autoptr (AriLayout) layout = ari_layout_new (6, NULL);
  g_autoptr (AriRule) killer = ari_rule_new (&ari_rule_killer);
  g_autoptr (AriRule) kropki = ari_rule_new (&ari_rule_kropki);

  ari_rule_add_clue (killer, &(AriClue){ .cells = (int[]){ 0, 1, 2 },
                                         .n_cells = 3,
                                         .values = (int[]){ 9 },
                                         .n_values = 1 });
  for (const AriClueKey *key = ari_rule_kropki.keys; key->key != NULL; key++)
    if (g_str_equal (key->key, "difference"))
      ari_rule_add_clue (kropki,
                         &(AriClue){ .kind = key->kind, .cells = (int[]){ 0, 6 }, .n_cells = 2 });
  return ari_board_new (layout, (AriRule *[]){ killer, kropki }, 2, NULL);
}

static void
assert_note (char *note, const char *pattern)
{
  g_assert_nonnull (note);
  g_test_message ("%s", note);
  g_assert_true (g_pattern_match_simple (pattern, note));
  g_free (note);
}

static void
test_conflicts_name_their_rule_and_cells (void)
{
  g_autoptr (AriBoard) board = new_board ();
  AriCellState cells[N_CELLS] = { [0] = { 2 }, [5] = { 2 } };

  assert_note (ari_dup_conflict_note (board, cells, 5),
               "The 2 is in row 1 twice, in R1C1 and R1C6.");
  cells[5].value = 0;
  g_assert_null (ari_dup_conflict_note (board, cells, 0));

  cells[6].value = 5;
  assert_note (ari_dup_conflict_note (board, cells, 6),
               "The 5 in R2C1 clashes with the 2 in R1C1. *white dot*");
  cells[6].value = 0;

  /* Each two of these are in some set that adds up to 9. */
  cells[1].value = 1;
  cells[2].value = 3;
  assert_note (ari_dup_conflict_note (board, cells, 1),
               "The digits in R1C1, R1C2 and R1C3 break a clue. *9*");
}

static void
test_clues_are_those_of_the_cell (void)
{
  g_autoptr (AriBoard) board = new_board ();

  assert_note (ari_dup_clue_note (board, 0, ""), "*cage*9*white dot*");

  g_autofree char *told = ari_dup_clue_note (board, 0, "");

  g_assert_null (ari_dup_clue_note (board, 0, told));
  /* Only the first sentence, on the cage. */
  strchr (told, '.')[1] = '\0';
  assert_note (ari_dup_clue_note (board, 0, told), "A white dot*");
  g_assert_null (ari_dup_clue_note (board, 3, ""));
}

static void
test_combinations_narrow_as_the_cage_fills (void)
{
  g_autoptr (AriBoard) board = new_board ();
  AriCellState cells[N_CELLS] = { 0 };

  assert_note (ari_dup_combination_note (board, cells, 1), "Combinations: 1+2+6 · 1+3+5 · 2+3+4");
  cells[2].value = 5;
  assert_note (ari_dup_combination_note (board, cells, 1), "Combination: 1+3+5");
  cells[0].value = 6;
  assert_note (ari_dup_combination_note (board, cells, 1), "No combination fits.");
  g_assert_null (ari_dup_combination_note (board, cells, 6));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/notes/conflicts-name-their-rule-and-cells",
                   test_conflicts_name_their_rule_and_cells);
  g_test_add_func ("/notes/clues-are-those-of-the-cell", test_clues_are_those_of_the_cell);
  g_test_add_func ("/notes/combinations-narrow-as-the-cage-fills",
                   test_combinations_narrow_as_the_cage_fills);
  return g_test_run ();
}

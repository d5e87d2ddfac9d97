#include "core/edit/analysis.h"
#include "core/edit/clues.h"
#include "core/edit/jobs.h"
#include "core/model/error.h"
#include "core/search/search.h"
#include "core/techniques/path.h"
#include "support/fixtures.h"

static void
keep_stage (const AriAnalysis *analysis, gpointer data)
{
  *(AriAnalysis *) data = *analysis;
}

static AriAnalysis
analyze (AriDraft *draft)
{
  AriAnalysis analysis = { 0 };

  ari_analyze_async (ari_draft_get_puzzle (draft), ARI_ANALYZE_POSSIBLE, NULL, keep_stage,
                     &analysis);
  while (!analysis.is_done)
    g_main_context_iteration (NULL, TRUE);
  return analysis;
}

static void
keep_result (GObject *source, GAsyncResult *result, gpointer data)
{
  *(GAsyncResult **) data = g_object_ref (result);
}

static int
finish (AriDraft *draft, GAsyncResult **result, GError **error)
{
  while (*result == NULL)
    g_main_context_iteration (NULL, TRUE);
  return ari_draft_run_finish (draft, *result, error);
}

static int
run (AriDraft *draft, AriDraftJob job, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  ari_draft_run_async (draft, job, 1, NULL, keep_result, &result);
  return finish (draft, &result, error);
}

static AriDraft *
draft_new (const char *line)
{
  g_autoptr (AriPuzzle) puzzle = test_puzzle_new (line);

  return ari_draft_new_from_puzzle (puzzle);
}

static void
assert_cells (const AriCellSet *cells, const char *expected)
{
  g_autoptr (GString) text = g_string_new (NULL);

  ARI_FOREACH_CELL (cell, cells)
    g_string_append_printf (text, "%s%d", text->len ? " " : "", cell);
  g_assert_cmpstr (text->str, ==, expected);
}

/* With only these of the givens, but for one. */
static gboolean
is_solvable (const AriPuzzle *puzzle, const AriCellSet *cells, int left_out)
{
  g_autofree guint8 *givens = g_new0 (guint8, puzzle->board->n_cells);

  ARI_FOREACH_CELL (cell, cells)
    givens[cell] = cell == left_out ? 0 : puzzle->givens[cell];

  g_autoptr (AriPuzzle) part = ari_puzzle_new (puzzle->board, givens);
  g_autoptr (AriPosition) position = ari_position_new (part);

  return ari_search_count (ARI_ENGINE_DLX, position, 1, NULL, NULL) == 1;
}

static void
test_none (void)
{
  g_autoptr (AriDraft) clash = draft_new ("1..1.2..........");
  g_autoptr (AriDraft) hidden = draft_new ("12....3.3.......");
  AriAnalysis analysis = analyze (clash);

  g_assert_true (analysis.is_clash);
  assert_cells (&analysis.conflicts, "0 3");
  analysis = analyze (hidden);
  g_assert_cmpint (analysis.solutions, ==, ARI_SOLUTIONS_NONE);
  g_assert_false (analysis.is_clash);
  g_assert_false (is_solvable (ari_draft_get_puzzle (hidden), &analysis.conflicts, ARI_NO_CELL));
  ARI_FOREACH_CELL (cell, &analysis.conflicts)
    g_assert_true (is_solvable (ari_draft_get_puzzle (hidden), &analysis.conflicts, cell));
  g_assert_cmpint (run (hidden, ARI_DRAFT_MAKE_UNIQUE, NULL), ==, -1);
}

static void
test_culprits (void)
{
  g_autoptr (AriDraft) draft = draft_new ("................");
  const AriDrawTool *thermo = ari_draw_tool_from_id ("thermometer");

  /* The first two both start with a 1, in one column. The third does no harm. */
  g_assert_true (ari_draft_draw (draft, thermo, (int[]){ 0, 1, 2, 3 }, 4, NULL, NULL));
  g_assert_true (ari_draft_draw (draft, thermo, (int[]){ 8, 9, 10, 11 }, 4, NULL, NULL));
  g_assert_true (ari_draft_draw (draft, thermo, (int[]){ 14, 15 }, 2, NULL, NULL));

  AriAnalysis analysis = analyze (draft);

  g_assert_cmpint (analysis.solutions, ==, ARI_SOLUTIONS_NONE);
  g_assert_cmpint (analysis.n_culprits, ==, 2);
  assert_cells (&analysis.culprits, "0 1 2 3 8 9 10 11");

  /* Its tip would have to repeat one of its other digits. */
  g_assert_true (ari_draft_draw (draft, thermo, (int[]){ 7, 6, 1 }, 3, NULL, NULL));
  analysis = analyze (draft);
  assert_cells (&analysis.culprits, "1 6 7");
}

static void
test_impossible_cage (void)
{
  g_autoptr (AriDraft) draft = draft_new ("1...............");
  AriClueRef cage;

  g_assert_true (ari_draft_draw (draft, ari_draw_tool_from_id ("killercage"), (int[]){ 0, 1, 2 }, 3,
                                 &cage, NULL));
  g_assert_true (ari_draft_set_clue_value (draft, cage, "4", NULL));

  AriAnalysis analysis = analyze (draft);

  assert_cells (&analysis.conflicts, "");
  assert_cells (&analysis.culprits, "0 1 2");
}

static void
test_many_then_one (void)
{
  g_autoptr (AriDraft) draft = draft_new ("..343412..434321");
  AriAnalysis analysis = analyze (draft);

  g_assert_cmpint (analysis.solutions, ==, ARI_SOLUTIONS_MANY);
  assert_cells (&analysis.open, "0 1 8 9");
  g_assert_cmpint (analysis.n_solutions, ==, 2);
  g_assert_cmpint (run (draft, ARI_DRAFT_MINIMIZE, NULL), ==, -1);
  g_assert_cmpint (run (draft, ARI_DRAFT_MAKE_UNIQUE, NULL), ==, 1);
  g_assert_cmpint (run (draft, ARI_DRAFT_MAKE_UNIQUE, NULL), ==, 0);
  analysis = analyze (draft);
  g_assert_cmpint (ari_cell_set_count (&analysis.redundant), ==, 12);
  g_assert_cmpint (run (draft, ARI_DRAFT_MINIMIZE, NULL), >, 0);
  analysis = analyze (draft);
  g_assert_cmpint (analysis.solutions, ==, ARI_SOLUTIONS_ONE);
  assert_cells (&analysis.redundant, "");
  g_assert_cmpint (analysis.rating, ==, ari_rate_puzzle (ari_draft_get_puzzle (draft), NULL));
  g_assert_nonnull (analysis.hardest);
  ari_draft_undo (draft);
  ari_draft_undo (draft);
  g_assert_false (ari_draft_can_undo (draft));
}

static void
test_possible_digits (void)
{
  g_autoptr (AriDraft) draft = draft_new ("12.........3....");
  g_autoptr (AriDraft) blank = draft_new ("................");
  const AriPuzzle *puzzle = ari_draft_get_puzzle (draft);
  AriAnalysis analysis = analyze (draft);

  g_assert_true (analysis.has_possible);
  for (int cell = 0; cell < puzzle->board->n_cells; cell++) {
    for (int digit = 1; puzzle->givens[cell] == 0 && digit <= puzzle->board->size; digit++) {
      g_autoptr (AriPosition) position = ari_position_new (puzzle);
      gboolean is_possible = ari_digits_has (position->candidates[cell], digit);

      if (is_possible) {
        ari_position_place (position, cell, digit);
        is_possible = ari_search_count (ARI_ENGINE_DLX, position, 1, NULL, NULL) == 1;
      }
      g_assert_cmpint (ari_digits_has (analysis.possible[cell], digit), ==, is_possible);
    }
  }
  /* It has 288. */
  g_assert_cmpint (analyze (blank).n_solutions, ==, 0);
}

static void
test_seed_decides (void)
{
  g_autoptr (AriDraft) a = ari_draft_new_blank (NULL);
  g_autoptr (AriDraft) b = ari_draft_new_blank (NULL);

  g_assert_cmpint (run (a, ARI_DRAFT_MAKE_UNIQUE, NULL), <=, 24);
  run (b, ARI_DRAFT_MAKE_UNIQUE, NULL);
  g_assert_cmpmem (ari_draft_get_puzzle (a)->givens, 81, ari_draft_get_puzzle (b)->givens, 81);
  g_assert_cmpint (analyze (a).solutions, ==, ARI_SOLUTIONS_ONE);
}

static void
test_fill_pattern (void)
{
  static const int half[] = { 1, 2, 6, 9, 13, 17, 21, 23, 26, 29, 33, 36, 39 };
  g_autoptr (AriDraft) draft = ari_draft_new_blank (NULL);

  for (guint i = 0; i < G_N_ELEMENTS (half); i++)
    ari_draft_draw (draft, ari_draw_tool_from_id ("pattern"), (int[]){ half[i], 80 - half[i] }, 2,
                    NULL, NULL);
  g_assert_cmpint (run (draft, ARI_DRAFT_FILL_PATTERN, NULL), ==, 26);

  const AriPuzzle *puzzle = ari_draft_get_puzzle (draft);
  g_autofree guint8 *solution = ari_search_solve (ARI_ENGINE_DLX, puzzle, NULL, NULL);

  g_assert_nonnull (solution);
  for (int cell = 0; cell < puzzle->board->n_cells; cell++)
    g_assert_cmpint (puzzle->givens[cell] != 0, ==,
                     ari_cell_set_has (ari_draft_get_pattern (draft), cell));
}

static void
test_fill_gives_up (void)
{
  g_autoptr (AriDraft) draft = draft_new ("12..............");
  g_autoptr (GError) error = NULL;

  g_assert_cmpint (run (draft, ARI_DRAFT_FILL_PATTERN, &error), ==, -1);
  g_assert_error (error, ARI_ERROR, ARI_ERROR_IMPOSSIBLE);
  g_assert_false (ari_draft_can_undo (draft));
}

static void
test_edit_or_cancel_wins (void)
{
  for (int edits = 0; edits < 2; edits++) {
    g_autoptr (AriDraft) draft = draft_new ("................");
    g_autoptr (GCancellable) cancellable = g_cancellable_new ();
    g_autoptr (GAsyncResult) result = NULL;
    g_autoptr (GError) error = NULL;

    ari_draft_run_async (draft, ARI_DRAFT_MAKE_UNIQUE, 1, cancellable, keep_result, &result);
    if (edits)
      ari_draft_set_given (draft, 0, 1);
    else
      g_cancellable_cancel (cancellable);
    g_assert_cmpint (finish (draft, &result, &error), ==, -1);
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
    ari_draft_set_given (draft, 0, 0);
    g_assert_true (ari_draft_is_blank (draft));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/analysis/none", test_none);
  g_test_add_func ("/analysis/culprits", test_culprits);
  g_test_add_func ("/analysis/impossible-cage", test_impossible_cage);
  g_test_add_func ("/analysis/many-then-one", test_many_then_one);
  g_test_add_func ("/analysis/possible-digits", test_possible_digits);
  g_test_add_func ("/jobs/seed-decides", test_seed_decides);
  g_test_add_func ("/jobs/fill-pattern", test_fill_pattern);
  g_test_add_func ("/jobs/fill-gives-up", test_fill_gives_up);
  g_test_add_func ("/jobs/edit-or-cancel-wins", test_edit_or_cancel_wins);
  return g_test_run ();
}

#include "core/game/hint.h"
#include "core/game/other-steps.h"
#include "core/game/play.h"
#include "core/game/summary.h"
#include "core/game/threads.h"
#include "core/rules/rules.h"

static const GArray *
get_marks (const AriHint *hint)
{
  return ari_explanation_get_frame (ari_hint_get_explanation (hint), ari_hint_get_frame (hint))
      ->marks;
}

static void
wind_back (AriGame *game, const char *expected)
{
  g_autoptr (AriHint) hint = play_find_hint (game);

  g_assert_cmpint (ari_hint_get_kind (hint), ==, ARI_HINT_MISTAKE);
  g_assert_cmpstr (ari_hint_get_text (hint), ==, "There is a mistake on the board.");
  g_assert_cmpuint (get_marks (hint)->len, ==, 0);
  g_assert_false (ari_hint_can_apply (hint));
  ari_hint_go_on (hint);
  g_assert_cmpstr (ari_hint_get_text (hint), ==, expected);
  g_assert_cmpint (g_array_index (get_marks (hint), AriMark, 0).role, ==, ARI_ROLE_CONFLICT);
  g_assert_true (ari_hint_can_apply (hint));
  ari_hint_apply (hint, game);
}

static void
test_ladder (void)
{
  g_autoptr (AriGame) game = play_new (SMALL_PUZZLE);
  g_autoptr (AriHint) hint = play_find_hint (game);

  g_assert_cmpint (ari_game_get_hint_count (game), ==, 1);
  g_assert_cmpint (ari_hint_get_stage (hint), ==, ARI_HINT_WHERE);
  g_assert_cmpstr (ari_hint_get_title (hint), ==, "Hint");
  g_assert_true (g_str_has_prefix (ari_hint_get_text (hint), "Look at"));
  g_assert_false (ari_hint_can_go_back (hint));

  ari_hint_go_on (hint);
  g_assert_cmpint (ari_hint_get_stage (hint), ==, ARI_HINT_WHAT);
  g_assert_cmpint (ari_hint_get_frame (hint), ==, ARI_NO_FRAME);
  g_assert_nonnull (strstr (ari_hint_get_text (hint), ari_hint_get_title (hint)));

  for (guint frame = 0; frame < ari_hint_get_explanation (hint)->frames->len; frame++) {
    ari_hint_go_on (hint);
    g_assert_cmpint (ari_hint_get_stage (hint), ==, ARI_HINT_WHY);
    g_assert_cmpint (ari_hint_get_frame (hint), ==, frame);
  }
  g_assert_false (ari_hint_can_go_on (hint));
  ari_hint_apply (hint, game);
  g_assert_cmpint (play_count_moves (game), ==, 1);
}

static void
test_stale_hint_does_nothing (void)
{
  g_autoptr (AriGame) game = play_new (SMALL_PUZZLE);
  g_autoptr (AriGame) other = play_new (SMALL_PUZZLE);
  g_autoptr (AriHint) hint = play_find_hint (game);

  play_enter (game, 0, ARI_ENTRY_COLOR, 1);
  g_assert_false (ari_hint_is_stale (hint, game));
  play_enter (game, 15, ARI_ENTRY_DIGIT, 1);
  ari_hint_apply (hint, game);
  ari_hint_apply (hint, other);
  g_assert_cmpint (play_count_moves (game), ==, 2);
  g_assert_cmpint (play_count_moves (other), ==, 0);
}

static void
test_wrong_digit (void)
{
  g_autoptr (AriGame) game = play_new (SMALL_PUZZLE);

  play_enter (game, 13, ARI_ENTRY_DIGIT, 3);
  play_enter (game, 2, ARI_ENTRY_DIGIT, 1);
  play_enter (game, 6, ARI_ENTRY_DIGIT, 4);
  play_enter (game, 8, ARI_ENTRY_DIGIT, 2);
  wind_back (game, "The 1 in row 1, column 3 is wrong. Correct that, or wind back 3 moves.");
  g_assert_cmpint (play_cell (game, 13)->value, ==, 3);
  g_assert_cmpint (play_cell (game, 2)->value + play_cell (game, 8)->value, ==, 0);
  g_assert_cmpuint (play_cell (game, 2)->eliminated, ==, ari_digits_of (1));
  g_assert_cmpint (play_count_moves (game), ==, 5);

  ari_game_undo (game);
  g_assert_cmpint (play_cell (game, 2)->value, ==, 1);
  g_assert_cmpint (play_cell (game, 8)->value, ==, 2);
}

static void
test_wrong_elimination (void)
{
  g_autoptr (AriGame) game = play_new (SMALL_PUZZLE);

  play_enter (game, 2, ARI_ENTRY_CENTER, 3);
  play_enter (game, 2, ARI_ENTRY_CENTER, 3);
  wind_back (game, "You struck out the 3 in row 1, column 3, but it is still possible. "
                   "Correct that, or wind back 1 move.");
  g_assert_cmpuint (play_cell (game, 2)->center, ==, ari_digits_of (3));
  g_assert_cmpuint (play_cell (game, 2)->eliminated, ==, 0);
}

static void
test_corrected_mistake_stays_away (void)
{
  g_autoptr (AriGame) game = play_new (SMALL_PUZZLE);

  play_enter (game, 2, ARI_ENTRY_DIGIT, 1);
  play_enter (game, 6, ARI_ENTRY_DIGIT, 4);
  play_clear (game, 2);
  wind_back (game, "The 4 in row 2, column 3 is wrong. Correct that, or wind back 2 moves.");

  g_autoptr (AriHint) hint = play_find_hint (game);

  g_assert_cmpint (ari_hint_get_kind (hint), ==, ARI_HINT_STEP);
}

static void
mark_candidates (AriGame *game)
{
  g_autoptr (AriPosition) position = ari_game_dup_position (game);

  for (int cell = 0; cell < position->board->n_cells; cell++)
    ARI_FOREACH_DIGIT (digit, position->candidates[cell])
      play_enter (game, cell, ARI_ENTRY_CENTER, digit);
}

static void
test_unwritten_candidates_leave_no_trace (void)
{
  g_autoptr (AriGame) game = play_new_generated (ARI_CLASSIC_SIZE, NULL, ARI_LEVEL_EXPERT, 0);
  g_autoptr (AriHint) hint = play_find_hint (game);

  while (ari_hint_get_step (hint)->placements->len > 0) {
    g_assert_false (ari_hint_leaves_no_trace (hint, game));
    ari_hint_apply (hint, game);
    ari_hint_unref (hint);
    hint = play_find_hint (game);
  }
  g_assert_true (ari_hint_leaves_no_trace (hint, game));

  AriCandidate removal = g_array_index (ari_hint_get_step (hint)->removals, AriCandidate, 0);

  play_enter (game, removal.cell, ARI_ENTRY_CORNER, removal.digit);
  g_assert_false (ari_hint_leaves_no_trace (hint, game));
}

/* Each hint must make a move, and must leave the marks in step with the candidates. */
static void
solve_by_hints (AriGame *game)
{
  mark_candidates (game);
  while (!ari_game_is_solved (game)) {
    g_autoptr (AriHint) hint = play_find_hint (game);
    int n_moves = play_count_moves (game);

    g_assert_cmpint (ari_hint_get_kind (hint), ==, ARI_HINT_STEP);
    ari_hint_apply (hint, game);
    g_assert_cmpint (play_count_moves (game), ==, n_moves + 1);

    g_autoptr (AriPosition) position = ari_game_dup_position (game);

    for (int cell = 0; cell < position->board->n_cells; cell++)
      if (position->values[cell] == 0)
        g_assert_cmpuint (play_cell (game, cell)->center, ==, position->candidates[cell]);
  }

  int n_hints = ari_game_get_hint_count (game);
  g_autoptr (AriHint) last = play_find_hint (game);

  g_assert_cmpint (ari_hint_get_kind (last), ==, ARI_HINT_NOTICE);
  g_assert_cmpint (ari_game_get_hint_count (game), ==, n_hints);
}

static void
test_hints_alone_solve (void)
{
  for (int seed = 0; seed < 6; seed++) {
    g_autoptr (AriGame) game =
        play_new_generated (ARI_CLASSIC_SIZE, NULL, seed % (ARI_LEVEL_HARD + 1), seed);
    g_autoptr (AriGame) variant = play_new_generated (6, &ari_rule_diagonal, ARI_LEVEL_EASY, seed);

    solve_by_hints (game);
    solve_by_hints (variant);
  }
}

static const AriStep *
get_listed (const GPtrArray *hints, guint index)
{
  return ari_hint_get_step (hints->pdata[index]);
}

static void
test_list (void)
{
  g_autoptr (AriGame) game = play_new_generated (ARI_CLASSIC_SIZE, NULL, ARI_LEVEL_MEDIUM, 1);
  g_autoptr (GPtrArray) hints = play_list_hints (game, TRUE);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  g_autoptr (AriHint) easiest = play_find_hint (game);
  int run = 0;

  g_assert_cmpint (ari_game_get_hint_count (game), ==, 2);
  g_assert_cmpint (get_listed (hints, 0)->rating, ==, ari_hint_get_step (easiest)->rating);
  for (guint i = 0; i < hints->len; i++) {
    const AriStep *step = get_listed (hints, i);

    if (i == 0 || step->technique != get_listed (hints, i - 1)->technique) {
      g_assert_true (g_hash_table_add (seen, (gpointer) step->technique));
      run = 0;
    }
    run++;
    g_assert_cmpint (run, <=, ARI_MAX_STEPS_PER_TECHNIQUE);
    g_assert_cmpint (step->rating, <=, ari_level_get_highest (ARI_LEVEL_MASTER));
    g_assert_cmpint (ari_hint_get_frame (hints->pdata[i]), ==, 0);
    g_assert_false (ari_hint_can_go_back (hints->pdata[i]));
    g_assert_cmpstr (ari_hint_get_text (hints->pdata[i]), !=, "");
  }
  g_assert_cmpuint (g_hash_table_size (seen), >, 1);

  g_autoptr (AriHint) kept = ari_hint_ref (hints->pdata[hints->len - 1]);

  g_ptr_array_set_size (hints, 0);
  ari_hint_apply (kept, game);
  g_assert_cmpint (play_count_moves (game), ==, 1);
}

static void
test_list_tells_of_a_mistake (void)
{
  g_autoptr (AriGame) game = play_new (SMALL_PUZZLE);

  play_enter (game, 2, ARI_ENTRY_DIGIT, 1);

  g_autoptr (GPtrArray) hints = play_list_hints (game, TRUE);

  g_assert_cmpuint (hints->len, ==, 1);
  g_assert_cmpint (ari_hint_get_kind (hints->pdata[0]), ==, ARI_HINT_MISTAKE);
  g_assert_null (get_listed (hints, 0));
}

static guint
count_listed (AriGame *game, gboolean uniqueness)
{
  g_autoptr (GPtrArray) hints = play_list_hints (game, uniqueness);

  return hints->len;
}

static void
test_no_uniqueness_in_a_thread (void)
{
  for (int seed = 0;; seed++) {
    g_autoptr (AriGame) game = play_new_generated (6, NULL, ARI_LEVEL_EASY, seed);
    guint without = count_listed (game, FALSE);

    g_assert_cmpint (seed, <, 100);
    if (count_listed (game, TRUE) == without)
      continue;
    ari_game_tie_thread (game);
    g_assert_cmpuint (count_listed (game, TRUE), ==, without);
    return;
  }
}

static void
assert_summary (const AriStep *step, AriGame *game, const char *expected)
{
  g_autofree char *summary = ari_step_dup_summary (step, ari_game_get_puzzle (game)->board);

  g_assert_cmpstr (summary, ==, expected);
}

static void
test_summary (void)
{
  static const AriTechnique technique = { "test", "Test", 10 };
  g_autoptr (AriGame) game = play_new (SMALL_PUZZLE);
  g_autoptr (AriStep) step = ari_step_new (&technique, NULL, NULL, 0);
  g_autoptr (AriStep) in_one_cell = ari_step_new (&technique, NULL, NULL, 0);

  ari_step_remove (in_one_cell, 2, ari_digits_of (1) | ari_digits_of (3));
  assert_summary (in_one_cell, game, "No 1 or 3 in R1C3");
  ari_step_remove (step, 2, ari_digits_of (1));
  ari_step_remove (step, 6, ari_digits_of (1));
  assert_summary (step, game, "No 1 in R1C3 or R2C3");
  ari_step_remove (step, 7, ari_digits_of (1));
  assert_summary (step, game, "No 1 in 3 cells");
  ari_step_remove (step, 6, ari_digits_of (4));
  assert_summary (step, game, "Removes 4 candidates");
  ari_step_place (step, 7, 2);
  assert_summary (step, game, "2 in R2C4");
  ari_step_place (step, 0, 1);
  assert_summary (step, game, "Places 2 digits");
}

static void
test_cancel (void)
{
  g_autoptr (AriGame) game = play_new (SMALL_PUZZLE);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  ari_hint_find_async (game, TRUE, cancellable, play_done, &result);
  g_cancellable_cancel (cancellable);
  g_assert_null (ari_hint_find_finish (play_wait (&result), &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/hint/ladder", test_ladder);
  g_test_add_func ("/hint/stale-hint-does-nothing", test_stale_hint_does_nothing);
  g_test_add_func ("/hint/wrong-digit", test_wrong_digit);
  g_test_add_func ("/hint/wrong-elimination", test_wrong_elimination);
  g_test_add_func ("/hint/corrected-mistake-stays-away", test_corrected_mistake_stays_away);
  g_test_add_func ("/hint/hints-alone-solve", test_hints_alone_solve);
  g_test_add_func ("/hint/list", test_list);
  g_test_add_func ("/hint/list-tells-of-a-mistake", test_list_tells_of_a_mistake);
  g_test_add_func ("/hint/no-uniqueness-in-a-thread", test_no_uniqueness_in_a_thread);
  g_test_add_func ("/hint/summary", test_summary);
  g_test_add_func ("/hint/cancel", test_cancel);
  g_test_add_func ("/hint/no-trace", test_unwritten_candidates_leave_no_trace);
  return g_test_run ();
}

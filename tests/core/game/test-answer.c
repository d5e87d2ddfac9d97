#include "core/game/assists.h"
#include "core/game/game-private.h"
#include "core/game/game-record.h"
#include "core/game/play.h"
#include "core/game/walkthrough.h"
#include "core/learn/review.h"

/* Cell 15 must be 1. Cells 0, 2, 4 and 6 take 1 and 3 either way round. */
#define OPEN_PUZZLE ".2.4.4.22143432."
#define ONE_ANSWER "1234341221434321"
#define OTHER_ANSWER "3214143221434321"

static AriGame *
open_line (const char *line, const AriAbout *about)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (line, -1, NULL);
  g_autoptr (AriReader) reader = ari_reader_new (stream);
  g_autoptr (AriRecord) record = ari_reader_next (reader, NULL, NULL);

  if (about != NULL)
    ari_record_set_about (record, about);
  return ari_game_new_from_record (record, NULL, NULL);
}

static AriGame *
reload (const char *text)
{
  g_autoptr (AriSave) save = ari_save_from_text (text, strlen (text), NULL);

  g_assert_nonnull (save);
  return ari_game_new_from_save (save, NULL);
}

static void
assert_hint_says (AriGame *game, const char *words)
{
  g_autoptr (AriHint) hint = play_find_hint (game);

  g_assert_cmpint (ari_hint_get_kind (hint), ==, ARI_HINT_NOTICE);
  g_assert_nonnull (strstr (ari_hint_get_text (hint), words));
}

static void
test_every_valid_answer_wins (void)
{
  static const char *const answers[] = { ONE_ANSWER, OTHER_ANSWER };

  for (gsize i = 0; i < G_N_ELEMENTS (answers); i++) {
    g_autoptr (AriGame) game = open_line (OPEN_PUZZLE, NULL);
    g_autoptr (GAsyncResult) result = NULL;
    AriCellSet wrong;
    AriMistake mistake;

    g_assert_cmpint (ari_game_get_rating (game), ==, ARI_UNRATED);
    play_enter (game, 0, ARI_ENTRY_DIGIT, answers[i][0] - '0');
    g_free (ari_game_check (game, &wrong));
    g_assert_true (ari_cell_set_is_empty (&wrong));
    ari_game_find_warnings (game, ARI_WARN_MISTAKES, &wrong);
    g_assert_true (ari_cell_set_is_empty (&wrong));
    g_assert_false (ari_game_find_mistake (game, &mistake));
    play_fill (game, answers[i]);
    g_assert_true (ari_game_is_solved (game));
    ari_review_new_async (game, TRUE, NULL, play_done, &result);

    g_autoptr (AriReview) review = ari_review_new_finish (play_wait (&result), NULL);

    g_assert_cmpuint (review->moments->len, ==, 0);
  }
}

static void
test_hints_stop_where_logic_does (void)
{
  g_autoptr (AriGame) game = open_line (OPEN_PUZZLE, NULL);
  g_autoptr (AriHint) hint = play_find_hint (game);
  g_autoptr (GAsyncResult) result = NULL;

  ari_hint_apply (hint, game);
  g_assert_cmpint (play_cell (game, 15)->value, ==, 1);
  assert_hint_says (game, "No digit is forced");
  play_enter (game, 0, ARI_ENTRY_DIGIT, 1);
  play_enter (game, 6, ARI_ENTRY_DIGIT, 3);
  assert_hint_says (game, "No solution is left");
  ari_walkthrough_new_async (ari_game_get_puzzle (game), TRUE, NULL, NULL, play_done, &result);

  g_autoptr (AriWalkthrough) path = ari_walkthrough_new_finish (play_wait (&result), NULL);
  g_autoptr (AriGame) branch = ari_walkthrough_branch (path, game);

  g_assert_cmpint (ari_walkthrough_count (path), ==, 1);
  g_assert_cmpint (ari_game_get_answer (branch), ==, ARI_ANSWER_ANY);
}

static void
test_stated_solution_decides (void)
{
  g_autoptr (AriAbout) about = ari_about_new ();
  AriMistake mistake;

  ari_about_add_unknown_rule (about, "riddle");
  about->solution = g_strdup (OTHER_ANSWER);

  g_autoptr (AriGame) first = open_line (OPEN_PUZZLE, about);
  g_autofree char *text = play_dup_text (first);
  g_autoptr (AriGame) game = reload (text);

  play_fill (game, ONE_ANSWER);
  g_assert_false (ari_game_is_solved (game));
  g_assert_true (ari_game_find_mistake (game, &mistake));
  ari_game_restart (game);
  play_fill (game, OTHER_ANSWER);
  g_assert_true (ari_game_is_solved (game));
}

static void
test_sample (void)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (
      g_test_get_filename (G_TEST_DIST, "core", "game", "several.ariadne", NULL), &text, NULL,
      NULL));

  g_autoptr (AriGame) game = reload (text);
  g_autofree char *written = play_dup_text (game);

  g_assert_cmpint (ari_game_get_answer (game), ==, ARI_ANSWER_ANY);
  g_assert_nonnull (strstr (written, "\nAnswer=any\n"));
}

static void
test_record_keeps_the_work (void)
{
  g_autoptr (AriGame) game = play_new (SMALL_PUZZLE);

  play_enter (game, 0, ARI_ENTRY_DIGIT, 1);
  play_enter (game, 6, ARI_ENTRY_CORNER, 1);
  play_enter (game, 8, ARI_ENTRY_CENTER, 2);

  g_autoptr (AriRecord) record = ari_game_dup_record (game);

  record->elapsed = G_TIME_SPAN_HOUR;

  g_autoptr (AriGame) copy = ari_game_new_from_record (record, NULL, NULL);

  for (int cell = 0; cell < record->puzzle->board->n_cells; cell++)
    g_assert_true (ari_cell_state_equal (play_cell (copy, cell), play_cell (game, cell)));
  g_assert_cmpint (ari_clock_get_elapsed (ari_game_get_clock (copy)), >=, G_TIME_SPAN_HOUR);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/answer/every-valid-answer-wins", test_every_valid_answer_wins);
  g_test_add_func ("/answer/hints-stop-where-logic-does", test_hints_stop_where_logic_does);
  g_test_add_func ("/answer/stated-solution-decides", test_stated_solution_decides);
  g_test_add_func ("/answer/sample", test_sample);
  g_test_add_func ("/answer/record-keeps-the-work", test_record_keeps_the_work);
  return g_test_run ();
}

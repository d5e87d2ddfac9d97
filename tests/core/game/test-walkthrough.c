#include "core/game/game-private.h"
#include "core/game/play.h"
#include "core/game/walkthrough.h"

static AriGame *
new_game (void)
{
  return play_new_generated (ARI_CLASSIC_SIZE, NULL, ARI_LEVEL_HARD, 1);
}

static AriWalkthrough *
walk (AriGame *game)
{
  g_autoptr (GAsyncResult) result = NULL;

  ari_walkthrough_new_async (ari_game_get_puzzle (game), TRUE, NULL, NULL, play_done, &result);
  return ari_walkthrough_new_finish (play_wait (&result), NULL);
}

static void
test_every_frame_both_ways (void)
{
  g_autoptr (AriGame) game = new_game ();
  g_autoptr (AriWalkthrough) walkthrough = walk (game);
  int count = ari_walkthrough_count (walkthrough);
  AriRating hardest = 0;
  int n_frames = 0;

  for (int index = 0; index < count; index++) {
    int length = (int) ari_walkthrough_get_explanation (walkthrough)->frames->len;

    hardest = MAX (hardest, ari_walkthrough_get_step (walkthrough, index)->rating);
    for (int frame = 0; frame < length; frame++, n_frames++) {
      g_assert_cmpint (ari_walkthrough_get_index (walkthrough), ==, index);
      g_assert_cmpint (ari_walkthrough_get_frame (walkthrough), ==, frame);
      g_assert_true (ari_walkthrough_go_on (walkthrough));
    }
  }
  g_assert_cmpint (hardest, ==, ari_game_get_rating (game));
  g_assert_false (ari_walkthrough_go_on (walkthrough));
  g_assert_null (ari_walkthrough_get_explanation (walkthrough));
  g_assert_null (ari_walkthrough_get_step (walkthrough, count));
  while (ari_walkthrough_go_back (walkthrough))
    n_frames--;
  g_assert_cmpint (n_frames, ==, 0);
}

static void
test_branch (void)
{
  g_autoptr (AriGame) game = new_game ();
  g_autoptr (AriWalkthrough) walkthrough = walk (game);
  g_autofree char *before = play_dup_text (game);
  int count = ari_walkthrough_count (walkthrough);
  AriMistake mistake;

  for (int index = count; index >= 0; index--) {
    ari_walkthrough_seek (walkthrough, index);

    g_autoptr (AriGame) branch = ari_walkthrough_branch (walkthrough, game);
    const AriCellState *cells = ari_walkthrough_get_cells (walkthrough);

    g_assert_cmpstr (ari_game_get_id (branch), !=, ari_game_get_id (game));
    g_assert_cmpint (ari_game_get_hint_count (branch), ==, index);
    g_assert_cmpint (ari_clock_get_elapsed (ari_game_get_clock (branch)), ==, 0);
    g_assert_cmpint (ari_game_is_solved (branch), ==, index == count);
    g_assert_false (ari_game_find_mistake (branch, &mistake));
    for (int cell = 0; cell < ari_game_get_puzzle (game)->board->n_cells; cell++)
      g_assert_true (ari_cell_state_equal (play_cell (branch, cell), &cells[cell]));
  }

  g_autofree char *after = play_dup_text (game);

  g_assert_cmpstr (after, ==, before);
}

static void
test_progress (void)
{
  g_autoptr (AriGame) game = new_game ();
  g_autoptr (GAsyncResult) result = NULL;
  AriPathProgress *progress = g_atomic_rc_box_new0 (AriPathProgress);

  progress->n_empty = -1;
  ari_walkthrough_new_async (ari_game_get_puzzle (game), TRUE, progress, NULL, play_done, &result);

  g_autoptr (AriWalkthrough) walkthrough = ari_walkthrough_new_finish (play_wait (&result), NULL);

  g_assert_cmpint (progress->n_steps, ==, ari_walkthrough_count (walkthrough));
  g_assert_cmpint (progress->n_empty, ==, 0);
  g_atomic_rc_box_release (progress);
}

static void
test_cancel (void)
{
  g_autoptr (AriGame) game = play_new (SMALL_PUZZLE);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GAsyncResult) result = NULL;
  g_autoptr (GError) error = NULL;

  ari_walkthrough_new_async (ari_game_get_puzzle (game), TRUE, NULL, cancellable, play_done,
                             &result);
  g_cancellable_cancel (cancellable);
  g_assert_null (ari_walkthrough_new_finish (play_wait (&result), &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/walkthrough/every-frame-both-ways", test_every_frame_both_ways);
  g_test_add_func ("/walkthrough/branch", test_branch);
  g_test_add_func ("/walkthrough/progress", test_progress);
  g_test_add_func ("/walkthrough/cancel", test_cancel);
  return g_test_run ();
}

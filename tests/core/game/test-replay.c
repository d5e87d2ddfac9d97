#include "core/game/annotate.h"
#include "core/game/game-private.h"
#include "core/game/play.h"
#include "core/game/replay.h"

enum {
  N_CELLS = sizeof SMALL_PUZZLE - 1
};

static AriGame *
reload (AriGame *game)
{
  g_autofree char *text = play_dup_text (game);
  g_autoptr (AriSave) save = ari_save_from_text (text, strlen (text), NULL);

  return ari_game_new_from_save (save, NULL);
}

static const AriBranch *
get_branch (const AriReplay *replay, int branch)
{
  return &g_array_index (ari_replay_get_branches (replay), AriBranch, branch);
}

static void
test_words (void)
{
  static const char *const labels[] = {
    "Start",
    "Corner mark 3 in 2 cells",
    "3 in R1C3",
    "3 erased from R1C3",
    "Center mark 4 in R2C2",
    "4 ruled out of R2C2",
    "Orange in R1C2",
    "Candidate 1 colored in R1C1",
    "Link from 1 in R1C1",
    "Thread tied",
    "Thread kept",
    "Restart",
  };
  g_autoptr (AriGame) game = play_new (SMALL_PUZZLE);
  AriCandidate one = { .cell = 0, .digit = 1 };
  AriCellSet cells;

  ari_cell_set_init (&cells, N_CELLS);
  for (int cell = 0; cell < 3; cell++)
    ari_cell_set_add (&cells, cell);
  ari_game_enter (game, &cells, ARI_ENTRY_CORNER, 3);
  play_enter (game, 2, ARI_ENTRY_DIGIT, 3);
  play_clear (game, 2);
  play_enter (game, 5, ARI_ENTRY_CENTER, 4);
  play_enter (game, 5, ARI_ENTRY_CENTER, 4);
  play_enter (game, 1, ARI_ENTRY_COLOR, 2);
  ari_game_toggle_candidate_color (game, one, 1);
  ari_game_cycle_link (game, one, (AriCandidate){ .cell = 2, .digit = 1 });
  ari_game_tie_thread (game);
  ari_game_keep_thread (game);
  ari_game_restart (game);

  g_autoptr (AriHint) hint = play_find_hint (game);

  ari_hint_apply (hint, game);

  g_autoptr (AriReplay) replay = ari_replay_new (game);

  g_assert_true (g_str_has_prefix (ari_replay_get_explanation (replay)->where.text, "Hint: "));
  for (int i = 0; i < (int) G_N_ELEMENTS (labels); i++) {
    g_autofree char *label = ari_replay_dup_label (replay, i);

    g_assert_cmpstr (label, ==, labels[i]);
  }

  /* The mark that the digit cleared is not what the move was about. */
  ari_replay_seek (replay, 2);
  g_assert_cmpuint (ari_replay_get_explanation (replay)->where.marks->len, ==, 1);
  ari_replay_seek (replay, 3);
  g_assert_cmpint (ari_replay_find_landmark (replay, 1), ==, 9);
  g_assert_cmpint (ari_replay_find_landmark (replay, -1), ==, 2);
}

static void
test_branches (void)
{
  g_autoptr (AriGame) played = play_new (SMALL_PUZZLE);

  play_enter (played, 0, ARI_ENTRY_DIGIT, 1);
  play_clear (played, 0);
  play_enter (played, 5, ARI_ENTRY_DIGIT, 4);
  ari_game_go_to_move (played, 1);
  play_enter (played, 2, ARI_ENTRY_DIGIT, 3);

  g_autoptr (AriGame) game = reload (played);
  g_autoptr (AriReplay) replay = ari_replay_new (game);
  g_autofree char *before = play_dup_text (game);
  g_autofree char *label = ari_replay_dup_branch_label (replay, 0);

  g_assert_cmpstr (label, ==, "1 erased from R1C1");
  g_assert_cmpuint (ari_replay_get_branches (replay)->len, ==, 1);
  g_assert_cmpint (get_branch (replay, 0)->fork, ==, 1);
  g_assert_cmpint (get_branch (replay, 0)->n_moves, ==, 2);
  g_assert_false (get_branch (replay, 0)->holds_game);
  ari_replay_follow (replay, 0);
  g_assert_cmpint (ari_replay_get_index (replay), ==, 2);
  g_assert_cmpint (ari_replay_get_game_index (replay), ==, -1);
  g_assert_true (get_branch (replay, 0)->holds_game);

  g_autofree char *after = play_dup_text (game);

  g_assert_cmpstr (after, ==, before);
  ari_replay_resume (replay, game);
  ari_game_redo (game);
  g_assert_cmpint (play_cell (game, 5)->value, ==, 4);
  g_assert_cmpint (play_cell (game, 2)->value, ==, 0);
  g_assert_cmpint (play_count_moves (game), ==, 4);
}

static void
test_pacing (void)
{
  static const int taken[] = { 1500, 1, 600000 };
  static const int shown[] = { 1500, 200, 3000 };
  g_autoptr (AriGame) game = play_new (SMALL_PUZZLE);
  gint64 now = 0;

  play_use_time (game, &now);
  ari_clock_hold (ari_game_get_clock (game), ARI_HOLD_AWAY, FALSE);
  for (int i = 0; i < 3; i++) {
    now += taken[i] * G_TIME_SPAN_MILLISECOND;
    play_enter (game, 0, ARI_ENTRY_COLOR, 1);
  }

  g_autoptr (AriReplay) replay = ari_replay_new (game);

  for (int i = 0; i < 3; i++) {
    ari_replay_seek (replay, i);
    g_assert_cmpint (ari_replay_get_delay (replay), ==, shown[i] * G_TIME_SPAN_MILLISECOND);
  }
}

static void
play_at_random (AriGame *game, GRand *random)
{
  int roll = g_rand_int_range (random, 0, 12);

  if (roll < 3)
    ari_game_undo (game);
  else if (roll == 3)
    ari_game_tie_thread (game);
  else if (roll == 4)
    (g_rand_boolean (random) ? ari_game_wind_back_thread : ari_game_keep_thread) (game);
  else
    play_enter (game, g_rand_int_range (random, 0, N_CELLS), roll % ARI_N_ENTRY_MODES,
                g_rand_int_range (random, 1, 5));
}

/* Wherever the replay goes, it shows what the player saw there, and the game can go on from it. */
static void
test_random_trees (void)
{
  for (guint32 seed = 1; seed <= 20; seed++) {
    g_autoptr (GRand) random = g_rand_new_with_seed (seed);
    g_autoptr (AriGame) played = play_new (SMALL_PUZZLE);
    AriCellState seen[201][N_CELLS];
    int n_threads[201];

    for (int i = 0; i <= 200; i++) {
      int move = ari_game_get_history (played)->current;

      memcpy (seen[move], ari_game_get_cells (played), sizeof seen[move]);
      n_threads[move] = (int) ari_game_get_threads (played)->len;
      if (i < 200)
        play_at_random (played, random);
    }

    g_autoptr (AriGame) game = reload (played);
    g_autoptr (AriReplay) replay = ari_replay_new (game);

    for (int i = 0; i < 50; i++) {
      int branch = g_rand_int_range (random, 0, (int) ari_replay_get_branches (replay)->len);
      int length = get_branch (replay, branch)->fork + get_branch (replay, branch)->n_moves;

      ari_replay_follow (replay, branch);
      g_assert_cmpint (ari_replay_count (replay), ==, length);
      ari_replay_seek (replay, g_rand_int_range (random, 0, length + 1));
      ari_replay_resume (replay, game);

      int move = ari_game_get_history (game)->current;

      for (int cell = 0; cell < N_CELLS; cell++) {
        g_assert_true (
            ari_cell_state_equal (&ari_replay_get_cells (replay)[cell], &seen[move][cell]));
        g_assert_true (ari_cell_state_equal (play_cell (game, cell), &seen[move][cell]));
      }
      g_assert_cmpint (ari_replay_get_threads (replay)->len, ==, n_threads[move]);
      g_assert_cmpint (ari_game_get_threads (game)->len, ==, n_threads[move]);
    }
    g_assert_cmpint (play_count_moves (game), ==, play_count_moves (played));
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/replay/words", test_words);
  g_test_add_func ("/replay/branches", test_branches);
  g_test_add_func ("/replay/pacing", test_pacing);
  g_test_add_func ("/replay/random-trees", test_random_trees);
  return g_test_run ();
}

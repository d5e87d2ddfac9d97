#include "core/formats/writer.h"
#include "core/library/collection-sieve.h"
#include "support/fixtures.h"

#define EASY ".4...9.58.5.........8.2...94..2.7.8.1.7...3.4.8.9.4..25...4.9.........3.63.5...1."
#define HARD "3..5....1.4823.97.............4.721.....2.....876.9.............61.4278.4....5..2"
#define CLASH "44...9.58.5.........8.2...94..2.7.8.1.7...3.4.8.9.4..25...4.9.........3.63.5...1."
#define OPEN ".4...9.58.5.........8.2...94..2.7.8.1.7...3.4.8.9.4..25...4.9...................."

static AriCollection *
open_text (const char *text)
{
  g_autoptr (GBytes) bytes = g_bytes_new (text, strlen (text));

  return ari_collection_new_for_bytes (bytes);
}

static GListModel *
wait_for_end (AriCollection *collection)
{
  while (ari_collection_is_loading (collection))
    g_main_context_iteration (NULL, TRUE);
  return G_LIST_MODEL (collection);
}

static void
check_verdict (GListModel *list, guint position, const char *verdict, gboolean is_flawed)
{
  g_autoptr (AriCollectionItem) item = g_list_model_get_item (list, position);

  g_assert_null (ari_collection_item_get_verdict (item));
  ari_collection_item_rate (item);
  while (ari_collection_item_get_verdict (item) == NULL)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpstr (ari_collection_item_get_verdict (item), ==, verdict);
  g_assert_cmpint (ari_collection_item_is_flawed (item), ==, is_flawed);
}

static void
test_verdicts (void)
{
  g_autoptr (AriCollection) collection = open_text (HARD "\n" CLASH "\n" OPEN "\n");
  GListModel *list = wait_for_end (collection);

  check_verdict (list, 0, "Hard · 3.4 · Hidden Pair", FALSE);
  check_verdict (list, 1, "No solution", TRUE);
  check_verdict (list, 2, "Several solutions", TRUE);
}

static void
test_bad_record (void)
{
  g_autoptr (AriCollection) collection = open_text (EASY "\n\n# note\n" EASY "1\n" HARD "\n");
  GListModel *list = wait_for_end (collection);
  g_autoptr (AriCollectionItem) bad = g_list_model_get_item (list, 1);
  g_autoptr (AriCollectionItem) last = g_list_model_get_item (list, 2);
  g_autofree char *cause = ari_collection_item_dup_summary (bad);
  g_autofree char *title = ari_collection_item_dup_title (last);
  g_autofree char *summary = ari_collection_item_dup_summary (last);

  g_assert_cmpuint (ari_collection_count_errors (collection), ==, 1);
  g_assert_null (ari_collection_item_get_record (bad));
  g_assert_true (g_str_has_prefix (cause, "Line 4: "));
  g_assert_nonnull (strstr (cause, "82"));
  g_assert_cmpstr (title, ==, "Puzzle 3");
  g_assert_cmpstr (summary, ==, "Classic · 27 givens");
  g_assert_null (g_list_model_get_item (list, 3));
}

static void
count_added (GListModel *list, guint position, guint removed, guint added, guint *count)
{
  g_assert_cmpuint (position, ==, *count);
  g_assert_cmpuint (removed, ==, 0);
  *count += added;
}

/* Enough for several pages, of every width of digit. */
static void
test_givens_come_back (void)
{
  static const int sizes[] = { 4, 6, 9, 16, 25 };
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);
  g_autoptr (GString) text = g_string_new (NULL);
  guint count = 0;

  for (gsize i = 0; i < G_N_ELEMENTS (sizes); i++) {
    g_autoptr (AriBoard) board = test_board_new (sizes[i], NULL);
    guint8 givens[ARI_MAX_CELLS];

    for (int n = 0; n < 120; n++) {
      for (int cell = 0; cell < board->n_cells; cell++)
        givens[cell] = g_rand_boolean (rand) ? g_rand_int_range (rand, 1, board->size + 1) : 0;
      givens[1] = 0;
      givens[2] = board->size;
      ari_write_line (text, board, givens);
    }
  }

  g_autoptr (AriCollection) collection = open_text (text->str);
  g_autoptr (GString) again = g_string_new (NULL);

  g_signal_connect (collection, "items-changed", G_CALLBACK (count_added), &count);
  wait_for_end (collection);
  for (guint i = 0; i < count; i++) {
    g_autoptr (AriCollectionItem) item = g_list_model_get_item (G_LIST_MODEL (collection), i);
    const AriPuzzle *puzzle = ari_collection_item_get_record (item)->puzzle;

    ari_write_line (again, puzzle->board, puzzle->givens);
  }
  g_assert_cmpstr (again->str, ==, text->str);
}

static void
test_record_comes_back_whole (void)
{
  g_autoptr (AriPuzzle) puzzle = test_puzzle_new (EASY);
  g_autoptr (AriAbout) about = ari_about_new ();
  g_autoptr (AriRows) rows = ari_rows_new ();
  guint8 entries[81] = { 2 };
  AriDigits marks[3][81] = { { [2] = 1 }, { [2] = 2 }, { [80] = 4 } };

  ari_about_set_text (&about->title, "Größe <b>");

  g_autoptr (AriPuzzle) titled = ari_puzzle_with_about (puzzle, about);
  AriRecord record = { .puzzle = titled,
                       .entries = entries,
                       .eliminated = marks[0],
                       .corner = marks[1],
                       .center = marks[2],
                       .elapsed = G_TIME_SPAN_DAY };

  ari_rows_add (rows, 1, &record, NULL);

  g_autoptr (AriCollectionItem) item = ari_collection_item_new (rows, 0);
  const AriRecord *again = ari_collection_item_get_record (item);
  g_autofree char *title = ari_collection_item_dup_title (item);

  g_assert_cmpstr (title, ==, "1. Größe <b>");
  g_assert_cmpmem (again->puzzle->givens, 81, puzzle->givens, 81);
  g_assert_cmpmem (again->entries, 81, entries, 81);
  g_assert_cmpmem (again->eliminated, sizeof marks[0], marks[0], sizeof marks[0]);
  g_assert_cmpmem (again->corner, sizeof marks[1], marks[1], sizeof marks[1]);
  g_assert_cmpmem (again->center, sizeof marks[2], marks[2], sizeof marks[2]);
  g_assert_cmpint (again->elapsed, ==, G_TIME_SPAN_DAY);
  g_assert_null (again->native);
}

static void
test_missing_file (void)
{
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "no-such-file", NULL);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (AriCollection) collection = ari_collection_new_for_file (file);

  g_assert_cmpuint (g_list_model_get_n_items (wait_for_end (collection)), ==, 0);
  g_assert_error (ari_collection_get_error (collection), G_IO_ERROR, G_IO_ERROR_NOT_FOUND);
}

static void
test_dropped_at_work (void)
{
  g_object_unref (open_text (EASY "\n" HARD "\n"));

  AriCollection *collection = open_text (EASY "\n" HARD "\n");
  GListModel *list = wait_for_end (collection);
  AriCollectionItem *dropped = g_list_model_get_item (list, 0);
  g_autoptr (AriCollectionItem) stopped = g_list_model_get_item (list, 1);
  g_autoptr (AriCollectionItem) same = g_list_model_get_item (list, 1);

  g_assert_true (same == stopped);
  ari_collection_item_rate (dropped);
  g_object_unref (dropped);
  ari_collection_item_rate (stopped);
  ari_collection_item_stop_rating (stopped);
  check_verdict (list, 1, "Hard · 3.4 · Hidden Pair", FALSE);
  g_object_unref (collection);
}

static void
check_sifted (AriSieve *sieve, int level, AriSieveOrder order, const char *expected)
{
  g_autoptr (GString) numbers = g_string_new (NULL);

  ari_sieve_choose (sieve, level, order);
  while (ari_sieve_is_busy (sieve))
    g_main_context_iteration (NULL, TRUE);
  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (sieve)); i++) {
    g_autoptr (AriCollectionItem) item = g_list_model_get_item (G_LIST_MODEL (sieve), i);
    g_autofree char *title = ari_collection_item_dup_title (item);

    g_string_append (numbers, title + strlen ("Puzzle "));
  }
  g_assert_cmpstr (numbers->str, ==, expected);
}

static void
test_sieve (void)
{
  g_autoptr (AriCollection) collection =
      open_text (EASY "\n" HARD "\n" CLASH "\n" EASY "1\n" OPEN "\n" EASY "\n" HARD "\n");
  g_autoptr (AriSieve) sieve = ari_sieve_new (collection);

  /* Stopping after the first puzzle lists that one, and loses none of the rest. */
  ari_sieve_choose (sieve, ARI_SIEVE_ANY_LEVEL, ARI_SIEVE_HARDEST_FIRST);
  ari_sieve_set_running (sieve, TRUE);
  while (ari_sieve_count_rated (sieve) == 0)
    g_main_context_iteration (NULL, TRUE);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (sieve)), ==, 0);
  ari_sieve_set_running (sieve, FALSE);
  g_assert_cmpuint (g_list_model_get_n_items (G_LIST_MODEL (sieve)), ==, 1);

  ari_sieve_set_running (sieve, TRUE);
  check_sifted (sieve, ARI_SIEVE_ANY_LEVEL, ARI_SIEVE_HARDEST_FIRST, "2716");
  check_sifted (sieve, ARI_SIEVE_ANY_LEVEL, ARI_SIEVE_EASIEST_FIRST, "1627");
  check_sifted (sieve, ARI_LEVEL_HARD, ARI_SIEVE_AS_IN_FILE, "27");
  check_sifted (sieve, ARI_LEVEL_EXTREME, ARI_SIEVE_AS_IN_FILE, "");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/collection/dropped-at-work", test_dropped_at_work);
  g_test_add_func ("/collection/verdicts", test_verdicts);
  g_test_add_func ("/collection/sieve", test_sieve);
  g_test_add_func ("/collection/bad-record", test_bad_record);
  g_test_add_func ("/collection/givens-come-back", test_givens_come_back);
  g_test_add_func ("/collection/record-comes-back-whole", test_record_comes_back_whole);
  g_test_add_func ("/collection/missing-file", test_missing_file);
  return g_test_run ();
}

#include "config.h"

#include "core/game/game-private.h"
#include "core/game/play.h"
#include "core/game/pool-private.h"
#include "core/game/race.h"
#include "core/game/stock.h"
#include "core/model/error.h"
#include "core/rules/rules.h"
#include "support/scratch.h"

#include <glib/gstdio.h>

static const AriChoice plain = { ARI_LEVEL_EASY, .size = 6 };
static const AriChoice tiny = { ARI_LEVEL_EASY, .size = 4 };
static const AriChoice thermo = { ARI_LEVEL_EASY, NULL, 6, 1, { &ari_rule_thermo } };
static const AriChoice impossible = { ARI_LEVEL_HARD, NULL, 4, 1, { &ari_rule_anti_king } };
static const AriChoice endless = { ARI_LEVEL_MASTER, NULL, 25, 1, { &ari_rule_killer } };

typedef struct {
  const char *path;
  GFile *folder;
} Cache;

static GPtrArray *
list_files (const Cache *cache)
{
  g_autoptr (GDir) dir = g_dir_open (cache->path, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  for (const char *name = g_dir_read_name (dir); name != NULL; name = g_dir_read_name (dir))
    g_ptr_array_add (paths, g_build_filename (cache->path, name, NULL));
  return paths;
}

static void
set_up (Cache *cache, gconstpointer data)
{
  cache->path = test_make_scratch ();
  cache->folder = g_file_new_for_path (cache->path);
}

static void
tear_down (Cache *cache, gconstpointer data)
{
  g_object_unref (cache->folder);
}

static guint
count_files (const Cache *cache)
{
  g_autoptr (GPtrArray) paths = list_files (cache);

  return paths->len;
}

static AriPool *
new_pool (GFile *folder, const AriChoice *staples, guint n_staples, GTimeSpan allowance)
{
  GArray *array = g_array_new (FALSE, FALSE, sizeof (AriChoice));

  return ari_pool_new_full (folder, g_array_append_vals (array, staples, n_staples), allowance);
}

static void
fill (AriPool *pool)
{
  ari_pool_set_scope (pool, ARI_POOL_EVERYTHING);
  ari_pool_wait (pool);
}

/* With two plain games and a thermo. */
static AriPool *
new_full_pool (GFile *folder)
{
  AriPool *pool = new_pool (folder, &thermo, 1, G_TIME_SPAN_HOUR);

  ari_pool_set_in_play (pool, &plain);
  fill (pool);
  return pool;
}

static AriGame *
try_taking (AriPool *pool, const AriChoice *kind, GCancellable *cancellable, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  ari_pool_take_async (pool, kind, cancellable, play_done, &result);
  return ari_game_source_finish (play_wait (&result), NULL, error);
}

/* Returns the game's id. */
static char *
take (AriPool *pool, const AriChoice *kind)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AriGame) game = try_taking (pool, kind, NULL, &error);

  g_assert_no_error (error);

  g_autoptr (AriSave) save = ari_game_dup_save (game);
  AriChoice taken = ari_choice_like (save->puzzle, save->rating);

  g_assert_true (ari_is_same_kind (&taken, kind));
  g_assert_true (save->generated);
  return g_strdup (save->id);
}

static gboolean
takes_a_file (const Cache *cache, AriPool *pool, const AriChoice *kind)
{
  g_autoptr (GPtrArray) paths = list_files (cache);
  g_autofree char *id = take (pool, kind);

  ari_pool_wait (pool);
  for (guint i = 0; i < paths->len; i++) {
    if (strstr (paths->pdata[i], id) != NULL) {
      g_assert_false (g_file_test (paths->pdata[i], G_FILE_TEST_EXISTS));
      return TRUE;
    }
  }
  return FALSE;
}

static void
test_persists_and_tops_up (Cache *cache, gconstpointer data)
{
  g_object_unref (new_full_pool (cache->folder));

  g_autoptr (AriPool) pool = new_full_pool (cache->folder);

  g_assert_cmpuint (count_files (cache), ==, ARI_POOL_GAMES_IN_PLAY + 1);
  g_assert_true (takes_a_file (cache, pool, &plain));
  g_assert_true (takes_a_file (cache, pool, &thermo));
  g_assert_false (takes_a_file (cache, pool, &tiny));
  g_assert_cmpuint (count_files (cache), ==, ARI_POOL_GAMES_IN_PLAY + 1);
}

static void
test_scopes (Cache *cache, gconstpointer data)
{
  g_autoptr (AriPool) pool = new_pool (cache->folder, &thermo, 1, G_TIME_SPAN_HOUR);

  ari_pool_set_in_play (pool, &plain);
  g_assert_false (takes_a_file (cache, pool, &plain));
  g_assert_cmpuint (count_files (cache), ==, 0);

  ari_pool_set_selected (pool, &tiny);
  ari_pool_wait (pool);
  g_assert_cmpuint (count_files (cache), ==, 1);

  ari_pool_set_scope (pool, ARI_POOL_NOTHING);
  g_assert_true (takes_a_file (cache, pool, &tiny));
  g_assert_cmpuint (count_files (cache), ==, 0);
}

static void
test_allowance (Cache *cache, gconstpointer data)
{
  const AriChoice staples[] = { plain, thermo, tiny };
  g_autoptr (AriPool) pool = new_pool (cache->folder, staples, G_N_ELEMENTS (staples), 1);

  fill (pool);
  ari_pool_stop (pool);
  fill (pool);
  g_assert_cmpuint (count_files (cache), ==, 1);
  g_assert_false (takes_a_file (cache, pool, &tiny));
  g_assert_cmpuint (count_files (cache), ==, 2);
}

/* Each start has time for one staple, which the impossible one gets only once. */
static void
test_impossible (Cache *cache, gconstpointer data)
{
  const AriChoice staples[] = { impossible, plain };
  g_autoptr (AriPool) first = new_pool (cache->folder, staples, G_N_ELEMENTS (staples), 1);
  g_autoptr (AriPool) second = new_pool (cache->folder, staples, G_N_ELEMENTS (staples), 1);
  g_autoptr (GError) error = NULL;

  ari_pool_set_selected (first, &impossible);
  fill (first);
  fill (second);
  g_assert_true (takes_a_file (cache, second, &plain));
  g_assert_null (try_taking (second, &impossible, NULL, &error));
  g_assert_error (error, ARI_ERROR, ARI_ERROR_IMPOSSIBLE);
}

static void
test_small_grid_is_eased (Cache *cache, gconstpointer data)
{
  g_autoptr (AriPool) pool = new_pool (cache->folder, NULL, 0, 0);
  g_autoptr (GError) error = NULL;
  g_autoptr (AriGame) game =
      try_taking (pool, &(AriChoice){ ARI_LEVEL_MEDIUM, .size = 4 }, NULL, &error);

  g_assert_no_error (error);
  g_assert_cmpint (ari_level_of_rating (ari_game_get_rating (game)), ==, ARI_LEVEL_EASY);
}

static void
test_never_twice (Cache *cache, gconstpointer data)
{
  g_autoptr (AriPool) one = new_full_pool (cache->folder);
  g_autoptr (AriPool) other = new_full_pool (cache->folder);
  g_autoptr (GHashTable) ids = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  ari_pool_stop (one);
  ari_pool_stop (other);
  for (int i = 0; i < 2 * ARI_POOL_GAMES_IN_PLAY; i++)
    g_assert_true (g_hash_table_add (ids, take (i % 2 ? one : other, &plain)));
  g_assert_cmpuint (count_files (cache), ==, 1);
}

static void
test_damaged (Cache *cache, gconstpointer data)
{
  g_autoptr (AriPool) pool = new_full_pool (cache->folder);
  g_autoptr (GPtrArray) paths = list_files (cache);

  ari_pool_stop (pool);
  for (guint i = 0; i < paths->len; i++)
    g_assert_true (g_file_set_contents (paths->pdata[i], "[Ariadne]\n", -1, NULL));
  g_assert_false (takes_a_file (cache, pool, &plain));
  g_assert_cmpuint (count_files (cache), ==, 1);
}

static void
test_outdated (Cache *cache, gconstpointer data)
{
  g_object_unref (new_full_pool (cache->folder));

  g_autoptr (GPtrArray) paths = list_files (cache);
  g_autoptr (AriPool) pool = ari_pool_new (cache->folder);

  for (guint i = 0; i < paths->len; i++) {
    g_autoptr (GString) older = g_string_new (paths->pdata[i]);

    g_string_replace (older, "ready-2-" APP_VERSION, i ? "ready-2-0.0" : "ready-" APP_VERSION, 1);
    g_assert_cmpint (g_rename (paths->pdata[i], older->str), ==, 0);
  }
  g_assert_false (takes_a_file (cache, pool, &plain));
  g_assert_cmpuint (count_files (cache), ==, 0);
}

static void
test_unwritable (Cache *cache, gconstpointer data)
{
  g_autoptr (GFile) file = g_file_get_child (cache->folder, "file");
  g_autoptr (AriStock) stock = ari_stock_new (file);
  g_autoptr (AriGame) made = ari_race (&plain, ari_race_all_out (), NULL, NULL);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), "", -1, NULL));
  ari_stock_add (stock, &plain, made);

  g_autoptr (AriGame) taken = ari_stock_take (stock, &plain);

  g_assert_cmpstr (ari_game_get_id (taken), ==, ari_game_get_id (made));
  g_assert_null (ari_stock_take (stock, &plain));
}

static void
test_extras_are_bounded (Cache *cache, gconstpointer data)
{
  g_autoptr (AriStock) stock = ari_stock_new (cache->folder);
  g_autoptr (AriPool) pool = new_pool (cache->folder, &thermo, 1, G_TIME_SPAN_HOUR);

  for (int i = 0; i <= ARI_POOL_MOST_EXTRAS; i++) {
    const AriChoice *kind = i == 0 ? &thermo : &tiny;
    g_autoptr (AriGame) game = ari_race (kind, ari_race_all_out (), NULL, NULL);

    ari_stock_add (stock, kind, game);
  }
  ari_pool_set_selected (pool, &plain);
  ari_pool_wait (pool);
  g_assert_cmpuint (count_files (cache), ==, ARI_POOL_MOST_EXTRAS + 1);
  g_assert_true (takes_a_file (cache, pool, &thermo));
  g_assert_true (takes_a_file (cache, pool, &plain));
}

static void
test_work_gives_way (Cache *cache, gconstpointer data)
{
  AriPool *pool = new_pool (cache->folder, &endless, 1, G_TIME_SPAN_HOUR);

  ari_pool_set_selected (pool, &endless);
  ari_pool_set_selected (pool, &tiny);
  ari_pool_wait (pool);
  ari_pool_set_scope (pool, ARI_POOL_EVERYTHING);
  g_object_unref (pool);
  g_assert_cmpuint (count_files (cache), ==, 1);
}

static void
test_race_ends_early (Cache *cache, gconstpointer data)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_assert_null (ari_race (&endless, (AriRaceTerms){ 2, .limit = 1 }, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT);
  g_clear_error (&error);
  g_cancellable_cancel (cancellable);
  g_assert_null (ari_race (&endless, ari_race_all_out (), cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_kinds (Cache *cache, gconstpointer data)
{
  AriChoice one = { ARI_LEVEL_HARD, NULL, 6, 2, { &ari_rule_thermo, &ari_rule_killer } };
  AriChoice other = { ARI_LEVEL_HARD, NULL, 6, 2, { &ari_rule_killer, &ari_rule_thermo } };

  g_assert_true (ari_is_same_kind (&one, &other));
  other.arrangement = ari_multi_grids;
  g_assert_false (ari_is_same_kind (&one, &other));
  /* The set of rules in a file's name has 64 bits. */
  g_assert_cmpuint (g_strv_length ((GStrv) ari_rule_types), <=, 64);
}

static void
add_test (const char *path, void (*test) (Cache *, gconstpointer))
{
  g_test_add (path, Cache, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_test ("/pool/work-gives-way", test_work_gives_way);
  add_test ("/pool/race-ends-early", test_race_ends_early);
  add_test ("/pool/persists-and-tops-up", test_persists_and_tops_up);
  add_test ("/pool/scopes", test_scopes);
  add_test ("/pool/allowance", test_allowance);
  add_test ("/pool/impossible", test_impossible);
  add_test ("/pool/small-grid-is-eased", test_small_grid_is_eased);
  add_test ("/pool/never-twice", test_never_twice);
  add_test ("/pool/damaged", test_damaged);
  add_test ("/pool/outdated", test_outdated);
  add_test ("/pool/unwritable", test_unwritable);
  add_test ("/pool/extras-are-bounded", test_extras_are_bounded);
  add_test ("/pool/kinds", test_kinds);
  return g_test_run ();
}

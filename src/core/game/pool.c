#include "core/game/pool-private.h"
#include "core/game/race.h"
#include "core/game/stock.h"
#include "core/model/error.h"
#include "core/rules/rules.h"

/* Both are times by the clock, which one thread's processor time cannot exceed. No staple is begun
 * once the allowance is spent. */
#define ALLOWANCE (4 * G_TIME_SPAN_SECOND)
#define LIMIT_FOR_A_GAME (10 * G_TIME_SPAN_SECOND)

enum {
  LARGEST_SMALL_SIZE = 6
};

/* A kind, or none while its size is 0. */
typedef AriChoice Wish;

struct _AriPool {
  GObject parent_instance;

  AriStock *stock;
  GArray *staples; /* of AriChoice, in the order in which they are made */
  GTimeSpan allowance;

  AriPoolScope scope;
  Wish selected;
  Wish in_play;
  int n_taking;
  int n_taken;
  GThread *filler; /* of the latest round */
  GCancellable *cancellable;

  /* Only the rounds touch these, one after the other. */
  int n_allowances;
  GTimeSpan time_left;
  GArray *failed; /* of AriChoice */
};

/* One go at making what is missing. Any change of plan cancels it and begins another, so it has a
 * copy of the plan and needs no lock. */
typedef struct {
  AriPool *pool;
  GThread *previous;
  GCancellable *cancellable;
  AriPoolScope scope;
  Wish selected;
  Wish in_play;
  int n_allowances;
} Round;

G_DEFINE_FINAL_TYPE (AriPool, ari_pool, G_TYPE_OBJECT)

static void
ari_pool_dispose (GObject *object)
{
  ari_pool_stop (ARI_POOL (object));
  G_OBJECT_CLASS (ari_pool_parent_class)->dispose (object);
}

static void
ari_pool_finalize (GObject *object)
{
  AriPool *self = ARI_POOL (object);

  ari_stock_free (self->stock);
  g_array_unref (self->staples);
  g_array_unref (self->failed);
  G_OBJECT_CLASS (ari_pool_parent_class)->finalize (object);
}

static void
ari_pool_class_init (AriPoolClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ari_pool_dispose;
  G_OBJECT_CLASS (klass)->finalize = ari_pool_finalize;
}

static void
ari_pool_init (AriPool *self)
{
  self->scope = ARI_POOL_SELECTED;
  self->failed = g_array_new (FALSE, FALSE, sizeof (AriChoice));
}

AriPool *
ari_pool_new_full (GFile *cache_folder, GArray *staples, GTimeSpan allowance)
{
  AriPool *self = g_object_new (ARI_TYPE_POOL, NULL);

  self->stock = ari_stock_new (cache_folder);
  self->staples = staples;
  self->allowance = allowance;
  return self;
}

/* Classic comes first, at the levels where it is slow, and then the rules from the easiest level.
 */
static GArray *
list_staples (void)
{
  GArray *staples = g_array_new (FALSE, FALSE, sizeof (AriChoice));

  for (AriLevel level = ARI_LEVEL_EXPERT; level < ARI_N_LEVELS; level++)
    g_array_append_vals (staples, &(AriChoice){ level, .size = ARI_CLASSIC_SIZE }, 1);
  for (AriLevel level = 0; level < ARI_N_LEVELS; level++) {
    for (int type = 0; ari_rule_types[type] != NULL; type++) {
      AriChoice kind = { level, .size = ARI_CLASSIC_SIZE };

      ari_choice_add_rule (&kind, ari_rule_types[type]);
      if (kind.n_rules > 0)
        g_array_append_val (staples, kind);
    }
  }
  return staples;
}

AriPool *
ari_pool_new (GFile *cache_folder)
{
  return ari_pool_new_full (cache_folder, list_staples (), ALLOWANCE);
}

/* Returns FALSE if the kind failed or took too long. */
static gboolean
make_game (Round *round, const AriChoice *kind)
{
  AriRaceTerms terms = { .n_threads = 1, .yields = TRUE, .limit = LIMIT_FOR_A_GAME };
  g_autoptr (AriGame) game = ari_race (kind, terms, round->cancellable, NULL);

  if (game != NULL)
    ari_stock_add (round->pool->stock, kind, game);
  return game != NULL || g_cancellable_is_cancelled (round->cancellable);
}

static gboolean
is_short_of (Round *round, const AriChoice *kind, int n_games)
{
  return !g_cancellable_is_cancelled (round->cancellable) &&
         ari_stock_count (round->pool->stock, kind) < n_games;
}

/* One that fails is not tried again until the next start. */
static void
grant_wish (Round *round, const Wish *wish, int n_games)
{
  AriPool *pool = round->pool;

  if (wish->size == 0)
    return;
  for (guint i = 0; i < pool->failed->len; i++)
    if (ari_is_same_kind (wish, &g_array_index (pool->failed, AriChoice, i)))
      return;
  while (is_short_of (round, wish, n_games)) {
    if (!make_game (round, wish)) {
      g_array_append_vals (pool->failed, wish, 1);
      return;
    }
    ari_stock_trim (pool->stock, pool->staples, ARI_POOL_MOST_EXTRAS);
  }
}

/* One that fails is left to be wished for, or it would use up the allowance at every start. */
static void
stock_staples (Round *round)
{
  AriPool *pool = round->pool;

  if (pool->n_allowances != round->n_allowances)
    pool->time_left = pool->allowance;
  pool->n_allowances = round->n_allowances;
  for (guint i = 0; i < pool->staples->len && pool->time_left > 0; i++) {
    const AriChoice *kind = &g_array_index (pool->staples, AriChoice, i);

    if (!is_short_of (round, kind, 1) || ari_stock_has_given_up (pool->stock, kind))
      continue;

    gint64 start = g_get_monotonic_time ();

    if (!make_game (round, kind))
      ari_stock_give_up (pool->stock, kind);
    pool->time_left -= g_get_monotonic_time () - start;
  }
}

static gpointer
fill_in_thread (gpointer data)
{
  g_autofree Round *round = data;

  if (round->previous != NULL)
    g_thread_join (round->previous);
  grant_wish (round, &round->selected, 1);
  if (round->scope == ARI_POOL_EVERYTHING) {
    grant_wish (round, &round->in_play, ARI_POOL_GAMES_IN_PLAY);
    stock_staples (round);
  }
  g_object_unref (round->cancellable);
  return NULL;
}

/* A game that is being waited for gets every core. */
static void
replan (AriPool *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  if (self->n_taking > 0 || self->scope == ARI_POOL_NOTHING ||
      (self->scope == ARI_POOL_SELECTED && self->selected.size == 0))
    return;
  self->cancellable = g_cancellable_new ();

  Round round = {
    .pool = self,
    .previous = self->filler,
    .cancellable = g_object_ref (self->cancellable),
    .scope = self->scope,
    .selected = self->selected,
    .in_play = self->in_play,
    .n_allowances = 1 + self->n_taken,
  };

  self->filler = g_thread_new ("ariadne-pool", fill_in_thread, g_memdup2 (&round, sizeof round));
}

void
ari_pool_set_scope (AriPool *self, AriPoolScope scope)
{
  if (scope == self->scope)
    return;
  self->scope = scope;
  replan (self);
}

static void
set_wish (AriPool *self, Wish *wish, const AriChoice *kind)
{
  Wish wanted = kind ? *kind : (Wish){ 0 };

  if (ari_is_same_kind (wish, &wanted))
    return;
  *wish = wanted;
  replan (self);
}

void
ari_pool_set_selected (AriPool *self, const AriChoice *kind)
{
  set_wish (self, &self->selected, kind);
}

void
ari_pool_set_in_play (AriPool *self, const AriChoice *kind)
{
  set_wish (self, &self->in_play, kind);
}

void
ari_pool_wait (AriPool *self)
{
  if (self->filler != NULL)
    g_thread_join (g_steal_pointer (&self->filler));
}

void
ari_pool_stop (AriPool *self)
{
  ari_pool_set_scope (self, ARI_POOL_NOTHING);
  ari_pool_wait (self);
}

/* A small grid has no hard puzzles, and a search on one gives up within moments. */
static AriGame *
race_or_ease (AriChoice kind, GCancellable *cancellable, GError **error)
{
  for (;; kind.level--) {
    g_autoptr (GError) failure = NULL;
    AriGame *game = ari_race (&kind, ari_race_all_out (), cancellable, &failure);

    if (game != NULL)
      return game;
    if (kind.level == ARI_LEVEL_EASY || kind.size > LARGEST_SMALL_SIZE || kind.arrangement ||
        !g_error_matches (failure, ARI_ERROR, ARI_ERROR_IMPOSSIBLE)) {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }
  }
}

static void
take_in_thread (GTask *task, gpointer source, gpointer kind, GCancellable *cancellable)
{
  GError *error = NULL;

  if (g_task_return_error_if_cancelled (task))
    return;

  AriGame *game = ari_stock_take (ARI_POOL (source)->stock, kind);

  if (game == NULL)
    game = race_or_ease (*(AriChoice *) kind, cancellable, &error);
  if (game != NULL)
    g_task_return_pointer (task, game, g_object_unref);
  else
    g_task_return_error (task, error);
}

static void
on_taken (GObject *source, GAsyncResult *result, gpointer data)
{
  AriPool *self = ARI_POOL (source);
  g_autoptr (GTask) task = data;
  GError *error = NULL;
  AriGame *game = g_task_propagate_pointer (G_TASK (result), &error);

  self->n_taking--;
  self->n_taken += game != NULL;
  replan (self);
  if (game != NULL)
    g_task_return_pointer (task, game, g_object_unref);
  else
    g_task_return_error (task, error);
}

void
ari_pool_take_async (AriPool *self, const AriChoice *kind, GCancellable *cancellable,
                     GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) inner =
      g_task_new (self, cancellable, on_taken, g_task_new (NULL, cancellable, callback, user_data));

  self->n_taking++;
  replan (self);
  g_task_set_task_data (inner, g_memdup2 (kind, sizeof *kind), g_free);
  g_task_run_in_thread (inner, take_in_thread);
}

#include "core/library/collection-sieve.h"
#include "core/search/search.h"
#include "core/techniques/path.h"

enum {
  /* Puzzles are unpacked in the main loop, so a batch is sized to be rated in about this time. */
  BATCH_TIME = 50 * G_TIME_SPAN_MILLISECOND,
  MAX_BATCH = 256,
};

struct _AriSieve {
  GObject parent_instance;

  AriCollection *collection;
  int level;
  AriSieveOrder order;
  GArray *ratings; /* of the collection's first items */
  GArray *listed;  /* positions in the collection */
  guint n_sifted;  /* the ratings that `listed` accounts for */

  gboolean is_running;
  GCancellable *rating; /* while a batch is out */
  guint batch_size;
};

typedef struct {
  guint count;
  AriPuzzle *puzzles[MAX_BATCH]; /* NULL for a record that could not be read */
  AriRating ratings[MAX_BATCH];
  GTimeSpan time;
} Batch;

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (AriSieve, ari_sieve, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static guint progress_signal;

static guint
count_unrated (AriSieve *self)
{
  return g_list_model_get_n_items (G_LIST_MODEL (self->collection)) - self->ratings->len;
}

gboolean
ari_sieve_is_busy (AriSieve *self)
{
  return self->is_running &&
         (count_unrated (self) > 0 || ari_collection_is_loading (self->collection));
}

guint
ari_sieve_count_rated (AriSieve *self)
{
  return self->ratings->len;
}

static int
compare_ratings (gconstpointer a, gconstpointer b, gpointer data)
{
  const AriSieve *self = data;
  int difference = g_array_index (self->ratings, AriRating, *(const guint *) a) -
                   g_array_index (self->ratings, AriRating, *(const guint *) b);

  return self->order == ARI_SIEVE_EASIEST_FIRST ? difference : -difference;
}

static void
clear_list (AriSieve *self)
{
  guint before = self->listed->len;

  self->n_sifted = 0;
  g_array_set_size (self->listed, 0);
  if (before > 0)
    g_list_model_items_changed (G_LIST_MODEL (self), 0, before, 0);
}

static void
sift (AriSieve *self)
{
  gboolean sorts = self->order != ARI_SIEVE_AS_IN_FILE;

  /* Rows would keep moving under the pointer. */
  if (self->n_sifted == self->ratings->len || (sorts && ari_sieve_is_busy (self)))
    return;
  if (sorts)
    clear_list (self);

  guint before = self->listed->len;

  for (; self->n_sifted < self->ratings->len; self->n_sifted++) {
    AriRating rating = g_array_index (self->ratings, AriRating, self->n_sifted);

    if (rating != ARI_UNRATED &&
        (self->level == ARI_SIEVE_ANY_LEVEL || self->level == (int) ari_level_of_rating (rating)))
      g_array_append_val (self->listed, self->n_sifted);
  }
  if (sorts)
    g_array_sort_with_data (self->listed, compare_ratings, self);
  if (self->listed->len > before)
    g_list_model_items_changed (G_LIST_MODEL (self), before, 0, self->listed->len - before);
}

static void
batch_free (gpointer data)
{
  Batch *batch = data;

  for (guint i = 0; i < batch->count; i++)
    g_clear_pointer (&batch->puzzles[i], ari_puzzle_unref);
  g_free (batch);
}

static AriRating
rate (const AriPuzzle *puzzle, GCancellable *cancellable)
{
  if (puzzle == NULL || ari_about_may_hide_rules (puzzle->about))
    return ARI_UNRATED;

  g_autofree guint8 *solution = ari_search_solve (ARI_ENGINE_AUTO, puzzle, cancellable, NULL);

  return solution ? ari_rate_puzzle (puzzle, cancellable) : ARI_UNRATED;
}

static void
rate_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Batch *batch = data;
  gint64 start = g_get_monotonic_time ();

  for (guint i = 0; i < batch->count && !g_cancellable_is_cancelled (cancellable); i++)
    batch->ratings[i] = rate (batch->puzzles[i], cancellable);
  batch->time = g_get_monotonic_time () - start;
  g_task_return_boolean (task, TRUE);
}

static void carry_on (AriSieve *self);

static void
on_rated (GObject *source, GAsyncResult *result, gpointer data)
{
  /* Then the sieve may be gone. */
  if (!g_task_propagate_boolean (G_TASK (result), NULL))
    return;

  AriSieve *self = data;
  const Batch *batch = g_task_get_task_data (G_TASK (result));
  guint fitting = batch->time < BATCH_TIME ? batch->count * 2 : batch->count / 2;

  g_clear_object (&self->rating);
  g_array_append_vals (self->ratings, batch->ratings, batch->count);
  self->batch_size = CLAMP (fitting, 1, MAX_BATCH);
  carry_on (self);
}

static void
send_batch (AriSieve *self)
{
  Batch *batch = g_new0 (Batch, 1);

  batch->count = MIN (self->batch_size, count_unrated (self));
  for (guint i = 0; i < batch->count; i++) {
    g_autoptr (AriCollectionItem) item =
        g_list_model_get_item (G_LIST_MODEL (self->collection), self->ratings->len + i);
    const AriRecord *record = ari_collection_item_get_record (item);

    batch->puzzles[i] = record ? ari_puzzle_ref (record->puzzle) : NULL;
  }
  self->rating = g_cancellable_new ();

  g_autoptr (GTask) task = g_task_new (NULL, self->rating, on_rated, self);

  /* Drawing comes first. */
  g_task_set_priority (task, G_PRIORITY_DEFAULT_IDLE);
  g_task_set_task_data (task, batch, batch_free);
  g_task_run_in_thread (task, rate_in_thread);
}

static void
carry_on (AriSieve *self)
{
  if (self->is_running && self->rating == NULL && count_unrated (self) > 0)
    send_batch (self);
  sift (self);
  g_signal_emit (self, progress_signal, 0);
}

void
ari_sieve_choose (AriSieve *self, int level, AriSieveOrder order)
{
  self->level = level;
  self->order = order;
  clear_list (self);
  carry_on (self);
}

void
ari_sieve_set_running (AriSieve *self, gboolean running)
{
  self->is_running = running;
  if (!running) {
    g_cancellable_cancel (self->rating);
    g_clear_object (&self->rating);
  }
  carry_on (self);
}

static gpointer
get_item (GListModel *model, guint position)
{
  AriSieve *self = ARI_SIEVE (model);

  if (position >= self->listed->len)
    return NULL;
  return g_list_model_get_item (G_LIST_MODEL (self->collection),
                                g_array_index (self->listed, guint, position));
}

static guint
count_listed (GListModel *model)
{
  return ARI_SIEVE (model)->listed->len;
}

static GType
get_item_type (GListModel *model)
{
  return g_list_model_get_item_type (G_LIST_MODEL (ARI_SIEVE (model)->collection));
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = count_listed;
  iface->get_item = get_item;
}

static void
ari_sieve_finalize (GObject *object)
{
  AriSieve *self = ARI_SIEVE (object);

  g_cancellable_cancel (self->rating);
  g_clear_object (&self->rating);
  g_object_unref (self->collection);
  g_array_unref (self->ratings);
  g_array_unref (self->listed);
  G_OBJECT_CLASS (ari_sieve_parent_class)->finalize (object);
}

static void
ari_sieve_class_init (AriSieveClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ari_sieve_finalize;
  progress_signal = g_signal_new ("progress", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
}

static void
ari_sieve_init (AriSieve *self)
{
  self->level = ARI_SIEVE_ANY_LEVEL;
  self->ratings = g_array_new (FALSE, FALSE, sizeof (AriRating));
  self->listed = g_array_new (FALSE, FALSE, sizeof (guint));
  self->batch_size = 1;
}

AriSieve *
ari_sieve_new (AriCollection *collection)
{
  AriSieve *self = g_object_new (ARI_TYPE_SIEVE, NULL);

  self->collection = g_object_ref (collection);
  g_signal_connect_object (collection, "items-changed", G_CALLBACK (carry_on), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (collection, "loaded", G_CALLBACK (carry_on), self, G_CONNECT_SWAPPED);
  return self;
}

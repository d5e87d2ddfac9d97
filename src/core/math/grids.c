#include "config.h"

#include "core/math/grids.h"

#include "core/batch/team.h"
#include "core/math/band-table.h"
#include "core/model/error.h"

#include <glib/gi18n-lib.h>

/* The search for the plans of the lower bands, under one top band. */
typedef struct {
  const AriBandTable *table;
  GArray *ways[ARI_BAND_MAX_SIDE];            /* by stack, from ari_deals_list_below() */
  const guint16 *relative[ARI_BAND_MAX_SIDE]; /* by lower band, to the deal of its first box */
} Below;

/* `plans` has each lower band's plan as far as the stack before this one. Once its plan is whole,
 * a band is filled without regard to the others, so their numbers of fillings multiply. */
static guint64
count_from_stack (const Below *below, int stack, const int *plans)
{
  const AriDeals *deals = below->table->deals;
  const guint16 *ways = (const guint16 *) below->ways[stack]->data;
  int n_lower = deals->width - 1;
  gboolean last = stack + 1 >= MIN (deals->height, ARI_BAND_MAX_SIDE);
  guint64 sum = 0;

  for (guint way = 0; way < below->ways[stack]->len; way += n_lower) {
    int longer[ARI_BAND_MAX_SIDE] = { 0 };
    guint64 product = 1;

    for (int band = 0; band < n_lower; band++) {
      longer[band] = plans[band] * deals->count + below->relative[band][ways[way + band]];
      if (last)
        product *= below->table->n_fillings[longer[band]];
    }
    sum += last ? product : count_from_stack (below, stack + 1, longer);
  }
  return sum;
}

static guint64
count_completions (const AriBandTable *table, const AriPlanClass *class, GCancellable *cancellable)
{
  const AriDeals *deals = table->deals;
  int n_lower = deals->width - 1;
  g_autoptr (GArray) firsts = ari_deals_list_below (deals, class->deals[0]);
  Below below = { .table = table };
  guint64 sum = 0;

  g_assert (deals->height >= 2);
  for (int stack = 1; stack < deals->height; stack++)
    below.ways[stack] = ari_deals_list_below (deals, class->deals[stack]);
  for (guint way = 0; way < firsts->len && !g_cancellable_is_cancelled (cancellable);
       way += n_lower) {
    for (int band = 0; band < n_lower; band++) {
      gsize first = g_array_index (firsts, guint16, way + band);

      below.relative[band] = &deals->relative[first * deals->count];
    }
    sum += count_from_stack (&below, 1, (const int[ARI_BAND_MAX_SIDE]){ 0 });
  }
  for (int stack = 1; stack < deals->height; stack++)
    g_array_unref (below.ways[stack]);
  return sum;
}

/* The first box may have any deal and each box any order of its columns. Of all those bands,
 * one in size! has its first box in order. */
static guint64
count_bands (const AriDeals *deals, const AriPlanClass *class)
{
  AriCount n_bands = (AriCount) class->n_plans * class->n_fillings * deals->count;

  for (int box = 0; box < deals->height; box++)
    n_bands *= ari_count_factorial (deals->width);
  return (guint64) (n_bands / ari_count_factorial (deals->size));
}

static void
copy_with_first_box_in_order (const AriDeals *deals, const guint8 *band, guint8 *copy)
{
  guint8 labels[ARI_BAND_MAX_SIZE] = { 0 };

  for (int i = 0; i < deals->size; i++)
    labels[band[i / deals->width * deals->size + i % deals->width]] = i + 1;
  for (int cell = 0; cell < deals->height * deals->size; cell++)
    copy[cell] = labels[band[cell]];
}

typedef struct {
  const AriBandTable *table;
  AriBandClassFunc found;
  gpointer data;
  GMutex lock; /* of `sum`, and of calling `found` */
  AriCount sum;
} Census;

static void
count_class (guint number, gpointer data, GCancellable *cancellable)
{
  Census *census = data;
  const AriBandTable *table = census->table;
  const AriPlanClass *class = &g_array_index (table->classes, AriPlanClass, number);
  AriBandClass result = {
    .number = number,
    .n_classes = table->classes->len,
    .n_bands = count_bands (table->deals, class),
    .n_completions = count_completions (table, class, cancellable),
  };

  if (g_cancellable_is_cancelled (cancellable))
    return;
  copy_with_first_box_in_order (table->deals, class->band, result.band);
  g_mutex_lock (&census->lock);
  census->sum += (AriCount) result.n_bands * result.n_completions;
  if (census->found)
    census->found (&result, census->data);
  g_mutex_unlock (&census->lock);
}

gboolean
ari_count_grids (int box_height, int box_width, AriBandClassFunc found, gpointer data,
                 const AriWatch *watch, AriCount *count, GError **error)
{
  g_autoptr (AriBandTable) table = NULL;
  Census census = { .found = found, .data = data };
  gboolean finished;

  if (box_height < 2 || box_width < 2 || box_height > ARI_BAND_MAX_SIZE / box_width) {
    g_set_error (error, ARI_ERROR, ARI_ERROR_IMPOSSIBLE,
                 _ ("Grids with %d×%d boxes cannot be counted. A box needs at least 2 rows and 2 "
                    "columns, and at most %d cells."),
                 box_height, box_width, ARI_BAND_MAX_SIZE);
    return FALSE;
  }

  census.table = table = ari_band_table_new (box_height, box_width);
  g_mutex_init (&census.lock);
  finished = ari_team_run (table->classes->len, count_class, &census, watch, error);
  g_mutex_clear (&census.lock);
  if (finished)
    *count = census.sum * ari_count_factorial (box_height * box_width);
  return finished;
}

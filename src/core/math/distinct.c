#include "config.h"

#include "core/math/distinct.h"

#include "core/batch/team.h"
#include "core/math/fixed.h"
#include "core/math/grids.h"
#include "core/model/error.h"

#include <glib/gi18n-lib.h>

enum {
  MIN_BOX_SIDE = 2
};

typedef struct {
  const AriMoveClass *classes; /* the identity's first */
  const AriFixedCounter *counter;
  AriDistinctFunc on_class;
  gpointer data;
  GMutex lock; /* of `report`, and of passing it on */
  AriDistinctReport report;
} Tally;

static void
add_class (Tally *tally, const AriMoveClass *moves, AriCount n_fixed)
{
  g_mutex_lock (&tally->lock);
  tally->report.moves = *moves;
  tally->report.n_fixed = n_fixed;
  tally->report.n_done++;
  tally->report.sum += moves->size * n_fixed;
  if (tally->on_class)
    tally->on_class (&tally->report, tally->data);
  g_mutex_unlock (&tally->lock);
}

static void
count_other_class (guint item, gpointer data, GCancellable *cancellable)
{
  Tally *tally = data;
  const AriMoveClass *moves = &tally->classes[item + 1];
  guint64 n_fixed = ari_fixed_counter_count (tally->counter, moves, cancellable);

  if (!g_cancellable_is_cancelled (cancellable))
    add_class (tally, moves, n_fixed);
}

static gboolean
check_box (int box_height, int box_width, GError **error)
{
  if (MIN (box_height, box_width) >= MIN_BOX_SIDE &&
      MAX (box_height, box_width) <= ARI_GROUP_MAX_BOX_SIDE)
    return TRUE;
  g_set_error (error, ARI_ERROR, ARI_ERROR_IMPOSSIBLE,
               _ ("Essentially different grids can be counted for boxes from %d×%d to %d×%d, not "
                  "for %d×%d."),
               MIN_BOX_SIDE, MIN_BOX_SIDE, ARI_GROUP_MAX_BOX_SIDE, ARI_GROUP_MAX_BOX_SIDE,
               box_height, box_width);
  return FALSE;
}

gboolean
ari_count_distinct (int box_height, int box_width, AriDistinctFunc on_class, gpointer data,
                    GCancellable *cancellable, AriCount *count, GError **error)
{
  g_autoptr (GArray) classes = NULL;
  g_autoptr (AriFixedCounter) counter = NULL;
  Tally tally = { .on_class = on_class, .data = data };
  AriWatch watch = { cancellable };
  AriCount n_grids;
  gboolean finished;

  if (!check_box (box_height, box_width, error) ||
      !ari_count_grids (box_height, box_width, NULL, NULL, &watch, &n_grids, error))
    return FALSE;
  /* The identity fixes every grid, and each has size! labelings. */
  for (int n = 2; n <= box_height * box_width; n++)
    n_grids /= n;

  classes = ari_group_list_classes (box_height, box_width);
  counter = ari_fixed_counter_new (box_height, box_width);
  tally.classes = &g_array_index (classes, AriMoveClass, 0);
  tally.counter = counter;
  tally.report.n_classes = classes->len;
  for (guint i = 0; i < classes->len; i++)
    tally.report.n_moves += tally.classes[i].size;

  g_mutex_init (&tally.lock);
  add_class (&tally, &tally.classes[0], n_grids);
  finished = ari_team_run (classes->len - 1, count_other_class, &tally, &watch, error);
  g_mutex_clear (&tally.lock);
  if (finished)
    *count = tally.report.sum / MAX (tally.report.n_moves, 1);
  return finished;
}

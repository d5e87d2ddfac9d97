#include "config.h"

#include "core/math/latin.h"

#include "core/batch/team.h"
#include "core/model/error.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* Squares are built row by row. How a rectangle can be finished depends only on which digits each
 * column has used, so rectangles that agree in that are counted together. */

/* Byte c holds the digits that column c has used. */
typedef guint64 Usage;

typedef struct {
  Usage usage; /* first, as the key of a table */
  AriCount n_rectangles;
} Kind;

/* The work of adding one row to every kind of rectangle. */
typedef struct {
  int order;
  Kind **shorter;
  GHashTable *taller; /* a set of Kind */
  GMutex lock;        /* of `taller` */
} Round;

static Usage
sort_columns (Usage usage)
{
  guint8 columns[sizeof usage];
  Usage sorted = 0;

  for (int i = 0; i < (int) sizeof usage; i++, usage >>= 8) {
    int place = i;

    for (; place > 0 && columns[place - 1] < (guint8) usage; place--)
      columns[place] = columns[place - 1];
    columns[place] = (guint8) usage;
  }
  for (int i = sizeof usage - 1; i >= 0; i--)
    sorted = sorted << 8 | columns[i];
  return sorted;
}

/* Transposes the 8×8 bits, by swapping the off-diagonal quarters of blocks of side 2, 4 and 8. */
static Usage
swap_columns_and_digits (Usage usage)
{
  static const Usage quarters[] = { 0x00aa00aa00aa00aaU, 0x0000cccc0000ccccU, 0x00000000f0f0f0f0U };

  for (guint i = 0; i < G_N_ELEMENTS (quarters); i++) {
    int distance = 7 << i;
    Usage differing = (usage ^ usage >> distance) & quarters[i];

    usage ^= differing | differing << distance;
  }
  return usage;
}

/* Reordering the columns, renaming the digits and swapping the roles of the two all keep the number
 * of ways to finish. Sorting both ways brings most such twins together; a pair that it misses
 * costs time only. It ends because each sort that moves anything lowers the same 64-bit number. */
static Usage
simplify (Usage usage)
{
  Usage sorted = sort_columns (usage);

  do {
    usage = swap_columns_and_digits (sorted);
    sorted = sort_columns (usage);
  } while (sorted != usage);
  return MIN (sorted, swap_columns_and_digits (sorted));
}

static guint
hash_kind (gconstpointer usage)
{
  return (guint) ((*(const Usage *) usage * 0x9e3779b97f4a7c15U) >> 32);
}

static GHashTable *
new_kinds (void)
{
  return g_hash_table_new_full (hash_kind, g_int64_equal, g_free, NULL);
}

static void
add_rectangles (GHashTable *kinds, Usage usage, AriCount n_rectangles)
{
  Kind *kind = g_hash_table_lookup (kinds, &usage);

  if (kind == NULL) {
    kind = g_memdup2 (&(Kind){ usage, 0 }, sizeof *kind);
    g_hash_table_add (kinds, kind);
  }
  kind->n_rectangles += n_rectangles;
}

/* Finishes a new row from `column` on in every way, with the digits that it has left. */
static void
list_rows (Usage usage, int column, AriDigits left, GArray *found)
{
  if (left == 0) {
    usage = simplify (usage);
    g_array_append_val (found, usage);
    return;
  }
  ARI_FOREACH_BIT (bit, left & ~(usage >> 8 * column))
    list_rows (usage | (Usage) 1 << (8 * column + bit), column + 1, left ^ 1U << bit, found);
}

static void
extend_kind (guint item, gpointer data, GCancellable *cancellable)
{
  Round *round = data;
  const Kind *kind = round->shorter[item];
  g_autoptr (GArray) found = g_array_new (FALSE, FALSE, sizeof (Usage));

  list_rows (kind->usage, 0, ari_digits_all (round->order), found);
  g_mutex_lock (&round->lock);
  for (guint i = 0; i < found->len; i++)
    add_rectangles (round->taller, g_array_index (found, Usage, i), kind->n_rectangles);
  g_mutex_unlock (&round->lock);
}

static GHashTable *
add_row (int order, GHashTable *kinds, GCancellable *cancellable, GError **error)
{
  guint n_kinds;
  g_autofree gpointer *shorter = g_hash_table_get_keys_as_array (kinds, &n_kinds);
  Round round = { order, (Kind **) shorter, new_kinds () };

  g_mutex_init (&round.lock);
  if (!ari_team_run (n_kinds, extend_kind, &round, &(AriWatch){ cancellable }, error))
    g_clear_pointer (&round.taller, g_hash_table_unref);
  g_mutex_clear (&round.lock);
  return round.taller;
}

gboolean
ari_latin_count (int order, AriCount *count, const AriWatch *watch, GError **error)
{
  if (order < 1 || order > ARI_LATIN_MAX_ORDER) {
    g_set_error (error, ARI_ERROR, ARI_ERROR_IMPOSSIBLE,
                 _ ("Latin squares can be counted only for orders from 1 to %d"),
                 ARI_LATIN_MAX_ORDER);
    return FALSE;
  }

  g_autoptr (GHashTable) kinds = new_kinds ();

  add_rectangles (kinds, 0, 1);
  for (int row = 1; row <= order; row++) {
    g_autoptr (GHashTable) shorter = kinds;

    kinds = add_row (order, shorter, watch ? watch->cancellable : NULL, error);
    if (kinds == NULL)
      return FALSE;
    if (watch && watch->progress)
      watch->progress (row, order, watch->data);
  }

  /* One kind is left, in which every column has used every digit. */
  g_autofree gpointer *squares = g_hash_table_get_keys_as_array (kinds, NULL);

  *count = ((const Kind *) squares[0])->n_rectangles;
  return TRUE;
}

AriLatinBounds
ari_latin_log10_bounds (int order)
{
  double factorial = 0;
  double upper = 0;

  for (int k = 1; k <= order; k++) {
    factorial += log10 (k);
    upper += factorial * order / k;
  }
  return (AriLatinBounds){ order * (2 * factorial - order * log10 (order)), upper };
}

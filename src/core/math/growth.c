#include "core/math/growth.h"

#include "core/batch/team.h"
#include "core/math/scatter.h"
#include "core/model/conflicts.h"

#include <math.h>

enum {
  /* One check is too quick for the clock. */
  N_CHECKS = 100,
};

typedef struct {
  const AriBoard *board;
  guint64 seed;
  double limit;
  /* By puzzle. A search that ran out of time took forever. */
  double checking[ARI_GROWTH_N_PUZZLES];
  double solving[ARI_N_METHODS][ARI_GROWTH_N_PUZZLES];
} Samples;

static double
time_check (const AriBoard *board, const guint8 *grid)
{
  double start = ari_get_thread_seconds ();

  for (int i = 0; i < N_CHECKS; i++)
    g_return_val_if_fail (ari_is_solution (board, grid), 0);
  return (ari_get_thread_seconds () - start) / N_CHECKS;
}

static void
take_sample (guint item, gpointer data, GCancellable *cancellable)
{
  Samples *samples = data;
  const AriBoard *board = samples->board;
  int n_empty = (board->n_cells * ARI_GROWTH_PERCENT_EMPTY + 50) / 100;
  guint8 grid[ARI_MAX_CELLS];
  AriRandom random;

  ari_random_init (&random, samples->seed, (guint64) board->size * ARI_GROWTH_N_PUZZLES + item);

  g_autoptr (AriPuzzle) puzzle =
      ari_scatter_givens (board, board->n_cells - n_empty, &random, grid, cancellable);

  if (puzzle == NULL)
    return;
  samples->checking[item] = time_check (board, grid);
  for (AriMethod method = 0; method < ARI_N_METHODS; method++) {
    AriRacer racer;

    ari_racer_run (&racer, method, puzzle, samples->limit, cancellable);
    samples->solving[method][item] = racer.state == ARI_RACER_SOLVED ? racer.seconds : INFINITY;
  }
}

static int
compare_numbers (const void *a, const void *b)
{
  return (*(const double *) a > *(const double *) b) - (*(const double *) a < *(const double *) b);
}

static double
find_median (double *numbers)
{
  qsort (numbers, ARI_GROWTH_N_PUZZLES, sizeof (double), compare_numbers);
  return numbers[ARI_GROWTH_N_PUZZLES / 2];
}

gboolean
ari_growth_measure (AriGrowthPoint *point, int size, guint64 seed, double limit,
                    GCancellable *cancellable, GError **error)
{
  g_autoptr (AriBoard) board = ari_board_new_plain (size, error);
  Samples samples = { board, seed, limit };

  if (board == NULL ||
      !ari_team_run (ARI_GROWTH_N_PUZZLES, take_sample, &samples, &(AriWatch){ cancellable },
                     error) ||
      g_cancellable_set_error_if_cancelled (cancellable, error))
    return FALSE;
  *point = (AriGrowthPoint){ size, find_median (samples.checking) };
  for (AriMethod method = 0; method < ARI_N_METHODS; method++) {
    double seconds = find_median (samples.solving[method]);

    point->hit_limit[method] = isinf (seconds) != 0;
    point->solving[method] = point->hit_limit[method] ? limit : seconds;
  }
  return TRUE;
}

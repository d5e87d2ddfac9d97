#include "config.h"

#include "core/classic/classic.h"
#include "core/model/error.h"
#include "core/search/dlx.h"
#include "core/search/search.h"
#include "core/search/solver.h"
#include "core/search/thread.h"

#include <glib/gi18n-lib.h>

static gint64
count_by_solver (AriSolver *(*new_solver) (const AriBoard *), const AriPosition *position,
                 gint64 limit, guint8 *solution, GCancellable *cancellable)
{
  g_autoptr (AriSolver) solver = new_solver (position->board);
  g_autofree AriDigits *candidates = g_new (AriDigits, position->board->n_cells);

  for (int cell = 0; cell < position->board->n_cells; cell++)
    candidates[cell] = position->candidates[cell] | ari_digits_of (position->values[cell]);
  return ari_solver_count (solver, candidates, limit, solution, cancellable);
}

gint64
ari_search_count (AriEngine engine, const AriPosition *position, gint64 limit, guint8 *solution,
                  GCancellable *cancellable)
{
  if (engine == ARI_ENGINE_AUTO)
    return count_by_solver (ari_solver_new, position, limit, solution, cancellable);

  g_autoptr (AriWalk) walk =
      engine == ARI_ENGINE_DLX ? ari_dlx_walk_new (position) : ari_thread_walk_new (position);

  while (!g_cancellable_is_cancelled (cancellable)) {
    if (walk->n_solutions >= limit || walk->last == ARI_WALK_FINISHED)
      return walk->n_solutions;
    if (ari_walk_advance (walk).kind == ARI_WALK_SOLUTION && walk->n_solutions == 1 && solution)
      memcpy (solution, walk->values, position->board->n_cells);
  }
  return -1;
}

/* For a classic puzzle, setting up a position would take longer than solving it. */
gint64
ari_search_count_puzzle (AriEngine engine, const AriPuzzle *puzzle, gint64 limit, guint8 *solution,
                         GCancellable *cancellable)
{
  if (engine == ARI_ENGINE_AUTO && ari_board_is_classic (puzzle->board)) {
    AriClassicGrid grid;

    ari_classic_grid_from_values (&grid, puzzle->givens);

    gint64 count = ari_classic_get_kernel ()->count (&grid, limit, solution, cancellable);

    if (count != ARI_CLASSIC_GAVE_UP)
      return count;
  }

  g_autoptr (AriPosition) position = ari_position_new (puzzle);

  if (engine == ARI_ENGINE_AUTO)
    return count_by_solver (ari_solver_new_general, position, limit, solution, cancellable);
  return ari_search_count (engine, position, limit, solution, cancellable);
}

guint8 *
ari_search_solve (AriEngine engine, const AriPuzzle *puzzle, GCancellable *cancellable,
                  GError **error)
{
  g_autofree guint8 *solution = g_new (guint8, puzzle->board->n_cells);
  gint64 count = ari_search_count_puzzle (engine, puzzle, 2, solution, cancellable);

  if (count == 1)
    return g_steal_pointer (&solution);
  if (count == 0)
    g_set_error_literal (error, ARI_ERROR, ARI_ERROR_NO_SOLUTION,
                         _ ("This puzzle has no solution."));
  else if (count > 1)
    g_set_error_literal (error, ARI_ERROR, ARI_ERROR_MANY_SOLUTIONS,
                         _ ("This puzzle has more than one solution."));
  else
    g_cancellable_set_error_if_cancelled (cancellable, error);
  return NULL;
}

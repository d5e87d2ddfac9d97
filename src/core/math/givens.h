#pragma once

#include "core/batch/team.h"

/* How the number of solutions depends on the givens. A `grid` is a full one, by cell, of a board
 * with rows, columns and boxes alone. */

enum {
  ARI_N_CORNERS = 4,
  ARI_GIVENS_COUNT_LIMIT = 1000000, /* as far as a reader cares to wait */
};

typedef struct {
  int cells[ARI_N_CORNERS]; /* in reading order */
} AriCorners;

/* Whether emptying four cells of a grid leaves two solutions, or else the first reason why not. */
typedef enum {
  ARI_CORNERS_WORK,
  ARI_CORNERS_NO_RECTANGLE,
  ARI_CORNERS_DIGITS_DIFFER, /* opposite corners do not match */
  ARI_CORNERS_FOUR_BOXES,
} AriCornersVerdict;

AriCornersVerdict ari_corners_judge (const AriCorners *corners, const AriBoard *board,
                                     const guint8 *grid);
/* Turns one solution into the other, for corners that work. */
void ari_corners_swap (const AriCorners *corners, guint8 *grid);
/* All that work, as an array of AriCorners. */
GArray *ari_corners_find_all (const AriBoard *board, const guint8 *grid);

/* A random grid in which some corners work. The board must have boxes. */
guint8 *ari_givens_make_grid (const AriBoard *board, AriRandom *random);

/* The number of solutions, up to `limit`; or -1 if cancelled. */
gint64 ari_givens_count (const AriPuzzle *puzzle, gint64 limit, GCancellable *cancellable);
/* "12 solutions", or "At least…" at the limit; translated. */
char *ari_givens_dup_count_text (gint64 count, gint64 limit);
/* With ARI_NO_CELL, the same puzzle. */
AriPuzzle *ari_givens_without (const AriPuzzle *puzzle, int cell);

/* A 9×9 puzzle with 17 givens, from Gordon Royle's collection. */
AriPuzzle *ari_givens_new_sparsest (void);

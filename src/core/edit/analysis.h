#pragma once

#include "core/techniques/level.h"

#include <gio/gio.h>

typedef enum {
  ARI_SOLUTIONS_UNKNOWN, /* too costly to find out */
  ARI_SOLUTIONS_NONE,
  ARI_SOLUTIONS_ONE,
  ARI_SOLUTIONS_MANY,
} AriSolutions;

/* What is known of a puzzle so far. It can be copied by assignment. The sets start empty. If a
 * budget runs out, `open` and `redundant` may lack cells, and `conflicts` may have too many. */
typedef struct {
  AriSolutions solutions;
  gboolean is_done;  /* this is the last stage */
  gboolean is_exact; /* once done: no budget ran out */

  /* With no solution: givens that cannot all stand. Empty once done if the clues alone are at
   * fault. */
  AriCellSet conflicts;
  gboolean is_clash; /* they break a rule as they stand */
  /* If the clues alone are at fault: those that are impossible by themselves, or else those
   * without any one of which there is a solution. Their number, and their cells. */
  int n_culprits;
  AriCellSet culprits;

  /* With many: how many, or 0 if too many to count, and the cells that differ between them. */
  int n_solutions;
  AriCellSet open;

  /* On request, unless there is no solution: by cell, the digits that some solution has there. If a
   * budget runs out, there may be more. */
  gboolean has_possible;
  AriDigits possible[ARI_MAX_CELLS];

  /* With one. Any one of the redundant givens can go, but not always all of them. */
  guint8 solution[ARI_MAX_CELLS];
  gboolean has_redundant;
  AriCellSet redundant;
  gboolean has_rating;
  AriRating rating;    /* or ARI_UNRATED */
  const char *hardest; /* the name of the hardest step, marked with N_(), or NULL */
} AriAnalysis;

typedef enum {
  ARI_ANALYZE_PLAIN,
  ARI_ANALYZE_POSSIBLE, /* also finds the possible digits */
} AriAnalysisDepth;

typedef void (*AriAnalysisFunc) (const AriAnalysis *analysis, gpointer data);

/* Works in a thread, and calls `func` in the caller's main context after each stage, cheap ones
 * first. It is never called once `cancellable` is cancelled, so cancel before `data` goes. */
void ari_analyze_async (const AriPuzzle *puzzle, AriAnalysisDepth depth, GCancellable *cancellable,
                        AriAnalysisFunc func, gpointer data);

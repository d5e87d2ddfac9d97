#pragma once

#include "core/techniques/ladder.h"
#include "core/techniques/level.h"

/* What comes of always taking the easiest step. */
typedef struct {
  GPtrArray *steps;       /* of AriStep, in order */
  const AriStep *hardest; /* the first of the highest rating; NULL if there are no steps */
  gboolean solved;        /* FALSE if the techniques ran out, or on cancellation */
} AriPath;

/* How far a path has come. Another thread may read it with g_atomic_int_get(). */
typedef struct {
  int n_steps;
  int n_empty;
} AriPathProgress;

AriPath *ari_path_new (const AriPosition *start, const AriStepQuery *query);
/* The same, keeping `progress` up to date unless it is NULL. */
AriPath *ari_path_new_with_progress (const AriPosition *start, const AriStepQuery *query,
                                     AriPathProgress *progress);
void ari_path_free (AriPath *path);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AriPath, ari_path_free)

/* That of the hardest step: 0 for a finished grid, ARI_UNRATED for a path that is not solved. */
AriRating ari_path_get_rating (const AriPath *path);
/* The rating of the default path from the givens. The puzzle must have exactly one solution. If
 * an extreme puzzle takes more than a few seconds' work, it is the rating reached by then. */
AriRating ari_rate_puzzle (const AriPuzzle *puzzle, GCancellable *cancellable);
/* The same with a limit of your own; see AriEffort. */
AriRating ari_rate_puzzle_within (const AriPuzzle *puzzle, gint64 work, GCancellable *cancellable);
/* As ari_rate_puzzle(), with the untranslated name of the hardest step if the path was finished,
 * and otherwise NULL. */
AriRating ari_rate_puzzle_naming (const AriPuzzle *puzzle, const char **hardest,
                                  GCancellable *cancellable);

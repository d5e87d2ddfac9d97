#include "core/techniques/path.h"

enum {
  RATING_WORK = 100 * 1000 * 1000
};

AriPath *
ari_path_new (const AriPosition *start, const AriStepQuery *query)
{
  return ari_path_new_with_progress (start, query, NULL);
}

AriPath *
ari_path_new_with_progress (const AriPosition *start, const AriStepQuery *query,
                            AriPathProgress *progress)
{
  g_autoptr (AriPosition) position = ari_position_copy (start);
  AriPath *path = g_new0 (AriPath, 1);

  path->steps = g_ptr_array_new_with_free_func ((GDestroyNotify) ari_step_free);
  while (position->n_empty > 0) {
    AriStep *step = ari_find_step (position, query);

    if (step == NULL)
      return path;
    g_ptr_array_add (path->steps, step);
    if (path->hardest == NULL || step->rating > path->hardest->rating)
      path->hardest = step;
    ari_step_apply (step, position);
    if (progress != NULL) {
      g_atomic_int_set (&progress->n_empty, position->n_empty);
      g_atomic_int_set (&progress->n_steps, (int) path->steps->len);
    }
  }
  path->solved = TRUE;
  return path;
}

void
ari_path_free (AriPath *path)
{
  g_ptr_array_unref (path->steps);
  g_free (path);
}

AriRating
ari_path_get_rating (const AriPath *path)
{
  if (!path->solved)
    return ARI_UNRATED;
  return path->hardest ? path->hardest->rating : 0;
}

static AriRating
rate (const AriPuzzle *puzzle, gint64 work, const char **hardest, GCancellable *cancellable)
{
  AriEffort effort = { .left = work };
  AriStepQuery query = { .uniqueness = TRUE, .cancellable = cancellable, .effort = &effort };
  g_autoptr (AriPosition) position = ari_position_new (puzzle);
  g_autoptr (AriPath) path = ari_path_new (position, &query);

  if (hardest != NULL)
    *hardest = path->solved && path->hardest ? path->hardest->name : NULL;
  if (path->solved || effort.left > 0 || g_cancellable_is_cancelled (cancellable))
    return ari_path_get_rating (path);
  return MAX (effort.reached, path->hardest ? path->hardest->rating : 0);
}

AriRating
ari_rate_puzzle_within (const AriPuzzle *puzzle, gint64 work, GCancellable *cancellable)
{
  return rate (puzzle, work, NULL, cancellable);
}

AriRating
ari_rate_puzzle_naming (const AriPuzzle *puzzle, const char **hardest, GCancellable *cancellable)
{
  return rate (puzzle, RATING_WORK, hardest, cancellable);
}

AriRating
ari_rate_puzzle (const AriPuzzle *puzzle, GCancellable *cancellable)
{
  return ari_rate_puzzle_within (puzzle, RATING_WORK, cancellable);
}

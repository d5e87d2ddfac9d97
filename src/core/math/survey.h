#pragma once

#include "core/batch/team.h"

/* A survey of how the rating of a puzzle goes with the number of its givens. */

typedef struct {
  AriPuzzle *puzzle;
  guint index;
  int n_givens;
  AriRating rating;
} AriSample;

/* Number `index` of the series that the seed defines: a minimal puzzle, with from 0 to
 * `most_put_back` digits of its solution put back at random. NULL if it is cancelled, or cannot be
 * made or rated. Safe to call from several threads. */
AriSample *ari_sample_new (const AriLayout *layout, int most_put_back, guint64 seed, guint index,
                           GCancellable *cancellable);
AriSample *ari_sample_copy (const AriSample *sample);
void ari_sample_free (AriSample *sample);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AriSample, ari_sample_free)

/* Where to plot it: a little off its true place, so that equal ones do not hide each other. */
void ari_sample_get_spread (const AriSample *sample, double *givens, double *rating);

/* A `survey` is an array of AriSample. Ratings in a fit are whole points, not tenths. */

/* Pearson's correlation, and the line of least squares. */
typedef struct {
  double correlation;
  double slope;
  double intercept;
  int fewest_givens;
  int most_givens;
} AriSurveyFit;

/* FALSE, with only the range of givens set, unless both the givens and the ratings vary. */
gboolean ari_survey_fit (const GPtrArray *survey, AriSurveyFit *fit);

/* These return NULL if there is none. */

/* The easy puzzle with the fewest givens. */
const AriSample *ari_survey_find_sparse_easy (const GPtrArray *survey);
/* The puzzle with the most givens of those that are hard or harder. */
const AriSample *ari_survey_find_crowded_hard (const GPtrArray *survey);
/* The nearest to `from` in one direction: `right` or `up` is 1 or -1, and the other is 0. Going up
 * or down passes every puzzle with as many givens, and then those with the next number. */
const AriSample *ari_survey_step (const GPtrArray *survey, const AriSample *from, int right,
                                  int up);

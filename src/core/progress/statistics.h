#pragma once

#include "core/progress/result.h"

/* Figures from arrays of AriResult, the earliest first. */

typedef struct {
  int n_games;
  GTimeSpan best; /* both 0 without games */
  GTimeSpan median;
} AriTimes;

typedef struct {
  AriTimes unaided;
  AriTimes hinted;
} AriTally;

/* In days. The current one lasts until a whole day has gone by without a game. */
typedef struct {
  int current;
  int longest;
} AriStreak;

/* For `level` below: any level, and the puzzles that have none. */
enum {
  ARI_ANY_LEVEL = -1,
  ARI_NO_LEVEL = ARI_N_LEVELS,
};

/* `variant` is NULL for any. */
GPtrArray *ari_statistics_select (const GPtrArray *results, const char *variant, int level);
/* The variants, the most played first. The array owns its strings. */
GPtrArray *ari_statistics_list_variants (const GPtrArray *results);
AriTally ari_statistics_tally (const GPtrArray *results);
/* Whether the game was solved without hints in `elapsed`, and so beat all others like it: those of
 * its variant and level, without hints. There must be another. */
gboolean ari_statistics_is_best (const GPtrArray *results, const char *id, GTimeSpan elapsed);
/* The median time of up to `n_games` results that end with the one at `index`. */
GTimeSpan ari_statistics_running_median (const GPtrArray *results, int index, int n_games);

/* Days on which a game was solved. A change of time zone never makes a gap. */
AriStreak ari_statistics_day_streak (const GPtrArray *results, GDateTime *now);
/* Days of which a daily puzzle is solved, whenever that was. */
AriStreak ari_statistics_daily_streak (const GPtrArray *results, GDateTime *now);

/* The calendar day of a moment, in its own time zone. */
GDate ari_day_of (GDateTime *moment);

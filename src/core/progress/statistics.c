#include "core/progress/statistics.h"

GDate
ari_day_of (GDateTime *moment)
{
  GDate day;

  g_date_clear (&day, 1);
  g_date_set_dmy (&day, g_date_time_get_day_of_month (moment), g_date_time_get_month (moment),
                  g_date_time_get_year (moment));
  return day;
}

static int
get_level (const AriResult *result)
{
  return result->has_level ? (int) result->level : ARI_NO_LEVEL;
}

GPtrArray *
ari_statistics_select (const GPtrArray *results, const char *variant, int level)
{
  GPtrArray *selected = ari_result_array_new ();

  for (guint i = 0; i < results->len; i++) {
    const AriResult *result = results->pdata[i];

    if ((variant == NULL || g_str_equal (variant, result->variant)) &&
        (level == ARI_ANY_LEVEL || level == get_level (result)))
      g_ptr_array_add (selected, ari_result_ref (result));
  }
  return selected;
}

static int
compare_by_count (gconstpointer a, gconstpointer b, gpointer counts)
{
  return GPOINTER_TO_INT (g_hash_table_lookup (counts, *(char *const *) b)) -
         GPOINTER_TO_INT (g_hash_table_lookup (counts, *(char *const *) a));
}

GPtrArray *
ari_statistics_list_variants (const GPtrArray *results)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (g_str_hash, g_str_equal);
  GPtrArray *variants = g_ptr_array_new_with_free_func (g_free);

  for (guint i = 0; i < results->len; i++) {
    const AriResult *result = results->pdata[i];
    int count = GPOINTER_TO_INT (g_hash_table_lookup (counts, result->variant));

    if (g_hash_table_insert (counts, result->variant, GINT_TO_POINTER (count + 1)))
      g_ptr_array_add (variants, g_strdup (result->variant));
  }
  g_ptr_array_sort_with_data (variants, compare_by_count, counts);
  return variants;
}

static int
compare_numbers (gconstpointer a, gconstpointer b)
{
  gint64 first = *(const gint64 *) a;
  gint64 second = *(const gint64 *) b;

  return (first > second) - (first < second);
}

static AriTimes
sum_up (GArray *times)
{
  guint n = times->len;

  if (n == 0)
    return (AriTimes){ 0 };
  g_array_sort (times, compare_numbers);

  const GTimeSpan *sorted = &g_array_index (times, GTimeSpan, 0);

  return (AriTimes){ (int) n, sorted[0], (sorted[(n - 1) / 2] + sorted[n / 2]) / 2 };
}

AriTally
ari_statistics_tally (const GPtrArray *results)
{
  g_autoptr (GArray) unaided = g_array_new (FALSE, FALSE, sizeof (GTimeSpan));
  g_autoptr (GArray) hinted = g_array_new (FALSE, FALSE, sizeof (GTimeSpan));

  for (guint i = 0; i < results->len; i++) {
    const AriResult *result = results->pdata[i];

    g_array_append_val (result->n_hints > 0 ? hinted : unaided, result->elapsed);
  }
  return (AriTally){ sum_up (unaided), sum_up (hinted) };
}

gboolean
ari_statistics_is_best (const GPtrArray *results, const char *id, GTimeSpan elapsed)
{
  for (guint i = 0; i < results->len; i++) {
    AriResult *result = results->pdata[i];

    if (!g_str_equal (result->id, id))
      continue;

    g_autoptr (GPtrArray) others =
        ari_statistics_select (results, result->variant, get_level (result));
    /* Times are shown in whole seconds. Only a game's first solve has a result. */
    gint64 seconds = result->elapsed / G_TIME_SPAN_SECOND;

    g_ptr_array_remove (others, result);
    return result->n_hints == 0 && seconds == elapsed / G_TIME_SPAN_SECOND &&
           seconds < ari_statistics_tally (others).unaided.best / G_TIME_SPAN_SECOND;
  }
  return FALSE;
}

GTimeSpan
ari_statistics_running_median (const GPtrArray *results, int index, int n_games)
{
  g_autoptr (GArray) times = g_array_new (FALSE, FALSE, sizeof (GTimeSpan));

  for (int i = MAX (0, index - n_games + 1); i <= index; i++)
    g_array_append_val (times, ((const AriResult *) results->pdata[i])->elapsed);
  return sum_up (times).median;
}

/* The number of a moment's day, on the clock that `zone` was read from. */
static gint64
count_days (GDateTime *moment, GDateTime *zone)
{
  return (g_date_time_to_unix (moment) * G_TIME_SPAN_SECOND + g_date_time_get_utc_offset (zone)) /
         G_TIME_SPAN_DAY;
}

/* Whether no day was missed between two moments, by the calendar at either place or at both. */
static gboolean
follows (GDateTime *earlier, GDateTime *later)
{
  return count_days (later, later) - count_days (earlier, earlier) <= 1 ||
         count_days (later, earlier) - count_days (earlier, earlier) <= 1 ||
         count_days (later, later) - count_days (earlier, later) <= 1;
}

static int
compare_moments (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (*(GDateTime *const *) a, *(GDateTime *const *) b);
}

AriStreak
ari_statistics_day_streak (const GPtrArray *results, GDateTime *now)
{
  g_autoptr (GPtrArray) moments = g_ptr_array_new ();
  AriStreak streak = { 0 };
  GDateTime *last = NULL;
  gint64 counted = 0;

  for (guint i = 0; i < results->len; i++)
    g_ptr_array_add (moments, ((const AriResult *) results->pdata[i])->solved);
  g_ptr_array_sort (moments, compare_moments);
  for (guint i = 0; i < moments->len; i++) {
    GDateTime *moment = moments->pdata[i];
    gint64 day = count_days (moment, moment);

    if (last == NULL || !follows (last, moment))
      streak.current = 1;
    else if (day > counted)
      streak.current++;
    streak.longest = MAX (streak.longest, streak.current);
    counted = MAX (counted, day);
    last = moment;
  }
  if (last != NULL && !follows (last, now))
    streak.current = 0;
  return streak;
}

AriStreak
ari_statistics_daily_streak (const GPtrArray *results, GDateTime *now)
{
  g_autoptr (GArray) days = g_array_new (FALSE, FALSE, sizeof (gint64));
  GDate today = ari_day_of (now);
  AriStreak streak = { 0 };
  gint64 last = -1;

  for (guint i = 0; i < results->len; i++) {
    const AriResult *result = results->pdata[i];

    if (g_date_valid (&result->day))
      g_array_append_vals (days, &(gint64){ g_date_get_julian (&result->day) }, 1);
  }
  g_array_sort (days, compare_numbers);
  for (guint i = 0; i < days->len; i++) {
    gint64 day = g_array_index (days, gint64, i);

    if (day > last)
      streak.current = day == last + 1 ? streak.current + 1 : 1;
    streak.longest = MAX (streak.longest, streak.current);
    last = day;
  }
  if (last + 1 < g_date_get_julian (&today))
    streak.current = 0;
  return streak;
}

#include "core/progress/statistics.h"

static void
add (GPtrArray *results, const char *solved, const char *rest)
{
  g_autofree char *id = g_uuid_string_random ();
  g_autofree char *line = g_strjoin (" ", id, solved, rest, NULL);
  AriResult *result = ari_result_from_line (line);

  g_assert_nonnull (result);
  g_ptr_array_add (results, result);
}

static void
test_times (void)
{
  static const char *const games[] = {
    "- easy 6+diagonal 1000 0", "- hard 9 9000 0", "- hard 9 3000 0", "- hard 9 1000 2",
    "- hard 9 4000 0",          "- easy 9 2000 0", "- - 9 50000 1",
  };
  g_autoptr (GPtrArray) results = ari_result_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (games); i++)
    add (results, "2026-03-07T12:00:00Z", games[i]);

  g_autoptr (GPtrArray) variants = ari_statistics_list_variants (results);
  g_autoptr (GPtrArray) hard = ari_statistics_select (results, "9", ARI_LEVEL_HARD);
  g_autoptr (GPtrArray) classic = ari_statistics_select (results, "9", ARI_ANY_LEVEL);
  g_autoptr (GPtrArray) unrated = ari_statistics_select (results, NULL, ARI_NO_LEVEL);
  AriTally tally = ari_statistics_tally (hard);

  g_assert_cmpuint (variants->len, ==, 2);
  g_assert_cmpstr (variants->pdata[0], ==, "9");
  g_assert_cmpint (tally.unaided.n_games, ==, 3);
  g_assert_cmpint (tally.unaided.best, ==, 3000000);
  g_assert_cmpint (tally.unaided.median, ==, 4000000);
  g_assert_cmpint (tally.hinted.n_games, ==, 1);
  g_assert_cmpint (tally.hinted.best, ==, 1000000);
  g_assert_cmpint (ari_statistics_tally (classic).unaided.median, ==, 3500000);
  g_assert_cmpuint (unrated->len, ==, 1);
  g_assert_cmpint (ari_statistics_running_median (hard, 2, 2), ==, 2000000);
}

static void
test_best (void)
{
  static const struct {
    const char *game;
    gboolean is_best;
  } cases[] = {
    { "- hard 9 9000 0", FALSE }, /* nothing to beat */
    { "- hard 9 2000 1", FALSE }, { "- hard 9 5900 0", TRUE },  { "- hard 9 5100 0", FALSE },
    { "- hard 9 7000 0", FALSE }, { "- easy 9 1000 0", FALSE }, { "- hard 6 1000 0", FALSE },
    { "- hard 9 4000 0", TRUE },
  };
  g_autoptr (GPtrArray) results = ari_result_array_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    add (results, "2026-03-07T12:00:00Z", cases[i].game);

    const AriResult *last = results->pdata[i];

    g_assert_cmpint (ari_statistics_is_best (results, last->id, last->elapsed), ==,
                     cases[i].is_best);
    g_assert_false (ari_statistics_is_best (results, last->id, last->elapsed + G_TIME_SPAN_SECOND));
    g_assert_false (ari_statistics_is_best (results, "another", last->elapsed));
  }
}

static void
test_day_streaks (void)
{
  static const struct {
    const char *solved;
    const char *now;
    AriStreak expected;
  } cases[] = {
    { "", "2026-03-07T12:00:00Z", { 0, 0 } },
    /* It lasts through the day after the last game, and no longer. */
    { "2026-03-06T00:01:00Z 2026-03-07T00:01:00Z 2026-03-07T09:00:00Z",
      "2026-03-08T23:59:00Z",
      { 2, 2 } },
    { "2026-03-06T23:59:00Z 2026-03-07T23:59:00Z", "2026-03-09T00:01:00Z", { 0, 2 } },
    { "2025-12-31T12:00:00Z 2026-01-01T12:00:00Z 2026-01-03T12:00:00Z",
      "2026-01-03T13:00:00Z",
      { 1, 2 } },
    /* The clocks go back, which puts more than 48 hours between two days. */
    { "2026-10-24T00:10:00+02:00 2026-10-25T23:50:00+01:00",
      "2026-10-26T12:00:00+01:00",
      { 2, 2 } },
    /* A flight across the date line skips a day, or repeats one. */
    { "2026-03-06T20:00:00-08:00 2026-03-08T09:00:00+13:00",
      "2026-03-08T12:00:00+13:00",
      { 2, 2 } },
    { "2026-03-08T09:00:00+13:00 2026-03-07T20:00:00-08:00 2026-03-08T20:00:00-08:00 "
      "2026-03-09T20:00:00-08:00",
      "2026-03-09T21:00:00-08:00",
      { 2, 2 } },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_auto (GStrv) moments = g_strsplit (cases[i].solved, " ", -1);
    g_autoptr (GDateTime) now = g_date_time_new_from_iso8601 (cases[i].now, NULL);
    g_autoptr (GPtrArray) results = ari_result_array_new ();

    for (int j = 0; moments[j] != NULL; j++)
      add (results, moments[j], "- easy 9 1000 0");

    AriStreak streak = ari_statistics_day_streak (results, now);

    g_assert_cmpint (streak.current, ==, cases[i].expected.current);
    g_assert_cmpint (streak.longest, ==, cases[i].expected.longest);
  }
}

static void
test_daily_streak (void)
{
  const char *moment = "2026-03-02T12:00:00Z";
  g_autoptr (GDateTime) now = g_date_time_new_from_iso8601 (moment, NULL);
  g_autoptr (GDateTime) later = g_date_time_add_days (now, 1);
  g_autoptr (GPtrArray) results = ari_result_array_new ();

  add (results, moment, "- easy 9 1000 0");
  add (results, moment, "2026-02-27 easy 9 1000 0");
  add (results, moment, "2026-03-01 easy 9 1000 0");
  add (results, moment, "2026-03-01 hard 9 1000 0");
  g_assert_cmpint (ari_statistics_daily_streak (results, now).current, ==, 1);
  add (results, moment, "2026-02-28 hard 9 1000 3");
  g_assert_cmpint (ari_statistics_daily_streak (results, now).current, ==, 3);
  g_assert_cmpint (ari_statistics_daily_streak (results, later).current, ==, 0);
  g_assert_cmpint (ari_statistics_daily_streak (results, later).longest, ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/statistics/times", test_times);
  g_test_add_func ("/statistics/best", test_best);
  g_test_add_func ("/statistics/day-streaks", test_day_streaks);
  g_test_add_func ("/statistics/daily-streak", test_daily_streak);
  return g_test_run ();
}

#include "core/batch/team.h"
#include "core/math/count.h"

enum {
  N_ITEMS = 1000
};

static void
tally (guint item, gpointer tallies, GCancellable *cancellable)
{
  ((int *) tallies)[item]++;
}

static void
expect_next (guint done, guint total, gpointer last)
{
  g_assert_cmpuint (total, ==, N_ITEMS);
  g_assert_cmpuint (done, ==, ++*(guint *) last);
}

static void
test_each_item_once (void)
{
  int tallies[N_ITEMS] = { 0 };
  guint last = 0;

  g_assert_true (
      ari_team_run (N_ITEMS, tally, tallies, &(AriWatch){ NULL, expect_next, &last }, NULL));
  g_assert_cmpuint (last, ==, N_ITEMS);
  for (int i = 0; i < N_ITEMS; i++)
    g_assert_cmpint (tallies[i], ==, 1);
}

static void
cancel (guint item, gpointer n_started, GCancellable *cancellable)
{
  g_atomic_int_inc ((int *) n_started);
  g_cancellable_cancel (cancellable);
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;
  int n_started = 0;

  g_assert_false (ari_team_run (N_ITEMS, cancel, &n_started, &(AriWatch){ cancellable }, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (n_started, <=, (int) g_get_num_processors ());
}

static void
test_count_text (void)
{
  g_autofree char *zero = ari_count_to_text (0);
  g_autofree char *grouped = ari_count_to_text (100200300);
  g_autofree char *wide = ari_count_to_digits ((AriCount) 1 << 100);

  g_assert_cmpstr (zero, ==, "0");
  g_assert_cmpstr (grouped, ==, "100,200,300");
  g_assert_cmpstr (wide, ==, "1267650600228229401496703205376");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/team/each-item-once", test_each_item_once);
  g_test_add_func ("/team/cancel", test_cancel);
  g_test_add_func ("/count/text", test_count_text);
  return g_test_run ();
}

#include "config.h"

#include "app/math/latin-topic.h"

#include "app/compat.h"
#include "app/math/exhibit.h"
#include "app/math/parts.h"
#include "app/math/runner.h"
#include "app/math/square-desk.h"
#include "core/math/latin.h"
#include "render/plot.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  TABLE_WIDTH = 300
};

struct _AriLatinTopic {
  GtkBox parent_instance;

  AriExhibit *plot;
  GtkGrid *table;
  int n_counted;
  double counts[ARI_LATIN_MAX_ORDER]; /* from order 1; the table has them exactly */
};

G_DEFINE_FINAL_TYPE (AriLatinTopic, ari_latin_topic, GTK_TYPE_BOX)

static void
draw_plot (gpointer data, const AriEasel *easel)
{
  const AriLatinTopic *self = data;
  g_autoptr (AriPlot) plot =
      ari_plot_new (&(AriAxis){ .label = _ ("Order"), .whole = TRUE, .tight = TRUE },
                    &(AriAxis){ .label = _ ("Latin squares"), .logarithmic = TRUE });
  int upper = ari_plot_add_series (plot, _ ("Upper bound"), ARI_SERIES_DASHED, ARI_HUE_ORANGE);
  int lower = ari_plot_add_series (plot, _ ("Lower bound"), ARI_SERIES_DOTTED, ARI_HUE_GREEN);
  int counted = ari_plot_add_series (plot, _ ("Counted"), ARI_SERIES_DOTS, ARI_HUE_BLUE);

  for (int order = 1; order <= ARI_LATIN_MAX_ORDER; order++) {
    AriLatinBounds bounds = ari_latin_log10_bounds (order);

    ari_plot_add_point (plot, upper, order, pow (10, bounds.upper), -1);
    ari_plot_add_point (plot, lower, order, pow (10, bounds.lower), -1);
    if (order <= self->n_counted)
      ari_plot_add_point (plot, counted, order, self->counts[order - 1], -1);
  }
  ari_easel_draw_plot (easel, plot);
}

static char *
describe_plot (gpointer data)
{
  const AriLatinTopic *self = data;
  GString *text = g_string_new (NULL);

  for (int order = 1; order <= ARI_LATIN_MAX_ORDER; order++) {
    AriLatinBounds bounds = ari_latin_log10_bounds (order);

    if (order > 1)
      g_string_append_c (text, '\n');
    if (order <= self->n_counted)
      g_string_append_printf (text, _ ("Order %d: %.3g squares, between the bounds %.3g and %.3g"),
                              order, self->counts[order - 1], pow (10, bounds.lower),
                              pow (10, bounds.upper));
    else
      g_string_append_printf (text, _ ("Order %d: between %.3g and %.3g squares"), order,
                              pow (10, bounds.lower), pow (10, bounds.upper));
  }
  return g_string_free (text, FALSE);
}

static gpointer
begin_counting (gpointer data)
{
  AriLatinTopic *self = data;

  self->n_counted = 0;
  ari_math_table_clear (self->table);
  ari_exhibit_update (self->plot);
  return g_new0 (AriCount, 1);
}

static gboolean
count_each_order (gpointer count, AriRun *run, GError **error)
{
  const AriWatch *watch = ari_run_get_watch (run);

  for (int order = 1; order <= ARI_LATIN_MAX_ORDER; order++) {
    /* The last order takes nearly all the time, so it alone moves the bar. */
    if (!ari_latin_count (order, count,
                          order == ARI_LATIN_MAX_ORDER ? watch : &(AriWatch){ watch->cancellable },
                          error))
      return FALSE;
    ari_run_post (run, g_memdup2 (count, sizeof (AriCount)), g_free);
  }
  return TRUE;
}

static void
receive_count (gpointer data, gconstpointer news)
{
  AriLatinTopic *self = data;
  AriCount count = *(const AriCount *) news;

  self->counts[self->n_counted++] = (double) count;

  g_autofree char *order = g_strdup_printf ("%d", self->n_counted);
  g_autofree char *text = ari_count_to_text (count);

  ari_math_table_add_row (self->table, (const char *[]){ order, text, NULL });
  ari_exhibit_update (self->plot);
}

static void
end_counting (gpointer data, gpointer job)
{
  if (job != NULL)
    ari_compat_announce (data, _ ("The counts are in the table."));
}

static void
add_counting (AriLatinTopic *self)
{
  static const AriRunnerKind counting = { begin_counting, count_each_order, receive_count,
                                          end_counting, g_free };
  static const AriExhibitKind plot = {
    N_ ("Latin squares between their bounds"), draw_plot, describe_plot, 0.42, 280, 380,
  };
  GtkWidget *box = GTK_WIDGET (self);

  ari_math_add_heading (box, _ ("How Many Are There?"));
  ari_math_add_text (
      box, _ ("No simple formula gives the number, and there are soon too many to list. But how a "
              "half-built square can be finished depends only on which digits each column has "
              "used. So the computer adds one row at a time, and keeps a single tally for all the "
              "beginnings that are alike in that way."));
  gtk_box_append (GTK_BOX (box),
                  GTK_WIDGET (ari_runner_new (_ ("Count the Squares"), &counting, self)));
  self->plot = ari_exhibit_new (&plot, self);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->plot));

  /* Across the whole page, the eye would lose the row. */
  GtkWidget *column = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (ADW_TYPE_CLAMP, "maximum-size", TABLE_WIDTH, "tightening-threshold",
                                TABLE_WIDTH, "child", column, NULL));
  self->table =
      ari_math_add_table (column, (const char *[]){ _ ("Order"), _ ("Latin Squares"), NULL });
  ari_math_add_text (
      box,
      _ ("Even where nobody can count, two formulas fence the answer in. For order n there "
         "are at least (n!)²ⁿ ÷ (nⁿ)ⁿ squares, where n! means 1 × 2 × … × n. For the upper "
         "bound, raise k! to the power n ÷ k for each k from 1 to n, and multiply the results. "
         "The plot’s scale is logarithmic: equal steps upward multiply by the same amount."));
}

static void
ari_latin_topic_class_init (AriLatinTopicClass *klass)
{
}

static void
ari_latin_topic_init (AriLatinTopic *self)
{
  GtkWidget *box = GTK_WIDGET (self);

  g_object_set (self, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 12, NULL);
  ari_math_add_text (box, _ ("In a Latin square, every row and every column holds each digit once. "
                             "The number of digits is its order. A Sudoku is a Latin square with "
                             "one more rule: the boxes. Fill this square, and see which it is."));
  gtk_box_append (GTK_BOX (box), ari_square_desk_new ());
  ari_math_add_text (
      box, _ ("Shifting each row one place along always makes a Latin square, but never a Sudoku. "
              "Can you fill the same rows in another order, so that the boxes work? Then try "
              "random squares of order 4 and of order 9. How often is one a Sudoku by luck?"));
  add_counting (self);
}

GtkWidget *
ari_latin_topic_new (void)
{
  return g_object_new (ARI_TYPE_LATIN_TOPIC, NULL);
}

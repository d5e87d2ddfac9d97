#include "config.h"

#include "app/math/burnside-section.h"

#include "app/math/class-card.h"
#include "app/math/parts.h"
#include "app/math/runner.h"
#include "app/widgets/boxes.h"
#include "app/widgets/pictures.h"
#include "core/math/distinct.h"
#include "render/math/class-table.h"

#include <glib/gi18n.h>

typedef struct {
  int height;
  int width;
} Box;

static const Box boxes[] = { { 2, 2 }, { 2, 3 }, { 3, 3 } };
static const char *const grid_names[] = { "4×4", "6×6", "9×9", NULL };

typedef struct {
  Box box;
  AriCount count;
} Job;

struct _AriBurnsideSection {
  GtkBox parent_instance;

  GtkDropDown *size;
  AriRunner *runner;
  GtkLabel *status;
  AdwBin *cards;
  GtkLabel *working;
  GtkLabel *result;
  GtkWidget *exports;
  AriDistinctReport latest;
  GArray *shown; /* of AriDistinctReport, one for each card */
};

G_DEFINE_FINAL_TYPE (AriBurnsideSection, ari_burnside_section, GTK_TYPE_BOX)

static Box
get_box (AriBurnsideSection *self)
{
  return boxes[gtk_drop_down_get_selected (self->size)];
}

static void
clear (AriBurnsideSection *self)
{
  ari_runner_stop (self->runner);
  self->latest = (AriDistinctReport){ 0 };
  g_array_set_size (self->shown, 0);
  adw_bin_set_child (self->cards, ari_card_grid_new ());
  gtk_widget_set_visible (GTK_WIDGET (self->status), FALSE);
  gtk_widget_set_visible (GTK_WIDGET (self->working), FALSE);
  gtk_widget_set_visible (self->exports, FALSE);
  gtk_label_set_text (self->result, "");
}

static gpointer
begin (gpointer data)
{
  AriBurnsideSection *self = data;

  clear (self);
  gtk_label_set_text (self->status, _ ("Counting all the grids first…"));
  gtk_widget_set_visible (GTK_WIDGET (self->status), TRUE);
  return g_memdup2 (&(Job){ get_box (self) }, sizeof (Job));
}

static void
post_class (const AriDistinctReport *report, gpointer run)
{
  const AriWatch *watch = ari_run_get_watch (run);

  ari_run_post (run, g_memdup2 (report, sizeof *report), g_free);
  watch->progress (report->n_done, report->n_classes, watch->data);
}

static gboolean
work (gpointer data, AriRun *run, GError **error)
{
  Job *job = data;

  return ari_count_distinct (job->box.height, job->box.width, post_class, run,
                             ari_run_get_watch (run)->cancellable, &job->count, error);
}

static void
receive (gpointer data, gconstpointer news)
{
  AriBurnsideSection *self = data;
  const AriDistinctReport *report = news;
  Box box = get_box (self);
  g_autofree char *status =
      g_strdup_printf (_ ("Classes counted: %u of %u"), report->n_done, report->n_classes);

  self->latest = *report;
  gtk_label_set_text (self->status, status);
  if (report->n_fixed == 0)
    return;
  g_array_append_vals (self->shown, report, 1);
  gtk_flow_box_append (GTK_FLOW_BOX (adw_bin_get_child (self->cards)),
                       ari_class_card_new (report, box.height, box.width));
}

static void
show_result (AriBurnsideSection *self, AriCount count)
{
  g_autofree char *sum = ari_count_to_text (self->latest.sum);
  g_autofree char *n_moves = ari_count_to_text (self->latest.n_moves);
  g_autofree char *n_distinct = ari_count_to_text (count);
  g_autofree char *status = g_strdup_printf (
      _ ("Classes counted: %u. Essentially different grids: %s."), self->latest.n_done, n_distinct);
  g_autofree char *working = g_strdup_printf (
      _ ("The other classes fix no grid. Multiply the two numbers on each card and add them all up: "
         "that makes %s. Divide by the number of symmetries, %s, to get the average."),
      sum, n_moves);
  g_autofree char *division = g_strdup_printf ("%s ÷ %s = %s", sum, n_moves, n_distinct);

  ari_math_tell (self->status, status);
  gtk_label_set_text (self->working, working);
  gtk_widget_set_visible (GTK_WIDGET (self->working), TRUE);
  gtk_label_set_text (self->result, division);
  gtk_widget_set_visible (self->exports, TRUE);
}

static void
end (gpointer data, gpointer job)
{
  AriBurnsideSection *self = data;

  if (job != NULL)
    show_result (self, ((Job *) job)->count);
  else
    ari_math_tell (self->status, _ ("The count was stopped."));
}

static void
save (AriBurnsideSection *self)
{
  Box box = get_box (self);
  AriClassTable table = { box.height, box.width, self->shown, gtk_label_get_text (self->result) };
  AriPicture picture = ari_class_table_get_picture (&table);

  ari_save_picture (GTK_WIDGET (self), &picture, _ ("Counting the Families"), ARI_PICTURE_SVG);
}

static void
ari_burnside_section_finalize (GObject *object)
{
  g_array_unref (ARI_BURNSIDE_SECTION (object)->shown);
  G_OBJECT_CLASS (ari_burnside_section_parent_class)->finalize (object);
}

static void
ari_burnside_section_class_init (AriBurnsideSectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ari_burnside_section_finalize;
}

static void
ari_burnside_section_init (AriBurnsideSection *self)
{
  static const AriRunnerKind kind = { begin, work, receive, end, g_free };
  GtkWidget *box = GTK_WIDGET (self);
  GtkWidget *controls;

  ari_math_add_heading (box, _ ("Counting the Families"));
  ari_math_add_text (
      box, _ ("A grid and all its disguises make a family. To count the families, you might divide "
              "the number of grids by the number of disguises. That comes out too low, because "
              "some families are small: a symmetry can turn a grid into itself, with at most the "
              "digits renamed. We say that it fixes the grid."));
  ari_math_add_text (
      box,
      _ ("Burnside’s lemma gets it exactly right. For each symmetry, count the grids that it "
         "fixes, taking grids that differ only in the names of their digits as one. The "
         "average of those counts is the number of families, or essentially different grids."));
  ari_math_add_text (
      box, _ ("Symmetries that do the same thing in different places, such as swapping the top two "
              "bands or the bottom two, form a class and fix equally many grids. So one example "
              "from each class is enough."));

  controls = ari_math_add_controls (box);
  self->size = ari_math_add_choice (controls, _ ("Grid Size"), grid_names, G_N_ELEMENTS (boxes) - 1,
                                    G_CALLBACK (clear), self);
  self->runner = ari_runner_new (_ ("Count Families"), &kind, self);
  ari_math_add_control (controls, GTK_WIDGET (self->runner));
  self->status = ari_math_add_text (box, "");
  self->cards = g_object_new (ADW_TYPE_BIN, "child", ari_card_grid_new (), NULL);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->cards));
  self->working = ari_math_add_text (box, "");
  self->result = ari_math_add_result (box);
  self->exports = ari_math_add_controls (box);
  ari_math_add_button (self->exports, _ ("Save Table as SVG…"), G_CALLBACK (save), self);
  self->shown = g_array_new (FALSE, FALSE, sizeof (AriDistinctReport));
  clear (self);
}

GtkWidget *
ari_burnside_section_new (void)
{
  return g_object_new (ARI_TYPE_BURNSIDE_SECTION, "orientation", GTK_ORIENTATION_VERTICAL,
                       "spacing", 12, NULL);
}

#include "config.h"

#include "app/math/descent-section.h"

#include "app/math/exhibit.h"
#include "app/math/parts.h"
#include "app/math/runner.h"
#include "app/math/tap-board.h"
#include "app/widgets/boxes.h"
#include "core/math/count.h"
#include "render/math/givens-plots.h"

#include <glib/gi18n.h>

enum {
  STEP_MILLISECONDS = 140
};

struct _AriDescentSection {
  GtkBox parent_instance;

  AriRandom random;
  AriDescent *descent;
  guint timer; /* while givens go by themselves */

  AriBoardView *view;
  GtkWidget *go_button;
  GtkLabel *result;
  GtkLabel *sentence;
  AriExhibit *exhibit;
  AriRunner *counter;
};

G_DEFINE_FINAL_TYPE (AriDescentSection, ari_descent_section, GTK_TYPE_BOX)

typedef struct {
  AriPuzzle *puzzle;
  gint64 count;
} Job;

static void
job_free (gpointer job)
{
  ari_puzzle_unref (((Job *) job)->puzzle);
  g_free (job);
}

static char *
dup_givens_text (AriDescentSection *self, guint n_taken)
{
  int n_givens = self->descent->full->board->n_cells - (int) n_taken;

  return g_strdup_printf (ngettext ("%d given", "%d givens", n_givens), n_givens);
}

static void
show_count (AriDescentSection *self)
{
  gint64 count = ari_descent_get_count (self->descent);

  ari_exhibit_update (self->exhibit);
  if (count < 0) {
    ari_runner_start (self->counter);
    return;
  }

  g_autofree char *solutions = ari_givens_dup_count_text (count, self->descent->limit);
  g_autofree char *givens = dup_givens_text (self, self->descent->taken->len);

  gtk_label_set_text (self->sentence, givens);
  if (self->timer != 0)
    gtk_label_set_text (self->result, solutions);
  else
    ari_math_tell (self->result, solutions);
}

static gpointer
begin (gpointer data)
{
  AriDescentSection *self = data;

  return g_memdup2 (&(Job){ ari_descent_dup_uncounted (self->descent), 0 }, sizeof (Job));
}

static gboolean
work (gpointer data, AriRun *run, GError **error)
{
  Job *job = data;

  job->count =
      ari_givens_count (job->puzzle, ARI_GIVENS_COUNT_LIMIT, ari_run_get_watch (run)->cancellable);
  return TRUE;
}

static void
end (gpointer data, gpointer job)
{
  AriDescentSection *self = data;

  if (job != NULL) {
    ari_descent_add_count (self->descent, ((Job *) job)->count);
    show_count (self);
  }
}

static const AriRunnerKind counter_kind = { begin, work, NULL, end, job_free };

static void
show_change (AriDescentSection *self)
{
  g_autoptr (AriPuzzle) puzzle = ari_descent_dup_puzzle (self->descent, self->descent->taken->len);

  ari_runner_stop (self->counter);
  ari_tap_board_show (self->view, puzzle, NULL);
  show_count (self);
}

static void
stop (AriDescentSection *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  gtk_button_set_label (GTK_BUTTON (self->go_button), _ ("Keep Going"));
}

static void
on_tapped (AriDescentSection *self, int cell)
{
  stop (self);
  ari_descent_toggle (self->descent, cell);
  show_change (self);
}

static void
take_any (AriDescentSection *self)
{
  ari_descent_take_any (self->descent, &self->random);
  show_change (self);
}

static void
start_over (AriDescentSection *self)
{
  g_autoptr (AriBoard) board = ari_board_new_plain (ARI_CLASSIC_SIZE, NULL);
  g_autofree guint8 *grid = ari_givens_make_grid (board, &self->random);
  g_autoptr (AriPuzzle) full = ari_puzzle_new (board, grid);

  stop (self);
  g_clear_pointer (&self->descent, ari_descent_free);
  self->descent = ari_descent_new (full, ARI_GIVENS_COUNT_LIMIT);
  show_change (self);
}

static gboolean
on_tick (gpointer data)
{
  AriDescentSection *self = data;
  gint64 count = ari_descent_get_count (self->descent);

  if (count >= self->descent->limit) {
    stop (self);
    show_count (self);
  } else if (count >= 0) {
    take_any (self);
  }
  return G_SOURCE_CONTINUE;
}

static void
on_go_clicked (AriDescentSection *self)
{
  if (self->timer != 0) {
    stop (self);
    return;
  }
  if (ari_descent_get_count (self->descent) >= self->descent->limit)
    start_over (self);
  self->timer = g_timeout_add (STEP_MILLISECONDS, on_tick, self);
  gtk_button_set_label (GTK_BUTTON (self->go_button), _ ("Stop"));
}

static void
draw (gpointer data, const AriEasel *easel)
{
  g_autoptr (AriPlot) plot = ari_descent_plot_new (ARI_DESCENT_SECTION (data)->descent);

  ari_easel_draw_plot (easel, plot);
}

static char *
describe (gpointer data)
{
  AriDescentSection *self = data;
  const GArray *counts = self->descent->counts;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < counts->len; i++) {
    gint64 count = g_array_index (counts, gint64, i);
    g_autofree char *givens = dup_givens_text (self, i);
    g_autofree char *solutions = ari_givens_dup_count_text (count, self->descent->limit);

    if (i > 0 && i + 1 < counts->len && count == g_array_index (counts, gint64, i - 1))
      continue;
    if (i > 0)
      g_string_append_c (text, '\n');
    /* Translators: as in "40 givens: 12 solutions" */
    g_string_append_printf (text, C_ ("count", "%1$s: %2$s"), givens, solutions);
  }
  return g_string_free (text, FALSE);
}

static const AriExhibitKind exhibit_kind = {
  N_ ("Solutions as the givens go"), draw, describe, 0.5, 230, 260
};

static void
ari_descent_section_unmap (GtkWidget *widget)
{
  stop (ARI_DESCENT_SECTION (widget));
  GTK_WIDGET_CLASS (ari_descent_section_parent_class)->unmap (widget);
}

static void
ari_descent_section_finalize (GObject *object)
{
  g_clear_handle_id (&ARI_DESCENT_SECTION (object)->timer, g_source_remove);
  ari_descent_free (ARI_DESCENT_SECTION (object)->descent);
  G_OBJECT_CLASS (ari_descent_section_parent_class)->finalize (object);
}

static void
ari_descent_section_class_init (AriDescentSectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ari_descent_section_finalize;
  GTK_WIDGET_CLASS (klass)->unmap = ari_descent_section_unmap;
}

static void
ari_descent_section_init (AriDescentSection *self)
{
  GtkWidget *box = GTK_WIDGET (self);
  GtkWidget *words;
  g_autofree char *limit = ari_count_to_text (ARI_GIVENS_COUNT_LIMIT);
  g_autofree char *text = g_strdup_printf (
      _ ("Tap a given to take it away, and its cell to put it back. For a long time little "
         "happens, and then the solutions multiply. On the plot, equal steps up mean equal "
         "factors. The solutions are counted one by one, up to %s."),
      limit);

  ari_math_add_heading (box, _ ("Take Givens Away"));
  ari_math_add_text (box, text);
  self->view = ari_tap_board_add (box, G_CALLBACK (on_tapped), self, &words);

  GtkWidget *controls = ari_math_add_controls (words);

  ari_math_add_button (controls, _ ("Take One"), G_CALLBACK (take_any), self);
  self->go_button = ari_math_add_button (controls, "", G_CALLBACK (on_go_clicked), self);
  ari_math_add_button (controls, _ ("Start Over"), G_CALLBACK (start_over), self);
  ari_math_add_picture_menu (controls, self->view);

  GtkWidget *figures = ari_append_box (words, GTK_ORIENTATION_VERTICAL, 0);

  self->sentence = ari_math_add_text (figures, "");
  self->result = ari_math_add_result (figures);
  /* The bar keeps its room, so that nothing moves when it appears. */
  self->counter = ari_runner_new (NULL, &counter_kind, self);
  gtk_widget_set_size_request (GTK_WIDGET (self->counter), -1, 8);
  gtk_box_append (GTK_BOX (figures), GTK_WIDGET (self->counter));
  self->exhibit = ari_exhibit_new (&exhibit_kind, self);
  gtk_box_append (GTK_BOX (words), GTK_WIDGET (self->exhibit));

  ari_random_init (&self->random, g_random_int (), 0);
  start_over (self);
}

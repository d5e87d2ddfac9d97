#include "config.h"

#include "app/math/seventeen-section.h"

#include "app/math/parts.h"
#include "app/math/runner.h"
#include "app/math/tap-board.h"
#include "app/widgets/boxes.h"
#include "core/math/count.h"
#include "core/math/givens.h"

#include <glib/gi18n.h>

struct _AriSeventeenSection {
  GtkBox parent_instance;

  AriPuzzle *puzzle;
  int missing; /* the given that is taken away, or ARI_NO_CELL */

  AriBoardView *view;
  GtkLabel *result;
  GtkLabel *sentence;
  GtkLabel *summary;
  GtkGrid *table;
  AriRunner *counter;
};

G_DEFINE_FINAL_TYPE (AriSeventeenSection, ari_seventeen_section, GTK_TYPE_BOX)

/* The solutions of a puzzle without one of its givens. */
typedef struct {
  int cell; /* or ARI_NO_CELL for the whole puzzle */
  gint64 count;
} Finding;

typedef struct {
  AriPuzzle *puzzle;
  GArray *findings;
  AriRun *run;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  ari_puzzle_unref (job->puzzle);
  g_array_unref (job->findings);
  g_free (job);
}

static Job *
job_new (const AriPuzzle *puzzle)
{
  return g_memdup2 (&(Job){ ari_puzzle_ref (puzzle), g_array_new (FALSE, FALSE, sizeof (Finding)) },
                    sizeof (Job));
}

static void
count_one (guint item, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  Finding *finding = &g_array_index (job->findings, Finding, item);
  g_autoptr (AriPuzzle) puzzle = ari_givens_without (job->puzzle, finding->cell);

  finding->count = ari_givens_count (puzzle, ARI_GIVENS_COUNT_LIMIT, cancellable);
  ari_run_post (job->run, g_memdup2 (finding, sizeof *finding), g_free);
}

static gboolean
work (gpointer data, AriRun *run, GError **error)
{
  Job *job = data;

  job->run = run;
  return ari_team_run (job->findings->len, count_one, job, ari_run_get_watch (run), error);
}

static char *
dup_given_name (AriSeventeenSection *self, int cell)
{
  AriPoint at = self->puzzle->board->layout->points[cell];

  return g_strdup_printf (_ ("Without the %1$d in row %2$d, column %3$d"),
                          self->puzzle->givens[cell], at.row + 1, at.column + 1);
}

static gpointer
begin_one (gpointer data)
{
  AriSeventeenSection *self = data;
  Job *job = job_new (self->puzzle);

  g_array_append_vals (job->findings, &(Finding){ self->missing, 0 }, 1);
  gtk_label_set_text (self->result, _ ("Counting…"));
  return job;
}

static void
receive_one (gpointer data, gconstpointer news)
{
  g_autofree char *text =
      ari_givens_dup_count_text (((const Finding *) news)->count, ARI_GIVENS_COUNT_LIMIT);

  ari_math_tell (ARI_SEVENTEEN_SECTION (data)->result, text);
}

static void
end_one (gpointer data, gpointer job)
{
}

static gpointer
begin_all (gpointer data)
{
  AriSeventeenSection *self = data;
  Job *job = job_new (self->puzzle);

  for (int cell = 0; cell < self->puzzle->board->n_cells; cell++)
    if (self->puzzle->givens[cell] != 0)
      g_array_append_vals (job->findings, &(Finding){ cell, 0 }, 1);
  ari_math_table_clear (self->table);
  gtk_widget_set_visible (GTK_WIDGET (self->summary), FALSE);
  return job;
}

static void
add_row (gpointer data, gconstpointer news)
{
  AriSeventeenSection *self = data;
  const Finding *finding = news;
  g_autofree char *name = dup_given_name (self, finding->cell);
  g_autofree char *count = finding->count < ARI_GIVENS_COUNT_LIMIT
                               ? ari_count_to_text (finding->count)
                               : ari_givens_dup_count_text (finding->count, ARI_GIVENS_COUNT_LIMIT);

  ari_math_table_add_row (self->table, (const char *[]){ name, count, NULL });
}

static void
end_all (gpointer data, gpointer job)
{
  AriSeventeenSection *self = data;
  gint64 fewest = G_MAXINT64;

  if (job == NULL)
    return;

  const GArray *findings = ((Job *) job)->findings;

  /* They came in as they were finished; now they go in reading order. */
  ari_math_table_clear (self->table);
  for (guint i = 0; i < findings->len; i++) {
    add_row (self, &g_array_index (findings, Finding, i));
    fewest = MIN (fewest, g_array_index (findings, Finding, i).count);
  }

  g_autofree char *number = ari_count_to_text (fewest);
  g_autofree char *text =
      g_strdup_printf (ngettext ("Whichever given goes, at least %s solution is left.",
                                 "Whichever given goes, at least %s solutions are left.", fewest),
                       number);

  gtk_widget_set_visible (GTK_WIDGET (self->summary), TRUE);
  ari_math_tell (self->summary, text);
}

static const AriRunnerKind one_kind = { begin_one, work, receive_one, end_one, job_free };
static const AriRunnerKind all_kind = { begin_all, work, add_row, end_all, job_free };

static void
take_away (AriSeventeenSection *self, int cell)
{
  g_autoptr (AriPuzzle) shown = ari_givens_without (self->puzzle, cell);
  g_autofree char *name = cell == ARI_NO_CELL ? NULL : dup_given_name (self, cell);
  AriCellSet ringed;

  self->missing = cell;
  ari_cell_set_init (&ringed, shown->board->n_cells);
  if (cell != ARI_NO_CELL)
    ari_cell_set_add (&ringed, cell);
  ari_tap_board_show (self->view, shown, &ringed);
  gtk_label_set_text (self->sentence, name ? name : _ ("With all its givens"));
  ari_runner_start (self->counter);
}

static void
on_tapped (AriSeventeenSection *self, int cell)
{
  if (self->puzzle->givens[cell] != 0)
    take_away (self, cell == self->missing ? ARI_NO_CELL : cell);
}

static void
play (AriSeventeenSection *self)
{
  ari_math_play (self->puzzle);
}

static void
ari_seventeen_section_finalize (GObject *object)
{
  ari_puzzle_unref (ARI_SEVENTEEN_SECTION (object)->puzzle);
  G_OBJECT_CLASS (ari_seventeen_section_parent_class)->finalize (object);
}

static void
ari_seventeen_section_class_init (AriSeventeenSectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ari_seventeen_section_finalize;
}

static void
ari_seventeen_section_init (AriSeventeenSection *self)
{
  GtkWidget *box = GTK_WIDGET (self);
  GtkWidget *words;

  ari_math_add_heading (box, _ ("17 Can Be Enough"));
  ari_math_add_text (box, _ ("Givens in just the right places go much further. This puzzle, from "
                             "Gordon Royle’s collection, has only 17. Tap any of them to take it "
                             "away, and the puzzle breaks."));
  self->view = ari_tap_board_add (box, G_CALLBACK (on_tapped), self, &words);

  GtkWidget *figures = ari_append_box (words, GTK_ORIENTATION_VERTICAL, 0);

  self->sentence = ari_math_add_text (figures, "");
  self->result = ari_math_add_result (figures);
  self->counter = ari_runner_new (NULL, &one_kind, self);
  gtk_widget_set_visible (GTK_WIDGET (self->counter), FALSE);
  gtk_box_append (GTK_BOX (figures), GTK_WIDGET (self->counter));

  GtkWidget *controls = ari_math_add_controls (words);

  ari_math_add_button (controls, _ ("Play This Puzzle"), G_CALLBACK (play), self);
  ari_math_add_picture_menu (controls, self->view);
  gtk_box_append (GTK_BOX (words),
                  GTK_WIDGET (ari_runner_new (_ ("Check All Seventeen"), &all_kind, self)));
  self->summary = ari_math_add_text (words, "");
  gtk_widget_set_visible (GTK_WIDGET (self->summary), FALSE);
  self->table = ari_math_add_table (words, (const char *[]){ _ ("Puzzle"), _ ("Solutions"), NULL });
  ari_math_add_text (box, _ ("Could some other puzzle do with 16? No: in 2012, Gary McGuire, "
                             "Bastian Tugemann and Gilles Civario had computers search every "
                             "really different grid for one, and there was none."));

  self->puzzle = ari_givens_new_sparsest ();
  take_away (self, ARI_NO_CELL);
}

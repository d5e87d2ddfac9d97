#include "config.h"

#include "app/print/output.h"
#include "app/widgets/errand.h"
#include "core/model/error.h"

#include <glib/gi18n.h>
#include <math.h>

enum {
  LAYOUT_WAIT_US = 4000
};

/* It belongs to its operation. */
#define OWN_SIDES (ARI_SHEET_BOOKLET | ARI_SHEET_CLASS_SET)

typedef struct {
  AriLayOutFunc lay_out;
  gpointer data;
  GDestroyNotify free_data;
  gboolean has_own_sides; /* which the next job does not inherit */
  AriErrand *errand;
  AriPaper paper;
  GThread *thread;       /* while it lays out */
  GAsyncQueue *finished; /* gets an item once the thread has set one of the next two */
  AriDocument *document;
  GError *refusal;
  gboolean is_sent;
} Job;

/* What was last chosen in the dialog. */
static GtkPrintSettings *last_settings;
/* GTK is done with an operation before the printer has taken it, and only one that is still there
 * hears of a failure. */
static GtkPrintOperation *last_operation;

/* A printer knows its papers by name, so a standard size must have its own. */
static GtkPaperSize *
find_paper_size (double width, double height)
{
  g_autolist (GtkPaperSize) sizes = gtk_paper_size_get_paper_sizes (TRUE);

  for (GList *link = sizes; link != NULL; link = link->next)
    if (fabs (gtk_paper_size_get_width (link->data, GTK_UNIT_POINTS) - width) < 1 &&
        fabs (gtk_paper_size_get_height (link->data, GTK_UNIT_POINTS) - height) < 1)
      return gtk_paper_size_copy (link->data);
  return gtk_paper_size_new_custom ("custom", _ ("Custom Size"), width, height, GTK_UNIT_POINTS);
}

static GtkPageSetup *
page_setup_from_paper (const AriPaper *paper)
{
  GtkPageSetup *setup = gtk_page_setup_new ();
  g_autoptr (GtkPaperSize) size =
      find_paper_size (MIN (paper->width, paper->height), MAX (paper->width, paper->height));

  gtk_page_setup_set_paper_size (setup, size);
  if (paper->width > paper->height)
    gtk_page_setup_set_orientation (setup, GTK_PAGE_ORIENTATION_LANDSCAPE);
  gtk_page_setup_set_top_margin (setup, paper->top, GTK_UNIT_POINTS);
  gtk_page_setup_set_bottom_margin (setup, paper->bottom, GTK_UNIT_POINTS);
  gtk_page_setup_set_left_margin (setup, paper->left, GTK_UNIT_POINTS);
  gtk_page_setup_set_right_margin (setup, paper->right, GTK_UNIT_POINTS);
  return setup;
}

static AriPaper
paper_from_page_setup (GtkPageSetup *setup)
{
  return (AriPaper){
    .width = gtk_page_setup_get_paper_width (setup, GTK_UNIT_POINTS),
    .height = gtk_page_setup_get_paper_height (setup, GTK_UNIT_POINTS),
    .top = gtk_page_setup_get_top_margin (setup, GTK_UNIT_POINTS),
    .bottom = gtk_page_setup_get_bottom_margin (setup, GTK_UNIT_POINTS),
    .left = gtk_page_setup_get_left_margin (setup, GTK_UNIT_POINTS),
    .right = gtk_page_setup_get_right_margin (setup, GTK_UNIT_POINTS),
  };
}

/* The portal tells no hard margins, so those of the page setup count too. */
static AriPaper
paper_from_context (GtkPrintContext *context)
{
  GtkPageSetup *setup = gtk_print_context_get_page_setup (context);
  GtkPageOrientation orientation = gtk_page_setup_get_orientation (setup);
  AriPaper paper = paper_from_page_setup (setup);
  double top, bottom, left, right;

  if (!gtk_print_context_get_hard_margins (context, &top, &bottom, &left, &right))
    return paper;
  /* They are those of the upright sheet, and printers differ in which way they turn a page. */
  if (orientation != GTK_PAGE_ORIENTATION_PORTRAIT) {
    gboolean is_across = orientation != GTK_PAGE_ORIENTATION_REVERSE_PORTRAIT;
    double ends = MAX (top, bottom);
    double sides = MAX (left, right);

    top = bottom = is_across ? sides : ends;
    left = right = is_across ? ends : sides;
  }
  paper.top = MAX (paper.top, top);
  paper.bottom = MAX (paper.bottom, bottom);
  paper.left = MAX (paper.left, left);
  paper.right = MAX (paper.right, right);
  return paper;
}

/* Lets go of the pages, which can be many. */
static void
job_release (Job *job)
{
  if (job->thread != NULL) {
    g_cancellable_cancel (ari_errand_get_watch (job->errand)->cancellable);
    g_thread_join (g_steal_pointer (&job->thread));
  }
  if (job->free_data != NULL)
    g_clear_pointer (&job->data, job->free_data);
  g_clear_pointer (&job->document, ari_document_unref);
}

static void
job_free (gpointer data)
{
  Job *job = data;

  job_release (job);
  ari_errand_free (job->errand);
  g_async_queue_unref (job->finished);
  g_clear_error (&job->refusal);
  g_free (job);
}

static gpointer
lay_out_in_thread (gpointer data)
{
  Job *job = data;

  job->document =
      job->lay_out (&job->paper, job->data, ari_errand_get_watch (job->errand), &job->refusal);
  g_async_queue_push (job->finished, job);
  return NULL;
}

static void
on_begin_print (GtkPrintOperation *operation, GtkPrintContext *context, Job *job)
{
  job->paper = paper_from_context (context);
  job->thread = g_thread_new ("print-layout", lay_out_in_thread, job);
  ari_errand_start (job->errand);
}

/* GTK asks whenever it is idle, so without the short wait this would spin. */
static gboolean
on_paginate (GtkPrintOperation *operation, GtkPrintContext *context, Job *job)
{
  /* For a preview it asks once more, after the pages have been counted. */
  if (job->thread == NULL)
    return job->document != NULL;
  if (g_async_queue_timeout_pop (job->finished, LAYOUT_WAIT_US) == NULL)
    return FALSE;
  g_thread_join (g_steal_pointer (&job->thread));
  if (job->document == NULL) {
    gtk_print_operation_cancel (operation);
    return FALSE;
  }
  gtk_print_operation_set_n_pages (operation, ari_document_count_pages (job->document));
  return TRUE;
}

static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int page, Job *job)
{
  const AriWatch *watch = ari_errand_get_watch (job->errand);

  if (g_cancellable_is_cancelled (watch->cancellable)) {
    gtk_print_operation_cancel (operation);
    return;
  }
  ari_document_draw_page (job->document, gtk_print_context_get_cairo_context (context), page);
  watch->progress (page + 1, ari_document_count_pages (job->document), watch->data);
}

static void
report_failure (GtkPrintOperation *operation, Job *job)
{
  g_autoptr (GError) error = NULL;

  gtk_print_operation_get_error (operation, &error);
  ari_errand_fail (job->errand, _ ("Could Not Print"),
                   error ? ari_explain_write_error (error) : NULL);
}

/* CUPS has keys of its own, which win over the common one. */
static void
forget_sides (GtkPrintSettings *settings)
{
  gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_DUPLEX);
  gtk_print_settings_unset (settings, "cups-Duplex");
  gtk_print_settings_unset (settings, "cups-sides");
}

/* For the print portal, GTK puts a temporary file of its own in the settings. The next dialog
 * would offer to print to that. */
static void
forget_spool_file (GtkPrintSettings *settings)
{
  const char *uri = gtk_print_settings_get (settings, GTK_PRINT_SETTINGS_OUTPUT_URI);

  if (uri != NULL && strstr (uri, "/gtkprint") != NULL)
    gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_OUTPUT_URI);
}

static void
remember_settings (GtkPrintOperation *operation, const Job *job)
{
  g_clear_object (&last_settings);
  last_settings = gtk_print_settings_copy (gtk_print_operation_get_print_settings (operation));
  /* These were for this document alone. */
  gtk_print_settings_unset (last_settings, GTK_PRINT_SETTINGS_PRINT_PAGES);
  gtk_print_settings_unset (last_settings, GTK_PRINT_SETTINGS_PAGE_RANGES);
  gtk_print_settings_unset (last_settings, GTK_PRINT_SETTINGS_N_COPIES);
  forget_spool_file (last_settings);
  if (job->has_own_sides)
    forget_sides (last_settings);
}

static void
on_done (GtkPrintOperation *operation, GtkPrintOperationResult result, Job *job)
{
  job_release (job);
  if (job->refusal != NULL && !g_error_matches (job->refusal, G_IO_ERROR, G_IO_ERROR_CANCELLED)) {
    ari_errand_fail (job->errand, _ ("Could Not Print on This Paper"), job->refusal->message);
  } else if (result == GTK_PRINT_OPERATION_RESULT_ERROR) {
    report_failure (operation, job);
  } else if (result == GTK_PRINT_OPERATION_RESULT_APPLY) {
    remember_settings (operation, job);
    job->is_sent = TRUE;
    g_set_object (&last_operation, operation);
  }
  ari_errand_stop (job->errand);
}

static void
on_status_changed (GtkPrintOperation *operation, Job *job)
{
  if (job->is_sent &&
      gtk_print_operation_get_status (operation) == GTK_PRINT_STATUS_FINISHED_ABORTED) {
    job->is_sent = FALSE;
    report_failure (operation, job);
  }
}

static GtkPrintSettings *
suggest_settings (GtkPageSetup *page_setup, AriSheetFlags flags)
{
  GtkPrintSettings *settings =
      last_settings ? gtk_print_settings_copy (last_settings) : gtk_print_settings_new ();

  gtk_print_settings_set_paper_size (settings, gtk_page_setup_get_paper_size (page_setup));
  gtk_print_settings_set_orientation (settings, gtk_page_setup_get_orientation (page_setup));
  /* A booklet turns on the short edge, and no two pupils can share a leaf. */
  if (flags & OWN_SIDES) {
    forget_sides (settings);
    gtk_print_settings_set_duplex (settings, flags & ARI_SHEET_BOOKLET ? GTK_PRINT_DUPLEX_VERTICAL
                                                                       : GTK_PRINT_DUPLEX_SIMPLEX);
  }
  return settings;
}

void
ari_output_print (GtkWidget *from, const AriSetup *setup, AriLayOutFunc lay_out, gpointer data,
                  GDestroyNotify free_data)
{
  gboolean is_booklet = (setup->flags & ARI_SHEET_BOOKLET) != 0;
  AriPaper paper = is_booklet ? ari_paper_turn (setup->paper, TRUE) : setup->paper;
  g_autoptr (GtkPageSetup) page_setup = page_setup_from_paper (&paper);
  g_autoptr (GtkPrintSettings) settings = suggest_settings (page_setup, setup->flags);
  g_autoptr (GtkPrintOperation) operation = g_object_new (
      GTK_TYPE_PRINT_OPERATION, "job-name",
      setup->title && setup->title[0] ? setup->title : _ ("Sudoku"), "default-page-setup",
      page_setup, "print-settings", settings, "unit", GTK_UNIT_POINTS, "use-full-page", TRUE,
      "embed-page-setup", TRUE, "allow-async", TRUE, NULL);
  Job *job = g_new (Job, 1);

  *job = (Job){
    .lay_out = lay_out,
    .data = data,
    .free_data = free_data,
    .has_own_sides = (setup->flags & OWN_SIDES) != 0,
    .errand = ari_errand_new (from, _ ("Preparing to print…")),
    .finished = g_async_queue_new (),
  };
  g_object_set_data_full (G_OBJECT (operation), "ari-job", job, job_free);
  g_signal_connect (operation, "begin-print", G_CALLBACK (on_begin_print), job);
  g_signal_connect (operation, "paginate", G_CALLBACK (on_paginate), job);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), job);
  g_signal_connect (operation, "done", G_CALLBACK (on_done), job);
  g_signal_connect (operation, "status-changed", G_CALLBACK (on_status_changed), job);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG,
                           GTK_WINDOW (gtk_widget_get_root (from)), NULL);
}

#include "config.h"

#include "cli/order.h"
#include "cli/output.h"
#include "cli/pieces.h"
#include "cli/progress.h"
#include "cli/setup.h"
#include "core/game/disk.h"
#include "core/model/error.h"
#include "render/pages/sheets.h"
#include "render/pages/teaching.h"
#include "render/picture.h"

#include <glib/gi18n-lib.h>
#include <signal.h>

enum {
  MAX_NEW_PUZZLES = 10000,
  MAX_PUPILS = 500,
  MAX_EXERCISES = 48,
  USUAL_EXERCISES = 4,
};

typedef struct {
  CliOrder *order;
  CliSetup *look;
  GStrv files;
  GStrv groups;
  char *path;
  char *pupils;
  char *worksheet;
  gboolean walkthrough;
  gboolean uniqueness;
  gboolean with_progress;

  CliProgress progress;
  AriWatch watch;
} Job;

static void
job_clear (Job *job)
{
  cli_order_free (job->order);
  cli_setup_free (job->look);
  g_strfreev (job->files);
  g_strfreev (job->groups);
  g_free (job->path);
  g_free (job->pupils);
  g_free (job->worksheet);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Job, job_clear)

static const AriWatch *
start_watching (Job *job, const char *label)
{
  cli_progress_hide (&job->progress);
  job->progress = cli_progress_start (label);
  job->watch = (AriWatch){ .progress = cli_progress_report, .data = &job->progress };
  return &job->watch;
}

static CliStatus
fail (Job *job, const GError *error)
{
  gboolean is_usage = g_error_matches (error, ARI_ERROR, ARI_ERROR_INVALID);

  cli_progress_hide (&job->progress);
  return cli_fail (is_usage ? CLI_BAD_INPUT : CLI_UNMET, "%s", error->message);
}

static gboolean
makes_puzzles (const Job *job)
{
  return cli_order_is_given (job->order) || job->groups || job->pupils || job->worksheet;
}

static const char *
find_misuse (const Job *job)
{
  const CliOrder *order = job->order;

  if (job->path == NULL)
    return _ ("Name the file to write, as in “-o puzzle.pdf”.");
  if (job->files != NULL && makes_puzzles (job))
    return _ ("Give a file or options for new puzzles, but not both.");
  if (job->with_progress && makes_puzzles (job))
    return _ ("New puzzles have no progress to print. Use --progress with a file.");
  if (job->pupils != NULL && (order->text.count || job->groups || job->walkthrough))
    return _ ("A class set is one page of puzzles for each pupil, so --pupils does not go with "
              "--count, --group or --walkthrough.");
  if (job->worksheet != NULL &&
      (job->groups || job->pupils || job->walkthrough || cli_order_names_kind (order)))
    return _ ("A worksheet chooses its own puzzles, with --count and --seed alone.");
  return NULL;
}

/* A slip in the name should not come to light only after minutes of work. */
static CliStatus
check_output (Job *job)
{
  g_autoptr (GFile) file = ari_disk_file_for_path (job->path);
  g_autofree char *folder = g_path_get_dirname (job->path);
  g_autofree char *name = g_filename_display_name (folder);
  g_autoptr (GError) error = NULL;
  AriPictureFormat format;

  if (!ari_picture_format_for_file (file, &format, &error))
    return fail (job, error);
  if (!g_file_test (folder, G_FILE_TEST_IS_DIR))
    return cli_fail (CLI_UNMET, _ ("There is no folder “%s” to write in."), name);
  return CLI_OK;
}

static gboolean
check_fit (const AriOrder *order, const AriSetup *setup)
{
  int most = ari_sheets_fit (order->layout, order->rules, setup);

  if (most == 0)
    cli_fail (CLI_UNMET, _ ("Even one such puzzle a page would be too small to read. Choose larger "
                            "paper with --paper."));
  else if (most < setup->per_page)
    cli_fail (CLI_UNMET,
              _ ("With --per-page %d, such puzzles would be too small to read. They fit with "
                 "--per-page %d."),
              setup->per_page, most);
  return most >= setup->per_page;
}

/* Adds a resolved CliOrder for each group. */
static gboolean
resolve_groups (Job *job, GPtrArray *orders)
{
  static const char *const one_group[] = { "", NULL };
  const char *const *groups = job->groups ? (const char *const *) job->groups : one_group;
  guint64 n_pupils = 0;
  guint64 total = 0;

  if (!cli_parse_number ("--pupils", job->pupils, 1, MAX_PUPILS, &n_pupils))
    return FALSE;
  for (int i = 0; groups[i] != NULL; i++) {
    CliOrder *order = cli_order_new_for_group (job->order, groups[i]);

    if (order == NULL)
      return FALSE;
    g_ptr_array_add (orders, order);
    if (n_pupils > 0)
      order->count = n_pupils * job->look->setup.per_page;
    total += order->count;
    if (total > MAX_NEW_PUZZLES) {
      cli_fail (CLI_BAD_INPUT, _ ("At most %d new puzzles can be printed at a time."),
                MAX_NEW_PUZZLES);
      return FALSE;
    }
  }
  return TRUE;
}

static CliStatus
make_pieces (Job *job, GPtrArray *pieces)
{
  g_autoptr (GPtrArray) orders = g_ptr_array_new_with_free_func ((GDestroyNotify) cli_order_free);
  g_autoptr (GError) error = NULL;

  if (!resolve_groups (job, orders))
    return CLI_BAD_INPUT;

  g_autofree AriGroup *groups = g_new (AriGroup, orders->len);
  const CliOrder *first = orders->pdata[0];

  for (guint i = 0; i < orders->len; i++) {
    const CliOrder *order = orders->pdata[i];

    groups[i] = (AriGroup){ order->order, (guint) order->count };
    if (!job->walkthrough && !check_fit (&order->order, &job->look->setup))
      return CLI_UNMET;
  }

  GPtrArray *made = ari_batch_generate (groups, orders->len, first->seed,
                                        start_watching (job, _ ("Puzzles done")), &error);

  if (made == NULL)
    return fail (job, error);
  g_ptr_array_extend_and_steal (pieces, made);
  return CLI_OK;
}

static volatile sig_atomic_t caught_signal;

static void
note_signal (int number)
{
  caught_signal = number;
}

static void
report_or_cancel (guint done, guint total, gpointer data)
{
  Job *job = data;

  if (caught_signal != 0)
    g_cancellable_cancel (job->watch.cancellable);
  cli_progress_report (done, total, &job->progress);
}

/* Ctrl+C takes effect only once the unfinished files have been removed. A second one does at once.
 */
static gboolean
export_tidily (Job *job, const AriDocument *document, GFile *file, GError **error)
{
  static const int signals[] = { SIGHUP, SIGINT, SIGTERM };
  struct sigaction noting = { .sa_handler = note_signal, .sa_flags = (int) SA_RESETHAND };
  struct sigaction before[G_N_ELEMENTS (signals)];
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();

  start_watching (job, _ ("Pages written"));
  job->watch = (AriWatch){ cancellable, report_or_cancel, job };
  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    if (sigaction (signals[i], NULL, &before[i]) == 0 && before[i].sa_handler != SIG_IGN)
      sigaction (signals[i], &noting, NULL);

  gboolean written = ari_document_export (document, file, &job->watch, error);

  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    sigaction (signals[i], &before[i], NULL);
  if (caught_signal != 0)
    (void) raise (caught_signal);
  return written;
}

static CliStatus
write_document (Job *job, const AriDocument *document)
{
  g_autoptr (GFile) file = ari_disk_file_for_path (job->path);
  g_autoptr (GError) error = NULL;

  if (!export_tidily (job, document, file, &error))
    return fail (job, error);
  cli_progress_hide (&job->progress);
  for (const char *const *notice = ari_document_get_notices (document); *notice != NULL; notice++)
    cli_fail (CLI_OK, "%s", *notice);
  return CLI_OK;
}

static CliStatus
print_puzzles (Job *job)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_new_with_free_func ((GDestroyNotify) ari_piece_unref);
  g_autoptr (GError) error = NULL;
  const AriSetup *setup = &job->look->setup;
  CliStatus gathered = makes_puzzles (job)
                           ? make_pieces (job, pieces)
                           : cli_read_pieces (job->files, job->with_progress, pieces);

  if (pieces->len == 0)
    return gathered;

  g_autoptr (AriDocument) document =
      job->walkthrough ? ari_printed_walkthrough_new (pieces, job->uniqueness, setup,
                                                      start_watching (job, _ ("Explained")), &error)
                       : ari_sheets_new (pieces, setup, &error);
  CliStatus written = document ? write_document (job, document) : fail (job, error);

  return MAX (gathered, written);
}

static CliStatus
print_worksheet (Job *job)
{
  const AriLesson *lesson = ari_lesson_from_id (job->worksheet);
  guint64 n_exercises = USUAL_EXERCISES;
  g_autoptr (GError) error = NULL;

  if (lesson == NULL || lesson->technique == NULL)
    return cli_fail (CLI_BAD_INPUT,
                     _ ("There is no lesson on a technique “%s”. See “ariadne-cli techniques”."),
                     job->worksheet);
  if (!cli_parse_number ("--count", job->order->text.count, 1, MAX_EXERCISES, &n_exercises) ||
      !cli_order_resolve (job->order))
    return CLI_BAD_INPUT;

  g_autoptr (AriDocument) document =
      ari_worksheet_new (lesson, (guint) n_exercises, job->order->seed, &job->look->setup,
                         start_watching (job, _ ("Exercises found")), &error);

  return document ? write_document (job, document) : fail (job, error);
}

static CliStatus
run (char **arguments)
{
  g_auto (Job) job = { .order = cli_order_new (), .uniqueness = TRUE };
  const GOptionEntry entries[] = {
    { "output", 'o', 0, G_OPTION_ARG_FILENAME, (gpointer) &job.path,
      N_ ("The file to write, ending in .pdf, .svg or .png"), N_ ("FILE") },
    CLI_FLAG_OPTION ("progress", &job.with_progress,
                     N_ ("Include the player’s digits and marks that a file holds")),
    { "group", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (gpointer) &job.groups,
      N_ ("Add new puzzles, as in “count=4 level=easy”; can be repeated"), N_ ("GROUP") },
    CLI_TEXT_OPTION ("pupils", &job.pupils, N_ ("A class set: N different pages and one key"), "N"),
    CLI_TEXT_OPTION ("worksheet", &job.worksheet,
                     N_ ("A worksheet on a technique, with --count exercises"), N_ ("ID")),
    CLI_FLAG_OPTION ("walkthrough", &job.walkthrough, N_ ("Show how each puzzle is solved")),
    CLI_NO_UNIQUENESS_OPTION (&job),
    G_OPTION_ENTRY_NULL,
  };

  job.look = cli_setup_new (entries);

  CliSyntax syntax = { &cli_print, &g_array_index (job.look->entries, GOptionEntry, 0),
                       job.order->entries, .files = &job.files };
  CliStatus status;

  if (!cli_parse (&syntax, arguments, &status))
    return status;

  const char *misuse = find_misuse (&job);

  if (misuse != NULL)
    return cli_fail (CLI_BAD_INPUT, "%s", misuse);
  if (!cli_setup_resolve (job.look))
    return CLI_BAD_INPUT;
  status = check_output (&job);
  if (status != CLI_OK)
    return status;
  if (job.pupils != NULL)
    job.look->setup.flags |= ARI_SHEET_CLASS_SET | ARI_SHEET_NAME_LINE | ARI_SHEET_ANSWERS;
  return job.worksheet ? print_worksheet (&job) : print_puzzles (&job);
}

const CliCommand cli_print = {
  .name = "print",
  .summary = N_ ("Make sheets, booklets and worksheets as PDF, SVG or PNG"),
  .operands = N_ ("[FILE…]"),
  .example = "ariadne-cli print --count 12 --level easy --per-page 4 --solutions -o week.pdf",
  .run = run,
};

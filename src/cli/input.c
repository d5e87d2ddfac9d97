#include "config.h"

#include "cli/input.h"
#include "cli/parallel.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n-lib.h>
#include <unistd.h>

static const char *const STANDARD_INPUT[] = { "-", NULL };

struct CliInput {
  const char *const *unopened;
  const char *file;
  AriReader *reader;
  gboolean takes_unknown_rules;
  gboolean ignores_names;
};

CliInput *
cli_input_new (char **files)
{
  CliInput *input = g_new0 (CliInput, 1);

  input->unopened = files ? (const char *const *) files : STANDARD_INPUT;
  return input;
}

void
cli_input_free (CliInput *input)
{
  g_clear_pointer (&input->reader, ari_reader_free);
  g_free (input);
}

/* Of an argument that names no file. */
static gboolean
is_puzzle_itself (const char *text)
{
  gsize length = strlen (text);

  return g_str_has_prefix (text, "https://") || g_str_has_prefix (text, "http://") ||
         (length >= (gsize) ARI_MIN_SIZE * ARI_MIN_SIZE && strspn (text, ".0123456789") == length);
}

static AriReader *
open_file (const char *file, GError **error)
{
  gboolean is_standard = g_str_equal (file, "-");
  int code = EISDIR;
  int descriptor = -1;

  if (is_standard) {
    descriptor = STDIN_FILENO;
  } else if (!g_file_test (file, G_FILE_TEST_IS_DIR)) {
    descriptor = open (file, O_RDONLY | O_CLOEXEC);
    code = errno;
  }
  if (descriptor < 0 && (code == ENOENT || code == ENAMETOOLONG) && is_puzzle_itself (file)) {
    g_autoptr (GInputStream) text = g_memory_input_stream_new_from_data (file, -1, NULL);

    return ari_reader_new (text);
  }
  if (descriptor < 0) {
    g_set_error (error, G_IO_ERROR, g_io_error_from_errno (code),
                 _ ("This file cannot be read: %s"), g_strerror (code));
    return NULL;
  }

  g_autoptr (GInputStream) stream = g_unix_input_stream_new (descriptor, !is_standard);

  return ari_reader_new (stream);
}

/* FALSE at the end of the open file, which it closes. */
static gboolean
read_record (CliInput *input, CliTask *task)
{
  task->record = ari_reader_next (input->reader, NULL, &task->error);
  task->file = input->file;
  task->line = ari_reader_get_line (input->reader);
  if (task->record != NULL && !input->takes_unknown_rules &&
      !ari_about_check_rules (task->record->puzzle->about, &task->error))
    g_clear_pointer (&task->record, ari_record_free);
  if (task->record != NULL || task->error != NULL)
    return TRUE;
  g_clear_pointer (&input->reader, ari_reader_free);
  return FALSE;
}

gboolean
cli_input_next (CliInput *input, CliTask *task)
{
  while (input->reader != NULL || *input->unopened != NULL) {
    if (input->reader == NULL) {
      input->file = *input->unopened++;
      input->reader = open_file (input->file, &task->error);
    }
    task->file = input->file;
    task->line = 0;
    if (input->reader == NULL || read_record (input, task))
      return TRUE;
  }
  return FALSE;
}

static gboolean
next_task (gpointer input, CliTask *task)
{
  return cli_input_next (input, task);
}

static gboolean
next_task_at_hand (gpointer source, CliTask *task)
{
  CliInput *input = source;

  if (input->reader == NULL)
    return FALSE;
  task->has_givens = input->ignores_names && ari_reader_next_classic (input->reader, task->givens);
  if (!task->has_givens)
    return ari_reader_is_well_stocked (input->reader) && read_record (input, task);
  task->file = input->file;
  task->line = ari_reader_get_line (input->reader);
  return TRUE;
}

/* Each thread has its own, or they would take turns at one reference count. */
static const AriBoard *
get_classic_board (void)
{
  static GPrivate board = G_PRIVATE_INIT ((GDestroyNotify) ari_board_unref);

  if (g_private_get (&board) == NULL)
    g_private_set (&board, ari_board_new_plain (ARI_CLASSIC_SIZE, NULL));
  return g_private_get (&board);
}

static void
work_on_givens (const CliTask *task, const CliEach *each, CliReport *report)
{
  g_autoptr (AriPuzzle) puzzle = ari_puzzle_new (get_classic_board (), task->givens);
  AriRecord record = { .puzzle = puzzle };
  CliTask with_record = *task;

  with_record.record = &record;
  each->work (&with_record, each->options, report);
}

static void
work_or_report (const CliTask *task, gconstpointer data, CliReport *report)
{
  const CliEach *each = data;

  if (task->has_givens) {
    work_on_givens (task, each, report);
    return;
  }
  if (task->record != NULL) {
    each->work (task, each->options, report);
    return;
  }
  if (task->line > 0 && !each->is_document)
    cli_report_verdict (report, "invalid", each->json);
  cli_task_note (task, report, CLI_BAD_INPUT, task->error->message);
}

CliStatus
cli_for_each_puzzle (char **files, const CliEach *each)
{
  g_autoptr (CliInput) input = cli_input_new (files);
  CliSeries series = {
    .next = next_task,
    .source = input,
    .work = work_or_report,
    .options = each,
    .next_at_hand = next_task_at_hand,
  };

  input->takes_unknown_rules = each->takes_unknown_rules;
  input->ignores_names = each->ignores_names;
  return cli_run_series (&series, each->jobs);
}

/* `ariadne-cli print`, from outside, in a folder of its own. Poppler's tools read the pages. */

#include "run.h"

#include <glib/gstdio.h>
#include <signal.h>

#define TAIL "59...6...1.853..........7.8.5.2..1..3.1.7..9..7.8.3.5..........784.9...3...71.."
#define HARD ".." TAIL "\n"
#define SMALL "...1...22...4...\n"
#define OPEN "................\n"
#define PRINT "print -o out.pdf "

/* None of these writes a file. */
static const Case refusals[] = {
  { "no-output", "print", NULL, 2, "", "*-o*" },
  { "improper", PRINT, OPEN, 1, "", "-:1: *" },
  { "empty", PRINT, "", 2, "", "-:1: *empty*" },
  { "missing-file", PRINT "missing.txt", NULL, 2, "", "missing.txt: *" },
  { "ending", "print -o out.doc", SMALL, 2, "", "ariadne-cli: *" },
  { "unwritable", "print -o missing/out.pdf", SMALL, 1, "", "ariadne-cli: *" },
  { "paper", PRINT "--paper b9", NULL, 2, "", "*b9*" },
  { "per-page", PRINT "--per-page 5", NULL, 2, "", "*1, 2, 4, 6, 9, 12*" },
  { "file-and-order", PRINT "--level easy puzzles.txt", NULL, 2, "", "*not both*" },
  { "progress-of-new", PRINT "--level easy --progress", NULL, 2, "", "*--progress*" },
  { "group-word", PRINT "--group 'count=2 easy'", NULL, 2, "", "*“easy”*level=*" },
  { "group-value", PRINT "--group level=tough", NULL, 2, "", "*tough*" },
  { "too-many", PRINT "--count 6000 --group size=4 --group size=6", NULL, 2, "", "*10000*" },
  { "pupils-and-count", PRINT "--pupils 3 --count 3", NULL, 2, "", "*--pupils*" },
  { "unknown-worksheet", PRINT "--worksheet z-wing", NULL, 2, "", "*z-wing*" },
  { "worksheet-and-size", PRINT "--worksheet x-wing --size 6", NULL, 2, "", "*worksheet*" },
  { "impossible", PRINT "--level easy --technique x-wing", NULL, 1, "", "*too hard*" },
  /* Making these first would take hours. */
  { "too-small", PRINT "--layout samurai --count 9000 --per-page 12 --paper a4", NULL, 1, "",
    "*too small*fit with --per-page*" },
};

static gboolean
is_folder_empty (void)
{
  g_autoptr (GDir) folder = g_dir_open (".", 0, NULL);

  return g_dir_read_name (folder) == NULL;
}

static void
test_refusal (gconstpointer data)
{
  test_case (data);
  g_assert_true (is_folder_empty ());
}

/* The text of each page of out.pdf, which it removes. */
static GStrv
take_pages (void)
{
  char *text = NULL;

  g_assert_true (g_spawn_command_line_sync ("pdftotext -raw out.pdf -", &text, NULL, NULL, NULL));
  g_assert_no_errno (g_unlink ("out.pdf"));
  g_assert_true (g_str_has_suffix (text, "\f"));
  text[strlen (text) - 1] = '\0';

  GStrv pages = g_strsplit (text, "\f", -1);

  g_free (text);
  return pages;
}

static GStrv
print (const char *options, const char *input)
{
  g_autofree char *arguments = g_strconcat (PRINT "--paper a4 ", options, NULL);
  g_autoptr (Result) result = run (arguments, input);

  g_assert_cmpstr (result->err, ==, "");
  g_assert_cmpstr (result->out, ==, "");
  g_assert_cmpint (result->status, ==, 0);
  return take_pages ();
}

static int
count_digits (const char *text)
{
  int count = 0;

  for (; *text != '\0'; text++)
    count += g_ascii_isdigit (*text);
  return count;
}

static void
test_same_as_generate (void)
{
  g_autoptr (Result) made = run ("generate --size 6 --count 5 --seed 3", NULL);
  g_auto (GStrv) piped = print ("--per-page 4 --solutions", made->out);
  g_auto (GStrv) direct = print ("--per-page 4 --solutions --size 6 --count 5 --seed 3", NULL);

  g_assert_cmpuint (g_strv_length (direct), ==, 3);
  g_assert_cmpstrv (piped, direct);
}

static void
test_heading (void)
{
  g_auto (GStrv) pages = print ("--title 'Dédale <b>&' --name-line --date-line", SMALL);

  g_assert_nonnull (strstr (pages[0], "Dédale <b>&"));
  g_assert_nonnull (strstr (pages[0], "Name"));
  g_assert_nonnull (strstr (pages[0], "Date"));
}

static void
test_paper (void)
{
  g_autoptr (Result) result = run (PRINT "--paper 5x7in --landscape", SMALL);
  g_autofree char *facts = NULL;

  g_assert_cmpint (result->status, ==, 0);
  g_assert_true (g_spawn_command_line_sync ("pdfinfo out.pdf", &facts, NULL, NULL, NULL));
  g_assert_nonnull (strstr (facts, "504 x 360 pts"));
  g_assert_no_errno (g_unlink ("out.pdf"));
}

static void
test_groups (void)
{
  g_auto (GStrv) pages =
      print ("--level easy --size 6 --group count=2 --group 'size=4 rules=killer' --seed 1", NULL);

  g_assert_cmpuint (g_strv_length (pages), ==, 3);
  for (int i = 0; i < 3; i++) {
    g_assert_nonnull (strstr (pages[i], "Easy"));
    g_assert_cmpint (strstr (pages[i], "cage") != NULL, ==, i == 2);
  }
}

static void
test_class_set (void)
{
  g_auto (GStrv) pages = print ("--pupils 3 --per-page 2 --size 4 --level easy --seed 1", NULL);

  g_assert_cmpuint (g_strv_length (pages), ==, 4);
  for (int i = 0; i < 4; i++)
    g_assert_cmpint (strstr (pages[i], "Name") != NULL, ==, i < 3);

  /* Only the sheet's number leads to the answer of a lone puzzle. */
  g_auto (GStrv) lone = print ("--pupils 2 --size 4 --level easy --seed 1", NULL);

  g_assert_nonnull (strstr (pages[1], "\n1 Easy"));
  g_assert_nonnull (strstr (lone[1], "Sheet 2"));
  g_assert_null (strstr (lone[1], "\n1 Easy"));
}

static void
test_progress (void)
{
  static const char begun[] = ":0000:x:+3+4" TAIL ":::";
  g_auto (GStrv) fresh = print ("", HARD);
  g_auto (GStrv) without = print ("", begun);
  g_auto (GStrv) with = print ("--progress", begun);

  g_assert_cmpstrv (without, fresh);
  g_assert_cmpint (count_digits (with[0]), ==, count_digits (fresh[0]) + 2);
}

static void
test_bad_records (void)
{
  test_case (&(Case){ NULL, PRINT, SMALL OPEN "." HARD HARD, 2, "", "-:2: *\n-:3: *82*" });

  g_auto (GStrv) pages = take_pages ();

  g_assert_cmpuint (g_strv_length (pages), ==, 2);
}

static void
test_notice (void)
{
  test_case (&(Case){ NULL, PRINT "--shapes", HARD, 0, "", "ariadne-cli: *hapes*\n" });
  g_assert_no_errno (g_unlink ("out.pdf"));
}

static void
test_teaching (void)
{
  g_auto (GStrv) worksheet = print ("--worksheet x-wing --count 2 --seed 1", NULL);
  g_auto (GStrv) walkthrough = print ("--walkthrough", HARD);
  g_autofree char *steps = g_strjoinv (NULL, walkthrough);

  g_assert_nonnull (strstr (worksheet[0], "X-Wing"));
  g_assert_nonnull (strstr (steps, "Claiming"));
}

static void
test_noncharacter (void)
{
  g_auto (GStrv) pages = print ("--title 'Before\xef\xbf\xbf After'", SMALL);

  g_assert_nonnull (strstr (pages[0], "After"));
}

static void
test_stopped_export_leaves_nothing (void)
{
  g_autoptr (GSubprocess) process = run_with_pipes ("print", "--output=page.png");
  GOutputStream *input = g_subprocess_get_stdin_pipe (process);

  for (int i = 0; i < 2000; i++)
    g_assert_true (g_output_stream_write_all (input, SMALL, strlen (SMALL), NULL, NULL, NULL));
  g_output_stream_close (input, NULL, NULL);
  while (is_folder_empty () && g_subprocess_get_identifier (process) != NULL)
    g_usleep (1000);
  g_subprocess_send_signal (process, SIGTERM);
  g_assert_true (g_subprocess_wait (process, NULL, NULL));
  g_assert_true (g_subprocess_get_if_signaled (process));
  g_assert_true (is_folder_empty ());
}

int
main (int argc, char **argv)
{
  run_init (&argc, &argv);

  g_autofree char *folder = g_dir_make_tmp ("ariadne-XXXXXX", NULL);

  g_assert_no_errno (g_chdir (folder));
  for (gsize i = 0; i < G_N_ELEMENTS (refusals); i++) {
    g_autofree char *path = g_strconcat ("/cli/print/refuses/", refusals[i].name, NULL);

    g_test_add_data_func (path, &refusals[i], test_refusal);
  }
  g_test_add_func ("/cli/print/same-as-generate", test_same_as_generate);
  g_test_add_func ("/cli/print/heading", test_heading);
  g_test_add_func ("/cli/print/paper", test_paper);
  g_test_add_func ("/cli/print/groups", test_groups);
  g_test_add_func ("/cli/print/class-set", test_class_set);
  g_test_add_func ("/cli/print/progress", test_progress);
  g_test_add_func ("/cli/print/bad-records", test_bad_records);
  g_test_add_func ("/cli/print/notice", test_notice);
  g_test_add_func ("/cli/print/teaching", test_teaching);
  g_test_add_func ("/cli/print/noncharacter", test_noncharacter);
  g_test_add_func ("/cli/print/stopped-export-leaves-nothing", test_stopped_export_leaves_nothing);

  int status = g_test_run ();

  g_rmdir (folder);
  return status;
}

/* The command line, from outside. The program's path is the one argument. */

#include "run.h"

#include <json-glib/json-glib.h>

#define TAIL "59...6...1.853..........7.8.5.2..1..3.1.7..9..7.8.3.5..........784.9...3...71.."
#define HARD ".." TAIL "\n"
#define SOLVED "345971862271685349896324517784532691653419728912768435568193274127846953439257186\n"
#define RECTANGLE                                                                                  \
  "28....1......72.95..........2..4...3.316.784.9...3..5..........69.41......4....36\n"
#define EXTREME                                                                                    \
  "...8..65...7..12.4....29..3.5....8.61.......54.8....2.6..13....7.42..5...81..4...\n"
#define CORNERS                                                                                    \
  ".6.59..18.8..2.93.49...1.6234.....57.7.....2..5.....919342..176518.3.249627149.8.\n"
#define SMALL "...1...22...4...\n"
#define SIXTEEN "................"
#define OPEN SIXTEEN "\n"
#define CLASH "11..............\n"
#define BLANKS "[{},{},{},{}]"
#define JSON(members)                                                                              \
  "{\"size\":4,\"grid\":[" BLANKS "," BLANKS "," BLANKS "," BLANKS "]," members "}\n"
#define DRAWN JSON ("\"circle\":[{\"cells\":[\"R1C1\"]}]")
#define BUTTERFLY "butterfly:" SIXTEEN SIXTEEN SIXTEEN SIXTEEN SIXTEEN SIXTEEN SIXTEEN SIXTEEN OPEN

static const Case cases[] = {
  { "version", "--version", NULL, 0, "ariadne-cli *.*\n", "" },
  { "no-command", "", NULL, 2, "", "*--help*" },
  { "unknown-command", "slove", NULL, 2, "", "*slove*" },
  { "unknown-option", "solve --fast", NULL, 2, "", "*--fast*" },
  { "bad-number", "count --limit 1e3", NULL, 2, "", "*--limit*1e3*" },
  { "bad-jobs", "solve --jobs 0", NULL, 2, "", "*--jobs*" },
  { "bad-choice", "generate --level tough", NULL, 2, "", "*tough*easy, medium*" },
  { "stray-file", "generate puzzles.txt", NULL, 2, "", "*puzzles.txt*" },
  { "missing-file", "solve missing.txt -", HARD, 2, SOLVED, "missing.txt: *\n" },
  { "help-command", "help rate", NULL, 0, "*ariadne-cli rate *--json*", "" },
  { "help-alone", "help", NULL, 0, "*Commands:*", "" },
  { "open-ended-number", "count --limit 0", NULL, 2, "", "*at least 1, not*" },
  { "puzzle-as-argument", "count " SIXTEEN, NULL, 0, "288\n", "" },
  { "link-as-argument", "solve https://sudokupad.app/abc", NULL, 2, "invalid\n", "*network*" },
  { "technique-by-name", "hint --technique CLAIMING", HARD, 0, "Direct Claiming*", "" },
  { "empty-input", "solve", "", 2, "invalid\n", "-:1: *empty*" },
  { "solve", "solve", HARD, 0, SOLVED, "" },
  { "solve-dlx", "solve --engine dlx", HARD, 0, SOLVED, "" },
  { "solve-thread", "solve --engine thread", HARD, 0, SOLVED, "" },
  { "solve-improper", "solve", OPEN CLASH HARD, 1, "multiple\nnone\n" SOLVED, "-:1: *\n-:2: *\n" },
  { "solve-invalid", "solve", HARD "." HARD OPEN, 2, SOLVED "invalid\nmultiple\n", "-:2: *82*" },
  { "count", "count", OPEN CLASH HARD, 0, "288\n0\n1\n", "" },
  { "count-limit", "count --limit 10", OPEN, 0, "10\n", "" },
  { "rate", "rate", HARD, 0, "2.8\thard\tclaiming\n", "" },
  { "rate-json", "rate --json", HARD OPEN "." HARD, 2,
    "{\"rating\":2.8,\"level\":\"hard\",\"technique\":\"claiming\"}\n"
    "{\"error\":\"multiple\"}\n{\"error\":\"invalid\"}\n",
    "-:2: *\n-:3: *\n" },
  { "rate-uniqueness", "rate", RECTANGLE, 0, "4.5\texpert\tunique-rectangle\n", "" },
  { "rate-no-uniqueness", "rate --no-uniqueness", RECTANGLE, 0, "*\tmaster\t*", "" },
  { "hint-uniqueness", "hint --technique unique-rectangle", CORNERS, 0, "Unique Rectangle*", "" },
  { "hint-no-uniqueness", "hint --no-uniqueness --technique unique-rectangle", CORNERS, 1,
    "No step*", "-:1: *" },
  { "explain-marks", "explain --json", EXTREME, 0, "*\"solved\":true*\"directed\":true*", "" },
  { "explain-fleeting", "explain --json", EXTREME, 0, "*\"fleeting\":true*", "" },
  { "explain-deadly", "explain --json", RECTANGLE, 0, "*\"role\":\"deadly\"*", "" },
  { "generate-on-request", "generate --technique template", NULL, 1, "", "*on request*" },
  { "rate-finished", "rate", SOLVED, 0, "0.0\teasy\t-\n", "" },
  { "explain", "explain", HARD, 0, "+---*  1. Hidden Single (1.2): R*Solved in*Claiming*", "" },
  { "explain-clash", "explain", CLASH, 1, "none\n", "-:1: *" },
  { "hint-finished", "hint --json", SOLVED, 0, "{\"steps\":[]}\n", "" },
  { "hint-chosen", "hint --technique pointing,claiming", HARD, 0, "Direct Claiming (1.9): R*", "" },
  { "hint-none-chosen", "hint --json --technique full-house", HARD, 1, "{\"steps\":[]}\n",
    "-:1: *" },
  { "hint-from-entries", "hint --json",
    ":0000:x:+3+4597186.271685349896324517784532691653419728912768435568193274127846953439257186:::",
    0, "*\"place\":[[1,9,2]]*", "" },
  { "hint-wrong-entry", "hint", ":0000:x:+4." TAIL ":::", 1, "mistake\n",
    "-:1: *row 1, column 1*" },
  { "hint-wrong-removal", "hint", ":0000:x:.." TAIL ":412::", 1, "mistake\n",
    "-:1: *row 1, column 2*" },
  { "techniques", "techniques", NULL, 0, "*\nx-wing\tX-Wing\t3.2\n*", "" },
  { "generate-rules", "generate --size 6 --rules diagonal --count 2 --seed 1 --to line", NULL, 0,
    "*\n*\n", "ariadne-cli: *leaves out the rules*\n" },
  { "generate-keeps-rules", "generate --size 6 --rules diagonal --seed 1", NULL, 0,
    "{*\"diagonal+\":true*}\n", "" },
  { "generate-unknown-rule", "generate --rules pencil-marks", NULL, 2, "", "*jigsaw, diagonal*" },
  { "generate-layout", "generate --layout twodoku --level easy --seed 1", NULL, 0, "twodoku:*\n",
    "" },
  { "generate-layout-rules", "generate --layout twodoku --rules odd-even --level easy --seed 1",
    NULL, 0, "[Ariadne]\n*Id=odd-even*[End]\n", "" },
  { "generate-unknown-layout", "generate --layout ninja", NULL, 2, "", "*ninja*samurai, twodoku*" },
  { "generate-layout-size", "generate --layout samurai --size 6", NULL, 2, "", "*--size*" },
  { "convert-link", "convert --to link", SMALL, 0, "https://www.f-puzzles.com/?load=N4Ig*\n", "" },
  { "convert-unwritable", "convert --to fpuzzles", BUTTERFLY SMALL, 1, "unwritable\n{*}\n",
    "-:1: *only one grid*--to ariadne*" },
  { "convert-document", "convert --to opensudoku", SMALL, 1, "", "-:1: *9×9*" },
  { "generate-document", "generate --count 2 --level easy --seed 1 --to opensudoku", NULL, 0,
    "<?xml*<folder name=\"\">\n    <game *>\n    <game *>\n  </folder>\n</opensudoku>\n", "" },
  { "convert-drawn", "convert --to line", DRAWN, 0, "*\n", "-:1: *drawings*left out*" },
  { "convert-keeps-drawings", "convert --to fpuzzles", DRAWN, 0, "{*\"circle\"*}\n", "" },
  { "solve-drawn", "solve", DRAWN, 1, "multiple\n", "-:1: *only as a drawing*" },
  { "solve-unsupported", "solve", JSON ("\"lockout\":[{}]"), 2, "invalid\n", "-:1: *lockout*" },
  { "generate-impossible", "generate --level easy --technique x-wing --count 99", NULL, 1, "",
    "ariadne-cli: *\n" },
  { "convert", "convert --to grid", SMALL, 0,
    "+-----+-----+\n| . . | . 1 |\n| . . | . 2 |\n+-----+-----+\n"
    "| 2 . | . . |\n| 4 . | . . |\n+-----+-----+\n",
    "" },
  { "convert-candidates", "convert --to candidates", SMALL, 0, "*| 3  234 | 34  1  |*", "" },
};

static void
test_help (void)
{
  static const char *const commands[] = {
    "", "solve", "count", "rate", "explain", "hint", "techniques", "generate", "convert", "print",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++) {
    g_autofree char *arguments = g_strconcat (commands[i], " --help", NULL);
    g_autoptr (Result) result = run (arguments, NULL);

    g_assert_cmpint (result->status, ==, 0);
    g_assert_nonnull (strstr (result->out, "Example:\n"));
  }
}

static void
test_jobs_keep_order (void)
{
  g_autoptr (Result) made = run ("generate --size 6 --count 600 --seed 5 --jobs 1", NULL);
  g_autoptr (Result) made_again = run ("generate --size 6 --count 600 --seed 5 --jobs 7", NULL);
  g_autoptr (Result) solved = run ("solve --jobs 1", made->out);
  g_autoptr (Result) solved_again = run ("solve --jobs 7", made->out);

  g_assert_cmpuint (strlen (solved->out), ==, 600 * (6 * 6 + 1));
  g_assert_cmpstr (made->out, ==, made_again->out);
  g_assert_cmpstr (solved->out, ==, solved_again->out);
}

/* A program that waited for more input would never answer, and the test would time out. */
static void
test_answers_at_once (gconstpointer jobs)
{
  static const struct {
    const char *sent;
    const char *answer;
  } turns[] = {
    { HARD, SOLVED },
    { HARD HARD HARD HARD, SOLVED SOLVED SOLVED SOLVED },
    { HARD "\n# More to come\n", SOLVED },
    { HARD "..", SOLVED },
    { TAIL "\r\n", SOLVED },
    { HARD, SOLVED },
  };
  g_autoptr (GSubprocess) process = run_with_pipes ("solve", jobs);
  GOutputStream *input = g_subprocess_get_stdin_pipe (process);

  for (gsize i = 0; i < G_N_ELEMENTS (turns); i++) {
    gsize length = strlen (turns[i].answer);
    g_autofree char *answer = g_malloc0 (length + 1);

    g_assert_true (
        g_output_stream_write_all (input, turns[i].sent, strlen (turns[i].sent), NULL, NULL, NULL));
    g_assert_true (g_input_stream_read_all (g_subprocess_get_stdout_pipe (process), answer, length,
                                            NULL, NULL, NULL));
    g_assert_cmpstr (answer, ==, turns[i].answer);
  }
  g_assert_true (g_output_stream_close (input, NULL, NULL));
  g_assert_true (g_subprocess_wait_check (process, NULL, NULL));
}

static void
test_seed_is_random (void)
{
  g_autoptr (Result) first = run ("generate", NULL);
  g_autoptr (Result) second = run ("generate", NULL);

  g_assert_cmpstr (first->out, !=, second->out);
}

static void
check_frames (JsonArray *frames)
{
  g_assert_cmpuint (json_array_get_length (frames), >, 0);
  for (guint i = 0; i < json_array_get_length (frames); i++) {
    JsonObject *frame = json_array_get_object_element (frames, i);
    JsonObject *mark =
        json_array_get_object_element (json_object_get_array_member (frame, "marks"), 0);

    g_assert_cmpstr (json_object_get_string_member (frame, "text"), !=, "");
    g_assert_true (json_object_has_member (mark, "role") && json_object_has_member (mark, "cells"));
    if (!json_object_get_null_member (frame, "builds_on"))
      g_assert_cmpint (json_object_get_int_member (frame, "builds_on"), <=, i);
  }
}

/* The placements of the path must add up to the solution. */
static void
test_explain_json (void)
{
  g_autoptr (Result) result = run ("explain --json", HARD);
  g_autoptr (JsonNode) root = json_from_string (result->out, NULL);
  char cells[] = HARD;

  g_assert_nonnull (root);

  JsonArray *steps = json_object_get_array_member (json_node_get_object (root), "steps");

  for (guint i = 0; i < json_array_get_length (steps); i++) {
    JsonObject *step = json_array_get_object_element (steps, i);
    JsonArray *placements = json_object_get_array_member (step, "place");

    check_frames (json_object_get_array_member (step, "frames"));
    for (guint j = 0; j < json_array_get_length (placements); j++) {
      JsonArray *triple = json_array_get_array_element (placements, j);
      gint64 row = json_array_get_int_element (triple, 0) - 1;
      gint64 column = json_array_get_int_element (triple, 1) - 1;

      cells[row * 9 + column] = (char) ('0' + json_array_get_int_element (triple, 2));
    }
  }
  g_assert_cmpstr (cells, ==, SOLVED);
}

static void
test_explain_without_uniqueness (void)
{
  g_autoptr (Result) result = run ("explain --json --no-uniqueness", RECTANGLE);

  g_assert_nonnull (strstr (result->out, "\"solved\":true"));
  g_assert_null (strstr (result->out, "deadly"));
}

static void
test_clue_marks (void)
{
  g_autoptr (Result) made = run ("generate --size 6 --rules renban --level medium --seed 1", NULL);
  g_autoptr (Result) explained = run ("explain --json", made->out);

  g_assert_true (g_regex_match_simple ("\"kind\":\"clue\",\"role\":\"[a-z-]+\",\"rule\":\"renban\","
                                       "\"clue\":[1-9][0-9]*,\"cells\":\\[\\[",
                                       explained->out, 0, 0));
}

static void
test_long_steps_fit (void)
{
  g_autoptr (Result) explained = run ("explain", EXTREME);
  g_autoptr (Result) hinted = run ("hint --all", EXTREME);
  g_autofree char *text = g_strconcat (explained->out, hinted->out, NULL);
  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  /* A branch starts a paragraph. */
  g_assert_nonnull (strstr (explained->out, ".\n\n     "));
  for (int i = 0; lines[i] != NULL; i++)
    g_assert_cmpint (g_utf8_strlen (lines[i], -1), <=, 80);
}

static void
test_full_disk (void)
{
  g_autoptr (Result) result = run_to ("generate --size 4 --count 1000000000", NULL, "/dev/full");

  g_assert_cmpint (result->status, ==, 1);
  g_assert_nonnull (strstr (result->err, "could not be written"));
}

int
main (int argc, char **argv)
{
  run_init (&argc, &argv);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/cli/", cases[i].name, NULL);

    g_test_add_data_func (path, &cases[i], test_case);
  }
  g_test_add_func ("/cli/help", test_help);
  g_test_add_func ("/cli/jobs-keep-order", test_jobs_keep_order);
  g_test_add_data_func ("/cli/answers-at-once/one-job", "--jobs=1", test_answers_at_once);
  g_test_add_data_func ("/cli/answers-at-once/three-jobs", "--jobs=3", test_answers_at_once);
  g_test_add_func ("/cli/seed-is-random", test_seed_is_random);
  g_test_add_func ("/cli/explain-json", test_explain_json);
  g_test_add_func ("/cli/explain-without-uniqueness", test_explain_without_uniqueness);
  g_test_add_func ("/cli/clue-marks", test_clue_marks);
  g_test_add_func ("/cli/long-steps-fit", test_long_steps_fit);
  g_test_add_func ("/cli/full-disk", test_full_disk);
  return g_test_run ();
}

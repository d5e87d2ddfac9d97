#include "support/reading.h"

#define TOP "..59...6...1.853..........7"
#define REST ".8.5.2..1..3.1.7..9..7.8.3.5..........784.9...3...71.."
#define LINE TOP REST
#define SOLUTION "345971862271685349896324517784532691653419728912768435568193274127846953439257186"
#define BAND_1 "..59...6.\n..1.853..\n........7\n"
#define BAND_2 ".8.5.2..1\n..3.1.7..\n9..7.8.3.\n"
#define TWO_ROWS "5........\n..784.9..\n"
#define LAST_ROW ".3...71..\n"
#define BAND_3 TWO_ROWS LAST_ROW
#define GRID BAND_1 BAND_2 BAND_3
#define SMALL "...1...22...4..."
#define EIGHT "1........2......................................3..............8"
#define NATIVE_HEAD "[Ariadne]\nVersion=1\n[Puzzle]\nSize=4\nGrids=0 0;\n"
#define NATIVE_BODY "Regions=0 0 1 1 0 0 1 1 2 2 3 3 2 2 3 3\nGivens=" SMALL "\nRules=0\n"
#define NATIVE NATIVE_HEAD NATIVE_BODY "[End]\n"
#define READ LINE "\n"

typedef struct {
  const char *name;
  const char *text;
  const char *reading; /* a pattern for each line, in which * stands for any text */
} Case;

static const Case cases[] = {
  { "line/bare", LINE, READ },
  { "line/fields", "17,\"" LINE "\"," SOLUTION ",2.8\n", READ },
  { "line/solution-first", SOLUTION ";" LINE "\n", READ },
  { "line/solution-below", LINE "\n" SOLUTION "\n" LINE "\n", READ READ },
  { "line/named", "Puzzle 12: " LINE " # from example.org/puzzles\n", READ },
  { "line/comments", "# " LINE "\nMy puzzles\n2024-01-15\n\n" LINE "\n********\n", READ },
  { "line/small", "xxx1xxx22xxx4xxx\n0,0,0,1,0,0,0,2,2,0,0,0,4,0,0,0\n", SMALL "\n" SMALL "\n" },
  { "line/parted",
    "..59...6. ..1.853.. ........7 .8.5.2..1 ..3.1.7.. 9..7.8.3. 5........ ..784.9.. .3...71..",
    READ },
  { "line/cell-short", LINE "\n" TOP ".8.5.2..1..3.1.7..9..7.8.3.5..........784.9...3...71.\n" LINE,
    READ "2: This line has 80 cells, but a 9×9 puzzle has 81.\n" READ },
  { "line/cell-over", LINE "1\n", "1: This line has 82 cells*" },
  { "line/short-beside-solution", "." REST "," SOLUTION "\n", "1: This line has 55 cells*" },
  { "line/cut", LINE "\n..59...6...1\n" LINE, READ "2: This line has 12 cells*\n" READ },
  { "line/small-short", SMALL "\n...1...22...4..\n" SMALL "\n" SMALL,
    SMALL "\n2: This line has 15 cells*\n" SMALL "\n" SMALL "\n" },
  { "line/too-big", SMALL "\n...1...22...7...\n",
    SMALL "\n2: The 7 in row 4, column 1 is too big for a 4×4 puzzle.\n" },
  { "line/letter", "o.59...6...1.853..........7" REST, "1: The “o” in row 1, column 1 *" },
  { "line/two", LINE " " LINE, "1: This line holds more than one puzzle*" },

  { "line/cut-to-64", TOP ".8.5.2..1..3.1.7..9..7.8.3.5.........", "1: *64 cells and holds a 9*" },
  { "line/64-among-81", LINE "\n" EIGHT "\n" LINE, READ "2: *next to it has 81*\n" READ },
  { "line/64-first", EIGHT ",1\n" LINE ",2", "1: *next to it has 81*\n" READ },
  { "line/64-apart", LINE "\n\n" EIGHT "\n\n" LINE, READ EIGHT "\n" READ },
  { "line/labeled", "4x4:0001000220004000\n9x9:" LINE, SMALL "\n" READ },

  { "sadman/colours", "[Puzzle]\n" GRID "[Colours]\n" GRID "[Puzzle]\n" GRID, READ READ },
  { "sadman/no-grid", "[Puzzle]\n[State]\n" GRID, "1: There is no grid below*" },
  { "sadman/short-state", "[Puzzle]\n" GRID "[State]\n" BAND_1, "11: *must have 9 rows*" },
  { "sadman/other-state", "[Puzzle]\n" GRID "[State]\n" BAND_2 BAND_1 BAND_3, "11: *not agree*" },
  { "sadman/short-marks", "[Puzzle]\n" GRID "[PencilMarks]\n1,2,,\n", "11: *lists of digits*" },
  { "sudocue/cut", "u3 24 5 9 27 13 48 6 28\n", "1: *only 1 of its 9 rows." },
  { "sudocue/cell-short", "u3 24 5 9 27 13 48 6\n", "1: *needs 9 cells*" },
  { "simple-sudoku/move", GRID "I003\nI993\nI014\n" LINE, "11: *I993 does not fit*\n" READ },
  { "gnome/code", "#...J$4lI_QX7e2L3O?'`k[A:VF-SC<&^", READ },
  { "gnome/code-nine-ones", "#3..J$N4blI/B(_QX7e2L3O?'`k[A:VF-SC<&^",
    "..59.1.6...1.853.........17.8.5.2..1..3.1.7..91.7.8.3.5..1.....1.784.9...3...71..\n" },
  { "gnome/code-cut", "#...J$4lI_QX7e2L3O?'`k[A:VF-SC", "1: *share code that is cut short*" },
  { "gnome/spaces",
    "  59   6 \n  1 853  \n        7\n 8 5 2  1\n  3 1 7  \n9  7 8 3 \n5        \n  784 9  \n"
    " 3   71  \n",
    READ },
  { "gnome/position", "{\"cells\":[{\"position\":[9,0],\"value\":1,\"earmarks\":[]}]}",
    "1: Item 1 in*" },
  { "solo/id", "2x2:c1c2_2c4c\n2x2db:c1c2_2c4c", SMALL "\n" SMALL "\n" },
  { "solo/link", "https://example.org/js/solo.html#2x2%3Ac1c2_2c4c", SMALL "\n" },
  { "solo/seed", "3x3db#12345\n" LINE, "1: This is a random seed*\n" READ },
  { "solo/cut", "2x2:c1c2_2c4", "1: The givens of this Solo game*" },
  { "solo/too-big", "2x2:c1c2_2c5c", "1: The givens of this Solo game*" },
  { "solo/no-regions", "4j:c1c2_2c4c", "1: *parts that its type needs." },
  { "solo/cut-regions", "4j:c1c2_2c4c,_c__", "1: The regions of this Solo game*" },
  { "solo/cut-cages", "2x2k:p,b______b_a_a_aaa,9b4", "1: The cages of this Solo game*" },
  { "solo/other-game", "SAVEFILE:1:x\nGAME    :3:Net\nPARAMS  :3:5x5\n", "2: *not Solo." },
  { "solo/cut-save", "SAVEFILE:1:x\nGAME    :4:Solo\nPARAMS  :3:2x2\n", "1: *cut short." },

  { "grid/run-row-short", GRID BAND_1 BAND_2 TWO_ROWS GRID GRID GRID GRID,
    READ "10: This grid has 8 rows*\n" READ READ READ READ },
  { "grid/run-row-over", GRID LAST_ROW GRID GRID GRID,
    "1: This grid has 10 rows*\n" READ READ READ },
  { "grid/bare", GRID, READ },
  { "grid/bands", BAND_1 "\n" BAND_2 "\n" BAND_3 "\n" GRID, READ READ },
  { "grid/no-gaps", GRID GRID GRID GRID GRID, READ READ READ READ READ },
  { "grid/euler", "Grid 01\n" GRID "Grid 02\n" GRID, READ READ },
  { "grid/prose", "Stuck on no. 17, rated 4.5.\n[code]" GRID "[/code]\nI tried for 25 minutes.",
    READ },
  { "grid/heading", "1 2 3 4 5 6 7 8 9\n" GRID, READ },
  { "grid/underlined", "_________\n" GRID "---------\n", READ },
  { "grid/framed",
    ".-----.-----.\n| . . | . 1 |\n| . . | . 2 |\n:-----+-----:\n"
    "| 2 . | . . |\n| 4 . | . . |\n'-----'-----'\n",
    SMALL "\n" },
  { "grid/dashes", "--|-1\n--|--\n-----\n2-|--\n4-|--\n", "...1....2...4...\n" },
  { "grid/quoted", "> > ...1\n> > ...2\n>> 2...\n> 4...", SMALL "\n" },
  { "grid/wide", "\xef\xbb\xbf．．．１\r·\u00a0·\u00a0·\u00a0２\r\n２…\r║4.│..║", SMALL "\n" },
  { "grid/latin-1",
    "\xb7\xa0\xb7\xa0\xb7\xa0"
    "1\n...2\n2...\n4...\n",
    SMALL "\n" },
  { "grid/tabs", "\t\t\t1\n\t\t\t\n2\t\t\t\n4\t\t\t\n", "...1....2...4...\n" },
  { "grid/semicolons", "\"\";;;\"1\"\n;;;2.0\n\n2; ; ;\n4;;;\n", SMALL "\n" },
  { "grid/last-delimiter", ",,,1,\n,,,2,\n2,,,,\n4,,,,\n", SMALL "\n" },
  { "grid/title-row", "My puzzle,,,\n,,,1\n,,,2\n2,,,\n4,,,\n", SMALL "\n" },
  { "grid/spacer-rows", "Title,,,\n,,,\n,,,1\n,,,2\n2,,,\n4,,,\n,,,\n,,,\n", SMALL "\n" },
  { "grid/spaced-bands",
    ",,5,9,,,,6,\n,,1,,8,5,3,,\n,,,,,,,,7\n,,,,,,,,\n,8,,5,,2,,,1\n,,3,,1,,7,,\n"
    "9,,,7,,8,,3,\n,,,,,,,,\n5,,,,,,,,\n,,7,8,4,,9,,\n,3,,,,7,1,,\n",
    READ },
  { "grid/spaced-boxes",
    ",,5,,9,,,,,6,\n,,1,,,8,5,,3,,\n,,,,,,,,,,7\n,,,,,,,,,,\n,8,,,5,,2,,,,1\n,,3,,,1,,,7,,\n"
    "9,,,,7,,8,,,3,\n,,,,,,,,,,\n5,,,,,,,,,,\n,,7,,8,4,,,9,,\n,3,,,,,7,,1,,\n",
    READ },
  { "grid/faulty-field", ",,,1\n,n/a,,2\n2,,,\n4,,,\n", "2: *row 2, column 2 is not a digit*" },
  { "grid/lists", "[[0,0,0,1],\n [0,0,0,2],\n [2,0,0,0],\n [4,0,0,0]]\n", SMALL "\n" },
  { "grid/table", "| | | |1|\n| | | |2|\n|2| | | |\n|4| | | |\n", SMALL "\n" },
  { "grid/row-short", BAND_1 BAND_2 TWO_ROWS "\n" GRID,
    "1: This grid has 8 rows, but 9 columns.\n" READ },
  { "grid/band-short", BAND_1 "\n" BAND_2 "\n" TWO_ROWS "\n" BAND_1 "\n" BAND_2 "\n" BAND_3,
    "1: This grid has 8 rows*\n" READ },
  { "grid/row-over", GRID LAST_ROW "\n" GRID, "1: This grid has 10 rows*\n" READ },
  { "grid/cell-short", BAND_1 BAND_2 TWO_ROWS ".3...71.\n" GRID,
    "9: This row has 8 cells, but the others have 9.\n" READ },
  { "grid/first-row-over", "." GRID GRID, "1: This row has 10 cells*\n" READ },
  { "grid/too-big", "...1\n...2\n2 . 12 .\n4...\n", "3: The 12 in row 3, column 3 is too big*" },
  { "grid/mixed-candidates", "34 234 23 1\n. . . 2\n2 13 13 34\n4 13 123 3\n",
    "2: This grid lists candidates, but row 2, column 1*" },

  { "hodoku/cut", ":0000:x:" LINE "\n", "1: This HoDoKu line is cut short.\n" },
  { "hodoku/cell-over", ":0000:x:+1" LINE ":::\n", "1: A HoDoKu line needs 81 cells*" },
  { "hodoku/deleted", ":0000:x:" LINE ":410::\n", "1: Each deleted candidate*" },

  { "multi/title", "Cross: " LINE "\nButterfly:\n" GRID, READ READ },
  { "multi/cut", "butterfly:" LINE REST "\n" LINE,
    "1: A Butterfly puzzle has 144 cells, but this one has 135.\n" READ },
  { "multi/letter", "butterfly:" LINE REST "........A",
    "1: Row 12, column 12 does not hold a digit*" },
  { "multi/samurai-short", LINE LINE LINE LINE TOP SMALL ".",
    "1: A Samurai puzzle has 369 cells, but this one has 368.\n" },

  { "native/several", NATIVE "\n" NATIVE LINE, SMALL "\n" SMALL "\n" READ },
  { "native/game", NATIVE_HEAD NATIVE_BODY "[Game]\nSolution=" SOLUTION "\n[End]", SMALL "\n" },
  { "native/cut", NATIVE_HEAD NATIVE, "1: The file is damaged*\n" SMALL "\n" },
  { "native/newer", "[Ariadne]\nVersion=99\n[End]", "1: *newer version*" },

  { "none/empty", "", "1: *the input is empty.\n" },
  { "none/prose", "Dear all,\nthe meeting is at 9.\n2024\n", "1: There is no puzzle here*" },
  { "none/json", "{\n\"grid\": \"" LINE "\",\n\"diagonal\": true}",
    "1: This JSON is not from f-puzzles*" },
  { "none/xml", "<?xml version=\"1.0\"?>\n<game data=\"" LINE "\"/>", "2: This is XML*" },
  { "none/sections", "[Game]\ngivens=" LINE "\n", "1: A file with [sections]*" },
  { "none/link", "https://example.org/?p=" LINE "&x=1\n" LINE, "1: A link*\n" READ },
  { "none/bare-link", "example.org/play/" LINE, "1: A link*" },
};

static void
assert_reading (const char *bytes, gssize length, const char *expected)
{
  g_autofree char *reading = test_dup_reading (bytes, length);
  g_auto (GStrv) lines = g_strsplit (g_strchomp (reading), "\n", -1);
  g_autofree char *trimmed = g_strchomp (g_strdup (expected));
  g_auto (GStrv) patterns = g_strsplit (trimmed, "\n", -1);
  gboolean matches = g_strv_length (lines) == g_strv_length (patterns);

  for (int i = 0; matches && lines[i] != NULL; i++)
    matches = g_pattern_match_simple (patterns[i], lines[i]);
  if (!matches)
    g_test_fail_printf ("read as %s", g_strdelimit (reading, "\n", '/'));
}

static void
test_case (gconstpointer data)
{
  const Case *sample = data;

  assert_reading (sample->text, -1, sample->reading);
}

static void
test_utf16 (void)
{
  static const char *const encodings[] = { "UTF-16LE", "UTF-16BE" };
  static const char *const texts[] = { "\xef\xbb\xbf" GRID, LINE "\r\n" };

  for (int i = 0; i < 4; i++) {
    gsize length = 0;
    g_autofree char *bytes =
        g_convert (texts[i / 2], -1, encodings[i % 2], "UTF-8", NULL, &length, NULL);

    assert_reading (bytes, (gssize) length, READ);
  }
}

static void
test_binary (void)
{
  static const char bytes[] = LINE "\nPK\3\4\0\0\n" LINE;

  assert_reading (bytes, sizeof bytes - 1, READ "2: This is binary data*");
}

static void
test_endless_line (void)
{
  g_autofree char *text = g_strnfill (2 * ARI_MAX_PUZZLE_BYTES, '1');

  assert_reading (text, -1, "1: This line is longer than the limit of 4 MiB*");
}

/* Lines of an odd length put a CR LF across the edge of a buffer sooner or later. */
static void
test_long_collection (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (int i = 0; i < 70000; i++)
    g_string_append (text, "#\r\n");
  g_string_append (text, LINE "1\r\n" LINE);
  assert_reading (text->str, -1, "70001: This line has 82 cells*\n" READ);
}

static void
test_cancelled (void)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (READ READ, -1, NULL);
  g_autoptr (AriReader) reader = ari_reader_new (stream);
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autoptr (GError) error = NULL;

  g_cancellable_cancel (cancellable);
  g_assert_null (ari_reader_next (reader, cancellable, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_hodoku_position (void)
{
  g_autoptr (AriRecord) record =
      test_read_record (":0100:3:+3.59...6...1.853..........7" REST ":212 412 899:116::\n");

  g_assert_cmpint (record->puzzle->givens[0], ==, 0);
  g_assert_cmpint (record->puzzle->givens[2], ==, 5);
  g_assert_cmpint (record->entries[0], ==, 3);
  g_assert_cmphex (record->eliminated[1], ==, ari_digits_of (2) | ari_digits_of (4));
  g_assert_cmphex (record->eliminated[5], ==, 0);
  g_assert_cmphex (record->eliminated[record->puzzle->board->n_cells - 1], ==, ari_digits_of (8));
}

static void
test_candidate_grid (void)
{
  g_autoptr (AriRecord) record = test_read_record ("| 3  *2-34 | 34  1   |\n"
                                                   "| 13 134   | 34  2   |\n"
                                                   "| 2  A13   | 134 34  |\n"
                                                   "| 4  13    | 123 3   |\n"
                                                   "Pointing: 3 in b1 => r1c2<>3\n");

  /* The lone 3 is still listed by its peers, so it is not placed. */
  g_assert_cmpint (record->puzzle->givens[0], ==, 0);
  g_assert_cmphex (record->eliminated[0], ==, ari_digits_all (4) & ~ari_digits_of (3));
  g_assert_cmphex (record->eliminated[1], ==, ari_digits_of (1));
  g_assert_cmphex (record->center[1], ==, ari_digits_all (4) & ~ari_digits_of (1));
  g_assert_cmphex (record->center[3], ==, 0);
  g_assert_cmpint (record->puzzle->givens[3], ==, 1);
}

static void
test_tall_boxes (void)
{
  g_autoptr (AriRecord) record =
      test_read_record ("1.....\n..1...\n......\n......\n......\n......");
  const int *regions = record->puzzle->board->layout->regions;

  g_assert_cmpint (regions[0], !=, regions[2]);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *path = g_strconcat ("/reader/", cases[i].name, NULL);

    g_test_add_data_func (path, &cases[i], test_case);
  }
  g_test_add_func ("/reader/utf-16", test_utf16);
  g_test_add_func ("/reader/binary", test_binary);
  g_test_add_func ("/reader/endless-line", test_endless_line);
  g_test_add_func ("/reader/long-collection", test_long_collection);
  g_test_add_func ("/reader/cancelled", test_cancelled);
  g_test_add_func ("/reader/hodoku-position", test_hodoku_position);
  g_test_add_func ("/reader/candidate-grid", test_candidate_grid);
  g_test_add_func ("/reader/tall-boxes", test_tall_boxes);
  return g_test_run ();
}

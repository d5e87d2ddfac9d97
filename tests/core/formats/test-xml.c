/* OpenSudoku and KSudoku. */

#include "core/rules/rules.h"
#include "support/reading.h"

#define TEN_ZEROS "0000000000"
#define TEN_DOTS ".........."
#define DIGITS "5" TEN_ZEROS TEN_ZEROS TEN_ZEROS TEN_ZEROS TEN_ZEROS TEN_ZEROS TEN_ZEROS TEN_ZEROS
#define LINE "5" TEN_DOTS TEN_DOTS TEN_DOTS TEN_DOTS TEN_DOTS TEN_DOTS TEN_DOTS TEN_DOTS "\n"
#define GAME "<game data='" DIGITS "'/>"

#define KSUDOKU(graph, history)                                                                    \
  "<!DOCTYPE ksudoku>\n<ksudoku><game msecs-elapsed='2500'><puzzle>\n" graph                       \
  "<values>__ce________bc__</values></puzzle>\n<history>" history "</history></game></ksudoku>"
#define PLAIN "<graph type='sudoku' order='4'/>"
#define CUSTOM(groups) "<graph type='custom' order='4' sizeX='4' sizeY='4'>" groups "</graph>"
#define BOXED "<sudokugroups at='0'/>"
#define UNBOXED "<sudokugroups at='0' withblocks='0'/>"
#define CLIQUE(places) "<clique>" places "</clique>"
#define SMALL "...1...22...4...\n"

static void
test_readings (void)
{
  static const char *const cases[][2] = {
    { "<opensudoku>" GAME GAME "</opensudoku>", LINE LINE },
    { "\xef\xbb\xbf<opensudoku>\r\n#\r\n<!-- " GAME " -->" GAME "</opensudoku>\n" SMALL,
      LINE SMALL },
    { "<opensudoku>\n<game data='12'/>\n<game/>" GAME "</opensudoku>",
      "2: *9×9 grid.\n3: *9×9 grid.\n" LINE },
    { "<opensudoku><game data='version: 4 '/></opensudoku>", "1: *too new.\n" },
    { "<opensudoku>\n" GAME, LINE "2: *cut short.\n" },
    { "<opensudoku>" GAME "</folder>" GAME, LINE "1: The XML is damaged*" },
    { "<opensudoku/>", "1: There is no puzzle here*" },
    { "<!DOCTYPE html>\n<html lang=en>\n" SMALL, "2: This is XML or HTML*KSudoku.\n" },
    { KSUDOKU (PLAIN, ""), SMALL },
    { KSUDOKU ("<graph type='roxdoku' order='4'/>", ""), "4: *Roxdoku*" },
    { KSUDOKU (CUSTOM (BOXED "<cage operator='3' value='6'>0 1</cage>"), ""), "4: *Mathdoku*" },
    { KSUDOKU (CUSTOM (UNBOXED "<cage operator='4' value='6'>0 1</cage>"), ""), "4: *Mathdoku*" },
    { KSUDOKU (CUSTOM (CLIQUE ("0 1 2 3")), ""), "4: *whole rows and columns*" },
    { KSUDOKU (CUSTOM (BOXED CLIQUE ("0 1 2 16")), ""), "4: *“clique”*" },
    { KSUDOKU ("<graph type='sudoku' order='9'/>", ""), "4: *“values”*" },
    { KSUDOKU (PLAIN, "<simple-event index='16' value='1'/>"), "4: *“simple-event”*" },
    { KSUDOKU (PLAIN, "<simple-event value='1'/>"), "4: *“simple-event”*" },
    { "<ksudoku-graph/>", "1: *shape*no puzzle.\n" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autofree char *reading = test_dup_reading (cases[i][0], -1);

    if (!g_pattern_match_simple (cases[i][1], reading))
      g_assert_cmpstr (reading, ==, cases[i][1]);
  }
}

static GString *
repeat (const char *start, const char *piece, int count, const char *end)
{
  GString *text = g_string_new (start);

  for (int i = 0; i < count; i++)
    g_string_append (text, piece);
  return g_string_append (text, end);
}

static void
test_heading (void)
{
  g_autoptr (AriRecord) record = test_read_record (
      "<opensudoku><name>Caf\xe9 &amp; more</name><author> “Me” </author>" GAME "</opensudoku>");

  g_assert_cmpstr (record->puzzle->about->title, ==, "Café & more");
  g_assert_cmpstr (record->puzzle->about->author, ==, "“Me”");
}

static void
test_notes (void)
{
  static const char *const versions[][2] = {
    { "<opensudoku><game time='9000' data='version: 1\n5|-|0|0|2,3,|1|4|-|1|", "0|-|1|" },
    { "<opensudoku><game time='9000' data='version: 2&#10;5|0||0|0|6||1|4|0||1|", "0|0||1|" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (versions); i++) {
    g_autoptr (GString) text = repeat (versions[i][0], versions[i][1], 78, "'/></opensudoku>");
    g_autoptr (AriRecord) record = test_read_record (text->str);

    g_assert_cmpmem (record->puzzle->givens, 3, "\5\0\0", 3);
    g_assert_cmpmem (record->entries, 3, "\0\0\4", 3);
    g_assert_cmphex (record->center[1], ==, ari_digits_of (2) | ari_digits_of (3));
    g_assert_cmpint (record->elapsed, ==, 9 * G_TIME_SPAN_SECOND);
  }
}

/* OpenSudoku exports everything on one line, which may be longer than any other may. */
static void
test_long_line (void)
{
  int count = ARI_MAX_PUZZLE_BYTES / (int) strlen (GAME) + 1000;
  g_autoptr (GString) text = repeat ("<opensudoku>", GAME, count, "\n<game/></opensudoku>");
  g_autoptr (GString) expected = repeat ("", LINE, count, "2: ");
  g_autofree char *reading = test_dup_reading (text->str, -1);

  g_assert_true (g_str_has_prefix (reading, expected->str));
}

static void
test_limits (void)
{
  g_autoptr (GString) deep = repeat ("<opensudoku>", "<a>", ARI_MAX_XML_DEPTH, GAME);
  g_autoptr (GString) large = repeat ("<ksudoku>", DIGITS "\n", ARI_MAX_PUZZLE_BYTES / 80, "");
  g_autofree char *too_deep = test_dup_reading (deep->str, -1);
  g_autofree char *too_large = test_dup_reading (large->str, -1);

  g_assert_cmpstr (too_deep, ==, "1: The XML is nested more than 64 deep.\n");
  g_assert_true (g_str_has_suffix (too_large, "limit of 4 MiB.\n"));
}

static void
test_history (void)
{
  g_autoptr (AriRecord) record = test_read_record (
      KSUDOKU (PLAIN, "<simple-event index='0' value='3'/><simple-event index='4' value='2'/>"
                      "<complex-event><simple-event index='4' markers='0101'/></complex-event>"
                      "<simple-event index='1' value='1' given='true'/>"));

  g_assert_cmpmem (record->entries, 2, "\3\0", 2);
  g_assert_cmphex (record->center[1], ==, ari_digits_of (2) | ari_digits_of (4));
  g_assert_cmpint (record->puzzle->givens[4], ==, 1);
  g_assert_cmpint (record->elapsed, ==, 2500 * G_TIME_SPAN_MILLISECOND);
}

static void
test_groups (void)
{
  static const struct {
    const char *text;
    const AriRuleType *type;
    guint n_clues;
    int n_regions;
  } cases[] = {
    { KSUDOKU (CUSTOM (BOXED CLIQUE ("0 5 10 15") CLIQUE ("3 6 9 12")), ""), &ari_rule_diagonal, 2,
      4 },
    { KSUDOKU (CUSTOM (BOXED CLIQUE ("5 6 9 10") CLIQUE ("0 1 2 3")), ""), &ari_rule_windoku, 1,
      4 },
    { KSUDOKU (CUSTOM (BOXED "<cage operator='4' value='4'> 0 1 </cage>"), ""), &ari_rule_killer, 1,
      4 },
    { KSUDOKU (CUSTOM (UNBOXED), ""), &ari_rule_latin, 0, 0 },
    { KSUDOKU (CUSTOM (UNBOXED CLIQUE ("0 1 2 4") CLIQUE ("3 5 6 7") CLIQUE ("8 9 12 13")
                           CLIQUE ("10 11 14 15")),
               ""),
      &ari_rule_jigsaw, 0, 4 },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (AriRecord) record = test_read_record (cases[i].text);
    const AriBoard *board = record->puzzle->board;

    g_assert_cmpint (board->n_rules, ==, 1);
    g_assert_cmpstr (board->rules[0]->type->id, ==, cases[i].type->id);
    g_assert_cmpuint (board->rules[0]->clues->len, ==, cases[i].n_clues);
    g_assert_cmpint (board->layout->n_regions, ==, cases[i].n_regions);
  }
}

static void
test_ksudoku_samurai (void)
{
  g_autofree char *blanks = g_strnfill ((gsize) 21 * 21, '_');
  g_autofree char *text =
      g_strconcat ("<ksudoku><game><puzzle><graph type='custom' order='9' sizeX='21' sizeY='21'>"
                   "<sudokugroups at='0'/><sudokugroups at='12'/><sudokugroups at='132'/>"
                   "<sudokugroups at='252'/><sudokugroups at='264'/></graph><values>",
                   blanks, "</values></puzzle></game></ksudoku>", NULL);
  g_autoptr (AriRecord) record = test_read_record (text);
  g_autofree char *kind = ari_puzzle_dup_kind (record->puzzle);

  g_assert_cmpstr (kind, ==, "Samurai");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/xml/readings", test_readings);
  g_test_add_func ("/xml/limits", test_limits);
  g_test_add_func ("/xml/opensudoku/heading", test_heading);
  g_test_add_func ("/xml/opensudoku/notes", test_notes);
  g_test_add_func ("/xml/opensudoku/long-line", test_long_line);
  g_test_add_func ("/xml/ksudoku/history", test_history);
  g_test_add_func ("/xml/ksudoku/groups", test_groups);
  g_test_add_func ("/xml/ksudoku-samurai", test_ksudoku_samurai);
  return g_test_run ();
}

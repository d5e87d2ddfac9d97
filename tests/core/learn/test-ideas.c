/* An idea is read beside its lesson's first example, so the two must speak of the same numbers. */

#include "core/learn/bank.h"
#include "core/learn/pattern.h"

/* The size of a grid or box, a cell, some numbered houses, or a number by itself. */
static const char term_pattern[] =
    "\\d+×\\d+|(?<cell>R\\d+C\\d+)|"
    "(?<house>row|column|box|type)e?s?\\s(?<list>\\d+(?:(?:,\\s|\\s(?:and|or|to)\\s)\\d+)*)|"
    "(?<number>\\d+(?:,\\d{3})*)";

static void
add_term (GHashTable *terms, const GMatchInfo *match)
{
  g_autofree char *cell = g_match_info_fetch_named (match, "cell");
  g_autofree char *house = g_match_info_fetch_named (match, "house");
  g_autofree char *list = g_match_info_fetch_named (match, "list");
  g_autofree char *number = g_match_info_fetch_named (match, "number");

  if (number != NULL && *number != '\0') {
    g_hash_table_add (terms, g_steal_pointer (&number));
  } else if (cell != NULL && *cell != '\0') {
    g_hash_table_add (terms, g_steal_pointer (&cell));
  } else if (list != NULL && *list != '\0' && g_ascii_strcasecmp (house, "type") != 0) {
    g_auto (GStrv) numbers = g_regex_split_simple ("\\D+", list, 0, 0);

    for (int i = 0; numbers[i] != NULL; i++)
      g_hash_table_add (terms, g_strdup_printf ("%c%s", g_ascii_toupper (*house), numbers[i]));
  }
}

/* Adds what the text names, like "5", "R3C1", or "C2" and "C5" for "columns 2 and 5". */
static void
add_terms (GHashTable *terms, const char *text)
{
  g_autoptr (GRegex) regex = g_regex_new (term_pattern, G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    add_term (terms, match);
}

static GHashTable *
terms_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

/* What its sentences name, the digits placed in its pattern, and the cells that it changes. */
static GHashTable *
list_shown (const AriSpecimen *example)
{
  const AriPosition *position = example->position;
  AriDigits digits = ari_pattern_find_digits (example->step, example->explanation);
  GHashTable *shown = terms_new ();
  AriCellSet cells;

  for (guint i = 0; i < example->explanation->frames->len; i++)
    add_terms (shown, ari_explanation_get_frame (example->explanation, (int) i)->text);
  ari_pattern_find_cells (example->step, example->explanation, ARI_PICK_PATTERN, &cells);
  ARI_FOREACH_CELL (cell, &cells)
    if (position->values[cell] != 0)
      digits |= ari_digits_of (position->values[cell]);
  ari_pattern_find_cells (example->step, example->explanation, ARI_PICK_TARGET, &cells);
  ARI_FOREACH_CELL (cell, &cells)
    digits |= position->candidates[cell];
  ARI_FOREACH_DIGIT (digit, digits)
    g_hash_table_add (shown, g_strdup_printf ("%d", digit));
  return shown;
}

/* Returns whether the paragraph names anything that it does not set aside. */
static gboolean
check_paragraph (const AriLesson *lesson, const AriXmlElement *idea, GHashTable *shown)
{
  const char *attribute = ari_xml_get_attribute (idea, "aside");
  g_auto (GStrv) aside = g_strsplit (attribute ? attribute : "", " ", -1);
  g_autoptr (GHashTable) named = terms_new ();
  GHashTableIter iter;
  gpointer term;

  add_terms (named, idea->text->str);
  for (int i = 0; aside[i] != NULL; i++)
    if (!g_hash_table_remove (named, aside[i]))
      g_test_fail_printf ("%s sets aside %s, which it does not name", lesson->id, aside[i]);
  for (g_hash_table_iter_init (&iter, named); g_hash_table_iter_next (&iter, &term, NULL);) {
    if (!g_hash_table_contains (shown, term)) {
      g_test_message ("Not in the example: %s, of: %s", (char *) term, idea->text->str);
      g_test_fail ();
    }
  }
  return g_hash_table_size (named) > 0;
}

static void
test_idea (gconstpointer data)
{
  const AriLesson *lesson = data;
  const AriExample *first = &g_array_index (lesson->examples, AriExample, 0);
  g_autoptr (AriSpecimen) example = ari_bank_get_example (lesson, 0, NULL, NULL);
  g_autoptr (GHashTable) shown = list_shown (example);
  g_autofree char *path = g_strconcat (lesson->section->id, ".xml", NULL);
  g_autoptr (GBytes) bytes = ari_course_dup_file (path);
  g_autoptr (AriXmlElement) section =
      ari_xml_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL);
  gboolean describes_example = FALSE;
  guint n_checked = 0;

  ARI_FOREACH_XML_CHILD (element, section, "lesson") {
    if (!g_str_equal (ari_xml_get_attribute (element, "id"), lesson->id))
      continue;
    ARI_FOREACH_XML_CHILD (idea, element, "idea") {
      describes_example |= check_paragraph (lesson, idea, shown);
      n_checked++;
    }
  }
  g_assert_cmpuint (n_checked, ==, g_strv_length (lesson->idea));
  if (describes_example && first->named == NULL && !first->is_kept)
    g_test_fail_printf ("Rebuilding the bank could take its example from %s", lesson->id);
}

static void
test_terms (void)
{
  static const char *const expected[] = { "6", "C2", "C5", "C8", "R3C1", "15", "46,656" };
  g_autoptr (GHashTable) terms = terms_new ();

  add_terms (terms, "In type 4 on a 9×9 grid, 6s in columns 2, 5 and 8 or R3C1 make 15 of 46,656.");
  g_assert_cmpuint (g_hash_table_size (terms), ==, G_N_ELEMENTS (expected));
  for (gsize i = 0; i < G_N_ELEMENTS (expected); i++)
    g_assert_true (g_hash_table_contains (terms, expected[i]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_set_nonfatal_assertions ();

  const GPtrArray *lessons = ari_course_get_lessons ();

  g_test_add_func ("/ideas/terms", test_terms);
  for (guint i = 0; i < lessons->len; i++) {
    const AriLesson *lesson = lessons->pdata[i];
    g_autofree char *path = g_strconcat ("/ideas/lesson/", lesson->id, NULL);

    if (lesson->technique != NULL)
      g_test_add_data_func (path, lesson, test_idea);
  }
  return g_test_run ();
}

#include "core/manual/manual.h"
#include "core/manual/search.h"

#include <gio/gio.h>
#include <string.h>

static gboolean
has_anchor (const char *page, const char *anchor)
{
  g_autoptr (GPtrArray) blocks = ari_manual_read_page (page);

  for (guint i = 0; i < blocks->len; i++)
    if (g_strcmp0 (((AriBlock *) blocks->pdata[i])->anchor, anchor) == 0)
      return TRUE;
  return FALSE;
}

static gboolean
resolves (const char *page, const AriSpan *span)
{
  if (span->style & ARI_SPAN_PICTURE) {
    g_autofree char *path = ari_manual_get_path (span->target);

    return g_resources_get_info (path, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL, NULL, NULL);
  }

  const char *anchor;
  g_autofree char *linked = ari_manual_resolve (page, span->target, &anchor);

  if (linked != NULL)
    return anchor == NULL || has_anchor (linked, anchor);

  /* A page for developers, which Help names without a link. */
  g_autofree char *file = g_strndup (span->target, strcspn (span->target, "#"));
  g_autofree char *path = g_test_build_filename (G_TEST_DIST, "..", "docs", file, NULL);

  return g_file_test (path, G_FILE_TEST_IS_REGULAR);
}

static void
check_spans (const char *page, const GArray *spans)
{
  for (guint i = 0; i < spans->len; i++) {
    const AriSpan *span = &g_array_index (spans, AriSpan, i);

    if (span->target != NULL && !resolves (page, span))
      g_test_fail_printf ("%s: %s leads nowhere", page, span->target);
    if (!(span->style & ARI_SPAN_CODE) &&
        g_regex_match_simple ("[`*]|\\]\\(|<\\w|^[>|]", span->text, G_REGEX_DEFAULT,
                              G_REGEX_MATCH_DEFAULT))
      g_test_fail_printf ("%s: Help would show the marks in “%s”", page, span->text);
    if (g_regex_match_simple ("\\b(src|tests|build-aux)/|\\bmeson ", span->text, G_REGEX_DEFAULT,
                              G_REGEX_MATCH_DEFAULT))
      g_test_fail_printf ("%s: “%s” is for developers", page, span->text);
  }
}

static void
test_pages (void)
{
  g_auto (GStrv) pages = ari_manual_list_pages ();

  g_assert_cmpstr (pages[0], ==, "playing.md");
  for (char **page = pages; *page != NULL; page++) {
    g_autoptr (GPtrArray) blocks = ari_manual_read_page (*page);
    g_autofree char *title = ari_manual_read_title (*page);
    const AriBlock *first = blocks->pdata[0];
    g_autofree char *heading = ari_spans_to_text (first->cells->pdata[0]);

    g_assert_cmpint (first->level, ==, 1);
    g_assert_cmpstr (title, ==, heading);
    for (guint i = 0; i < blocks->len; i++) {
      const AriBlock *block = blocks->pdata[i];

      for (guint j = 0; j < block->cells->len; j++)
        check_spans (*page, block->cells->pdata[j]);
    }
  }
}

static void
test_resolve (void)
{
  const char *anchor;
  g_autofree char *same = ari_manual_resolve ("playing.md", "#hints", &anchor);

  g_assert_cmpstr (same, ==, "playing.md");
  g_assert_cmpstr (anchor, ==, "hints");

  g_autofree char *other = ari_manual_resolve ("playing.md", "rules.md", &anchor);

  g_assert_cmpstr (other, ==, "rules.md");
  g_assert_null (anchor);
  g_assert_null (ari_manual_resolve ("playing.md", "contributing.md", NULL));
  g_assert_null (ari_manual_read_page ("images/rules/killer.png"));
}

static void
test_a_page_stops_before_its_part_for_developers (void)
{
  g_assert_true (has_anchor ("math.md", "how-computers-solve-it"));
  g_assert_false (has_anchor ("math.md", "times"));
}

static gboolean
finds (const char *query, const char *heading, const char *words)
{
  g_autoptr (GArray) found = ari_manual_search (query, 25);

  for (guint i = 0; i < found->len; i++) {
    const AriPassageFound *passage = &g_array_index (found, AriPassageFound, i);

    if (g_str_equal (passage->heading, heading) && strstr (passage->text, words) != NULL)
      return TRUE;
  }
  return FALSE;
}

static void
test_search (void)
{
  static const char *const in_vain[] = { "", " ?! ", "booklet zebra", "ooklet", "hyperfine" };
  g_autoptr (GArray) found = ari_manual_search ("LATIN squares", 2);
  const AriPassageFound *first = &g_array_index (found, AriPassageFound, 0);
  g_autoptr (GPtrArray) blocks = ari_manual_read_page (first->page);

  g_assert_cmpuint (found->len, ==, 2);
  g_assert_cmpstr (((AriBlock *) blocks->pdata[first->block])->anchor, ==, "latin-squares");
  g_assert_true (finds ("killer", "Variant rules", "cage"));
  g_assert_true (finds ("How do I print a booklet?", "Printing › On paper", "fold it"));
  g_assert_true (finds ("large-print", "Printing › The Print view", "Large Print"));
  g_assert_false (finds ("x-wing", "Techniques", "xyz-wing · "));
  g_assert_true (finds ("projectors", "The mathematics › In class", "For a projector"));
  g_assert_true (finds ("printing, shapes 6x6", "Printing › Options", "6×6"));
  g_assert_true (finds ("felgenh", "The mathematics › Grids", "…"));
  for (gsize i = 0; i < G_N_ELEMENTS (in_vain); i++) {
    g_autoptr (GArray) nothing = ari_manual_search (in_vain[i], 25);

    g_assert_cmpuint (nothing->len, ==, 0);
  }
}

/* The links that F1 follows. */
static void
test_topics (void)
{
  const char *path = g_test_get_filename (G_TEST_DIST, "..", "src", "app", "window-help.c", NULL);
  g_autofree char *source = NULL;

  g_assert_true (g_file_get_contents (path, &source, NULL, NULL));

  g_auto (GStrv) parts =
      g_regex_split_simple ("\"(.+\\.md.*)\"", source, G_REGEX_DEFAULT, G_REGEX_MATCH_DEFAULT);

  g_assert_cmpuint (g_strv_length (parts), >, 20);
  for (guint i = 1; i < g_strv_length (parts); i += 2) {
    const char *anchor;
    g_autofree char *page = ari_manual_resolve ("", parts[i], &anchor);

    if (page == NULL || (anchor != NULL && !has_anchor (page, anchor)))
      g_test_fail_printf ("%s leads nowhere", parts[i]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/manual/pages", test_pages);
  g_test_add_func ("/manual/resolve", test_resolve);
  g_test_add_func ("/manual/for-developers", test_a_page_stops_before_its_part_for_developers);
  g_test_add_func ("/manual/search", test_search);
  g_test_add_func ("/manual/topics", test_topics);
  return g_test_run ();
}

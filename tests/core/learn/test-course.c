#include "core/learn/course.h"
#include "core/rules/rules.h"
#include "core/techniques/ladder.h"

static void
test_every_technique_has_a_lesson (void)
{
  for (const AriTechnique *const *technique = ari_techniques (); *technique; technique++) {
    const AriLesson *lesson = ari_lesson_from_id ((*technique)->id);

    if (lesson == NULL || lesson->technique != *technique)
      g_test_fail_printf ("%s has no lesson", (*technique)->id);
  }
}

static void
test_every_rule_has_a_lesson (void)
{
  const GPtrArray *lessons = ari_course_get_lessons ();

  for (const AriRuleType *const *rule = ari_rule_types; *rule; rule++) {
    gboolean taught = FALSE;

    for (guint i = 0; i < lessons->len; i++)
      taught |= ((const AriLesson *) lessons->pdata[i])->rule == *rule;
    if (!taught)
      g_test_fail_printf ("%s has no lesson", (*rule)->id);
  }
}

static void
test_lessons_are_whole (void)
{
  const GPtrArray *lessons = ari_course_get_lessons ();
  g_autoptr (GHashTable) paragraphs = g_hash_table_new (g_str_hash, g_str_equal);

  for (guint i = 0; i < lessons->len; i++) {
    const AriLesson *lesson = lessons->pdata[i];

    g_test_message ("%s", lesson->id);
    g_assert_true (ari_lesson_from_id (lesson->id) == lesson);
    g_assert_true (ari_lesson_get_next (lesson) ==
                   (i + 1 < lessons->len ? lessons->pdata[i + 1] : NULL));
    g_assert_nonnull (lesson->title);
    g_assert_nonnull (lesson->summary);
    if (lesson->technique == NULL)
      continue;
    g_assert_nonnull (lesson->task);
    g_assert_cmpuint (lesson->examples->len, >=, 2);
    g_assert_nonnull (lesson->idea[0]);
    g_assert_nonnull (lesson->spotting[0]);
    g_assert_true (g_hash_table_add (paragraphs, lesson->idea[0]));
    g_assert_true (g_hash_table_add (paragraphs, lesson->spotting[0]));
  }
}

static gboolean
is_found (const AriLesson *lesson, const char *query)
{
  g_autoptr (GPtrArray) found = ari_course_search (query);

  return g_ptr_array_find (found, lesson, NULL);
}

static void
test_lessons_are_found_by_every_name (void)
{
  const GPtrArray *lessons = ari_course_get_lessons ();

  for (guint i = 0; i < lessons->len; i++) {
    const AriLesson *lesson = lessons->pdata[i];

    g_assert_true (is_found (lesson, lesson->title));
    for (int j = 0; lesson->names[j] != NULL; j++)
      g_assert_true (is_found (lesson, lesson->names[j]));
  }
}

static void
test_search_as_people_type (void)
{
  static const struct {
    const char *query;
    const char *first;
  } cases[] = {
    { "xwing", "x-wing" },
    { " X  WING ", "x-wing" },
    { "y-wing", "xy-wing" },
    { "twins", "hidden-pair" },
    { "cross hatching", "hidden-single" },
    { "sashimi", "finned-fish" },
    { "nice loop", "aic" },
    { "rule of 45", "innies" },
    { "pencil", "marks" },
    { "killer", "cage-last-cell" },
  };
  g_autoptr (GPtrArray) none = ari_course_search ("zeppelin");

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++) {
    g_autoptr (GPtrArray) found = ari_course_search (cases[i].query);

    g_assert_cmpuint (found->len, >, 0);
    g_assert_cmpstr (((const AriLesson *) found->pdata[0])->id, ==, cases[i].first);
  }
  g_assert_cmpuint (none->len, ==, 0);
}

static void
test_search_keeps_a_section_together (void)
{
  GPtrArray *killer = ari_lesson_from_id ("innies")->section->lessons;
  g_autoptr (GPtrArray) found = ari_course_search ("killer");

  g_assert_cmpuint (found->len, >, killer->len);
  for (guint i = 0; i < killer->len; i++)
    g_assert_true (g_ptr_array_find (killer, found->pdata[i], NULL));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/course/every-technique-has-a-lesson", test_every_technique_has_a_lesson);
  g_test_add_func ("/course/every-rule-has-a-lesson", test_every_rule_has_a_lesson);
  g_test_add_func ("/course/lessons-are-whole", test_lessons_are_whole);
  g_test_add_func ("/course/found-by-every-name", test_lessons_are_found_by_every_name);
  g_test_add_func ("/course/search-as-people-type", test_search_as_people_type);
  g_test_add_func ("/course/search-keeps-a-section-together", test_search_keeps_a_section_together);
  return g_test_run ();
}

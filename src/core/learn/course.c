#include "config.h"

#include "core/learn/course.h"

#include "core/rules/rules.h"
#include "core/techniques/ladder.h"
#include "lesson-resources.h"

#include <glib/gi18n-lib.h>

typedef struct {
  GPtrArray *documents; /* of AriXmlElement, which own the untranslated strings */
  GPtrArray *chapters;
  GPtrArray *lessons;
} Course;

GBytes *
ari_course_dup_file (const char *path)
{
  g_autofree char *full = g_strconcat (APP_PATH "/lessons/", path, NULL);

  return g_resource_lookup_data (ari_lessons_get_resource (), full, G_RESOURCE_LOOKUP_FLAGS_NONE,
                                 NULL);
}

const char *
ari_course_translate (const AriXmlElement *element)
{
  return element ? _ (element->text->str) : NULL;
}

/* The files are part of the program, so a fault in one is a bug. */
static const AriXmlElement *
read_document (Course *course, const char *name)
{
  g_autofree char *path = g_strconcat (name, ".xml", NULL);
  g_autoptr (GBytes) bytes = ari_course_dup_file (path);
  g_autoptr (GError) error = NULL;
  AriXmlElement *root =
      bytes ? ari_xml_parse (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), &error)
            : NULL;

  if (root == NULL)
    g_error ("%s: %s", path, error ? error->message : "not among the resources");
  g_ptr_array_add (course->documents, root);
  return root;
}

static const char *
read_text (const AriXmlElement *parent, const char *name)
{
  return ari_course_translate (ari_xml_get_child (parent, name));
}

static GStrv
read_paragraphs (const AriXmlElement *parent, const char *name)
{
  g_autoptr (GStrvBuilder) paragraphs = g_strv_builder_new ();

  ARI_FOREACH_XML_CHILD (child, parent, name)
    g_strv_builder_add (paragraphs, ari_course_translate (child));
  return g_strv_builder_end (paragraphs);
}

/* Solvers everywhere also use the English names. */
static GStrv
read_names (const AriXmlElement *lesson)
{
  g_autoptr (GStrvBuilder) names = g_strv_builder_new ();

  ARI_FOREACH_XML_CHILD (alias, lesson, "alias") {
    g_strv_builder_add (names, ari_course_translate (alias));
    if (!g_str_equal (ari_course_translate (alias), alias->text->str))
      g_strv_builder_add (names, alias->text->str);
  }
  return g_strv_builder_end (names);
}

static int
read_number (const AriXmlElement *element, const char *name, int fallback)
{
  const char *text = ari_xml_get_attribute (element, name);

  return text ? (int) g_ascii_strtoll (text, NULL, 10) : fallback;
}

static GArray *
read_examples (const AriXmlElement *lesson)
{
  GArray *examples = g_array_new (FALSE, FALSE, sizeof (AriExample));

  ARI_FOREACH_XML_CHILD (element, lesson, "example") {
    int n_cells = read_number (element, "cells", 0);
    AriExample example = {
      .caption = element->text->len > 0 ? ari_course_translate (element) : NULL,
      .claim = {
        .form = ari_xml_get_attribute (element, "form"),
        .min_cells = read_number (element, "min-cells", n_cells),
        .max_cells = read_number (element, "max-cells", n_cells),
        .n_digits = read_number (element, "digits", 0),
      },
      .named = ari_xml_get_attribute (element, "named"),
      .along = ari_xml_get_attribute (element, "along"),
      .is_kept = ari_xml_get_attribute (element, "kept") != NULL,
    };

    g_array_append_val (examples, example);
  }
  return examples;
}

static AriPick
read_pick (const AriXmlElement *task)
{
  const char *pick = task ? ari_xml_get_attribute (task, "pick") : NULL;

  if (g_strcmp0 (pick, "start") == 0)
    return ARI_PICK_START;
  return g_strcmp0 (pick, "target") == 0 ? ARI_PICK_TARGET : ARI_PICK_PATTERN;
}

static AriLesson *
read_lesson (const AriXmlElement *element, const AriSection *section)
{
  AriLesson *lesson = g_new0 (AriLesson, 1);
  const char *technique = ari_xml_get_attribute (element, "technique");

  lesson->id = ari_xml_get_attribute (element, "id");
  lesson->section = section;
  lesson->tutorial = ari_xml_get_child (element, "tutorial");
  if (lesson->tutorial == NULL)
    lesson->technique = ari_technique_from_id (technique ? technique : lesson->id);
  if (lesson->tutorial == NULL && lesson->technique == NULL)
    g_error ("The lesson %s teaches no known technique", lesson->id);
  lesson->rule = section->rule;
  lesson->title = read_text (element, "title");
  if (lesson->title == NULL && lesson->technique != NULL)
    lesson->title = _ (lesson->technique->name);
  lesson->summary = read_text (element, "summary");
  lesson->names = read_names (element);
  lesson->idea = read_paragraphs (element, "idea");
  lesson->spotting = read_paragraphs (element, "spot");
  lesson->task = read_text (element, "task");
  lesson->pick = read_pick (ari_xml_get_child (element, "task"));
  lesson->examples = read_examples (element);
  return lesson;
}

static AriSection *
read_section (Course *course, const char *id, const AriChapter *chapter)
{
  const AriXmlElement *root = read_document (course, id);
  const char *rule = ari_xml_get_attribute (root, "rule");
  AriSection *section = g_new0 (AriSection, 1);

  section->id = id;
  section->chapter = chapter;
  section->rule = rule ? ari_rule_type_from_id (rule) : NULL;
  section->title = section->rule ? _ (section->rule->name) : read_text (root, "title");
  section->lessons = g_ptr_array_new ();
  ARI_FOREACH_XML_CHILD (element, root, "lesson")
    g_ptr_array_add (section->lessons, read_lesson (element, section));
  g_ptr_array_extend (course->lessons, section->lessons, NULL, NULL);
  return section;
}

static gpointer
read_course (gpointer data)
{
  Course *course = g_new (Course, 1);

  *course = (Course){ g_ptr_array_new (), g_ptr_array_new (), g_ptr_array_new () };

  const AriXmlElement *root = read_document (course, "course");

  ARI_FOREACH_XML_CHILD (element, root, "chapter") {
    AriChapter *chapter = g_new0 (AriChapter, 1);

    g_ptr_array_add (course->chapters, chapter);
    chapter->number = (int) course->chapters->len;
    chapter->title = read_text (element, "title");
    chapter->summary = read_text (element, "summary");
    chapter->sections = g_ptr_array_new ();
    ARI_FOREACH_XML_CHILD (section, element, "section")
      g_ptr_array_add (chapter->sections,
                       read_section (course, ari_xml_get_attribute (section, "file"), chapter));
  }
  return course;
}

static const Course *
get_course (void)
{
  static GOnce once = G_ONCE_INIT;

  return g_once (&once, read_course, NULL);
}

const GPtrArray *
ari_course_get_chapters (void)
{
  return get_course ()->chapters;
}

const GPtrArray *
ari_course_get_lessons (void)
{
  return get_course ()->lessons;
}

const AriLesson *
ari_lesson_from_id (const char *id)
{
  const GPtrArray *lessons = ari_course_get_lessons ();

  for (guint i = 0; i < lessons->len; i++)
    if (g_str_equal (((const AriLesson *) lessons->pdata[i])->id, id))
      return lessons->pdata[i];
  return NULL;
}

const AriLesson *
ari_lesson_get_next (const AriLesson *lesson)
{
  GPtrArray *lessons = get_course ()->lessons;
  guint index;

  return g_ptr_array_find (lessons, lesson, &index) && index + 1 < lessons->len
             ? lessons->pdata[index + 1]
             : NULL;
}

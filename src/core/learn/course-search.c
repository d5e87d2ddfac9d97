#include "core/learn/course.h"

/* The closest first. */
typedef enum {
  MATCH_WHOLE,
  MATCH_START,
  MATCH_WORDS,
  MATCH_SECTION,
  MATCH_NONE,
} Match;

/* "X-Wing", "x wing" and "xwing" all come to the same. */
static char *
dup_squeezed (const char *text)
{
  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_autofree char *split = g_utf8_normalize (folded, -1, G_NORMALIZE_ALL);
  GString *squeezed = g_string_new (NULL);

  for (const char *at = split; at != NULL && *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_isalnum (g_utf8_get_char (at)))
      g_string_append_unichar (squeezed, g_utf8_get_char (at));
  return g_string_free (squeezed, FALSE);
}

static Match
match_name (const char *name, const char *query, const char *squeezed_query)
{
  g_autofree char *squeezed = dup_squeezed (name);

  if (g_str_equal (squeezed, squeezed_query))
    return MATCH_WHOLE;
  if (g_str_has_prefix (squeezed, squeezed_query))
    return MATCH_START;
  return g_str_match_string (query, name, TRUE) ? MATCH_WORDS : MATCH_NONE;
}

/* How a lesser name starts counts for no more than a word of a title. */
static Match
demote (Match match)
{
  return match == MATCH_START ? MATCH_WORDS : match;
}

static Match
match_lesson (const AriLesson *lesson, const char *query, const char *squeezed)
{
  const AriSection *section = lesson->section;
  Match of_section =
      match_name (section->title ? section->title : section->chapter->title, query, squeezed);
  Match best =
      MIN (match_name (lesson->title, query, squeezed), match_name (lesson->id, query, squeezed));

  for (int i = 0; lesson->names[i] != NULL; i++)
    best = MIN (best, demote (match_name (lesson->names[i], query, squeezed)));
  if (of_section != MATCH_NONE)
    best = MIN (best, of_section == MATCH_WHOLE ? MATCH_WORDS : MATCH_SECTION);
  return best;
}

GPtrArray *
ari_course_search (const char *query)
{
  const GPtrArray *lessons = ari_course_get_lessons ();
  g_autofree char *squeezed = dup_squeezed (query);
  g_autofree Match *matches = g_new (Match, lessons->len);
  GPtrArray *found = g_ptr_array_new ();

  for (guint i = 0; i < lessons->len; i++)
    matches[i] = match_lesson (lessons->pdata[i], query, squeezed);
  for (Match match = 0; match < MATCH_NONE; match++)
    for (guint i = 0; i < lessons->len; i++)
      if (matches[i] == match)
        g_ptr_array_add (found, lessons->pdata[i]);
  return found;
}

const char *
ari_lesson_find_other_name (const AriLesson *lesson, const char *query)
{
  g_autofree char *squeezed = dup_squeezed (query);
  Match best = match_name (lesson->title, query, squeezed);
  const char *found = NULL;

  for (int i = 0; lesson->names[i] != NULL; i++) {
    Match match = match_name (lesson->names[i], query, squeezed);

    if (match < best) {
      best = match;
      found = lesson->names[i];
    }
  }
  return found;
}

#pragma once

#include "core/formats/xml.h"
#include "core/model/rule.h"
#include "core/model/step.h"

/* The course, as data/lessons holds it: chapters of sections of lessons. All of it is read on first
 * use, is translated, and never changes or goes away. Every array of strings ends with NULL. */

typedef struct AriChapter AriChapter;
typedef struct AriSection AriSection;

/* Which cells the learner picks to show that they have found a step. */
typedef enum {
  ARI_PICK_PATTERN, /* all that make the pattern */
  ARI_PICK_START,   /* where the reasoning starts, when the whole is too large to pick */
  ARI_PICK_TARGET,  /* where it ends: the cell of a single */
} AriPick;

/* What a lesson's words take for granted of its worked examples. 0 or NULL claims nothing. */
typedef struct {
  const char *form; /* the step's untranslated name */
  int min_cells;    /* of the pattern */
  int max_cells;
  int n_digits; /* of the pattern */
} AriClaim;

typedef struct {
  const char *caption; /* or NULL */
  AriClaim claim;
  /* What the idea beside it speaks of, or NULL. */
  const char *named; /* the pattern's digits, first those that its conclusion is about */
  const char *along; /* "row" or "column": the first line of the pattern */
  gboolean is_kept;  /* its position was chosen for it, and stays when the bank is rebuilt */
} AriExample;

typedef struct {
  const char *id;
  const AriSection *section;
  const char *title;
  const char *summary;
  GStrv names;    /* the others that it goes by, in English too */
  GStrv idea;     /* paragraphs on why it works */
  GStrv spotting; /* paragraphs on how to find it */

  /* Either a technique, on boards with this rule or, for NULL, classic ones… */
  const AriTechnique *technique;
  const AriRuleType *rule;
  const char *task; /* asks for the cells */
  AriPick pick;
  GArray *examples; /* of AriExample */
  /* …or a guided game. */
  const AriXmlElement *tutorial;
} AriLesson;

struct AriSection {
  const char *id;
  const AriChapter *chapter;
  const char *title;       /* NULL in a chapter of one section */
  const AriRuleType *rule; /* that it is about, or NULL */
  GPtrArray *lessons;      /* of AriLesson */
};

struct AriChapter {
  int number; /* from 1 */
  const char *title;
  const char *summary;
  GPtrArray *sections; /* of AriSection */
};

const GPtrArray *ari_course_get_chapters (void);
/* All of them, in the order of the course. */
const GPtrArray *ari_course_get_lessons (void);

/* NULL for an unknown id. The lesson that teaches a technique has the technique's id. */
const AriLesson *ari_lesson_from_id (const char *id);
/* NULL after the last. */
const AriLesson *ari_lesson_get_next (const AriLesson *lesson);
/* The lessons whose title, names or section have words that start with those of the query, whatever
 * their case, accents and hyphens. Closer matches come first. */
GPtrArray *ari_course_search (const char *query);
/* The one of its `names` that matches the query more closely than its title does, or NULL. */
const char *ari_lesson_find_other_name (const AriLesson *lesson, const char *query);

/* A file in data/lessons; NULL if there is none. */
GBytes *ari_course_dup_file (const char *path);
/* The text of an element in such a file, translated. NULL for NULL. */
const char *ari_course_translate (const AriXmlElement *element);

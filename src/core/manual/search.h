#pragma once

#include <glib.h>

/* A passage of the manual: a heading, a paragraph, an item, code, or a table's row. */
typedef struct {
  char *page;
  guint block;   /* its index in ari_manual_read_page() */
  char *heading; /* the page's title, and that of the section if there is one */
  char *text;    /* plain, on one line, from shortly before the word that was found; may be empty */
  int rank;      /* lower for a likelier answer */
} AriPassageFound;

/* An array of at most `limit` AriPassageFound, the best first. A passage and its headings must have
 * each word of the query at the start of a word, in any case, and singular or plural. Words such as
 * "how" and "the" do not count. */
GArray *ari_manual_search (const char *query, guint limit);

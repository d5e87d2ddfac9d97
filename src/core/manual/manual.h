#pragma once

#include "core/manual/markdown.h"

/* The pages of docs/ that data/manual/meson.build lists. A program that calls these functions must
 * be linked with its resources. A page is named by its file, as in "playing.md". */

/* In the order for reading. */
GStrv ari_manual_list_pages (void);
/* Both give NULL if the manual has no such page. What is for developers is left out. */
char *ari_manual_read_title (const char *page);
GPtrArray *ari_manual_read_page (const char *page);

/* The resource path of a page or a picture. */
char *ari_manual_get_path (const char *file);

/* The page that a link on the page `from` leads to, or NULL if that is not in the manual. `anchor`
 * gets the part of `link` after "#", or NULL. */
char *ari_manual_resolve (const char *from, const char *link, const char **anchor);

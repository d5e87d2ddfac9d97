#pragma once

#include "app/board/board-view.h"
#include "core/model/puzzle.h"

#include <gtk/gtk.h>

/* What the topics are made of. Each `add` appends to a vertical GtkBox. All text is plain. */

GtkLabel *ari_math_add_title (GtkWidget *box, const char *text);
GtkLabel *ari_math_add_heading (GtkWidget *box, const char *text);
GtkLabel *ari_math_add_text (GtkWidget *box, const char *text);
/* A large number that can be selected. It is hidden while it is empty. */
GtkLabel *ari_math_add_result (GtkWidget *box);
/* Shows a text in a label, and has a screen reader speak it. */
void ari_math_tell (GtkLabel *label, const char *text);

/* A row of controls that wraps. */
GtkWidget *ari_math_add_controls (GtkWidget *box);
void ari_math_add_control (GtkWidget *controls, GtkWidget *control);
/* `clicked` is called with `data` as its first argument, for as long as that object lives. */
GtkWidget *ari_math_add_button (GtkWidget *controls, const char *label, GCallback clicked,
                                gpointer data);
/* The button that copies or saves what the board shows. */
void ari_math_add_picture_menu (GtkWidget *controls, AriBoardView *board);
/* `name` is for a screen reader; `choices` ends with NULL. `changed` is called like `clicked`. */
GtkDropDown *ari_math_add_choice (GtkWidget *controls, const char *name, const char *const *choices,
                                  guint selected, GCallback changed, gpointer data);

/* A table of figures, which is hidden while it has no rows. Both
 * arrays end with NULL. The first column is aligned to the start, and the others to the end. */
GtkGrid *ari_math_add_table (GtkWidget *box, const char *const *headings);
/* Returns the row's number in the grid, for attaching anything else. */
int ari_math_table_add_row (GtkGrid *table, const char *const *cells);
void ari_math_table_clear (GtkGrid *table);

/* The puzzle of the game in play, or NULL. It may have changed whenever a topic is mapped. */
const AriPuzzle *ari_math_get_puzzle_in_play (void);
/* Starts a game of it, and shows that. */
void ari_math_play (const AriPuzzle *puzzle);

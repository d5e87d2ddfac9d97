#pragma once

#include "core/formats/reader.h"

#include <gtk/gtk.h>

/* Hands any puzzle on. Each takes the record as it is now, and tells in the window of `from` how it
 * went and what the format loses. For a bare puzzle, pass &(AriRecord){ .puzzle = puzzle }. */

/* `id` is that of an export format, or "picture". Only a candidate grid shows the player's work. */
void ari_share_copy (GtkWidget *from, const AriRecord *record, const char *id);
/* As the shortest text that holds all of the puzzle. */
void ari_share_copy_whole (GtkWidget *from, const AriPuzzle *puzzle);
/* Asks where. */
void ari_share_save (GtkWidget *from, const AriRecord *record, const char *id);
/* The same for a puzzle in some other notation. Takes `text`. */
void ari_share_save_text (GtkWidget *from, const char *file_name, char *text);

/* The submenus "Copy As" and "Save As", whose items pass an id to these actions. */
GMenuModel *ari_share_new_menu (const char *copy_action, const char *save_action);

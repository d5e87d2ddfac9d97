#pragma once

#include "app/board/board-view.h"
#include "render/picture.h"

/* A menu button for copying or saving what a board shows, with or without its sentence.
 *
 * Its actions are "frame.copy", "frame.save" and "frame.save-svg". A .ui file can set the
 * properties "board" and "sentence". */
#define ARI_TYPE_FRAME_MENU (ari_frame_menu_get_type ())
G_DECLARE_FINAL_TYPE (AriFrameMenu, ari_frame_menu, ARI, FRAME_MENU, AdwBin)

/* Reads both when it is used, and holds neither. `sentence` may be NULL. */
GtkWidget *ari_frame_menu_new (AriBoardView *board, GtkLabel *sentence);
gboolean ari_frame_menu_is_open (AriFrameMenu *self);

/* Passes its picture to ari_frame_menu_take(), unless it has none yet. */
typedef void (*AriPictureSource) (gpointer data, AriFrameMenu *menu);

/* For any other picture. `name` tells it from its neighbors, and names the file. Borrows `data`. */
GtkWidget *ari_frame_menu_new_for_source (const char *name, AriPictureSource source, gpointer data);
void ari_frame_menu_take (AriFrameMenu *self, AriPicture picture);

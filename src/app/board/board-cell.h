#pragma once

#include "render/scene.h"

#include <gtk/gtk.h>

/* One cell as the keyboard focus and a screen reader know it. The board does the drawing. */
#define ARI_TYPE_BOARD_CELL (ari_board_cell_get_type ())
G_DECLARE_FINAL_TYPE (AriBoardCell, ari_board_cell, ARI, BOARD_CELL, GtkWidget)

AriBoardCell *ari_board_cell_new (int index);
int ari_board_cell_get_index (AriBoardCell *self);
/* Puts into words what the scene shows in this cell. */
void ari_board_cell_describe (AriBoardCell *self, const AriScene *scene, gboolean plain_rings);
/* Adds the thread that the cell was filled in to its name. `depth` is 0 for none. */
void ari_board_cell_set_thread (AriBoardCell *self, int depth, gboolean is_tried);

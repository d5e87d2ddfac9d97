#pragma once

#include "core/model/puzzle.h"
#include "core/model/symmetry.h"

#include <adwaita.h>

/* A picture of a classic puzzle, whose digits glide to their places. */
#define ARI_TYPE_GLIDE_BOARD (ari_glide_board_get_type ())
G_DECLARE_FINAL_TYPE (AriGlideBoard, ari_glide_board, ARI, GLIDE_BOARD, GtkWidget)

/* `name` is for screen readers. It is a square, of `side` if there is room. */
AriGlideBoard *ari_glide_board_new (const char *name, int side, gboolean shades_changes);
/* The button that copies or saves it. */
GtkWidget *ari_glide_board_new_menu (AriGlideBoard *self, const char *name);
/* `step` is the symmetry that led to this puzzle, or NULL to show it at rest. */
void ari_glide_board_show (AriGlideBoard *self, const AriPuzzle *puzzle,
                           const AriGridSymmetry *step);

#pragma once

#include "render/canvas.h"

/* About how much of a cell's clues its shading will hide, from 0 to 1. */
double ari_cells_get_veil (const AriCanvas *canvas, int cell);

/* The player's side of the board, from the bottom layer up. */
void ari_cells_draw_shading (const AriCanvas *canvas);
void ari_cells_draw_selection (const AriCanvas *canvas);
void ari_cells_draw_warnings (const AriCanvas *canvas);
void ari_cells_draw_digit (const AriCanvas *canvas, int cell);

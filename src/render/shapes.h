#pragma once

#include "render/overlay.h"

/* The shapes of the rules' clues: those under the grid's lines, and those on top. */
void ari_shapes_draw_under (const AriCanvas *canvas, const AriOverlay *overlay,
                            const GArray *shapes);
void ari_shapes_draw_on_top (const AriCanvas *canvas, const GArray *shapes);
/* A dashed outline, with the text in its first cell in the current source. */
void ari_shapes_draw_cage (const AriCanvas *canvas, const AriCellSet *cells, AriColor color,
                           const char *text);

#pragma once

#include "render/canvas.h"

/* The fine, strong edges that let a screen show pale clues at WCAG's 3 to 1. */

/* More than a line needs, since so fine a line seldom covers whole pixels. */
#define ARI_EDGE_CONTRAST (ARI_LINE_CONTRAST * 1.2)

/* The color, made to keep so much contrast with `ground` under the washes that the cell will get.
 * The cell may be ARI_NO_CELL. */
AriColor ari_edges_strengthen (const AriCanvas *canvas, int cell, AriColor color, AriColor ground,
                               double contrast);
/* The same, against the paint that the cell at a point has so far. */
AriColor ari_edges_get_color (const AriCanvas *canvas, AriSpot at, AriColor color);
double ari_edges_get_width (const AriCanvas *canvas);

/* A stroke to lie under one of this color and width. */
void ari_edges_draw_line (const AriCanvas *canvas, AriSpot start, AriSpot end, double width,
                          AriColor color);
/* The edge of a shaded region, a little inside its cells, where no grid line hides it. */
void ari_edges_draw_region (const AriCanvas *canvas, const AriCellSet *cells, AriColor color,
                            gboolean doubled);

#pragma once

#include "render/palette.h"

#include <cairo.h>

/* One of the player's colors as a cell shows it, laid over a square. With `patterned` it also has
 * a pattern of its own, for those who cannot tell the colors apart. Clip for another shape. */
void ari_swatch_draw (cairo_t *cr, const AriPalette *palette, int color, gboolean patterned,
                      AriSpot corner, double side);
/* Adds a shape that is this color's own to the path, for what is too small to show a pattern. */
void ari_swatch_add_shape (cairo_t *cr, int color, AriSpot center, double radius);

/* How much of what lies under a swatch it hides, from 0 to 1. */
double ari_swatch_get_opacity (const AriPalette *palette);
/* The strongest color in a swatch that is drawn over `under`. */
AriColor ari_swatch_get_ground (const AriPalette *palette, int color, gboolean patterned,
                                AriColor under);

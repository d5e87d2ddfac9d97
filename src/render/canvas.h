#pragma once

#include "render/contrast.h"
#include "render/scene.h"

/* The least opacity at which a hue still makes a line that can be seen. */
#define ARI_FAINT 0.85

/* What the layers of one drawing share. Private to the renderer. */
typedef struct {
  cairo_t *cr;
  const AriScene *scene;
  const AriBoard *board;
  const AriGeometry *geometry;
  const AriPalette *palette;
  AriGlyphs *glyphs;
  double cell;        /* the side of one */
  gboolean one_digit; /* the frames show no other candidates, so these can be large and centered */
  AriColor *grounds; /* by cell, or NULL: of the colors behind its text, the least like the paper */
  GArray *labels;    /* of cairo_rectangle_t: see casing.h */
} AriCanvas;

void ari_canvas_set_color (const AriCanvas *canvas, AriColor color, double alpha);
void ari_canvas_fill_cell (const AriCanvas *canvas, int cell, AriColor color, double alpha);
/* Both tell of paint that covers only a part of a cell. */
void ari_canvas_note_ground (const AriCanvas *canvas, int cell, AriColor color, double alpha);
void ari_canvas_note_ground_at (const AriCanvas *canvas, AriSpot at, AriColor color, double alpha);
/* Pales the cells on whose many layers of paint no text could be read. */
void ari_canvas_pale_grounds (const AriCanvas *canvas);
/* Sets the color for text in a cell, made as much stronger as the paint there calls for. */
void ari_canvas_set_ink (const AriCanvas *canvas, int cell, AriColor color);
/* Sets the color for a line in these cells, in the same way. */
void ari_canvas_set_line_ink (const AriCanvas *canvas, const AriCellSet *cells, AriColor color,
                              double alpha);
/* The spot `t` of the way along a shape's stroke, and `aside` cells to its left. */
AriSpot ari_canvas_locate_along (const AriCanvas *canvas, const AriShape *stroke, double t,
                                 double aside);
void ari_canvas_add_circle (const AriCanvas *canvas, AriSpot center, double radius);
/* A stroke width, given in cells: at least a pixel, and a whole number of them. */
double ari_canvas_line_width (const AriCanvas *canvas, double in_cells);
/* The length, but no less than so many pixels, or what shows as well on paper. */
double ari_canvas_at_least (const AriCanvas *canvas, double pixels, double length);
/* Keeps a line from striking through the digits on its way, or the ring around one of them, whose
 * radius is in cells. */
void ari_canvas_clip_around_digits (const AriCanvas *canvas, int ringed, double ring_radius);
int ari_canvas_value (const AriCanvas *canvas, int cell);

/* A digit that fills its cell, and a pencil mark, in the current source. */
void ari_canvas_draw_digit (const AriCanvas *canvas, AriTypeStyle style, int cell, int digit);
void ari_canvas_draw_pencil (const AriCanvas *canvas, gboolean bold, int digit, AriSpot at);
AriSpot ari_canvas_candidate (const AriCanvas *canvas, int cell, int digit);
double ari_canvas_pencil_size (const AriCanvas *canvas);

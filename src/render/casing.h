#pragma once

#include "render/canvas.h"

/* Lines that lie over the clues: they must show on any paint, and hide no clue's small text. */

/* Tells of such text, as a cage's sum is. */
void ari_casing_note_label (const AriCanvas *canvas, AriSpot center, double width, double height);
gboolean ari_casing_has_label (const AriCanvas *canvas, int cell);

/* Where the path crosses strong paint, strokes a little more than it in the paper's color. It keeps
 * the path. */
void ari_casing_draw (const AriCanvas *canvas, double alpha);
/* Strokes the path, which lies in a cell, on its casing and with gaps for the labels there. */
void ari_casing_stroke_in_cell (const AriCanvas *canvas, int cell, double alpha);

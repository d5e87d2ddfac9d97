#pragma once

#include "core/model/shape.h"

#include <pango/pangocairo.h>

typedef enum {
  ARI_TYPE_STYLE_GIVEN,
  ARI_TYPE_STYLE_ENTRY,
  ARI_TYPE_STYLE_PENCIL,
  ARI_TYPE_STYLE_PENCIL_BOLD,
  ARI_TYPE_STYLE_HEAVY, /* givens in large print */
  ARI_N_TYPE_STYLES,
} AriTypeStyle;

/* Sets type for the board. It keeps digits and clues laid out, which is most of the cost of a
 * redraw. */
typedef struct AriGlyphs AriGlyphs;

/* `family` may be NULL for the one used in print. */
AriGlyphs *ari_glyphs_new (const char *family);
void ari_glyphs_free (AriGlyphs *glyphs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AriGlyphs, ari_glyphs_free)

/* Replaces bad UTF-8, and noncharacters such as U+FFFF, at which Cairo 1.16 stops drawing. */
char *ari_dup_drawable_text (const char *text);

/* Plain text, never markup. `size` is in drawing units. */
PangoLayout *ari_glyphs_new_layout (AriGlyphs *glyphs, const char *text, double size,
                                    PangoWeight weight);

/* Both center on a spot, in the current source. */
void ari_glyphs_draw_digit (AriGlyphs *glyphs, cairo_t *cr, AriTypeStyle style, double size,
                            int digit, AriSpot at);
void ari_glyphs_draw_text (AriGlyphs *glyphs, cairo_t *cr, const char *text, double size,
                           PangoWeight weight, AriSpot at);

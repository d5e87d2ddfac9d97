#pragma once

#include "core/model/board.h"
#include "core/model/shape.h"

/* What tells broad lines of different inks apart without color. Paper always shows motifs. A screen
 * keeps the customary plain lines unless they could be mistaken for one another. */
typedef enum {
  ARI_MOTIF_NONE,
  ARI_MOTIF_ZIGZAG,
  ARI_MOTIF_DOTS,
  ARI_MOTIF_BARS,
  ARI_MOTIF_DOUBLE,
} AriMotif;

gboolean ari_shape_is_broad_line (const AriShape *shape);
AriMotif ari_ink_get_motif (AriInk ink);

/* Whether there are broad lines of more than one ink. */
gboolean ari_shapes_mix_lines (const GArray *shapes);
/* Whether there are both plain regions and those that paper stripes, which then have a double edge
 * on a screen. */
gboolean ari_shapes_mix_shades (const GArray *shapes);

/* Sentences that say which motif each color has on a screen, or NULL if none shows. */
char *ari_board_dup_motif_legend (const AriBoard *board);

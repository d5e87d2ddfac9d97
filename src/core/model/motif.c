#include "config.h"

#include "core/model/motif.h"

#include <glib/gi18n-lib.h>

/* In cells. */
#define BROAD_LINE 0.15

static const struct {
  AriMotif motif;
  const char *legend;
} inks[ARI_N_INKS] = {
  [ARI_INK_BLUE] = { ARI_MOTIF_DOTS, N_ ("Blue lines have dots.") },
  [ARI_INK_GREEN] = { ARI_MOTIF_ZIGZAG, N_ ("Green lines have a zigzag.") },
  [ARI_INK_ORANGE] = { ARI_MOTIF_ZIGZAG, N_ ("Orange lines have a zigzag and a number.") },
  [ARI_INK_PURPLE] = { ARI_MOTIF_DOUBLE, N_ ("Purple lines have a stripe down the middle.") },
  [ARI_INK_PEACH] = { ARI_MOTIF_BARS, N_ ("Peach lines have crossbars.") },
};

gboolean
ari_shape_is_broad_line (const AriShape *shape)
{
  return shape->kind == ARI_SHAPE_LINE && shape->width >= BROAD_LINE;
}

AriMotif
ari_ink_get_motif (AriInk ink)
{
  return inks[ink].motif;
}

/* A bit for each. */
static guint
list_line_inks (const GArray *shapes)
{
  guint used = 0;

  for (guint i = 0; i < shapes->len; i++)
    if (ari_shape_is_broad_line (&g_array_index (shapes, AriShape, i)))
      used |= 1U << g_array_index (shapes, AriShape, i).ink;
  return used;
}

gboolean
ari_shapes_mix_lines (const GArray *shapes)
{
  guint used = list_line_inks (shapes);

  return (used & (used - 1)) != 0;
}

gboolean
ari_shapes_mix_shades (const GArray *shapes)
{
  gboolean has_plain = FALSE;
  gboolean has_striped = FALSE;

  for (guint i = 0; i < shapes->len; i++) {
    const AriShape *shape = &g_array_index (shapes, AriShape, i);

    if (shape->kind == ARI_SHAPE_SHADE) {
      has_plain |= shape->width == 0;
      has_striped |= shape->width > 0;
    }
  }
  return has_plain && has_striped;
}

char *
ari_board_dup_motif_legend (const AriBoard *board)
{
  g_autoptr (GArray) shapes = ari_board_dup_shapes (board);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  guint used = ari_shapes_mix_lines (shapes) ? list_line_inks (shapes) : 0;

  for (AriInk ink = 0; ink < ARI_N_INKS; ink++)
    if ((used >> ink & 1) && inks[ink].legend != NULL)
      g_strv_builder_add (builder, _ (inks[ink].legend));
  if (ari_shapes_mix_shades (shapes))
    g_strv_builder_add (builder, _ ("Shapes that hold the same digits have a double edge."));

  g_auto (GStrv) sentences = g_strv_builder_end (builder);

  return sentences[0] != NULL ? g_strjoinv (" ", sentences) : NULL;
}

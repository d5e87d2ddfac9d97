#include "render/motifs.h"

#include "core/model/motif.h"
#include "render/curve.h"
#include "render/edges.h"
#include "render/pencil.h"

/* In pixels: in a smaller cell a motif is only a smudge. */
#define SMALLEST_CELL 20

/* A stroke of a broad line. Its motif is made of short pieces, so that it can stop for text. */
typedef struct {
  const AriCanvas *canvas;
  const AriOverlay *overlay;
  const AriPencilCell *pencils; /* by cell, or NULL */
  const AriShape *shape;
} Stroke;

static gboolean
is_on_mark (const AriCanvas *canvas, int cell, AriSpot at, AriSpot mark)
{
  AriSpot center = ari_geometry_center (canvas->geometry, cell);
  double size = ari_canvas_pencil_size (canvas);
  /* Between two marks a piece would read as a sign, but at the cell's side some should be left. */
  gboolean is_at_side = MAX (fabs (at.x - center.x), fabs (at.y - center.y)) > canvas->cell * 0.38;
  AriSpot reach = is_at_side ? (AriSpot){ 0.36, 0.4 } : (AriSpot){ 0.9, 0.52 };

  return fabs (at.x - mark.x) < size * reach.x && fabs (at.y - mark.y) < size * reach.y;
}

static gboolean
is_on_text (const Stroke *stroke, int cell, AriSpot at)
{
  const AriCanvas *canvas = stroke->canvas;

  if (ari_canvas_value (canvas, cell) != 0 || stroke->overlay->placed[cell] != 0)
    return ari_spot_distance (at, ari_geometry_center (canvas->geometry, cell)) <
           canvas->cell * 0.28;
  if (stroke->overlay->replaces_pencil_marks) {
    ARI_FOREACH_DIGIT (digit, stroke->overlay->candidates[cell])
      if (is_on_mark (canvas, cell, at, ari_canvas_candidate (canvas, cell, digit)))
        return TRUE;
    return FALSE;
  }
  for (int i = 0; stroke->pencils != NULL && i < stroke->pencils[cell].n_marks; i++)
    if (is_on_mark (canvas, cell, at, stroke->pencils[cell].marks[i].at))
      return TRUE;
  return FALSE;
}

static void
draw_piece (const Stroke *stroke, AriSpot from, AriSpot to)
{
  const AriCanvas *canvas = stroke->canvas;
  AriSpot middle = ari_spot_between (from, to, 0.5);
  int cell = ari_geometry_cell_at (canvas->geometry, middle.x, middle.y);
  AriColor ink = canvas->palette->inks[stroke->shape->ink];

  if (cell == ARI_NO_CELL || is_on_text (stroke, cell, from) || is_on_text (stroke, cell, middle) ||
      is_on_text (stroke, cell, to))
    return;
  ari_canvas_set_color (canvas, ari_edges_strengthen (canvas, cell, ink, ink, ARI_LINE_CONTRAST),
                        1);
  cairo_move_to (canvas->cr, from.x, from.y);
  cairo_line_to (canvas->cr, to.x, to.y);
  cairo_stroke (canvas->cr);
}

static void
draw_motif (const Stroke *stroke)
{
  /* A piece reaches so far along its share of the stroke, and across the line's width. */
  static const struct {
    int per_cell;
    double along;
    double across;
    double width;
  } looks[] = {
    [ARI_MOTIF_ZIGZAG] = { 10, 1, 0.62, 0.024 },
    [ARI_MOTIF_DOTS] = { 6, 0, 0, 0.075 },
    [ARI_MOTIF_BARS] = { 6, 0, 0.9, 0.028 },
    [ARI_MOTIF_DOUBLE] = { 10, 1, 0, 0.028 },
  };
  const AriCanvas *canvas = stroke->canvas;
  const AriShape *shape = stroke->shape;
  AriMotif motif = ari_ink_get_motif (shape->ink);
  double length = ari_spot_distance (shape->start, shape->end);
  int n_pieces = 2 * (int) round (length * looks[motif].per_cell / 2);
  double along = looks[motif].along / 2;
  double across = looks[motif].across * shape->width / 2;

  /* High contrast thickens lines, but a dot must not fill the one that it is on. */
  cairo_set_line_width (canvas->cr, MIN (ari_canvas_line_width (canvas, looks[motif].width),
                                         canvas->cell * shape->width * 0.4));
  for (int i = 0; i < n_pieces; i++) {
    double aside = i % 2 ? across : -across;

    draw_piece (stroke,
                ari_canvas_locate_along (canvas, shape, (i + 0.5 - along) / n_pieces, aside),
                ari_canvas_locate_along (canvas, shape, (i + 0.5 + along) / n_pieces, -aside));
  }
}

void
ari_motifs_draw (const AriCanvas *canvas, const AriOverlay *overlay, const GArray *shapes)
{
  if (canvas->cell < SMALLEST_CELL || !ari_shapes_mix_lines (shapes))
    return;

  g_autofree AriPencilCell *pencils =
      canvas->scene->cells ? ari_pencil_dup_layout (canvas->scene, canvas->geometry) : NULL;

  for (guint i = 0; i < shapes->len; i++) {
    const AriShape *shape = &g_array_index (shapes, AriShape, i);

    if (ari_shape_is_broad_line (shape) && ari_ink_get_motif (shape->ink) != ARI_MOTIF_NONE)
      draw_motif (&(Stroke){ canvas, overlay, pencils, shape });
  }
}

#include "render/edges.h"

#include "render/cells.h"
#include "render/outline.h"

#include <math.h>

/* In pixels: a thumbnail has no room for the edge of a region. */
#define SMALLEST_CELL 12

AriColor
ari_edges_strengthen (const AriCanvas *canvas, int cell, AriColor color, AriColor ground,
                      double contrast)
{
  double clear = cell == ARI_NO_CELL ? 1 : 1 - ari_cells_get_veil (canvas, cell);
  /* A bright wash takes more contrast from dark paper than a dark one does from white. */
  double loss = ari_color_contrast (canvas->palette->paper, 0x000000) < 2 ? 2.25 : 1.6;

  return ari_color_strengthen (canvas->palette, color, ground, contrast / pow (clear, loss));
}

static AriColor
get_color_in (const AriCanvas *canvas, int cell, AriColor color)
{
  AriColor ground = cell == ARI_NO_CELL ? canvas->palette->paper : canvas->grounds[cell];

  return ari_edges_strengthen (canvas, cell, color, ground, ARI_EDGE_CONTRAST);
}

AriColor
ari_edges_get_color (const AriCanvas *canvas, AriSpot at, AriColor color)
{
  return get_color_in (canvas, ari_geometry_cell_at (canvas->geometry, at.x, at.y), color);
}

double
ari_edges_get_width (const AriCanvas *canvas)
{
  return ari_canvas_line_width (canvas, 0.012);
}

void
ari_edges_draw_line (const AriCanvas *canvas, AriSpot start, AriSpot end, double width,
                     AriColor color)
{
  /* Half a cell at a time, since each cell has its own paint. Like halves are one stroke. */
  double reach = MAX (fabs (end.x - start.x), fabs (end.y - start.y)) / canvas->cell;
  int n_parts = MAX (1, (int) round (2 * reach));
  AriSpot from = start;
  AriColor edge = ari_edges_get_color (canvas, ari_spot_between (start, end, 0.5 / n_parts), color);

  cairo_set_line_width (canvas->cr, width + 2 * ari_edges_get_width (canvas));
  for (int i = 1; i <= n_parts; i++) {
    AriSpot to = ari_spot_between (start, end, (double) i / n_parts);
    AriColor next =
        ari_edges_get_color (canvas, ari_spot_between (start, end, (i + 0.5) / n_parts), color);

    if (i < n_parts && next == edge)
      continue;
    ari_canvas_set_color (canvas, edge, 1);
    cairo_move_to (canvas->cr, from.x, from.y);
    cairo_line_to (canvas->cr, to.x, to.y);
    cairo_stroke (canvas->cr);
    from = to;
    edge = next;
  }
}

static void
stroke_region (const AriCanvas *canvas, const AriCellSet *cells, gboolean doubled)
{
  double width = ari_edges_get_width (canvas);
  double inset = ari_canvas_line_width (canvas, 0.04) + width / 2;

  ari_outline_add (canvas, cells, inset, 0);
  if (doubled)
    ari_outline_add (canvas, cells, inset + width + ari_canvas_line_width (canvas, 0.025), 0);
  cairo_set_line_width (canvas->cr, width);
  cairo_stroke (canvas->cr);
}

void
ari_edges_draw_region (const AriCanvas *canvas, const AriCellSet *cells, AriColor color,
                       gboolean doubled)
{
  cairo_t *cr = canvas->cr;
  AriColor usual = ari_edges_strengthen (
      canvas, ARI_NO_CELL, color, canvas->grounds[ari_cell_set_next (cells, 0)], ARI_LINE_CONTRAST);

  if (canvas->cell < SMALLEST_CELL)
    return;
  cairo_save (cr);
  /* With square corners Cairo strokes it as plain boxes, which is several times quicker. */
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  ari_canvas_set_color (canvas, usual, 1);
  stroke_region (canvas, cells, doubled);
  ARI_FOREACH_CELL (cell, cells) {
    AriColor own =
        ari_edges_strengthen (canvas, cell, color, canvas->grounds[cell], ARI_LINE_CONTRAST);
    AriSpot corner = ari_geometry_corner (canvas->geometry, cell);

    if (own == usual)
      continue;
    cairo_save (cr);
    cairo_rectangle (cr, corner.x, corner.y, canvas->cell, canvas->cell);
    cairo_clip (cr);
    ari_canvas_set_color (canvas, own, 1);
    stroke_region (canvas, cells, doubled);
    cairo_restore (cr);
  }
  cairo_restore (cr);
}

#include "render/grid.h"

#include "core/model/names.h"
#include "render/edges.h"
#include "render/outline.h"
#include "render/pen.h"

#include <math.h>

enum {
  SMALL_CELL = 12,
  LARGE_PAPER_CELL = 48, /* in points: lines grow no heavier beyond it */
};

/* In points: any thinner, and the regions of a small jigsaw are hard to follow. */
#define PAPER_WALL 1.7

static double
get_paper_width (const AriCanvas *canvas, double in_cells)
{
  return ari_canvas_line_width (canvas, in_cells * MIN (1, LARGE_PAPER_CELL / canvas->cell));
}

static double
thin_width (const AriCanvas *canvas)
{
  return canvas->palette->on_paper ? get_paper_width (canvas, 0.011)
                                   : ari_canvas_line_width (canvas, 0.011);
}

static double
thick_width (const AriCanvas *canvas)
{
  if (canvas->palette->on_paper)
    return MAX (3.6 * get_paper_width (canvas, 0.016), MIN (PAPER_WALL, canvas->cell * 0.1));
  /* In a thumbnail, color alone has to tell them apart. */
  return MAX (ari_canvas_line_width (canvas, 0.034),
              (canvas->cell < SMALL_CELL ? 1 : 2) * thin_width (canvas));
}

static void
add_edge (const AriCanvas *canvas, double inset)
{
  AriCellSet all;

  ari_cell_set_init (&all, canvas->board->n_cells);
  for (int cell = 0; cell < canvas->board->n_cells; cell++)
    ari_cell_set_add (&all, cell);
  ari_outline_add (canvas, &all, inset, canvas->palette->rounded ? canvas->cell * 0.12 - inset : 0);
}

void
ari_grid_add_edge (const AriCanvas *canvas)
{
  add_edge (canvas, 0);
}

void
ari_grid_draw_border (const AriCanvas *canvas)
{
  double width = thick_width (canvas);

  /* Where a line on a cell boundary would lie, so that it covers whole pixels too. */
  add_edge (canvas, width / 2 - ari_geometry_snap (canvas->geometry, width / 2));
  ari_canvas_set_color (canvas, canvas->palette->thick_line, 1);
  cairo_set_line_width (canvas->cr, width);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_MITER);
  cairo_stroke (canvas->cr);
  cairo_set_line_join (canvas->cr, CAIRO_LINE_JOIN_ROUND);
}

/* With an outline wherever the number of grids changes. */
static void
outline_overlaps (const AriCanvas *canvas)
{
  const AriLayout *layout = canvas->board->layout;
  AriCellSet shared;

  for (int n_grids = 2; n_grids <= layout->n_grids; n_grids++) {
    ari_cell_set_init (&shared, layout->n_cells);
    for (int cell = 0; cell < layout->n_cells; cell++)
      if (ari_layout_count_grids_at (layout, layout->points[cell]) == n_grids)
        ari_cell_set_add (&shared, cell);
    if (ari_cell_set_is_empty (&shared))
      continue;
    if (canvas->palette->on_paper)
      ari_pen_draw_shade (canvas, &shared, 0);
    else
      ari_edges_draw_region (canvas, &shared, canvas->palette->inks[ARI_INK_GRAY], FALSE);
  }
}

void
ari_grid_draw_overlaps (const AriCanvas *canvas)
{
  const AriLayout *layout = canvas->board->layout;

  if (canvas->palette->on_paper)
    outline_overlaps (canvas);
  if (canvas->palette->saves_ink)
    return;
  for (int cell = 0; layout->n_grids > 1 && cell < layout->n_cells; cell++) {
    int n_others = ari_layout_count_grids_at (layout, layout->points[cell]) - 1;

    if (canvas->palette->on_paper && n_others > 1)
      ari_canvas_fill_cell (canvas, cell, canvas->palette->given, MIN (n_others - 1, 4) * 0.06);
    else if (!canvas->palette->on_paper && n_others > 0)
      ari_canvas_fill_cell (canvas, cell, canvas->palette->inks[ARI_INK_GRAY],
                            MIN (0.2 + 0.17 * n_others, 0.9));
  }
  if (!canvas->palette->on_paper)
    outline_overlaps (canvas);
}

/* On a screen a line is a filled rectangle, which keeps it on whole pixels at any width. On paper
 * it is a stroke, which printers and viewers never let fade away. */
static void
add_boundary (const AriCanvas *canvas, AriSpot corner, AriSpot length, double width)
{
  double half = ari_geometry_snap (canvas->geometry, width / 2);

  if (canvas->palette->on_paper) {
    cairo_move_to (canvas->cr, corner.x, corner.y);
    cairo_rel_line_to (canvas->cr, length.x, length.y);
  } else {
    cairo_rectangle (canvas->cr, corner.x - half, corner.y - half, length.x + width,
                     length.y + width);
  }
}

static void
draw_boundaries (const AriCanvas *canvas, gboolean of_regions, double width, AriColor color)
{
  const AriLayout *layout = canvas->board->layout;

  for (int cell = 0; cell < layout->n_cells; cell++) {
    AriPoint point = layout->points[cell];
    AriSpot corner = ari_geometry_corner (canvas->geometry, cell);
    int above = ari_layout_cell_at (layout, point.row - 1, point.column);
    int before = ari_layout_cell_at (layout, point.row, point.column - 1);
    int region = layout->regions[cell];

    if (above != ARI_NO_CELL && (layout->regions[above] != region) == of_regions)
      add_boundary (canvas, corner, (AriSpot){ canvas->cell, 0 }, width);
    if (before != ARI_NO_CELL && (layout->regions[before] != region) == of_regions)
      add_boundary (canvas, corner, (AriSpot){ 0, canvas->cell }, width);
  }
  ari_canvas_set_color (canvas, color, 1);
  if (canvas->palette->on_paper) {
    cairo_set_line_width (canvas->cr, width);
    cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_SQUARE);
    cairo_stroke (canvas->cr);
    cairo_set_line_cap (canvas->cr, CAIRO_LINE_CAP_ROUND);
  } else {
    cairo_fill (canvas->cr);
  }
}

void
ari_grid_draw_lines (const AriCanvas *canvas)
{
  draw_boundaries (canvas, FALSE, thin_width (canvas), canvas->palette->thin_line);
  draw_boundaries (canvas, TRUE, thick_width (canvas), canvas->palette->thick_line);
}

/* Takes the text. `pinned` puts it on a patch of paper, since it then lies over the cells. */
static void
draw_label (const AriCanvas *canvas, char *text, double size, AriSpot at, gboolean pinned)
{
  if (pinned) {
    ari_canvas_set_color (canvas, canvas->palette->paper, 0.9);
    cairo_rectangle (canvas->cr, at.x - size, at.y - size * 0.7, size * 2, size * 1.4);
    cairo_fill (canvas->cr);
  }
  ari_canvas_set_color (canvas, canvas->palette->pencil, 1);
  ari_glyphs_draw_text (canvas->glyphs, canvas->cr, text, size, PANGO_WEIGHT_NORMAL, at);
  g_free (text);
}

void
ari_grid_draw_labels (const AriCanvas *canvas)
{
  const AriGeometry *geometry = canvas->geometry;
  double size = MIN (geometry->margin * 0.56, canvas->cell * 0.42);
  double x = geometry->x - geometry->before * canvas->cell - geometry->margin * 0.56;
  double y = geometry->y - geometry->above * canvas->cell - geometry->margin * 0.5;

  /* Where a zoomed board's edge is out of sight, its labels stay behind. */
  for (int row = 0; row < geometry->layout->n_rows; row++)
    draw_label (canvas, ari_dup_row_label (row), size,
                (AriSpot){ x < 0 ? size : x, geometry->y + (row + 0.5) * canvas->cell }, x < 0);
  for (int column = 0; column < geometry->layout->n_columns; column++)
    draw_label (canvas, ari_dup_column_label (column), size,
                (AriSpot){ geometry->x + (column + 0.5) * canvas->cell, y < 0 ? size * 0.7 : y },
                y < 0);
}

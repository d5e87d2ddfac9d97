#include "render/marks.h"

#include "render/casing.h"
#include "render/outline.h"

#include <math.h>

#define SOURCE_RADIUS 0.39

/* The cells that a mark covers as an area; FALSE for marks that are not areas. */
static gboolean
get_area (const AriCanvas *canvas, const AriMark *mark, AriCellSet *cells)
{
  ari_mark_list_cells (mark, canvas->board, cells);
  if (mark->kind == ARI_MARK_CELL || mark->kind == ARI_MARK_GROUP)
    return mark->role != ARI_ROLE_SOURCE && mark->role != ARI_ROLE_BLOCKED;
  return mark->kind == ARI_MARK_HOUSE || mark->kind == ARI_MARK_CLUE;
}

static gboolean
is_same_area (const AriMark *mark, const AriMark *other)
{
  return mark->kind == other->kind && mark->index == other->index && mark->rule == other->rule &&
         mark->at.n_cells == other->at.n_cells &&
         memcmp (mark->at.cells, other->at.cells, mark->at.n_cells * sizeof *mark->at.cells) == 0;
}

/* An area that is marked again is outlined in its later role alone. */
static gboolean
is_superseded (const AriOverlay *overlay, guint index)
{
  const AriMark *mark = g_array_index (overlay->marks, AriShownMark, index).mark;

  for (guint i = index + 1; i < overlay->marks->len; i++) {
    const AriShownMark *later = &g_array_index (overlay->marks, AriShownMark, i);

    if (is_same_area (mark, later->mark) && ari_overlay_get_alpha (overlay, later) > 0.5)
      return TRUE;
  }
  return FALSE;
}

void
ari_marks_draw_washes (const AriCanvas *canvas, const AriOverlay *overlay)
{
  AriCellSet washed;
  AriCellSet cells;

  /* The latest wash of a cell is its only one, since two would mix to gray. */
  ari_cell_set_init (&washed, canvas->board->n_cells);
  for (guint i = overlay->marks->len; i > 0; i--) {
    const AriShownMark *shown = &g_array_index (overlay->marks, AriShownMark, i - 1);
    double alpha = ari_overlay_get_alpha (overlay, shown);

    if (!get_area (canvas, shown->mark, &cells))
      continue;
    ari_cell_set_minus (&cells, &cells, &washed);
    ARI_FOREACH_CELL (cell, &cells)
      ari_canvas_fill_cell (canvas, cell, ari_role_color (canvas->palette, shown->mark->role),
                            alpha * canvas->palette->tint * 0.8);
    if (alpha > 0.5)
      ari_cell_set_or (&washed, &washed, &cells);
  }
}

static void
draw_area_outline (const AriCanvas *canvas, const AriMark *mark, const AriCellSet *cells)
{
  double width = ari_canvas_line_width (canvas, canvas->palette->on_paper ? 0.04 : 0.03);
  double dashes[] = { width * 2.5, width * 2.5 };
  double dots[] = { 0, width * 2 };
  double inset = ari_geometry_snap (canvas->geometry, canvas->cell * 0.02) + width / 2;

  /* Without color, an outline on the grid's lines would pass for one of them. */
  if (canvas->palette->on_paper)
    inset += canvas->cell * 0.04;
  else if (mark->kind == ARI_MARK_HOUSE)
    inset = width / 2 - canvas->geometry->pixel;
  ari_outline_add (canvas, cells, inset, canvas->cell * 0.12);
  cairo_set_line_width (canvas->cr, width);
  if (mark->role == ARI_ROLE_COVER || mark->role == ARI_ROLE_SET_B)
    cairo_set_dash (canvas->cr, dashes, 2, 0);
  else if (mark->role == ARI_ROLE_EXTRA || mark->role == ARI_ROLE_SET_C)
    cairo_set_dash (canvas->cr, dots, 2, 0);
  cairo_stroke (canvas->cr);
  cairo_set_dash (canvas->cr, NULL, 0, 0);
}

static void
draw_cross (const AriCanvas *canvas, int cell, double alpha)
{
  AriSpot center = ari_geometry_center (canvas->geometry, cell);
  double arm = canvas->cell * 0.13;

  cairo_move_to (canvas->cr, center.x - arm, center.y - arm);
  cairo_line_to (canvas->cr, center.x + arm, center.y + arm);
  cairo_move_to (canvas->cr, center.x + arm, center.y - arm);
  cairo_line_to (canvas->cr, center.x - arm, center.y + arm);
  cairo_set_line_width (canvas->cr, canvas->cell * 0.055);
  ari_casing_draw (canvas, alpha);
  cairo_stroke (canvas->cr);
}

static void
draw_sight (const AriCanvas *canvas, const AriMark *mark, double grown)
{
  int source = mark->at.cells[0];
  AriSpot from = ari_geometry_center (canvas->geometry, source);
  AriSpot to = ari_geometry_center (canvas->geometry, mark->to.cells[0]);

  cairo_save (canvas->cr);
  ari_canvas_clip_around_digits (canvas, source, SOURCE_RADIUS);
  cairo_move_to (canvas->cr, from.x, from.y);
  cairo_line_to (canvas->cr, from.x + (to.x - from.x) * grown, from.y + (to.y - from.y) * grown);
  ari_canvas_set_color (canvas, ari_role_color (canvas->palette, mark->role), ARI_FAINT);
  cairo_set_line_width (canvas->cr, canvas->cell * (canvas->palette->on_paper ? 0.045 : 0.03));
  ari_casing_draw (canvas, 1);
  cairo_stroke (canvas->cr);
  cairo_restore (canvas->cr);
}

static void
draw_source (const AriCanvas *canvas, int cell, double alpha)
{
  ari_canvas_add_circle (canvas, ari_geometry_center (canvas->geometry, cell),
                         canvas->cell * SOURCE_RADIUS);
  cairo_set_line_width (canvas->cr, canvas->cell * 0.045);
  ari_casing_stroke_in_cell (canvas, cell, alpha);
}

void
ari_marks_draw_areas (const AriCanvas *canvas, const AriOverlay *overlay)
{
  AriCellSet cells;

  for (guint i = 0; i < overlay->marks->len; i++) {
    const AriShownMark *shown = &g_array_index (overlay->marks, AriShownMark, i);

    if (!get_area (canvas, shown->mark, &cells) || is_superseded (overlay, i))
      continue;
    ari_canvas_set_line_ink (canvas, &cells, ari_role_color (canvas->palette, shown->mark->role),
                             ari_overlay_get_alpha (overlay, shown));
    draw_area_outline (canvas, shown->mark, &cells);
  }
}

void
ari_marks_draw_pointers (const AriCanvas *canvas, const AriOverlay *overlay)
{
  for (guint i = 0; i < overlay->marks->len; i++) {
    const AriShownMark *shown = &g_array_index (overlay->marks, AriShownMark, i);
    const AriMark *mark = shown->mark;
    double alpha = ari_overlay_get_alpha (overlay, shown);
    int cell = mark->at.cells[0];

    ari_canvas_set_color (canvas, ari_role_color (canvas->palette, mark->role), alpha);
    if (mark->kind == ARI_MARK_SIGHT)
      draw_sight (canvas, mark, alpha);
    else if (mark->kind == ARI_MARK_CELL && mark->role == ARI_ROLE_SOURCE)
      draw_source (canvas, cell, alpha);
    else if (mark->kind == ARI_MARK_CELL && mark->role == ARI_ROLE_BLOCKED &&
             overlay->candidates[cell] == 0)
      draw_cross (canvas, cell, alpha);
  }
}

/* On the cell's corner, where it hides no candidate. */
static void
draw_label (const AriCanvas *canvas, const AriMark *mark, int cell, double alpha)
{
  double radius = ari_canvas_at_least (canvas, 5.5, canvas->cell * 0.125);
  AriSpot at = ari_geometry_corner (canvas->geometry, cell);

  ari_canvas_add_circle (canvas, at, radius);
  ari_canvas_set_color (canvas, ari_role_color (canvas->palette, mark->role), alpha);
  cairo_fill (canvas->cr);
  ari_canvas_set_color (canvas, canvas->palette->paper, alpha);
  ari_glyphs_draw_text (canvas->glyphs, canvas->cr, (char[]){ mark->label, '\0' }, radius * 1.5,
                        PANGO_WEIGHT_BOLD, at);
}

static gboolean
starts_a_piece (const AriLayout *layout, const AriCellSet *cells, int cell)
{
  AriPoint point = layout->points[cell];
  int above = ari_layout_cell_at (layout, point.row - 1, point.column);
  int before = ari_layout_cell_at (layout, point.row, point.column - 1);

  return (above == ARI_NO_CELL || !ari_cell_set_has (cells, above)) &&
         (before == ARI_NO_CELL || !ari_cell_set_has (cells, before));
}

void
ari_marks_draw_labels (const AriCanvas *canvas, const AriOverlay *overlay)
{
  AriCellSet cells;

  for (guint i = 0; i < overlay->marks->len; i++) {
    const AriShownMark *shown = &g_array_index (overlay->marks, AriShownMark, i);

    if (shown->mark->label == '\0')
      continue;
    get_area (canvas, shown->mark, &cells);
    ARI_FOREACH_CELL (cell, &cells)
      if (starts_a_piece (canvas->board->layout, &cells, cell))
        draw_label (canvas, shown->mark, cell, ari_overlay_get_alpha (overlay, shown));
  }
}

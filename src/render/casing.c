#include "render/casing.h"

void
ari_casing_note_label (const AriCanvas *canvas, AriSpot center, double width, double height)
{
  cairo_rectangle_t box = { center.x - width / 2, center.y - height / 2, width, height };

  g_array_append_val (canvas->labels, box);
}

/* The smallest box around the labels in the top half of a cell, or the bottom. */
static cairo_rectangle_t
find_labels (const AriCanvas *canvas, int cell, gboolean on_top)
{
  AriSpot corner = ari_geometry_corner (canvas->geometry, cell);
  double top = corner.y + (on_top ? 0 : canvas->cell / 2);
  AriSpot low = { G_MAXDOUBLE, G_MAXDOUBLE };
  AriSpot high = { -G_MAXDOUBLE, -G_MAXDOUBLE };

  for (guint i = 0; i < canvas->labels->len; i++) {
    const cairo_rectangle_t *box = &g_array_index (canvas->labels, cairo_rectangle_t, i);
    AriSpot at = { box->x + box->width / 2, box->y + box->height / 2 };

    if (at.x < corner.x || at.x >= corner.x + canvas->cell || at.y < top ||
        at.y >= top + canvas->cell / 2)
      continue;
    low = (AriSpot){ MIN (low.x, box->x), MIN (low.y, box->y) };
    high = (AriSpot){ MAX (high.x, box->x + box->width), MAX (high.y, box->y + box->height) };
  }
  if (low.x > high.x)
    return (cairo_rectangle_t){ 0 };
  return (cairo_rectangle_t){ low.x, low.y, high.x - low.x, high.y - low.y };
}

gboolean
ari_casing_has_label (const AriCanvas *canvas, int cell)
{
  return find_labels (canvas, cell, TRUE).width > 0 || find_labels (canvas, cell, FALSE).width > 0;
}

static void
add_cell_around_labels (const AriCanvas *canvas, int cell)
{
  AriSpot corner = ari_geometry_corner (canvas->geometry, cell);

  cairo_rectangle (canvas->cr, corner.x, corner.y, canvas->cell, canvas->cell);
  for (int on_top = 0; on_top <= 1; on_top++) {
    cairo_rectangle_t box = find_labels (canvas, cell, on_top);

    /* Wound the other way, since Cairo's SVG has no even-odd clip. */
    if (box.width > 0)
      cairo_rectangle (canvas->cr, box.x + box.width, box.y, -box.width, box.height);
  }
}

/* Strokes the path in these cells only, and keeps it. */
static void
stroke_in (const AriCanvas *canvas, const AriCellSet *cells)
{
  cairo_t *cr = canvas->cr;
  cairo_path_t *path = cairo_copy_path (cr);

  cairo_save (cr);
  cairo_new_path (cr);
  ARI_FOREACH_CELL (cell, cells)
    add_cell_around_labels (canvas, cell);
  /* Cairo 1.16 can abort in a clip of boxes that cut through pixels. */
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_clip (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
  cairo_append_path (cr, path);
  cairo_stroke_preserve (cr);
  cairo_restore (cr);
  cairo_path_destroy (path);
}

/* Those around the path with more paint than the selection's, on which every hue can be seen. A
 * casing anywhere else would only cut the grid's lines. */
static void
list_painted_cells (const AriCanvas *canvas, AriCellSet *cells)
{
  const AriPalette *palette = canvas->palette;
  double harmless = ari_color_contrast (
      ari_color_mix (palette->paper, palette->accent, palette->tint * 1.4), palette->paper);
  double reach = canvas->cell * 0.6;
  double x1, y1, x2, y2;

  cairo_path_extents (canvas->cr, &x1, &y1, &x2, &y2);
  ari_cell_set_init (cells, canvas->board->n_cells);
  for (int cell = 0; cell < canvas->board->n_cells; cell++) {
    AriSpot at = ari_geometry_center (canvas->geometry, cell);

    if (at.x > x1 - reach && at.x < x2 + reach && at.y > y1 - reach && at.y < y2 + reach &&
        ari_color_contrast (canvas->grounds[cell], palette->paper) > harmless)
      ari_cell_set_add (cells, cell);
  }
}

void
ari_casing_draw (const AriCanvas *canvas, double alpha)
{
  cairo_t *cr = canvas->cr;
  AriCellSet cells;

  if (canvas->palette->on_paper)
    return;
  list_painted_cells (canvas, &cells);
  if (ari_cell_set_is_empty (&cells))
    return;
  cairo_save (cr);
  ari_canvas_set_color (canvas, canvas->palette->paper, alpha);
  cairo_set_line_width (cr, cairo_get_line_width (cr) + 2 * MAX (1.5, canvas->cell * 0.02));
  cairo_set_dash (cr, NULL, 0, 0);
  stroke_in (canvas, &cells);
  cairo_restore (cr);
}

void
ari_casing_stroke_in_cell (const AriCanvas *canvas, int cell, double alpha)
{
  AriCellSet just_it;

  ari_casing_draw (canvas, alpha);
  if (!ari_casing_has_label (canvas, cell)) {
    cairo_stroke (canvas->cr);
    return;
  }
  ari_cell_set_init (&just_it, canvas->board->n_cells);
  ari_cell_set_add (&just_it, cell);
  stroke_in (canvas, &just_it);
  cairo_new_path (canvas->cr);
}

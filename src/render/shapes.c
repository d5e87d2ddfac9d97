#include "render/shapes.h"

#include "core/model/motif.h"
#include "render/casing.h"
#include "render/curve.h"
#include "render/edges.h"
#include "render/motifs.h"
#include "render/outline.h"
#include "render/pen.h"

#include <math.h>

#define CAGE_INSET 0.075
#define CAGE_TYPE 0.215
#define OUTLINE_WIDTH 0.028

/* From the bottom up, whatever the order of the rules. */
typedef enum {
  LAYER_SHADES,
  LAYER_BROAD,
  LAYER_FINE,
  LAYER_SIGNS,
  LAYER_CAGES,
  LAYER_ON_TOP,
} Layer;

static void
list_cells (const AriCanvas *canvas, const AriShape *shape, AriCellSet *cells)
{
  ari_cell_set_init (cells, canvas->board->n_cells);
  for (int i = 0; i < shape->n_cells; i++)
    ari_cell_set_add (cells, shape->cells[i]);
}

static void
draw_shade (const AriCanvas *canvas, const AriShape *shape)
{
  if (canvas->palette->on_paper) {
    AriCellSet cells;

    list_cells (canvas, shape, &cells);
    ari_pen_draw_shade (canvas, &cells, shape->width);
    return;
  }
  for (int i = 0; i < shape->n_cells; i++)
    ari_canvas_fill_cell (canvas, shape->cells[i], canvas->palette->inks[shape->ink], 0.6);
}

void
ari_shapes_draw_cage (const AriCanvas *canvas, const AriCellSet *cells, AriColor color,
                      const char *text)
{
  cairo_t *cr = canvas->cr;
  double width = ari_canvas_line_width (canvas, 0.014);
  double dash = MAX (width * 2, ari_geometry_snap (canvas->geometry, canvas->cell * 0.06));
  double size = MAX (canvas->cell * CAGE_TYPE,
                     MIN (canvas->palette->large_print ? 14 : 9, canvas->cell * 0.26));
  double text_width = (double) g_utf8_strlen (text, -1) * size * 0.58;

  if (ari_cell_set_is_empty (cells))
    return;

  AriSpot corner = ari_geometry_corner (canvas->geometry, ari_cell_set_next (cells, 0));
  double x1, y1, x2, y2;

  /* The outline leaves a gap for the sum, so that the cell's own color shows behind that. */
  cairo_save (cr);
  cairo_clip_extents (cr, &x1, &y1, &x2, &y2);
  cairo_rectangle (cr, x1, y1, x2 - x1, y2 - y1);
  /* Wound the other way, since Cairo's SVG has no even-odd clip. */
  if (text_width > 0)
    cairo_rectangle (cr, corner.x, corner.y + canvas->cell * 0.07 + size,
                     canvas->cell * 0.1 + text_width, -(canvas->cell * 0.07 + size));
  /* Cairo 1.16 can abort in a clip of boxes that cut through pixels. */
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_NONE);
  cairo_clip (cr);
  cairo_set_antialias (cr, CAIRO_ANTIALIAS_DEFAULT);
  ari_outline_add (canvas, cells,
                   ari_geometry_snap (canvas->geometry, canvas->cell * CAGE_INSET) + width / 2, 0);
  ari_canvas_set_color (canvas, color, canvas->palette->on_paper ? 1 : 0.7);
  cairo_set_line_width (cr, width);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  /* With square corners Cairo strokes it as plain boxes, which is several times quicker. */
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_MITER);
  cairo_set_dash (cr, &dash, 1, 0);
  cairo_stroke (cr);
  cairo_restore (cr);

  if (text_width == 0)
    return;

  AriSpot at = { corner.x + canvas->cell * 0.06 + text_width / 2,
                 corner.y + canvas->cell * 0.06 + size * 0.42 };

  ari_glyphs_draw_text (canvas->glyphs, cr, text, size, PANGO_WEIGHT_BOLD, at);
  ari_casing_note_label (canvas, at, text_width + size * 0.3, size * 1.1);
}

static void
draw_cage (const AriCanvas *canvas, const AriShape *shape)
{
  AriCellSet cells;

  list_cells (canvas, shape, &cells);
  ari_shapes_draw_cage (canvas, &cells, canvas->palette->inks[shape->ink], shape->text);
}

static void
draw_line (const AriCanvas *canvas, AriSpot start, AriSpot end, double width)
{
  cairo_move_to (canvas->cr, start.x, start.y);
  cairo_line_to (canvas->cr, end.x, end.y);
  cairo_set_line_width (canvas->cr, MAX (width, canvas->geometry->pixel));
  cairo_stroke (canvas->cr);
}

/* Where one of the two strokes of an arrowhead ends. `side` is -1 or 1. */
static AriSpot
locate_barb (const AriCanvas *canvas, AriSpot start, AriSpot end, int side)
{
  double angle = atan2 (start.y - end.y, start.x - end.x) + side * G_PI / 4.5;
  double length = MIN (canvas->cell * 0.2, ari_spot_distance (start, end) * 0.55);

  return (AriSpot){ end.x + length * cos (angle), end.y + length * sin (angle) };
}

/* A circle, stretched into a pill if the two spots differ. */
static void
add_pill (const AriCanvas *canvas, AriSpot start, AriSpot end, double radius)
{
  double angle = atan2 (end.y - start.y, end.x - start.x);

  cairo_new_sub_path (canvas->cr);
  cairo_arc (canvas->cr, start.x, start.y, radius, angle + G_PI / 2, angle + 3 * G_PI / 2);
  cairo_arc (canvas->cr, end.x, end.y, radius, angle - G_PI / 2, angle + G_PI / 2);
  cairo_close_path (canvas->cr);
}

static void
add_square (const AriCanvas *canvas, AriSpot center, double side)
{
  const AriGeometry *geometry = canvas->geometry;
  double half = ari_geometry_snap (geometry, side / 2);

  cairo_rectangle (canvas->cr, ari_geometry_snap (geometry, center.x) - half,
                   ari_geometry_snap (geometry, center.y) - half, 2 * half, 2 * half);
}

/* A ring in a cell runs where pencil marks go, so it pales for them. */
static double
get_ring_alpha (const AriCanvas *canvas, const AriShape *shape, AriSpot center)
{
  const AriScene *scene = canvas->scene;
  int cell = ari_geometry_cell_at (canvas->geometry, center.x, center.y);

  if (canvas->palette->on_paper)
    return 1;
  if (shape->on_top || cell == ARI_NO_CELL || scene->cells == NULL || scene->cells[cell].value != 0)
    return 1;
  return scene->cells[cell].corner || (scene->explanation && scene->explanation->shown[cell]) ? 0.45
                                                                                              : 1;
}

static void
stroke_over (const AriCanvas *canvas, AriColor fill, AriColor color, double alpha)
{
  ari_canvas_set_color (canvas, fill, 1);
  cairo_fill_preserve (canvas->cr);
  ari_canvas_set_color (canvas, color, alpha);
  cairo_set_line_width (canvas->cr,
                        MAX (ari_canvas_line_width (canvas, 0),
                             canvas->cell * OUTLINE_WIDTH * canvas->palette->line_scale));
  cairo_stroke (canvas->cr);
}

/* A white dot is light and a black one dark in every palette, since the rules name them so. */
static void
draw_dot (const AriCanvas *canvas, const AriShape *shape, AriSpot center)
{
  gboolean is_black = shape->kind == ARI_SHAPE_BLACK_DOT;

  ari_canvas_add_circle (canvas, center, shape->width * canvas->cell / 2);
  ari_canvas_set_color (canvas, is_black ? 0x000000 : 0xffffff, 1);
  cairo_fill_preserve (canvas->cr);
  ari_canvas_set_color (canvas, canvas->palette->inks[ARI_INK_PLAIN], 1);
  cairo_set_line_width (canvas->cr, MAX (canvas->geometry->pixel, canvas->cell * 0.02));
  cairo_stroke (canvas->cr);
  ari_canvas_set_color (canvas, is_black ? 0xffffff : 0x000000, 1);
}

static void
draw_text (const AriCanvas *canvas, const AriShape *shape, AriSpot center)
{
  g_auto (GStrv) lines = g_strsplit (shape->text, "\n", 2);
  double size = shape->width * canvas->cell;
  int n_lines = (int) g_strv_length (lines);

  if (shape->kind != ARI_SHAPE_LABEL && n_lines > 0)
    size *= MIN (n_lines > 1 ? 0.4 : 0.72, 1.3 / (double) MAX (1, strlen (lines[0])));
  for (int i = 0; i < n_lines; i++)
    ari_glyphs_draw_text (canvas->glyphs, canvas->cr, lines[i], size,
                          shape->width < 0.4 || shape->on_top ? PANGO_WEIGHT_BOLD
                                                              : PANGO_WEIGHT_NORMAL,
                          (AriSpot){ center.x, center.y + (i - (n_lines - 1) / 2.0) * size * 0.9 });
}

static gboolean
is_marker (const AriShape *shape)
{
  return shape->kind == ARI_SHAPE_DISC || shape->kind == ARI_SHAPE_SQUARE;
}

static gboolean
is_stroke (const AriShape *shape)
{
  return shape->kind == ARI_SHAPE_LINE || shape->kind == ARI_SHAPE_ARROW;
}

/* Pale enough for digits to lie on, and so too pale to be seen without an edge. */
static gboolean
is_pale (const AriShape *shape)
{
  return shape->ink > ARI_INK_SLATE && (is_marker (shape) || is_stroke (shape));
}

/* The sides of a pale shape fall between pixels, where they leave its fine edge at full strength.
 */
static double
get_width (const AriCanvas *canvas, const AriShape *shape)
{
  double pixel = canvas->geometry->pixel;
  double width = shape->width * canvas->cell;

  if (!is_pale (shape) || pixel == 0)
    return width;
  width = canvas->cell - 2 * ari_geometry_snap (canvas->geometry, (canvas->cell - width) / 2);
  return width < pixel / 2 ? 2 * pixel : width;
}

/* A ring must not hide a marker in its cell. */
static AriColor
get_ring_fill (const AriCanvas *canvas, const GArray *shapes, const AriShape *ring)
{
  for (guint i = 0; !canvas->palette->on_paper && i < shapes->len; i++) {
    const AriShape *shape = &g_array_index (shapes, AriShape, i);

    if (is_marker (shape) && ari_spot_distance (shape->start, ring->start) < 0.1)
      return canvas->palette->inks[shape->ink];
  }
  return canvas->palette->paper;
}

/* It parts a fine line from the clues that it crosses. */
static void
draw_casing (const AriCanvas *canvas, const AriShape *shape)
{
  AriSpot start = ari_geometry_locate (canvas->geometry, shape->start);
  AriSpot end = ari_geometry_locate (canvas->geometry, shape->end);

  ari_canvas_set_color (canvas, canvas->palette->paper, 1);
  draw_line (canvas, start, end, get_width (canvas, shape) + 4 * ari_edges_get_width (canvas));
}

/* The shape a little larger and stronger, to lie under it. */
static void
draw_edge (const AriCanvas *canvas, const AriShape *shape)
{
  AriSpot start = ari_geometry_locate (canvas->geometry, shape->start);
  AriSpot end = is_stroke (shape) ? ari_geometry_locate (canvas->geometry, shape->end) : start;
  AriColor color = canvas->palette->inks[shape->ink];
  double width = get_width (canvas, shape);

  if (shape->kind == ARI_SHAPE_SQUARE) {
    ari_canvas_set_color (canvas, ari_edges_get_color (canvas, start, color), 1);
    add_square (canvas, start, width + 2 * ari_edges_get_width (canvas));
    cairo_fill (canvas->cr);
    return;
  }
  ari_edges_draw_line (canvas, start, end, width, color);
  for (int side = -1; shape->kind == ARI_SHAPE_ARROW && side <= 1; side += 2)
    ari_edges_draw_line (canvas, end, locate_barb (canvas, start, end, side), width, color);
}

static void
note_grounds (const AriCanvas *canvas, const AriShape *shape)
{
  AriSpot end = is_stroke (shape) ? shape->end : shape->start;
  int n_steps = MAX (1, (int) ceil (ari_spot_distance (shape->start, end)));

  for (int i = 0; i <= n_steps; i++) {
    AriSpot at = ari_spot_between (shape->start, end, (double) i / n_steps);

    ari_canvas_note_ground_at (canvas, ari_geometry_locate (canvas->geometry, at),
                               canvas->palette->inks[shape->ink], 1);
  }
}

static void
draw_shape (const AriCanvas *canvas, const GArray *shapes, const AriShape *shape)
{
  AriSpot start = ari_geometry_locate (canvas->geometry, shape->start);
  gboolean has_end = shape->end.x != 0 || shape->end.y != 0;
  AriSpot end = ari_geometry_locate (canvas->geometry, shape->end);
  AriColor color = canvas->palette->inks[shape->ink];
  double width = get_width (canvas, shape);

  if (shape->ink == ARI_INK_SLATE && !canvas->palette->on_paper)
    color = ari_edges_get_color (canvas, start, color);
  ari_canvas_set_color (canvas, color, 1);
  switch (shape->kind) {
  case ARI_SHAPE_SHADE:
    draw_shade (canvas, shape);
    return;
  case ARI_SHAPE_CAGE:
    draw_cage (canvas, shape);
    return;
  case ARI_SHAPE_WHITE_DOT:
  case ARI_SHAPE_BLACK_DOT:
    draw_dot (canvas, shape, start);
    draw_text (canvas, shape, start);
    return;
  case ARI_SHAPE_ARROW:
    for (int side = -1; side <= 1; side += 2)
      draw_line (canvas, end, locate_barb (canvas, start, end, side), width);
    G_GNUC_FALLTHROUGH;
  case ARI_SHAPE_LINE:
    draw_line (canvas, start, end, width);
    break;
  case ARI_SHAPE_DISC:
    ari_canvas_add_circle (canvas, start, width / 2);
    if (canvas->palette->on_paper)
      stroke_over (canvas, canvas->palette->paper, canvas->palette->inks[ARI_INK_SLATE], 1);
    else
      cairo_fill (canvas->cr);
    break;
  case ARI_SHAPE_RING:
    add_pill (canvas, start, has_end ? end : start, width / 2);
    stroke_over (canvas, get_ring_fill (canvas, shapes, shape), color,
                 get_ring_alpha (canvas, shape, start));
    break;
  case ARI_SHAPE_SQUARE:
    add_square (canvas, start, width);
    cairo_fill (canvas->cr);
    break;
  case ARI_SHAPE_FRAME:
    add_square (canvas, start, width);
    stroke_over (canvas, canvas->palette->paper, color, 1);
    break;
  case ARI_SHAPE_LABEL:
    if (!shape->on_top)
      ari_casing_note_label (canvas, start, width, width);
    /* On an edge it needs the line cleared from behind it. */
    ari_canvas_add_circle (canvas, start, width * 0.5);
    ari_canvas_set_color (canvas, canvas->palette->paper, shape->on_top ? 1 : 0);
    cairo_fill (canvas->cr);
    break;
  }
  ari_canvas_set_color (canvas, canvas->palette->inks[ARI_INK_PLAIN], 1);
  draw_text (canvas, shape, start);
}

static Layer
get_layer (const AriShape *shape)
{
  if (shape->on_top)
    return LAYER_ON_TOP;
  if (shape->kind == ARI_SHAPE_SHADE)
    return LAYER_SHADES;
  if (is_pale (shape))
    return is_marker (shape) || ari_shape_is_broad_line (shape) ? LAYER_BROAD : LAYER_FINE;
  return shape->kind == ARI_SHAPE_CAGE ? LAYER_CAGES : LAYER_SIGNS;
}

static void
draw_layer (const AriCanvas *canvas, const GArray *shapes, Layer layer)
{
  for (guint i = 0; i < shapes->len; i++) {
    const AriShape *shape = &g_array_index (shapes, AriShape, i);

    if (get_layer (shape) == layer && !(canvas->palette->on_paper && ari_pen_takes (shape)))
      draw_shape (canvas, shapes, shape);
  }
}

/* All edges come first, since shapes that meet share one. */
static void
draw_pale_layer (const AriCanvas *canvas, const GArray *shapes, Layer layer)
{
  const AriShape *items = (const AriShape *) shapes->data;

  for (guint i = 0; layer == LAYER_FINE && i < shapes->len; i++)
    if (get_layer (&items[i]) == layer && items[i].ink == ARI_INK_GRAY)
      draw_casing (canvas, &items[i]);
  for (guint i = 0; i < shapes->len; i++)
    if (get_layer (&items[i]) == layer)
      draw_edge (canvas, &items[i]);
  draw_layer (canvas, shapes, layer);
  for (guint i = 0; i < shapes->len; i++)
    if (get_layer (&items[i]) == layer)
      note_grounds (canvas, &items[i]);
}

static void
draw_shade_edges (const AriCanvas *canvas, const GArray *shapes)
{
  gboolean are_mixed = ari_shapes_mix_shades (shapes);
  AriCellSet cells;

  for (guint i = 0; i < shapes->len; i++) {
    const AriShape *shape = &g_array_index (shapes, AriShape, i);

    /* A lone cell has signs of its own, which an edge would crowd. */
    if (shape->kind != ARI_SHAPE_SHADE || shape->n_cells < 2)
      continue;
    list_cells (canvas, shape, &cells);
    ari_edges_draw_region (canvas, &cells, canvas->palette->inks[shape->ink],
                           are_mixed && shape->width > 0);
  }
}

void
ari_shapes_draw_under (const AriCanvas *canvas, const AriOverlay *overlay, const GArray *shapes)
{
  draw_layer (canvas, shapes, LAYER_SHADES);
  if (canvas->palette->on_paper) {
    ari_pen_draw_shapes (canvas, shapes);
  } else {
    draw_shade_edges (canvas, shapes);
    draw_pale_layer (canvas, shapes, LAYER_BROAD);
    ari_motifs_draw (canvas, overlay, shapes);
    draw_pale_layer (canvas, shapes, LAYER_FINE);
  }
  draw_layer (canvas, shapes, LAYER_SIGNS);
  draw_layer (canvas, shapes, LAYER_CAGES);
}

void
ari_shapes_draw_on_top (const AriCanvas *canvas, const GArray *shapes)
{
  draw_layer (canvas, shapes, LAYER_ON_TOP);
}

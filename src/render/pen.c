#include "render/pen.h"

#include "core/model/motif.h"
#include "render/curve.h"
#include "render/outline.h"
#include "render/pencil.h"

#include <math.h>

/* In cells. */
#define TUBE 0.28
#define RIM 0.018

#define SHADE_COLOR 0xe0e0e0

enum {
  N_DOTS = 6, /* along the side of a cell */
};

static void
set_pen (const AriCanvas *canvas, double width)
{
  ari_canvas_set_color (canvas, canvas->palette->inks[ARI_INK_SLATE], 1);
  cairo_set_line_width (canvas->cr, ari_canvas_line_width (canvas, width));
}

/* These two cover a cell, and run on into the next. */
static void
add_dots (const AriCanvas *canvas, AriSpot corner)
{
  double pitch = canvas->cell / N_DOTS;
  double side = MAX (0.4, canvas->cell * 0.022);

  for (int row = 0; row < N_DOTS; row++)
    for (int column = 0; column < N_DOTS; column++)
      cairo_rectangle (canvas->cr, corner.x + (column + (row % 2 ? 0.75 : 0.25)) * pitch - side / 2,
                       corner.y + (row + 0.5) * pitch - side / 2, side, side);
}

static void
add_stripes (const AriCanvas *canvas, AriSpot corner, int n_stripes)
{
  double side = canvas->cell;

  for (int i = 1 - n_stripes; i < n_stripes; i++) {
    double x = MAX (i, 0) * side / n_stripes;
    double y = MAX (-i, 0) * side / n_stripes;
    double length = side - x - y;

    cairo_move_to (canvas->cr, corner.x + x, corner.y + side - y);
    cairo_rel_line_to (canvas->cr, length, -length);
  }
}

void
ari_pen_draw_shade (const AriCanvas *canvas, const AriCellSet *cells, double stripes)
{
  cairo_t *cr = canvas->cr;
  gboolean has_cages = canvas->geometry->marks_drop > 0;
  /* An outline would hide the dashes of a cage, or the marks around a single cell. */
  gboolean outlined = !has_cages && ari_cell_set_count (cells) > 1;
  double inset = outlined ? canvas->cell * 0.06 : 0;

  cairo_save (cr);
  ari_outline_add (canvas, cells, inset, 0);
  if (stripes == 0 && !canvas->palette->saves_ink) {
    ari_canvas_set_color (canvas, SHADE_COLOR, 1);
    cairo_fill_preserve (cr);
  }
  set_pen (canvas, 0.024);
  if (outlined)
    cairo_stroke_preserve (cr);
  set_pen (canvas, 0.011);
  cairo_clip (cr);
  ARI_FOREACH_CELL (cell, cells) {
    AriSpot corner = ari_geometry_corner (canvas->geometry, cell);

    if (stripes > 0)
      add_stripes (canvas, corner, (int) round (1 / stripes));
    else if (canvas->palette->saves_ink || has_cages)
      add_dots (canvas, corner);
  }
  if (stripes == 0)
    cairo_fill (cr);
  else
    cairo_stroke (cr);
  cairo_restore (cr);
}

gboolean
ari_pen_takes (const AriShape *shape)
{
  if (shape->kind == ARI_SHAPE_LINE || shape->kind == ARI_SHAPE_ARROW)
    return shape->ink > ARI_INK_SLATE;
  return !shape->on_top && (shape->kind == ARI_SHAPE_DISC || shape->kind == ARI_SHAPE_SQUARE);
}

/* A marker, or a line as broad as a thermometer's: it is filled, and digits lie on it. */
static gboolean
is_solid (const AriShape *shape)
{
  return ari_pen_takes (shape) && shape->width >= TUBE;
}

static void
add_marker (const AriCanvas *canvas, const AriShape *shape, double half)
{
  AriSpot at = ari_geometry_locate (canvas->geometry, shape->start);

  if (shape->kind == ARI_SHAPE_DISC)
    ari_canvas_add_circle (canvas, at, half);
  else
    cairo_rectangle (canvas->cr, at.x - half, at.y - half, 2 * half, 2 * half);
}

/* Paints it in the current source, larger by `rim` all round. */
static void
paint_solid (const AriCanvas *canvas, const AriShape *shape, double rim)
{
  AriSpot start = ari_geometry_locate (canvas->geometry, shape->start);
  AriSpot end = ari_geometry_locate (canvas->geometry, shape->end);
  double half = shape->width * canvas->cell / 2 + rim;

  if (shape->kind == ARI_SHAPE_LINE) {
    cairo_move_to (canvas->cr, start.x, start.y);
    cairo_line_to (canvas->cr, end.x, end.y);
    cairo_set_line_width (canvas->cr, 2 * half);
    cairo_stroke (canvas->cr);
    return;
  }
  add_marker (canvas, shape, half);
  cairo_fill (canvas->cr);
}

static void
finish_marker (const AriCanvas *canvas, const AriShape *shape)
{
  AriSpot at = ari_geometry_locate (canvas->geometry, shape->start);
  double half = shape->width * canvas->cell / 2;

  cairo_save (canvas->cr);
  set_pen (canvas, RIM);
  add_marker (canvas, shape, half);
  /* A viewer rounds two filled squares to pixels, and so can lose the rim between them. */
  if (shape->kind == ARI_SHAPE_SQUARE)
    cairo_stroke_preserve (canvas->cr);
  cairo_clip (canvas->cr);
  if (canvas->palette->saves_ink)
    add_dots (canvas, (AriSpot){ at.x - canvas->cell / 2, at.y - canvas->cell / 2 });
  cairo_fill (canvas->cr);
  cairo_restore (canvas->cr);
}

static void
draw_solids (const AriCanvas *canvas, const AriShape *shapes, guint n_shapes)
{
  gboolean saves_ink = canvas->palette->saves_ink;
  double rim = ari_canvas_at_least (canvas, 1, ari_canvas_line_width (canvas, RIM));

  set_pen (canvas, RIM);
  for (guint i = 0; i < n_shapes; i++)
    if (is_solid (&shapes[i]))
      paint_solid (canvas, &shapes[i], 0);
  ari_canvas_set_color (canvas, saves_ink ? canvas->palette->paper : SHADE_COLOR, 1);
  for (guint i = 0; i < n_shapes; i++)
    if (is_solid (&shapes[i]))
      paint_solid (canvas, &shapes[i], -rim);
  for (guint i = 0; i < n_shapes; i++)
    if (is_solid (&shapes[i]) && shapes[i].kind != ARI_SHAPE_LINE)
      finish_marker (canvas, &shapes[i]);
}

static void
line_to (const AriCanvas *canvas, const AriShape *stroke, double t, double aside)
{
  AriSpot at = ari_canvas_locate_along (canvas, stroke, t, aside);

  cairo_line_to (canvas->cr, at.x, at.y);
}

/* A whole number to a stroke, so that a pattern meets itself in the middle of each cell. */
static int
count_repeats (const AriShape *stroke, int per_cell)
{
  return MAX (1, (int) round (ari_spot_distance (stroke->start, stroke->end) * per_cell));
}

static void
add_spine (const AriCanvas *canvas, const AriShape *strokes, guint n_strokes)
{
  line_to (canvas, strokes, 0, 0);
  for (guint i = 0; i < n_strokes; i++)
    line_to (canvas, &strokes[i], 1, 0);
}

static void
draw_zigzag (const AriCanvas *canvas, const AriShape *strokes, guint n_strokes)
{
  line_to (canvas, strokes, 0, 0);
  for (guint i = 0; i < n_strokes; i++) {
    int n_teeth = 2 * count_repeats (&strokes[i], 3);

    for (int tooth = 0; tooth < n_teeth; tooth++)
      line_to (canvas, &strokes[i], (tooth + 0.5) / n_teeth, tooth % 2 ? 0.075 : -0.075);
    line_to (canvas, &strokes[i], 1, 0);
  }
  set_pen (canvas, 0.035);
  cairo_stroke (canvas->cr);
}

static void
draw_dotted (const AriCanvas *canvas, const AriShape *strokes, guint n_strokes)
{
  for (guint i = 0; i < n_strokes; i++) {
    int n_dots = count_repeats (&strokes[i], 5);

    for (int dot = i > 0; dot <= n_dots; dot++)
      ari_canvas_add_circle (
          canvas, ari_canvas_locate_along (canvas, &strokes[i], (double) dot / n_dots, 0),
          canvas->cell * 0.055);
  }
  set_pen (canvas, RIM);
  cairo_fill (canvas->cr);
}

static void
draw_barred (const AriCanvas *canvas, const AriShape *strokes, guint n_strokes)
{
  add_spine (canvas, strokes, n_strokes);
  for (guint i = 0; i < n_strokes; i++) {
    int n_bars = count_repeats (&strokes[i], 4);

    for (int bar = 0; bar < n_bars; bar++) {
      cairo_new_sub_path (canvas->cr);
      line_to (canvas, &strokes[i], (bar + 0.5) / n_bars, -0.09);
      line_to (canvas, &strokes[i], (bar + 0.5) / n_bars, 0.09);
    }
  }
  set_pen (canvas, 0.028);
  cairo_stroke (canvas->cr);
}

static void
draw_hollow (const AriCanvas *canvas, const AriShape *strokes, guint n_strokes)
{
  double gap = canvas->cell * 0.11;

  add_spine (canvas, strokes, n_strokes);
  set_pen (canvas, RIM);
  cairo_set_line_width (canvas->cr, gap + 2 * ari_canvas_line_width (canvas, 0.028));
  cairo_stroke_preserve (canvas->cr);
  ari_canvas_set_color (canvas, canvas->palette->paper, 1);
  cairo_set_line_width (canvas->cr, gap);
  cairo_stroke (canvas->cr);
}

/* It stops short of a digit, which would hide it. */
static void
add_arrowhead (const AriCanvas *canvas, const AriShape *arrow)
{
  AriSpot end = ari_geometry_locate (canvas->geometry, arrow->end);
  int cell = ari_geometry_cell_at (canvas->geometry, end.x, end.y);
  double length = MAX (ari_spot_distance (arrow->start, arrow->end), 0.01);
  double tip = 1;

  if (cell != ARI_NO_CELL && ari_canvas_value (canvas, cell) != 0)
    tip -= (ari_spot_distance (arrow->end, ari_spot_of_cell (canvas->board->layout, cell)) + 0.3) /
           length;
  cairo_new_sub_path (canvas->cr);
  line_to (canvas, arrow, tip - 0.15 / length, -0.13);
  line_to (canvas, arrow, tip, 0);
  line_to (canvas, arrow, tip - 0.15 / length, 0.13);
}

/* It is dashed where a screen has a color. */
static void
draw_fine (const AriCanvas *canvas, const AriShape *strokes, guint n_strokes)
{
  double dashes[] = { canvas->cell * 0.2, canvas->cell * 0.12 };

  add_spine (canvas, strokes, n_strokes);
  if (strokes->kind == ARI_SHAPE_ARROW)
    add_arrowhead (canvas, strokes);
  set_pen (canvas, MAX (0.03, strokes->width * 0.5));
  cairo_set_dash (canvas->cr, dashes, strokes->ink == ARI_INK_GRAY ? 0 : 2, 0);
  cairo_stroke (canvas->cr);
  cairo_set_dash (canvas->cr, NULL, 0, 0);
}

static void
draw_line (const AriCanvas *canvas, const AriShape *strokes, guint n_strokes)
{
  if (!ari_shape_is_broad_line (strokes)) {
    draw_fine (canvas, strokes, n_strokes);
    return;
  }
  switch (ari_ink_get_motif (strokes->ink)) {
  case ARI_MOTIF_ZIGZAG:
    draw_zigzag (canvas, strokes, n_strokes);
    break;
  case ARI_MOTIF_DOTS:
    draw_dotted (canvas, strokes, n_strokes);
    break;
  case ARI_MOTIF_BARS:
    draw_barred (canvas, strokes, n_strokes);
    break;
  case ARI_MOTIF_DOUBLE:
    draw_hollow (canvas, strokes, n_strokes);
    break;
  case ARI_MOTIF_NONE:
    add_spine (canvas, strokes, n_strokes);
    set_pen (canvas, RIM);
    cairo_set_line_width (canvas->cr, canvas->cell * 0.1);
    cairo_stroke (canvas->cr);
    break;
  }
}

static gboolean
continues (const AriShape *stroke, const AriShape *next)
{
  return next->kind == stroke->kind && next->ink == stroke->ink && next->width == stroke->width &&
         next->start.x == stroke->end.x && next->start.y == stroke->end.y;
}

/* The patterns are as dark as type, so they give way to it. */
static void
clip_around_type (const AriCanvas *canvas)
{
  ari_canvas_clip_around_digits (canvas, ARI_NO_CELL, 0);
  if (canvas->scene->cells == NULL)
    return;

  g_autofree AriPencilCell *layout = ari_pencil_dup_layout (canvas->scene, canvas->geometry);
  double size = ari_geometry_pencil_size (canvas->geometry);
  double x1, y1, x2, y2;

  cairo_clip_extents (canvas->cr, &x1, &y1, &x2, &y2);
  cairo_rectangle (canvas->cr, x2, y1, x1 - x2, y2 - y1);
  for (int cell = 0; cell < canvas->board->n_cells; cell++)
    for (int i = 0; i < layout[cell].n_marks; i++)
      cairo_rectangle (canvas->cr, layout[cell].marks[i].at.x - size * 0.3,
                       layout[cell].marks[i].at.y - size * 0.43, size * 0.6, size * 0.86);
  /* Cairo 1.16 can abort in a clip of boxes that cut through pixels. */
  cairo_set_antialias (canvas->cr, CAIRO_ANTIALIAS_NONE);
  cairo_clip (canvas->cr);
  cairo_set_antialias (canvas->cr, CAIRO_ANTIALIAS_DEFAULT);
  cairo_set_fill_rule (canvas->cr, CAIRO_FILL_RULE_WINDING);
}

void
ari_pen_draw_shapes (const AriCanvas *canvas, const GArray *shapes)
{
  const AriShape *items = (const AriShape *) shapes->data;
  gboolean clipped = FALSE;

  cairo_save (canvas->cr);
  draw_solids (canvas, items, shapes->len);
  for (guint i = 0; i < shapes->len; i++) {
    guint first = i;

    if (!ari_pen_takes (&items[i]) || is_solid (&items[i]))
      continue;
    if (!clipped)
      clip_around_type (canvas);
    clipped = TRUE;
    while (i + 1 < shapes->len && continues (&items[i], &items[i + 1]))
      i++;
    draw_line (canvas, &items[first], i - first + 1);
  }
  cairo_restore (canvas->cr);
}

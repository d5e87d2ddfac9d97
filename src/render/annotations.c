#include "render/annotations.h"

#include "core/game/annotate.h"
#include "render/badges.h"
#include "render/casing.h"
#include "render/curve.h"
#include "render/pencil.h"
#include "render/swatch.h"

typedef struct {
  const AriCanvas *canvas;
  const AriPencilCell *layout;
  double radius; /* of a mark */
} Ground;

static double
clutter_at (const AriCurve *curve, AriSpot point, gconstpointer data)
{
  const Ground *ground = data;
  const AriCanvas *canvas = ground->canvas;
  int cell = ari_geometry_cell_at (canvas->geometry, point.x, point.y);
  double clutter = 0;

  if (cell == ARI_NO_CELL)
    return 1;
  if (ari_canvas_value (canvas, cell) != 0)
    return ari_spot_distance (point, ari_geometry_center (canvas->geometry, cell)) <
           canvas->cell * 0.3;

  const AriPencilCell *pencil = &ground->layout[cell];

  for (int i = 0; i < pencil->n_marks; i++) {
    AriSpot at = pencil->marks[i].at;

    if (ari_spot_distance (at, point) < ground->radius &&
        ari_spot_distance (at, curve->start) > 1 && ari_spot_distance (at, curve->end) > 1)
      clutter +=
          ari_digits_has (pencil->colored | pencil->linked, pencil->marks[i].digit) ? 5 : 1.5;
  }
  return clutter;
}

static double
link_width (const AriCanvas *canvas)
{
  return ari_canvas_at_least (canvas, 1.2, canvas->cell * 0.028) * canvas->palette->line_scale;
}

static void
draw_link (const Ground *ground, int cell, const AriCellLink *link)
{
  const AriCanvas *canvas = ground->canvas;
  double width = link_width (canvas);
  double dashes[] = { width * 1.6, width * 2.6 };
  AriCurve curve = ari_curve_route (
      ari_pencil_locate (ground->layout, canvas->geometry, (AriCandidate){ cell, link->digit }),
      ari_pencil_locate (ground->layout, canvas->geometry,
                         (AriCandidate){ link->to_cell, link->to_digit }),
      ground->radius, canvas->cell, clutter_at, ground);

  ari_curve_add (&curve, canvas->cr, ari_curve_leave (&curve, 0, ground->radius),
                 ari_curve_leave (&curve, 1, ground->radius));
  ari_canvas_set_color (canvas, canvas->palette->hues[ARI_HUE_PURPLE], ARI_FAINT);
  cairo_set_line_width (canvas->cr, width);
  cairo_set_dash (canvas->cr, dashes, link->style == ARI_LINK_STYLE_WEAK ? 2 : 0, 0);
  ari_casing_draw (canvas, 1);
  cairo_stroke (canvas->cr);
  cairo_set_dash (canvas->cr, NULL, 0, 0);
}

static void
draw_badge (const Ground *ground, int cell, AriPencilMark mark)
{
  const AriCanvas *canvas = ground->canvas;
  int color = canvas->scene->cells[cell].candidate_colors[mark.digit - 1];
  AriColor rim = color != 0 ? ari_cell_color (color) : canvas->palette->hues[ARI_HUE_PURPLE];

  if (color != 0 && canvas->scene->color_patterns)
    ari_swatch_add_shape (canvas->cr, color, mark.at, ground->radius);
  else
    ari_canvas_add_circle (canvas, mark.at, ground->radius);
  /* On paper, so that the cell's own color does not change it. */
  ari_canvas_set_color (canvas, canvas->palette->paper, 1);
  cairo_fill_preserve (canvas->cr);
  if (color != 0) {
    ari_canvas_set_color (canvas, ari_cell_color (color), 0.42);
    cairo_fill_preserve (canvas->cr);
  }
  ari_canvas_set_color (
      canvas,
      ari_color_strengthen (canvas->palette, rim, canvas->palette->paper, ARI_LINE_CONTRAST), 1);
  cairo_set_line_width (canvas->cr, ari_canvas_line_width (canvas, 0.015));
  cairo_stroke (canvas->cr);
}

static void
draw_underline (const Ground *ground, AriSpot at)
{
  const AriCanvas *canvas = ground->canvas;

  cairo_rectangle (canvas->cr, at.x - ground->radius * 0.6,
                   ari_geometry_snap (canvas->geometry, at.y + ground->radius * 0.76),
                   ground->radius * 1.2, ari_canvas_line_width (canvas, 0.018));
  cairo_fill (canvas->cr);
}

static void
draw_marks (const Ground *ground, int cell)
{
  const AriCanvas *canvas = ground->canvas;
  const AriPalette *palette = canvas->palette;
  const AriPencilCell *pencil = &ground->layout[cell];
  AriDigits annotated = pencil->colored | pencil->linked;

  for (int i = 0; i < pencil->n_marks; i++)
    if (ari_digits_has (annotated, pencil->marks[i].digit))
      draw_badge (ground, cell, pencil->marks[i]);
  for (int i = 0; i < pencil->n_marks; i++) {
    int digit = pencil->marks[i].digit;
    gboolean highlighted = digit == canvas->scene->highlighted_digit;
    AriColor ink = highlighted ? palette->entry : palette->pencil;

    ari_canvas_set_ink (canvas, cell, ari_digits_has (annotated, digit) ? palette->given : ink);
    ari_canvas_draw_pencil (canvas, highlighted, digit, pencil->marks[i].at);
    if (ari_digits_has (pencil->underlined, digit))
      draw_underline (ground, pencil->marks[i].at);
  }
}

/* As faint as can still be read. */
static void
set_guide_ink (const AriCanvas *canvas, int cell)
{
  ari_canvas_set_ink (canvas, cell,
                      ari_color_mix (canvas->palette->pencil, canvas->palette->paper, 0.5));
}

/* A cell without marks shows faintly what there is to pick. */
static void
draw_guides (const Ground *ground, int cell)
{
  const AriCanvas *canvas = ground->canvas;
  const AriCellState *cells = canvas->scene->cells;
  AriDigits shown = ground->layout[cell].colored | ground->layout[cell].linked;

  if ((cells[cell].corner | cells[cell].center) != 0)
    return;
  set_guide_ink (canvas, cell);
  ARI_FOREACH_DIGIT (digit, ari_annotations_get_open (canvas->board, cells, cell) & ~shown)
    ari_canvas_draw_pencil (canvas, FALSE, digit,
                            ari_geometry_candidate (canvas->geometry, cell, digit));
}

/* Larger than a mark, since a finger may be on it. */
static void
draw_end (const Ground *ground, AriCandidate candidate)
{
  const AriCanvas *canvas = ground->canvas;
  AriSpot at = ari_pencil_locate (ground->layout, canvas->geometry, candidate);

  ari_canvas_add_circle (canvas, at, ground->radius * 1.3);
  ari_canvas_set_color (canvas, canvas->palette->hues[ARI_HUE_PURPLE], 1);
  cairo_fill (canvas->cr);
  ari_canvas_set_color (canvas, canvas->palette->paper, 1);
  ari_canvas_draw_pencil (canvas, TRUE, candidate.digit, at);
}

static void
draw_band (const Ground *ground)
{
  const AriCanvas *canvas = ground->canvas;
  const AriScene *scene = canvas->scene;
  AriSpot start = ari_pencil_locate (ground->layout, canvas->geometry, scene->picked);
  AriCandidate target = ari_pencil_pick (scene, canvas->geometry, scene->pointer);
  AriSpot end = target.digit != 0 ? ari_pencil_locate (ground->layout, canvas->geometry, target)
                                  : scene->pointer;

  cairo_move_to (canvas->cr, start.x, start.y);
  cairo_line_to (canvas->cr, end.x, end.y);
  ari_canvas_set_color (canvas, canvas->palette->hues[ARI_HUE_PURPLE], ARI_FAINT);
  cairo_set_line_width (canvas->cr, link_width (canvas) * 1.5);
  ari_casing_draw (canvas, 1);
  cairo_stroke (canvas->cr);
  if (target.digit != 0) {
    draw_guides (ground, target.cell);
    draw_end (ground, target);
  }
}

static void
draw_links (const Ground *ground)
{
  const AriBoard *board = ground->canvas->board;
  const AriCellState *cells = ground->canvas->scene->cells;

  for (int cell = 0; cell < board->n_cells; cell++)
    for (int i = 0; i < ari_cell_count_links (&cells[cell]); i++)
      if (ari_annotations_shows_link (board, cells, cell, &cells[cell].links[i]))
        draw_link (ground, cell, &cells[cell].links[i]);
}

static void
draw_pick (const Ground *ground)
{
  const AriScene *scene = ground->canvas->scene;

  if (scene->picked.digit == 0)
    return;
  if (scene->pulling)
    draw_band (ground);
  draw_end (ground, scene->picked);
}

void
ari_annotations_draw (const AriCanvas *canvas)
{
  const AriScene *scene = canvas->scene;

  if (scene->cells == NULL)
    return;

  g_autofree AriPencilCell *layout = ari_pencil_dup_layout (scene, canvas->geometry);
  Ground ground = { canvas, layout, ari_badge_radius (canvas) };

  draw_links (&ground);
  for (int cell = 0; cell < canvas->board->n_cells; cell++) {
    if (scene->picking && scene->selection && ari_cell_set_has (scene->selection, cell))
      draw_guides (&ground, cell);
    draw_marks (&ground, cell);
  }
  draw_pick (&ground);
}

/* Where the frame has a badge, ours is a ring around it. */
static void
draw_marks_with_frame (const Ground *ground, const AriOverlay *overlay, int cell)
{
  const AriCanvas *canvas = ground->canvas;
  AriDigits annotated = ground->layout[cell].colored | ground->layout[cell].linked;
  Ground ring = { canvas, ground->layout, ground->radius * 1.45 };
  AriDigits unshown = ~overlay->candidates[cell];

  set_guide_ink (canvas, cell);
  if (canvas->scene->picking)
    ARI_FOREACH_DIGIT (digit, ari_annotations_get_open (canvas->board, canvas->scene->cells, cell) &
                                  unshown & ~annotated)
      ari_canvas_draw_pencil (canvas, FALSE, digit, ari_canvas_candidate (canvas, cell, digit));
  ARI_FOREACH_DIGIT (digit, annotated) {
    AriPencilMark mark = { digit, ari_canvas_candidate (canvas, cell, digit) };

    draw_badge (ari_overlay_get_badge (overlay, cell, digit)->mark ? &ring : ground, cell, mark);
    ari_canvas_set_color (canvas, canvas->palette->given, 1);
    if (ari_digits_has (unshown, digit))
      ari_canvas_draw_pencil (canvas, FALSE, digit, mark.at);
  }
}

void
ari_annotations_draw_with_frame (const AriCanvas *canvas, const AriOverlay *overlay)
{
  AriScene keypad = *canvas->scene;

  if (!ari_annotations_need_room (&keypad))
    return;
  keypad.keypad_marks = TRUE;

  g_autofree AriPencilCell *layout = ari_pencil_dup_layout (&keypad, canvas->geometry);
  Ground ground = { canvas, layout, ari_badge_radius (canvas) };

  draw_links (&ground);
  for (int cell = 0; cell < canvas->board->n_cells; cell++)
    draw_marks_with_frame (&ground, overlay, cell);
  draw_pick (&ground);
}

gboolean
ari_annotations_need_room (const AriScene *scene)
{
  static const guint8 no_colors[ARI_MAX_SIZE];

  if (scene->cells == NULL)
    return FALSE;
  for (int cell = 0; cell < scene->puzzle->board->n_cells; cell++)
    if (ari_cell_count_links (&scene->cells[cell]) > 0 ||
        memcmp (scene->cells[cell].candidate_colors, no_colors, sizeof no_colors) != 0)
      return TRUE;
  return scene->picking;
}

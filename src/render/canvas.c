#include "render/canvas.h"

#include "render/curve.h"
#include "render/symbols.h"

/* In points: a finer line breaks up in print. */
#define HAIRLINE 0.3

void
ari_canvas_set_color (const AriCanvas *canvas, AriColor color, double alpha)
{
  cairo_set_source_rgba (canvas->cr, (color >> 16) / 255.0, ((color >> 8) & 0xff) / 255.0,
                         (color & 0xff) / 255.0, alpha);
}

void
ari_canvas_fill_cell (const AriCanvas *canvas, int cell, AriColor color, double alpha)
{
  AriSpot corner = ari_geometry_corner (canvas->geometry, cell);

  ari_canvas_set_color (canvas, color, alpha);
  cairo_rectangle (canvas->cr, corner.x, corner.y, canvas->cell, canvas->cell);
  cairo_fill (canvas->cr);
  if (canvas->grounds != NULL)
    canvas->grounds[cell] = ari_color_mix (canvas->grounds[cell], color, alpha);
}

void
ari_canvas_note_ground (const AriCanvas *canvas, int cell, AriColor color, double alpha)
{
  AriColor paper = canvas->palette->paper;

  if (canvas->grounds == NULL || cell == ARI_NO_CELL)
    return;

  AriColor ground = ari_color_mix (canvas->grounds[cell], color, alpha);

  if (ari_color_contrast (ground, paper) > ari_color_contrast (canvas->grounds[cell], paper))
    canvas->grounds[cell] = ground;
}

void
ari_canvas_note_ground_at (const AriCanvas *canvas, AriSpot at, AriColor color, double alpha)
{
  ari_canvas_note_ground (canvas, ari_geometry_cell_at (canvas->geometry, at.x, at.y), color,
                          alpha);
}

void
ari_canvas_pale_grounds (const AriCanvas *canvas)
{
  const AriPalette *palette = canvas->palette;

  for (int cell = 0; cell < canvas->board->n_cells; cell++) {
    double alpha = 0;

    while (alpha < 0.9 &&
           ari_color_contrast (ari_color_mix (canvas->grounds[cell], palette->paper, alpha),
                               palette->given) < ARI_TEXT_CONTRAST)
      alpha += 0.04;
    if (alpha > 0)
      ari_canvas_fill_cell (canvas, cell, palette->paper, alpha);
  }
}

void
ari_canvas_set_ink (const AriCanvas *canvas, int cell, AriColor color)
{
  if (canvas->grounds != NULL)
    color = ari_color_strengthen (canvas->palette, color, canvas->grounds[cell], ARI_TEXT_CONTRAST);
  ari_canvas_set_color (canvas, color, 1);
}

void
ari_canvas_set_line_ink (const AriCanvas *canvas, const AriCellSet *cells, AriColor color,
                         double alpha)
{
  ARI_FOREACH_CELL (cell, cells)
    color = ari_color_strengthen (canvas->palette, color, canvas->grounds[cell], ARI_LINE_CONTRAST);
  ari_canvas_set_color (canvas, color, alpha);
}

AriSpot
ari_canvas_locate_along (const AriCanvas *canvas, const AriShape *stroke, double t, double aside)
{
  AriSpot at = ari_spot_between (stroke->start, stroke->end, t);
  double scale = aside / MAX (ari_spot_distance (stroke->start, stroke->end), 0.01);

  return ari_geometry_locate (canvas->geometry,
                              (AriSpot){ at.x + (stroke->end.y - stroke->start.y) * scale,
                                         at.y - (stroke->end.x - stroke->start.x) * scale });
}

void
ari_canvas_add_circle (const AriCanvas *canvas, AriSpot center, double radius)
{
  cairo_new_sub_path (canvas->cr);
  cairo_arc (canvas->cr, center.x, center.y, radius, 0, 2 * G_PI);
  cairo_close_path (canvas->cr);
}

double
ari_canvas_line_width (const AriCanvas *canvas, double in_cells)
{
  double width = in_cells * canvas->cell * canvas->palette->line_scale;

  if (canvas->palette->on_paper)
    width = MAX (width, HAIRLINE);
  return MAX (canvas->geometry->pixel, ari_geometry_snap (canvas->geometry, width));
}

double
ari_canvas_at_least (const AriCanvas *canvas, double pixels, double length)
{
  return MAX (length, canvas->palette->on_paper ? pixels * 0.6 : pixels);
}

int
ari_canvas_value (const AriCanvas *canvas, int cell)
{
  const AriScene *scene = canvas->scene;

  return scene->cells ? scene->cells[cell].value : scene->puzzle->givens[cell];
}

void
ari_canvas_draw_digit (const AriCanvas *canvas, AriTypeStyle style, int cell, int digit)
{
  const AriPalette *palette = canvas->palette;
  AriSpot center = ari_geometry_center (canvas->geometry, cell);
  gboolean given = style == ARI_TYPE_STYLE_GIVEN;
  double size = canvas->cell * 0.58;

  if (palette->on_paper) {
    /* A cage's sum leaves no room to grow. */
    if (canvas->geometry->marks_drop == 0)
      size = canvas->cell * (palette->large_print ? 0.8 : 0.66);
    if (!given)
      size *= 0.86;
  }
  if (given && palette->light_givens)
    style = ARI_TYPE_STYLE_ENTRY;
  else if (given && palette->large_print)
    style = ARI_TYPE_STYLE_HEAVY;
  if (palette->symbols)
    ari_symbol_draw (canvas->cr, digit, center, size * 0.85, style != ARI_TYPE_STYLE_ENTRY);
  else
    ari_glyphs_draw_digit (canvas->glyphs, canvas->cr, style, size, digit, center);
}

AriSpot
ari_canvas_candidate (const AriCanvas *canvas, int cell, int digit)
{
  return canvas->one_digit ? ari_geometry_center (canvas->geometry, cell)
                           : ari_geometry_candidate (canvas->geometry, cell, digit);
}

double
ari_canvas_pencil_size (const AriCanvas *canvas)
{
  return canvas->one_digit ? canvas->cell * 0.35 : ari_geometry_pencil_size (canvas->geometry);
}

void
ari_canvas_draw_pencil (const AriCanvas *canvas, gboolean bold, int digit, AriSpot at)
{
  if (canvas->palette->symbols) {
    ari_symbol_draw (canvas->cr, digit, at, ari_canvas_pencil_size (canvas) * 0.75, bold);
    return;
  }
  ari_glyphs_draw_digit (canvas->glyphs, canvas->cr,
                         bold ? ARI_TYPE_STYLE_PENCIL_BOLD : ARI_TYPE_STYLE_PENCIL,
                         ari_canvas_pencil_size (canvas), digit, at);
}

void
ari_canvas_clip_around_digits (const AriCanvas *canvas, int ringed, double ring_radius)
{
  double x1, y1, x2, y2;

  cairo_clip_extents (canvas->cr, &x1, &y1, &x2, &y2);
  /* Against the direction of the circles, since an SVG's clip loses the fill rule. */
  cairo_rectangle (canvas->cr, x2, y1, x1 - x2, y2 - y1);
  for (int cell = 0; cell < canvas->board->n_cells; cell++)
    if (ari_canvas_value (canvas, cell) != 0)
      ari_canvas_add_circle (canvas, ari_geometry_center (canvas->geometry, cell),
                             canvas->cell * (cell == ringed ? ring_radius : 0.3));
  cairo_set_fill_rule (canvas->cr, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_clip (canvas->cr);
}

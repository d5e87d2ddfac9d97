#include "render/swatch.h"

#include "render/contrast.h"

#include <math.h>

#define WASH_ALPHA 0.38
#define PATTERN_ALPHA 0.2

enum {
  N_TILES = 5, /* along a side */
};

typedef enum {
  LEVEL = 1 << 0,
  UPRIGHT = 1 << 1,
  RISING = 1 << 2,
  FALLING = 1 << 3,
  DOTS = 1 << 4,
  ZIGZAG = 1 << 5,
  CHECKS = 1 << 6,
} Strokes;

static const Strokes patterns[ARI_N_CELL_COLORS] = {
  RISING, DOTS, LEVEL, FALLING, ZIGZAG, UPRIGHT, RISING | FALLING, CHECKS, LEVEL | UPRIGHT,
};

static void
set_color (cairo_t *cr, AriColor color, double alpha)
{
  cairo_set_source_rgba (cr, (color >> 16) / 255.0, ((color >> 8) & 0xff) / 255.0,
                         (color & 0xff) / 255.0, alpha);
}

static void
add_line (cairo_t *cr, double x, double y, double dx, double dy)
{
  cairo_move_to (cr, x, y);
  cairo_rel_line_to (cr, dx, dy);
}

/* These two work in tiles. A pattern runs on into the next cell of its color. */
static void
add_lines (cairo_t *cr, Strokes strokes)
{
  for (int i = 0; i < N_TILES; i++) {
    if (strokes & LEVEL)
      add_line (cr, 0, i + 0.5, N_TILES, 0);
    if (strokes & UPRIGHT)
      add_line (cr, i + 0.5, 0, 0, N_TILES);
    if (strokes & ZIGZAG) {
      cairo_new_sub_path (cr);
      for (int j = 0; j <= 2 * N_TILES; j++)
        cairo_line_to (cr, j / 2.0, i + (j % 2 ? 0.25 : 0.75));
    }
  }
  /* Slanted lines are further apart along a side, so that they look as dense as the others. */
  for (int i = -3; i <= 3; i++) {
    if (strokes & RISING)
      add_line (cr, i * N_TILES / 3.0, N_TILES, N_TILES, -N_TILES);
    if (strokes & FALLING)
      add_line (cr, i * N_TILES / 3.0, 0, N_TILES, N_TILES);
  }
}

static void
add_spots (cairo_t *cr, Strokes strokes)
{
  for (int row = 0; row < N_TILES; row++) {
    for (int column = 0; column < N_TILES; column++) {
      cairo_new_sub_path (cr);
      if (strokes & DOTS)
        cairo_arc (cr, column + 0.5, row + 0.5, 0.19, 0, 2 * G_PI);
      else if ((row + column) % 2 == 1)
        cairo_rectangle (cr, column + 0.1, row + 0.1, 0.8, 0.8);
    }
  }
}

double
ari_swatch_get_opacity (const AriPalette *palette)
{
  return palette->saves_ink ? 0 : WASH_ALPHA;
}

static double
get_pattern_alpha (const AriPalette *palette, int color)
{
  return PATTERN_ALPHA * (palette->on_paper ? 1.5 : 1) * (patterns[color - 1] & CHECKS ? 0.6 : 1);
}

AriColor
ari_swatch_get_ground (const AriPalette *palette, int color, gboolean patterned, AriColor under)
{
  AriColor washed = ari_color_mix (under, ari_cell_color (color), ari_swatch_get_opacity (palette));

  return ari_color_mix (washed, palette->given, patterned ? get_pattern_alpha (palette, color) : 0);
}

void
ari_swatch_draw (cairo_t *cr, const AriPalette *palette, int color, gboolean patterned,
                 AriSpot corner, double side)
{
  Strokes strokes = patterns[color - 1];

  cairo_save (cr);
  cairo_rectangle (cr, corner.x, corner.y, side, side);
  cairo_clip (cr);
  set_color (cr, ari_cell_color (color), ari_swatch_get_opacity (palette));
  cairo_paint (cr);
  if (patterned && side > 0) {
    cairo_translate (cr, corner.x, corner.y);
    cairo_scale (cr, side / N_TILES, side / N_TILES);
    set_color (cr, palette->given, get_pattern_alpha (palette, color));
    if (strokes & (DOTS | CHECKS)) {
      add_spots (cr, strokes);
      cairo_fill (cr);
    } else {
      add_lines (cr, strokes);
      cairo_set_line_width (cr, 0.14);
      cairo_stroke (cr);
    }
  }
  cairo_restore (cr);
}

void
ari_swatch_add_shape (cairo_t *cr, int color, AriSpot center, double radius)
{
  /* Every other corner is drawn in to `inner`. Without corners, a circle. */
  static const struct {
    int n_corners;
    double turn; /* of the first corner from the top, in whole turns */
    double outer;
    double inner;
  } shapes[ARI_N_CELL_COLORS] = {
    { 0 },
    { 4, 0.125, 1.28, 1.28 },
    { 4, 0, 1.25, 1.25 },
    { 3, 0, 1.45, 1.45 },
    { 3, 0.5, 1.45, 1.45 },
    { 10, 0, 1.35, 0.78 },
    { 3, 0.25, 1.45, 1.45 },
    { 3, 0.75, 1.45, 1.45 },
    { 8, 0.125, 1.45, 0.7 },
  };
  int n_corners = shapes[color - 1].n_corners;

  cairo_new_sub_path (cr);
  if (n_corners == 0)
    cairo_arc (cr, center.x, center.y, radius, 0, 2 * G_PI);
  for (int i = 0; i < n_corners; i++) {
    double angle = 2 * G_PI * (shapes[color - 1].turn + (double) i / n_corners);
    double reach = radius * (i % 2 ? shapes[color - 1].inner : shapes[color - 1].outer);

    cairo_line_to (cr, center.x + reach * sin (angle), center.y - reach * cos (angle));
  }
  cairo_close_path (cr);
}

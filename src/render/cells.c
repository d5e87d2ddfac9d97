#include "render/cells.h"

#include "render/outline.h"
#include "render/swatch.h"
#include "render/threads.h"

#include <math.h>

static gboolean
is_in (const AriCellSet *cells, int cell)
{
  return cells != NULL && ari_cell_set_has (cells, cell);
}

/* Several colors share the cell as slices of a pie. */
static void
draw_colors (const AriCanvas *canvas, int cell, AriDigits colors)
{
  AriSpot corner = ari_geometry_corner (canvas->geometry, cell);
  AriSpot center = ari_geometry_center (canvas->geometry, cell);
  double slice = 2 * G_PI / ari_digits_count (colors);
  double angle = -G_PI * 0.4;
  AriColor under = canvas->grounds[cell];

  ARI_FOREACH_DIGIT (color, colors) {
    cairo_save (canvas->cr);
    if (!ari_digits_is_single (colors)) {
      cairo_move_to (canvas->cr, center.x, center.y);
      cairo_arc (canvas->cr, center.x, center.y, canvas->cell, angle, angle + slice);
      cairo_clip (canvas->cr);
    }
    ari_swatch_draw (canvas->cr, canvas->palette, color, canvas->scene->color_patterns, corner,
                     canvas->cell);
    cairo_restore (canvas->cr);
    ari_canvas_note_ground (
        canvas, cell,
        ari_swatch_get_ground (canvas->palette, color, canvas->scene->color_patterns, under), 1);
    angle += slice;
  }
}

/* A framed tile, which no color of the player's looks like. */
static void
draw_place (const AriCanvas *canvas, int cell)
{
  AriSpot corner = ari_geometry_corner (canvas->geometry, cell);
  double width = ari_canvas_line_width (canvas, 0.02);
  double inset = ari_canvas_line_width (canvas, 0.03) + width / 2;
  double near = inset + canvas->cell * 0.1;
  double far = canvas->cell - near;
  AriColor green = canvas->palette->hues[ARI_HUE_GREEN];

  for (int i = 0; i < 4; i++)
    cairo_arc (canvas->cr, corner.x + (i == 0 || i == 3 ? far : near),
               corner.y + (i < 2 ? far : near), near - inset, i * G_PI_2, (i + 1) * G_PI_2);
  cairo_close_path (canvas->cr);
  ari_canvas_set_color (canvas, green, canvas->palette->tint * 1.2);
  cairo_fill_preserve (canvas->cr);
  ari_canvas_note_ground (canvas, cell, green, canvas->palette->tint * 1.2);
  ari_canvas_set_color (canvas, green, ARI_FAINT);
  cairo_set_line_width (canvas->cr, width);
  cairo_stroke (canvas->cr);
}

/* Two folded corners, for two candidates. */
static void
draw_pair (const AriCanvas *canvas, int cell)
{
  AriSpot center = ari_geometry_center (canvas->geometry, cell);
  AriColor orange = canvas->palette->hues[ARI_HUE_ORANGE];
  double fold = canvas->cell * 0.19;

  /* Two washes would make mud. */
  if (!is_in (canvas->scene->places, cell))
    ari_canvas_fill_cell (canvas, cell, orange, canvas->palette->tint * 0.8);
  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to (canvas->cr, center.x + side * canvas->cell / 2,
                   center.y - side * canvas->cell / 2);
    cairo_rel_line_to (canvas->cr, -side * fold, 0);
    cairo_rel_line_to (canvas->cr, side * fold, side * fold);
  }
  ari_canvas_set_color (canvas, orange, ARI_FAINT);
  cairo_fill (canvas->cr);
}

static void
draw_finish (const AriCanvas *canvas, int cell)
{
  const AriLayout *layout = canvas->board->layout;
  AriPoint point = layout->points[cell];
  AriPoint origin = layout->points[canvas->scene->finish_cell];
  double distance = hypot (point.row - origin.row, point.column - origin.column) /
                    hypot (layout->n_rows, layout->n_columns);
  double phase = CLAMP ((canvas->scene->finish - distance * 0.6) / 0.4, 0, 1);
  double swell = sin (phase * G_PI);
  AriColor green = canvas->palette->hues[ARI_HUE_GREEN];

  ari_canvas_fill_cell (canvas, cell, green, phase * canvas->palette->tint * 0.6);
  if (phase > 0 && phase < 1) {
    ari_canvas_add_circle (canvas, ari_geometry_center (canvas->geometry, cell),
                           canvas->cell * (0.2 + 0.24 * swell));
    ari_canvas_set_color (
        canvas, ari_cell_color (1 + ari_canvas_value (canvas, cell) % (ARI_N_CELL_COLORS - 1)),
        swell * 0.55);
    cairo_fill (canvas->cr);
  }
}

static gboolean
is_explaining (const AriScene *scene)
{
  return scene->explanation != NULL && !scene->explanation->over_play;
}

static gboolean
has_warning (const AriScene *scene, int cell)
{
  return is_in (scene->conflicts, cell) || is_in (scene->wrong, cell);
}

static double
get_highlight_alpha (const AriCanvas *canvas, int cell)
{
  const AriScene *scene = canvas->scene;
  double tint = canvas->palette->tint;
  int value = ari_canvas_value (canvas, cell);

  if (has_warning (scene, cell))
    return tint;
  if (value != 0 && value == scene->highlighted_digit)
    return tint * 2;
  if (is_in (scene->selection, cell) && !is_explaining (scene))
    return tint * 1.4;
  return is_in (scene->related, cell) ? tint * 0.55 : 0;
}

double
ari_cells_get_veil (const AriCanvas *canvas, int cell)
{
  const AriScene *scene = canvas->scene;
  double clear = 1 - get_highlight_alpha (canvas, cell);

  if (scene->cells && scene->cells[cell].colors != 0)
    clear *= 1 - ari_swatch_get_opacity (canvas->palette);
  /* A frame may wash any cell. */
  if (is_in (scene->pairs, cell) || is_in (scene->places, cell) || scene->explanation != NULL)
    clear *= 1 - canvas->palette->tint;
  return 1 - clear;
}

void
ari_cells_draw_shading (const AriCanvas *canvas)
{
  const AriScene *scene = canvas->scene;
  const AriPalette *palette = canvas->palette;

  for (int cell = 0; cell < canvas->board->n_cells; cell++) {
    double alpha = get_highlight_alpha (canvas, cell);

    if (scene->cells && scene->cells[cell].colors != 0)
      draw_colors (canvas, cell, scene->cells[cell].colors);
    if (is_in (scene->pairs, cell))
      draw_pair (canvas, cell);
    if (is_in (scene->places, cell))
      draw_place (canvas, cell);
    if (alpha > 0)
      ari_canvas_fill_cell (
          canvas, cell, has_warning (scene, cell) ? palette->hues[ARI_HUE_RED] : palette->accent,
          alpha);
    if (scene->finish > 0)
      draw_finish (canvas, cell);
  }
}

void
ari_cells_draw_selection (const AriCanvas *canvas)
{
  /* Beside a hint's marks it must not pass for one of them. */
  gboolean quiet = is_explaining (canvas->scene);
  double width = ari_canvas_line_width (canvas, quiet ? 0.04 : 0.05);

  if (canvas->scene->selection == NULL || canvas->scene->concealed)
    return;
  ari_outline_add (canvas, canvas->scene->selection, width / 2 - canvas->geometry->pixel,
                   canvas->cell * 0.08);
  ari_canvas_set_line_ink (canvas, canvas->scene->selection,
                           quiet ? canvas->palette->thick_line : canvas->palette->accent,
                           quiet ? ARI_FAINT : 1);
  cairo_set_line_width (canvas->cr, width);
  cairo_stroke (canvas->cr);
}

/* As under a misspelled word, so that a conflict does not depend on seeing red. */
static void
draw_squiggle (const AriCanvas *canvas, int cell)
{
  enum {
    N_STROKES = 6
  };
  AriSpot center = ari_geometry_center (canvas->geometry, cell);

  for (int i = 0; i <= N_STROKES; i++)
    cairo_line_to (canvas->cr, center.x + canvas->cell * 0.48 * ((double) i / N_STROKES - 0.5),
                   center.y + canvas->cell * (i % 2 ? 0.3 : 0.37));
  cairo_set_line_width (canvas->cr, ari_canvas_line_width (canvas, 0.03));
  cairo_stroke (canvas->cr);
}

/* As a teacher marks a wrong answer. */
static void
draw_cross (const AriCanvas *canvas, int cell)
{
  AriSpot center = ari_geometry_center (canvas->geometry, cell);
  double arm = canvas->cell * 0.075;

  for (int side = -1; side <= 1; side += 2) {
    cairo_move_to (canvas->cr, center.x + canvas->cell * 0.3 - arm,
                   center.y - canvas->cell * 0.3 - side * arm);
    cairo_rel_line_to (canvas->cr, 2 * arm, 2 * side * arm);
  }
  cairo_set_line_width (canvas->cr, MAX (1.5, ari_canvas_line_width (canvas, 0.035)));
  cairo_stroke (canvas->cr);
}

void
ari_cells_draw_warnings (const AriCanvas *canvas)
{
  for (int cell = 0; cell < canvas->board->n_cells; cell++) {
    if (has_warning (canvas->scene, cell))
      ari_canvas_set_ink (canvas, cell, canvas->palette->hues[ARI_HUE_RED]);
    if (is_in (canvas->scene->conflicts, cell))
      draw_squiggle (canvas, cell);
    if (is_in (canvas->scene->wrong, cell))
      draw_cross (canvas, cell);
  }
}

void
ari_cells_draw_digit (const AriCanvas *canvas, int cell)
{
  const AriPalette *palette = canvas->palette;
  gboolean given = canvas->scene->puzzle->givens[cell] != 0;
  const AriThread *thread = ari_threads_find (canvas->scene->threads, cell);
  AriColor color = thread ? ari_thread_color (palette, thread->depth) : palette->entry;

  if (given)
    color = palette->given;
  else if (has_warning (canvas->scene, cell))
    color = palette->hues[ARI_HUE_RED];
  ari_canvas_set_ink (canvas, cell, color);
  ari_canvas_draw_digit (canvas, given ? ARI_TYPE_STYLE_GIVEN : ARI_TYPE_STYLE_ENTRY, cell,
                         ari_canvas_value (canvas, cell));
}

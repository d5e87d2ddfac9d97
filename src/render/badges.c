#include "render/badges.h"

#include "render/casing.h"
#include "render/outline.h"

#include <math.h>

/* No two roles that appear together share a look, so color is never the only difference. */
typedef struct {
  int n_corners;    /* 0 for a circle */
  gboolean pointed; /* standing on a corner */
  gboolean solid;
  gboolean struck;
} Look;

static const Look looks[ARI_N_ROLES] = {
  [ARI_ROLE_EXTRA] = { 4, .pointed = TRUE },
  [ARI_ROLE_ON] = { 0, .solid = TRUE },
  [ARI_ROLE_OFF] = { 4 },
  [ARI_ROLE_BLOCKED] = { 4, .struck = TRUE },
  [ARI_ROLE_SET_A] = { 0, .solid = TRUE },
  [ARI_ROLE_SET_B] = { 4, .solid = TRUE },
  [ARI_ROLE_SET_C] = { 4, .pointed = TRUE, .solid = TRUE },
  [ARI_ROLE_SET_D] = { 6, .solid = TRUE },
  [ARI_ROLE_CONFLICT] = { 8, .solid = TRUE },
  [ARI_ROLE_PLACE] = { 6, .pointed = TRUE, .solid = TRUE },
  [ARI_ROLE_REMOVE] = { 0, .solid = TRUE, .struck = TRUE },
};

double
ari_badge_radius (const AriCanvas *canvas)
{
  return ari_canvas_pencil_size (canvas) * 0.55;
}

static void
add_badge (const AriCanvas *canvas, Look look, AriSpot at, double radius)
{
  if (look.n_corners == 0) {
    ari_canvas_add_circle (canvas, at, radius);
    return;
  }

  /* As much area as the circle has. */
  double step = 2 * G_PI / look.n_corners;
  double reach = radius * sqrt (step / sin (step));

  for (int i = 0; i < look.n_corners; i++) {
    double angle = step * (i + (look.pointed ? 0 : 0.5));

    cairo_line_to (canvas->cr, at.x + reach * sin (angle), at.y - reach * cos (angle));
  }
  cairo_close_path (canvas->cr);
}

static void
draw_badge (const AriCanvas *canvas, AriRole role, int digit, AriSpot at, double alpha)
{
  cairo_t *cr = canvas->cr;
  Look look = looks[role];
  AriColor color = ari_role_color (canvas->palette, role);
  double radius = ari_badge_radius (canvas) * (1 + 0.6 * (1 - alpha));

  /* Without color, a stroke would be lost on a solid badge. */
  if (look.struck && canvas->palette->on_paper)
    look.solid = FALSE;
  add_badge (canvas, look, at, radius);
  ari_canvas_set_color (canvas, canvas->palette->paper, alpha);
  cairo_fill_preserve (cr);
  ari_canvas_set_color (canvas, color, alpha * (look.solid ? 1 : canvas->palette->tint));
  cairo_fill_preserve (cr);
  ari_canvas_set_color (canvas, color, alpha);
  cairo_set_line_width (cr, ari_canvas_at_least (canvas, 1, radius * 0.15));
  cairo_stroke (cr);

  /* The stroke goes under the digit, which must stay legible. */
  if (look.struck) {
    cairo_move_to (cr, at.x - radius * 1.15, at.y + radius * 1.15);
    cairo_line_to (cr, at.x + radius * 1.15, at.y - radius * 1.15);
    ari_canvas_set_color (canvas, color, alpha);
    cairo_set_line_width (cr, ari_canvas_at_least (canvas, 1, radius * 0.22));
    cairo_stroke (cr);
  }
  ari_canvas_set_color (canvas, look.solid ? canvas->palette->paper : canvas->palette->given,
                        alpha);
  ari_canvas_draw_pencil (canvas, TRUE, digit, at);
}

static void
draw_placement (const AriCanvas *canvas, int cell, int digit, double alpha)
{
  AriColor color = ari_role_color (canvas->palette, ARI_ROLE_PLACE);
  AriCellSet just_it;

  ari_cell_set_init (&just_it, canvas->board->n_cells);
  ari_cell_set_add (&just_it, cell);
  /* Beside a cage's sum or given marks there is room only for a disc. */
  if (canvas->geometry->marks_drop > 0 || ari_casing_has_label (canvas, cell))
    ari_canvas_add_circle (canvas, ari_geometry_center (canvas->geometry, cell),
                           canvas->cell * 0.31);
  else
    ari_outline_add (canvas, &just_it, canvas->cell * 0.1, canvas->cell * 0.16);
  ari_canvas_set_color (canvas, color, alpha);
  cairo_fill (canvas->cr);
  ari_canvas_set_color (canvas, canvas->palette->paper, alpha);
  ari_canvas_draw_digit (canvas, ARI_TYPE_STYLE_GIVEN, cell, digit);
}

void
ari_badges_draw (const AriCanvas *canvas, const AriOverlay *overlay, int cell)
{
  int placed = overlay->placed[cell];

  if (placed != 0) {
    draw_placement (canvas, cell, placed,
                    ari_overlay_get_alpha (overlay, ari_overlay_get_badge (overlay, cell, placed)));
    return;
  }
  ARI_FOREACH_DIGIT (digit, overlay->candidates[cell]) {
    const AriShownMark *badge = ari_overlay_get_badge (overlay, cell, digit);
    AriSpot at = ari_canvas_candidate (canvas, cell, digit);
    double alpha = badge->mark ? ari_overlay_get_alpha (overlay, badge) : 0;

    if (alpha < 1) {
      ari_canvas_set_ink (canvas, cell, canvas->palette->pencil);
      ari_canvas_draw_pencil (canvas, FALSE, digit, at);
    }
    if (badge->mark != NULL)
      draw_badge (canvas, badge->mark->role, digit, at, alpha);
  }
}

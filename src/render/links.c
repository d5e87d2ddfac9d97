#include "render/links.h"

#include "render/badges.h"
#include "render/casing.h"
#include "render/curve.h"

#include <math.h>

typedef struct {
  const AriCanvas *canvas;
  const AriOverlay *overlay;
} Ground;

/* How much it would hurt to pass through a point. */
static double
clutter_at (const AriCurve *curve, AriSpot point, gconstpointer data)
{
  const AriCanvas *canvas = ((const Ground *) data)->canvas;
  const AriOverlay *overlay = ((const Ground *) data)->overlay;
  int cell = ari_geometry_cell_at (canvas->geometry, point.x, point.y);
  double radius = ari_badge_radius (canvas);
  double clutter = 0;

  if (cell == ARI_NO_CELL)
    return 1;
  if (ari_canvas_value (canvas, cell) != 0)
    return ari_spot_distance (point, ari_geometry_center (canvas->geometry, cell)) <
                   canvas->cell * 0.34
               ? 0.35
               : 0;
  ARI_FOREACH_DIGIT (digit, overlay->candidates[cell]) {
    AriSpot at = ari_canvas_candidate (canvas, cell, digit);
    gboolean marked = ari_overlay_get_badge (overlay, cell, digit)->mark != NULL;

    if (ari_spot_distance (at, curve->start) > 1 && ari_spot_distance (at, curve->end) > 1 &&
        ari_spot_distance (at, point) < radius * (marked ? 1.4 : 1))
      clutter += marked ? 5 : 1.5;
  }
  return clutter;
}

/* Where each candidate of a node is drawn. Returns how many there are. */
static int
list_spots (const AriCanvas *canvas, const AriOverlay *overlay, const AriNode *node, AriSpot *spots)
{
  int n_spots = 0;

  for (int i = 0; i < node->n_cells; i++)
    ARI_FOREACH_DIGIT (digit, node->digits & overlay->candidates[node->cells[i]])
      if (n_spots < ARI_MAX_SIZE)
        spots[n_spots++] = ari_canvas_candidate (canvas, node->cells[i], digit);
  return n_spots;
}

/* A band that ties the candidates of a group into one end of a link. */
static void
draw_band (const AriCanvas *canvas, const AriSpot *spots, int n_spots, double alpha)
{
  if (n_spots < 2)
    return;
  for (int i = 0; i < n_spots; i++)
    cairo_line_to (canvas->cr, spots[i].x, spots[i].y);
  ari_canvas_set_color (canvas, canvas->palette->hues[ARI_HUE_GRAY], alpha * 0.3);
  cairo_set_line_width (canvas->cr, ari_badge_radius (canvas) * 0.6);
  cairo_stroke (canvas->cr);
}

static void
add_arrowhead (const AriCanvas *canvas, const AriCurve *curve, double t, double size)
{
  AriSpot tip = ari_curve_at (curve, t);
  AriSpot behind =
      ari_curve_at (curve, t - MIN (0.25, size / ari_spot_distance (curve->start, curve->end)));
  double angle = atan2 (behind.y - tip.y, behind.x - tip.x);

  cairo_move_to (canvas->cr, tip.x, tip.y);
  cairo_line_to (canvas->cr, tip.x + size * cos (angle - 0.45), tip.y + size * sin (angle - 0.45));
  cairo_line_to (canvas->cr, tip.x + size * cos (angle + 0.45), tip.y + size * sin (angle + 0.45));
  cairo_close_path (canvas->cr);
}

static void
draw_curve (const AriCanvas *canvas, const AriCurve *curve, const AriShownMark *shown, double grown)
{
  double radius = ari_badge_radius (canvas);
  double width = ari_canvas_at_least (canvas, 1.2, canvas->cell * (shown->is_new ? 0.038 : 0.028));
  double dashes[] = { width * 1.6, width * 2.4 };
  double first = ari_curve_leave (curve, 0, radius * 1.1);
  double tip = first + (ari_curve_leave (curve, 1, radius * 1.15) - first) * grown;
  double last = tip;

  ari_canvas_set_color (canvas, ari_role_color (canvas->palette, shown->mark->role),
                        shown->is_new ? 1 : ARI_FAINT);
  if (shown->mark->directed) {
    add_arrowhead (canvas, curve, tip, width * 3.8);
    cairo_set_line_width (canvas->cr, 0);
    ari_casing_draw (canvas, 1);
    cairo_new_path (canvas->cr);
    last = MAX (first, tip - width * 2 / ari_spot_distance (curve->start, curve->end));
  }
  ari_curve_add (curve, canvas->cr, first, last);
  cairo_set_line_width (canvas->cr, width);
  cairo_set_dash (canvas->cr, dashes, shown->mark->role == ARI_ROLE_WEAK ? 2 : 0, 0);
  ari_casing_draw (canvas, 1);
  cairo_stroke (canvas->cr);
  cairo_set_dash (canvas->cr, NULL, 0, 0);
  if (shown->mark->directed) {
    add_arrowhead (canvas, curve, tip, width * 3.8);
    cairo_fill (canvas->cr);
  }
}

static void
draw_link (const AriCanvas *canvas, const AriOverlay *overlay, const AriShownMark *shown)
{
  AriSpot starts[ARI_MAX_SIZE];
  AriSpot ends[ARI_MAX_SIZE];
  int n_starts = list_spots (canvas, overlay, &shown->mark->at, starts);
  int n_ends = list_spots (canvas, overlay, &shown->mark->to, ends);
  double alpha = ari_overlay_get_alpha (overlay, shown);
  double shortest = INFINITY;
  AriSpot start = { 0 };
  AriSpot end = { 0 };

  for (int i = 0; i < n_starts; i++) {
    for (int j = 0; j < n_ends; j++) {
      double length = ari_spot_distance (starts[i], ends[j]);

      if (length > 0 && length < shortest) {
        shortest = length;
        start = starts[i];
        end = ends[j];
      }
    }
  }
  if (isinf (shortest) || alpha <= 0)
    return;

  AriCurve curve = ari_curve_route (start, end, ari_badge_radius (canvas), canvas->cell, clutter_at,
                                    &(Ground){ canvas, overlay });

  draw_band (canvas, starts, n_starts, alpha);
  draw_band (canvas, ends, n_ends, alpha);
  draw_curve (canvas, &curve, shown, alpha);
}

void
ari_links_draw (const AriCanvas *canvas, const AriOverlay *overlay)
{
  cairo_save (canvas->cr);
  if (overlay->marks->len > 0)
    ari_canvas_clip_around_digits (canvas, ARI_NO_CELL, 0);
  for (guint i = 0; i < overlay->marks->len; i++) {
    const AriShownMark *shown = &g_array_index (overlay->marks, AriShownMark, i);

    if (shown->mark->kind == ARI_MARK_LINK)
      draw_link (canvas, overlay, shown);
  }
  cairo_restore (canvas->cr);
}

#include "render/annotations.h"
#include "render/badges.h"
#include "render/cells.h"
#include "render/draft-marks.h"
#include "render/drawings.h"
#include "render/grid.h"
#include "render/links.h"
#include "render/marks.h"
#include "render/shapes.h"
#include "render/threads.h"

static void
draw_ground (const AriCanvas *canvas, const AriOverlay *overlay)
{
  g_autoptr (GArray) shapes = ari_board_dup_shapes (canvas->board);

  if (canvas->scene->concealed)
    g_array_set_size (shapes, 0);
  cairo_save (canvas->cr);
  ari_grid_add_edge (canvas);
  cairo_clip (canvas->cr);
  ari_canvas_set_color (canvas, canvas->palette->paper, 1);
  cairo_paint (canvas->cr);
  ari_grid_draw_overlaps (canvas);
  cairo_restore (canvas->cr);
  ari_drawings_draw (canvas, FALSE);
  ari_shapes_draw_under (canvas, overlay, shapes);

  /* Washes lie over the clues, since a ring or a shaded region would hide them. */
  if (!canvas->scene->concealed) {
    cairo_save (canvas->cr);
    ari_grid_add_edge (canvas);
    cairo_clip (canvas->cr);
    ari_cells_draw_shading (canvas);
    ari_marks_draw_washes (canvas, overlay);
    ari_canvas_pale_grounds (canvas);
    cairo_restore (canvas->cr);
  }
  ari_grid_draw_lines (canvas);
  ari_grid_draw_border (canvas);
  ari_drawings_draw (canvas, TRUE);
  ari_cells_draw_selection (canvas);
  ari_marks_draw_areas (canvas, overlay);
  ari_shapes_draw_on_top (canvas, shapes);
}

static void
draw_contents (const AriCanvas *canvas, const AriOverlay *overlay)
{
  /* A frame has lines of its own to follow. */
  if (!overlay->replaces_pencil_marks)
    ari_threads_draw (canvas);
  ari_draft_marks_draw (canvas);
  ari_cells_draw_warnings (canvas);
  ari_marks_draw_pointers (canvas, overlay);
  ari_links_draw (canvas, overlay);
  if (!overlay->replaces_pencil_marks)
    ari_annotations_draw (canvas);
  else if (canvas->scene->draws_over_frames)
    ari_annotations_draw_with_frame (canvas, overlay);
  for (int cell = 0; cell < canvas->board->n_cells; cell++) {
    if (ari_canvas_value (canvas, cell) != 0)
      ari_cells_draw_digit (canvas, cell);
    else if (overlay->replaces_pencil_marks)
      ari_badges_draw (canvas, overlay, cell);
  }
  if (canvas->scene->explanation)
    ari_grid_draw_labels (canvas);
  ari_marks_draw_labels (canvas, overlay);
}

void
ari_scene_draw (const AriScene *scene, cairo_t *cr, const AriGeometry *geometry,
                const AriPalette *palette, AriGlyphs *glyphs)
{
  AriCanvas canvas = { cr, scene, scene->puzzle->board, geometry, palette, glyphs, geometry->cell };
  g_autoptr (AriOverlay) overlay = ari_overlay_new (&canvas);
  g_autofree AriColor *grounds = g_new (AriColor, canvas.board->n_cells);
  g_autoptr (GArray) labels = g_array_new (FALSE, FALSE, sizeof (cairo_rectangle_t));

  for (int cell = 0; cell < canvas.board->n_cells; cell++)
    grounds[cell] = palette->paper;
  canvas.grounds = grounds;
  canvas.labels = labels;
  /* A lone digit lies in the middle of its cell, where it leaves no place for the others. */
  canvas.one_digit =
      overlay->one_digit && !(scene->draws_over_frames && ari_annotations_need_room (scene));
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  draw_ground (&canvas, overlay);
  if (!scene->concealed)
    draw_contents (&canvas, overlay);
  cairo_restore (cr);
}

#include "render/threads.h"

#include "render/casing.h"

#define KNOT_RADIUS 0.38

/* NULL unless the thread is open. */
static const AriThread *
get_open (const GArray *threads, guint index)
{
  const AriThread *thread = &g_array_index (threads, AriThread, index);

  return thread->state == ARI_THREAD_OPEN ? thread : NULL;
}

const AriThread *
ari_threads_find (const GArray *threads, int cell)
{
  for (guint i = 0; threads && i < threads->len; i++) {
    const AriThread *thread = get_open (threads, i);

    for (guint j = 0; thread && j < thread->cells->len; j++)
      if (g_array_index (thread->cells, int, j) == cell)
        return thread;
  }
  return NULL;
}

static AriSpot
get_spot (const AriCanvas *canvas, const GArray *cells, int index)
{
  return ari_geometry_center (canvas->geometry,
                              g_array_index (cells, int, CLAMP (index, 0, (int) cells->len - 1)));
}

/* A Catmull-Rom spline, which lies slack like a real thread. */
static void
add_line (const AriCanvas *canvas, const GArray *cells)
{
  for (int i = 0; i + 1 < (int) cells->len; i++) {
    AriSpot before = get_spot (canvas, cells, i - 1);
    AriSpot from = get_spot (canvas, cells, i);
    AriSpot to = get_spot (canvas, cells, i + 1);
    AriSpot after = get_spot (canvas, cells, i + 2);

    if (i == 0)
      cairo_move_to (canvas->cr, from.x, from.y);
    cairo_curve_to (canvas->cr, from.x + (to.x - before.x) / 8, from.y + (to.y - before.y) / 8,
                    to.x - (after.x - from.x) / 8, to.y - (after.y - from.y) / 8, to.x, to.y);
  }
}

static void
draw_thread (const AriCanvas *canvas, const AriThread *thread)
{
  AriColor color = ari_thread_color (canvas->palette, thread->depth);
  double width = canvas->cell * 0.04;
  double dashes[] = { width * 3, width * 2.2 };

  cairo_save (canvas->cr);
  ari_canvas_clip_around_digits (canvas, thread->tried.digit ? thread->tried.cell : ARI_NO_CELL,
                                 KNOT_RADIUS);
  add_line (canvas, thread->cells);
  ari_canvas_set_color (canvas, color, ARI_FAINT);
  cairo_set_line_width (canvas->cr, width * 0.7);
  /* A thread inside another is told from it by more than color. */
  cairo_set_dash (canvas->cr, dashes, thread->depth % 2 ? 0 : 2, 0);
  ari_casing_draw (canvas, 1);
  cairo_stroke (canvas->cr);
  cairo_restore (canvas->cr);

  if (thread->tried.digit == 0)
    return;
  ari_canvas_add_circle (canvas, ari_geometry_center (canvas->geometry, thread->tried.cell),
                         canvas->cell * KNOT_RADIUS);

  /* On a cell with much paint, one more wash would drown the digit. */
  const AriPalette *palette = canvas->palette;
  AriColor washed = ari_color_mix (canvas->grounds[thread->tried.cell], color, palette->tint);
  double tint = ari_color_contrast (washed, palette->given) < ARI_TEXT_CONTRAST ? 0 : palette->tint;

  ari_canvas_set_color (canvas, color, tint);
  cairo_fill_preserve (canvas->cr);
  ari_canvas_note_ground (canvas, thread->tried.cell, color, tint);
  ari_canvas_set_color (canvas, color, 1);
  cairo_set_line_width (canvas->cr, width);
  ari_casing_stroke_in_cell (canvas, thread->tried.cell, 1);
}

void
ari_threads_draw (const AriCanvas *canvas)
{
  const GArray *threads = canvas->scene->threads;

  for (guint i = 0; threads && i < threads->len; i++)
    if (get_open (threads, i) != NULL)
      draw_thread (canvas, get_open (threads, i));
}

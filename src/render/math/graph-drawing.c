#include "render/math/graph-drawing.h"

#include <math.h>

enum {
  MARGIN = 14,
  LEAST_RING_PITCH = 15, /* a ring that is more crowded gets more lanes */
  MOST_LANES = 6,
};

/* How far an edge bows, as a part of its length: enough to pass the vertices in between. */
#define BOW 0.2

typedef struct {
  AriSpot spots[ARI_MAX_CELLS];
  AriSpot center;
  double pitch; /* of the grid */
  double radius;
} Places;

typedef enum {
  EDGE_PLAIN,
  EDGE_EXTRA,
  EDGE_PICKED,
  EDGE_PICKED_EXTRA,
  EDGE_CLASH,
  N_EDGE_KINDS,
} EdgeKind;

static double
blend (double from, double to, double part)
{
  return from + (to - from) * part;
}

static AriSpot
blend_spots (AriSpot from, AriSpot to, double part)
{
  return (AriSpot){ blend (from.x, to.x, part), blend (from.y, to.y, part) };
}

AriColor
ari_vertex_color (int digit, int size)
{
  AriColor color = 0;

  if (size <= ARI_N_CELL_COLORS)
    return ari_cell_color (digit);
  /* Around the color wheel, with every other one darker. */
  for (int channel = 0; channel < 3; channel++) {
    double wave = cos (2 * G_PI * ((digit - 1.0) / size - channel / 3.0));

    color = color << 8 | (AriColor) (CLAMP (0.5 + wave * 0.7, 0, 1) * (digit % 2 ? 255 : 165));
  }
  return color;
}

static void
place_vertices (Places *places, const AriGraphDrawing *drawing, double width, double height)
{
  const AriLayout *layout = drawing->graph->puzzle->board->layout;
  double side = MAX (MIN (width, height) - 2 * MARGIN, MARGIN);
  double arc = G_PI * side / layout->n_cells;
  int lanes = MIN ((int) ceil (LEAST_RING_PITCH / arc), MOST_LANES);
  int n_slots = (layout->n_cells + lanes - 1) / lanes * lanes; /* so that the ends do not meet */
  double room = MIN (arc * lanes * 0.9, side / 8);

  places->center = (AriSpot){ width / 2, height / 2 };
  places->pitch = side / MAX (layout->n_rows, layout->n_columns);
  places->radius = blend (CLAMP (8, places->pitch * 0.27, places->pitch * 0.44),
                          room * (lanes > 1 ? 0.42 : 0.5), drawing->ring);
  for (int cell = 0; cell < layout->n_cells; cell++) {
    AriPoint point = layout->points[cell];
    double angle = 2 * G_PI * cell / n_slots;
    double reach = side / 2 - room * (lanes > 1 ? 0.3 + 0.8 * (cell % lanes) : 0.5);
    AriSpot on_grid = { width / 2 + (point.column + (1 - layout->n_columns) / 2.0) * places->pitch,
                        height / 2 + (point.row + (1 - layout->n_rows) / 2.0) * places->pitch };
    AriSpot on_ring = { width / 2 + reach * sin (angle), height / 2 - reach * cos (angle) };

    places->spots[cell] = blend_spots (on_grid, on_ring, drawing->ring);
  }
}

int
ari_graph_drawing_find_vertex (const AriGraphDrawing *drawing, double width, double height,
                               AriSpot spot)
{
  Places places = { 0 };
  double least = G_MAXDOUBLE;
  int nearest = 0;

  place_vertices (&places, drawing, width, height);
  for (int cell = 0; cell < drawing->graph->n_vertices; cell++) {
    double distance = hypot (places.spots[cell].x - spot.x, places.spots[cell].y - spot.y);

    if (distance < least) {
      least = distance;
      nearest = cell;
    }
  }
  return nearest;
}

/* It bows toward the middle, and so stays in the picture. */
static void
trace_edge (cairo_t *cr, const AriGraphDrawing *drawing, const Places *places, const AriEdge *edge)
{
  AriSpot from = places->spots[edge->from];
  AriSpot to = places->spots[edge->to];
  AriSpot middle = blend_spots (from, to, 0.5);
  AriSpot across = { from.y - to.y, to.x - from.x };
  double length = hypot (across.x, across.y);
  double inward =
      across.x * (places->center.x - middle.x) + across.y * (places->center.y - middle.y);
  double bow = (inward < -1 ? -BOW : BOW) * (length < 1.5 * places->pitch ? 0 : 1);
  AriSpot on_grid = { middle.x + across.x * bow, middle.y + across.y * bow };
  AriSpot pull = blend_spots (on_grid, blend_spots (middle, places->center, 0.4), drawing->ring);
  AriSpot first = blend_spots (from, pull, 2.0 / 3);
  AriSpot second = blend_spots (to, pull, 2.0 / 3);

  cairo_move_to (cr, from.x, from.y);
  cairo_curve_to (cr, first.x, first.y, second.x, second.y, to.x, to.y);
}

static EdgeKind
classify_edge (const AriGraphDrawing *drawing, const AriEdge *edge)
{
  if (ari_edge_clashes (edge, drawing->colors))
    return EDGE_CLASH;
  if (edge->from == drawing->picked || edge->to == drawing->picked)
    return edge->is_extra ? EDGE_PICKED_EXTRA : EDGE_PICKED;
  return edge->is_extra ? EDGE_EXTRA : EDGE_PLAIN;
}

static void
draw_edges (const AriGraphDrawing *drawing, const AriEasel *easel, const Places *places)
{
  const AriGraph *graph = drawing->graph;
  const AriPalette *palette = easel->palette;
  const struct {
    AriColor color;
    double alpha;
    double width;
    int n_dashes;
  } pens[N_EDGE_KINDS] = {
    [EDGE_PLAIN] = { palette->given, CLAMP (4 / sqrt (graph->n_edges), 0.05, 0.3), 0.8, 0 },
    [EDGE_EXTRA] = { palette->hues[ARI_HUE_ORANGE], 0.6, 1, 2 },
    [EDGE_PICKED] = { palette->accent, 0.9, 1.6, 0 },
    [EDGE_PICKED_EXTRA] = { palette->hues[ARI_HUE_ORANGE], 1, 2.2, 2 },
    [EDGE_CLASH] = { palette->hues[ARI_HUE_RED], 1, 4.5, 0 },
  };

  for (EdgeKind kind = drawing->all_edges ? EDGE_PLAIN : EDGE_EXTRA; kind < N_EDGE_KINDS; kind++) {
    ari_easel_set_color (easel, pens[kind].color, pens[kind].alpha * drawing->opening);
    cairo_set_line_width (easel->cr, pens[kind].width * palette->line_scale);
    cairo_set_dash (easel->cr, (const double[]){ 5, 3 }, pens[kind].n_dashes, 0);
    for (int i = 0; i < graph->n_edges; i++) {
      if (classify_edge (drawing, &graph->edges[i]) == kind) {
        trace_edge (easel->cr, drawing, places, &graph->edges[i]);
        cairo_stroke (easel->cr);
      }
    }
  }
}

static void
trace_rounded_square (cairo_t *cr, AriSpot at, double half, double radius)
{
  double inner = half - radius;

  cairo_new_sub_path (cr);
  for (int corner = 0; corner < 4; corner++)
    cairo_arc (cr, at.x + (corner % 3 == 0 ? inner : -inner), at.y + (corner < 2 ? inner : -inner),
               radius, corner * G_PI_2, (corner + 1) * G_PI_2);
  cairo_close_path (cr);
}

static void
draw_vertex (const AriGraphDrawing *drawing, const AriEasel *easel, const Places *places, int cell)
{
  const AriPuzzle *puzzle = drawing->graph->puzzle;
  const AriPalette *palette = easel->palette;
  gboolean is_picked = cell == drawing->picked;
  gboolean is_near =
      is_picked || ari_cell_set_has (&drawing->graph->neighbors[drawing->picked], cell);
  double radius = is_picked ? MAX (places->radius * 1.25, 10) : places->radius;
  double half = blend (places->pitch / 2, radius, drawing->opening);
  int digit = drawing->colors[cell];

  trace_rounded_square (easel->cr, places->spots[cell], half, half * drawing->opening);
  ari_easel_set_color (easel, palette->paper, 1);
  cairo_fill_preserve (easel->cr);
  if (digit != 0) {
    ari_easel_set_color (easel, ari_vertex_color (digit, puzzle->board->size), 0.5);
    cairo_fill_preserve (easel->cr);
  }
  ari_easel_set_color (easel, is_near ? palette->accent : palette->given, is_near ? 1 : 0.45);
  cairo_set_line_width (easel->cr, is_picked ? 4 : is_near ? MIN (2.4, radius / 4) : 1);
  cairo_stroke (easel->cr);
  if (digit != 0) {
    ari_easel_set_color (easel, palette->given, 1);
    ari_glyphs_draw_digit (easel->glyphs, easel->cr,
                           puzzle->givens[cell] ? ARI_TYPE_STYLE_HEAVY : ARI_TYPE_STYLE_ENTRY,
                           round (radius * 1.3), digit, places->spots[cell]);
  }
}

void
ari_graph_drawing_draw (const AriGraphDrawing *drawing, const AriEasel *easel)
{
  Places places = { 0 };

  place_vertices (&places, drawing, easel->width, easel->height);
  cairo_save (easel->cr);
  if (drawing->opening > 0)
    draw_edges (drawing, easel, &places);
  for (int cell = 0; cell < drawing->graph->n_vertices; cell++)
    if (cell != drawing->picked)
      draw_vertex (drawing, easel, &places, cell);
  draw_vertex (drawing, easel, &places, drawing->picked);
  cairo_restore (easel->cr);
}

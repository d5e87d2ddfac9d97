#include "render/pencil.h"

#include "core/game/annotate.h"
#include "render/curve.h"

/* From one center mark to the next, as a part of the type size. */
#define CLOSE_ADVANCE 0.62
#define WIDE_ADVANCE 1.18

static void
add_mark (AriPencilCell *pencil, int digit, AriSpot at)
{
  pencil->marks[pencil->n_marks++] = (AriPencilMark){ digit, at };
}

/* Corners first, then the middles of the edges, each group read like text. */
static void
place_corner_marks (AriPencilCell *pencil, const AriGeometry *geometry, int cell, AriDigits marks)
{
  static const AriSpot places[ARI_N_CORNER_PLACES] = { { -1, -1 }, { 0, -1 }, { 1, -1 }, { -1, 0 },
                                                       { 1, 0 },   { -1, 1 }, { 0, 1 },  { 1, 1 } };
  static const guint8 places_in_use[] = { 0x00, 0x01, 0x05, 0x25, 0xa5, 0xa7, 0xe7, 0xef, 0xff };
  AriSpot center = ari_geometry_marks_center (geometry, cell);
  AriSpot span = geometry->marks_span;

  ARI_FOREACH_BIT (place, places_in_use[ari_digits_count (marks)]) {
    add_mark (pencil, ari_digits_first (marks),
              (AriSpot){ center.x + places[place].x * span.x * 0.36,
                         center.y + places[place].y * span.y * 0.34 });
    marks &= marks - 1;
  }
}

static void
place_center_marks (AriPencilCell *pencil, const AriGeometry *geometry, int cell, AriDigits marks,
                    double advance, int n_lines)
{
  AriSpot center = ari_geometry_marks_center (geometry, cell);
  double leading = ari_geometry_pencil_size (geometry) * 0.92;
  int count = ari_digits_count (marks);
  int per_line = (count + n_lines - 1) / n_lines;
  int index = 0;

  ARI_FOREACH_DIGIT (digit, marks) {
    int line = index / per_line;
    int in_line = MIN (per_line, count - line * per_line);

    add_mark (pencil, digit,
              (AriSpot){ center.x + (index % per_line - (in_line - 1) / 2.0) * advance,
                         center.y + (line - (n_lines - 1) / 2.0) * leading });
    index++;
  }
}

/* Whether the center marks, on this many lines, would be a heap or run into the corner marks. */
static gboolean
is_crowded (const AriCellState *state, int n_lines, gboolean wide)
{
  int n_corners = ari_digits_count (state->corner);

  /* The last two places are beside the center. */
  return n_corners > ARI_N_CORNER_PLACES - (n_lines > 0 ? 2 : 0) ||
         n_lines > (wide || n_corners > 0 ? 1 : 2);
}

static void
place_marks (AriPencilCell *pencil, const AriScene *scene, const AriGeometry *geometry, int cell)
{
  const AriCellState *state = &scene->cells[cell];
  AriDigits written = state->corner | state->center;
  AriDigits annotated = pencil->colored | pencil->linked;
  gboolean wide = (annotated & state->center) != 0;
  double advance = ari_geometry_pencil_size (geometry) * (wide ? WIDE_ADVANCE : CLOSE_ADVANCE);
  /* A full line would touch a cage's outline. */
  double room = geometry->marks_span.x * (geometry->marks_drop > 0 ? 0.9 : 1);
  int n_lines = (int) ceil (ari_digits_count (state->center) / MAX (1, floor (room / advance)));

  if (((scene->keypad_marks || scene->picking) && state->center != 0) ||
      (annotated & ~written) != 0 || is_crowded (state, n_lines, wide)) {
    pencil->underlined = state->center != 0 ? state->corner : 0;
    ARI_FOREACH_DIGIT (digit, written | annotated)
      add_mark (pencil, digit, ari_geometry_candidate (geometry, cell, digit));
    return;
  }
  if (n_lines > 0)
    place_center_marks (pencil, geometry, cell, state->center, advance, n_lines);
  place_corner_marks (pencil, geometry, cell, state->corner);
}

static void
find_annotations (AriPencilCell *layout, const AriScene *scene, int cell)
{
  const AriBoard *board = scene->puzzle->board;
  const AriCellState *state = &scene->cells[cell];

  for (int digit = 1; digit <= board->size; digit++)
    if (state->candidate_colors[digit - 1] != 0)
      layout[cell].colored |= ari_digits_of (digit);
  if (layout[cell].colored != 0)
    layout[cell].colored &= ari_annotations_get_open (board, scene->cells, cell);
  for (int i = 0; i < ari_cell_count_links (state); i++) {
    const AriCellLink *link = &state->links[i];

    if (ari_annotations_shows_link (board, scene->cells, cell, link)) {
      layout[cell].linked |= ari_digits_of (link->digit);
      layout[link->to_cell].linked |= ari_digits_of (link->to_digit);
    }
  }
}

AriPencilCell *
ari_pencil_dup_layout (const AriScene *scene, const AriGeometry *geometry)
{
  int n_cells = scene->puzzle->board->n_cells;
  AriPencilCell *layout = g_new0 (AriPencilCell, n_cells);

  for (int cell = 0; cell < n_cells; cell++)
    find_annotations (layout, scene, cell);
  if (scene->picked.digit != 0)
    layout[scene->picked.cell].linked |= ari_digits_of (scene->picked.digit);
  for (int cell = 0; cell < n_cells; cell++)
    if (scene->cells[cell].value == 0)
      place_marks (&layout[cell], scene, geometry, cell);
  return layout;
}

AriSpot
ari_pencil_locate (const AriPencilCell *layout, const AriGeometry *geometry, AriCandidate candidate)
{
  const AriPencilCell *pencil = &layout[candidate.cell];

  for (int i = 0; i < pencil->n_marks; i++)
    if (pencil->marks[i].digit == candidate.digit)
      return pencil->marks[i].at;
  return ari_geometry_candidate (geometry, candidate.cell, candidate.digit);
}

AriCandidate
ari_pencil_pick (const AriScene *scene, const AriGeometry *geometry, AriSpot point)
{
  int cell = ari_geometry_cell_at (geometry, point.x, point.y);
  AriCandidate nearest = { cell, 0 };
  double least = INFINITY;

  if (cell == ARI_NO_CELL)
    return nearest;

  g_autofree AriPencilCell *layout = ari_pencil_dup_layout (scene, geometry);
  AriPencilCell *pencil = &layout[cell];

  if ((scene->cells[cell].corner | scene->cells[cell].center) == 0) {
    pencil->n_marks = 0;
    ARI_FOREACH_DIGIT (digit, ari_annotations_get_open (scene->puzzle->board, scene->cells, cell))
      add_mark (pencil, digit, ari_geometry_candidate (geometry, cell, digit));
  }
  for (int i = 0; i < pencil->n_marks; i++) {
    double distance = ari_spot_distance (pencil->marks[i].at, point);

    if (distance < least) {
      least = distance;
      nearest.digit = pencil->marks[i].digit;
    }
  }
  return nearest;
}

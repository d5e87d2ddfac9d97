#include "config.h"

#include "render/pages/tiling.h"

#include "render/pages/diagram.h"

/* In ems of the captions. */
#define CAPTION_HEIGHT 1.6
#define COLUMN_GAP 1.7
#define ROW_GAP 1.1
#define MOST_DROP 3 /* of the first row, on a page with room to spare */
/* A page with an empty slot must gain this much to be chosen. */
#define HOLE_PENALTY 1.08

AriFootprint
ari_footprint_of (const AriLayout *layout, const AriRuleType *const *rules, AriSheetFlags flags,
                  gboolean is_answer)
{
  return (AriFootprint){ ari_diagram_span (layout, rules),
                         ari_diagram_least_cell (layout, rules, flags, is_answer) };
}

AriFootprint
ari_footprint_of_puzzle (const AriPuzzle *puzzle, AriSheetFlags flags, gboolean is_answer)
{
  const AriBoard *board = puzzle->board;
  g_autofree const AriRuleType **rules = g_new0 (const AriRuleType *, board->n_rules + 1);

  for (int i = 0; i < board->n_rules; i++)
    rules[i] = board->rules[i]->type;
  return ari_footprint_of (board->layout, rules, flags, is_answer);
}

/* Widens the gaps with the room to spare, up to a limit, and returns what is left. */
static double
spread (double length, int count, double tile, double widest_gap, double *pitch)
{
  double spare = length - count * tile;
  double gap = count > 1 ? MIN (spare / (count - 1), widest_gap) : 0;

  *pitch = tile + gap;
  return spare - gap * (count - 1);
}

static AriTiling
arrange (const AriTilingNeeds *needs, int n_columns, int n_rows, gboolean code_below)
{
  cairo_rectangle_t area = needs->area;
  double em = needs->type_size;
  AriTiling tiling = {
    .ease = G_MAXDOUBLE,
    .n_columns = n_columns,
    .type_size = em,
    .caption_height = em * CAPTION_HEIGHT,
    .code_side = needs->code_side,
    .code_below = code_below,
  };
  AriSpot extra = { code_below ? 0 : needs->code_side,
                    tiling.caption_height + (code_below ? needs->code_side : 0) };
  double gutter = MAX (em * COLUMN_GAP, area.width / n_columns * 0.1);
  /* A code's blank zone is most of a gap already. */
  AriSpot gap = { extra.x > 0 ? em : gutter, em * (code_below ? 0.3 : ROW_GAP) };
  AriSpot room = { (area.width + gap.x) / n_columns - gap.x - extra.x,
                   (area.height + gap.y) / n_rows - gap.y - extra.y };

  for (int i = 0; i < needs->n_boards; i++) {
    AriSpot span = needs->boards[i].span;
    double cell = MIN (room.x / span.x, room.y / span.y);

    tiling.ease = MIN (tiling.ease, cell / needs->boards[i].least_cell);
    tiling.board =
        (AriSpot){ MAX (tiling.board.x, cell * span.x), MAX (tiling.board.y, cell * span.y) };
  }
  if (needs->code_side > MIN (tiling.board.x, tiling.board.y))
    tiling.ease = 0;

  double across = spread (area.width, n_columns, tiling.board.x + extra.x,
                          gap.x + tiling.board.x * 0.25, &tiling.pitch.x);
  double down = spread (area.height, n_rows, tiling.board.y + extra.y,
                        gap.y + tiling.board.y * 0.12, &tiling.pitch.y);

  tiling.origin = (AriSpot){ area.x + across / 2,
                             area.y + MIN (down * 0.3, em * MOST_DROP) + tiling.caption_height };
  return tiling;
}

AriTiling
ari_tiling_choose (const AriTilingNeeds *needs)
{
  AriTiling best = { .n_columns = 1 };
  double best_score = 0;

  for (int n_columns = 1; n_columns <= needs->n_slots; n_columns++) {
    int n_rows = (needs->n_slots + n_columns - 1) / n_columns;
    gboolean has_hole = n_columns * n_rows > needs->n_slots;

    if (needs->run > 1 && n_columns % needs->run != 0 && needs->run % n_columns != 0)
      continue;
    for (int below = 0; below <= (needs->code_side > 0); below++) {
      AriTiling tiling = arrange (needs, n_columns, n_rows, below);
      double score = tiling.ease / (has_hole ? HOLE_PENALTY : 1) + (tiling.ease >= 1);

      if (score > best_score) {
        best = tiling;
        best_score = score;
      }
    }
  }
  return best;
}

cairo_rectangle_t
ari_tiling_locate_board (const AriTiling *tiling, int slot)
{
  int row = slot / tiling->n_columns;

  return (cairo_rectangle_t){ tiling->origin.x + (slot % tiling->n_columns) * tiling->pitch.x,
                              tiling->origin.y + row * tiling->pitch.y, tiling->board.x,
                              tiling->board.y };
}

AriSpot
ari_tiling_locate_code (const AriTiling *tiling, int slot)
{
  cairo_rectangle_t board = ari_tiling_locate_board (tiling, slot);

  return (AriSpot){ board.x + board.width - (tiling->code_below ? tiling->code_side : 0),
                    board.y + board.height - (tiling->code_below ? 0 : tiling->code_side) };
}

static void
draw_on_baseline (PangoLayout *text, cairo_t *cr, double x, double baseline)
{
  ari_text_draw (text, cr, x, baseline - pango_units_to_double (pango_layout_get_baseline (text)));
}

static void
narrow_to (PangoLayout *text, double size, double width)
{
  if (ari_text_get_width (text) > width)
    ari_text_set_size (text, MAX (1, size * width / ari_text_get_width (text)));
}

void
ari_tiling_draw_caption (const AriTiling *tiling, int slot, AriGlyphs *glyphs, cairo_t *cr,
                         const AriCaption *caption)
{
  cairo_rectangle_t board = ari_tiling_locate_board (tiling, slot);
  double em = tiling->type_size;
  double baseline = board.y - em * 0.45;
  g_autoptr (PangoLayout) left =
      ari_glyphs_new_layout (glyphs, caption->label, em * 1.1, PANGO_WEIGHT_BOLD);
  g_autoptr (PangoLayout) right =
      ari_glyphs_new_layout (glyphs, caption->detail, em * 0.9, PANGO_WEIGHT_NORMAL);
  g_autoptr (PangoLayout) credit = ari_glyphs_new_layout (
      glyphs, caption->credit ? caption->credit : "", em * 0.9, PANGO_WEIGHT_NORMAL);

  narrow_to (left, em * 1.1, board.width * 0.6);

  double room = board.width - ari_text_get_width (left) - em / 2;

  if (ari_text_get_width (right) * 0.85 > room ||
      (caption->credit != NULL &&
       ari_text_get_width (credit) + em + ari_text_get_width (right) > room))
    pango_layout_set_text (right, caption->short_detail, -1);
  narrow_to (right, em * 0.9, room);
  draw_on_baseline (left, cr, board.x, baseline);
  room -= ari_text_get_width (right) + em / 2;
  if (caption->credit != NULL && room > 2 * em) {
    double indent = *caption->label ? ari_text_get_width (left) + em / 2 : 0;

    pango_layout_set_auto_dir (credit, FALSE);
    pango_layout_set_single_paragraph_mode (credit, TRUE);
    pango_layout_set_width (credit, pango_units_from_double (room));
    pango_layout_set_ellipsize (credit, PANGO_ELLIPSIZE_MIDDLE);
    draw_on_baseline (credit, cr, board.x + indent, baseline);
  }
  draw_on_baseline (right, cr, board.x + board.width - ari_text_get_width (right), baseline);
}

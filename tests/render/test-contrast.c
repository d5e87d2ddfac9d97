/* WCAG's level AA, measured in the pixels of drawn boards. */

#include "core/formats/reader.h"
#include "core/game/annotate.h"
#include "core/game/notes.h"
#include "core/game/threads.h"
#include "core/model/motif.h"
#include "render/canvas.h"
#include "support/fixtures.h"

#define TEXT_AA 4.5
#define LINE_AA 3.0

enum {
  SIZE = 9,
  N_CELLS = SIZE * SIZE,
  SIDE = 600,
  N_SCREEN_PALETTES = 4,
};

/* What lies over a cell's clue and its color. */
typedef enum {
  WASH_NONE,
  WASH_RELATED,
  WASH_SELECTED,
  WASH_SAME_DIGIT,
  WASH_PLACE_AND_PAIR,
  WASH_CONFLICT,
  WASH_FRAME,
  N_WASHES,
} Wash;

typedef struct {
  AriPuzzle *puzzle;
  AriCellState cells[N_CELLS];
  AriCellSet all;
  AriScene scene;
  AriGeometry geometry;
  AriGlyphs *glyphs;
  const AriPalette *palette;
  AriColor *pixels;
} Board;

static const AriPalette *
get_palette (int index)
{
  return index < N_SCREEN_PALETTES ? ari_palette_for_screen (index & 1, index & 2)
                                   : ari_palette_for_print ();
}

static AriPuzzle *
read_puzzle (const char *clues)
{
  g_autoptr (GString) json = g_string_new ("{\"size\":9,\"grid\":[");
  g_autoptr (GError) error = NULL;

  for (int row = 0; row < SIZE; row++)
    g_string_append_printf (json, "%s[{},{},{},{},{},{},{},{},{}]", row ? "," : "");
  g_string_append_printf (json, "]%s}", clues);

  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (json->str, (gssize) json->len, NULL);
  g_autoptr (AriReader) reader = ari_reader_new (stream);
  g_autoptr (AriRecord) record = ari_reader_next (reader, NULL, &error);

  g_assert_no_error (error);
  return ari_puzzle_ref (record->puzzle);
}

/* Rows 2 to 8 have a clue each, of every ink that digits lie on. */
static AriPuzzle *
new_striped_puzzle (const char *more_clues)
{
  static const char *const keys[] = { "palindrome",   "regionsumline", "whispers",   "renban",
                                      "entropicline", "thermometer",   "extraregion" };
  g_autoptr (GString) json = g_string_new (more_clues);

  for (int i = 0; i < (int) G_N_ELEMENTS (keys); i++) {
    gboolean is_line = !g_str_equal (keys[i], "extraregion");

    g_string_append_printf (json, ",\"%s\":[{%s", keys[i],
                            is_line ? "\"lines\":[[" : "\"cells\":[");
    for (int column = 1; column <= SIZE; column++)
      g_string_append_printf (json, "%s\"R%dC%d\"", column > 1 ? "," : "", i + 2, column);
    g_string_append (json, is_line ? "]]}]" : "]}]");
  }
  return read_puzzle (json->str);
}

static void
set_up (Board *board, gconstpointer data)
{
  board->puzzle = new_striped_puzzle ("");
  board->glyphs = ari_glyphs_new (NULL);
  board->pixels = g_new0 (AriColor, (gsize) SIDE * SIDE);
  ari_cell_set_init (&board->all, N_CELLS);
  for (int cell = 0; cell < N_CELLS; cell++)
    ari_cell_set_add (&board->all, cell);
  ari_geometry_fit (&board->geometry, board->puzzle->board, SIDE, SIDE, 1, TRUE);
}

static void
tear_down (Board *board, gconstpointer data)
{
  g_free (board->pixels);
  ari_glyphs_free (board->glyphs);
  ari_puzzle_unref (board->puzzle);
}

static void
take_puzzle (Board *board, AriPuzzle *puzzle)
{
  ari_puzzle_unref (board->puzzle);
  board->puzzle = puzzle;
  ari_geometry_fit (&board->geometry, puzzle->board, SIDE, SIDE, 1, TRUE);
}

static void
clear (Board *board, int palette)
{
  memset (board->cells, 0, sizeof board->cells);
  board->scene = (AriScene){ .puzzle = board->puzzle, .cells = board->cells };
  board->palette = get_palette (palette);
}

static void
draw (Board *board)
{
  cairo_surface_t *surface = cairo_image_surface_create_for_data (
      (guchar *) board->pixels, CAIRO_FORMAT_RGB24, SIDE, SIDE, SIDE * 4);
  cairo_t *cr = cairo_create (surface);

  ari_scene_draw (&board->scene, cr, &board->geometry, board->palette, board->glyphs);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
}

/* The color least like the paper in a box, which is given in cells from the middle of one. */
static AriColor
find_strongest (const Board *board, int cell, AriSpot from, AriSpot to)
{
  AriSpot center = ari_geometry_center (&board->geometry, cell);
  double side = board->geometry.cell;
  AriColor paper = board->palette->paper;
  AriColor strongest = paper;
  AriColor last = paper;

  for (int y = (int) (center.y + from.y * side); y <= (int) (center.y + to.y * side); y++) {
    for (int x = (int) (center.x + from.x * side); x <= (int) (center.x + to.x * side); x++) {
      AriColor color = board->pixels[y * SIDE + x] & 0xffffff;

      if (color != last &&
          ari_color_contrast (color, paper) > ari_color_contrast (strongest, paper))
        strongest = color;
      last = color;
    }
  }
  return strongest;
}

static void
assert_contrast (const char *what, AriColor ink, AriColor ground, double least)
{
  double ratio = ari_color_contrast (ink, ground);

  if (ratio < least)
    g_test_fail_printf ("%s: #%06x on #%06x is %.2f to 1", what, ink, ground, ratio);
}

static void
test_ratio (void)
{
  g_assert_cmpfloat_with_epsilon (ari_color_contrast (0x000000, 0xffffff), 21, 0.001);
  g_assert_cmpfloat_with_epsilon (ari_color_contrast (0xffffff, 0x767676), 4.54, 0.005);
  g_assert_cmpfloat_with_epsilon (ari_color_contrast (0xff0000, 0xffffff), 4.00, 0.005);
  g_assert_cmpfloat_with_epsilon (ari_color_contrast (0x0000ff, 0xffffff), 8.59, 0.005);
}

static void
test_palettes (void)
{
  for (int i = 0; i <= N_SCREEN_PALETTES; i++) {
    const AriPalette *palette = get_palette (i);
    AriColor paper = palette->paper;
    AriColor selected = ari_color_mix (paper, palette->accent, palette->tint * 1.4);

    assert_contrast ("given", palette->given, paper, TEXT_AA);
    assert_contrast ("entry", palette->entry, paper, TEXT_AA);
    assert_contrast ("pencil mark or label", palette->pencil, paper, TEXT_AA);
    assert_contrast ("thin line", palette->thin_line, paper, LINE_AA);
    assert_contrast ("thick line", palette->thick_line, selected, LINE_AA);
    assert_contrast ("selection", palette->accent, selected, LINE_AA);
    assert_contrast ("arrow", palette->inks[ARI_INK_SLATE], selected, LINE_AA);
    for (int hue = 0; hue < ARI_N_HUES; hue++) {
      AriColor color = palette->hues[hue];

      assert_contrast ("solid badge", paper, color, TEXT_AA);
      assert_contrast ("hollow badge", palette->given, ari_color_mix (paper, color, palette->tint),
                       TEXT_AA);
      assert_contrast ("faint line", ari_color_mix (selected, color, ARI_FAINT), selected, LINE_AA);
    }
  }
}

static void
add_wash (Board *board, Wash wash, AriExplanation *explanation)
{
  AriScene *scene = &board->scene;

  scene->related = wash == WASH_RELATED ? &board->all : NULL;
  scene->selection = wash == WASH_SELECTED || wash == WASH_PLACE_AND_PAIR ? &board->all : NULL;
  scene->highlighted_digit = wash == WASH_SAME_DIGIT;
  scene->places = scene->pairs = wash == WASH_PLACE_AND_PAIR ? &board->all : NULL;
  scene->conflicts = wash == WASH_CONFLICT ? &board->all : NULL;
  scene->explanation = wash == WASH_FRAME ? explanation : NULL;
}

/* Each cell holds a 1, which leaves the ground beside it bare. A motif must keep out of there. */
static void
assert_cells_readable (Board *board)
{
  draw (board);
  for (int cell = 0; cell < N_CELLS; cell++) {
    AriColor ink = find_strongest (board, cell, (AriSpot){ -0.1, -0.16 }, (AriSpot){ 0.1, 0.16 });
    double near = board->cells[cell].value ? 0.16 : 0.1;
    /* The lines end in the first column. */
    double from = cell % SIZE == 0 ? near : -near - 0.09;
    AriColor ground =
        find_strongest (board, cell, (AriSpot){ from, -0.06 }, (AriSpot){ from + 0.09, 0.06 });

    assert_contrast (board->cells[cell].value ? "digit" : "pencil mark", ink, ground, TEXT_AA);
  }
}

/* Every clue, under every color of the player's or none, under every wash. */
static void
test_text_on_every_ground (Board *board, gconstpointer data)
{
  g_autoptr (AriExplanation) explanation = ari_explanation_new_blank (board->puzzle->board);

  ari_say (explanation, "A frame.");
  for (int cell = 0; cell < N_CELLS; cell++) {
    ari_mark_cell (explanation, cell % 2 ? ARI_ROLE_BASE : ARI_ROLE_COVER, cell);
    explanation->shown[cell] = 0;
  }
  explanation->over_play = TRUE;
  for (int i = 0; i < 3 * 2 * N_WASHES; i++) {
    int coloring = i % 3; /* none, plain, patterned */
    gboolean pencils = i / 3 % 2;

    clear (board, GPOINTER_TO_INT (data));
    add_wash (board, i / 6, explanation);
    board->scene.color_patterns = coloring == 2;
    for (int cell = 0; cell < N_CELLS; cell++)
      board->cells[cell] =
          (AriCellState){ .value = !pencils,
                          .center = ari_digits_of (1),
                          .colors = coloring ? ari_digits_of (cell % SIZE + 1) : 0 };
    assert_cells_readable (board);
  }
}

static void
test_digits_in_threads (Board *board, gconstpointer data)
{
  g_autoptr (GArray) threads = g_array_new (FALSE, TRUE, sizeof (AriThread));
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func ((GDestroyNotify) g_array_unref);

  /* Every cell is a knot, which has a wash of its own. */
  for (int cell = 0; cell < N_CELLS; cell++) {
    AriThread thread = {
      ARI_THREAD_OPEN, cell % 4 + 1, { cell, 1 }, g_array_new (FALSE, FALSE, sizeof (int))
    };

    g_ptr_array_add (paths, g_array_append_val (thread.cells, cell));
    g_array_append_val (threads, thread);
  }
  for (int i = 0; i < 2 * N_SCREEN_PALETTES; i++) {
    clear (board, i / 2);
    add_wash (board, WASH_SAME_DIGIT, NULL);
    board->scene.threads = threads;
    for (int cell = 0; cell < N_CELLS; cell++)
      board->cells[cell] =
          (AriCellState){ .value = 1, .colors = i % 2 ? ari_digits_of (cell % SIZE + 1) : 0 };
    assert_cells_readable (board);
  }
}

static void
test_colored_candidates (Board *board, gconstpointer data)
{
  for (int palette = 0; palette < N_SCREEN_PALETTES; palette++) {
    clear (board, palette);
    for (int cell = 0; cell < SIZE; cell++)
      board->cells[cell] =
          (AriCellState){ .center = ari_digits_of (1), .candidate_colors = { cell + 1 } };
    draw (board);
    for (int cell = 0; cell < SIZE; cell++)
      assert_contrast (
          "colored candidate",
          find_strongest (board, cell, (AriSpot){ -0.05, -0.08 }, (AriSpot){ 0.05, 0.08 }),
          find_strongest (board, cell, (AriSpot){ -0.1, 0.01 }, (AriSpot){ -0.09, 0.02 }), TEXT_AA);
  }
}

static void
test_pale_lines_have_edges (Board *board, gconstpointer data)
{
  for (int palette = 0; palette < N_SCREEN_PALETTES; palette++) {
    clear (board, palette);
    draw (board);
    /* Those at the start, whose round ends cover whole pixels wherever the line lies. */
    for (int row = 2; row <= 7; row++)
      assert_contrast ("clue's edge",
                       find_strongest (board, test_cell (board->puzzle->board, row, 1),
                                       (AriSpot){ -0.45, -0.45 }, (AriSpot){ 0.45, 0.45 }),
                       board->palette->paper, LINE_AA);
  }
}

static AriColor
get_pixel (const Board *board, int x, int y)
{
  return board->pixels[y * SIDE + x] & 0xffffff;
}

/* Looks along a row of pixels, between two points in cells from the middle of one. The line there
 * must stand out from what is right beside it, on both sides. */
static void
assert_line_shows (const Board *board, const char *what, int cell, AriSpot from, double to_x)
{
  AriSpot center = ari_geometry_center (&board->geometry, cell);
  double side = board->geometry.cell;
  int y = (int) (center.y + from.y * side);
  double best = 1;

  for (int x = (int) (center.x + from.x * side); x <= (int) (center.x + to_x * side); x++) {
    double sides[2] = { 1, 1 };

    if (ari_color_contrast (get_pixel (board, x, y), board->palette->paper) < LINE_AA)
      continue;
    for (int dx = -3; dx <= 3; dx++)
      sides[dx > 0] = MAX (sides[dx > 0], ari_color_contrast (get_pixel (board, x, y),
                                                              get_pixel (board, x + dx, y)));
    best = MAX (best, MIN (sides[0], sides[1]));
  }
  if (best < LINE_AA)
    g_test_fail_printf ("%s in cell %d on #%06x paper is %.2f to 1", what, cell,
                        board->palette->paper, best);
}

static void
color_all (Board *board, int color)
{
  for (int cell = 0; cell < N_CELLS; cell++)
    board->cells[cell].colors = color ? ari_digits_of (color) : 0;
}

/* Each goes down a column, across every clue. */
static void
test_lines_across_paint (Board *board, gconstpointer data)
{
  enum {
    THREAD,
    LINK,
    HINT_LINK,
    SIGHT,
    N_LINES,
    LAST_ROW = N_CELLS - SIZE
  };
  static const char *const names[N_LINES] = { "thread", "link", "hint's link", "line of sight" };
  g_autoptr (AriExplanation) explanation = ari_explanation_new_blank (board->puzzle->board);
  g_autoptr (GArray) threads = g_array_new (FALSE, TRUE, sizeof (AriThread));
  g_autoptr (GArray) path = g_array_new (FALSE, FALSE, sizeof (int));

  g_array_append_vals (path, (int[]){ 2 * THREAD + 1, LAST_ROW + 2 * THREAD + 1 }, 2);
  g_array_append_vals (threads, &(AriThread){ ARI_THREAD_OPEN, 1, { 0 }, path }, 1);
  ari_say (explanation, "A frame.");
  ari_mark_link (explanation, ARI_ROLE_STRONG,
                 ari_node_of_cell (2 * HINT_LINK + 1, ari_digits_of (5)),
                 ari_node_of_cell (LAST_ROW + 2 * HINT_LINK + 1, ari_digits_of (5)));
  ari_mark_sight (explanation, 2 * SIGHT + 1, 5, LAST_ROW + 2 * SIGHT + 1);
  for (int i = 0; i < 2 * N_SCREEN_PALETTES * (ARI_N_CELL_COLORS + 1); i++) {
    gboolean in_hint = i % 2;

    clear (board, i / 2 % N_SCREEN_PALETTES);
    color_all (board, i / 2 / N_SCREEN_PALETTES);
    board->scene.threads = threads;
    board->scene.explanation = in_hint ? explanation : NULL;
    ari_annotations_cycle_link (board->puzzle->board, board->cells,
                                (AriCandidate){ 2 * LINK + 1, 5 },
                                (AriCandidate){ LAST_ROW + 2 * LINK + 1, 5 });
    draw (board);
    for (int line = in_hint ? HINT_LINK : THREAD; line <= (in_hint ? SIGHT : LINK); line++)
      for (int row = 1; row < SIZE - 1; row++)
        assert_line_shows (board, names[line], row * SIZE + 2 * line + 1, (AriSpot){ -0.04, 0 },
                           0.04);
  }
}

/* The strongest color in a box, against the one at a spot. */
static void
assert_edge (const Board *board, const char *what, int cell, AriSpot from, AriSpot to,
             AriSpot beside)
{
  g_autofree char *name = g_strdup_printf ("%s in cell %d", what, cell);

  assert_contrast (name, find_strongest (board, cell, from, to),
                   find_strongest (board, cell, beside, beside), LINE_AA);
}

/* Its edge is the strongest pixel on the way out from its middle. Something just beyond must
 * differ. */
static void
assert_arrow_shows (const Board *board, int cell, double down)
{
  AriSpot center = ari_geometry_center (&board->geometry, cell);
  AriColor edge = find_strongest (board, cell, (AriSpot){ 0, down }, (AriSpot){ 0.06, down });
  int y = (int) (center.y + down * board->geometry.cell);
  int x = (int) center.x;

  while (get_pixel (board, x, y) != edge)
    x++;
  assert_contrast ("arrow", edge, get_pixel (board, x + 1, y), LINE_AA);
}

/* An arrow comes down the middle column, across every other clue, and ends in the last row. */
static void
test_clues_under_paint (Board *board, gconstpointer data)
{
  static const Wash washes[] = { WASH_NONE, WASH_RELATED, WASH_SELECTED, WASH_CONFLICT };

  take_puzzle (board,
               new_striped_puzzle (
                   ",\"arrow\":[{\"cells\":[\"R1C5\"],\"lines\":[[\"R1C5\",\"R2C5\",\"R3C5\","
                   "\"R4C5\",\"R5C5\",\"R6C5\",\"R7C5\",\"R8C5\",\"R9C5\"]]}]"));
  for (int i = 0; i < N_SCREEN_PALETTES * (ARI_N_CELL_COLORS + (int) G_N_ELEMENTS (washes)); i++) {
    int paint = i / N_SCREEN_PALETTES;

    clear (board, i % N_SCREEN_PALETTES);
    if (paint < ARI_N_CELL_COLORS)
      color_all (board, paint + 1);
    else
      add_wash (board, washes[paint - ARI_N_CELL_COLORS], NULL);
    draw (board);
    assert_edge (board, "arrow's ring", 4, (AriSpot){ -0.43, 0 }, (AriSpot){ -0.36, 0 },
                 (AriSpot){ -0.25, 0 });
    /* Off the middle of a line, where a motif may be, and above the arrow's head. */
    for (int row = 1; row < SIZE; row++)
      assert_arrow_shows (board, row * SIZE + 4, row == SIZE - 1 ? -0.3 : 0.07);
    for (int row = 1; row <= 6; row++)
      assert_edge (board, "line's edge", row * SIZE, (AriSpot){ -0.45, -0.2 },
                   (AriSpot){ -0.08, 0.2 }, (AriSpot){ 0.35, -0.35 });
    assert_edge (board, "region's edge", 7 * SIZE + 1, (AriSpot){ 0, -0.46 }, (AriSpot){ 0, -0.4 },
                 (AriSpot){ 0, -0.3 });
  }
}

static void
test_area_outlines (Board *board, gconstpointer data)
{
  for (int i = 0; i < N_SCREEN_PALETTES * ARI_N_CELL_COLORS; i++) {
    g_autoptr (AriExplanation) explanation = ari_explanation_new_blank (board->puzzle->board);

    ari_say (explanation, "A frame.");
    ari_mark_cell (explanation, ARI_ROLE_BASE, 7 * SIZE + 1);
    clear (board, i % N_SCREEN_PALETTES);
    color_all (board, i / N_SCREEN_PALETTES + 1);
    board->scene.explanation = explanation;
    draw (board);
    assert_edge (board, "hint's outline", 7 * SIZE + 1, (AriSpot){ -0.47, 0 }, (AriSpot){ -0.4, 0 },
                 (AriSpot){ -0.3, 0 });
  }
}

static void
test_a_ring_spares_a_cage_sum (Board *board, gconstpointer data)
{
  take_puzzle (board,
               read_puzzle (",\"killercage\":[{\"cells\":[\"R2C2\",\"R2C3\"],\"value\":\"16\"}]"));

  g_autoptr (AriExplanation) explanation = ari_explanation_new_blank (board->puzzle->board);
  AriSpot corner = ari_geometry_corner (&board->geometry, SIZE + 1);
  double side = board->geometry.cell;

  clear (board, 0);
  draw (board);

  g_autofree AriColor *bare = g_memdup2 (board->pixels, sizeof (AriColor) * SIDE * SIDE);

  ari_say (explanation, "A frame.");
  ari_mark_cell (explanation, ARI_ROLE_SOURCE, SIZE + 1);
  board->scene.explanation = explanation;
  draw (board);
  assert_line_shows (board, "ring", SIZE + 1, (AriSpot){ 0.37, 0 }, 0.4);
  for (int y = (int) (corner.y + side * 0.07); y < corner.y + side * 0.23; y++)
    for (int x = (int) (corner.x + side * 0.07); x < corner.x + side * 0.3; x++)
      g_assert_cmphex (board->pixels[y * SIDE + x], ==, bare[y * SIDE + x]);
}

enum {
  MOTIF_WIDTH = 40,
  MOTIF_HEIGHT = 7,
};

/* By lightness alone: which pixels inside a line stand out from its body. Returns how many. */
static int
trace_motif (const Board *board, int cell, AriInk ink, gboolean *marked)
{
  AriSpot center = ari_geometry_center (&board->geometry, cell);
  int count = 0;

  for (int i = 0; i < MOTIF_WIDTH * MOTIF_HEIGHT; i++) {
    AriColor color = get_pixel (board, (int) center.x + i % MOTIF_WIDTH - MOTIF_WIDTH / 2,
                                (int) center.y + i / MOTIF_WIDTH - MOTIF_HEIGHT / 2);

    marked[i] = ari_color_contrast (color, board->palette->inks[ink]) > 1.5;
    count += marked[i];
  }
  return count;
}

static void
test_mixed_lines_differ_without_color (Board *board, gconstpointer data)
{
  static const AriInk inks[] = { ARI_INK_GRAY, ARI_INK_BLUE, ARI_INK_GREEN, ARI_INK_PURPLE,
                                 ARI_INK_PEACH };
  gboolean marked[G_N_ELEMENTS (inks)][MOTIF_WIDTH * MOTIF_HEIGHT];
  g_autofree char *legend = ari_board_dup_motif_legend (board->puzzle->board);
  g_autofree char *rules = ari_dup_rules_note (board->puzzle, ARI_ANSWER_UNIQUE);

  g_assert_true (g_str_has_suffix (rules, legend));
  g_assert_cmpstr (legend, ==,
                   "Blue lines have dots. Green lines have a zigzag. Purple lines have a "
                   "stripe down the middle. Peach lines have crossbars.");
  for (int palette = 0; palette < N_SCREEN_PALETTES; palette++) {
    clear (board, palette);
    draw (board);
    for (int i = 0; i < (int) G_N_ELEMENTS (inks); i++) {
      trace_motif (board, (i + 1) * SIZE + 4, inks[i], marked[i]);
      for (int other = 0; other < i; other++) {
        int n_different = 0;

        for (int pixel = 0; pixel < MOTIF_WIDTH * MOTIF_HEIGHT; pixel++)
          n_different += marked[i][pixel] != marked[other][pixel];
        g_assert_cmpint (n_different, >=, MOTIF_WIDTH);
      }
    }
  }
}

static void
test_one_kind_of_line_is_plain (Board *board, gconstpointer data)
{
  gboolean marked[MOTIF_WIDTH * MOTIF_HEIGHT];

  take_puzzle (board, read_puzzle (",\"whispers\":[{\"lines\":[[\"R1C1\",\"R1C2\",\"R1C3\"]]}]"));
  clear (board, 0);
  draw (board);
  g_assert_cmpint (trace_motif (board, 1, ARI_INK_GREEN, marked), ==, 0);

  g_autofree char *legend = ari_board_dup_motif_legend (board->puzzle->board);

  g_assert_null (legend);
}

int
main (int argc, char **argv)
{
  static const char *const names[] = { "light", "dark", "light-contrast", "dark-contrast" };

  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/contrast/ratio", test_ratio);
  g_test_add_func ("/contrast/palettes", test_palettes);
  for (int i = 0; i < N_SCREEN_PALETTES; i++) {
    g_autofree char *path = g_strconcat ("/contrast/grounds/", names[i], NULL);

    g_test_add (path, Board, GINT_TO_POINTER (i), set_up, test_text_on_every_ground, tear_down);
  }
  g_test_add ("/contrast/threads", Board, NULL, set_up, test_digits_in_threads, tear_down);
  g_test_add ("/contrast/colored-candidates", Board, NULL, set_up, test_colored_candidates,
              tear_down);
  g_test_add ("/contrast/edges", Board, NULL, set_up, test_pale_lines_have_edges, tear_down);
  g_test_add ("/contrast/lines-across-paint", Board, NULL, set_up, test_lines_across_paint,
              tear_down);
  g_test_add ("/contrast/clues-under-paint", Board, NULL, set_up, test_clues_under_paint,
              tear_down);
  g_test_add ("/contrast/area-outlines", Board, NULL, set_up, test_area_outlines, tear_down);
  g_test_add ("/contrast/cage-sum", Board, NULL, set_up, test_a_ring_spares_a_cage_sum, tear_down);
  g_test_add ("/contrast/motifs/mixed", Board, NULL, set_up, test_mixed_lines_differ_without_color,
              tear_down);
  g_test_add ("/contrast/motifs/alone", Board, NULL, set_up, test_one_kind_of_line_is_plain,
              tear_down);
  return g_test_run ();
}

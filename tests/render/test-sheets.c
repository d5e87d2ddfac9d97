#include "core/model/error.h"
#include "core/model/multi-grids.h"
#include "core/rules/rules.h"
#include "render/pages/booklet.h"
#include "render/pages/furniture.h"
#include "render/pages/rubric.h"
#include "render/pages/sheets.h"
#include "support/fixtures.h"

static const int layouts[] = { 1, 2, 4, 6, 9, 12 };

static AriSetup
setup_for (const char *paper, int per_page, AriSheetFlags flags)
{
  AriSetup setup = { .per_page = per_page, .flags = flags };

  g_assert_true (ari_paper_from_id (paper, &setup.paper));
  return setup;
}

/* Takes the board. Laying out needs no true puzzle. */
static GPtrArray *
pieces_new (AriBoard *board, int count)
{
  GPtrArray *pieces = g_ptr_array_new_with_free_func ((GDestroyNotify) ari_piece_unref);
  g_autofree guint8 *digits = g_malloc0 (board->n_cells);

  digits[0] = 1;

  g_autoptr (AriPuzzle) puzzle = ari_puzzle_new (board, digits);

  for (int i = 0; i < count; i++)
    g_ptr_array_add (pieces, ari_piece_new (puzzle, digits, 12, NULL));
  ari_board_unref (board);
  return pieces;
}

static int
count_pages (int n_puzzles, int per_page, AriSheetFlags flags)
{
  g_autoptr (GPtrArray) pieces = pieces_new (test_board_new (9, NULL), n_puzzles);
  AriSetup setup = setup_for ("a4", per_page, flags);
  g_autoptr (AriDocument) document = ari_sheets_new (pieces, &setup, NULL);

  return ari_document_count_pages (document);
}

static cairo_rectangle_t
measure_ink (const AriDocument *document, int page)
{
  cairo_surface_t *surface = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
  cairo_t *cr = cairo_create (surface);
  cairo_rectangle_t ink;

  ari_document_draw_page (document, cr, page);
  g_assert_cmpint (cairo_status (cr), ==, CAIRO_STATUS_SUCCESS);
  cairo_recording_surface_ink_extents (surface, &ink.x, &ink.y, &ink.width, &ink.height);
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return ink;
}

static void
assert_within_margins (const AriDocument *document)
{
  const AriPaper *paper = ari_document_get_paper (document);

  for (int page = 0; page < ari_document_count_pages (document); page++) {
    cairo_rectangle_t ink = measure_ink (document, page);

    g_assert_cmpfloat (ink.width, >, 0);
    g_assert_cmpfloat (ink.x, >=, paper->left);
    g_assert_cmpfloat (ink.y, >=, paper->top);
    g_assert_cmpfloat (ink.x + ink.width, <=, paper->width - paper->right);
    g_assert_cmpfloat (ink.y + ink.height, <=, paper->height - paper->bottom);
  }
}

static void
set_wide_margins (AriPaper *paper)
{
  paper->top = 42;
  paper->bottom = 55;
  paper->left = 54;
  paper->right = 45;
}

static void
test_papers (void)
{
  static const char *const unknown[] = {
    "", "b4", "0x0mm", "100x150", "5x7inch", "9999x9in", "\xff"
  };
  AriPaper paper;

  g_assert_true (ari_paper_from_id ("5x7.5IN", &paper));
  g_assert_cmpfloat (paper.height, ==, 540);
  paper.top = 20;
  paper = ari_paper_turn (paper, TRUE);
  g_assert_cmpfloat (paper.width, ==, 540);
  g_assert_cmpfloat (MIN (paper.left, paper.right), ==, 20);
  for (gsize i = 0; i < G_N_ELEMENTS (unknown); i++)
    g_assert_false (ari_paper_from_id (unknown[i], &paper));
}

static void
test_page_counts (void)
{
  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    g_assert_cmpint (count_pages (36, layouts[i], 0), ==, 36 / layouts[i]);
  g_assert_cmpint (count_pages (13, 4, 0), ==, 4);
  g_assert_cmpint (count_pages (12, 4, ARI_SHEET_ANSWERS), ==, 3 + 1);
  g_assert_cmpint (count_pages (40, 4, ARI_SHEET_ANSWERS), ==, 10 + 2);
  /* The answers to one sheet stay on one page. */
  g_assert_cmpint (count_pages (36, 12, ARI_SHEET_ANSWERS | ARI_SHEET_CLASS_SET), ==, 3 + 3);
  g_assert_cmpint (count_pages (3, 1, ARI_SHEET_BOOKLET), ==, 2);
  g_assert_cmpint (count_pages (4, 1, ARI_SHEET_BOOKLET), ==, 4);
}

static void
test_keys (void)
{
  g_autoptr (GPtrArray) pieces = pieces_new (test_board_new (4, NULL), 36);
  AriSetup setup = setup_for ("a4", 6, ARI_SHEET_ANSWERS | ARI_SHEET_CLASS_SET);
  g_autoptr (AriDocument) document = ari_sheets_new (pieces, &setup, NULL);

  /* Rows of small answers fill their page, and those in large print get more room. */
  g_assert_cmpint (ari_document_count_pages (document), ==, 6 + 1);
  g_assert_cmpint (count_pages (8, 1, ARI_SHEET_ANSWERS | ARI_SHEET_LARGE_PRINT), ==, 8 + 2);
}

static void
note_page (gconstpointer log, cairo_t *cr, int page)
{
  cairo_matrix_t at;

  cairo_get_matrix (cr, &at);
  g_string_append_printf ((GString *) log, "%d%c ", page + 1, at.x0 > 0 ? 'R' : 'L');
}

static void
free_log (gpointer log)
{
  g_string_free (log, TRUE);
}

static void
test_booklet_order (void)
{
  AriSetup setup = setup_for ("a4", 1, ARI_SHEET_BOOKLET);
  AriSetup half = ari_booklet_get_inside (&setup);
  GString *log = g_string_new (NULL);
  g_autoptr (AriDocument) inside = ari_document_new (&half.paper, "", 6, note_page, log, free_log);
  g_autoptr (AriDocument) booklet = ari_booklet_new (inside, NULL, &setup);

  for (int side = 0; side < ari_document_count_pages (booklet); side++) {
    measure_ink (booklet, side);
    g_string_append (log, "| ");
  }
  g_assert_cmpstr (log->str, ==, "| 1L 6R | 5L 2R | 3L 4R | ");
  /* The cover is on the right of the first side, and the blank page is the back. */
  g_assert_cmpfloat (measure_ink (booklet, 0).x, >, half.paper.width);
}

static void
test_booklet_hides_answers (void)
{
  AriSetup setup = setup_for ("a4", 1, ARI_SHEET_BOOKLET | ARI_SHEET_ANSWERS);
  double fold = ari_booklet_get_inside (&setup).paper.width;

  for (int count = 1; count <= 4; count++) {
    g_autoptr (GPtrArray) pieces = pieces_new (test_board_new (4, NULL), count);
    g_autoptr (AriDocument) booklet = ari_sheets_new (pieces, &setup, NULL);

    g_assert_cmpfloat (measure_ink (booklet, 0).x, >, fold);
    g_assert_cmpint (ari_document_count_pages (booklet), ==, count == 1 ? 2 : 4);
  }
}

static void
test_margins (void)
{
  static const char *const papers[] = { "a3", "a4", "a5", "letter", "legal" };

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++) {
    g_autoptr (GPtrArray) pieces = pieces_new (test_board_new (4, &ari_rule_diagonal), layouts[i]);

    for (gsize j = 0; j < 2 * G_N_ELEMENTS (papers); j++) {
      AriSetup setup = setup_for (papers[j / 2], layouts[i],
                                  ARI_SHEET_ANSWERS | ARI_SHEET_NAME_LINE | ARI_SHEET_DATE_LINE);

      setup.paper = ari_paper_turn (setup.paper, j % 2 == 1);
      set_wide_margins (&setup.paper);

      g_autoptr (AriDocument) document = ari_sheets_new (pieces, &setup, NULL);

      g_assert_nonnull (document);
      assert_within_margins (document);
    }
  }
}

static void
test_titles (void)
{
  static const AriSheetFlags kinds[] = {
    ARI_SHEET_CLASS_SET | ARI_SHEET_LARGE_PRINT | ARI_SHEET_QR_CODES,
    ARI_SHEET_BOOKLET | ARI_SHEET_ANSWERS,
  };
  g_autofree char *long_word = g_strnfill (200, 'W');
  const char *titles[] = { "Year 4 <b>& Größe</b>", "سودوكو للصف الرابع", "Судоку 数独", "a\nb\nc",
                           long_word };
  g_autoptr (GPtrArray) pieces = pieces_new (test_board_new (4, NULL), 2);
  g_autoptr (AriGlyphs) glyphs = ari_glyphs_new (NULL);

  for (gsize i = 0; i < G_N_ELEMENTS (titles) * G_N_ELEMENTS (kinds); i++) {
    AriSetup setup = setup_for ("a4", 1, kinds[i % 2]);

    setup.title = titles[i / 2];
    set_wide_margins (&setup.paper);

    g_autoptr (AriDocument) document = ari_sheets_new (pieces, &setup, NULL);
    g_autoptr (PangoLayout) text = ari_text_new (glyphs, &setup, ARI_TEXT_TITLE, setup.title, 100);

    g_assert_cmpstr (pango_layout_get_text (text), ==, setup.title);
    g_assert_cmpstr (ari_document_get_title (document), ==, setup.title);
    g_assert_null (ari_document_get_notices (document)[0]);
    assert_within_margins (document);
  }
}

static void
assert_notice (GPtrArray *pieces, const AriSetup *setup, const char *words)
{
  g_autoptr (AriDocument) document = ari_sheets_new (pieces, setup, NULL);
  const char *const *notices = ari_document_get_notices (document);

  g_assert_nonnull (notices[0]);
  g_assert_nonnull (strstr (notices[0], words));
  g_assert_null (notices[1]);
}

static void
test_notices (void)
{
  g_autoptr (GPtrArray) pieces = pieces_new (test_board_new (9, NULL), 12);
  g_autofree char *endless = g_strnfill (3000, 'W');
  AriSetup setup = setup_for ("a4", 4, ARI_SHEET_SHAPES | ARI_SHEET_BOOKLET);

  assert_notice (pieces, &setup, "Shapes");
  setup = setup_for ("110x150mm", 4, ARI_SHEET_QR_CODES);
  assert_notice (pieces, &setup, "QR");
  setup = setup_for ("a4", 1, 0);
  setup.title = endless;
  assert_notice (pieces, &setup, "title");
}

static void
assert_refused (GPtrArray *pieces, AriSetup setup, int code, const char *words)
{
  g_autoptr (GError) error = NULL;

  g_assert_null (ari_sheets_new (pieces, &setup, &error));
  g_assert_error (error, ARI_ERROR, code);
  g_assert_nonnull (strstr (error->message, words));
}

static void
test_refusals (void)
{
  g_autoptr (AriLayout) layout = ari_multi_grid_new_layout (ari_multi_grid_from_id ("samurai"));
  g_autoptr (GPtrArray) pieces = pieces_new (ari_board_new (layout, NULL, 0, NULL), 12);
  AriSetup setup = setup_for ("a4", 12, 0);

  setup.per_page = ari_sheets_fit (layout, NULL, &setup);

  g_autofree char *advice = g_strdup_printf ("fit at %d a page", setup.per_page);
  g_autoptr (AriDocument) document = ari_sheets_new (pieces, &setup, NULL);

  g_assert_nonnull (document);
  assert_refused (pieces, setup_for ("a4", 12, 0), ARI_ERROR_IMPOSSIBLE, advice);
  setup = setup_for ("100x150mm", 1, 0);
  g_assert_cmpint (ari_sheets_fit (layout, NULL, &setup), ==, 0);
  assert_refused (pieces, setup, ARI_ERROR_IMPOSSIBLE, "A4");
  assert_refused (pieces, setup_for ("a4", 5, 0), ARI_ERROR_INVALID, "9 or 12");
  g_ptr_array_set_size (pieces, 0);
  assert_refused (pieces, setup_for ("a4", 1, 0), ARI_ERROR_INVALID, "no puzzles");
}

static double
measure_rules (GPtrArray *pieces, int count)
{
  g_autoptr (AriGlyphs) glyphs = ari_glyphs_new (NULL);
  AriSetup setup = setup_for ("a4", 4, 0);

  return ari_rubric_draw ((AriPiece **) pieces->pdata, count, 1, &setup, glyphs, NULL,
                          (cairo_rectangle_t){ 0, 0, 500, 700 })
      .y;
}

static void
test_each_rule_is_stated_once (void)
{
  g_autoptr (GPtrArray) pieces = pieces_new (test_board_new (9, &ari_rule_diagonal), 3);

  g_ptr_array_extend_and_steal (pieces, pieces_new (test_board_new (9, &ari_rule_anti_king), 1));
  g_assert_cmpfloat (measure_rules (pieces, 3), ==, measure_rules (pieces, 1));
  g_assert_cmpfloat (measure_rules (pieces, 4), >, measure_rules (pieces, 3));
}

static void
test_an_open_puzzle_has_its_setters_rules (void)
{
  g_autoptr (GPtrArray) pieces = pieces_new (test_board_new (9, NULL), 1);
  g_autoptr (AriPiece) plain = ari_piece_ref (pieces->pdata[0]);
  g_autoptr (AriAbout) about = ari_about_new ();
  double without = measure_rules (pieces, 1);

  about->rules = g_strdup ("Foxes never stand beside hens.");

  g_autoptr (AriPuzzle) riddle = ari_puzzle_with_about (plain->puzzle, about);

  g_ptr_array_insert (pieces, 0, ari_piece_new (riddle, plain->solution, plain->rating, NULL));
  g_assert_cmpfloat (measure_rules (pieces, 1), ==, without);
  g_ptr_array_insert (pieces, 0, ari_piece_new (riddle, plain->solution, ARI_UNRATED, NULL));
  g_assert_cmpfloat (measure_rules (pieces, 1), >, without);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sheets/papers", test_papers);
  g_test_add_func ("/sheets/page-counts", test_page_counts);
  g_test_add_func ("/sheets/keys", test_keys);
  g_test_add_func ("/sheets/booklet-order", test_booklet_order);
  g_test_add_func ("/sheets/booklet-hides-answers", test_booklet_hides_answers);
  g_test_add_func ("/sheets/margins", test_margins);
  g_test_add_func ("/sheets/titles", test_titles);
  g_test_add_func ("/sheets/notices", test_notices);
  g_test_add_func ("/sheets/refusals", test_refusals);
  g_test_add_func ("/sheets/each-rule-is-stated-once", test_each_rule_is_stated_once);
  g_test_add_func ("/sheets/setters-rules", test_an_open_puzzle_has_its_setters_rules);
  return g_test_run ();
}

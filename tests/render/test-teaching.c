#include "core/model/error.h"
#include "render/pages/furniture.h"
#include "render/pages/sheets.h"
#include "render/pages/teaching.h"
#include "support/fixtures.h"
#include "support/scratch.h"

static const char easy[] =
    "..3.2.6..9..3.5..1..18.64....81.29..7.......8..67.82....26.95..8..2.3..9..5.1.3..";

static AriSetup
setup_on (const char *paper, AriSheetFlags flags)
{
  AriSetup setup = { .flags = flags };

  g_assert_true (ari_paper_from_id (paper, &setup.paper));
  return setup;
}

static AriDocument *
worksheet_new (guint64 seed, const AriSetup *setup, GError **error)
{
  return ari_worksheet_new (ari_lesson_from_id ("x-wing"), 2, seed, setup, NULL, error);
}

static AriDocument *
walkthrough_new (const char *givens, const AriSetup *setup)
{
  g_autoptr (AriPuzzle) puzzle = test_puzzle_new (givens);
  g_autoptr (GPtrArray) pieces = g_ptr_array_new_with_free_func ((GDestroyNotify) ari_piece_unref);

  g_ptr_array_add (pieces, ari_piece_new_for_puzzle (puzzle, NULL, NULL));
  return ari_printed_walkthrough_new (pieces, TRUE, setup, NULL, NULL);
}

/* Takes the document. A form feed ends each page. */
static char *
read_back (AriDocument *document)
{
  g_autoptr (GFile) file = g_file_new_build_filename (test_make_scratch (), "pages.pdf", NULL);
  const char *argv[] = { "pdftotext", "-raw", g_file_peek_path (file), "-", NULL };
  char *text = NULL;

  g_assert_true (ari_document_export (document, file, NULL, NULL));
  g_assert_true (g_spawn_sync (NULL, (char **) argv, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL, &text,
                               NULL, NULL, NULL));
  ari_document_unref (document);
  return text;
}

static void
assert_in_order (const char *text, const char *const *parts)
{
  for (; *parts != NULL; parts++) {
    text = strstr (text, *parts);
    if (text == NULL)
      g_error ("“%s” is missing or out of order", *parts);
  }
}

static void
test_words (void)
{
  g_autofree char *program = g_find_program_in_path ("pdftotext");
  AriSetup setup = setup_on ("a4", ARI_SHEET_NAME_LINE);

  if (program == NULL) {
    g_test_skip ("pdftotext is not installed");
    return;
  }

  g_autofree char *sheet = read_back (worksheet_new (1, &setup, NULL));
  g_autofree char *again = read_back (worksheet_new (1, &setup, NULL));
  g_autofree char *other = read_back (worksheet_new (2, &setup, NULL));
  g_autofree char *walk = read_back (walkthrough_new (easy, &setup));
  g_autofree char *six =
      read_back (walkthrough_new ("16....2..3.....4....5.....6..2....41", &setup));

  assert_in_order (sheet, (const char *[]){ "X-Wing", "Name", "The Idea", "How to Spot It",
                                            "A Worked Example", "Exercise 1", "Exercise 2", "\f",
                                            "Answers", "Answer 1", "Remove", "Answer 2", NULL });
  g_assert_cmpstr (sheet, ==, again);
  g_assert_cmpstr (sheet, !=, other);
  assert_in_order (walk, (const char *[]){ "takes 49 steps", "Step 1 · Hidden Single", "Singles",
                                           "The Solution", NULL });
  /* A single between two steps that are told in full gets its reasons too. */
  assert_in_order (six, (const char *[]){ "Step 2 · Hidden Single", "box 1", "Step 3", NULL });
}

static GPtrArray *
credited_pieces_new (const char *title, int count)
{
  g_autoptr (AriPuzzle) plain = test_puzzle_new (easy);
  g_autoptr (AriAbout) about = ari_about_new ();
  GPtrArray *pieces = g_ptr_array_new_with_free_func ((GDestroyNotify) ari_piece_unref);

  about->title = g_strdup (title);
  about->author = g_strdup ("Class 4");

  g_autoptr (AriPuzzle) puzzle = ari_puzzle_with_about (plain, about);

  for (int i = 0; i < count; i++)
    g_ptr_array_add (pieces, ari_piece_new_for_puzzle (puzzle, NULL, NULL));
  return pieces;
}

static void
assert_prints (AriDocument *document, const char *const *parts)
{
  g_autofree char *text = read_back (document);

  assert_in_order (text, parts);
}

static void
test_credits (void)
{
  g_autofree char *program = g_find_program_in_path ("pdftotext");
  g_autofree char *endless = g_strnfill (5000, 'W');
  g_autoptr (GPtrArray) one = credited_pieces_new ("<b>Friday", 1);
  g_autoptr (GPtrArray) two = credited_pieces_new ("<b>Friday", 2);
  g_autoptr (GPtrArray) wordy = credited_pieces_new (endless, 1);
  AriSetup setup = setup_on ("a4", 0);

  if (program == NULL) {
    g_test_skip ("pdftotext is not installed");
    return;
  }
  setup.per_page = 1;
  assert_prints (ari_sheets_new (one, &setup, NULL),
                 (const char *[]){ "<b>Friday\nFill", "\nBy Class 4", NULL });
  assert_prints (ari_sheets_new (two, &setup, NULL),
                 (const char *[]){ "Sudoku", "\n2", "“<b>Friday” by Class 4", NULL });
  assert_prints (ari_sheets_new (wordy, &setup, NULL),
                 (const char *[]){ "Sudoku", "“WWW", "…", "Easy", NULL });
  assert_prints (ari_printed_walkthrough_new (one, TRUE, &setup, NULL, NULL),
                 (const char *[]){ "“<b>Friday” by Class 4 · Easy", NULL });
  setup.title = "Homework";
  assert_prints (ari_sheets_new (one, &setup, NULL),
                 (const char *[]){ "Homework", "“<b>Friday” by Class 4", NULL });
  assert_prints (worksheet_new (1, &setup, NULL),
                 (const char *[]){ "Homework\n", "X-Wing\n", "The Idea", NULL });
}

/* Takes the document. */
static void
assert_inside (AriDocument *document)
{
  cairo_rectangle_t area = ari_page_get_area (ari_document_get_paper (document));

  for (int page = 0; page < ari_document_count_pages (document); page++) {
    cairo_surface_t *record = cairo_recording_surface_create (CAIRO_CONTENT_COLOR_ALPHA, NULL);
    cairo_t *cr = cairo_create (record);
    double x, y, width, height;

    ari_document_draw_page (document, cr, page);
    cairo_destroy (cr);
    cairo_recording_surface_ink_extents (record, &x, &y, &width, &height);
    cairo_surface_destroy (record);
    /* The area keeps a millimeter clear of the margins. */
    g_assert_cmpfloat (MIN (x - area.x, area.x + area.width - x - width), >=, -ARI_MM);
    g_assert_cmpfloat (MIN (y - area.y, area.y + area.height - y - height), >=, -ARI_MM);
  }
  ari_document_unref (document);
}

static void
test_margins (void)
{
  AriSetup setups[] = { setup_on ("a5", ARI_SHEET_DATE_LINE), setup_on ("11x8.5in", 0),
                        setup_on ("a4", ARI_SHEET_LARGE_PRINT) };

  for (gsize i = 0; i < G_N_ELEMENTS (setups); i++) {
    assert_inside (worksheet_new (1, &setups[i], NULL));
    assert_inside (walkthrough_new (easy, &setups[i]));
  }
}

static void
test_small_paper (void)
{
  AriSetup setup = setup_on ("55x80mm", 0);
  g_autoptr (GError) error = NULL;

  g_assert_null (worksheet_new (1, &setup, &error));
  g_assert_error (error, ARI_ERROR, ARI_ERROR_IMPOSSIBLE);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/teaching/words", test_words);
  g_test_add_func ("/teaching/credits", test_credits);
  g_test_add_func ("/teaching/margins", test_margins);
  g_test_add_func ("/teaching/small-paper", test_small_paper);
  return g_test_run ();
}

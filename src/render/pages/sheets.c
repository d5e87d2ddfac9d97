#include "config.h"

#include "render/pages/sheets.h"

#include "core/model/error.h"
#include "render/pages/booklet.h"
#include "render/pages/diagram.h"
#include "render/pages/qr.h"
#include "render/pages/rubric.h"
#include "render/pages/sheets-private.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_PER_PAGE = 12,
  LONGEST_OWN_TITLE = 60, /* in characters, of a puzzle's title that heads its page */
};

static const int layouts[] = { MOST_PER_PAGE, 9, 6, 4, 2, 1 };

static void
sheets_free (gpointer data)
{
  AriSheets *sheets = data;

  g_ptr_array_unref (sheets->pieces);
  g_free ((char *) sheets->setup.title);
  g_array_unref (sheets->pages);
  g_free (sheets);
}

static AriSetup
get_page_setup (const AriSetup *setup)
{
  return setup->flags & ARI_SHEET_BOOKLET ? ari_booklet_get_inside (setup) : *setup;
}

static AriPiece *const *
get_pieces (GPtrArray *pieces, int first)
{
  return (AriPiece *const *) pieces->pdata + first;
}

/* Each pupil's sheet counts from 1. */
static int
get_first_number (const AriSetup *setup, int first)
{
  return setup->flags & ARI_SHEET_CLASS_SET ? 1 : first + 1;
}

static cairo_rectangle_t
draw_furniture (const AriSetup *setup, int index, gboolean numbered, AriGlyphs *glyphs, cairo_t *cr)
{
  g_autofree char *sheet =
      setup->flags & ARI_SHEET_CLASS_SET ? g_strdup_printf (_ ("Sheet %d"), index + 1) : NULL;

  return ari_furniture_draw (&(AriFurniture){ NULL, sheet, TRUE, numbered ? index + 1 : 0 }, setup,
                             glyphs, cr);
}

static AriTilingNeeds
get_needs (const AriSetup *setup, cairo_rectangle_t area, const AriFootprint *boards, int n_boards)
{
  AriTextStyle style = setup->per_page <= 2 ? ARI_TEXT_HEADING : ARI_TEXT_BODY;

  if (setup->per_page > 6)
    style = ARI_TEXT_NOTE;
  return (AriTilingNeeds){ area, setup->per_page, boards, n_boards,
                           ari_text_get_size (setup, style) };
}

/* Makes room for the largest code that leaves the boards fit to read. */
static void
add_codes (AriSheetPage *page, AriPiece *const *pieces, AriTilingNeeds needs, GPtrArray *notices)
{
  double greatest = MIN (page->tiling.board.x, page->tiling.board.y) * 0.6;

  for (int i = 0; i < page->n_pieces; i++) {
    g_autoptr (GError) error = NULL;
    g_autoptr (AriQr) qr = ari_qr_new (pieces[i]->puzzle, greatest, &error);

    if (qr == NULL) {
      g_ptr_array_add (notices, g_strdup (error->message));
      continue;
    }
    /* A large board can spare room for a code that is easier to scan. */
    needs.code_side = MAX (ari_qr_get_least_side (qr), greatest / 5);

    AriTiling tiling = ari_tiling_choose (&needs);

    if (tiling.ease < 1)
      g_ptr_array_add (notices, g_strdup (_ ("Some QR codes have no room beside their puzzles, so "
                                             "they are left out. Print fewer puzzles a page.")));
    else if (needs.code_side > page->tiling.code_side)
      page->tiling = tiling;
  }
}

/* FALSE if a board would be too small to read. With no `pages` and `notices`, it only tells that.
 */
static gboolean
plan (GPtrArray *pieces, const AriSetup *setup, AriGlyphs *glyphs, GArray *pages,
      GPtrArray *notices)
{
  cairo_rectangle_t area = draw_furniture (setup, 0, TRUE, glyphs, NULL);

  for (int first = 0; first < (int) pieces->len; first += setup->per_page) {
    AriPiece *const *on_page = get_pieces (pieces, first);
    AriSheetPage page = { first, MIN (setup->per_page, (int) pieces->len - first) };
    AriFootprint boards[MOST_PER_PAGE];
    cairo_rectangle_t left = ari_rubric_draw (
        on_page, page.n_pieces, get_first_number (setup, first), setup, glyphs, NULL, area);

    for (int i = 0; i < page.n_pieces; i++)
      boards[i] = ari_footprint_of_puzzle (on_page[i]->puzzle, setup->flags, FALSE);

    AriTilingNeeds needs = get_needs (setup, left, boards, page.n_pieces);

    page.tiling = ari_tiling_choose (&needs);
    if (page.tiling.ease < 1)
      return FALSE;
    if (pages == NULL)
      continue;
    if (setup->flags & ARI_SHEET_QR_CODES)
      add_codes (&page, on_page, needs, notices);
    g_array_append_val (pages, page);
  }
  return TRUE;
}

static gboolean
fits (GPtrArray *pieces, const AriSetup *setup, AriGlyphs *glyphs)
{
  AriSetup page_setup = get_page_setup (setup);

  return plan (pieces, &page_setup, glyphs, NULL, NULL);
}

static char *
dup_refusal (GPtrArray *pieces, const AriSetup *setup, AriGlyphs *glyphs)
{
  static const char *const larger_papers[] = { "A4", "A3" };
  AriSetup other = *setup;

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++) {
    other.per_page = layouts[i];
    if (other.per_page < setup->per_page && fits (pieces, &other, glyphs))
      return g_strdup_printf (
          _ ("At %d a page, these puzzles would be too small to read. They fit at %d a page."),
          setup->per_page, other.per_page);
  }
  for (gsize i = 0; i < G_N_ELEMENTS (larger_papers); i++)
    if (ari_paper_from_id (larger_papers[i], &other.paper) && fits (pieces, &other, glyphs))
      return g_strdup_printf (
          _ ("On this paper, these puzzles would be too small to read. They fit "
             "at 1 a page on upright %s paper."),
          larger_papers[i]);
  return g_strdup (_ ("These puzzles would be too small to read, even at 1 a page. Choose larger "
                      "paper, or print without large print, candidates or a booklet."));
}

/* A lone puzzle's own title heads its page, unless another was given. */
static const char *
choose_title (GPtrArray *pieces, const AriSetup *setup)
{
  const AriAbout *about = get_pieces (pieces, 0)[0]->puzzle->about;

  if (setup->title != NULL)
    return setup->title;
  if (pieces->len == 1 && about != NULL && about->title != NULL &&
      g_utf8_strlen (about->title, -1) <= LONGEST_OWN_TITLE)
    return about->title;
  return _ ("Sudoku");
}

static void
draw_puzzle (const AriSheets *sheets, const AriSheetPage *page, int slot, AriGlyphs *glyphs,
             cairo_t *cr)
{
  const AriPiece *piece = sheets->pieces->pdata[page->first + slot];
  const AriTiling *tiling = &page->tiling;
  cairo_rectangle_t at = ari_tiling_locate_board (tiling, slot);
  /* The key knows a pupil's only puzzle by its sheet, and a 1 on each would mislead. */
  gboolean is_only = sheets->pieces->len == 1 ||
                     (sheets->setup.flags & ARI_SHEET_CLASS_SET && sheets->setup.per_page == 1);
  g_autofree char *number =
      is_only ? g_strdup ("")
              : g_strdup_printf ("%d", get_first_number (&sheets->setup, page->first) + slot);
  g_autofree char *caption = ari_dup_caption (piece->puzzle, piece->rating);
  g_autofree char *credit = ari_rubric_dup_credit (piece->puzzle, sheets->setup.title);
  const char *level =
      piece->rating == ARI_UNRATED ? "" : ari_level_get_name (ari_level_of_rating (piece->rating));
  g_autoptr (AriQr) qr =
      tiling->code_side > 0 ? ari_qr_new (piece->puzzle, tiling->code_side, NULL) : NULL;

  ari_tiling_draw_caption (tiling, slot, glyphs, cr,
                           &(AriCaption){ number, credit, caption, level });
  ari_diagram_draw (&(AriDiagram){ piece->puzzle, sheets->setup.flags, piece->cells }, cr, glyphs,
                    at.x, at.y, at.width, at.height);
  if (qr != NULL) {
    AriSpot corner = ari_tiling_locate_code (tiling, slot);

    ari_qr_draw (qr, cr, corner.x, corner.y, tiling->code_side);
  }
}

static void
draw_page (gconstpointer content, cairo_t *cr, int index)
{
  const AriSheets *sheets = content;
  const AriSetup *setup = &sheets->setup;
  const AriSheetPage *page = &g_array_index (sheets->pages, AriSheetPage, index);
  g_autoptr (AriGlyphs) glyphs = ari_glyphs_new (NULL);

  if (page->is_key) {
    ari_key_draw (sheets, index, glyphs, cr);
    return;
  }
  ari_rubric_draw (get_pieces (sheets->pieces, page->first), page->n_pieces,
                   get_first_number (setup, page->first), setup, glyphs, cr,
                   draw_furniture (setup, index, sheets->pages->len > 1, glyphs, cr));
  for (int slot = 0; slot < page->n_pieces; slot++)
    draw_puzzle (sheets, page, slot, glyphs, cr);
}

static void
add_notices (AriDocument *document, const AriSheets *sheets, AriGlyphs *glyphs)
{
  const AriSetup *setup = &sheets->setup;
  gboolean has_aside = (setup->flags & (ARI_SHEET_CLASS_SET | ARI_SHEET_ANSWERS)) != 0;

  if (!ari_furniture_fits_title (&(AriFurniture){ .aside = has_aside ? "" : NULL }, setup, glyphs))
    ari_document_add_notice (document,
                             _ ("The title is too long for the page, so it is cut short."));
  for (guint i = 0; i < sheets->pieces->len && setup->flags & ARI_SHEET_SHAPES; i++)
    if (!ari_diagram_uses_shapes (get_pieces (sheets->pieces, 0)[i]->puzzle, setup->flags))
      ari_document_add_notice (document,
                               _ ("Shapes are only for 4×4 and 6×6 puzzles whose rules "
                                  "need no numbers, so other puzzles keep their digits."));
}

static AriDocument *
fold (const AriDocument *inside, guint n_pieces, const AriSetup *setup)
{
  g_autofree char *subtitle = g_strdup_printf (
      setup->flags & ARI_SHEET_ANSWERS
          ? ngettext ("%u puzzle, with its answer", "%u puzzles, with answers", n_pieces)
          : ngettext ("%u puzzle", "%u puzzles", n_pieces),
      n_pieces);

  return ari_booklet_new (inside, subtitle, setup);
}

static gboolean
check_request (GPtrArray *pieces, const AriSetup *setup, GError **error)
{
  gboolean is_layout = FALSE;

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++)
    is_layout |= layouts[i] == setup->per_page;
  if (is_layout && pieces->len > 0)
    return TRUE;
  g_set_error_literal (error, ARI_ERROR, ARI_ERROR_INVALID,
                       is_layout ? _ ("There are no puzzles to print.")
                                 : _ ("A page holds 1, 2, 4, 6, 9 or 12 puzzles."));
  return FALSE;
}

AriDocument *
ari_sheets_new (GPtrArray *pieces, const AriSetup *setup, GError **error)
{
  if (!check_request (pieces, setup, error))
    return NULL;

  g_autoptr (AriGlyphs) glyphs = ari_glyphs_new (NULL);
  g_autoptr (GPtrArray) notices = g_ptr_array_new_with_free_func (g_free);
  AriSheets *sheets = g_new (AriSheets, 1);

  *sheets =
      (AriSheets){ g_ptr_array_new_full (pieces->len, (GDestroyNotify) ari_piece_unref),
                   get_page_setup (setup), g_array_new (FALSE, FALSE, sizeof (AriSheetPage)) };
  sheets->setup.title = g_strdup (choose_title (pieces, setup));
  for (guint i = 0; i < pieces->len; i++)
    g_ptr_array_add (sheets->pieces, ari_piece_ref (pieces->pdata[i]));
  if (!plan (pieces, &sheets->setup, glyphs, sheets->pages, notices)) {
    g_autofree char *refusal = dup_refusal (pieces, setup, glyphs);

    g_set_error_literal (error, ARI_ERROR, ARI_ERROR_IMPOSSIBLE, refusal);
    sheets_free (sheets);
    return NULL;
  }
  if (setup->flags & ARI_SHEET_ANSWERS)
    ari_key_plan (sheets, glyphs);

  g_autoptr (AriDocument) document =
      ari_document_new (&sheets->setup.paper, sheets->setup.title, (int) sheets->pages->len,
                        draw_page, sheets, sheets_free);

  for (guint i = 0; i < notices->len; i++)
    ari_document_add_notice (document, notices->pdata[i]);
  add_notices (document, sheets, glyphs);
  return setup->flags & ARI_SHEET_BOOKLET ? fold (document, pieces->len, setup)
                                          : g_steal_pointer (&document);
}

int
ari_sheets_fit (const AriLayout *layout, const AriRuleType *const *rules, const AriSetup *setup)
{
  g_autoptr (AriGlyphs) glyphs = ari_glyphs_new (NULL);
  AriSetup other = get_page_setup (setup);
  AriFootprint board = ari_footprint_of (layout, rules, setup->flags, FALSE);
  cairo_rectangle_t area =
      ari_rubric_estimate (rules, &other, glyphs, draw_furniture (&other, 0, TRUE, glyphs, NULL));

  for (gsize i = 0; i < G_N_ELEMENTS (layouts); i++) {
    other.per_page = layouts[i];

    AriTilingNeeds needs = get_needs (&other, area, &board, 1);

    if (layouts[i] <= setup->per_page && ari_tiling_choose (&needs).ease >= 1)
      return layouts[i];
  }
  return 0;
}

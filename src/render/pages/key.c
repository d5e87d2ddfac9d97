#include "config.h"

#include "render/pages/diagram.h"
#include "render/pages/sheets-private.h"

#include <glib/gi18n-lib.h>

/* How much larger than the least that can be read an answer should be, if the paper allows. */
#define COMFORT 1.2
#define LARGE_PRINT_COMFORT 1.5

enum {
  FEWEST_SLOTS = 6, /* so that a lone answer does not fill a page */
  MOST_SLOTS = 24,
  MOST_SLOTS_FILLED = 48, /* with the rows that cost no size */
};

static AriFurniture
get_furniture (int index)
{
  return (AriFurniture){ .aside = _ ("Answers"), .number = index + 1 };
}

static int
count_slots_wanted (int n_pieces, int run)
{
  static const int full_pages[] = { FEWEST_SLOTS, 12, 20 };
  gsize i = 0;

  while (i + 1 < G_N_ELEMENTS (full_pages) && full_pages[i] < n_pieces)
    i++;
  return MIN ((full_pages[i] + run - 1) / run, MOST_SLOTS / run) * run;
}

/* Adds the rows that fit without making the boards smaller. */
static AriSheetPage
fill_page (AriSheetPage page, AriTilingNeeds needs, int n_left)
{
  int step = MAX (needs.run, page.tiling.n_columns);

  while (needs.n_slots % step == 0 && needs.n_slots < n_left &&
         needs.n_slots + step <= MOST_SLOTS_FILLED) {
    needs.n_slots += step;
    needs.n_boards = MIN (needs.n_slots, n_left);

    AriTiling tiling = ari_tiling_choose (&needs);

    if (tiling.ease < page.tiling.ease)
      break;
    page = (AriSheetPage){ page.first, needs.n_boards, TRUE, tiling };
  }
  return page;
}

/* As many as can be read in comfort, in whole runs while one fits. */
static AriSheetPage
plan_page (const AriSheets *sheets, int first, int run, cairo_rectangle_t area)
{
  AriFootprint boards[MOST_SLOTS_FILLED];
  double comfort = sheets->setup.flags & ARI_SHEET_LARGE_PRINT ? LARGE_PRINT_COMFORT : COMFORT;
  int n_left = (int) sheets->pieces->len - first;
  int most = count_slots_wanted ((int) sheets->pieces->len, run);
  AriTilingNeeds needs = { area, most, boards,
                           .type_size = ari_text_get_size (&sheets->setup, ARI_TEXT_NOTE),
                           .run = run };

  for (int i = 0; i < MIN (MOST_SLOTS_FILLED, n_left); i++) {
    const AriPiece *piece = sheets->pieces->pdata[first + i];

    boards[i] = ari_footprint_of_puzzle (piece->puzzle, sheets->setup.flags, TRUE);
  }
  for (;; needs.n_slots -= needs.n_slots > run ? run : 1) {
    needs.n_boards = MIN (needs.n_slots, n_left);

    AriTiling tiling = ari_tiling_choose (&needs);

    if (tiling.ease >= comfort || needs.n_slots == 1)
      return fill_page ((AriSheetPage){ first, needs.n_boards, TRUE, tiling }, needs, n_left);
  }
}

void
ari_key_plan (AriSheets *sheets, AriGlyphs *glyphs)
{
  AriFurniture furniture = get_furniture (0);
  cairo_rectangle_t area = ari_furniture_draw (&furniture, &sheets->setup, glyphs, NULL);
  int run = sheets->setup.flags & ARI_SHEET_CLASS_SET ? sheets->setup.per_page : 1;

  for (int first = 0; first < (int) sheets->pieces->len;) {
    AriSheetPage page = plan_page (sheets, first, run, area);

    g_array_append_val (sheets->pages, page);
    first += page.n_pieces;
  }
}

static void
draw_caption (const AriSheets *sheets, const AriSheetPage *page, int slot, AriGlyphs *glyphs,
              cairo_t *cr)
{
  int index = page->first + slot;
  int per_page = sheets->setup.per_page;
  gboolean by_sheet = (sheets->setup.flags & ARI_SHEET_CLASS_SET) != 0;
  g_autofree char *label = by_sheet ? g_strdup_printf (_ ("Sheet %d"), index / per_page + 1)
                                    : g_strdup_printf ("%d", index + 1);
  g_autofree char *place = g_strdup_printf (_ ("Puzzle %d"), index % per_page + 1);
  g_autofree char *short_place = g_strdup_printf ("%d", index % per_page + 1);
  gboolean has_place = by_sheet && per_page > 1;

  /* A lone puzzle has no number. */
  if (sheets->pieces->len == 1 && !by_sheet)
    return;
  ari_tiling_draw_caption (
      &page->tiling, slot, glyphs, cr,
      &(AriCaption){ label, NULL, has_place ? place : "", has_place ? short_place : "" });
}

void
ari_key_draw (const AriSheets *sheets, int index, AriGlyphs *glyphs, cairo_t *cr)
{
  const AriSheetPage *page = &g_array_index (sheets->pages, AriSheetPage, index);
  AriFurniture furniture = get_furniture (index);

  ari_furniture_draw (&furniture, &sheets->setup, glyphs, cr);
  for (int slot = 0; slot < page->n_pieces; slot++) {
    const AriPiece *piece = sheets->pieces->pdata[page->first + slot];
    AriDiagram answer = { piece->puzzle, sheets->setup.flags, .solution = piece->solution };
    cairo_rectangle_t at = ari_tiling_locate_board (&page->tiling, slot);

    draw_caption (sheets, page, slot, glyphs, cr);
    ari_diagram_draw (&answer, cr, glyphs, at.x, at.y, at.width, at.height);
  }
}

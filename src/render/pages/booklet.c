#include "config.h"

#include "render/pages/booklet.h"

#include "render/pages/cover.h"

typedef struct {
  AriDocument *inside;
  AriSetup setup; /* of the inside, which owns the title */
  char *subtitle;
  int n_sides;
} Booklet;

static void
booklet_free (gpointer data)
{
  Booklet *booklet = data;

  ari_document_unref (booklet->inside);
  g_free (booklet->subtitle);
  g_free (booklet);
}

AriSetup
ari_booklet_get_inside (const AriSetup *setup)
{
  AriSetup inside = *setup;

  inside.flags &= ~ARI_SHEET_BOOKLET;
  inside.paper = ari_paper_turn (setup->paper, TRUE);
  inside.paper.width /= 2;
  /* A page may fall on either half. */
  inside.paper.left = inside.paper.right = MAX (inside.paper.left, inside.paper.right);
  return inside;
}

/* Which page is on the left (0) or right (1) half of a side. All count from 0, the cover. */
static int
get_page_at (int n_sides, int side, int half)
{
  return half == side % 2 ? 2 * n_sides - 1 - side : side;
}

static void
draw_side (gconstpointer content, cairo_t *cr, int side)
{
  const Booklet *booklet = content;

  for (int half = 0; half < 2; half++) {
    int page = get_page_at (booklet->n_sides, side, half);

    cairo_save (cr);
    cairo_translate (cr, half * booklet->setup.paper.width, 0);
    if (page == 0)
      ari_cover_draw (&booklet->setup, booklet->subtitle, cr);
    else if (page <= ari_document_count_pages (booklet->inside))
      ari_document_draw_page (booklet->inside, cr, page - 1);
    cairo_restore (cr);
  }
}

AriDocument *
ari_booklet_new (const AriDocument *inside, const char *subtitle, const AriSetup *setup)
{
  Booklet *booklet = g_new (Booklet, 1);
  AriPaper paper = ari_paper_turn (setup->paper, TRUE);
  /* Answers come last, and would show on the back. */
  int n_covers = setup->flags & ARI_SHEET_ANSWERS ? 2 : 1;
  int n_pages = n_covers + ari_document_count_pages (inside);
  const char *const *notices = ari_document_get_notices (inside);

  *booklet = (Booklet){ ari_document_ref (inside), ari_booklet_get_inside (setup),
                        g_strdup (subtitle), (n_pages + 3) / 4 * 2 };
  booklet->setup.title = ari_document_get_title (inside);

  AriDocument *document = ari_document_new (&paper, booklet->setup.title, booklet->n_sides,
                                            draw_side, booklet, booklet_free);

  for (int i = 0; notices[i] != NULL; i++)
    ari_document_add_notice (document, notices[i]);
  return document;
}

#pragma once

#include "core/batch/batch.h"
#include "render/pages/furniture.h"

/* States the rules of a page's puzzles at the top of an area, and returns what is left of it. Each
 * rule is stated once, after the numbers of its puzzles unless it holds for all. With a NULL `cr`
 * it only measures. */
cairo_rectangle_t ari_rubric_draw (AriPiece *const *pieces, int n_pieces, int first_number,
                                   const AriSetup *setup, AriGlyphs *glyphs, cairo_t *cr,
                                   cairo_rectangle_t area);
/* The puzzle's title and author on one short line, or NULL. A title that is the page's already is
 * left out. */
char *ari_rubric_dup_credit (const AriPuzzle *puzzle, const char *page_title);
/* About what would be left, for puzzles that are yet to be made. `rules` ends with NULL. */
cairo_rectangle_t ari_rubric_estimate (const AriRuleType *const *rules, const AriSetup *setup,
                                       AriGlyphs *glyphs, cairo_rectangle_t area);

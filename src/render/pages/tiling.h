#pragma once

#include "core/model/puzzle.h"
#include "render/pages/furniture.h"

/* Where boards go on a page. A tile is a caption over a board, with room for a code beside it. */

/* What a board asks of its tile. */
typedef struct {
  AriSpot span; /* in cells */
  double least_cell;
} AriFootprint;

AriFootprint ari_footprint_of (const AriLayout *layout, const AriRuleType *const *rules,
                               AriSheetFlags flags, gboolean is_answer);
AriFootprint ari_footprint_of_puzzle (const AriPuzzle *puzzle, AriSheetFlags flags,
                                      gboolean is_answer);

typedef struct {
  cairo_rectangle_t area;
  int n_slots;
  const AriFootprint *boards;
  int n_boards;
  double type_size; /* of captions */
  double code_side; /* 0 for no codes */
  int run;          /* if above 1, rows and runs of so many slots must end together */
} AriTilingNeeds;

typedef struct {
  double ease; /* the tightest board's cell over its least; under 1 it cannot be read */
  int n_columns;
  AriSpot origin;
  AriSpot pitch;
  AriSpot board; /* its width and height */
  double type_size;
  double caption_height;
  double code_side;
  gboolean code_below; /* or else to the right */
} AriTiling;

/* The arrangement that makes the boards largest. */
AriTiling ari_tiling_choose (const AriTilingNeeds *needs);
cairo_rectangle_t ari_tiling_locate_board (const AriTiling *tiling, int slot);
AriSpot ari_tiling_locate_code (const AriTiling *tiling, int slot);

typedef struct {
  const char *label;        /* bold */
  const char *credit;       /* after it, cut short where there is no room; may be NULL */
  const char *detail;       /* across from them */
  const char *short_detail; /* in its place, where that is too long */
} AriCaption;

void ari_tiling_draw_caption (const AriTiling *tiling, int slot, AriGlyphs *glyphs, cairo_t *cr,
                              const AriCaption *caption);

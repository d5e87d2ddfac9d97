#pragma once

#include "core/game/answer.h"
#include "core/game/cell.h"
#include "core/model/explanation.h"

/* What there is to say about a cell, in translated sentences. Each gives NULL if that is nothing.
 */

/* Which rule the cell's digit breaks, and with which cells. */
char *ari_dup_conflict_note (const AriBoard *board, const AriCellState *cells, int cell);
/* What the clues on the cell demand, but for those that the text `told` quotes already. */
char *ari_dup_clue_note (const AriBoard *board, int cell, const char *told);
/* The sets of digits that could fill its cage, given the digits in that so far. */
char *ari_dup_combination_note (const AriBoard *board, const AriCellState *cells, int cell);

/* Adds a frame that tells and marks one conflict of the cell. FALSE if it has none. */
gboolean ari_explain_conflict (AriExplanation *explanation, const guint8 *values, int cell);

/* The title and the author, or NULL if it has neither. */
char *ari_dup_credit_note (const AriPuzzle *puzzle);
/* In paragraphs: anything unusual about its answer, the setter's words, and the rules applied. */
char *ari_dup_rules_note (const AriPuzzle *puzzle, AriAnswer answer);

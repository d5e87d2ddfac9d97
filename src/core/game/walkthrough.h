#pragma once

#include "core/game/game.h"
#include "core/model/explanation.h"
#include "core/techniques/path.h"

/* The whole solve path of a puzzle from its givens, and a cursor on one frame of one step. It never
 * touches a game. */
typedef struct AriWalkthrough AriWalkthrough;

/* With several solutions, it ends once no digit is forced, and `progress` stays as it is. That is
 * NULL or a g_atomic_rc_box, since the work may outlive the caller. */
void ari_walkthrough_new_async (const AriPuzzle *puzzle, gboolean uniqueness,
                                AriPathProgress *progress, GCancellable *cancellable,
                                GAsyncReadyCallback callback, gpointer user_data);
AriWalkthrough *ari_walkthrough_new_finish (GAsyncResult *result, GError **error);
void ari_walkthrough_free (AriWalkthrough *walkthrough);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AriWalkthrough, ari_walkthrough_free)

int ari_walkthrough_count (const AriWalkthrough *walkthrough);
/* NULL for an index that has no step, such as the count. */
const AriStep *ari_walkthrough_get_step (const AriWalkthrough *walkthrough, int index);

/* To the first frame of a step, from 0 to the count, which stands for the board after the last. */
void ari_walkthrough_seek (AriWalkthrough *walkthrough, int index);
/* One frame, across steps. FALSE at the ends. */
gboolean ari_walkthrough_go_on (AriWalkthrough *walkthrough);
gboolean ari_walkthrough_go_back (AriWalkthrough *walkthrough);
int ari_walkthrough_get_index (const AriWalkthrough *walkthrough);
/* 0 at the end. */
int ari_walkthrough_get_frame (const AriWalkthrough *walkthrough);

/* These two are valid until the cursor moves to another step. */

/* NULL at the end. */
const AriExplanation *ari_walkthrough_get_explanation (AriWalkthrough *walkthrough);
/* By cell: the board before the current step. */
const AriCellState *ari_walkthrough_get_cells (const AriWalkthrough *walkthrough);

/* A new game at the cursor, with its own id and its clock at zero. Each step before the cursor is a
 * move in it, and counts as a hint. `original` is a game of the same puzzle, and stays as it is. */
AriGame *ari_walkthrough_branch (const AriWalkthrough *walkthrough, AriGame *original);

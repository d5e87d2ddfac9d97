#pragma once

#include "core/game/game.h"

#include <adwaita.h>

/* The whole solve path of a game's puzzle. It leaves the game as it is.
 *
 * Signals:
 *   "branched" (AriGame *game)  the player wants to play on from the step shown, in this new game
 */
#define ARI_TYPE_WALKTHROUGH_VIEW (ari_walkthrough_view_get_type ())
G_DECLARE_FINAL_TYPE (AriWalkthroughView, ari_walkthrough_view, ARI, WALKTHROUGH_VIEW, AdwBin)

GtkWidget *ari_walkthrough_view_new (AriGame *game, gboolean uniqueness);
/* With no game to branch from. The puzzle must have a solution. */
GtkWidget *ari_walkthrough_view_new_for_draft (const AriPuzzle *puzzle, gboolean is_unique,
                                               gboolean uniqueness);

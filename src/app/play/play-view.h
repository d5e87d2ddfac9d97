#pragma once

#include "core/progress/results.h"

#include <gtk/gtk.h>

/* One game, with its board and panel. */
#define ARI_TYPE_PLAY_VIEW (ari_play_view_get_type ())
G_DECLARE_FINAL_TYPE (AriPlayView, ari_play_view, ARI, PLAY_VIEW, GtkWidget)

void ari_play_view_set_up (AriPlayView *self, GSettings *settings, AriResults *results);
/* For the window to insert as "play", so that its header bar can use them too. */
GActionGroup *ari_play_view_get_actions (AriPlayView *self);

/* NULL until the first game has loaded. */
AriGame *ari_play_view_get_game (AriPlayView *self);
void ari_play_view_set_game (AriPlayView *self, AriGame *game);
/* Offers the guided first game, until that is opened or another game is set. */
void ari_play_view_invite (AriPlayView *self);
/* Shows and speaks a sentence, which stays until the next move. */
void ari_play_view_tell (AriPlayView *self, const char *message);

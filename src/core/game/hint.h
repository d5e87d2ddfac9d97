#pragma once

#include "core/game/game.h"
#include "core/model/explanation.h"

typedef enum {
  ARI_HINT_STEP,
  ARI_HINT_MISTAKE, /* a wrong digit, or a true candidate struck out; applying it winds back */
  ARI_HINT_CONTRADICTION, /* inside a thread; applying it winds the thread back */
  ARI_HINT_NOTICE,        /* only words: there is no step to give */
} AriHintKind;

/* The rungs of the ladder. Only a step from ari_hint_find_async() has more than frames. */
typedef enum {
  ARI_HINT_WHERE,
  ARI_HINT_WHAT,
  ARI_HINT_WHY,
} AriHintStage;

/* A hint, and how much of it the player has seen. Reference-counted. */
typedef struct AriHint AriHint;

/* Looks in the background, on a copy of the position, and counts the hint in the game.
 * `uniqueness` allows the techniques that rest on there being one solution. Inside a thread they
 * are off, mistakes are not looked for, and the hint follows from the board as it stands. In a
 * lesson's game it prefers the lesson's technique, and allows uniqueness if that takes it. */
void ari_hint_find_async (AriGame *game, gboolean uniqueness, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer user_data);
AriHint *ari_hint_find_finish (GAsyncResult *result, GError **error);

/* The same for all the steps that apply, which count as one hint: an array that owns its AriHint
 * items, easiest first with each technique's steps together, each at its first frame. Where there
 * is no step to give, it holds just the hint that says why. */
void ari_hint_list_async (AriGame *game, gboolean uniqueness, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer user_data);
GPtrArray *ari_hint_list_finish (GAsyncResult *result, GError **error);

AriHint *ari_hint_ref (AriHint *hint);
void ari_hint_unref (AriHint *hint);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AriHint, ari_hint_unref)

AriHintKind ari_hint_get_kind (const AriHint *hint);
/* NULL unless it is a step. */
const AriStep *ari_hint_get_step (const AriHint *hint);
/* A copy of the position that it was asked for in. */
AriPosition *ari_hint_dup_position (const AriHint *hint);
AriHintStage ari_hint_get_stage (const AriHint *hint);
/* Translated. The title names the technique only from ARI_HINT_WHAT on. */
const char *ari_hint_get_title (const AriHint *hint);
const char *ari_hint_get_text (const AriHint *hint);
const AriExplanation *ari_hint_get_explanation (const AriHint *hint);
/* The frame to draw: ARI_NO_FRAME, which stands for `where`, until ARI_HINT_WHY. */
int ari_hint_get_frame (const AriHint *hint);

gboolean ari_hint_can_go_back (const AriHint *hint);
gboolean ari_hint_can_go_on (const AriHint *hint);
/* One rung or frame; nothing at either end. */
void ari_hint_go_back (AriHint *hint);
void ari_hint_go_on (AriHint *hint);

/* Whether the game has moved on. A step outlasts changes to pencil marks and colors, so that the
 * player can work on a nudge. */
gboolean ari_hint_is_stale (const AriHint *hint, AriGame *game);
/* Whether to offer it: for a step or a contradiction always, for a mistake once it is pointed out.
 */
gboolean ari_hint_can_apply (const AriHint *hint);
/* Whether it only rules out candidates that the player has not written down. */
gboolean ari_hint_leaves_no_trace (const AriHint *hint, AriGame *game);
/* Records in the game, for its review, that the player was shown this step. */
void ari_hint_note (const AriHint *hint, AriGame *game);
/* As one move that can be undone. A stale hint does nothing. */
void ari_hint_apply (const AriHint *hint, AriGame *game);

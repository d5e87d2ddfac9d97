#pragma once

#include "core/game/source.h"
#include "core/generate/choice.h"

/* Makes the games that the player may ask for next, one at a time at the lowest priority, and keeps
 * them in a cache folder. With nothing to make it has no thread and no timer. Use it from the main
 * thread. Setting what is already set costs next to nothing. */
#define ARI_TYPE_POOL (ari_pool_get_type ())
G_DECLARE_FINAL_TYPE (AriPool, ari_pool, ARI, POOL, GObject)

typedef enum {
  ARI_POOL_NOTHING,
  ARI_POOL_SELECTED, /* only the selected kind; a new pool starts so */
  /* Then the kind in play, and then the staples: classic and each single rule at 9×9. Those get a
   * few seconds at the start and after each game taken, so they are stocked over several. */
  ARI_POOL_EVERYTHING,
} AriPoolScope;

/* Touches no file. */
AriPool *ari_pool_new (GFile *cache_folder);

void ari_pool_set_scope (AriPool *self, AriPoolScope scope);
/* The kind that the player is about to start, or NULL. */
void ari_pool_set_selected (AriPool *self, const AriChoice *kind);
/* NULL if there is none. */
void ari_pool_set_in_play (AriPool *self, const AriChoice *kind);
/* Sets the scope to nothing, and waits for a file that is being written but for no puzzle. */
void ari_pool_stop (AriPool *self);

/* A ready game, which is never handed out again, or else a new one that all cores race for. On a
 * small grid that has no puzzle at the level, it is the hardest below that. End with
 * ari_game_source_finish(). */
void ari_pool_take_async (AriPool *self, const AriChoice *kind, GCancellable *cancellable,
                          GAsyncReadyCallback callback, gpointer user_data);

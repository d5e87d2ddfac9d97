#pragma once

#include "core/game/store-write.h"
#include "core/game/store.h"

/* Shared by store.c, which keeps track of what must be written, and store-timing.c, which decides
 * when, and tries again after a failure. */
struct _AriStore {
  GObject parent_instance;

  GFile *folder;
  AriGame *game;
  gboolean changed;     /* since the game's last snapshot */
  gboolean named;       /* whether the folder says that this game is in play */
  GPtrArray *unwritten; /* of AriWrite, one for a game, each until it has succeeded */
  GHashTable *deleted;  /* the ids of games that can still be brought back */
  gboolean failing;

  AriWriteBatch *batch; /* only one is out at a time, which keeps the writes in order */
  gboolean overdue;     /* a write came due while the batch was out */
  guint timer;
  gint64 deadline;
};

gboolean ari_store_is_in_play (AriStore *self, const char *id);
/* Adds the game in play, as it is now, to what is unwritten. */
void ari_store_take_snapshot (AriStore *self);

/* Has the game in play written soon. */
void ari_store_note_change (AriStore *self);
/* At once, or else as soon as the batch that is out has come back. */
void ari_store_start_writing (AriStore *self);

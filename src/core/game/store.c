#include "core/game/game-private.h"
#include "core/game/shelf.h"
#include "core/game/store-private.h"
#include "core/game/store-state.h"

G_DEFINE_FINAL_TYPE (AriStore, ari_store, G_TYPE_OBJECT)

enum {
  SAVE_FAILED,
  SAVE_RECOVERED,
  SET_ASIDE,
  GAME_DELETED,
  CHANGED,
  N_SIGNALS
};

static guint signals[N_SIGNALS];

static AriWrite *
find_unwritten (AriStore *self, const char *id)
{
  for (guint i = 0; i < self->unwritten->len; i++) {
    AriWrite *write = self->unwritten->pdata[i];

    if (g_str_equal (write->id, id))
      return write;
  }
  return NULL;
}

/* Takes the write, in place of any earlier one for its game. */
static void
queue (AriStore *self, AriWrite *write)
{
  g_ptr_array_remove (self->unwritten, find_unwritten (self, write->id));
  g_ptr_array_add (self->unwritten, write);
  g_signal_emit (self, signals[CHANGED], 0, write->id);
}

void
ari_store_take_snapshot (AriStore *self)
{
  g_autoptr (AriSave) save = ari_game_dup_save (self->game);

  self->changed = FALSE;
  queue (self, ari_write_new_save (save));
}

gboolean
ari_store_is_in_play (AriStore *self, const char *id)
{
  return self->game != NULL && g_str_equal (id, ari_game_get_id (self->game));
}

/* Makes sure that writing the game can lose nothing that is stored under its id. */
static void
adopt (AriStore *self, AriGame *game)
{
  g_autoptr (GFile) own = ari_shelf_get_file (self->folder, ari_game_get_id (game));
  GFile *origin = ari_game_get_origin (game);
  const AriWrite *write = find_unwritten (self, ari_game_get_id (game));

  if (origin != NULL && !g_file_equal (origin, own))
    ari_game_detach (game);
  else if (write != NULL && write->kind == ARI_WRITE_NAME)
    ari_game_set_name (game, write->name);
  else if (write != NULL && write->kind == ARI_WRITE_SAVE &&
           ari_history_count (write->save->history) >=
               ari_history_count (ari_game_get_history (game)))
    ari_game_restore (game, write->save);
}

/* Returns the last state of the game that was in play. */
static AriSave *
release_game (AriStore *self)
{
  g_autoptr (AriGame) game = g_steal_pointer (&self->game);

  g_signal_handlers_disconnect_by_func (game, ari_store_note_change, self);
  self->changed = FALSE;
  return ari_game_dup_save (game);
}

void
ari_store_keep (AriStore *self, AriGame *game)
{
  if (game == self->game)
    return;
  if (self->game != NULL) {
    g_autoptr (AriSave) last = release_game (self);
    gboolean untouched =
        last->generated && last->name == NULL && ari_history_count (last->history) == last->opening;

    queue (self, untouched ? ari_write_new_removal (last->id) : ari_write_new_save (last));
  }
  adopt (self, game);
  self->game = g_object_ref (game);
  g_hash_table_remove (self->deleted, ari_game_get_id (game));
  g_signal_connect_object (game, "needs-saving", G_CALLBACK (ari_store_note_change), self,
                           G_CONNECT_SWAPPED);
  self->named = FALSE;
  ari_store_take_snapshot (self);
  ari_store_start_writing (self);
}

void
ari_store_rename (AriStore *self, const char *id, const char *name)
{
  const AriWrite *write = find_unwritten (self, id);

  if (ari_store_is_in_play (self, id)) {
    ari_game_set_name (self->game, name);
    ari_store_take_snapshot (self);
  } else if (write == NULL || write->kind == ARI_WRITE_NAME) {
    queue (self, ari_write_new_name (id, name));
  } else if (write->kind == ARI_WRITE_SAVE) {
    g_autoptr (AriSave) renamed = ari_save_copy (write->save);

    ari_save_set_name (renamed, name);
    queue (self, ari_write_new_save (renamed));
  }
  ari_store_start_writing (self);
}

void
ari_store_delete (AriStore *self, const char *id)
{
  g_hash_table_add (self->deleted, g_strdup (id));
  if (!ari_store_is_in_play (self, id)) {
    g_signal_emit (self, signals[CHANGED], 0, id);
    return;
  }

  /* Bringing it back must find its last moves. */
  g_autoptr (AriSave) last = release_game (self);

  queue (self, ari_write_new_save (last));
  ari_store_start_writing (self);
  g_signal_emit (self, signals[GAME_DELETED], 0);
}

void
ari_store_undelete (AriStore *self, const char *id)
{
  if (g_hash_table_remove (self->deleted, id))
    g_signal_emit (self, signals[CHANGED], 0, id);
}

void
ari_store_purge (AriStore *self, const char *id)
{
  if (!g_hash_table_remove (self->deleted, id))
    return;
  queue (self, ari_write_new_removal (id));
  ari_store_start_writing (self);
}

gboolean
ari_store_is_purged (AriStore *self, const char *id)
{
  const AriWrite *write = find_unwritten (self, id);

  return write != NULL && write->kind == ARI_WRITE_REMOVAL;
}

gboolean
ari_store_is_deleted (AriStore *self, const char *id)
{
  return g_hash_table_contains (self->deleted, id) || ari_store_is_purged (self, id);
}

gboolean
ari_store_close (AriStore *self, GError **error)
{
  g_autoptr (GHashTable) deleted = ari_store_dup_deleted (self);
  g_autofree gpointer *ids = g_hash_table_get_keys_as_array (deleted, NULL);

  g_hash_table_remove_all (self->deleted);
  for (int i = 0; ids[i] != NULL; i++)
    queue (self, ari_write_new_removal (ids[i]));
  return ari_store_flush (self, error);
}

GFile *
ari_store_get_folder (AriStore *self)
{
  return self->folder;
}

AriGame *
ari_store_get_game (AriStore *self)
{
  return self->game;
}

GPtrArray *
ari_store_dup_unwritten (AriStore *self)
{
  GPtrArray *saves = g_ptr_array_new_with_free_func ((GDestroyNotify) ari_save_unref);

  for (guint i = 0; i < self->unwritten->len; i++) {
    const AriWrite *write = self->unwritten->pdata[i];

    if (write->kind == ARI_WRITE_SAVE)
      g_ptr_array_add (saves, ari_save_ref (write->save));
  }
  return saves;
}

AriSave *
ari_store_dup_save (AriStore *self, const char *id)
{
  const AriWrite *write = find_unwritten (self, id);

  if (ari_store_is_in_play (self, id))
    return ari_game_dup_save (self->game);
  return write != NULL && write->kind == ARI_WRITE_SAVE ? ari_save_ref (write->save) : NULL;
}

static GHashTable *
id_set_new (void)
{
  return g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

GHashTable *
ari_store_dup_pending (AriStore *self)
{
  GHashTable *ids = id_set_new ();

  for (guint i = 0; i < self->unwritten->len; i++)
    g_hash_table_add (ids, g_strdup (((AriWrite *) self->unwritten->pdata[i])->id));
  if (self->game != NULL)
    g_hash_table_add (ids, g_strdup (ari_game_get_id (self->game)));
  return ids;
}

GHashTable *
ari_store_dup_deleted (AriStore *self)
{
  GHashTable *ids = id_set_new ();
  g_autofree gpointer *deleted = g_hash_table_get_keys_as_array (self->deleted, NULL);

  for (int i = 0; deleted[i] != NULL; i++)
    g_hash_table_add (ids, g_strdup (deleted[i]));
  for (guint i = 0; i < self->unwritten->len; i++) {
    const AriWrite *write = self->unwritten->pdata[i];

    if (write->kind == ARI_WRITE_REMOVAL)
      g_hash_table_add (ids, g_strdup (write->id));
  }
  return ids;
}

void
ari_store_report_set_aside (AriStore *self, const char *message)
{
  g_signal_emit (self, signals[SET_ASIDE], 0, message);
}

static void
ari_store_dispose (GObject *object)
{
  AriStore *self = ARI_STORE (object);

  /* This comes first since it disconnects the handlers, whose owners may be gone already. */
  G_OBJECT_CLASS (ari_store_parent_class)->dispose (object);
  ari_store_close (self, NULL);
  g_clear_handle_id (&self->timer, g_source_remove);
  g_clear_object (&self->game);
}

static void
ari_store_finalize (GObject *object)
{
  AriStore *self = ARI_STORE (object);

  g_object_unref (self->folder);
  g_ptr_array_unref (self->unwritten);
  g_hash_table_unref (self->deleted);
  G_OBJECT_CLASS (ari_store_parent_class)->finalize (object);
}

static void
ari_store_class_init (AriStoreClass *klass)
{
  GType type = G_TYPE_FROM_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ari_store_dispose;
  G_OBJECT_CLASS (klass)->finalize = ari_store_finalize;
  signals[SAVE_FAILED] = g_signal_new ("save-failed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                       G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[SAVE_RECOVERED] =
      g_signal_new ("save-recovered", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[SET_ASIDE] = g_signal_new ("set-aside", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                     G_TYPE_NONE, 1, G_TYPE_STRING);
  signals[GAME_DELETED] =
      g_signal_new ("game-deleted", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);
  signals[CHANGED] = g_signal_new ("changed", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                   G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
ari_store_init (AriStore *self)
{
  self->unwritten = g_ptr_array_new_with_free_func ((GDestroyNotify) ari_write_unref);
  self->deleted = id_set_new ();
}

AriStore *
ari_store_new (GFile *folder)
{
  AriStore *self = g_object_new (ARI_TYPE_STORE, NULL);

  self->folder = g_object_ref (folder);
  return self;
}

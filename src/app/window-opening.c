#include "config.h"

#include "app/collection/collection-view.h"
#include "app/compat.h"
#include "app/open/share.h"
#include "app/open/unsolvable-view.h"
#include "app/window-private.h"
#include "core/game/game-record.h"
#include "core/game/notes.h"

#include <glib/gi18n.h>

/* The ways by which puzzles come into the window and leave it. */

static void
collection_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ari_window_cover (window, ARI_WINDOW (window)->collection, _ ("Collection"));
}

static void
enable_collection_action (AriWindow *self)
{
  GAction *action = g_action_map_lookup_action (G_ACTION_MAP (self), "collection");

  g_simple_action_set_enabled (G_SIMPLE_ACTION (action), self->collection != NULL);
}

void
ari_window_show_collection (AriWindow *self, GFile *file, GBytes *text)
{
  GtkWidget *view =
      file ? ari_collection_view_new_for_file (file) : ari_collection_view_new_for_bytes (text);

  g_signal_connect_object (view, "chosen", G_CALLBACK (ari_window_open_record), self,
                           G_CONNECT_SWAPPED);
  ari_window_cover (self, view, _ ("Collection"));
  if (self->collection != NULL)
    gtk_stack_remove (self->views, self->collection);
  self->collection = view;
  enable_collection_action (self);
}

void
ari_window_show_unsolvable (AriWindow *self, const AriPuzzle *puzzle)
{
  GtkWidget *view = ari_unsolvable_view_new (puzzle);

  g_signal_connect_swapped (view, "fix", G_CALLBACK (ari_window_edit_puzzle), self);
  ari_window_cover (self, view, _ ("No Solution"));
}

static void
open_uri_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  ari_window_open (window, file);
}

static void
on_file_chosen (GtkWindow *window, GFile *file)
{
  ari_window_open (ARI_WINDOW (window), file);
}

static void
open_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ari_compat_choose_file (window, _ ("Open a Puzzle"), on_file_chosen);
}

/* Whether the value, which is files or text, had anything to open. */
static gboolean
open_value (AriWindow *self, const GValue *value)
{
  if (G_VALUE_HOLDS_STRING (value)) {
    if (g_value_get_string (value) == NULL)
      return FALSE;
    ari_window_open_text (self, g_value_get_string (value));
    return TRUE;
  }

  const GSList *files = g_value_get_boxed (value);

  if (files == NULL)
    return FALSE;
  ari_window_open (self, files->data);
  if (files->next != NULL)
    ari_window_show_toast (self, _ ("Only the first file is opened"));
  return TRUE;
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer window)
{
  g_autoptr (AriWindow) self = window;
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (gtk_widget_get_visible (GTK_WIDGET (self)) && (value == NULL || !open_value (self, value)))
    ari_window_show_toast (self, _ ("There is no text to paste"));
}

static void
paste_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (window);
  gboolean has_files =
      gdk_content_formats_contain_gtype (gdk_clipboard_get_formats (clipboard), GDK_TYPE_FILE_LIST);

  gdk_clipboard_read_value_async (clipboard, has_files ? GDK_TYPE_FILE_LIST : G_TYPE_STRING,
                                  G_PRIORITY_DEFAULT, NULL, on_clipboard_read,
                                  g_object_ref (window));
}

static void
on_drag_changed (AriWindow *self, GParamSpec *pspec, GtkDropTarget *target)
{
  gtk_widget_set_visible (self->drop_hint, gtk_drop_target_get_current_drop (target) != NULL);
}

static void
add_drop_target (AriWindow *self)
{
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (open_value), self);
  g_signal_connect_swapped (target, "notify::current-drop", G_CALLBACK (on_drag_changed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}

static void
copy_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AriGame *game = ari_play_view_get_game (ARI_WINDOW (window)->play_view);

  if (!ari_window_defer_to_editor (window, action, NULL) && game != NULL)
    ari_share_copy_whole (GTK_WIDGET (ARI_WINDOW (window)->views), ari_game_get_puzzle (game));
}

static void
share_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AriWindow *self = window;
  AriGame *game = ari_play_view_get_game (self->play_view);
  g_autoptr (AriRecord) record = game ? ari_game_dup_record (game) : NULL;
  const char *id = g_variant_get_string (parameter, NULL);

  if (ari_window_defer_to_editor (self, action, parameter) || record == NULL)
    return;
  if (g_str_equal (g_action_get_name (G_ACTION (action)), "copy-as"))
    ari_share_copy (GTK_WIDGET (self->views), record, id);
  else
    ari_share_save (GTK_WIDGET (self->views), record, id);
}

static void
edit_game_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AriGame *game = ari_play_view_get_game (ARI_WINDOW (window)->play_view);

  if (ari_window_get_open_draft (window) != NULL)
    g_action_group_activate_action (window, "edit", NULL);
  else if (game != NULL)
    ari_window_edit_puzzle (window, ari_game_get_puzzle (game));
}

static void
rules_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AriGame *game = ari_play_view_get_game (ARI_WINDOW (window)->play_view);

  if (game == NULL)
    return;

  g_autofree char *credit = ari_dup_credit_note (ari_game_get_puzzle (game));
  g_autofree char *rules =
      ari_dup_rules_note (ari_game_get_puzzle (game), ari_game_get_answer (game));

  ari_compat_show_message (window, credit ? credit : _ ("Rules"), rules);
}

void
ari_window_add_opening (AriWindow *self)
{
  static const GActionEntry actions[] = {
    { "open", open_action },          { "open-uri", open_uri_action, "s" },
    { "paste", paste_action },        { "collection", collection_action },
    { "copy", copy_action },          { "copy-as", share_action, "s" },
    { "save-as", share_action, "s" }, { "edit-game", edit_game_action },
    { "rules", rules_action },
  };
  g_autoptr (GMenuModel) sharing = ari_share_new_menu ("win.copy-as", "win.save-as");

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  enable_collection_action (self);
  for (int i = 0; i < g_menu_model_get_n_items (sharing); i++) {
    g_autoptr (GMenuItem) item = g_menu_item_new_from_model (sharing, i);

    g_menu_insert_item (self->share_section, i, item);
  }
  add_drop_target (self);
}

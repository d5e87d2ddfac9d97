#include "config.h"

#include "app/editor/editor-view.h"
#include "app/study/walkthrough-view.h"
#include "app/study/watch-view.h"
#include "app/window-private.h"

#include <glib/gi18n.h>

static void
flush_draft (GApplication *application, AriDraftStore *drafts)
{
  g_autoptr (GError) error = NULL;

  if (!ari_draft_store_flush (drafts, &error))
    g_printerr ("%s\n", error->message);
}

static void
release_drafts (gpointer drafts, GClosure *closure)
{
  g_object_unref (drafts);
}

static AriDraft *
ensure_draft (AriWindow *self)
{
  if (self->drafts == NULL) {
    g_autoptr (GFile) data = g_file_new_build_filename (g_get_user_data_dir (), "ariadne", NULL);

    self->drafts = ari_draft_store_new (data);
    /* Logging out ends the app without closing its window. */
    g_signal_connect_data (gtk_window_get_application (GTK_WINDOW (self)), "shutdown",
                           G_CALLBACK (flush_draft), self->drafts, release_drafts, 0);
    ari_window_watch_draft (self);
  }
  return ari_draft_store_get_draft (self->drafts);
}

static void
show_editor (AriWindow *self)
{
  if (!ARI_IS_EDITOR_VIEW (ari_window_get_visible_view (self)))
    ari_window_cover (self, ari_editor_view_new (ensure_draft (self)), _ ("Puzzle Editor"));
}

void
ari_window_edit_puzzle (AriWindow *self, const AriPuzzle *puzzle)
{
  ari_draft_load (ensure_draft (self), puzzle);
  show_editor (self);
}

static void
edit_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  show_editor (window);
}

/* NULL while something is half drawn. */
static const AriPuzzle *
get_finished_draft (AriWindow *self)
{
  g_autofree char *problem = ari_draft_dup_problem (ensure_draft (self));

  return problem ? NULL : ari_draft_get_puzzle (ensure_draft (self));
}

/* Other views may cover it. */
static AriEditorView *
find_editor (AriWindow *self)
{
  GtkWidget *view = gtk_widget_get_first_child (GTK_WIDGET (self->views));

  while (view != NULL && !ARI_IS_EDITOR_VIEW (view))
    view = gtk_widget_get_next_sibling (view);
  return (AriEditorView *) view;
}

const AriPuzzle *
ari_window_get_open_draft (AriWindow *self)
{
  return find_editor (self) ? get_finished_draft (self) : NULL;
}

gboolean
ari_window_defer_to_editor (AriWindow *self, GSimpleAction *action, GVariant *parameter)
{
  AriEditorView *editor = find_editor (self);

  if (editor != NULL)
    ari_editor_view_try (editor, g_action_get_name (G_ACTION (action)), parameter);
  return editor != NULL;
}

static void
walkthrough_draft_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AriWindow *self = window;
  const AriPuzzle *puzzle = ari_window_get_open_draft (self);

  if (puzzle == NULL)
    return;

  GtkWidget *view = ari_walkthrough_view_new_for_draft (
      puzzle, ari_editor_view_is_unique (find_editor (self)),
      g_settings_get_boolean (self->settings, "use-uniqueness"));

  ari_window_cover (self, view, _ ("Walk-Through"));
}

static void
watch_draft_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const AriPuzzle *puzzle = ari_window_get_open_draft (window);

  if (puzzle != NULL)
    ari_window_cover (window, ari_watch_view_new (puzzle), _ ("Watch the Computer"));
}

static void
play_draft_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const AriPuzzle *puzzle = get_finished_draft (window);

  if (puzzle != NULL)
    ari_window_open_record (window, &(AriRecord){ .puzzle = (AriPuzzle *) puzzle });
}

static void
print_draft_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AriWindow *self = window;
  const AriPuzzle *puzzle = get_finished_draft (self);

  if (puzzle == NULL)
    return;
  ari_window_show_page (self, "print");
  ari_print_view_prepare (self->print_view, ari_preset_from_id ("game"), NULL);
  ari_print_view_set_puzzle (self->print_view, puzzle);
}

void
ari_window_add_editing (AriWindow *self)
{
  static const GActionEntry actions[] = {
    { "edit", edit_action },
    { "play-draft", play_draft_action },
    { "print-draft", print_draft_action },
    { "walkthrough-draft", walkthrough_draft_action },
    { "watch-draft", watch_draft_action },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

#include "config.h"

#include "app/compat.h"
#include "app/window-private.h"

#include <glib/gi18n.h>

static void
prepare (AriWindow *self, const char *preset, const AriLesson *lesson)
{
  ari_window_show_page (self, "print");
  ari_print_view_prepare (self->print_view, ari_preset_from_id (preset), lesson);
}

static void
print_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AriWindow *self = window;

  if (ari_window_get_visible_view (self) == (GtkWidget *) self->print_view)
    ari_print_view_print (self->print_view);
  else if (!ari_window_defer_to_editor (self, action, NULL))
    prepare (self, "game", NULL);
}

static void
print_walkthrough_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const AriPuzzle *draft = ari_window_get_open_draft (window);

  prepare (window, "walkthrough", NULL);
  if (draft != NULL)
    ari_print_view_set_puzzle (ARI_WINDOW (window)->print_view, draft);
}

static void
print_worksheet_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const AriLesson *lesson = ari_lesson_from_id (g_variant_get_string (parameter, NULL));

  if (lesson != NULL && lesson->technique != NULL)
    prepare (window, "worksheet", lesson);
}

static void
on_file_chosen (GtkWindow *window, GFile *file)
{
  ari_print_view_set_file (ARI_WINDOW (window)->print_view, file);
}

static void
print_file_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  if (ARI_WINDOW (window)->print_view != NULL)
    ari_compat_choose_file (window, _ ("Choose Puzzles to Print"), on_file_chosen);
}

void
ari_window_add_printing (AriWindow *self)
{
  static const GActionEntry actions[] = {
    { "print", print_action },
    { "print-file", print_file_action },
    { "print-walkthrough", print_walkthrough_action },
    { "print-worksheet", print_worksheet_action, "s" },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
}

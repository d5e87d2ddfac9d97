#include "config.h"

#include "app/widgets/lazy-menu.h"
#include "app/widgets/notices.h"
#include "app/window-private.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (AriWindow, ari_window, ADW_TYPE_APPLICATION_WINDOW)

const AriPuzzle *
ari_window_get_puzzle (AriWindow *self)
{
  AriGame *game = ari_play_view_get_game (self->play_view);

  return game ? ari_game_get_puzzle (game) : NULL;
}

void
ari_window_show_toast (AriWindow *self, const char *text)
{
  ari_show_toast (GTK_WIDGET (self->toasts), text);
}

void
ari_window_set_game (AriWindow *self, AriGame *game)
{
  ari_play_view_set_game (self->play_view, game);
  ari_store_keep (self->store, game);
  ari_results_watch (self->results, game);
  ari_mastery_watch (self->mastery, game);
  if (self->print_view != NULL && gtk_widget_get_mapped (GTK_WIDGET (self->print_view)))
    ari_print_view_follow_game (self->print_view);
}

void
ari_window_play (AriWindow *self, AriGame *game)
{
  /* The game may belong to a view that is about to close. */
  g_object_ref (game);
  /* The page comes first: its stack puts the focus back on the cell that had it in the old game. */
  ari_window_show_page (self, "play");
  ari_window_set_game (self, game);
  g_object_unref (game);
}

/* After a menu, typing should go on where it left off. */
static void
on_menu_closed (GtkWidget *self)
{
  gtk_widget_grab_focus (ari_window_get_visible_view (ARI_WINDOW (self)));
}

static gboolean
ari_window_close_request (GtkWindow *window)
{
  AriWindow *self = ARI_WINDOW (window);
  int width;
  int height;

  if (!ari_window_may_close (self))
    return GDK_EVENT_STOP;
  gtk_window_get_default_size (window, &width, &height);
  g_settings_set_int (self->settings, "window-width", width);
  g_settings_set_int (self->settings, "window-height", height);
  g_settings_set_boolean (self->settings, "window-maximized", gtk_window_is_maximized (window));
  ari_window_cancel_loading (self);
  return GTK_WINDOW_CLASS (ari_window_parent_class)->close_request (window);
}

static void
ari_window_dispose (GObject *object)
{
  AriWindow *self = ARI_WINDOW (object);

  ari_window_cancel_loading (self);
  ari_window_stop_watching_focus (self);
  g_clear_object (&self->settings);
  g_clear_object (&self->store);
  g_clear_object (&self->pool);
  g_clear_object (&self->results);
  g_clear_object (&self->mastery);
  g_clear_pointer (&self->game_failure, g_free);
  g_clear_pointer (&self->results_failure, g_free);
  g_clear_pointer (&self->mastery_failure, g_free);
  g_clear_pointer (&self->draft_failure, g_free);
  g_clear_pointer (&self->covers, g_array_unref);
  G_OBJECT_CLASS (ari_window_parent_class)->dispose (object);
}

static void
ari_window_class_init (AriWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ari_window_dispose;
  GTK_WINDOW_CLASS (klass)->close_request = ari_window_close_request;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.back", NULL);
  /* Unlike accelerators these yield to the board: on AZERTY, Ctrl+minus is the center mark 6. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_plus, GDK_CONTROL_MASK, "win.zoom-in",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_equal, GDK_CONTROL_MASK, "win.zoom-in",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_minus, GDK_CONTROL_MASK,
                                       "win.zoom-out", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_0, GDK_CONTROL_MASK, "win.zoom-fit",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/window.ui");
  gtk_widget_class_bind_template_child (widget_class, AriWindow, header);
  gtk_widget_class_bind_template_child (widget_class, AriWindow, menu_button);
  gtk_widget_class_bind_template_child (widget_class, AriWindow, main_menu);
  gtk_widget_class_bind_template_child (widget_class, AriWindow, toasts);
  gtk_widget_class_bind_template_child (widget_class, AriWindow, save_warning);
  gtk_widget_class_bind_template_child (widget_class, AriWindow, views);
  gtk_widget_class_bind_template_child (widget_class, AriWindow, drop_hint);
  gtk_widget_class_bind_template_child (widget_class, AriWindow, share_section);
  gtk_widget_class_bind_template_child (widget_class, AriWindow, back_button);
  gtk_widget_class_bind_template_child (widget_class, AriWindow, play_buttons);
}

static void
ari_window_init (AriWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ari_window_watch_focus (self);
  ari_set_lazy_menu (self->menu_button, self->main_menu, on_menu_closed, GTK_WIDGET (self));
}

AriWindow *
ari_window_new (GtkApplication *application, GSettings *settings, AriStore *store, AriPool *pool,
                AriResults *results, AriMastery *mastery)
{
  AriWindow *self = g_object_new (ARI_TYPE_WINDOW, "application", application, "default-width",
                                  g_settings_get_int (settings, "window-width"), "default-height",
                                  g_settings_get_int (settings, "window-height"), "maximized",
                                  g_settings_get_boolean (settings, "window-maximized"), NULL);

  self->settings = g_object_ref (settings);
  self->store = g_object_ref (store);
  self->pool = g_object_ref (pool);
  self->results = g_object_ref (results);
  self->mastery = g_object_ref (mastery);
  ari_window_watch_saving (self);
  ari_window_add_pages (self);
  ari_play_view_set_up (self->play_view, settings, results);
  ari_window_add_actions (self);
  ari_window_add_opening (self);
  ari_window_add_editing (self);
  ari_window_add_help (self);
  ari_window_add_learning (self);
  ari_window_add_printing (self);
  return self;
}

/* The keyboard would be dead if the focus stayed on a widget that is disabled, hidden or removed,
 * in a view that has been covered, or in a popover that has closed. */

#include "app/window-private.h"

/* GTK 4.8 keeps its way to a focus that has been hidden, and Tab would follow that for ever. */
static void
focus_first_control (AriWindow *self)
{
  GtkWidget *next;

  gtk_window_set_focus (GTK_WINDOW (self), NULL);
  for (GtkWidget *widget = GTK_WIDGET (self); widget != NULL; widget = next) {
    next = gtk_widget_get_focus_child (widget);
    gtk_widget_set_focus_child (widget, NULL);
  }
  gtk_widget_child_focus (GTK_WIDGET (self), GTK_DIR_TAB_FORWARD);
}

/* A stack gives the focus back to what had it last, even if that is on a hidden page by now. */
void
ari_window_focus_view (AriWindow *self)
{
  if (!gtk_widget_grab_focus (ari_window_get_visible_view (self)))
    focus_first_control (self);
}

static gboolean
is_focus_lost (AriWindow *self)
{
  GtkWidget *focus = gtk_window_get_focus (GTK_WINDOW (self));
  GtkWidget *view = ari_window_get_visible_view (self);
  /* A list item that has been removed may still have the focus, and is in no window. */
  GtkNative *native = focus ? gtk_widget_get_native (focus) : NULL;

  if (native == NULL || !gtk_widget_get_mapped (GTK_WIDGET (native)) ||
      !gtk_widget_is_sensitive (focus) || !gtk_widget_is_visible (focus))
    return TRUE;
  return gtk_widget_is_ancestor (focus, GTK_WIDGET (self->views)) && focus != view &&
         !gtk_widget_is_ancestor (focus, view);
}

static gboolean
rescue_focus (gpointer data)
{
  AriWindow *self = data;

  if (is_focus_lost (self))
    ari_window_focus_view (self);
  self->focus_rescue = 0;
  return G_SOURCE_REMOVE;
}

static void
check_focus_soon (AriWindow *self)
{
  if (self->focus_rescue == 0 && gtk_widget_get_mapped (GTK_WIDGET (self)))
    self->focus_rescue = g_idle_add_full (G_PRIORITY_HIGH, rescue_focus, self, NULL);
}

static void
on_focus_moved (AriWindow *self)
{
  g_signal_group_set_target (self->focus_signals, gtk_window_get_focus (GTK_WINDOW (self)));
  check_focus_soon (self);
}

void
ari_window_watch_focus (AriWindow *self)
{
  self->focus_signals = g_signal_group_new (GTK_TYPE_WIDGET);
  g_signal_group_connect_swapped (self->focus_signals, "notify::root",
                                  G_CALLBACK (check_focus_soon), self);
  g_signal_connect (self, "notify::focus-widget", G_CALLBACK (on_focus_moved), NULL);
}

void
ari_window_stop_watching_focus (AriWindow *self)
{
  g_signal_handlers_disconnect_by_func (self, on_focus_moved, NULL);
  g_clear_object (&self->focus_signals);
  g_clear_handle_id (&self->focus_rescue, g_source_remove);
}

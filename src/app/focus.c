#include "app/focus.h"

#include "app/direction.h"

gboolean
ari_focus_children (GtkWidget *widget, GtkDirectionType direction)
{
  GtkDirectionType to_start = ari_is_right_to_left (widget) ? GTK_DIR_RIGHT : GTK_DIR_LEFT;
  gboolean back =
      direction == GTK_DIR_TAB_BACKWARD || direction == GTK_DIR_UP || direction == to_start;
  GtkWidget *child = gtk_widget_get_focus_child (widget);

  if (child == NULL)
    child = back ? gtk_widget_get_last_child (widget) : gtk_widget_get_first_child (widget);
  while (child != NULL &&
         !(gtk_widget_get_mapped (child) && gtk_widget_child_focus (child, direction)))
    child = back ? gtk_widget_get_prev_sibling (child) : gtk_widget_get_next_sibling (child);
  return child != NULL;
}

static gboolean
leave_list (GtkWidget *list, GVariant *direction, gpointer data)
{
  gtk_widget_set_can_focus (list, FALSE);
  g_signal_emit_by_name (gtk_widget_get_root (list), "move-focus", GPOINTER_TO_INT (data));
  gtk_widget_set_can_focus (list, TRUE);
  return TRUE;
}

static void
add_exit (GtkEventController *keys, const char *trigger, GtkDirectionType direction)
{
  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys),
      gtk_shortcut_new (gtk_shortcut_trigger_parse_string (trigger),
                        gtk_callback_action_new (leave_list, GINT_TO_POINTER (direction), NULL)));
}

void
ari_focus_as_one_stop (GtkWidget *list)
{
  GtkEventController *keys = gtk_shortcut_controller_new ();

  add_exit (keys, "Tab", GTK_DIR_TAB_FORWARD);
  add_exit (keys, "<Shift>Tab", GTK_DIR_TAB_BACKWARD);
  gtk_widget_add_controller (list, keys);
}

void
ari_leave_popover (GtkWidget *widget)
{
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;
  GtkNative *native = focus ? gtk_widget_get_native (focus) : NULL;

  if (!GTK_IS_POPOVER (native))
    return;
  gtk_popover_popdown (GTK_POPOVER (native));
  gtk_root_set_focus (root, NULL);
}

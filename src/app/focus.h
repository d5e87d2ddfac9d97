#pragma once

#include <gtk/gtk.h>

/* A `focus` method that goes through the children in their order. A view with a grab_focus() of its
 * own needs it, since GTK's would start there and never reach the controls before that. */
gboolean ari_focus_children (GtkWidget *widget, GtkDirectionType direction);

/* Makes Tab leave a long list, where GTK would go through every row. The arrow keys still do. */
void ari_focus_as_one_stop (GtkWidget *list);

/* Closes the popover that has the focus in the widget's window, if any. Call it before a view is
 * hidden or removed: GTK 4.8 would leak the popover, and complain about its surface. */
void ari_leave_popover (GtkWidget *widget);

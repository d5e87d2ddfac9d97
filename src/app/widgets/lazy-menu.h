#pragma once

#include <gtk/gtk.h>

/* Gives a button a menu whose widgets are built when it is first opened, which keeps the start
 * quick. `refocus`, unless NULL, is called after the menu has closed, to take the focus off the
 * button. Its `owner` is a widget that holds the button. */
typedef void (*AriRefocusFunc) (GtkWidget *owner);
void ari_set_lazy_menu (GtkMenuButton *button, GMenuModel *model, AriRefocusFunc refocus,
                        GtkWidget *owner);
/* Just the second part, for a button that has its menu already. */
void ari_refocus_after_menu (GtkMenuButton *button, AriRefocusFunc refocus, GtkWidget *owner);

/* A menu of gtk/menus.ui. */
GMenu *ari_get_shared_menu (const char *id);

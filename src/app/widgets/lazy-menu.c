#include "app/widgets/lazy-menu.h"

typedef struct {
  GtkMenuButton *button;
  GMenuModel *model;
  AriRefocusFunc refocus;
  GtkWidget *owner;
  guint second_look;
} LazyMenu;

static void
lazy_menu_free (gpointer data)
{
  LazyMenu *menu = data;

  g_clear_handle_id (&menu->second_look, g_source_remove);
  g_object_unref (menu->model);
  g_free (menu);
}

/* A newer GTK gives the focus back to the button after it has said that the menu is closed. */
static gboolean
look_again (gpointer data)
{
  LazyMenu *menu = data;

  menu->second_look = 0;
  if (gtk_widget_get_mapped (GTK_WIDGET (menu->button)) &&
      gtk_widget_has_focus (gtk_widget_get_first_child (GTK_WIDGET (menu->button))))
    menu->refocus (menu->owner);
  return G_SOURCE_REMOVE;
}

static void
on_closed (GtkMenuButton *button)
{
  LazyMenu *menu = g_object_get_data (G_OBJECT (button), "lazy-menu");

  menu->refocus (menu->owner);
  if (menu->second_look == 0)
    menu->second_look = g_idle_add_full (G_PRIORITY_HIGH, look_again, menu, NULL);
}

static void
build_once (GtkMenuButton *button, gpointer data)
{
  const LazyMenu *menu = data;

  if (gtk_menu_button_get_popover (button) != NULL)
    return;
  gtk_menu_button_set_menu_model (button, menu->model);
  if (menu->refocus != NULL)
    g_signal_connect_object (gtk_menu_button_get_popover (button), "closed", G_CALLBACK (on_closed),
                             button, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

void
ari_set_lazy_menu (GtkMenuButton *button, GMenuModel *model, AriRefocusFunc refocus,
                   GtkWidget *owner)
{
  LazyMenu *menu = g_new (LazyMenu, 1);

  *menu = (LazyMenu){ button, g_object_ref (model), refocus, owner };
  g_object_set_data_full (G_OBJECT (button), "lazy-menu", menu, lazy_menu_free);
  gtk_menu_button_set_create_popup_func (button, build_once, menu, NULL);
}

GMenu *
ari_get_shared_menu (const char *id)
{
  return gtk_application_get_menu_by_id (GTK_APPLICATION (g_application_get_default ()), id);
}

void
ari_refocus_after_menu (GtkMenuButton *button, AriRefocusFunc refocus, GtkWidget *owner)
{
  LazyMenu *menu = g_new (LazyMenu, 1);

  *menu =
      (LazyMenu){ button, g_object_ref (gtk_menu_button_get_menu_model (button)), refocus, owner };
  g_object_set_data_full (G_OBJECT (button), "lazy-menu", menu, lazy_menu_free);
  g_signal_connect_object (gtk_menu_button_get_popover (button), "closed", G_CALLBACK (on_closed),
                           button, G_CONNECT_SWAPPED | G_CONNECT_AFTER);
}

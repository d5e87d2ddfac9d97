#include "config.h"

#include "app/spoken-names.h"

#include "app/compat.h"

#include <adwaita.h>
#include <glib/gi18n.h>

static void
set_label (gpointer accessible, const char *label)
{
  gtk_accessible_update_property (accessible, GTK_ACCESSIBLE_PROPERTY_LABEL, label ? label : "",
                                  -1);
}

static void
describe_choice (GtkDropDown *drop_down, GParamSpec *pspec, GtkAccessible *button)
{
  gpointer item = gtk_drop_down_get_selected_item (drop_down);

  if (GTK_IS_STRING_OBJECT (item))
    gtk_accessible_update_property (button, GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    gtk_string_object_get_string (item), -1);
}

/* The focus goes to a button inside it. */
static void
mend_drop_down (GtkDropDown *drop_down)
{
  GtkAccessible *button = GTK_ACCESSIBLE (gtk_widget_get_first_child (GTK_WIDGET (drop_down)));

  gtk_accessible_update_relation (button, GTK_ACCESSIBLE_RELATION_LABELLED_BY, drop_down, NULL, -1);
  g_signal_handlers_disconnect_by_func (drop_down, describe_choice, button);
  g_signal_connect_object (drop_down, "notify::selected-item", G_CALLBACK (describe_choice), button,
                           0);
  describe_choice (drop_down, NULL, button);
}

static void
mend_pages (GtkWidget *stack)
{
  for (GtkWidget *child = gtk_widget_get_first_child (stack); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    GtkStackPage *page = gtk_stack_get_page (GTK_STACK (stack), child);

    set_label (page, gtk_stack_page_get_title (page));
  }
}

static gboolean
is_untitled_list (GtkWidget *widget)
{
  GtkWidget *group = GTK_IS_LIST_BOX (widget)
                         ? gtk_widget_get_ancestor (widget, ADW_TYPE_PREFERENCES_GROUP)
                         : NULL;

  return group != NULL && *adw_preferences_group_get_title (ADW_PREFERENCES_GROUP (group)) == '\0';
}

static gboolean
on_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (values);
  GtkWidget *parent = gtk_widget_get_parent (widget);

  /* A stack may get a page after it is mapped. */
  if (GTK_IS_STACK (parent))
    mend_pages (parent);
  if (GTK_IS_STACK (widget))
    mend_pages (widget);
  else if (GTK_IS_BUTTON (widget) && gtk_button_get_icon_name (GTK_BUTTON (widget)) != NULL)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  else if (GTK_IS_DROP_DOWN (widget))
    mend_drop_down (GTK_DROP_DOWN (widget));
  else if (GTK_IS_LABEL (widget))
    ari_compat_name_links (GTK_LABEL (widget));
  else if (ADW_IS_VIEW_SWITCHER (widget))
    set_label (widget, _ ("Switch View"));
  else if (GTK_IS_POPOVER (widget) || GTK_IS_FLOW_BOX (widget) ||
           (GTK_IS_FLOW_BOX_CHILD (widget) && !gtk_widget_get_focusable (widget)) ||
           is_untitled_list (widget))
    set_label (widget, NULL);
  return TRUE;
}

void
ari_mend_spoken_names (void)
{
  g_autoptr (GTypeClass) widget_class = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_map, NULL, NULL);
}

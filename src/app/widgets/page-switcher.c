#include "config.h"

#include "app/widgets/page-switcher.h"

#include "app/widgets/lazy-menu.h"

#include <glib/gi18n.h>

/* The widest first. */
enum {
  FORM_WIDE,
  FORM_NARROW,
  FORM_TITLE_MENU,
  FORM_ICON_MENU,
  N_FORMS
};

struct _AriPageSwitcher {
  GtkWidget parent_instance;

  GtkWidget *forms[N_FORMS];
  GtkLabel *title;
};

G_DEFINE_FINAL_TYPE (AriPageSwitcher, ari_page_switcher, GTK_TYPE_WIDGET)

static void
ari_page_switcher_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                           int *minimum, int *natural, int *minimum_baseline, int *natural_baseline)
{
  AriPageSwitcher *self = ARI_PAGE_SWITCHER (widget);

  *minimum = *natural = 0;
  for (int form = 0; form < N_FORMS; form++) {
    int least;
    int wanted;

    gtk_widget_measure (self->forms[form], orientation, -1, &least, &wanted, NULL, NULL);
    *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? least : MAX (*minimum, least);
    *natural = MAX (*natural, wanted);
  }
}

static void
ari_page_switcher_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  AriPageSwitcher *self = ARI_PAGE_SWITCHER (widget);
  gboolean placed = FALSE;

  for (int form = 0; form < N_FORMS; form++) {
    int least;
    int wanted;

    gtk_widget_measure (self->forms[form], GTK_ORIENTATION_HORIZONTAL, -1, &least, &wanted, NULL,
                        NULL);

    gboolean shown = !placed && (least <= width || form == FORM_ICON_MENU);
    int taken = MIN (wanted, width);

    gtk_widget_set_child_visible (self->forms[form], shown);
    if (shown)
      gtk_widget_size_allocate (self->forms[form],
                                &(GtkAllocation){ (width - taken) / 2, 0, taken, height }, -1);
    placed |= shown;
  }
}

static void
ari_page_switcher_dispose (GObject *object)
{
  for (int form = 0; form < N_FORMS; form++)
    g_clear_pointer (&ARI_PAGE_SWITCHER (object)->forms[form], gtk_widget_unparent);
  G_OBJECT_CLASS (ari_page_switcher_parent_class)->dispose (object);
}

static void
ari_page_switcher_class_init (AriPageSwitcherClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = ari_page_switcher_dispose;
  GTK_WIDGET_CLASS (klass)->measure = ari_page_switcher_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = ari_page_switcher_size_allocate;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "pageswitcher");
}

static void
ari_page_switcher_init (AriPageSwitcher *self)
{
}

static void
show_page (AriPageSwitcher *self, GParamSpec *pspec, AdwViewStack *stack)
{
  GtkWidget *child = adw_view_stack_get_visible_child (stack);

  if (child == NULL || self->forms[FORM_ICON_MENU] == NULL)
    return;

  AdwViewStackPage *page = adw_view_stack_get_page (stack, child);

  gtk_label_set_text (self->title, adw_view_stack_page_get_title (page));
  gtk_menu_button_set_icon_name (GTK_MENU_BUTTON (self->forms[FORM_ICON_MENU]),
                                 adw_view_stack_page_get_icon_name (page));
}

static GtkWidget *
new_menu_button (AdwViewStack *stack)
{
  g_autoptr (GListModel) pages = G_LIST_MODEL (adw_view_stack_get_pages (stack));
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GPropertyAction) action = g_property_action_new ("page", stack, "visible-child-name");
  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "always-show-arrow", TRUE, "valign",
                                    GTK_ALIGN_CENTER, "tooltip-text", _ ("Switch View"), NULL);

  for (guint i = 0; i < g_list_model_get_n_items (pages); i++) {
    g_autoptr (AdwViewStackPage) page = g_list_model_get_item (pages, i);
    g_autofree char *detailed =
        g_strconcat ("switcher.page::", adw_view_stack_page_get_name (page), NULL);

    g_menu_append (menu, adw_view_stack_page_get_title (page), detailed);
  }
  ari_set_lazy_menu (GTK_MENU_BUTTON (button), G_MENU_MODEL (menu), NULL, NULL);
  g_action_map_add_action (G_ACTION_MAP (actions), G_ACTION (action));
  gtk_widget_insert_action_group (button, "switcher", G_ACTION_GROUP (actions));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Switch View"), -1);
  return button;
}

GtkWidget *
ari_page_switcher_new (AdwViewStack *stack)
{
  AriPageSwitcher *self = g_object_new (ARI_TYPE_PAGE_SWITCHER, NULL);

  self->forms[FORM_WIDE] = g_object_new (ADW_TYPE_VIEW_SWITCHER, "stack", stack, "policy",
                                         ADW_VIEW_SWITCHER_POLICY_WIDE, NULL);
  self->forms[FORM_NARROW] = g_object_new (ADW_TYPE_VIEW_SWITCHER, "stack", stack, "policy",
                                           ADW_VIEW_SWITCHER_POLICY_NARROW, NULL);
  self->forms[FORM_TITLE_MENU] = new_menu_button (stack);
  self->forms[FORM_ICON_MENU] = new_menu_button (stack);
  self->title = GTK_LABEL (gtk_label_new (NULL));
  gtk_menu_button_set_child (GTK_MENU_BUTTON (self->forms[FORM_TITLE_MENU]),
                             GTK_WIDGET (self->title));
  gtk_menu_button_set_has_frame (GTK_MENU_BUTTON (self->forms[FORM_TITLE_MENU]), FALSE);
  g_signal_connect_object (stack, "notify::visible-child", G_CALLBACK (show_page), self,
                           G_CONNECT_SWAPPED);
  show_page (self, NULL, stack);
  for (int form = 0; form < N_FORMS; form++)
    gtk_widget_set_parent (self->forms[form], GTK_WIDGET (self));
  return GTK_WIDGET (self);
}

#include "config.h"

#include "app/help/help-view.h"

#include "app/compat.h"
#include "app/focus.h"
#include "app/help/help-page.h"
#include "app/help/results.h"
#include "app/widgets/boxes.h"
#include "app/widgets/magnifier.h"
#include "core/manual/manual.h"

#include <glib/gi18n.h>

#define MAX_TRAIL 20

struct _AriHelpView {
  GtkBox parent_instance;

  GtkDropDown *chooser;
  GtkStringList *titles;
  GtkSearchBar *search_bar;
  GtkEditable *entry;
  GtkWidget *language_note;
  GtkBox *pages;
  GStrv names;
  GPtrArray *trail;    /* the pages that links have led through, up to the one shown */
  char *query;         /* that the results are for */
  GtkWidget *results;  /* of the search, or NULL; hidden while a page is read */
  guint results_depth; /* the length of the trail when they were last shown */
};

G_DEFINE_FINAL_TYPE (AriHelpView, ari_help_view, GTK_TYPE_BOX)

static AriHelpPage *
get_page (AriHelpView *self)
{
  return self->trail->len > 0 ? self->trail->pdata[self->trail->len - 1] : NULL;
}

static void
show_last_page (AriHelpView *self)
{
  AriHelpPage *page = get_page (self);

  gtk_widget_set_visible (GTK_WIDGET (page), TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (page));
  if (self->results != NULL)
    gtk_widget_set_visible (self->results, FALSE);
  for (guint i = 0; i + 1 < self->trail->len; i++)
    gtk_widget_set_visible (self->trail->pdata[i], FALSE);
  for (guint i = 0; self->names[i] != NULL; i++)
    if (g_str_equal (self->names[i], ari_help_page_get_name (page)))
      gtk_drop_down_set_selected (self->chooser, i);
}

static void
forget_pages (AriHelpView *self, guint keep)
{
  while (self->trail->len > keep)
    gtk_box_remove (self->pages, g_ptr_array_steal_index (self->trail, 0));
}

static void
push_page (AriHelpView *self, AriHelpPage *page)
{
  if (get_page (self) != NULL)
    ari_help_page_keep_place (get_page (self));
  gtk_box_append (self->pages, GTK_WIDGET (page));
  g_ptr_array_add (self->trail, page);
  show_last_page (self);
  forget_pages (self, MAX_TRAIL);
}

static void
follow (AriHelpView *self, const char *link)
{
  AriHelpPage *from = get_page (self);
  const char *anchor;
  g_autofree char *name =
      ari_manual_resolve (from ? ari_help_page_get_name (from) : "", link, &anchor);

  if (name != NULL)
    push_page (self, ari_help_page_new (name, anchor));
}

static void
follow_action (GtkWidget *widget, const char *action, GVariant *link)
{
  follow (ARI_HELP_VIEW (widget), g_variant_get_string (link, NULL));
}

static void
on_page_chosen (AriHelpView *self)
{
  guint chosen = gtk_drop_down_get_selected (self->chooser);

  if (get_page (self) == NULL || chosen == GTK_INVALID_LIST_POSITION ||
      g_str_equal (self->names[chosen], ari_help_page_get_name (get_page (self))))
    return;
  gtk_search_bar_set_search_mode (self->search_bar, FALSE);
  follow (self, self->names[chosen]);
  forget_pages (self, 1);
}

static gboolean
shows_results (AriHelpView *self)
{
  return self->results != NULL && gtk_widget_get_visible (self->results);
}

static void
show_results (AriHelpView *self)
{
  gtk_widget_set_visible (self->results, TRUE);
  gtk_widget_set_visible (GTK_WIDGET (get_page (self)), FALSE);
  self->results_depth = self->trail->len;
}

static void
drop_results (AriHelpView *self)
{
  g_clear_pointer (&self->query, g_free);
  if (self->results != NULL)
    gtk_box_remove (self->pages, g_steal_pointer (&self->results));
  gtk_widget_set_visible (GTK_WIDGET (get_page (self)), TRUE);
}

static void
on_search_changed (AriHelpView *self)
{
  const char *query = gtk_editable_get_text (self->entry);

  if (get_page (self) == NULL || g_strcmp0 (query, self->query) == 0)
    return;
  drop_results (self);
  if (*query == '\0')
    return;
  self->query = g_strdup (query);
  self->results = ari_help_results_new (query);
  gtk_box_append (self->pages, self->results);
  show_results (self);
}

static void
on_search_toggled (AriHelpView *self)
{
  if (get_page (self) != NULL && !gtk_search_bar_get_search_mode (self->search_bar)) {
    show_last_page (self);
    drop_results (self);
  }
}

static void
on_search_activated (AriHelpView *self)
{
  on_search_changed (self); /* which the entry reports only after a pause */
  if (self->results != NULL) {
    show_results (self);
    gtk_widget_child_focus (self->results, GTK_DIR_TAB_FORWARD);
  }
}

static void
search_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_search_bar_set_search_mode (ARI_HELP_VIEW (widget)->search_bar, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (ARI_HELP_VIEW (widget)->entry));
}

static void
show_action (GtkWidget *widget, const char *action, GVariant *passage)
{
  const char *name;
  guint block;

  g_variant_get (passage, "(&su)", &name, &block);
  push_page (ARI_HELP_VIEW (widget), ari_help_page_new_at_block (name, block));
}

gboolean
ari_help_view_go_back (AriHelpView *self)
{
  if (shows_results (self)) {
    gtk_search_bar_set_search_mode (self->search_bar, FALSE);
    return TRUE;
  }
  if (self->trail->len < 2)
    return FALSE;

  GtkWidget *left = g_ptr_array_steal_index (self->trail, self->trail->len - 1);

  show_last_page (self);
  if (self->results != NULL && self->trail->len == self->results_depth) {
    gtk_widget_grab_focus (GTK_WIDGET (self->entry));
    show_results (self);
  }
  gtk_box_remove (self->pages, left);
  return TRUE;
}

static gboolean
leave (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  AriHelpView *self = ARI_HELP_VIEW (widget);

  if (gtk_search_bar_get_search_mode (self->search_bar)) {
    gtk_search_bar_set_search_mode (self->search_bar, FALSE);
    return TRUE;
  }
  forget_pages (self, 1);
  return gtk_widget_activate_action (widget, "win.back", NULL);
}

static gboolean
is_english (void)
{
  const char *language = g_get_language_names ()[0];

  return g_regex_match_simple ("^(en|C|POSIX)($|[_.@])", language, G_REGEX_DEFAULT,
                               G_REGEX_MATCH_DEFAULT);
}

static gboolean
ari_help_view_grab_focus (GtkWidget *widget)
{
  AriHelpView *self = ARI_HELP_VIEW (widget);
  AriHelpPage *page = get_page (self);

  if (shows_results (self))
    return gtk_widget_grab_focus (GTK_WIDGET (self->entry));
  return page != NULL && gtk_widget_grab_focus (GTK_WIDGET (page));
}

static void
ari_help_view_dispose (GObject *object)
{
  g_ptr_array_set_size (ARI_HELP_VIEW (object)->trail, 0);
  G_OBJECT_CLASS (ari_help_view_parent_class)->dispose (object);
}

static void
ari_help_view_finalize (GObject *object)
{
  AriHelpView *self = ARI_HELP_VIEW (object);

  g_strfreev (self->names);
  g_free (self->query);
  g_ptr_array_unref (self->trail);
  G_OBJECT_CLASS (ari_help_view_parent_class)->finalize (object);
}

static void
ari_help_view_class_init (AriHelpViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ari_help_view_dispose;
  G_OBJECT_CLASS (klass)->finalize = ari_help_view_finalize;
  widget_class->focus = ari_focus_children;
  widget_class->grab_focus = ari_help_view_grab_focus;
  gtk_widget_class_install_action (widget_class, "help.follow", "s", follow_action);
  gtk_widget_class_install_action (widget_class, "help.show", "(su)", show_action);
  gtk_widget_class_install_action (widget_class, "help.search", NULL, search_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "help.search",
                                       NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, leave, NULL);

  g_type_ensure (ARI_TYPE_MAGNIFIER);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/help/help-view.ui");
  gtk_widget_class_bind_template_child (widget_class, AriHelpView, chooser);
  gtk_widget_class_bind_template_child (widget_class, AriHelpView, titles);
  gtk_widget_class_bind_template_child (widget_class, AriHelpView, search_bar);
  gtk_widget_class_bind_template_child (widget_class, AriHelpView, entry);
  gtk_widget_class_bind_template_child (widget_class, AriHelpView, language_note);
  gtk_widget_class_bind_template_child (widget_class, AriHelpView, pages);
  gtk_widget_class_bind_template_callback (widget_class, on_search_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_page_chosen);
}

static void
ari_help_view_init (AriHelpView *self)
{
  self->trail = g_ptr_array_new ();
  self->names = ari_manual_list_pages ();
  gtk_widget_init_template (GTK_WIDGET (self));
  ari_set_accessible_label (self->chooser, _ ("Topic"));
  ari_compat_keep_label (self->chooser);
  for (char **name = self->names; *name != NULL; name++)
    gtk_string_list_take (self->titles, ari_manual_read_title (*name));
  gtk_widget_set_visible (self->language_note, !is_english ());
}

GtkWidget *
ari_help_view_new (const char *link)
{
  AriHelpView *self = g_object_new (ARI_TYPE_HELP_VIEW, NULL);

  follow (self, link);
  return GTK_WIDGET (self);
}

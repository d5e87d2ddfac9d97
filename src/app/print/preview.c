#include "config.h"

#include "app/print/preview.h"

#include "app/compat.h"
#include "app/print/page-list.h"
#include "app/widgets/boxes.h"

#include <glib/gi18n.h>

enum {
  BUSY_DELAY_MS = 350,
  PULSE_MS = 120,
  ALL_THE_WAY = 100, /* more steps than there are zooms */
};

struct _AriPreview {
  AdwBin parent_instance;

  GtkStack *stack;
  AriPageList *pages;
  GtkLabel *position;
  GtkLabel *busy_label;
  GtkProgressBar *progress;
  AdwStatusPage *status;
  GtkButton *remedy;

  gboolean is_progress_known;
  guint busy_timer; /* the delay, and then the pulse */
  guint update_idle;
};

G_DEFINE_FINAL_TYPE (AriPreview, ari_preview, ADW_TYPE_BIN)

static guint cancel_signal, remedy_signal;

static void
show_state (AriPreview *self, const char *name)
{
  g_clear_handle_id (&self->busy_timer, g_source_remove);
  gtk_stack_set_visible_child_name (self->stack, name);
}

void
ari_preview_show_document (AriPreview *self, const AriDocument *document)
{
  ari_page_list_set_document (self->pages, document);
  show_state (self, "pages");
}

void
ari_preview_rewind (AriPreview *self)
{
  ari_scroll_to (GTK_WIDGET (self->pages), 0);
}

static gboolean
pulse (gpointer data)
{
  AriPreview *self = data;

  if (!self->is_progress_known)
    gtk_progress_bar_pulse (self->progress);
  return G_SOURCE_CONTINUE;
}

static gboolean
reveal_busy (gpointer data)
{
  AriPreview *self = data;

  self->busy_timer = g_timeout_add (PULSE_MS, pulse, self);
  gtk_stack_set_visible_child_name (self->stack, "busy");
  ari_page_list_set_document (self->pages, NULL);
  return G_SOURCE_REMOVE;
}

void
ari_preview_show_busy (AriPreview *self, const char *text, guint done, guint total)
{
  gtk_label_set_text (self->busy_label, text);
  self->is_progress_known = total > 0;
  if (total > 0)
    gtk_progress_bar_set_fraction (self->progress, (double) done / total);
  if (self->busy_timer == 0)
    self->busy_timer = g_timeout_add (BUSY_DELAY_MS, reveal_busy, self);
}

void
ari_preview_show_error (AriPreview *self, const char *title, const char *text, const char *remedy)
{
  g_autofree char *markup = g_markup_escape_text (text ? text : "", -1);

  g_object_set (self->status, "icon-name", "ari-print-symbolic", "title", title, "description",
                markup, NULL);
  gtk_button_set_label (self->remedy, remedy ? remedy : "");
  gtk_widget_set_visible (GTK_WIDGET (self->remedy), remedy != NULL);
  ari_page_list_set_document (self->pages, NULL);
  show_state (self, "status");
  ari_compat_announce (GTK_WIDGET (self), text ? text : title);
}

static gboolean
update_controls (gpointer data)
{
  AriPreview *self = data;
  GtkWidget *widget = data;
  int page = ari_page_list_get_page (self->pages);
  int n_pages = ari_page_list_count_pages (self->pages);
  g_autofree char *position = g_strdup_printf (_ ("Page %d of %d"), page + 1, n_pages);

  self->update_idle = 0;
  if (n_pages == 0)
    return G_SOURCE_REMOVE;
  if (!g_str_equal (position, gtk_label_get_text (self->position))) {
    gtk_label_set_text (self->position, position);
    gtk_accessible_update_property (GTK_ACCESSIBLE (self->pages),
                                    GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, position, -1);
  }
  gtk_widget_action_set_enabled (widget, "preview.previous", page > 0);
  gtk_widget_action_set_enabled (widget, "preview.next", page < n_pages - 1);
  gtk_widget_action_set_enabled (widget, "preview.zoom-in",
                                 ari_page_list_can_zoom (self->pages, 1));
  gtk_widget_action_set_enabled (widget, "preview.zoom-out",
                                 ari_page_list_can_zoom (self->pages, -1));
  return G_SOURCE_REMOVE;
}

/* The list also moves while it is allocated, when a label must not change. */
static void
on_moved (AriPreview *self)
{
  if (self->update_idle == 0)
    self->update_idle = g_idle_add_full (G_PRIORITY_HIGH_IDLE, update_controls, self, NULL);
}

static void
turn_page (GtkWidget *widget, const char *action, GVariant *parameter)
{
  AriPageList *pages = ARI_PREVIEW (widget)->pages;

  ari_page_list_go_to (pages, ari_page_list_get_page (pages) +
                                  (g_str_equal (action, "preview.next") ? 1 : -1));
}

static void
zoom (GtkWidget *widget, const char *action, GVariant *parameter)
{
  int steps = g_str_equal (action, "preview.zoom-in") ? 1 : -1;

  ari_page_list_zoom (ARI_PREVIEW (widget)->pages,
                      g_str_equal (action, "preview.whole-page") ? -ALL_THE_WAY : steps);
}

void
ari_preview_zoom (AriPreview *self, double factor)
{
  int steps = factor > 1 ? 1 : -1;

  if (ari_page_list_count_pages (self->pages) > 0)
    ari_page_list_zoom (self->pages, factor > 0 ? steps : -ALL_THE_WAY);
}

static void
on_cancel_clicked (AriPreview *self)
{
  g_signal_emit (self, cancel_signal, 0);
}

static void
on_remedy_clicked (AriPreview *self)
{
  g_signal_emit (self, remedy_signal, 0);
}

static void
ari_preview_dispose (GObject *object)
{
  AriPreview *self = ARI_PREVIEW (object);

  if (adw_bin_get_child (ADW_BIN (self)) != NULL)
    g_signal_handlers_disconnect_by_data (self->pages, self);
  g_clear_handle_id (&self->busy_timer, g_source_remove);
  g_clear_handle_id (&self->update_idle, g_source_remove);
  G_OBJECT_CLASS (ari_preview_parent_class)->dispose (object);
}

static void
add_keys (GtkWidgetClass *class)
{
  static const struct {
    guint key;
    const char *action;
  } zoom_keys[] = {
    { GDK_KEY_plus, "preview.zoom-in" },         { GDK_KEY_equal, "preview.zoom-in" },
    { GDK_KEY_KP_Add, "preview.zoom-in" },       { GDK_KEY_minus, "preview.zoom-out" },
    { GDK_KEY_KP_Subtract, "preview.zoom-out" }, { GDK_KEY_0, "preview.whole-page" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (zoom_keys); i++) {
    gtk_widget_class_add_binding_action (class, zoom_keys[i].key, 0, zoom_keys[i].action, NULL);
    gtk_widget_class_add_binding_action (class, zoom_keys[i].key, GDK_CONTROL_MASK,
                                         zoom_keys[i].action, NULL);
  }
}

static void
ari_preview_class_init (AriPreviewClass *class)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (class);

  G_OBJECT_CLASS (class)->dispose = ari_preview_dispose;
  cancel_signal = g_signal_new ("cancel", ARI_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  remedy_signal = g_signal_new ("remedy", ARI_TYPE_PREVIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 0);
  g_type_ensure (ARI_TYPE_PAGE_LIST);
  gtk_widget_class_set_css_name (widget_class, "printpreview");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/print/preview.ui");
  gtk_widget_class_bind_template_child (widget_class, AriPreview, stack);
  gtk_widget_class_bind_template_child (widget_class, AriPreview, pages);
  gtk_widget_class_bind_template_child (widget_class, AriPreview, position);
  gtk_widget_class_bind_template_child (widget_class, AriPreview, busy_label);
  gtk_widget_class_bind_template_child (widget_class, AriPreview, progress);
  gtk_widget_class_bind_template_child (widget_class, AriPreview, status);
  gtk_widget_class_bind_template_child (widget_class, AriPreview, remedy);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_remedy_clicked);
  gtk_widget_class_install_action (widget_class, "preview.previous", NULL, turn_page);
  gtk_widget_class_install_action (widget_class, "preview.next", NULL, turn_page);
  gtk_widget_class_install_action (widget_class, "preview.zoom-in", NULL, zoom);
  gtk_widget_class_install_action (widget_class, "preview.zoom-out", NULL, zoom);
  gtk_widget_class_install_action (widget_class, "preview.whole-page", NULL, zoom);
  add_keys (widget_class);
}

static void
ari_preview_init (AriPreview *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

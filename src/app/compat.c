#include "config.h"

#include "app/compat.h"

#include "website.h"

#include <glib/gi18n.h>

enum {
  PAGE_WIDTH = 600,
  PAGE_HEIGHT = 576,
};

void
ari_compat_skip_unused_gl (void)
{
  if (g_strcmp0 (g_getenv ("GSK_RENDERER"), "cairo") != 0 || g_getenv ("GDK_DEBUG") != NULL ||
      g_getenv ("GDK_DISABLE") != NULL)
    return;
  /* What counts is the GTK that runs, which complains of a word that it does not know. */
  if (gtk_check_version (4, 16, 0) == NULL)
    g_setenv ("GDK_DISABLE", "gl,vulkan", TRUE);
  else
    g_setenv ("GDK_DEBUG", "gl-disable", TRUE);
}

void
ari_compat_show_message (GtkWindow *parent, const char *heading, const char *body)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  AdwDialog *dialog = adw_alert_dialog_new (heading, body);

  adw_alert_dialog_add_response (ADW_ALERT_DIALOG (dialog), "close", _ ("_Close"));
  adw_dialog_present (dialog, GTK_WIDGET (parent));
#else
  GtkWidget *dialog = adw_message_dialog_new (parent, heading, body);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  gtk_window_present (GTK_WINDOW (dialog));
#endif
}

void
ari_compat_show_about (GtkWindow *parent)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  void (*show) (GtkWidget *, const char *, ...) = adw_show_about_dialog;
#else
  void (*show) (GtkWindow *, const char *, ...) = adw_show_about_window;
#endif

  g_autofree char *versions =
      g_strdup_printf ("Ariadne %s\nGTK %u.%u.%u\nlibadwaita %u.%u.%u\n%s\n", APP_VERSION,
                       gtk_get_major_version (), gtk_get_minor_version (), gtk_get_micro_version (),
                       adw_get_major_version (), adw_get_minor_version (), adw_get_micro_version (),
                       G_OBJECT_TYPE_NAME (gdk_display_get_default ()));
  /* Translators: Your names, one a line, for the About window. */
  const char *translators = _ ("translator-credits");

  show ((gpointer) parent, "application-name", _ ("Ariadne"), "application-icon", APP_ID, "version",
        APP_VERSION, "developer-name", _ ("The Ariadne Project"), "comments",
        _ ("Sudoku with hints that explain themselves"), "website", APP_URL, "issue-url",
        APP_URL "/issues", "translator-credits", translators, "debug-info", versions, "copyright",
        _ ("© 2026 The Ariadne Project"), "license-type", GTK_LICENSE_GPL_3_0, NULL);
}

void
ari_compat_show_page (GtkWindow *parent, AdwPreferencesPage *page)
{
  const char *title = adw_preferences_page_get_title (page);

#if ADW_CHECK_VERSION(1, 5, 0)
  AdwDialog *shown = adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (parent));
  AdwDialog *dialog = adw_preferences_dialog_new ();

  /* An action can come over D-Bus while a page is up. */
  if (ADW_IS_PREFERENCES_DIALOG (shown))
    adw_dialog_close (shown);
  adw_dialog_set_title (dialog, title);
  adw_preferences_dialog_add (ADW_PREFERENCES_DIALOG (dialog), page);
  adw_dialog_present (dialog, GTK_WIDGET (parent));
#else
  /* In libadwaita 1.2, AdwPreferencesWindow never frees the groups of its pages. */
  GtkWindow *dialog =
      g_object_new (GTK_TYPE_WINDOW, "title", title, "titlebar", adw_header_bar_new (), "child",
                    page, "modal", TRUE, "transient-for", parent, "destroy-with-parent", TRUE,
                    "default-width", MIN (gtk_widget_get_width (GTK_WIDGET (parent)), PAGE_WIDTH),
                    "default-height", PAGE_HEIGHT, NULL);
  GtkEventController *keys = gtk_shortcut_controller_new ();

  gtk_shortcut_controller_add_shortcut (
      GTK_SHORTCUT_CONTROLLER (keys), gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_Escape, 0),
                                                        gtk_named_action_new ("window.close")));
  gtk_widget_add_controller (GTK_WIDGET (dialog), keys);
  gtk_window_present (dialog);
#endif
}

gboolean
ari_compat_has_dialog (GtkWindow *window)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  return adw_application_window_get_visible_dialog (ADW_APPLICATION_WINDOW (window)) != NULL;
#else
  return FALSE;
#endif
}

void
ari_compat_watch_dialogs (GtkWindow *window, GCallback changed, gpointer object)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  g_signal_connect_object (window, "notify::visible-dialog", changed, object, G_CONNECT_SWAPPED);
#endif
}

void
ari_compat_close_window (GtkWindow *window)
{
#if ADW_CHECK_VERSION(1, 5, 0)
  g_autoptr (GListModel) dialogs =
      adw_application_window_get_dialogs (ADW_APPLICATION_WINDOW (window));

  for (guint i = g_list_model_get_n_items (dialogs); i > 0; i--) {
    g_autoptr (AdwDialog) dialog = g_list_model_get_item (dialogs, i - 1);

    adw_dialog_force_close (dialog);
  }
#endif
  gtk_window_close (window);
}

typedef struct {
  GtkWindow *parent;
  AriFileChosenFunc chosen;
} FileRequest;

/* Takes both. */
static void
finish_file_request (FileRequest *request, GFile *file)
{
  if (file != NULL && gtk_widget_get_visible (GTK_WIDGET (request->parent)))
    request->chosen (request->parent, file);
  g_clear_object (&file);
  g_object_unref (request->parent);
  g_free (request);
}

#if GTK_CHECK_VERSION(4, 10, 0)
static void
on_file_chosen (GObject *dialog, GAsyncResult *result, gpointer request)
{
  finish_file_request (request,
                       gtk_file_dialog_open_finish (GTK_FILE_DIALOG (dialog), result, NULL));
}
#else
static void
show_chooser (GtkFileChooserNative *dialog, GCallback on_response, gpointer request)
{
  g_signal_connect (dialog, "response", on_response, request);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}

static void
on_file_chosen (GtkFileChooser *dialog, int response, gpointer request)
{
  finish_file_request (request,
                       response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (dialog) : NULL);
  g_object_unref (dialog);
}
#endif

void
ari_compat_choose_file (GtkWindow *parent, const char *title, AriFileChosenFunc chosen)
{
  FileRequest *request = g_new (FileRequest, 1);

  *request = (FileRequest){ g_object_ref (parent), chosen };
#if GTK_CHECK_VERSION(4, 10, 0)
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_open (dialog, parent, NULL, on_file_chosen, request);
#else
  show_chooser (
      gtk_file_chooser_native_new (title, parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL),
      G_CALLBACK (on_file_chosen), request);
#endif
}

typedef struct {
  AriSaveChosenFunc chosen;
  gpointer user_data;
} SaveRequest;

#if GTK_CHECK_VERSION(4, 10, 0)
static void
on_save_file_chosen (GObject *dialog, GAsyncResult *result, gpointer data)
{
  g_autofree SaveRequest *request = data;
  g_autoptr (GFile) file = gtk_file_dialog_save_finish (GTK_FILE_DIALOG (dialog), result, NULL);

  request->chosen (file, request->user_data);
}
#else
static void
on_save_file_chosen (GtkFileChooser *dialog, int response, gpointer data)
{
  g_autofree SaveRequest *request = data;
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (dialog) : NULL;

  request->chosen (file, request->user_data);
  g_object_unref (dialog);
}
#endif

void
ari_compat_choose_save_file (GtkWindow *parent, const char *title, const char *name,
                             GListModel *filters, AriSaveChosenFunc chosen, gpointer user_data)
{
  SaveRequest *request = g_new (SaveRequest, 1);

  *request = (SaveRequest){ chosen, user_data };
#if GTK_CHECK_VERSION(4, 10, 0)
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_set_initial_name (dialog, name);
  gtk_file_dialog_set_filters (dialog, filters);
  gtk_file_dialog_save (dialog, parent, NULL, on_save_file_chosen, request);
#else
  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new (title, parent, GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);

  for (guint i = 0; i < g_list_model_get_n_items (filters); i++) {
    g_autoptr (GtkFileFilter) filter = g_list_model_get_item (filters, i);

    gtk_file_chooser_add_filter (GTK_FILE_CHOOSER (dialog), filter);
  }
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), name);
  show_chooser (dialog, G_CALLBACK (on_save_file_chosen), request);
#endif
}

#if GTK_CHECK_VERSION(4, 10, 0)
static void
on_folder_chosen (GObject *dialog, GAsyncResult *result, gpointer data)
{
  g_autofree SaveRequest *request = data;
  g_autoptr (GFile) folder =
      gtk_file_dialog_select_folder_finish (GTK_FILE_DIALOG (dialog), result, NULL);

  request->chosen (folder, request->user_data);
}
#endif

void
ari_compat_choose_folder (GtkWindow *parent, const char *title, AriSaveChosenFunc chosen,
                          gpointer user_data)
{
  SaveRequest *request = g_new (SaveRequest, 1);

  *request = (SaveRequest){ chosen, user_data };
#if GTK_CHECK_VERSION(4, 10, 0)
  g_autoptr (GtkFileDialog) dialog = gtk_file_dialog_new ();

  gtk_file_dialog_set_title (dialog, title);
  gtk_file_dialog_select_folder (dialog, parent, NULL, on_folder_chosen, request);
#else
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      title, parent, GTK_FILE_CHOOSER_ACTION_SELECT_FOLDER, NULL, NULL);

  show_chooser (dialog, G_CALLBACK (on_save_file_chosen), request);
#endif
}

void
ari_compat_announce (GtkWidget *widget, const char *text)
{
  GtkRoot *root = gtk_widget_get_root (widget);

#if GTK_CHECK_VERSION(4, 14, 0)
  /* Through the window: GTK drops the words of a widget that no screen reader has looked at yet. */
  if (root != NULL)
    gtk_accessible_announce (GTK_ACCESSIBLE (root), text,
                             GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
#else
  /* A screen reader speaks a change to the description of what has the focus. */
  GtkWidget *focus = root ? gtk_root_get_focus (root) : NULL;

  if (focus != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (focus), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    text, -1);
#endif
}

void
ari_compat_keep_label (GtkDropDown *drop_down)
{
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (drop_down), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

void
ari_compat_name_links (GtkLabel *label)
{
#if GTK_CHECK_VERSION(4, 22, 0)
  GtkAccessibleHypertext *text = GTK_ACCESSIBLE_HYPERTEXT (label);
  const GtkAccessibleHypertextInterface *links = GTK_ACCESSIBLE_HYPERTEXT_GET_IFACE (text);
  guint n_links = links->get_n_links (text);

  if (n_links == 0)
    return;

  /* The links' markup is at the odd places. */
  g_auto (GStrv) parts = g_regex_split_simple ("<a [^>]*>|</a>", gtk_label_get_label (label), 0, 0);

  for (guint i = 0; i < n_links && 2 * i + 1 < g_strv_length (parts); i++) {
    g_autofree char *name = NULL;

    if (pango_parse_markup (parts[2 * i + 1], -1, 0, NULL, &name, NULL, NULL))
      gtk_accessible_update_property (GTK_ACCESSIBLE (links->get_link (text, i)),
                                      GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  }
#endif
}

void
ari_compat_focus_item (GtkGridView *grid, guint position)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  gtk_grid_view_scroll_to (grid, position, GTK_LIST_SCROLL_FOCUS, NULL);
#endif
}

double
ari_compat_get_scale (GtkWidget *widget)
{
#if GTK_CHECK_VERSION(4, 12, 0)
  GtkNative *native = gtk_widget_get_native (widget);
  GdkSurface *surface = native ? gtk_native_get_surface (native) : NULL;

  if (surface != NULL)
    return gdk_surface_get_scale (surface);
#endif
  return gtk_widget_get_scale_factor (widget);
}

gboolean
ari_compat_is_hidden (GdkToplevel *toplevel)
{
  GdkToplevelState hidden = GDK_TOPLEVEL_STATE_MINIMIZED;

#if GTK_CHECK_VERSION(4, 12, 0)
  hidden |= GDK_TOPLEVEL_STATE_SUSPENDED;
#endif
  return (gdk_toplevel_get_state (toplevel) & hidden) != 0;
}

#if !ADW_CHECK_VERSION(1, 5, 0)
/* Libadwaita 1.2 uses freed memory if a toast finishes coming in and going out in one frame, as
 * after a quick Escape or while the window gets no frames. It aborts if a toast goes before the one
 * that it pushed aside is out of sight. So the overlay hears of a dismissal only when it is still.
 */

static void
note_toast_moving (GtkWidget *overlay)
{
  enum {
    LONGEST_MOVE_MS = 520
  };
  gint64 end = g_get_monotonic_time () + LONGEST_MOVE_MS * G_TIME_SPAN_MILLISECOND;

  g_object_set_data_full (G_OBJECT (overlay), "still-from", g_memdup2 (&end, sizeof end), g_free);
}

static gboolean
are_toasts_still (GtkWidget *overlay)
{
  if (!gtk_widget_get_mapped (overlay))
    return TRUE;

  const gint64 *still_from = g_object_get_data (G_OBJECT (overlay), "still-from");
  GdkFrameTimings *frame =
      gdk_frame_clock_get_current_timings (gtk_widget_get_frame_clock (overlay));
  GtkWidget *leaving = gtk_widget_get_prev_sibling (gtk_widget_get_last_child (overlay));

  return frame != NULL && gdk_frame_timings_get_frame_time (frame) >= *still_from &&
         (leaving == NULL || leaving == adw_toast_overlay_get_child (ADW_TOAST_OVERLAY (overlay)));
}

static gboolean
repeat_dismissal (gpointer toast)
{
  g_signal_emit_by_name (toast, "dismissed");
  return G_SOURCE_REMOVE;
}

static gboolean
wait_until_still (GtkWidget *overlay, GdkFrameClock *clock, gpointer toast)
{
  if (!are_toasts_still (overlay))
    return G_SOURCE_CONTINUE;
  /* The animations have yet to see this frame. */
  g_idle_add_full (G_PRIORITY_DEFAULT, repeat_dismissal, g_object_ref (toast), g_object_unref);
  return G_SOURCE_REMOVE;
}

static void
hold_back_dismissal (AdwToast *toast, GtkWidget *overlay)
{
  if (are_toasts_still (overlay))
    return;
  g_signal_stop_emission_by_name (toast, "dismissed");
  gtk_widget_add_tick_callback (overlay, wait_until_still, g_object_ref (toast), g_object_unref);
}
#endif

void
ari_compat_add_toast (AdwToastOverlay *overlay, AdwToast *toast, AdwToastPriority priority)
{
#if !ADW_CHECK_VERSION(1, 5, 0)
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (hold_back_dismissal), overlay, 0);
  g_signal_connect_object (toast, "dismissed", G_CALLBACK (note_toast_moving), overlay,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
#endif
  adw_toast_set_priority (toast, priority);
  adw_toast_overlay_add_toast (overlay, g_object_ref (toast));
#if !ADW_CHECK_VERSION(1, 5, 0)
  note_toast_moving (GTK_WIDGET (overlay));
#endif
}

#include "fence.h"

#include <adwaita.h>

/* These replace GIO's, through which GTK opens every link. */

gboolean
g_app_info_launch_default_for_uri (const char *uri, GAppLaunchContext *context, GError **error)
{
  return TRUE;
}

void
g_app_info_launch_default_for_uri_async (const char *uri, GAppLaunchContext *context,
                                         GCancellable *cancellable, GAsyncReadyCallback callback,
                                         gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (NULL, cancellable, callback, user_data);

  g_task_return_boolean (task, TRUE);
}

/* These replace GTK's choosers, which are slow to build and leak, with ones that cancel. */

GtkPrintOperationResult
gtk_print_operation_run (GtkPrintOperation *op, GtkPrintOperationAction action, GtkWindow *parent,
                         GError **error)
{
  g_signal_emit_by_name (op, "done", GTK_PRINT_OPERATION_RESULT_CANCEL);
  return GTK_PRINT_OPERATION_RESULT_CANCEL;
}

#if !GTK_CHECK_VERSION(4, 10, 0)
GType
gtk_file_chooser_get_type (void)
{
  static GType stand_in;

  if (stand_in == 0)
    stand_in = g_type_register_static_simple (GTK_TYPE_NATIVE_DIALOG, "MonkeyChooser",
                                              sizeof (GtkNativeDialogClass), NULL,
                                              sizeof (GtkNativeDialog), NULL, 0);
  return stand_in;
}

GtkFileChooserNative *
gtk_file_chooser_native_new (const char *title, GtkWindow *parent, GtkFileChooserAction action,
                             const char *accept_label, const char *cancel_label)
{
  return g_object_new (gtk_file_chooser_get_type (), NULL);
}

void
gtk_file_chooser_add_filter (GtkFileChooser *chooser, GtkFileFilter *filter)
{
}

void
gtk_file_chooser_set_current_name (GtkFileChooser *chooser, const char *name)
{
}

static gboolean
cancel_chooser (gpointer chooser)
{
  g_signal_emit_by_name (chooser, "response", GTK_RESPONSE_CANCEL);
  return G_SOURCE_REMOVE;
}

void
gtk_native_dialog_show (GtkNativeDialog *self)
{
  g_idle_add_full (G_PRIORITY_DEFAULT, cancel_chooser, g_object_ref (self), g_object_unref);
}
#else
void
gtk_file_dialog_open (GtkFileDialog *self, GtkWindow *parent, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer user_data)
{
  g_task_report_new_error (self, callback, user_data, NULL, GTK_DIALOG_ERROR,
                           GTK_DIALOG_ERROR_DISMISSED, "Dismissed");
}

GFile *
gtk_file_dialog_open_finish (GtkFileDialog *self, GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

void
gtk_file_dialog_save (GtkFileDialog *self, GtkWindow *parent, GCancellable *cancellable,
                      GAsyncReadyCallback callback, gpointer user_data)
{
  gtk_file_dialog_open (self, parent, cancellable, callback, user_data);
}

GFile *
gtk_file_dialog_save_finish (GtkFileDialog *self, GAsyncResult *result, GError **error)
{
  return gtk_file_dialog_open_finish (self, result, error);
}
#endif

#if !ADW_CHECK_VERSION(1, 5, 0)
/* Libadwaita 1.2 crashes if a toast goes as it comes in. The app guards its own, but cannot reach
 * those of the About window's buttons that copy, so this one has none. */
void
adw_show_about_window (GtkWindow *parent, const char *first_property_name, ...)
{
  gtk_window_present (g_object_new (ADW_TYPE_ABOUT_WINDOW, "transient-for", parent, NULL));
}
#endif

static GSimpleAction *
get_quit_action (void)
{
  GActionMap *application = G_ACTION_MAP (g_application_get_default ());

  return G_SIMPLE_ACTION (g_action_map_lookup_action (application, "quit"));
}

void
fence_raise (void)
{
  g_simple_action_set_enabled (get_quit_action (), FALSE);
  /* No buttons to close or minimize the window, and no menu of the window manager's. */
  g_object_set (gtk_settings_get_default (), "gtk-decoration-layout", ":",
                "gtk-titlebar-right-click", "none", "gtk-titlebar-double-click", "none", NULL);
}

void
fence_quit (void)
{
  g_simple_action_set_enabled (get_quit_action (), TRUE);
  g_action_activate (G_ACTION (get_quit_action ()), NULL);
}

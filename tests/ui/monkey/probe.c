/* Preloaded into the app, this tells the monkey what is on screen and does what a key cannot.
 *
 * It connects to the socket that MONKEY_SOCKET names, and answers each line with a line of JSON:
 *
 *   look        the app's own widgets on screen, and the places worth a click in what is in front
 *   run ACTION  activates an action, from the first widget on screen that has it
 *   press N     presses a control of what is in front, even a button that is scrolled away
 *   page NAME   turns the stack on screen to that page
 *   copy TEXT   sets the clipboard; the text has C's escapes
 *   dismiss     closes the dialog or popover in front, and says whether there was one
 *   weigh       the bytes allocated, and the widgets that live on outside any window
 *   quit        what Ctrl+Q does
 */

#include "fence.h"

#include <adwaita.h>
#include <dlfcn.h>
#include <malloc.h>

static GSocketConnection *connection;
static GDataInputStream *requests;
/* Every widget that has been on screen and is not yet finalized. */
static GHashTable *living;

static gboolean
is_ours (gpointer widget)
{
  return g_str_has_prefix (G_OBJECT_TYPE_NAME (widget), "Ari");
}

static gboolean
is_named (gpointer widget, const char *type)
{
  return g_str_equal (G_OBJECT_TYPE_NAME (widget), type);
}

static void
add_mapped (GtkWidget *widget, GPtrArray *widgets)
{
  if (!gtk_widget_get_mapped (widget) || is_named (widget, "AriBoardCell"))
    return;
  g_ptr_array_add (widgets, widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    add_mapped (child, widgets);
}

/* Parents come before their children, and older windows before newer ones. */
static GPtrArray *
list_mapped (void)
{
  GListModel *windows = gtk_window_get_toplevels ();
  GPtrArray *widgets = g_ptr_array_new ();

  for (guint i = 0; i < g_list_model_get_n_items (windows); i++) {
    g_autoptr (GtkWidget) window = g_list_model_get_item (windows, i);

    add_mapped (window, widgets);
  }
  return widgets;
}

/* A later libadwaita draws its dialogs inside the window. */
static gboolean
is_inner_dialog (GtkWidget *widget)
{
  return g_type_is_a (G_OBJECT_TYPE (widget), g_type_from_name ("AdwDialog"));
}

static gboolean
is_layer (GtkWidget *widget)
{
  return GTK_IS_WINDOW (widget) || GTK_IS_POPOVER (widget) || is_inner_dialog (widget);
}

static GtkWidget *
find_front (GPtrArray *mapped)
{
  GtkWidget *front = NULL;

  for (guint i = 0; i < mapped->len; i++)
    if (is_layer (mapped->pdata[i]))
      front = mapped->pdata[i];
  return front;
}

static gboolean
is_control (GtkWidget *widget)
{
  return gtk_widget_is_sensitive (widget) &&
         (gtk_widget_get_focusable (widget) || GTK_IS_BUTTON (widget) || GTK_IS_RANGE (widget) ||
          (is_ours (widget) && gtk_widget_get_first_child (widget) == NULL) ||
          is_named (widget, "AriBoardView"));
}

static GPtrArray *
list_controls (GtkWidget *front)
{
  GPtrArray *widgets = g_ptr_array_new ();

  if (front != NULL)
    add_mapped (front, widgets);
  for (guint i = widgets->len; i-- > 0;)
    if (!is_control (widgets->pdata[i]))
      g_ptr_array_remove_index (widgets, i);
  return widgets;
}

/* The part of a widget that is inside its window or popover, if any is. */
static gboolean
find_box (GtkWidget *widget, graphene_rect_t *box)
{
  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (widget));
  graphene_rect_t whole =
      GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (native), gtk_widget_get_height (native));

  return gtk_widget_compute_bounds (widget, native, box) &&
         graphene_rect_intersection (box, &whole, box);
}

static void
append_place (GString *json, GtkWidget *widget)
{
  graphene_rect_t box;
  double x, y;

  if (!find_box (widget, &box))
    return;
  gtk_native_get_surface_transform (gtk_widget_get_native (widget), &x, &y);
  g_string_append_printf (json, "[\"%s\",%d,%d,%d,%d],", G_OBJECT_TYPE_NAME (widget),
                          (int) (x + box.origin.x), (int) (y + box.origin.y), (int) box.size.width,
                          (int) box.size.height);
}

static void
end_list (GString *json)
{
  if (json->str[json->len - 1] == ',')
    g_string_truncate (json, json->len - 1);
  g_string_append_c (json, ']');
}

static gulong
get_xid (GtkWidget *native)
{
  gulong (*get) (GdkSurface *) = dlsym (RTLD_DEFAULT, "gdk_x11_surface_get_xid");

  return get (gtk_native_get_surface (GTK_NATIVE (native)));
}

/* Keys would go to a widget that nobody can see. */
static void
append_hidden_focus (GString *json, GtkWidget *front)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (front));

  g_string_append (json, ",\"hidden_focus\":[");
  for (; focus != NULL && !gtk_widget_get_mapped (focus); focus = gtk_widget_get_parent (focus))
    g_string_append_printf (json, "\"%s\",", G_OBJECT_TYPE_NAME (focus));
  end_list (json);
}

static void
look (GString *json)
{
  g_autoptr (GPtrArray) mapped = list_mapped ();
  GtkWidget *front = find_front (mapped);
  g_autoptr (GPtrArray) controls = list_controls (front);

  if (front == NULL) {
    g_string_append (json, "null");
    return;
  }

  GtkWidget *native = GTK_WIDGET (gtk_widget_get_native (front));

  g_string_append_printf (json, "{\"window\":%lu,\"surface\":%lu,\"types\":[",
                          get_xid (mapped->pdata[0]), get_xid (native));
  for (guint i = 0; i < mapped->len; i++)
    if (is_ours (mapped->pdata[i]) || is_layer (mapped->pdata[i]))
      g_string_append_printf (json, "\"%s\",", G_OBJECT_TYPE_NAME (mapped->pdata[i]));
  end_list (json);
  append_hidden_focus (json, front);
  g_string_append (json, ",\"places\":[");
  append_place (json, front);
  for (guint i = 0; i < controls->len; i++)
    append_place (json, controls->pdata[i]);
  end_list (json);
  g_string_append_c (json, '}');
}

static gboolean
run (const char *detailed_name)
{
  g_autoptr (GPtrArray) mapped = list_mapped ();
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;

  if (!g_action_parse_detailed_name (detailed_name, &name, &target, NULL))
    return FALSE;
  for (guint i = 0; i < mapped->len; i++)
    if (is_ours (mapped->pdata[i]) &&
        gtk_widget_activate_action_variant (mapped->pdata[i], name, target))
      return TRUE;
  return FALSE;
}

/* The header's buttons leave the view. What is out of sight must not open a popover, for which
 * GTK 4.8 finds no monitor. */
static gboolean
is_worth_pressing (GtkWidget *control)
{
  graphene_rect_t box;

  return gtk_widget_get_ancestor (control, GTK_TYPE_WINDOW_HANDLE) == NULL &&
         (G_OBJECT_TYPE (control) == GTK_TYPE_BUTTON || find_box (control, &box));
}

/* Returns the type of what was pressed. */
static const char *
press (guint number)
{
  g_autoptr (GPtrArray) mapped = list_mapped ();
  g_autoptr (GPtrArray) controls = list_controls (find_front (mapped));

  for (guint i = controls->len; i-- > 0;)
    if (!is_worth_pressing (controls->pdata[i]))
      g_ptr_array_remove_index (controls, i);
  if (controls->len == 0)
    return "nothing";

  g_autoptr (GtkWidget) control = g_object_ref (controls->pdata[number % controls->len]);

  /* Activating a button would take a quarter of a second. */
  if (GTK_IS_BUTTON (control))
    g_signal_emit_by_name (control, "clicked");
  else if (gtk_widget_grab_focus (control) && !GTK_IS_LABEL (control))
    gtk_widget_activate (control);
  return G_OBJECT_TYPE_NAME (control);
}

static void
show_page (const char *name)
{
  g_autoptr (GPtrArray) mapped = list_mapped ();

  for (guint i = 0; i < mapped->len; i++)
    if (ADW_IS_VIEW_STACK (mapped->pdata[i]) &&
        adw_view_stack_get_child_by_name (mapped->pdata[i], name) != NULL) {
      adw_view_stack_set_visible_child_name (mapped->pdata[i], name);
      return;
    }
}

/* Closes the layer in front, unless that is the main window. */
static gboolean
dismiss (void)
{
  g_autoptr (GPtrArray) mapped = list_mapped ();
  GtkWidget *front = find_front (mapped);
  gboolean (*close_dialog) (GtkWidget *) = dlsym (RTLD_DEFAULT, "adw_dialog_close");

  if (front == NULL || front == mapped->pdata[0])
    return FALSE;
  if (GTK_IS_POPOVER (front))
    gtk_popover_popdown (GTK_POPOVER (front));
  else if (GTK_IS_WINDOW (front))
    gtk_window_close (GTK_WINDOW (front));
  else
    close_dialog (front);
  return TRUE;
}

/* AddressSanitizer's own figure leaves out the freed memory that it holds back. */
static gsize
count_allocated (void)
{
  gsize (*count) (void) = dlsym (RTLD_DEFAULT, "__sanitizer_get_current_allocated_bytes");

  return count ? count () : mallinfo2 ().uordblks + mallinfo2 ().hblkhd;
}

static void
weigh (GString *json)
{
  GHashTableIter iter;
  gpointer widget;

  g_string_append_printf (json, "{\"bytes\":%" G_GSIZE_FORMAT ",\"strays\":[", count_allocated ());
  for (g_hash_table_iter_init (&iter, living); g_hash_table_iter_next (&iter, &widget, NULL);)
    if (!gtk_widget_get_parent (widget) && !gtk_widget_get_mapped (widget))
      g_string_append_printf (json, "\"%s\",", G_OBJECT_TYPE_NAME (widget));
  end_list (json);
  g_string_append_c (json, '}');
}

static void read_request (void);

static gboolean
answer (gpointer line)
{
  g_autoptr (GString) json = g_string_new (NULL);
  const char *space = strchr (line, ' ');
  g_autofree char *argument = g_strcompress (space ? space + 1 : "");

  if (g_str_equal (line, "look"))
    look (json);
  else if (g_str_has_prefix (line, "run "))
    g_string_append (json, run (argument) ? "true" : "false");
  else if (g_str_has_prefix (line, "press "))
    g_string_append_printf (json, "\"%s\"", press (g_ascii_strtoull (argument, NULL, 10)));
  else if (g_str_has_prefix (line, "page "))
    show_page (argument);
  else if (g_str_has_prefix (line, "copy "))
    gdk_clipboard_set_text (gdk_display_get_clipboard (gdk_display_get_default ()), argument);
  else if (g_str_equal (line, "dismiss"))
    g_string_append (json, dismiss () ? "true" : "false");
  else if (g_str_equal (line, "weigh"))
    weigh (json);
  else if (g_str_equal (line, "quit"))
    fence_quit ();
  else
    g_error ("The monkey asked for “%s”", (char *) line);
  g_string_append (json, json->len > 0 ? "\n" : "null\n");
  g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (connection)), json->str,
                             json->len, NULL, NULL, NULL);
  read_request ();
  return G_SOURCE_REMOVE;
}

/* The keys and clicks that were sent earlier go first. A look waits for the next frame as well. */
static void
on_request (GObject *stream, GAsyncResult *result, gpointer data)
{
  enum {
    FRAME_MS = 17
  };
  char *line = g_data_input_stream_read_line_finish (requests, result, NULL, NULL);

  if (line == NULL)
    return;
  gdk_display_sync (gdk_display_get_default ());
  if (g_str_equal (line, "look"))
    g_timeout_add_full (GDK_PRIORITY_REDRAW, FRAME_MS, answer, line, g_free);
  else
    g_idle_add_full (GDK_PRIORITY_EVENTS + 1, answer, line, g_free);
}

static void
read_request (void)
{
  g_data_input_stream_read_line_async (requests, G_PRIORITY_DEFAULT, NULL, on_request, NULL);
}

static void
forget (gpointer widget)
{
  g_hash_table_remove (living, widget);
}

static gboolean
on_map (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GObject *widget = g_value_get_object (values);

  if (!g_hash_table_contains (living, widget)) {
    g_hash_table_add (living, widget);
    g_object_set_data_full (widget, "monkey", widget, forget);
  }
  return TRUE;
}

static void
start (void)
{
  g_autoptr (GSocketAddress) address = g_unix_socket_address_new (g_getenv ("MONKEY_SOCKET"));
  g_autoptr (GSocketClient) client = g_socket_client_new ();
  g_autoptr (GError) error = NULL;

  fence_raise ();
  living = g_hash_table_new (NULL, NULL);
  g_signal_add_emission_hook (g_signal_lookup ("map", GTK_TYPE_WIDGET), 0, on_map, NULL, NULL);
  g_socket_client_set_enable_proxy (client, FALSE);
  connection = g_socket_client_connect (client, G_SOCKET_CONNECTABLE (address), NULL, &error);
  g_assert_no_error (error);
  requests = g_data_input_stream_new (g_io_stream_get_input_stream (G_IO_STREAM (connection)));
  read_request ();
}

static gboolean
start_with_window (gpointer data)
{
  if (g_application_get_default () == NULL || !gtk_is_initialized ())
    return G_SOURCE_CONTINUE;
  start ();
  return G_SOURCE_REMOVE;
}

__attribute__ ((constructor)) static void
load (void)
{
  g_unsetenv ("LD_PRELOAD");
  g_idle_add (start_with_window, NULL);
}

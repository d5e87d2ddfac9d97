/* Makes warnings and the leak check speak of the app, and not of the libraries under it. */

#include <adwaita.h>
#include <dlfcn.h>
#include <execinfo.h>
#include <link.h>
#include <unistd.h>

/* GTK's warnings about layout give the widget's address. */
static GtkWidget *
find_named_widget (const char *message)
{
  const char *address = strstr (message, " 0x");

  if (address == NULL || !(g_str_has_prefix (message, "gtk_widget_size_allocate(): attempt") ||
                           g_str_has_prefix (message, "Trying to snapshot")))
    return NULL;
  return GSIZE_TO_POINTER (g_ascii_strtoull (address, NULL, 16));
}

/* For a popover whose button is off the monitor or at its edge, GTK 4.8 finds no monitor, or a
 * negative size. */
static gboolean
is_about_lost_popover (const char *message)
{
  if (g_str_has_prefix (message, "gtk_widget_size_allocate(): attempt to allocate"))
    return gtk_widget_get_ancestor (find_named_widget (message), GTK_TYPE_POPOVER) != NULL;
  return g_str_has_prefix (message, "gdk_monitor_get_geometry: assertion") ||
         g_str_has_prefix (message, "gdk_x11_monitor_get_workarea: assertion");
}

/* GTK 4.8 drops a turn of the wheel that comes between a change of a list and its next frame. */
static gboolean
is_about_early_scroll (const char *message)
{
  return g_str_has_suffix (message, "failed to scroll to given position. Ignoring...");
}

static void
print_ancestry (const char *role, GtkWidget *widget)
{
  if (widget == NULL)
    return;
  g_printerr ("%s:", role);
  for (; widget != NULL; widget = gtk_widget_get_parent (widget))
    g_printerr (gtk_widget_get_mapped (widget) ? " %s" : " (%s)", G_OBJECT_TYPE_NAME (widget));
  g_printerr ("\n");
}

/* Adds the widgets concerned, with unmapped ones in brackets, and the stack. */
static void
print_context (const char *message)
{
  void (*print_stack) (void) = dlsym (RTLD_DEFAULT, "__sanitizer_print_stack_trace");
  g_autoptr (GList) windows = gtk_window_list_toplevels ();
  void *frames[40];

  print_ancestry ("About", find_named_widget (message));
  for (const GList *window = windows; window != NULL; window = window->next)
    print_ancestry ("Focus", gtk_window_get_focus (window->data));
  if (print_stack != NULL)
    print_stack ();
  else
    backtrace_symbols_fd (frames, backtrace (frames, G_N_ELEMENTS (frames)), STDERR_FILENO);
}

static GLogWriterOutput
write_log (GLogLevelFlags level, const GLogField *fields, gsize n_fields, gpointer data)
{
  for (gsize i = 0; i < n_fields; i++) {
    if (!g_str_equal (fields[i].key, "MESSAGE"))
      continue;
    if (is_about_lost_popover (fields[i].value) || is_about_early_scroll (fields[i].value))
      return G_LOG_WRITER_HANDLED;
    if (level & (G_LOG_LEVEL_WARNING | G_LOG_LEVEL_CRITICAL))
      print_context (fields[i].value);
  }
  return g_log_writer_default (level, fields, n_fields, data);
}

static void
excuse_leak (gconstpointer block)
{
  static void (*ignore) (const void *);

  if (ignore == NULL)
    ignore = dlsym (RTLD_DEFAULT, "__lsan_ignore_object");
  if (ignore != NULL)
    ignore (block);
}

/* GTK 4.8 leaks the odd pointer event and render node. The app takes no reference to either. */
GTypeInstance *
g_type_create_instance (GType type)
{
  static GTypeInstance *(*create) (GType);

  if (create == NULL)
    create = dlsym (RTLD_NEXT, "g_type_create_instance");

  GTypeInstance *instance = create (type);
  const char *kind = g_type_name (G_TYPE_FUNDAMENTAL (type));

  if (g_str_equal (kind, "GdkEvent") || g_str_equal (kind, "GskRenderNode"))
    excuse_leak (instance);
  return instance;
}

/* It also leaks the layout of a popover that the window system refuses to show. */
gpointer
g_malloc0 (gsize n_bytes)
{
  enum {
    MOST_BYTES_OF_CODE = 96
  };
  gpointer block = n_bytes > 0 ? calloc (1, n_bytes) : NULL;
  gsize caller = GPOINTER_TO_SIZE (__builtin_return_address (0));

  if (caller - (gsize) gdk_popup_layout_new < MOST_BYTES_OF_CODE)
    excuse_leak (block);
  return block;
}

/* Libadwaita 1.2 leaks the animation of an entry row that is hidden while it plays. */
static gboolean
on_animation_done (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  AdwAnimation *animation = g_value_get_object (values);

  if (ADW_IS_ENTRY_ROW (adw_animation_get_widget (animation)))
    excuse_leak (animation);
  return TRUE;
}

static void
watch_animations (gpointer data)
{
  g_type_class_ref (ADW_TYPE_ANIMATION);
  g_signal_add_emission_hook (g_signal_lookup ("done", ADW_TYPE_ANIMATION), 0, on_animation_done,
                              NULL, NULL);
}

/* GLib drops its first table of quarks on purpose when it needs a larger one. That leak's stack is
 * too short to suppress, so a copy of GLib's variables from before main() keeps it in reach. */
static int
copy_glib_variables (struct dl_phdr_info *library, size_t size, void *copies)
{
  for (int i = 0; i < library->dlpi_phnum && strstr (library->dlpi_name, "/libglib-2.0.so"); i++) {
    const ElfW (Phdr) *segment = &library->dlpi_phdr[i];
    gconstpointer start = GSIZE_TO_POINTER (library->dlpi_addr + segment->p_vaddr);

    if (segment->p_type == PT_LOAD && (segment->p_flags & PF_W))
      g_ptr_array_add (copies, g_memdup2 (start, segment->p_memsz));
  }
  return 0;
}

__attribute__ ((constructor)) static void
load (void)
{
  static GPtrArray *volatile copies;

  copies = g_ptr_array_new ();
  dl_iterate_phdr (copy_glib_variables, copies);
  g_log_set_writer_func (write_log, NULL, NULL);
  g_idle_add_once (watch_animations, NULL);
}

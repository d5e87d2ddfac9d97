#include "config.h"

#include "app/application.h"

#include "app/colors.h"
#include "app/compat.h"
#include "app/new-game/pool-keeper.h"
#include "app/preferences/preferences-page.h"
#include "app/preferences/shortcuts.h"
#include "app/spoken-names.h"
#include "app/window.h"

#include <glib-unix.h>
#include <glib/gi18n.h>

struct _AriApplication {
  AdwApplication parent_instance;

  GSettings *settings;
  AriStore *store;
  AriResults *results;
  AriMastery *mastery;
  AriPool *pool;
  AriPoolKeeper *pool_keeper;
  gboolean typing;
  gboolean in_dialog;
};

G_DEFINE_FINAL_TYPE (AriApplication, ari_application, ADW_TYPE_APPLICATION)

static const struct {
  const char *action;
  const char *keys[3];
  gboolean edits_text; /* the keys are an entry's while it has the focus */
} accelerators[] = {
  { "app.preferences", { "<Control>comma" } },
  { "app.quit", { "<Control>q" } },
  { "app.shortcuts", { "<Control>question" } },
  { "play.redo", { "<Control><Shift>z", "<Control>y" }, TRUE },
  { "play.undo", { "<Control>z" }, TRUE },
  { "win.back", { "<Alt>Left" } },
  { "win.choose-game", { "<Control>n" } },
  { "win.copy", { "<Control>c" }, TRUE },
  { "win.edit", { "<Control><Shift>n" } },
  { "win.fullscreen", { "F11" } },
  { "win.help", { "F1" } },
  { "win.library", { "<Control>l" } },
  { "win.open", { "<Control>o" } },
  { "win.page::learn", { "<Alt>2" } },
  { "win.page::math", { "<Alt>4" } },
  { "win.page::play", { "<Alt>1" } },
  { "win.page::print", { "<Alt>3" } },
  { "win.paste", { "<Control>v" }, TRUE },
  { "win.print", { "<Control>p" } },
  { "win.walkthrough", { "<Control>e" } },
  { "window.close", { "<Control>w" } },
};

/* Accelerators get a key before the focused widget does, so some must step aside for typing. Under
 * a dialog they would change what it covers, and only those that close it stay. */
static void
set_accelerators (AriApplication *self)
{
  static const char *const none[] = { NULL };

  for (gsize i = 0; i < G_N_ELEMENTS (accelerators); i++) {
    const char *action = accelerators[i].action;
    gboolean closes = g_str_equal (action, "app.quit") || g_str_equal (action, "window.close");
    gboolean yields = self->in_dialog ? !closes : self->typing && accelerators[i].edits_text;

    gtk_application_set_accels_for_action (GTK_APPLICATION (self), action,
                                           yields ? none : accelerators[i].keys);
  }
  if (!self->in_dialog && gtk_widget_get_default_direction () == GTK_TEXT_DIR_RTL)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), "win.back",
                                           (const char *[]){ "<Alt>Right", NULL });
}

static void
on_focus_moved (AriApplication *self, GParamSpec *pspec, GtkWindow *window)
{
  GtkWidget *focus = gtk_window_get_focus (window);
  gboolean typing = GTK_IS_EDITABLE (focus) || GTK_IS_TEXT_VIEW (focus) ||
                    (GTK_IS_LABEL (focus) && gtk_label_get_selectable (GTK_LABEL (focus)));
  gboolean in_dialog = ari_compat_has_dialog (window);

  if (typing == self->typing && in_dialog == self->in_dialog)
    return;
  self->typing = typing;
  self->in_dialog = in_dialog;
  set_accelerators (self);
}

/* There is one window, so that two never write the same game. */
static AriWindow *
ensure_window (AriApplication *self)
{
  for (GList *item = gtk_application_get_windows (GTK_APPLICATION (self)); item; item = item->next)
    if (ARI_IS_WINDOW (item->data))
      return item->data;

  AriWindow *window = ari_window_new (GTK_APPLICATION (self), self->settings, self->store,
                                      self->pool, self->results, self->mastery);

  g_signal_connect_object (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), self,
                           G_CONNECT_SWAPPED);
  ari_compat_watch_dialogs (GTK_WINDOW (window), G_CALLBACK (on_focus_moved), self);
  return window;
}

static void
ari_application_activate (GApplication *application)
{
  AriWindow *window = ensure_window (ARI_APPLICATION (application));

  ari_window_ensure_game (window);
  gtk_window_present (GTK_WINDOW (window));
}

static void
ari_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  AriWindow *window = ensure_window (ARI_APPLICATION (application));

  ari_window_open (window, files[0]);
  if (n_files > 1)
    ari_window_show_toast (window, _ ("Only the first file is opened"));
  gtk_window_present (GTK_WINDOW (window));
}

static void
quit_action (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  ari_compat_close_window (GTK_WINDOW (ensure_window (application)));
}

static void
about_action (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  ari_compat_show_about (gtk_application_get_active_window (application));
}

static void
preferences_action (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  AriApplication *self = application;

  ari_compat_show_page (GTK_WINDOW (ensure_window (self)),
                        ari_preferences_page_new (self->settings));
}

static void
shortcuts_action (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  ari_compat_show_page (GTK_WINDOW (ensure_window (application)), ari_shortcuts_page_new ());
}

static gboolean
on_terminate (gpointer application)
{
  g_application_quit (application);
  return G_SOURCE_REMOVE;
}

static void
ari_application_startup (GApplication *application)
{
  static const GActionEntry actions[] = {
    { "about", about_action },
    { "preferences", preferences_action },
    { "quit", quit_action },
    { "shortcuts", shortcuts_action },
  };
  AriApplication *self = ARI_APPLICATION (application);
  g_autoptr (GFile) data = g_file_new_build_filename (g_get_user_data_dir (), "ariadne", NULL);
  g_autoptr (GFile) games = g_file_get_child (data, "games");
  g_autoptr (GFile) cache =
      g_file_new_build_filename (g_get_user_cache_dir (), "ariadne", "ready", NULL);

  G_APPLICATION_CLASS (ari_application_parent_class)->startup (application);
  ari_keep_text_legible ();
  ari_mend_spoken_names ();

  self->settings = g_settings_new (APP_ID);
  self->store = ari_store_new (games);
  self->results = ari_results_new (data);
  self->mastery = ari_mastery_new (data);
  self->pool = ari_pool_new (cache);
  self->pool_keeper = ari_pool_keeper_new (self->pool, self->store);
  gtk_window_set_default_icon_name (APP_ID);
  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  set_accelerators (self);
  /* Logging out ends the app this way, and it should get its last write. */
  g_unix_signal_add (SIGTERM, on_terminate, self);
  g_unix_signal_add (SIGINT, on_terminate, self);
}

static void
ari_application_shutdown (GApplication *application)
{
  AriApplication *self = ARI_APPLICATION (application);
  g_autoptr (GError) error = NULL;

  if (!ari_store_close (self->store, &error))
    g_printerr ("%s\n", error->message);
  g_clear_error (&error);
  if (!ari_results_flush (self->results, &error))
    g_printerr ("%s\n", error->message);
  g_clear_error (&error);
  if (!ari_mastery_flush (self->mastery, &error))
    g_printerr ("%s\n", error->message);
  g_clear_object (&self->pool_keeper);
  g_clear_object (&self->pool);
  g_clear_object (&self->mastery);
  g_clear_object (&self->results);
  g_clear_object (&self->store);
  g_clear_object (&self->settings);
  G_APPLICATION_CLASS (ari_application_parent_class)->shutdown (application);
}

static int
ari_application_handle_local_options (GApplication *application, GVariantDict *options)
{
  if (!g_variant_dict_contains (options, "version"))
    return -1;
  g_print ("ariadne %s\n", APP_VERSION);
  return EXIT_SUCCESS;
}

static void
ari_application_class_init (AriApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  application_class->startup = ari_application_startup;
  application_class->shutdown = ari_application_shutdown;
  application_class->activate = ari_application_activate;
  application_class->open = ari_application_open;
  application_class->handle_local_options = ari_application_handle_local_options;
}

static void
ari_application_init (AriApplication *self)
{
  GApplication *application = G_APPLICATION (self);

  g_application_set_option_context_parameter_string (application, _ ("[FILE]"));
  g_application_set_option_context_summary (
      application, _ ("Opens a puzzle or a saved game, or resumes the last game."));
  g_application_add_main_option (application, "version", 0, G_OPTION_FLAG_NONE, G_OPTION_ARG_NONE,
                                 _ ("Show the version"), NULL);
}

AriApplication *
ari_application_new (void)
{
  return g_object_new (ARI_TYPE_APPLICATION, "application-id", APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}

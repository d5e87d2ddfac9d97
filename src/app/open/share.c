#include "config.h"

#include "app/open/share.h"

#include "app/compat.h"
#include "app/widgets/notices.h"
#include "app/widgets/pictures.h"
#include "core/formats/export.h"
#include "core/formats/writer.h"
#include "core/model/error.h"
#include "render/figure.h"
#include "render/whole-file.h"

#include <glib/gi18n.h>

#define PICTURE "picture"

enum {
  MAX_NAME_LENGTH = 50 /* in characters */
};

typedef struct {
  GWeakRef from;
  GBytes *text;
  char *warning;
} Saving;

static void
saving_free (Saving *saving)
{
  g_weak_ref_clear (&saving->from);
  g_bytes_unref (saving->text);
  g_free (saving->warning);
  g_free (saving);
}

/* What the format loses, and which one would not; or NULL. */
static char *
dup_warning (const AriExportFormat *format, const AriRecord *record)
{
  const char *warning = ari_export_get_warning (format, record);

  if (warning == NULL || ari_export_get_warning (ari_export_format_from_id ("ariadne"), record))
    return g_strdup (warning);
  return g_strconcat (warning, "\n\n", _ ("To keep all of it, choose Save As and then Ariadne."),
                      NULL);
}

static void
share_picture (GtkWidget *from, const AriPuzzle *puzzle, const char *file_name)
{
  AriScene scene = { .puzzle = puzzle };
  AriFigure figure = { &scene, NULL };
  AriPicture picture = ari_figure_get_picture (&figure);

  if (file_name != NULL)
    ari_save_picture (from, &picture, file_name, ARI_PICTURE_PNG);
  else
    ari_copy_picture (from, &picture);
}

void
ari_share_copy (GtkWidget *from, const AriRecord *record, const char *id)
{
  const AriExportFormat *format = ari_export_format_from_id (id);
  AriRecord bare = { .puzzle = record->puzzle };
  g_autoptr (GError) error = NULL;

  if (g_str_equal (id, PICTURE))
    share_picture (from, record->puzzle, NULL);
  if (format == NULL)
    return;
  /* Whoever is sent a puzzle wants to solve it, while a forum is asked about a position. */
  if (!g_str_equal (id, "candidates"))
    record = &bare;

  g_autofree char *text = ari_export (format, record, &error);

  if (text == NULL) {
    ari_show_message (from, _ ("Could Not Copy the Puzzle"), error->message);
    return;
  }

  g_autofree char *warning = dup_warning (format, record);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (from),
                          format->is_paragraph ? text : g_strchomp (text));
  if (warning != NULL)
    ari_show_message (from, _ ("Copied Only Part of the Puzzle"), warning);
  else
    ari_show_brief_toast (from, _ ("Puzzle copied"));
}

void
ari_share_copy_whole (GtkWidget *from, const AriPuzzle *puzzle)
{
  g_autofree char *text = ari_dup_puzzle_text (puzzle);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (from), text);
  ari_show_brief_toast (from, _ ("Puzzle copied"));
}

static void
on_written (GObject *file, GAsyncResult *result, gpointer data)
{
  Saving *saving = data;
  g_autoptr (GtkWidget) from = g_weak_ref_get (&saving->from);
  g_autoptr (GError) error = NULL;

  if (!ari_write_whole_file_finish (result, &error))
    ari_show_message (from, _ ("Could Not Save the Puzzle"), ari_explain_write_error (error));
  else if (saving->warning != NULL)
    ari_show_message (from, _ ("Saved Only Part of the Puzzle"), saving->warning);
  else if (from != NULL && gtk_widget_get_root (from) != NULL)
    ari_show_brief_toast (from, _ ("Puzzle saved"));
  saving_free (saving);
}

static void
on_file_chosen (GFile *file, gpointer data)
{
  Saving *saving = data;

  if (file != NULL)
    ari_write_whole_file_async (file, saving->text, on_written, saving);
  else
    saving_free (saving);
}

static char *
dup_file_name (const AriPuzzle *puzzle)
{
  const char *title = puzzle->about && puzzle->about->title ? puzzle->about->title : _ ("Sudoku");
  char *name = g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MAX_NAME_LENGTH));

  return g_strdelimit (name, "/.\n\t", '-');
}

void
ari_share_save (GtkWidget *from, const AriRecord *record, const char *id)
{
  const AriExportFormat *format = ari_export_format_from_id (id);
  g_autofree char *name = dup_file_name (record->puzzle);
  g_autoptr (GError) error = NULL;

  if (g_str_equal (id, PICTURE))
    share_picture (from, record->puzzle, name);
  if (format == NULL)
    return;

  char *text = ari_export (format, record, &error);

  if (text == NULL) {
    ari_show_message (from, _ ("Could Not Save the Puzzle"), error->message);
    return;
  }

  g_autofree char *file_name = g_strconcat (name, ".", format->ending, NULL);
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  Saving *saving = g_new (Saving, 1);

  gtk_file_filter_set_name (filter, _ (format->name));
  gtk_file_filter_add_suffix (filter, format->ending);
  g_list_store_append (filters, filter);
  g_weak_ref_init (&saving->from, from);
  saving->text = g_bytes_new_take (text, strlen (text));
  saving->warning = dup_warning (format, record);
  ari_compat_choose_save_file (GTK_WINDOW (gtk_widget_get_root (from)), _ ("Save Puzzle"),
                               file_name, G_LIST_MODEL (filters), on_file_chosen, saving);
}

void
ari_share_save_text (GtkWidget *from, const char *file_name, char *text)
{
  g_autoptr (GListStore) filters = g_list_store_new (GTK_TYPE_FILE_FILTER);
  g_autoptr (GtkFileFilter) filter = gtk_file_filter_new ();
  Saving *saving = g_new0 (Saving, 1);

  gtk_file_filter_set_name (filter, _ ("All Files"));
  gtk_file_filter_add_pattern (filter, "*");
  g_list_store_append (filters, filter);
  g_weak_ref_init (&saving->from, from);
  saving->text = g_bytes_new_take (text, strlen (text));
  ari_compat_choose_save_file (GTK_WINDOW (gtk_widget_get_root (from)), _ ("Save Puzzle"),
                               file_name, G_LIST_MODEL (filters), on_file_chosen, saving);
}

static void
append_item (GMenu *menu, const char *label, const char *action, const char *id)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (label, NULL);

  g_menu_item_set_action_and_target (item, action, "s", id);
  g_menu_append_item (menu, item);
}

static void
append_save_item (GMenu *menu, const char *name, const char *action, const char *id)
{
  /* Translators: A menu item that asks for more. %s is the name of a file format. */
  g_autofree char *label = g_strdup_printf (_ ("%s…"), name);

  append_item (menu, label, action, id);
}

GMenuModel *
ari_share_new_menu (const char *copy_action, const char *save_action)
{
  static const char *const copied[] = { "line", "grid", "candidates", "link" };
  g_autoptr (GMenu) copy = g_menu_new ();
  g_autoptr (GMenu) save = g_menu_new ();
  GMenu *menu = g_menu_new ();

  for (gsize i = 0; i < G_N_ELEMENTS (copied); i++)
    append_item (copy, _ (ari_export_format_from_id (copied[i])->name), copy_action, copied[i]);
  append_item (copy, _ ("Picture"), copy_action, PICTURE);
  for (const AriExportFormat *format = ari_export_formats; format->id != NULL; format++)
    append_save_item (save, _ (format->name), save_action, format->id);
  append_save_item (save, _ ("Picture"), save_action, PICTURE);
  g_menu_append_submenu (menu, _ ("_Copy As"), G_MENU_MODEL (copy));
  g_menu_append_submenu (menu, _ ("_Save As"), G_MENU_MODEL (save));
  return G_MENU_MODEL (menu);
}

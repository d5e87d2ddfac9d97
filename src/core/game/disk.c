#include "core/game/disk.h"

#include <glib/gstdio.h>

enum {
  MAX_LINKS = 16
};

GFile *
ari_disk_file_for_path (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *real_folder = realpath (folder, NULL);

  return real_folder ? g_file_new_build_filename (real_folder, name, NULL)
                     : g_file_new_for_path (path);
}

GFile *
ari_disk_follow_links (GFile *link)
{
  GFile *file = g_object_ref (link);

  for (int i = 0; i < MAX_LINKS && g_file_peek_path (file) != NULL; i++) {
    g_autofree char *target = g_file_read_link (g_file_peek_path (file), NULL);

    if (target == NULL)
      break;

    g_autofree char *folder = g_path_get_dirname (g_file_peek_path (file));
    g_autofree char *path =
        g_build_filename (g_path_is_absolute (target) ? "" : folder, target, NULL);

    g_object_unref (file);
    file = ari_disk_file_for_path (path);
  }
  return file;
}

gboolean
ari_disk_is_absent (const GError *error)
{
  return g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
         g_error_matches (error, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY);
}

gboolean
ari_disk_read (GFile *file, char **text, gsize *length, GError **error)
{
  g_autoptr (GError) failure = NULL;

  if (g_file_load_contents (file, NULL, text, length, NULL, &failure) ||
      ari_disk_is_absent (failure))
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

gboolean
ari_disk_write (GFile *file, const char *text, GError **error)
{
  g_autoptr (GFile) target = ari_disk_follow_links (file);
  const char *path = g_file_peek_path (target);
  GStatBuf old;

  return g_file_set_contents_full (
      path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT | G_FILE_SET_CONTENTS_DURABLE,
      g_stat (path, &old) == 0 ? (int) (old.st_mode & 0777) : 0666, error);
}

char *
ari_disk_set_aside (GFile *file, gboolean is_too_new, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autofree char *stem = g_file_get_basename (file);

  for (int number = 1;; number++) {
    g_autofree char *name =
        g_strdup_printf ("%s.%s-%d", stem, is_too_new ? "too-new" : "damaged", number);
    g_autoptr (GFile) aside = g_file_get_child (folder, name);
    g_autoptr (GError) failure = NULL;

    if (g_file_move (file, aside, G_FILE_COPY_NO_FALLBACK_FOR_MOVE, NULL, NULL, NULL, &failure))
      return g_file_get_parse_name (aside);
    if (!g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_EXISTS)) {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }
  }
}

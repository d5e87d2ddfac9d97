#include "config.h"

#include "render/replacement.h"

#include "core/game/disk.h"
#include "core/model/error.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n-lib.h>
#include <glib/gstdio.h>

struct AriReplacement {
  GFile *file;
  GFile *temporary; /* NULL for a pipe or a device, and once it is committed */
  GOutputStream *stream;
};

static const char *
explain (const GError *cause)
{
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_FOUND) ||
      g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_NOT_DIRECTORY))
    return _ ("The folder does not exist.");
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED))
    return _ ("You do not have permission to write there.");
  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_IS_DIRECTORY))
    return _ ("A folder already has that name.");
  return ari_explain_write_error (cause);
}

/* GLib's own words would name the temporary file. */
static gboolean
check (const GError *cause, GError **error)
{
  if (cause != NULL)
    g_set_error_literal (error, cause->domain, cause->code, explain (cause));
  return cause == NULL;
}

static void
open_temporary (AriReplacement *self, GError **error)
{
  g_autoptr (GFile) folder = g_file_get_parent (self->file);
  g_autofree char *name = g_strdup_printf (".ariadne-%08x%08x", g_random_int (), g_random_int ());
  g_autoptr (GFile) temporary = g_file_get_child (folder, name);

  self->stream = G_OUTPUT_STREAM (g_file_create (temporary, G_FILE_CREATE_NONE, NULL, error));
  if (self->stream == NULL)
    return;
  /* It keeps the permissions of the file, if there is one. */
  g_file_copy_attributes (self->file, temporary, G_FILE_COPY_NONE, NULL, NULL);
  self->temporary = g_steal_pointer (&temporary);
}

AriReplacement *
ari_replacement_new (GFile *file, GError **error)
{
  g_autoptr (AriReplacement) self = g_new0 (AriReplacement, 1);
  g_autoptr (GError) cause = NULL;
  g_autoptr (GFileInfo) info =
      g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE,
                         G_FILE_QUERY_INFO_NONE, NULL, NULL);
  GFileType type = info ? g_file_info_get_file_type (info) : G_FILE_TYPE_UNKNOWN;

  self->file = ari_disk_follow_links (file);
  if (type == G_FILE_TYPE_SPECIAL || type == G_FILE_TYPE_DIRECTORY)
    self->stream = G_OUTPUT_STREAM (g_file_append_to (file, G_FILE_CREATE_NONE, NULL, &cause));
  else if (info != NULL && g_file_info_has_attribute (info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE) &&
           !g_file_info_get_attribute_boolean (info, G_FILE_ATTRIBUTE_ACCESS_CAN_WRITE))
    g_set_error_literal (&cause, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED, g_strerror (EACCES));
  else
    open_temporary (self, &cause);
  return check (cause, error) ? g_steal_pointer (&self) : NULL;
}

gboolean
ari_replacement_write (AriReplacement *self, const void *bytes, gsize length, GError **error)
{
  g_autoptr (GError) cause = NULL;

  g_output_stream_write_all (self->stream, bytes, length, NULL, NULL, &cause);
  return check (cause, error);
}

/* Some file systems tell only now that they are full. */
static void
sync_to_disk (GFile *file, GError **error)
{
  const char *path = g_file_peek_path (file);
  int fd = path ? g_open (path, O_WRONLY | O_CLOEXEC, 0) : -1;

  if (fd < 0)
    return;

  int number = g_fsync (fd) == 0 ? 0 : errno;

  if (number != 0 && number != EINVAL)
    g_set_error_literal (error, G_IO_ERROR, g_io_error_from_errno (number), g_strerror (number));
  g_close (fd, NULL);
}

gboolean
ari_replacement_close (AriReplacement *self, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (g_output_stream_close (self->stream, NULL, &cause) && self->temporary != NULL &&
      g_file_query_exists (self->file, NULL))
    sync_to_disk (self->temporary, &cause);
  return check (cause, error);
}

gboolean
ari_replacement_commit (AriReplacement *self, GError **error)
{
  g_autoptr (GError) cause = NULL;

  if (self->temporary != NULL &&
      g_file_move (self->temporary, self->file, G_FILE_COPY_OVERWRITE, NULL, NULL, NULL, &cause))
    g_clear_object (&self->temporary);
  return check (cause, error);
}

void
ari_replacement_free (AriReplacement *self)
{
  g_clear_object (&self->stream);
  if (self->temporary != NULL)
    g_file_delete (self->temporary, NULL, NULL);
  g_clear_object (&self->temporary);
  g_clear_object (&self->file);
  g_free (self);
}

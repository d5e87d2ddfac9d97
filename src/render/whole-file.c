#include "render/whole-file.h"

#include "render/replacement.h"

gboolean
ari_write_whole_file (GFile *file, GBytes *bytes, GError **error)
{
  g_autoptr (AriReplacement) replacement = ari_replacement_new (file, error);

  return replacement != NULL &&
         ari_replacement_write (replacement, g_bytes_get_data (bytes, NULL),
                                g_bytes_get_size (bytes), error) &&
         ari_replacement_close (replacement, error) && ari_replacement_commit (replacement, error);
}

static void
write_in_thread (GTask *task, gpointer file, gpointer bytes, GCancellable *cancellable)
{
  GError *error = NULL;

  if (ari_write_whole_file (file, bytes, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
ari_write_whole_file_async (GFile *file, GBytes *bytes, GAsyncReadyCallback callback,
                            gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);

  g_task_set_source_tag (task, ari_write_whole_file_async);
  g_task_set_task_data (task, g_bytes_ref (bytes), (GDestroyNotify) g_bytes_unref);
  g_task_run_in_thread (task, write_in_thread);
}

gboolean
ari_write_whole_file_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

#pragma once

#include <gio/gio.h>

/* A file's next contents, kept beside it under another name until they are whole. Unlike
 * g_file_replace(), it never writes in place, and several can be closed before any takes effect. */
typedef struct AriReplacement AriReplacement;

AriReplacement *ari_replacement_new (GFile *file, GError **error);
gboolean ari_replacement_write (AriReplacement *self, const void *bytes, gsize length,
                                GError **error);
gboolean ari_replacement_close (AriReplacement *self, GError **error);
/* Once it is closed: puts it in the file's place. */
gboolean ari_replacement_commit (AriReplacement *self, GError **error);
/* Removes what was not committed. */
void ari_replacement_free (AriReplacement *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (AriReplacement, ari_replacement_free)

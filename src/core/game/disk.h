#pragma once

#include <gio/gio.h>

/* How every file of the player's is kept safe. All of this may run in any thread, and blocks. */

/* The file that a shell would mean. GFile alone takes ".." as text, even after a linked folder. */
GFile *ari_disk_file_for_path (const char *path);
/* What a symbolic link leads to, even if that does not exist yet. Any other file is itself. */
GFile *ari_disk_follow_links (GFile *link);

/* Whether the error says only that there is no such file. */
gboolean ari_disk_is_absent (const GError *error);
/* If there is no such file, it succeeds and leaves `text` as it is. */
gboolean ari_disk_read (GFile *file, char **text, gsize *length, GError **error);
/* Replaces the file whole, through a link and with its permissions, and waits until it is on the
 * disk. */
gboolean ari_disk_write (GFile *file, const char *text, GError **error);
/* Gives a damaged or too new file a name that is free. Returns that, for showing to the player. */
char *ari_disk_set_aside (GFile *file, gboolean is_too_new, GError **error);

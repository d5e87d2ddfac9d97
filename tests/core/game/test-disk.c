/* Writing a file that the player has linked elsewhere, or made private. */

#include "core/game/disk.h"
#include "support/scratch.h"

#include <glib/gstdio.h>
#include <unistd.h>

static void
assert_holds (const char *path, const char *expected)
{
  g_autofree char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  g_assert_cmpstr (text, ==, expected);
}

/* In the scratch folder, "near" is a link to the folder "far/deep". */
static void
enter_linked_folders (void)
{
  g_assert_no_errno (g_chdir (test_make_scratch ()));
  g_assert_no_errno (g_mkdir_with_parents ("far/deep", 0700));
  g_assert_no_errno (symlink ("far/deep", "near"));
}

static void
test_dots_leave_the_real_folder (void)
{
  enter_linked_folders ();

  g_autoptr (GFile) file = ari_disk_file_for_path ("near/../up");

  g_assert_true (ari_disk_write (file, "new", NULL));
  assert_holds ("far/up", "new");
}

static void
test_a_link_stays_a_link (void)
{
  enter_linked_folders ();

  g_autoptr (GFile) file = g_file_new_for_path ("near/link");

  g_assert_no_errno (symlink ("../target", "near/link"));
  g_assert_true (ari_disk_write (file, "first", NULL));
  g_assert_true (ari_disk_write (file, "second", NULL));
  assert_holds ("far/target", "second");
  g_assert_true (g_file_test ("near/link", G_FILE_TEST_IS_SYMLINK));
}

static void
test_a_private_file_stays_private (void)
{
  g_autoptr (GFile) file = g_file_new_build_filename (test_make_scratch (), "private", NULL);
  GStatBuf status;

  g_assert_true (ari_disk_write (file, "first", NULL));
  g_assert_no_errno (g_chmod (g_file_peek_path (file), 0600));
  g_assert_true (ari_disk_write (file, "second", NULL));
  g_assert_no_errno (g_stat (g_file_peek_path (file), &status));
  g_assert_cmpuint (status.st_mode & 0777, ==, 0600);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/disk/dots-leave-the-real-folder", test_dots_leave_the_real_folder);
  g_test_add_func ("/disk/a-link-stays-a-link", test_a_link_stays_a_link);
  g_test_add_func ("/disk/a-private-file-stays-private", test_a_private_file_stays_private);
  return g_test_run ();
}

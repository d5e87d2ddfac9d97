#include "core/formats/xml.h"
#include "core/game/annotate.h"
#include "core/model/error.h"
#include "render/figure.h"
#include "support/fixtures.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <sys/resource.h>

static char *scratch;

/* A nearly empty 4×4 board, with a frame that marks the 1 of its first cell. */
typedef struct {
  AriPuzzle *puzzle;
  AriExplanation *explanation;
  AriCellState cells[16];
  AriScene scene;
  AriFigure figure;
} Fixture;

static void
set_up (Fixture *fixture, gconstpointer data)
{
  fixture->puzzle = test_puzzle_new ("...............2");
  fixture->cells[15].value = 2;
  fixture->explanation = ari_explanation_new_blank (fixture->puzzle->board);
  ari_say (fixture->explanation, "Look.");
  ari_mark_candidates (fixture->explanation, ARI_ROLE_ON, 0, ari_digits_of (1));
  fixture->scene = (AriScene){ fixture->puzzle, fixture->cells, .explanation = fixture->explanation,
                               .draws_over_frames = TRUE };
  fixture->figure.scene = &fixture->scene;
}

static void
tear_down (Fixture *fixture, gconstpointer data)
{
  ari_explanation_free (fixture->explanation);
  ari_puzzle_unref (fixture->puzzle);
}

static gboolean
looks_like (const Fixture *fixture, GBytes **last)
{
  AriPicture picture = ari_figure_get_picture (&fixture->figure);
  g_autoptr (GBytes) before = *last;

  picture.scale = 0.25;
  *last = ari_picture_encode (&picture, ARI_PICTURE_PNG, NULL);
  return before != NULL && g_bytes_equal (before, *last);
}

static void
test_drawing_shows_with_a_frame (Fixture *fixture, gconstpointer data)
{
  const AriBoard *board = fixture->puzzle->board;
  g_autoptr (GBytes) last = NULL;
  g_autoptr (GBytes) plain = NULL;

  looks_like (fixture, &plain);
  looks_like (fixture, &last);
  ari_annotations_toggle_color (board, fixture->cells, (AriCandidate){ 5, 3 }, 1);
  g_assert_false (looks_like (fixture, &last));
  /* The frame's own badge must not cover this one. */
  ari_annotations_toggle_color (board, fixture->cells, (AriCandidate){ 0, 1 }, 1);
  g_assert_false (looks_like (fixture, &last));
  ari_annotations_cycle_link (board, fixture->cells, (AriCandidate){ 0, 1 },
                              (AriCandidate){ 5, 3 });
  g_assert_false (looks_like (fixture, &last));

  fixture->scene.picking = TRUE;
  fixture->scene.picked = (AriCandidate){ 6, 4 };
  g_assert_true (looks_like (fixture, &last));
  fixture->scene.draws_over_frames = FALSE;
  g_assert_true (looks_like (fixture, &plain));
}

static void
test_svg_is_a_drawing (Fixture *fixture, gconstpointer data)
{
  fixture->figure.sentence = "<script>1 & 2</script> \xff";

  AriPicture picture = ari_figure_get_picture (&fixture->figure);
  AriPicture *recording = ari_picture_record (&picture);
  g_autoptr (GBytes) bytes = ari_picture_encode (recording, ARI_PICTURE_SVG, NULL);
  g_autofree char *text = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
  g_autoptr (AriXmlElement) root = ari_xml_parse (text, strlen (text), NULL);

  ari_picture_free (recording);
  g_assert_cmpfloat (picture.height, >, picture.width);
  g_assert_nonnull (root);
  g_assert_cmpstr (root->name, ==, "svg");
  g_assert_nonnull (strstr (text, "<path"));
  g_assert_null (strstr (text, "<image"));
  g_assert_null (strstr (text, "<script"));
}

static GFile *
new_scratch_file (const char *name)
{
  return g_file_new_build_filename (scratch, name, NULL);
}

static void
on_saved (GObject *file, GAsyncResult *result, gpointer is_done)
{
  g_assert_true (ari_picture_save_finish (result, NULL));
  *(gboolean *) is_done = TRUE;
}

static void
test_png_has_its_size_and_ground (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) file = new_scratch_file ("a.png");
  AriPicture picture = ari_figure_get_picture (&fixture->figure);

  picture.scale = 200 / picture.width;
  for (picture.transparent = 0; picture.transparent < 2; picture.transparent++) {
    gboolean is_done = FALSE;

    ari_picture_save_async (&picture, file, on_saved, &is_done);
    while (!is_done)
      g_main_context_iteration (NULL, TRUE);

    cairo_surface_t *image = cairo_image_surface_create_from_png (g_file_peek_path (file));

    g_assert_cmpint (cairo_image_surface_get_width (image), ==, 200);
    g_assert_cmpint (cairo_image_surface_get_height (image), ==, 200);
    g_assert_cmpint (cairo_image_surface_get_data (image)[1], ==, picture.transparent ? 0 : 0xff);
    cairo_surface_destroy (image);
  }
  g_file_delete (file, NULL, NULL);
}

static void
draw_nothing (gconstpointer data, cairo_t *cr, double width, double height)
{
}

static void
test_any_size_makes_an_image (void)
{
  cairo_surface_t *image =
      ari_picture_new_image (&(AriPicture){ draw_nothing, NULL, 0, 20000, .scale = 3 });

  g_assert_cmpint (cairo_image_surface_get_width (image), ==, 1);
  g_assert_cmpint (cairo_image_surface_get_height (image), ==, G_MAXINT16);
  cairo_surface_destroy (image);
}

static void
test_failed_write_keeps_the_old_file (Fixture *fixture, gconstpointer data)
{
  g_autoptr (GFile) old = new_scratch_file ("old.svg");
  g_autoptr (GFile) fresh = new_scratch_file ("new.svg");
  g_autoptr (GFile) link = new_scratch_file ("link.svg");
  g_autoptr (GFile) misnamed = new_scratch_file ("a.jpg");
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;
  AriPicture picture = ari_figure_get_picture (&fixture->figure);
  struct rlimit limit;

  g_assert_true (g_file_set_contents (g_file_peek_path (old), "old", -1, NULL));
  g_assert_true (g_file_make_symbolic_link (link, "old.svg", NULL, NULL));
  g_assert_false (ari_picture_save (&picture, misnamed, &error));
  g_assert_error (error, ARI_ERROR, ARI_ERROR_INVALID);

  /* The write fails part of the way through, as on a full disk. */
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  getrlimit (RLIMIT_FSIZE, &limit);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit){ 100, limit.rlim_max });

  gboolean saved = ari_picture_save (&picture, old, NULL) ||
                   ari_picture_save (&picture, link, NULL) ||
                   ari_picture_save (&picture, fresh, NULL);

  setrlimit (RLIMIT_FSIZE, &limit);
  g_assert_false (saved);
  g_assert_true (g_file_load_contents (old, NULL, &text, NULL, NULL, NULL));
  g_assert_cmpstr (text, ==, "old");
  g_assert_false (g_file_query_exists (fresh, NULL));
  g_file_delete (old, NULL, NULL);
  g_file_delete (link, NULL, NULL);
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer))
{
  g_test_add (path, Fixture, NULL, set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  scratch = g_dir_make_tmp ("ariadne-picture-XXXXXX", NULL);
  add ("/picture/drawing-shows-with-a-frame", test_drawing_shows_with_a_frame);
  add ("/picture/svg-is-a-drawing", test_svg_is_a_drawing);
  add ("/picture/png-has-its-size-and-ground", test_png_has_its_size_and_ground);
  g_test_add_func ("/picture/any-size-makes-an-image", test_any_size_makes_an_image);
  add ("/picture/failed-write-keeps-the-old-file", test_failed_write_keeps_the_old_file);

  int status = g_test_run ();

  /* This fails if a write has left anything behind. */
  g_assert_no_errno (g_rmdir (scratch));
  g_free (scratch);
  return status;
}

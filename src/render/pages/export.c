#include "config.h"

#include "core/model/error.h"
#include "render/glyphs.h"
#include "render/pages/document.h"
#include "render/picture.h"
#include "render/replacement.h"

#include <cairo-pdf.h>
#include <glib/gi18n-lib.h>

#define PNG_SCALE (200 / ARI_POINTS_PER_INCH)

typedef struct {
  const AriDocument *document;
  int number;
} Page;

typedef struct {
  AriReplacement *replacement;
  GError *error;
} Sink;

/* FALSE once it is cancelled. */
static gboolean
report (const AriWatch *watch, int done, int total, GError **error)
{
  if (watch == NULL)
    return TRUE;
  if (watch->progress != NULL)
    watch->progress (done, total, watch->data);
  return !g_cancellable_set_error_if_cancelled (watch->cancellable, error);
}

static cairo_status_t
pour (void *data, const unsigned char *bytes, unsigned int length)
{
  Sink *sink = data;

  if (sink->error == NULL && ari_replacement_write (sink->replacement, bytes, length, &sink->error))
    return CAIRO_STATUS_SUCCESS;
  return CAIRO_STATUS_WRITE_ERROR;
}

static gboolean
export_pdf (const AriDocument *document, GFile *file, const AriWatch *watch, GError **error)
{
  const AriPaper *paper = ari_document_get_paper (document);
  const char *title = ari_document_get_title (document);
  g_autofree char *valid_title = ari_dup_drawable_text (title ? title : _ ("Sudoku"));
  int n_pages = ari_document_count_pages (document);
  g_autoptr (AriReplacement) replacement = ari_replacement_new (file, error);
  Sink sink = { replacement, NULL };

  if (replacement == NULL)
    return FALSE;

  cairo_surface_t *surface =
      cairo_pdf_surface_create_for_stream (pour, &sink, paper->width, paper->height);
  cairo_t *cr = cairo_create (surface);

  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_TITLE, valid_title);
  cairo_pdf_surface_set_metadata (surface, CAIRO_PDF_METADATA_CREATOR, "Ariadne");
  for (int page = 0; page < n_pages && sink.error == NULL; page++) {
    ari_document_draw_page (document, cr, page);
    cairo_show_page (cr);
    if (sink.error == NULL)
      report (watch, page + 1, n_pages, &sink.error);
  }

  cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  if (sink.error == NULL && status != CAIRO_STATUS_SUCCESS)
    g_set_error (&sink.error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The pages could not be drawn: %s"),
                 cairo_status_to_string (status));
  if (sink.error != NULL) {
    g_propagate_error (error, sink.error);
    return FALSE;
  }
  return ari_replacement_close (replacement, error) && ari_replacement_commit (replacement, error);
}

static void
draw_page (gconstpointer data, cairo_t *cr, double width, double height)
{
  const Page *page = data;

  ari_document_draw_page (page->document, cr, page->number);
}

static GFile *
get_page_file (GFile *file, int page, int n_pages)
{
  if (n_pages == 1)
    return g_object_ref (file);

  g_autofree char *uri = g_file_get_uri (file);
  const char *ending = strrchr (uri, '.');
  g_autofree char *numbered =
      g_strdup_printf ("%.*s-%d%s", (int) (ending - uri), uri, page + 1, ending);

  return g_file_new_for_uri (numbered);
}

static gboolean
write_picture (const Page *page, AriPictureFormat format, AriReplacement *replacement,
               GError **error)
{
  const AriPaper *paper = ari_document_get_paper (page->document);
  AriPicture picture = { draw_page, page, paper->width, paper->height, PNG_SCALE };
  g_autoptr (GBytes) bytes = ari_picture_encode (&picture, format, error);

  return bytes != NULL &&
         ari_replacement_write (replacement, g_bytes_get_data (bytes, NULL),
                                g_bytes_get_size (bytes), error) &&
         ari_replacement_close (replacement, error);
}

/* No file is replaced until every page is written. */
static gboolean
export_pictures (const AriDocument *document, GFile *file, AriPictureFormat format,
                 const AriWatch *watch, GError **error)
{
  int n_pages = ari_document_count_pages (document);
  g_autoptr (GPtrArray) written =
      g_ptr_array_new_with_free_func ((GDestroyNotify) ari_replacement_free);

  for (int page = 0; page < n_pages; page++) {
    g_autoptr (GFile) page_file = get_page_file (file, page, n_pages);
    AriReplacement *replacement = ari_replacement_new (page_file, error);

    if (replacement == NULL)
      return FALSE;
    g_ptr_array_add (written, replacement);
    if (!write_picture (&(Page){ document, page }, format, replacement, error) ||
        !report (watch, page + 1, n_pages, error))
      return FALSE;
  }
  for (guint i = 0; i < written->len; i++)
    if (!ari_replacement_commit (written->pdata[i], error))
      return FALSE;
  return TRUE;
}

/* The document portal shows a chosen file as ROOT/ID/NAME. Another name in that folder can be
 * written without an error, but it reaches the user as a hidden temporary file. */
static gboolean
is_granted_alone (GFile *file)
{
  g_autoptr (GFile) folder = g_file_get_parent (file);
  g_autoptr (GFile) root = g_file_new_build_filename (g_get_user_runtime_dir (), "doc", NULL);
  g_autoptr (GFile) flatpak_root = g_file_new_for_path ("/run/flatpak/doc");

  return folder != NULL &&
         (g_file_has_parent (folder, root) || g_file_has_parent (folder, flatpak_root));
}

gboolean
ari_document_needs_folder (const AriDocument *document, GFile *file)
{
  AriPictureFormat format;

  return ari_document_count_pages (document) > 1 &&
         ari_picture_format_for_file (file, &format, NULL) && format != ARI_PICTURE_PDF &&
         is_granted_alone (file);
}

gboolean
ari_document_export (const AriDocument *document, GFile *file, const AriWatch *watch,
                     GError **error)
{
  AriPictureFormat format;

  if (!ari_picture_format_for_file (file, &format, error))
    return FALSE;
  if (ari_document_needs_folder (document, file)) {
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_PERMISSION_DENIED,
                         _ ("Each page needs a file of its own, but the sandbox allows only one. "
                            "Save the pages as a PDF."));
    return FALSE;
  }
  if (format == ARI_PICTURE_PDF)
    return export_pdf (document, file, watch, error);
  return export_pictures (document, file, format, watch, error);
}

#include "config.h"

#include "render/picture.h"

#include "core/model/error.h"
#include "render/whole-file.h"

#include <cairo-pdf.h>
#include <cairo-svg.h>
#include <glib/gi18n-lib.h>
#include <math.h>

static cairo_status_t
paint (const AriPicture *picture, cairo_surface_t *surface)
{
  cairo_t *cr = cairo_create (surface);

  if (!picture->transparent) {
    cairo_set_source_rgb (cr, 1, 1, 1);
    cairo_paint (cr);
  }
  cairo_set_source_rgb (cr, 0, 0, 0);
  picture->draw (picture->data, cr, picture->width, picture->height);

  cairo_status_t status = cairo_status (cr);

  cairo_destroy (cr);
  return status;
}

static cairo_status_t
append_bytes (void *bytes, const unsigned char *data, unsigned int length)
{
  g_byte_array_append (bytes, data, length);
  return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *
create_image (const AriPicture *picture, cairo_format_t format)
{
  /* Cairo makes no larger image, and GTK takes no empty one. */
  double scale = fmin (picture->scale, G_MAXINT16 / fmax (picture->width, picture->height));
  cairo_surface_t *surface =
      cairo_image_surface_create (format, (int) fmax (round (picture->width * scale), 1),
                                  (int) fmax (round (picture->height * scale), 1));

  cairo_surface_set_device_scale (surface, scale, scale);
  return surface;
}

static cairo_surface_t *
create_surface (const AriPicture *picture, AriPictureFormat format, GByteArray *bytes)
{
  double width = picture->width;
  double height = picture->height;

  if (format == ARI_PICTURE_PDF)
    return cairo_pdf_surface_create_for_stream (append_bytes, bytes, width, height);
  if (format == ARI_PICTURE_SVG) {
    cairo_surface_t *surface =
        cairo_svg_surface_create_for_stream (append_bytes, bytes, width, height);

    cairo_svg_surface_set_document_unit (surface, CAIRO_SVG_UNIT_PT);
    return surface;
  }
  return create_image (picture, picture->transparent ? CAIRO_FORMAT_ARGB32 : CAIRO_FORMAT_RGB24);
}

cairo_surface_t *
ari_picture_new_image (const AriPicture *picture)
{
  cairo_surface_t *surface = create_image (picture, CAIRO_FORMAT_ARGB32);

  paint (picture, surface);
  cairo_surface_flush (surface);
  return surface;
}

GBytes *
ari_picture_encode (const AriPicture *picture, AriPictureFormat format, GError **error)
{
  if (format == ARI_PICTURE_SVG && picture->svg != NULL)
    return g_bytes_ref (picture->svg);

  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  cairo_surface_t *surface = create_surface (picture, format, bytes);
  cairo_status_t status = paint (picture, surface);

  if (status == CAIRO_STATUS_SUCCESS && format == ARI_PICTURE_PNG)
    status = cairo_surface_write_to_png_stream (surface, append_bytes, bytes);
  cairo_surface_finish (surface);
  if (status == CAIRO_STATUS_SUCCESS)
    status = cairo_surface_status (surface);
  cairo_surface_destroy (surface);
  if (status != CAIRO_STATUS_SUCCESS) {
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("The picture could not be drawn: %s"),
                 cairo_status_to_string (status));
    return NULL;
  }
  return g_byte_array_free_to_bytes (g_steal_pointer (&bytes));
}

gboolean
ari_picture_format_for_file (GFile *file, AriPictureFormat *format, GError **error)
{
  static const char *const endings[] = {
    [ARI_PICTURE_PNG] = ".png",
    [ARI_PICTURE_SVG] = ".svg",
    [ARI_PICTURE_PDF] = ".pdf",
  };
  g_autofree char *uri = g_file_get_uri (file);
  g_autofree char *name = g_ascii_strdown (uri, -1);

  for (gsize i = 0; i < G_N_ELEMENTS (endings); i++)
    if (g_str_has_suffix (name, endings[i])) {
      *format = i;
      return TRUE;
    }
  g_set_error_literal (error, ARI_ERROR, ARI_ERROR_INVALID,
                       _ ("The name of the file must end in .pdf, .svg or .png."));
  return FALSE;
}

gboolean
ari_picture_save (const AriPicture *picture, GFile *file, GError **error)
{
  AriPictureFormat format;

  if (!ari_picture_format_for_file (file, &format, error))
    return FALSE;

  g_autoptr (GBytes) bytes = ari_picture_encode (picture, format, error);

  return bytes != NULL && ari_write_whole_file (file, bytes, error);
}

static void
replay (gconstpointer recording, cairo_t *cr, double width, double height)
{
  cairo_set_source_surface (cr, (cairo_surface_t *) recording, 0, 0);
  cairo_paint (cr);
}

AriPicture *
ari_picture_record (const AriPicture *picture)
{
  AriPicture *copy = g_memdup2 (picture, sizeof *picture);
  cairo_surface_t *surface = cairo_recording_surface_create (
      CAIRO_CONTENT_COLOR_ALPHA, &(cairo_rectangle_t){ 0, 0, picture->width, picture->height });

  paint (picture, surface);
  /* Cairo 1.16 never frees a recording that it has drawn into an SVG. */
  copy->svg = ari_picture_encode (picture, ARI_PICTURE_SVG, NULL);
  copy->draw = replay;
  copy->data = surface;
  return copy;
}

void
ari_picture_free (AriPicture *recording)
{
  g_clear_pointer (&recording->svg, g_bytes_unref);
  cairo_surface_destroy ((cairo_surface_t *) recording->data);
  g_free (recording);
}

static void
save_in_thread (GTask *task, gpointer file, gpointer picture, GCancellable *cancellable)
{
  GError *error = NULL;

  if (ari_picture_save (picture, file, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

void
ari_picture_save_async (const AriPicture *picture, GFile *file, GAsyncReadyCallback callback,
                        gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (file, NULL, callback, user_data);

  g_task_set_source_tag (task, ari_picture_save_async);
  g_task_set_task_data (task, ari_picture_record (picture), (GDestroyNotify) ari_picture_free);
  g_task_run_in_thread (task, save_in_thread);
}

gboolean
ari_picture_save_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_boolean (G_TASK (result), error);
}

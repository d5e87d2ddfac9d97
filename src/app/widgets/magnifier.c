#include "app/widgets/magnifier.h"

#include "app/focus.h"

#include <math.h>

enum {
  MOST_ZOOM = 4,
  LEAST_WIDTH = 360, /* of the child, since every view is made to work at that */
};

struct _AriMagnifier {
  AdwBin parent_instance;

  double zoom; /* as asked for: it comes back when a small window grows */
};

G_DEFINE_FINAL_TYPE (AriMagnifier, ari_magnifier, ADW_TYPE_BIN)

static int
get_least (GtkWidget *widget, GtkOrientation orientation, int for_size)
{
  int least;

  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, for_size, &least, NULL,
                      NULL, NULL);
  return least;
}

static double
fit_zoom (GtkWidget *widget, double zoom, double width, double height)
{
  zoom = MIN (zoom, width / MAX (get_least (widget, GTK_ORIENTATION_HORIZONTAL, -1), LEAST_WIDTH));
  zoom = MAX (zoom, 1);

  /* A child that is wider in the end needs no more height than this. */
  int least_height = get_least (widget, GTK_ORIENTATION_VERTICAL, (int) ceil (width / zoom));

  return CLAMP (height / MAX (least_height, 1), 1, zoom);
}

void
ari_magnifier_zoom (AriMagnifier *self, double factor)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (!gtk_widget_get_mapped (widget) || gtk_widget_get_width (widget) == 0)
    return;

  double shown =
      fit_zoom (widget, self->zoom, gtk_widget_get_width (widget), gtk_widget_get_height (widget));

  self->zoom = CLAMP (shown * factor, 1, MOST_ZOOM);
  gtk_widget_queue_allocate (widget);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *widget)
{
  return gtk_widget_get_request_mode (adw_bin_get_child (ADW_BIN (widget)));
}

/* The zoom never asks for a larger window. */
static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least, int *natural,
         int *least_baseline, int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (widget)), orientation, for_size, least, natural,
                      NULL, NULL);
}

static void
allocate (GtkWidget *widget, int width, int height, int baseline)
{
  double zoom = fit_zoom (widget, ARI_MAGNIFIER (widget)->zoom, width, height);

  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (widget)), (int) ceil (width / zoom),
                       (int) ceil (height / zoom), -1,
                       gsk_transform_scale (NULL, (float) zoom, (float) zoom));
}

static void
ari_magnifier_class_init (AriMagnifierClass *klass)
{
  GTK_WIDGET_CLASS (klass)->focus = ari_focus_children;
}

static void
ari_magnifier_init (AriMagnifier *self)
{
  self->zoom = 1;
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_set_layout_manager (GTK_WIDGET (self),
                                 gtk_custom_layout_new (get_request_mode, measure, allocate));
}

#include "app/math/exhibit-area.h"

#include "app/colors.h"

enum {
  SPARE_WIDTH = 640
};

struct _AriExhibitArea {
  GtkWidget parent_instance;

  const AriExhibitKind *kind;
  gpointer data;
  AriGlyphs *glyphs; /* for the screen, from the first drawing on */
};

G_DEFINE_FINAL_TYPE (AriExhibitArea, ari_exhibit_area, GTK_TYPE_WIDGET)

static const PangoFontDescription *
get_font (AriExhibitArea *self)
{
  return pango_context_get_font_description (gtk_widget_get_pango_context (GTK_WIDGET (self)));
}

/* GTK gives the font's size in pixels. */
static double
get_text_size (AriExhibitArea *self)
{
  return pango_units_to_double (pango_font_description_get_size (get_font (self))) * 0.85;
}

static void
draw (AriExhibitArea *self, AriEasel easel)
{
  easel.text_size = get_text_size (self);
  self->kind->draw (self->data, &easel);
}

static void
ari_exhibit_area_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AriExhibitArea *self = ARI_EXHIBIT_AREA (widget);
  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));

  if (self->glyphs == NULL)
    self->glyphs = ari_glyphs_new (pango_font_description_get_family (get_font (self)));

  AriEasel easel = { cr, ari_get_current_palette (), self->glyphs,
                     .width = gtk_widget_get_width (widget),
                     .height = gtk_widget_get_height (widget) };

  ari_easel_set_color (&easel, easel.palette->paper, 1);
  cairo_paint (cr);
  draw (self, easel);
  cairo_destroy (cr);
}

static void
draw_picture (gconstpointer area, cairo_t *cr, double width, double height)
{
  g_autoptr (AriGlyphs) glyphs = ari_glyphs_new (NULL);

  draw ((AriExhibitArea *) area, (AriEasel){ cr, ari_palette_for_screen (FALSE, FALSE), glyphs,
                                             .width = width, .height = height });
}

AriPicture
ari_exhibit_area_get_picture (AriExhibitArea *self)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  int height = gtk_widget_get_height (GTK_WIDGET (self));

  /* A key can come before the first layout. */
  if (width == 0 || height == 0) {
    width = SPARE_WIDTH;
    gtk_widget_measure (GTK_WIDGET (self), GTK_ORIENTATION_VERTICAL, width, NULL, &height, NULL,
                        NULL);
  }
  return (AriPicture){ draw_picture, self, self->kind->aspect == 1 ? MIN (width, height) : width,
                       height, .scale = 3 };
}

static void
ari_exhibit_area_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                          int *natural, int *least_baseline, int *natural_baseline)
{
  AriExhibitArea *self = ARI_EXHIBIT_AREA (widget);
  const AriExhibitKind *kind = self->kind;

  if (orientation == GTK_ORIENTATION_HORIZONTAL) {
    *least = 0;
    *natural = kind->measure_height ? 0 : (int) (kind->most_height / kind->aspect);
  } else if (kind->measure_height != NULL) {
    /* With no width given, GTK asks for the least height of all. */
    *least = *natural = (int) kind->measure_height (
        self->data, for_size < 0 ? G_MAXINT16 : for_size, get_text_size (self));
  } else {
    *least = *natural =
        CLAMP ((int) (for_size * kind->aspect), kind->least_height, kind->most_height);
  }
}

static GtkSizeRequestMode
ari_exhibit_area_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ari_exhibit_area_finalize (GObject *object)
{
  g_clear_pointer (&ARI_EXHIBIT_AREA (object)->glyphs, ari_glyphs_free);
  G_OBJECT_CLASS (ari_exhibit_area_parent_class)->finalize (object);
}

static void
ari_exhibit_area_class_init (AriExhibitAreaClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ari_exhibit_area_finalize;
  widget_class->get_request_mode = ari_exhibit_area_get_request_mode;
  widget_class->measure = ari_exhibit_area_measure;
  widget_class->snapshot = ari_exhibit_area_snapshot;
  gtk_widget_class_set_css_name (widget_class, "exhibitarea");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ari_exhibit_area_init (AriExhibitArea *self)
{
  ari_follow_palette (GTK_WIDGET (self));
}

AriExhibitArea *
ari_exhibit_area_new (const AriExhibitKind *kind, gpointer data)
{
  AriExhibitArea *self = g_object_new (ARI_TYPE_EXHIBIT_AREA, NULL);

  self->kind = kind;
  self->data = data;
  return self;
}

#include "app/widgets/wrap-box.h"

#include "app/direction.h"

enum {
  GAP = 8
};

struct _AriWrapBox {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (AriWrapBox, ari_wrap_box, GTK_TYPE_WIDGET)

static GtkWidget *
skip_hidden (GtkWidget *child)
{
  while (child != NULL && !gtk_widget_should_layout (child))
    child = gtk_widget_get_next_sibling (child);
  return child;
}

static GtkWidget *
get_next (GtkWidget *child)
{
  return skip_hidden (gtk_widget_get_next_sibling (child));
}

static int
get_width (GtkWidget *child, int room)
{
  int least, natural;

  gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &natural, NULL, NULL);
  return MAX (least, MIN (natural, room));
}

/* Returns the first child of the next line. */
static GtkWidget *
measure_line (GtkWidget *first, int room, GtkRequisition *size)
{
  GtkWidget *child = first;

  *size = (GtkRequisition){ 0 };
  for (int x = 0; child != NULL; child = get_next (child)) {
    int width = get_width (child, room);
    int natural;

    if (child != first && x + width > room)
      break;
    gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, width, NULL, &natural, NULL, NULL);
    *size = (GtkRequisition){ x + width, MAX (size->height, natural) };
    x += width + GAP;
  }
  return child;
}

static void
ari_wrap_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *least,
                      int *natural, int *least_baseline, int *natural_baseline)
{
  GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget));
  int total = -GAP;

  *least = 0;
  while (child != NULL) {
    int extent;

    if (orientation == GTK_ORIENTATION_VERTICAL) {
      GtkRequisition line;

      child = measure_line (child, for_size < 0 ? G_MAXINT16 : for_size, &line);
      extent = line.height;
    } else {
      extent = get_width (child, G_MAXINT16);
      *least = MAX (*least, get_width (child, 0));
      child = get_next (child);
    }
    total += extent + GAP;
  }
  *natural = MAX (total, 0);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *least = *natural;
}

static void
ari_wrap_box_size_allocate (GtkWidget *widget, int room, int full_height, int baseline)
{
  gboolean mirrored = ari_is_right_to_left (widget);
  gboolean centered = gtk_widget_get_halign (widget) == GTK_ALIGN_CENTER;
  GtkWidget *child = skip_hidden (gtk_widget_get_first_child (widget));
  GtkRequisition line;

  for (int y = 0; child != NULL; y += line.height + GAP) {
    GtkWidget *end = measure_line (child, room, &line);

    for (int x = centered ? (room - line.width) / 2 : 0; child != end; child = get_next (child)) {
      int width = get_width (child, room);

      gtk_widget_size_allocate (
          child, &(GtkAllocation){ mirrored ? room - x - width : x, y, width, line.height }, -1);
      x += width + GAP;
    }
  }
}

static GtkSizeRequestMode
ari_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ari_wrap_box_dispose (GObject *object)
{
  GtkWidget *child;

  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (ari_wrap_box_parent_class)->dispose (object);
}

static void
ari_wrap_box_class_init (AriWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ari_wrap_box_dispose;
  widget_class->get_request_mode = ari_wrap_box_get_request_mode;
  widget_class->measure = ari_wrap_box_measure;
  widget_class->size_allocate = ari_wrap_box_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
ari_wrap_box_init (AriWrapBox *self)
{
}

GtkWidget *
ari_wrap_box_new (void)
{
  return g_object_new (ARI_TYPE_WRAP_BOX, NULL);
}

#include "config.h"

#include "app/math/exhibit.h"

#include "app/math/exhibit-area.h"
#include "app/present/frame-menu.h"
#include "app/widgets/boxes.h"

#include <glib/gi18n.h>

struct _AriExhibit {
  GtkBox parent_instance;

  const AriExhibitKind *kind;
  gpointer data;
  AriExhibitArea *area;
  GtkLabel *description;
};

G_DEFINE_FINAL_TYPE (AriExhibit, ari_exhibit, GTK_TYPE_BOX)

void
ari_exhibit_update (AriExhibit *self)
{
  if (self->kind->measure_height != NULL)
    gtk_widget_queue_resize (GTK_WIDGET (self->area));
  gtk_widget_queue_draw (GTK_WIDGET (self->area));
  if (gtk_widget_get_visible (GTK_WIDGET (self->description))) {
    g_autofree char *text = self->kind->describe (self->data);

    gtk_label_set_text (self->description, text);
  }
}

GtkWidget *
ari_exhibit_get_area (AriExhibit *self)
{
  return GTK_WIDGET (self->area);
}

static void
on_text_toggled (AriExhibit *self, GtkToggleButton *button)
{
  gtk_widget_set_visible (GTK_WIDGET (self->description), gtk_toggle_button_get_active (button));
  ari_exhibit_update (self);
}

static void
give_picture (gpointer area, AriFrameMenu *menu)
{
  ari_frame_menu_take (menu, ari_exhibit_area_get_picture (area));
}

static GtkWidget *
new_text_button (AriExhibit *self)
{
  GtkWidget *button = g_object_new (
      GTK_TYPE_TOGGLE_BUTTON, "icon-name", "format-justify-left-symbolic", "tooltip-text",
      _ ("Show as Text"), "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  ari_set_accessible_label (button, _ ("Show as Text"));
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (self->kind->caption), -1);
  g_signal_connect_swapped (button, "toggled", G_CALLBACK (on_text_toggled), self);
  return button;
}

static void
ari_exhibit_class_init (AriExhibitClass *klass)
{
}

static void
ari_exhibit_init (AriExhibit *self)
{
  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_add_css_class (GTK_WIDGET (self), "exhibit");
}

AriExhibit *
ari_exhibit_new (const AriExhibitKind *kind, gpointer data)
{
  AriExhibit *self = g_object_new (ARI_TYPE_EXHIBIT, NULL);

  self->kind = kind;
  self->data = data;
  self->area = ari_exhibit_area_new (kind, data);
  ari_set_accessible_label (self->area, _ (kind->caption));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->area));

  GtkWidget *bar = ari_append_box (GTK_WIDGET (self), GTK_ORIENTATION_HORIZONTAL, 2);

  g_object_set (ari_append_text (bar, _ (kind->caption), "summary"), "hexpand", TRUE,
                "max-width-chars", 1, NULL);
  gtk_box_append (GTK_BOX (bar), new_text_button (self));
  gtk_box_append (GTK_BOX (bar),
                  ari_frame_menu_new_for_source (_ (kind->caption), give_picture, self->area));
  self->description = ari_append_text (GTK_WIDGET (self), "", "numeric");
  g_object_set (self->description, "selectable", TRUE, "visible", FALSE, "max-width-chars", 1,
                NULL);
  return self;
}

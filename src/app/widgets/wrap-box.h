#pragma once

#include <gtk/gtk.h>

/* Sets its children in lines at their natural widths, like words. A GtkFlowBox would make columns
 * of them. A box that is centered centers each line. Add a child with gtk_widget_set_parent(). */
#define ARI_TYPE_WRAP_BOX (ari_wrap_box_get_type ())
G_DECLARE_FINAL_TYPE (AriWrapBox, ari_wrap_box, ARI, WRAP_BOX, GtkWidget)

GtkWidget *ari_wrap_box_new (void);

#pragma once

#include "render/math/easel.h"

#include <gtk/gtk.h>

/* A card with a plot or a diagram, its caption, and buttons to read it as text and to keep it. */
#define ARI_TYPE_EXHIBIT (ari_exhibit_get_type ())
G_DECLARE_FINAL_TYPE (AriExhibit, ari_exhibit, ARI, EXHIBIT, GtkBox)

typedef struct {
  const char *caption; /* still to be translated; it also names the saved file */
  void (*draw) (gpointer data, const AriEasel *easel);
  /* What it shows now, in plain text. It may be long: it is only asked for while it is shown. */
  char *(*describe) (gpointer data);
  double aspect; /* height to width */
  int least_height;
  int most_height;
  /* May be NULL. For a height that follows what is shown, in place of the three above. */
  double (*measure_height) (gpointer data, double width, double text_size);
} AriExhibitKind;

/* Borrows both, so `data` is usually the topic that holds it. */
AriExhibit *ari_exhibit_new (const AriExhibitKind *kind, gpointer data);
/* Call it whenever what it shows has changed. */
void ari_exhibit_update (AriExhibit *self);
/* The widget that is drawn on, in the easel's coordinates: for controllers, ticks and the focus.
 * Saving draws at the same size, but leaves out the room beside a square. */
GtkWidget *ari_exhibit_get_area (AriExhibit *self);

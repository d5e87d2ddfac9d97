#pragma once

#include <adwaita.h>

/* A bin that shows its child larger, and lays it out for the room that is then left, as a browser
 * zooms a page. For a projector, or for weak eyes. */
#define ARI_TYPE_MAGNIFIER (ari_magnifier_get_type ())
G_DECLARE_FINAL_TYPE (AriMagnifier, ari_magnifier, ARI, MAGNIFIER, AdwBin)

/* Multiplies the zoom, as far as the child fits. 0 goes back to its own size. */
void ari_magnifier_zoom (AriMagnifier *self, double factor);

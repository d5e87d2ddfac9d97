#pragma once

#include "render/overlay.h"

/* The motifs inside the broad lines of a screen, if it needs them. See core/model/motif.h. */
void ari_motifs_draw (const AriCanvas *canvas, const AriOverlay *overlay, const GArray *shapes);

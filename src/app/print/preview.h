#pragma once

#include "render/pages/document.h"

#include <adwaita.h>

/* A document's pages as they will print, or why there are none. It starts empty. Texts are plain.
 *
 * Signals: "cancel", from the button of the busy state; "remedy", from that of the error state. */
#define ARI_TYPE_PREVIEW (ari_preview_get_type ())
G_DECLARE_FINAL_TYPE (AriPreview, ari_preview, ARI, PREVIEW, AdwBin)

/* Keeps the place and the zoom of the document before. */
void ari_preview_show_document (AriPreview *self, const AriDocument *document);
/* To the first page. */
void ari_preview_rewind (AriPreview *self);
/* What is shown stays for a moment, so that quick work does not flicker. Call it again as the work
 * goes on. `total` is 0 if it is not known. */
void ari_preview_show_busy (AriPreview *self, const char *text, guint done, guint total);
/* A step in for a factor above 1, or else out. 0 shows a whole page. */
void ari_preview_zoom (AriPreview *self, double factor);
/* `remedy` labels a button, and may be NULL. */
void ari_preview_show_error (AriPreview *self, const char *title, const char *text,
                             const char *remedy);

#pragma once

#include <adwaita.h>

/* One page of the manual, which scrolls. */

#define ARI_HELP_PAGE_WIDTH 720

#define ARI_TYPE_HELP_PAGE (ari_help_page_get_type ())
G_DECLARE_FINAL_TYPE (AriHelpPage, ari_help_page, ARI, HELP_PAGE, AdwBin)

/* It opens at the heading with that anchor, or else at the top. */
AriHelpPage *ari_help_page_new (const char *name, const char *anchor);
/* It opens at the block with that index, and marks it. */
AriHelpPage *ari_help_page_new_at_block (const char *name, guint index);
const char *ari_help_page_get_name (AriHelpPage *self);
/* The focus will come back to the block that has it now. */
void ari_help_page_keep_place (AriHelpPage *self);

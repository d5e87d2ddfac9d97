#pragma once

#include "render/pages/document.h"

/* The setup for the pages inside a booklet: half of its paper each. */
AriSetup ari_booklet_get_inside (const AriSetup *setup);

/* Puts a cover before pages of that size, adds blank ones up to a multiple of four, and sets them
 * two a side: print on both sides, turning on the short edge, and fold. The cover has the title of
 * `inside` and `subtitle`, which may be NULL. With answers, the back stays blank. Notices carry
 * over. */
AriDocument *ari_booklet_new (const AriDocument *inside, const char *subtitle,
                              const AriSetup *setup);

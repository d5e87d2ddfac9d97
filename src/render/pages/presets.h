#pragma once

#include "render/pages/request.h"

/* Ways to fill in a request: from a preset, or from what was chosen last time. */

typedef struct {
  const char *id;
  const char *name;    /* marked with N_() */
  const char *summary; /* likewise */
  AriContent content;
  int per_page;
  AriSheetFlags flags;
  /* Of the puzzles to generate, if any: a group of `count` at each level from easy to `hardest`. */
  int size;
  guint count;
  AriLevel hardest;
} AriPreset;

/* Ending with a row of zeros. */
extern const AriPreset ari_presets[];

/* NULL for an unknown id. */
const AriPreset *ari_preset_from_id (const char *id);
/* Draws a new seed, and leaves the title, the paper's size and the saving of ink alone. */
void ari_preset_apply (const AriPreset *preset, AriRequest *request);
/* Whether applying it would keep the request's content, puzzles a page, options and groups. */
gboolean ari_preset_matches (const AriPreset *preset, const AriRequest *request);

/* A floating "a{sv}". */
GVariant *ari_request_to_variant (const AriRequest *request);
/* What is missing, unknown or out of range gets its default. */
AriRequest *ari_request_from_variant (GVariant *variant);

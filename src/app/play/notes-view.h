#pragma once

#include "core/game/game.h"

#include <adwaita.h>

/* The puzzle's rules in words and, above them, what concerns the selected cell: a conflict, its
 * clues, and its cage's combinations. */
#define ARI_TYPE_NOTES_VIEW (ari_notes_view_get_type ())
G_DECLARE_FINAL_TYPE (AriNotesView, ari_notes_view, ARI, NOTES_VIEW, AdwBin)

typedef struct {
  int cell;
  gboolean tells_conflict;
  /* These go first, and may be NULL. A screen reader speaks each when it is new. */
  const char *message; /* such as the result of a check */
  const char *help;    /* on the tool in use */

  const char *purpose; /* of the entry mode, or NULL; it goes after what concerns the cell */
} AriNotes;

void ari_notes_view_update (AriNotesView *self, AriGame *game, const AriNotes *notes);

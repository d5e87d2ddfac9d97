#include "config.h"

#include "app/play/pen.h"

#include "core/model/names.h"

#include <glib/gi18n.h>

char *
ari_pen_dup_help (const AriPen *pen)
{
  if (pen->tool == ARI_PEN_LINK)
    return g_strdup (
        _ ("Tap two candidates, or type each in its cell. Repeat to weaken or remove a link."));
  if (pen->tool == ARI_PEN_CANDIDATE)
    return g_strdup (_ ("Tap a candidate to color it, or press its digit in its cell. "
                        "Shift+digit chooses the color."));
  if (pen->multi_select)
    return g_strdup (_ ("Tap cells to select or deselect them."));
  if (!pen->digit_first)
    return NULL;
  if (pen->chosen == 0)
    return g_strdup (pen->mode == ARI_ENTRY_COLOR ? _ ("Choose a color, then tap its cells.")
                                                  : _ ("Choose a digit, then tap its cells."));
  if (pen->chosen == ARI_PEN_ERASER)
    return g_strdup (_ ("Tap a cell or press Enter to erase."));
  if (pen->mode == ARI_ENTRY_COLOR)
    return g_strdup (_ ("Tap a cell or press Enter to color it."));
  /* Translators: %s is a digit. */
  return g_strdup_printf (_ ("Tap a cell or press Enter to write %s."),
                          ari_name_digit (pen->chosen));
}

const char *
ari_pen_get_purpose (const AriPen *pen)
{
  static const char *const purposes[ARI_N_ENTRY_MODES] = {
    [ARI_ENTRY_CORNER] = N_ ("Corner marks are notes of where in its box a digit could go."),
    [ARI_ENTRY_CENTER] = N_ ("Center marks are notes of which digits could go in a cell."),
    [ARI_ENTRY_COLOR] = N_ ("Colors mean whatever you like. The same color again takes it off."),
  };

  return pen->tool == ARI_PEN_WRITE && purposes[pen->mode] ? _ (purposes[pen->mode]) : NULL;
}

#pragma once

#include "core/game/cell.h"

/* What a digit stands for. */
typedef enum {
  ARI_PEN_WRITE,     /* what to write, as the entry mode says */
  ARI_PEN_CANDIDATE, /* a candidate to color */
  ARI_PEN_LINK,      /* a candidate at one end of a link */
} AriPenTool;

enum {
  ARI_PEN_ERASER = -1
};

/* How the player's next digit or tap will be taken. */
typedef struct {
  AriPenTool tool;
  AriEntryMode mode;
  AriEntryMode held_mode; /* what Shift or Ctrl makes of it while held; else ARI_ENTRY_DIGIT */
  int color;              /* for candidates */
  gboolean digit_first;
  int chosen; /* with digit first: a digit, ARI_PEN_ERASER or 0 */
  gboolean multi_select;
} AriPen;

/* Candidates are named like center marks. */
static inline AriEntryMode
ari_pen_get_mode (const AriPen *pen)
{
  if (pen->tool != ARI_PEN_WRITE)
    return ARI_ENTRY_CENTER;
  return pen->held_mode != ARI_ENTRY_DIGIT ? pen->held_mode : pen->mode;
}

/* Whether one of the tools that need the strip is in use. */
static inline gboolean
ari_pen_has_tool (const AriPen *pen)
{
  return pen->tool != ARI_PEN_WRITE || pen->multi_select;
}

/* Those tools work cell first. */
static inline gboolean
ari_pen_is_digit_first (const AriPen *pen)
{
  return pen->digit_first && !ari_pen_has_tool (pen);
}

/* A translated line on how to go on, or NULL for plain cell-first entry. */
char *ari_pen_dup_help (const AriPen *pen);
/* A translated line on what the mode is for, or NULL if that needs no telling. */
const char *ari_pen_get_purpose (const AriPen *pen);

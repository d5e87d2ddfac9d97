#pragma once

#include "render/scene.h"

#include <adwaita.h>

/* Draws a puzzle, and keeps the selection. It knows nothing of games, so any view can use it.
 * With "can-focus" off it is only for looking at, and shows no selection.
 *
 * Boolean properties:
 *   "highlight-houses", "highlight-digits"  shade what the selected cell sees, and its digit
 *   "keypad-marks"    center marks keep fixed places, as suits candidates that are filled in
 *   "color-patterns"  each color also has a pattern
 *   "draws-over-frames"  candidate colors and links stay in sight during a frame
 *
 * Signals, whose arguments are all ints:
 *   "moved" ()                        the selection or the cursor changed
 *   "painted" (cell, is_first)        once for each cell of a tap or a drag
 *   "candidate-picked" (cell, digit)
 *   "link-picked" (cell, digit, to_cell, to_digit)
 *   "traced" ()                       a path is complete: see ari_board_view_get_path() */
#define ARI_TYPE_BOARD_VIEW (ari_board_view_get_type ())
G_DECLARE_FINAL_TYPE (AriBoardView, ari_board_view, ARI, BOARD_VIEW, GtkWidget)

/* What the pointer or a finger does. */
typedef enum {
  ARI_BOARD_TOOL_SELECT,    /* a double click or a long press selects the cells that are alike */
  ARI_BOARD_TOOL_GATHER,    /* selects and deselects as with Ctrl held, for touch */
  ARI_BOARD_TOOL_PAINT,     /* emits "painted", for digit-first entry */
  ARI_BOARD_TOOL_CANDIDATE, /* a tap emits "candidate-picked", and a drag "link-picked" */
  ARI_BOARD_TOOL_LINK,      /* a drag or two taps emit "link-picked" */
  ARI_BOARD_TOOL_AREA,      /* a tap or a drag emits "traced" */
  ARI_BOARD_TOOL_LINE,      /* the same, shown as a line that can be retraced */
} AriBoardTool;

/* What the assists point out. Any of it may stay zero. */
typedef struct {
  int digit;                /* highlighted in place of the selected cell's */
  const AriCellSet *places; /* where the highlighted digit can go */
  const AriCellSet *pairs;  /* the cells with two candidates */
  const AriCellSet *wrong;  /* digits that differ from the solution */
  gboolean beside_marks;    /* they stay while a frame is shown */
} AriBoardHighlights;

/* Copies what it is given. `conflicts` may be NULL. Another puzzle resets the selection. */
void ari_board_view_show (AriBoardView *self, const AriPuzzle *puzzle, const AriCellState *cells,
                          const AriCellSet *conflicts);
/* The same for bare digits, by cell. */
void ari_board_view_show_digits (AriBoardView *self, const AriPuzzle *puzzle, const guint8 *values,
                                 const AriCellSet *conflicts);
/* Shows the givens of a puzzle that is being edited. The selection and the zoom stay for as long as
 * the grid keeps its shape. */
void ari_board_view_show_draft (AriBoardView *self, const AriPuzzle *puzzle,
                                const AriCellSet *conflicts, const AriDraftMarks *draft_marks);
/* The explanation is borrowed until the next call, and may be NULL. */
void ari_board_view_show_frame (AriBoardView *self, const AriExplanation *explanation, int frame);
/* An array of AriThread, borrowed in the same way. */
void ari_board_view_show_threads (AriBoardView *self, const GArray *threads);
/* Copies them. They last until the next call or another puzzle, so show the puzzle first. */
void ari_board_view_show_highlights (AriBoardView *self, const AriBoardHighlights *highlights);
void ari_board_view_set_concealed (AriBoardView *self, gboolean concealed);
void ari_board_view_set_solved (AriBoardView *self, gboolean solved);
/* Plays the wave that leads into the solved look. */
void ari_board_view_celebrate (AriBoardView *self);
/* What it shows, until that changes. The scene has no puzzle before the first is shown. */
const AriScene *ari_board_view_get_scene (AriBoardView *self);

/* Multiplies the zoom, about the selected cell or the frame. 0 shows the whole board. */
void ari_board_view_zoom (AriBoardView *self, double factor);

/* The cell selected last. The signal "moved" tells when it changes. */
int ari_board_view_get_cursor (AriBoardView *self);
const AriCellSet *ari_board_view_get_selection (AriBoardView *self);
/* Moves the focus to a cell. `extend` adds it to the selection instead of replacing that. */
void ari_board_view_select (AriBoardView *self, int cell, gboolean extend);
/* Leaves the focus where it is. */
void ari_board_view_select_quietly (AriBoardView *self, int cell, gboolean extend);
void ari_board_view_move (AriBoardView *self, int down, int right, gboolean extend);
/* For gathering cells by keyboard: the first leaves the selection as it is. */
void ari_board_view_move_cursor (AriBoardView *self, int down, int right);
void ari_board_view_toggle_cursor (AriBoardView *self);
void ari_board_view_select_all (AriBoardView *self);
/* The cursor stays, so the arrow keys go on from there. */
void ari_board_view_select_none (AriBoardView *self);
void ari_board_view_invert_selection (AriBoardView *self);
/* Selects the cells that are like the cursor's: see ari_find_alike(). */
void ari_board_view_select_alike (AriBoardView *self, gboolean extend);
/* Tells which likeness to prefer. */
void ari_board_view_set_entry_mode (AriBoardView *self, AriEntryMode mode);

void ari_board_view_set_tool (AriBoardView *self, AriBoardTool tool);
/* For the keyboard: as a tap on this candidate of the cursor's cell. */
void ari_board_view_pick (AriBoardView *self, int digit);
/* Forgets the first end of a link. Returns whether there was one. */
gboolean ari_board_view_cancel_pick (AriBoardView *self);

/* The cells traced so far, in order and each once. */
const int *ari_board_view_get_path (AriBoardView *self, int *n_cells);
/* For the keyboard: a step of a drag from the cursor, and its release. With no step it is a tap. */
void ari_board_view_trace (AriBoardView *self, int down, int right);
void ari_board_view_finish_path (AriBoardView *self);
/* Returns whether there was one. */
gboolean ari_board_view_cancel_path (AriBoardView *self);

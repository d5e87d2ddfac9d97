#include "config.h"

#include "app/board/keys.h"
#include "app/play/play-view-private.h"
#include "core/game/annotate.h"

#include <glib/gi18n.h>

static gboolean
is_playing (AriPlayView *self)
{
  return g_action_group_get_action_enabled (G_ACTION_GROUP (self->actions), "enter");
}

static AriBoardTool
get_board_tool (const AriPen *pen)
{
  if (pen->tool != ARI_PEN_WRITE)
    return pen->tool == ARI_PEN_LINK ? ARI_BOARD_TOOL_LINK : ARI_BOARD_TOOL_CANDIDATE;
  if (pen->multi_select)
    return ARI_BOARD_TOOL_GATHER;
  return pen->chosen != 0 ? ARI_BOARD_TOOL_PAINT : ARI_BOARD_TOOL_SELECT;
}

void
ari_play_view_refresh_pen (AriPlayView *self)
{
  const AriPen *pen = &self->pen;
  gboolean patterns = g_settings_get_boolean (self->settings, "color-patterns");

  ari_board_view_set_tool (self->board, get_board_tool (pen));
  ari_board_view_set_entry_mode (self->board, pen->mode);
  ari_number_pad_update (self->pad, self->game, pen, patterns);
  ari_tool_row_update (self->tools, pen);
  if (self->strip == NULL && ari_pen_has_tool (pen)) {
    self->strip = g_object_new (ARI_TYPE_PEN_STRIP, NULL);
    gtk_box_prepend (GTK_BOX (self->remarks), GTK_WIDGET (self->strip));
  }
  if (self->strip != NULL)
    ari_pen_strip_update (self->strip, pen, patterns);
}

static void
write_in (AriPlayView *self, const AriCellSet *cells, int digit)
{
  if (digit == ARI_PEN_ERASER)
    ari_game_clear (self->game, cells);
  else
    ari_game_enter (self->game, cells, ari_pen_get_mode (&self->pen), digit);
}

void
ari_play_view_write_chosen (AriPlayView *self)
{
  if (self->pen.chosen != 0)
    write_in (self, ari_board_view_get_selection (self->board), self->pen.chosen);
}

/* Says why nothing happened, until the cursor moves on. It never closes a hint. */
static void
remark (AriPlayView *self, const char *message)
{
  if (self->hint != NULL)
    return;
  ari_play_view_tell (self, message);
  self->is_about_cursor = TRUE;
}

static void
on_moved (AriPlayView *self)
{
  if (!self->is_about_cursor)
    return;
  ari_play_view_drop_message (self);
  ari_play_view_refresh (self);
}

static void
report (AriPlayView *self, AriAnnotateResult result)
{
  if (result == ARI_ANNOTATE_REFUSED)
    ari_play_view_tell (self, _ ("That digit is not a candidate there."));
  else if (result == ARI_ANNOTATE_FULL)
    ari_play_view_tell (self, _ ("These cells have no room for another link."));
}

static void
pick (AriPlayView *self, int digit)
{
  AriDigits open = ari_annotations_get_open (ari_game_get_puzzle (self->game)->board,
                                             ari_game_get_cells (self->game),
                                             ari_board_view_get_cursor (self->board));

  if (ari_digits_has (open, digit))
    ari_board_view_pick (self->board, digit);
  else
    remark (self, _ ("That digit is not a candidate there."));
}

/* Colors go on any cell, and Erase takes them off again. */
static gboolean
is_refused_by_givens (AriPlayView *self, int digit)
{
  const guint8 *givens = ari_game_get_puzzle (self->game)->givens;
  const AriCellState *cells = ari_game_get_cells (self->game);
  const AriCellSet *selection = ari_board_view_get_selection (self->board);
  gboolean erases = digit == ARI_PEN_ERASER;
  gboolean has_given = FALSE;

  if (!erases && ari_pen_get_mode (&self->pen) == ARI_ENTRY_COLOR)
    return FALSE;
  ARI_FOREACH_CELL (cell, selection) {
    if (givens[cell] == 0 || (erases && cells[cell].colors != 0))
      return FALSE;
    has_given = TRUE;
  }
  return has_given;
}

/* As when the player has forgotten which mode is on. */
static gboolean
is_mark_on_digits (AriPlayView *self, int digit)
{
  AriEntryMode mode = ari_pen_get_mode (&self->pen);
  const AriCellSet *selection = ari_board_view_get_selection (self->board);

  if (digit == ARI_PEN_ERASER || (mode != ARI_ENTRY_CORNER && mode != ARI_ENTRY_CENTER))
    return FALSE;
  ARI_FOREACH_CELL (cell, selection)
    if (ari_game_get_cells (self->game)[cell].value == 0)
      return FALSE;
  return ari_cell_set_count (selection) > 0;
}

void
ari_play_view_press (AriPlayView *self, int digit)
{
  AriPen *pen = &self->pen;

  if (pen->tool != ARI_PEN_WRITE && digit != ARI_PEN_ERASER) {
    pick (self, digit);
  } else if (ari_pen_is_digit_first (pen)) {
    pen->chosen = pen->chosen == digit ? 0 : digit;
    ari_play_view_refresh (self);
  } else if (is_refused_by_givens (self, digit)) {
    remark (self, _ ("The digits that came with the puzzle cannot be changed."));
  } else if (is_mark_on_digits (self, digit)) {
    remark (self, _ ("Pencil marks go in empty cells. To change a digit, choose “Digit”."));
  } else {
    write_in (self, ari_board_view_get_selection (self->board), digit);
  }
}

static gboolean
holds (const AriCellState *state, AriEntryMode mode, int digit)
{
  const AriDigits written[ARI_N_ENTRY_MODES] = {
    [ARI_ENTRY_DIGIT] = state->value ? ari_digits_of (state->value) : 0,
    [ARI_ENTRY_CORNER] = state->value ? 0 : state->corner,
    [ARI_ENTRY_CENTER] = state->value ? 0 : state->center,
    [ARI_ENTRY_COLOR] = state->colors,
  };

  return (written[mode] & ari_digits_of (digit)) != 0;
}

static void
on_painted (AriPlayView *self, int cell, int is_first)
{
  AriEntryMode mode = ari_pen_get_mode (&self->pen);
  int digit = self->pen.chosen;
  AriCellSet cells;

  if (!is_playing (self))
    return;
  if (digit != ARI_PEN_ERASER) {
    gboolean has = holds (&ari_game_get_cells (self->game)[cell], mode, digit);

    /* A stroke goes on as it began, adding or taking out. Nobody wants a digit in a row of cells.
     */
    if (is_first)
      self->stroke_removes = has;
    else if (has != self->stroke_removes || mode == ARI_ENTRY_DIGIT)
      return;
  }
  ari_cell_set_init (&cells, ari_game_get_puzzle (self->game)->board->n_cells);
  ari_cell_set_add (&cells, cell);
  write_in (self, &cells, digit);
}

static void
on_candidate_picked (AriPlayView *self, int cell, int digit)
{
  AriCandidate candidate = { .cell = cell, .digit = digit };

  if (is_playing (self))
    report (self, ari_game_toggle_candidate_color (self->game, candidate, self->pen.color));
}

static void
on_link_picked (AriPlayView *self, int cell, int digit, int to_cell, int to_digit)
{
  AriCandidate from = { .cell = cell, .digit = digit };
  AriCandidate to = { .cell = to_cell, .digit = to_digit };

  if (is_playing (self))
    report (self, ari_game_cycle_link (self->game, from, to));
}

static void
hold_modifiers (AriPlayView *self, GdkModifierType state)
{
  AriEntryMode mode = state & GDK_SHIFT_MASK ? ARI_ENTRY_CORNER : ARI_ENTRY_DIGIT;

  if (state & GDK_CONTROL_MASK)
    mode = ARI_ENTRY_CENTER;
  if (self->game == NULL || mode == self->pen.held_mode)
    return;
  self->pen.held_mode = mode;
  ari_play_view_refresh_pen (self);
}

static void
type_digit (AriPlayView *self, const AriKey *key)
{
  if (!is_playing (self))
    return;
  if (!key->shift && !key->control)
    ari_play_view_press (self, key->digit);
  else if (!key->control && self->pen.tool == ARI_PEN_CANDIDATE)
    g_action_group_activate_action (G_ACTION_GROUP (self->actions), "candidate-color",
                                    g_variant_new_int32 (key->digit));
  else
    ari_game_enter (self->game, ari_board_view_get_selection (self->board),
                    key->control ? ARI_ENTRY_CENTER : ARI_ENTRY_CORNER, key->digit);
}

/* Keys that a menu has no use for come up to the view. */
static gboolean
is_in_popover (AriPlayView *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  return focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_POPOVER_MENU) != NULL;
}

static gboolean
on_key_pressed (AriPlayView *self, guint keyval, guint keycode, GdkModifierType state,
                GtkEventControllerKey *controller)
{
  if (self->game == NULL || is_in_popover (self))
    return GDK_EVENT_PROPAGATE;

  AriKey key = ari_key_read (controller, keyval, keycode, state,
                             ari_game_get_puzzle (self->game)->board->size);

  hold_modifiers (self, state | ari_key_get_modifier (keyval));
  if (key.action != NULL)
    ari_key_activate (&key, GTK_WIDGET (self));
  else if (key.digit != 0)
    type_digit (self, &key);
  else
    return ari_key_move (&key, self->board);
  return GDK_EVENT_STOP;
}

static void
on_key_released (AriPlayView *self, guint keyval, guint keycode, GdkModifierType state)
{
  hold_modifiers (self, state & ~ari_key_get_modifier (keyval));
}

static void
on_focus_left (AriPlayView *self)
{
  hold_modifiers (self, 0);
}

void
ari_play_view_add_input (AriPlayView *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *focus = gtk_event_controller_focus_new ();

  self->pen.color = 1;
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (keys, "key-released", G_CALLBACK (on_key_released), self);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (on_focus_left), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  gtk_widget_add_controller (GTK_WIDGET (self), focus);
  g_signal_connect_swapped (self->board, "moved", G_CALLBACK (on_moved), self);
  g_signal_connect_swapped (self->board, "painted", G_CALLBACK (on_painted), self);
  g_signal_connect_swapped (self->board, "candidate-picked", G_CALLBACK (on_candidate_picked),
                            self);
  g_signal_connect_swapped (self->board, "link-picked", G_CALLBACK (on_link_picked), self);
}

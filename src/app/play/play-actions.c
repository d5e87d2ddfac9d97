#include "config.h"

#include "app/compat.h"
#include "app/play/play-view-private.h"
#include "app/present/present.h"
#include "core/game/summary.h"

#include <glib/gi18n.h>

static void
undo_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  ari_game_undo (ARI_PLAY_VIEW (view)->game);
}

static void
redo_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  ari_game_redo (ARI_PLAY_VIEW (view)->game);
}

static void
restart_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  ari_game_restart (ARI_PLAY_VIEW (view)->game);
  ari_play_view_tell (view, _ ("The puzzle starts over. Undo brings your work back."));
}

static void
pause_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  AriPlayView *self = view;

  ari_clock_hold (ari_game_get_clock (self->game), ARI_HOLD_PAUSED,
                  !ari_play_view_is_paused (self));
  gtk_widget_grab_focus (view);
}

static void
hint_next_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  ari_hint_go_on (ARI_PLAY_VIEW (view)->hint);
  ari_play_view_show_hint (view);
}

static void
hint_back_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  ari_hint_go_back (ARI_PLAY_VIEW (view)->hint);
  ari_play_view_show_hint (view);
}

static void
hint_apply_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  AriPlayView *self = view;
  g_autoptr (AriHint) hint = g_steal_pointer (&self->hint);
  const AriStep *step = ari_hint_get_step (hint);
  gboolean is_unseen = ari_hint_leaves_no_trace (hint, self->game);

  ari_play_view_drop_hint (self);
  if (step != NULL && step->placements->len > 0)
    ari_board_view_select (self->board, g_array_index (step->placements, AriCandidate, 0).cell,
                           FALSE);
  if (step != NULL) {
    g_autofree char *summary = ari_step_dup_summary (step, ari_game_get_puzzle (self->game)->board);

    ari_compat_announce (view, summary);
  } else {
    ari_compat_announce (view, ari_hint_get_kind (hint) == ARI_HINT_MISTAKE
                                   ? _ ("The mistake is taken back.")
                                   : _ ("The thread is wound back."));
  }
  ari_hint_apply (hint, self->game);
  /* A message would take the place of a thread's card. */
  if (is_unseen && ari_game_get_thread_depth (self->game) == 0)
    ari_play_view_tell (self, _ ("No pencil mark changed, but later hints build on this step. "
                                 "“Fill In Candidates” shows what is left."));
}

/* Each press gives a little more, and the last one carries the step out. */
static void
hint_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  const AriHint *hint = ARI_PLAY_VIEW (view)->hint;

  if (hint == NULL)
    ari_play_view_ask_for_hint (view);
  else if (ari_hint_can_go_on (hint))
    hint_next_action (action, parameter, view);
  else if (ari_hint_get_kind (hint) == ARI_HINT_STEP)
    hint_apply_action (action, parameter, view);
}

static void
hint_others_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  ari_hint_card_set_others_open (ari_play_view_ensure_hint_card (view), TRUE);
}

static void
hint_present_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  ari_present_hint (view, ARI_PLAY_VIEW (view)->hint);
}

static void
hint_lesson_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gtk_widget_activate_action (view, "win.lesson", "s",
                              ari_hint_get_step (ARI_PLAY_VIEW (view)->hint)->technique->id);
}

static void
hint_list_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  ari_play_view_list_hints (view);
}

static void
hint_choose_action (GSimpleAction *action, GVariant *index, gpointer view)
{
  ari_play_view_choose_hint (view, g_variant_get_int32 (index));
}

static void
tie_thread_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  ari_game_tie_thread (ARI_PLAY_VIEW (view)->game);
  ari_play_view_close_tool (view);
  ari_play_view_set_mode (view, ARI_ENTRY_DIGIT);
}

static void
wind_back_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  AriPlayView *self = view;
  const char *outcome =
      ari_game_can_refute_thread (self->game)
          ? _ ("The thread is wound back, and the digit that you tried is ruled out.")
          : _ ("The thread is wound back.");

  gtk_widget_grab_focus (view);
  ari_game_wind_back_thread (self->game);
  /* A message would take the place of an outer thread's card. */
  if (ari_game_get_thread_depth (self->game) > 0)
    ari_compat_announce (view, outcome);
  else
    ari_play_view_tell (self, outcome);
}

static void
keep_thread_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gtk_widget_grab_focus (view);
  ari_game_keep_thread (ARI_PLAY_VIEW (view)->game);
}

static void
fill_candidates_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  ari_game_fill_candidates (ARI_PLAY_VIEW (view)->game);
}

static void
check_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  ari_play_view_check (view);
}

static void
more_tools_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  ari_status_row_open_menu (ARI_PLAY_VIEW (view)->status);
}

static void
confirm_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  AriPlayView *self = view;

  if (self->hint != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (self->actions), "hint-apply", NULL);
  else
    ari_play_view_write_chosen (self);
}

/* Each press puts one thing away. */
static void
dismiss_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  AriPlayView *self = view;

  if (self->hint != NULL || self->hint_search != NULL) {
    ari_play_view_drop_hint (self);
  } else if (self->message != NULL) {
    ari_play_view_drop_message (self);
    ari_play_view_refresh (self);
  } else if (ari_pen_has_tool (&self->pen) || self->pen.chosen != 0) {
    if (!ari_board_view_cancel_pick (self->board))
      ari_play_view_close_tool (self);
  } else {
    ari_board_view_move (self->board, 0, 0, FALSE);
  }
}

void
ari_play_view_enable_actions (AriPlayView *self)
{
  AriGame *game = gtk_widget_get_mapped (GTK_WIDGET (self)) ? self->game : NULL;
  const AriHint *hint = self->hint;
  gboolean shown = game != NULL && !ari_play_view_is_paused (self);
  gboolean playing = shown && !ari_game_is_solved (game);
  gboolean is_step = hint && ari_hint_get_kind (hint) == ARI_HINT_STEP;
  const struct {
    const char *name;
    gboolean enabled;
  } states[] = {
    { "enter", playing },
    { "erase", playing },
    { "clear", playing },
    { "confirm", playing },
    { "candidate-color", playing },
    { "multi-select", playing },
    { "close-tool", playing },
    { "select-all", playing },
    { "select-none", playing },
    { "invert-selection", playing },
    { "select-same", playing },
    { "fill-candidates", playing },
    { "check", playing },
    { "mode", playing },
    { "next-mode", playing },
    { "undo", shown && ari_game_can_undo (game) },
    { "redo", shown && ari_game_can_redo (game) },
    { "restart", shown && ari_game_can_undo (game) },
    { "pause", game != NULL && (playing || !shown) },
    { "hint", playing },
    { "hint-next", hint && ari_hint_can_go_on (hint) },
    { "hint-back", hint && ari_hint_can_go_back (hint) },
    { "hint-apply", hint && ari_hint_can_apply (hint) },
    { "hint-others", is_step },
    { "hint-lesson", is_step && ari_hint_get_stage (hint) != ARI_HINT_WHERE },
    { "hint-present", shown && is_step },
    { "hint-list", is_step },
    { "hint-choose", is_step },
    { "tie-thread", playing && ari_game_can_tie_thread (game) },
    { "wind-back", playing && ari_game_get_thread_depth (game) > 0 },
    { "keep-thread", playing && ari_game_get_thread_depth (game) > 0 },
    { "dismiss", playing },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (states); i++)
    g_simple_action_set_enabled (
        G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), states[i].name)),
        states[i].enabled);
}

void
ari_play_view_add_actions (AriPlayView *self)
{
  static const GActionEntry actions[] = {
    { "undo", undo_action },
    { "redo", redo_action },
    { "restart", restart_action },
    { "pause", pause_action },
    { "hint", hint_action },
    { "hint-next", hint_next_action },
    { "hint-back", hint_back_action },
    { "hint-apply", hint_apply_action },
    { "hint-others", hint_others_action },
    { "hint-lesson", hint_lesson_action },
    { "hint-present", hint_present_action },
    { "hint-list", hint_list_action },
    { "hint-choose", hint_choose_action, "i" },
    { "tie-thread", tie_thread_action },
    { "wind-back", wind_back_action },
    { "keep-thread", keep_thread_action },
    { "fill-candidates", fill_candidates_action },
    { "check", check_action },
    { "more-tools", more_tools_action },
    { "confirm", confirm_action },
    { "dismiss", dismiss_action },
  };

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  ari_play_view_add_pen_actions (self);
  /* GTK leaves a menu open after a toggle, where it would swallow the next tap on the board. */
  g_signal_connect_object (self->actions, "action-state-changed",
                           G_CALLBACK (ari_status_row_close_menu), self->status, G_CONNECT_SWAPPED);
  ari_play_view_enable_actions (self);
}

#include "config.h"

#include "app/board/board-layout.h"
#include "app/compat.h"
#include "app/focus.h"
#include "app/play/play-view-private.h"

#include <glib/gi18n.h>

/* The room under the tools is enough for a thread's card and, with the tools' own, for a brief
 * hint, so that the pad stays. A cramped board leaves just enough for the buttons of a thread. */
enum {
  CARD_RESERVE = 80,
  CRAMPED_RESERVE = 50,
  LOW_HEIGHT = 480,
};

G_DEFINE_FINAL_TYPE (AriPlayView, ari_play_view, GTK_TYPE_WIDGET)

gboolean
ari_play_view_is_paused (AriPlayView *self)
{
  return ari_clock_is_held (ari_game_get_clock (self->game), ARI_HOLD_PAUSED);
}

static gpointer
add_card (AriPlayView *self, GType type)
{
  GtkWidget *card = g_object_new (type, "visible", FALSE, NULL);

  gtk_widget_insert_before (card, GTK_WIDGET (self), self->remarks);
  return card;
}

AriHintCard *
ari_play_view_ensure_hint_card (AriPlayView *self)
{
  if (self->hint_card == NULL) {
    self->hint_card = add_card (self, ARI_TYPE_HINT_CARD);
    ari_hint_card_set_board (self->hint_card, self->board);
  }
  return self->hint_card;
}

static void
show_card (gpointer card, gboolean shown)
{
  if (card != NULL)
    gtk_widget_set_visible (card, shown);
}

static gboolean
is_shown (GtkWidget *card)
{
  return card != NULL && gtk_widget_get_visible (card);
}

/* The cards that follow the game rather than a hint. */
static void
update_game_cards (AriPlayView *self)
{
  if (ari_game_is_solved (self->game)) {
    if (self->finish_card == NULL)
      self->finish_card = add_card (self, ARI_TYPE_FINISH_CARD);
    ari_finish_card_update (self->finish_card, self->game, self->results);
  }
  if (ari_game_get_thread_depth (self->game) > 0) {
    if (self->thread_card == NULL)
      self->thread_card = add_card (self, ARI_TYPE_THREAD_CARD);
    ari_thread_card_update (self->thread_card, self->game);
  }
}

/* A frame covers the pencil marks, which mere words about the board must not. */
static const AriExplanation *
get_drawing (const AriHint *hint)
{
  const AriExplanation *explanation = ari_hint_get_explanation (hint);
  gboolean is_blank =
      ari_hint_get_kind (hint) == ARI_HINT_MISTAKE &&
      ari_explanation_get_frame (explanation, ari_hint_get_frame (hint))->marks->len == 0;

  return is_blank ? NULL : explanation;
}

void
ari_play_view_refresh_cards (AriPlayView *self)
{
  gboolean solved = ari_game_is_solved (self->game);
  gboolean hinting = self->hint != NULL || (self->hint_search != NULL && self->hint_delay == 0);
  gboolean threading = !solved && !hinting && !ari_play_view_is_paused (self) &&
                       ari_game_get_thread_depth (self->game) > 0;
  /* They share a place, and the player asked for these last. */
  gboolean remarking = self->message != NULL || ari_pen_has_tool (&self->pen);
  gboolean thread_shown =
      threading &&
      (!remarking || (self->message == NULL && ari_game_get_contradiction (self->game)));

  if (self->hint != NULL)
    ari_board_view_show_frame (self->board, get_drawing (self->hint),
                               ari_hint_get_frame (self->hint));
  else
    ari_board_view_show_frame (self->board,
                               threading ? ari_game_get_contradiction (self->game) : NULL, 0);
  show_card (self->hint_card, hinting);
  show_card (self->finish_card, solved);
  show_card (self->thread_card, thread_shown);
  gtk_widget_set_visible (self->remarks, !solved && !hinting && !thread_shown);
  gtk_widget_queue_allocate (GTK_WIDGET (self));
  ari_play_view_enable_actions (self);
}

static void
refresh_status (AriPlayView *self)
{
  ari_status_row_update (self->status, self->game,
                         g_settings_get_boolean (self->settings, "show-clock"));
}

void
ari_play_view_refresh (AriPlayView *self)
{
  AriGame *game = self->game;
  gboolean paused = ari_play_view_is_paused (self);
  gboolean solved = ari_game_is_solved (game);

  ari_board_view_show (self->board, ari_game_get_puzzle (game), ari_game_get_cells (game),
                       ari_play_view_get_shown_conflicts (self));
  ari_board_view_set_concealed (self->board, paused);
  ari_board_view_set_solved (self->board, solved);
  refresh_status (self);
  ari_play_view_refresh_pen (self);
  ari_board_view_show_threads (self->board, solved ? NULL : ari_game_get_threads (game));
  ari_play_view_refresh_assists (self);
  update_game_cards (self);
  gtk_widget_set_visible (self->pause_notice, paused);
  ari_play_view_refresh_cards (self);
}

static void
on_game_changed (AriPlayView *self)
{
  /* Frames cover the pencil marks, so they make way for any change. */
  gboolean is_over = self->hint && (ari_hint_is_stale (self->hint, self->game) ||
                                    ari_hint_get_stage (self->hint) == ARI_HINT_WHY);

  ari_play_view_drop_message (self);
  if (is_over || ari_play_view_is_paused (self) || ari_game_is_solved (self->game))
    ari_play_view_drop_hint (self);
  ari_play_view_refresh (self);
}

static void
on_game_solved (AriPlayView *self)
{
  ari_board_view_celebrate (self->board);
  ari_compat_announce (GTK_WIDGET (self), _ ("The puzzle is solved."));
}

static GdkSurface *
get_surface (AriPlayView *self)
{
  return gtk_native_get_surface (gtk_widget_get_native (GTK_WIDGET (self)));
}

/* Time counts only while the board can be seen. */
static void
update_presence (AriPlayView *self)
{
  gboolean away = !gtk_widget_get_mapped (GTK_WIDGET (self)) ||
                  ari_compat_is_hidden (GDK_TOPLEVEL (get_surface (self)));

  if (self->game == NULL)
    return;
  ari_clock_hold (ari_game_get_clock (self->game), ARI_HOLD_AWAY, away);
  refresh_status (self);
  ari_play_view_enable_actions (self);
}

static void
release_game (AriPlayView *self)
{
  if (self->game == NULL)
    return;
  g_signal_handlers_disconnect_by_data (self->game, self);
  ari_play_view_drop_message (self);
  ari_play_view_drop_hint (self);
  ari_board_view_show_frame (self->board, NULL, ARI_NO_FRAME);
  ari_board_view_show_threads (self->board, NULL);
  ari_clock_hold (ari_game_get_clock (self->game), ARI_HOLD_AWAY, TRUE);
  g_clear_object (&self->game);
}

void
ari_play_view_invite (AriPlayView *self)
{
  gtk_widget_set_visible (self->invitation, TRUE);
}

static void
withdraw_invitation (AriPlayView *self)
{
  gtk_widget_set_visible (self->invitation, FALSE);
}

void
ari_play_view_set_game (AriPlayView *self, AriGame *game)
{
  g_object_ref (game);
  release_game (self);
  self->game = game;
  withdraw_invitation (self);
  ari_play_view_apply_assists (self);
  g_signal_connect_swapped (game, "changed", G_CALLBACK (on_game_changed), self);
  g_signal_connect_swapped (game, "solved", G_CALLBACK (on_game_solved), self);
  ari_play_view_close_tool (self);
  ari_play_view_set_mode (self, ARI_ENTRY_DIGIT);
  ari_play_view_refresh (self);
  update_presence (self);
  /* A game that arrives behind another view must not take that view's keys. */
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

AriGame *
ari_play_view_get_game (AriPlayView *self)
{
  return self->game;
}

GActionGroup *
ari_play_view_get_actions (AriPlayView *self)
{
  return G_ACTION_GROUP (self->actions);
}

static gboolean
is_cramped (AriPlayView *self)
{
  return gtk_widget_get_height (GTK_WIDGET (self)) < LOW_HEIGHT ||
         (self->game != NULL && ari_game_get_puzzle (self->game)->board->size > ARI_CLASSIC_SIZE);
}

static AriBoardParts
get_parts (GtkWidget *widget)
{
  AriPlayView *self = ARI_PLAY_VIEW (widget);
  GtkWidget *finish_card = GTK_WIDGET (self->finish_card);
  GtkWidget *thread_card = GTK_WIDGET (self->thread_card);
  AriBoardParts parts = {
    .board = self->board_overlay,
    .status = GTK_WIDGET (self->status),
    .pad = GTK_WIDGET (self->pad),
    .tools = GTK_WIDGET (self->tools),
    .card = is_shown (finish_card) ? finish_card : GTK_WIDGET (self->hint_card),
    .card_is_brief =
        !is_shown (finish_card) && !is_shown (thread_card) && ari_hint_card_is_brief (self->hint),
    .note = self->remarks,
    .reserve = is_cramped (self) ? CRAMPED_RESERVE : CARD_RESERVE,
  };

  /* A thread is followed with the pad, so its card gives way to that until it has news. */
  if (is_shown (thread_card))
    *(ari_game_get_contradiction (self->game) ? &parts.card : &parts.note) = thread_card;
  return parts;
}

static gboolean
ari_play_view_grab_focus (GtkWidget *widget)
{
  AriPlayView *self = ARI_PLAY_VIEW (widget);

  return gtk_widget_grab_focus (
      self->game && ari_play_view_is_paused (self) ? self->pause_notice : GTK_WIDGET (self->board));
}

static void
ari_play_view_map (GtkWidget *widget)
{
  AriPlayView *self = ARI_PLAY_VIEW (widget);

  GTK_WIDGET_CLASS (ari_play_view_parent_class)->map (widget);
  g_signal_connect_swapped (get_surface (self), "notify::state", G_CALLBACK (update_presence),
                            self);
  update_presence (self);
}

static void
ari_play_view_unmap (GtkWidget *widget)
{
  AriPlayView *self = ARI_PLAY_VIEW (widget);

  g_signal_handlers_disconnect_by_func (get_surface (self), update_presence, self);
  GTK_WIDGET_CLASS (ari_play_view_parent_class)->unmap (widget);
  update_presence (self);
}

static void
ari_play_view_dispose (GObject *object)
{
  AriPlayView *self = ARI_PLAY_VIEW (object);
  GtkWidget *child;

  release_game (self);
  g_clear_object (&self->actions);
  g_clear_object (&self->settings);
  g_clear_object (&self->results);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);
  G_OBJECT_CLASS (ari_play_view_parent_class)->dispose (object);
}

static void
ari_play_view_class_init (AriPlayViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ari_play_view_dispose;
  widget_class->focus = ari_focus_children;
  widget_class->grab_focus = ari_play_view_grab_focus;
  widget_class->map = ari_play_view_map;
  widget_class->unmap = ari_play_view_unmap;

  g_type_ensure (ARI_TYPE_BOARD_VIEW);
  g_type_ensure (ARI_TYPE_NOTES_VIEW);
  g_type_ensure (ARI_TYPE_NUMBER_PAD);
  g_type_ensure (ARI_TYPE_STATUS_ROW);
  g_type_ensure (ARI_TYPE_TOOL_ROW);
  gtk_widget_class_set_css_name (widget_class, "playview");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/play/play-view.ui");
  gtk_widget_class_bind_template_child (widget_class, AriPlayView, board_overlay);
  gtk_widget_class_bind_template_child (widget_class, AriPlayView, board);
  gtk_widget_class_bind_template_child (widget_class, AriPlayView, pause_notice);
  gtk_widget_class_bind_template_child (widget_class, AriPlayView, status);
  gtk_widget_class_bind_template_child (widget_class, AriPlayView, pad);
  gtk_widget_class_bind_template_child (widget_class, AriPlayView, tools);
  gtk_widget_class_bind_template_child (widget_class, AriPlayView, notes);
  gtk_widget_class_bind_template_child (widget_class, AriPlayView, remarks);
  gtk_widget_class_bind_template_child (widget_class, AriPlayView, invitation);
  gtk_widget_class_bind_template_callback (widget_class, withdraw_invitation);
  gtk_widget_class_bind_template_callback (widget_class, ari_play_view_refresh_assists);
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_grab_focus);
}

static void
ari_play_view_init (AriPlayView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), ari_board_layout_new (get_parts));
  ari_play_view_add_input (self);
  ari_play_view_add_actions (self);
}

#pragma once

#include "app/board/board-view.h"
#include "app/play/finish-card.h"
#include "app/play/hint-card.h"
#include "app/play/notes-view.h"
#include "app/play/number-pad.h"
#include "app/play/pen-strip.h"
#include "app/play/play-view.h"
#include "app/play/status-row.h"
#include "app/play/thread-card.h"
#include "app/play/tool-row.h"
#include "core/game/assists.h"

struct _AriPlayView {
  GtkWidget parent_instance;

  GtkWidget *board_overlay;
  AriBoardView *board;
  GtkWidget *pause_notice;
  AriStatusRow *status;
  AriNumberPad *pad;
  AriToolRow *tools;
  GtkWidget *remarks; /* holds the strip and the notes */
  AriNotesView *notes;
  GtkWidget *invitation;

  /* NULL until they are first needed, which keeps the start quick. */
  AriHintCard *hint_card;
  AriFinishCard *finish_card;
  AriThreadCard *thread_card;
  AriPenStrip *strip;

  GSettings *settings;
  AriResults *results;
  GSimpleActionGroup *actions;
  AriGame *game;
  AriPen pen;
  gboolean stroke_removes;  /* what the drag under way does */
  char *message;            /* until the next move */
  gboolean is_about_cursor; /* the message goes when that moves */
  gboolean checked;         /* the message is the result of a check, which found these: */
  AriCellSet found_wrong;
  AriHint *hint;
  GCancellable *hint_search; /* while one is looked for */
  guint hint_delay;
  GPtrArray *others; /* of AriHint: all the steps here, once asked for */
  GCancellable *others_search;
};

/* Brings every widget and action into line with the game and the hint. */
void ari_play_view_refresh (AriPlayView *self);
/* The part of that which decides what the board explains, and which card is shown. */
void ari_play_view_refresh_cards (AriPlayView *self);
gboolean ari_play_view_is_paused (AriPlayView *self);
AriHintCard *ari_play_view_ensure_hint_card (AriPlayView *self);

void ari_play_view_add_actions (AriPlayView *self);
void ari_play_view_enable_actions (AriPlayView *self);

void ari_play_view_add_pen_actions (AriPlayView *self);
void ari_play_view_set_mode (AriPlayView *self, AriEntryMode mode);
/* Goes back to plain entry, with no digit chosen. */
void ari_play_view_close_tool (AriPlayView *self);

void ari_play_view_add_input (AriPlayView *self);
void ari_play_view_refresh_pen (AriPlayView *self);
/* Does what a key of the pad, or ARI_PEN_ERASER, does with the pen as it is. */
void ari_play_view_press (AriPlayView *self, int digit);
/* Writes the chosen digit, if there is one, in the selected cells. */
void ari_play_view_write_chosen (AriPlayView *self);

/* Hands the settings to the game. */
void ari_play_view_apply_assists (AriPlayView *self);
/* The highlights, warnings and notes, which follow the cursor. */
void ari_play_view_refresh_assists (AriPlayView *self);
/* NULL if the player wants no warnings. */
const AriCellSet *ari_play_view_get_shown_conflicts (AriPlayView *self);
void ari_play_view_check (AriPlayView *self);
void ari_play_view_drop_message (AriPlayView *self);

void ari_play_view_ask_for_hint (AriPlayView *self);
void ari_play_view_list_hints (AriPlayView *self);
void ari_play_view_choose_hint (AriPlayView *self, guint index);
void ari_play_view_show_hint (AriPlayView *self);
void ari_play_view_drop_hint (AriPlayView *self);

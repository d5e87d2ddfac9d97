#pragma once

#include "app/play/play-view.h"
#include "app/print/print-view.h"
#include "app/window.h"
#include "core/edit/draft-store.h"

struct _AriWindow {
  AdwApplicationWindow parent_instance;

  AdwHeaderBar *header;
  GtkWidget *back_button;
  GtkWidget *play_buttons;
  GtkMenuButton *menu_button;
  AdwToastOverlay *toasts;
  GtkLabel *save_warning;
  GtkStack *views;
  GtkWidget *drop_hint;
  GMenuModel *main_menu;
  GMenu *share_section;
  AdwViewStack *pages;
  AriPlayView *play_view;
  AriPrintView *print_view; /* NULL until it is first shown */
  GArray *covers;           /* the views that lie over the pages, the lowest first */
  /* These two belong to `views`, where they stay when they are closed. */
  AdwViewStack *library; /* made on first use and then kept, with its pictures */
  GtkWidget *collection; /* the last one opened, or NULL */
  /* Kept, since libadwaita 1.2 warns if one is freed while a part of it is still in use. */
  GtkWidget *page_switcher;
  GtkWidget *library_switcher;

  GSettings *settings;
  AriStore *store;
  AriPool *pool;
  AriResults *results;
  AriMastery *mastery;
  AriDraftStore *drafts;       /* NULL until the editor is first opened; the application owns it */
  GSignalGroup *focus_signals; /* of the widget that has the focus */
  guint focus_rescue;

  /* While something cannot be saved. */
  char *game_failure;
  char *results_failure;
  char *mastery_failure;
  char *draft_failure;
  gboolean warned_of_loss;
  gboolean warned_of_draft;

  /* While a game is on its way. */
  void (*use_game) (AriWindow *self, AriGame *game);
  AriLevel wanted_level; /* of a new game */
  GCancellable *loading;
  const char *failure_heading;
  AdwToast *progress;
  guint progress_delay;
};

/* Both make it the game in play. The second also shows it. */
void ari_window_set_game (AriWindow *self, AriGame *game);
void ari_window_play (AriWindow *self, AriGame *game);
void ari_window_replay (AriWindow *self, AriGame *game);

/* These load in the background. */
void ari_window_replay_file (AriWindow *self, GFile *file);
void ari_window_open_daily (AriWindow *self, const GDate *day, AriLevel level);
void ari_window_play_lesson (AriWindow *self, const AriLesson *lesson);
/* Puts the last game or a new one in play, behind the view that is shown. */
void ari_window_replace_game (AriWindow *self);

void ari_window_watch_saving (AriWindow *self);
void ari_window_watch_draft (AriWindow *self);
/* FALSE, once, if closing would lose moves. */
gboolean ari_window_may_close (AriWindow *self);

void ari_window_focus_view (AriWindow *self);
void ari_window_watch_focus (AriWindow *self);
void ari_window_stop_watching_focus (AriWindow *self);

void ari_window_add_pages (AriWindow *self);
GtkWidget *ari_window_get_visible_view (AriWindow *self);
/* Lays a view over the one that is shown, until the player goes back. */
void ari_window_cover (AriWindow *self, GtkWidget *view, const char *title);
void ari_window_go_back (AriWindow *self);
/* One of the main pages, such as "play", with nothing over it. */
void ari_window_show_page (AriWindow *self, const char *page);
void ari_window_show_library (AriWindow *self, const char *page);

/* Of a file, or else of a text. */
void ari_window_show_collection (AriWindow *self, GFile *file, GBytes *text);
void ari_window_show_unsolvable (AriWindow *self, const AriPuzzle *puzzle);

void ari_window_add_opening (AriWindow *self);
void ari_window_add_actions (AriWindow *self);
void ari_window_add_editing (AriWindow *self);
/* Opens the editor on a copy. Undo leads back to the draft that was there. */
void ari_window_edit_puzzle (AriWindow *self, const AriPuzzle *puzzle);
/* While the editor is open, commands are about its draft. Then this activates the editor's action
 * of the same name, and returns TRUE. */
gboolean ari_window_defer_to_editor (AriWindow *self, GSimpleAction *action, GVariant *parameter);
/* The draft, while the editor is open and nothing is half drawn; or NULL. */
const AriPuzzle *ari_window_get_open_draft (AriWindow *self);
void ari_window_add_help (AriWindow *self);
void ari_window_add_learning (AriWindow *self);
void ari_window_add_printing (AriWindow *self);

#include "config.h"

#include "app/board/board-view.h"
#include "app/help/help-view.h"
#include "app/math/math-view.h"
#include "app/print/preview.h"
#include "app/review/review-view.h"
#include "app/study/history-view.h"
#include "app/study/walkthrough-view.h"
#include "app/study/watch-view.h"
#include "app/widgets/magnifier.h"
#include "app/window-private.h"
#include "core/game/day.h"

#include <glib/gi18n.h>

static void
choose_game_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ari_window_show_library (window, "new");
}

static void
library_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ari_window_show_library (window, "games");
}

static void
new_game_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AriChoice choice = ari_choice_from_variant (parameter);

  ari_window_new_game (window, &choice);
}

static void
walkthrough_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AriWindow *self = window;
  AriGame *game = ari_play_view_get_game (self->play_view);

  if (ari_window_defer_to_editor (self, action, NULL) || game == NULL)
    return;

  GtkWidget *view =
      ari_walkthrough_view_new (game, g_settings_get_boolean (self->settings, "use-uniqueness"));

  g_signal_connect_swapped (view, "branched", G_CALLBACK (ari_window_play), self);
  ari_window_cover (self, view, _ ("Walk-Through"));
}

static void
show_history (AriWindow *self, AriGame *game, gboolean replay)
{
  if (game == NULL)
    return;

  GtkWidget *view = ari_history_view_new (game, replay);

  g_signal_connect_swapped (view, "resumed", G_CALLBACK (ari_window_play), self);
  ari_window_cover (self, view, replay ? _ ("Replay") : _ ("History"));
}

void
ari_window_replay (AriWindow *self, AriGame *game)
{
  show_history (self, game, TRUE);
}

static void
history_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  show_history (window, ari_store_get_game (ARI_WINDOW (window)->store), FALSE);
}

static void
replay_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  ari_window_replay (window, ari_store_get_game (ARI_WINDOW (window)->store));
}

static void
review_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AriWindow *self = window;
  AriGame *game = ari_store_get_game (self->store);
  gboolean uniqueness = g_settings_get_boolean (self->settings, "use-uniqueness");

  /* Any earlier, and it would give the mistakes away. */
  if (game != NULL && ari_game_is_solved (game))
    ari_window_cover (self, ari_review_view_new (game, uniqueness, self->mastery), _ ("Review"));
}

static void
replay_uri_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (parameter, NULL));

  ari_window_replay_file (window, file);
}

static void
daily_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const char *day_text;
  const char *level_id;
  GDate day;
  AriLevel level;

  g_variant_get (parameter, "(&s&s)", &day_text, &level_id);
  if (ari_day_from_text (day_text, &day) && ari_level_from_id (level_id, &level))
    ari_window_open_daily (window, &day, level);
}

static void
watch_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  AriGame *game = ari_play_view_get_game (ARI_WINDOW (window)->play_view);

  if (!ari_window_defer_to_editor (window, action, NULL) && game != NULL)
    ari_window_cover (window, ari_watch_view_new (ari_game_get_puzzle (game)),
                      _ ("Watch the Computer"));
}

static void
back_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  GtkWidget *view = ari_window_get_visible_view (window);

  if (ARI_IS_MATH_VIEW (view))
    ari_math_view_open (ARI_MATH_VIEW (view), "");
  else if (!ARI_IS_HELP_VIEW (view) || !ari_help_view_go_back (ARI_HELP_VIEW (view)))
    ari_window_go_back (window);
}

/* Zooms the first thing in a view that can be: a whole page, or else its board. */
static gboolean
zoom_within (GtkWidget *widget, double factor)
{
  if (ARI_IS_MAGNIFIER (widget)) {
    ari_magnifier_zoom (ARI_MAGNIFIER (widget), factor);
  } else if (ARI_IS_PREVIEW (widget)) {
    ari_preview_zoom (ARI_PREVIEW (widget), factor);
  } else if (ARI_IS_BOARD_VIEW (widget)) {
    ari_board_view_zoom (ARI_BOARD_VIEW (widget), factor);
  } else {
    GtkWidget *child = gtk_widget_get_first_child (widget);

    while (child != NULL && !(gtk_widget_get_visible (child) && zoom_within (child, factor)))
      child = gtk_widget_get_next_sibling (child);
    return child != NULL;
  }
  return TRUE;
}

static void
zoom (AriWindow *self, double factor)
{
  zoom_within (ari_window_get_visible_view (self), factor);
}

static void
zoom_in_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  zoom (window, G_SQRT2);
}

static void
zoom_out_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  zoom (window, 1 / G_SQRT2);
}

static void
zoom_fit_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  zoom (window, 0);
}

static void
fullscreen_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_object_set (window, "fullscreened", !gtk_window_is_fullscreen (window), NULL);
}

void
ari_window_add_actions (AriWindow *self)
{
  static const GActionEntry actions[] = {
    { "choose-game", choose_game_action },
    { "library", library_action },
    { "new-game", new_game_action, ARI_CHOICE_TYPE },
    { "walkthrough", walkthrough_action },
    { "watch", watch_action },
    { "history", history_action },
    { "replay", replay_action },
    { "replay-uri", replay_uri_action, "s" },
    { "review", review_action },
    { "daily", daily_action, "(ss)" },
    { "back", back_action },
    { "zoom-in", zoom_in_action },
    { "zoom-out", zoom_out_action },
    { "zoom-fit", zoom_fit_action },
    { "fullscreen", fullscreen_action },
  };
  static const char *const preferences[] = { "highlight-houses", "highlight-digits",
                                             "use-uniqueness" };

  g_action_map_add_action_entries (G_ACTION_MAP (self), actions, G_N_ELEMENTS (actions), self);
  for (gsize i = 0; i < G_N_ELEMENTS (preferences); i++) {
    g_autoptr (GAction) action = g_settings_create_action (self->settings, preferences[i]);

    g_action_map_add_action (G_ACTION_MAP (self), action);
  }
  gtk_widget_insert_action_group (GTK_WIDGET (self), "play",
                                  ari_play_view_get_actions (self->play_view));
}

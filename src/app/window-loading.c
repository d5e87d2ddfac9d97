#include "config.h"

#include "app/compat.h"
#include "app/window-private.h"
#include "core/game/source.h"
#include "core/learn/lesson-game.h"
#include "core/model/error.h"
#include "core/progress/daily.h"

#include <glib/gi18n.h>

/* Work that is quicker than this shows no progress, which would only flicker. */
enum {
  PROGRESS_DELAY_MS = 250
};

static void
end_loading (AriWindow *self)
{
  g_autoptr (AdwToast) progress = g_steal_pointer (&self->progress);

  g_clear_handle_id (&self->progress_delay, g_source_remove);
  g_clear_object (&self->loading);
  if (progress != NULL)
    adw_toast_dismiss (progress);
}

void
ari_window_cancel_loading (AriWindow *self)
{
  g_cancellable_cancel (self->loading);
  end_loading (self);
}

static void
on_progress_dismissed (AriWindow *self, AdwToast *toast)
{
  if (toast != self->progress)
    return;
  g_clear_object (&self->progress);
  ari_window_cancel_loading (self);
  ari_window_ensure_game (self);
}

static gboolean
show_progress (gpointer data)
{
  AriWindow *self = data;

  self->progress_delay = 0;
  self->progress = adw_toast_new (_ ("Preparing the puzzle…"));
  adw_toast_set_timeout (self->progress, 0);
  adw_toast_set_button_label (self->progress, _ ("_Cancel"));
  g_signal_connect_object (self->progress, "dismissed", G_CALLBACK (on_progress_dismissed), self,
                           G_CONNECT_SWAPPED);
  ari_compat_add_toast (self->toasts, self->progress, ADW_TOAST_PRIORITY_HIGH);
  return G_SOURCE_REMOVE;
}

/* Returns the callback's reference to the window. */
static AriWindow *
begin_loading (AriWindow *self, const char *failure_heading)
{
  ari_window_cancel_loading (self);
  self->loading = g_cancellable_new ();
  self->failure_heading = failure_heading;
  self->use_game = ari_window_play;
  self->progress_delay = g_timeout_add (PROGRESS_DELAY_MS, show_progress, self);
  return g_object_ref (self);
}

/* Returns FALSE if the work was cancelled, in which case the window may be gone. */
static gboolean
finish_loading (AriWindow *self, AriGame *game, const GError *error)
{
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return FALSE;
  end_loading (self);
  if (error != NULL)
    ari_compat_show_message (GTK_WINDOW (self), self->failure_heading, error->message);
  if (game != NULL)
    self->use_game (self, game);
  return TRUE;
}

static void
on_game_ready (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AriWindow) self = data;
  g_autoptr (GError) error = NULL;
  int n_puzzles = 1;
  g_autoptr (AriGame) game = ari_game_source_finish (result, &n_puzzles, &error);
  AriSourceInput input = ari_game_source_get_input (result);
  gboolean is_unsolvable =
      input.puzzle != NULL && g_error_matches (error, ARI_ERROR, ARI_ERROR_NO_SOLUTION);

  if (!finish_loading (self, game, is_unsolvable ? NULL : error))
    return;
  if (is_unsolvable)
    ari_window_show_unsolvable (self, input.puzzle);
  else if (n_puzzles > 1)
    ari_window_show_collection (self, input.file, input.text);
  ari_window_ensure_game (self);
}

static void
set_first_game (AriWindow *self, AriGame *game)
{
  ari_window_set_game (self, game);
  ari_play_view_invite (self->play_view);
}

static void
on_resumed (GObject *store, GAsyncResult *result, gpointer data)
{
  g_autoptr (AriWindow) self = data;
  g_autoptr (GError) error = NULL;
  g_autoptr (AriGame) game = ari_store_resume_finish (ARI_STORE (store), result, &error);

  if (!finish_loading (self, game, error) || game != NULL)
    return;
  ari_window_new_game (self, &(AriChoice){ .level = ARI_LEVEL_EASY, .size = ARI_CLASSIC_SIZE });
  self->use_game = set_first_game;
}

void
ari_window_replace_game (AriWindow *self)
{
  self = begin_loading (self, _ ("Could Not Resume the Last Game"));
  self->use_game = ari_window_set_game;
  ari_store_resume_async (self->store, self->loading, on_resumed, self);
}

void
ari_window_ensure_game (AriWindow *self)
{
  AriGame *kept = ari_store_get_game (self->store);

  if (self->loading != NULL)
    return;
  /* The store outlives a window that was closed while pages were being saved or printed. */
  if (kept == NULL)
    ari_window_replace_game (self);
  else if (ari_play_view_get_game (self->play_view) == NULL)
    ari_window_set_game (self, kept);
}

static void
load_file (AriWindow *self, GFile *file, void (*use_game) (AriWindow *, AriGame *))
{
  g_autoptr (AriGame) game = ari_store_recall (self->store, file);

  if (game != NULL) {
    ari_window_cancel_loading (self);
    use_game (self, game);
    return;
  }
  self = begin_loading (self, _ ("Could Not Open the Puzzle"));
  self->use_game = use_game;
  ari_game_from_file_async (file, self->loading, on_game_ready, self);
}

void
ari_window_open (AriWindow *self, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  /* A link holds its puzzle, and is never fetched. */
  if (g_file_has_uri_scheme (file, "http") || g_file_has_uri_scheme (file, "https"))
    ari_window_open_text (self, uri);
  else
    load_file (self, file, ari_window_play);
}

void
ari_window_replay_file (AriWindow *self, GFile *file)
{
  load_file (self, file, ari_window_replay);
}

void
ari_window_open_daily (AriWindow *self, const GDate *day, AriLevel level)
{
  self = begin_loading (self, _ ("Could Not Open the Puzzle"));
  ari_daily_game_async (self->store, day, level, self->loading, on_game_ready, self);
}

void
ari_window_play_lesson (AriWindow *self, const AriLesson *lesson)
{
  self = begin_loading (self, _ ("Could Not Make a Puzzle"));
  ari_lesson_game_async (lesson, g_random_int (), self->loading, on_game_ready, self);
}

void
ari_window_open_text (AriWindow *self, const char *text)
{
  self = begin_loading (self, _ ("Could Not Paste the Puzzle"));
  ari_game_from_text_async (text, self->loading, on_game_ready, self);
}

void
ari_window_open_record (AriWindow *self, const AriRecord *record)
{
  self = begin_loading (self, _ ("Could Not Open the Puzzle"));
  ari_game_from_record_async (record, self->loading, on_game_ready, self);
}

static void
play_new_game (AriWindow *self, AriGame *game)
{
  ari_window_play (self, game);
  if (ari_level_of_rating (ari_game_get_rating (game)) < self->wanted_level)
    ari_play_view_tell (
        self->play_view,
        _ ("No harder puzzle of this size was found. For more of a challenge, try a larger grid."));
}

void
ari_window_new_game (AriWindow *self, const AriChoice *choice)
{
  self = begin_loading (self, _ ("Could Not Make a Puzzle"));
  self->use_game = play_new_game;
  self->wanted_level = choice->level;
  ari_pool_take_async (self->pool, choice, self->loading, on_game_ready, self);
}

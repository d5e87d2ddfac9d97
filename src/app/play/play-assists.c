#include "app/compat.h"
#include "app/play/play-view-private.h"

static gboolean
is_on (AriPlayView *self, const char *key)
{
  return g_settings_get_boolean (self->settings, key);
}

/* The index of the setting's value. The schema allows no other. */
static int
read_choice (AriPlayView *self, const char *key, const char *const *values)
{
  g_autofree char *value = g_settings_get_string (self->settings, key);

  for (int i = 0; values[i] != NULL; i++)
    if (g_str_equal (values[i], value))
      return i;
  g_return_val_if_reached (0);
}

static AriWarnings
read_warnings (AriPlayView *self)
{
  static const char *const values[] = { [ARI_WARN_NONE] = "none",
                                        [ARI_WARN_CONFLICTS] = "conflicts",
                                        [ARI_WARN_MISTAKES] = "mistakes",
                                        NULL };

  return read_choice (self, "warnings", values);
}

static AriAutoCandidates
read_auto_candidates (AriPlayView *self)
{
  static const char *const values[] = { [ARI_CANDIDATES_OFF] = "off",
                                        [ARI_CANDIDATES_ONCE] = "once",
                                        [ARI_CANDIDATES_ALWAYS] = "always",
                                        NULL };

  return read_choice (self, "auto-candidates", values);
}

void
ari_play_view_apply_assists (AriPlayView *self)
{
  AriAssists assists = {
    .candidates = read_auto_candidates (self),
    .clear_marks = is_on (self, "clear-marks"),
    .finish_singles = is_on (self, "finish-singles"),
  };

  g_object_set (self->board, "keypad-marks", assists.candidates != ARI_CANDIDATES_OFF, NULL);
  ari_game_set_assists (self->game, &assists);
}

const AriCellSet *
ari_play_view_get_shown_conflicts (AriPlayView *self)
{
  return self->checked || read_warnings (self) != ARI_WARN_NONE
             ? ari_game_get_conflicts (self->game)
             : NULL;
}

static int
get_digit_in_hand (AriPlayView *self)
{
  return self->pen.mode == ARI_ENTRY_COLOR ? 0 : MAX (0, self->pen.chosen);
}

static void
find_wrong_cells (AriPlayView *self, AriCellSet *wrong)
{
  const AriCellSet *conflicts = ari_game_get_conflicts (self->game);

  if (self->checked)
    ari_cell_set_copy (wrong, &self->found_wrong);
  else
    ari_game_find_warnings (self->game, read_warnings (self), wrong);
  /* A conflict has a look of its own, and its cell may well be right. */
  if (!self->checked || ari_game_get_thread_depth (self->game) > 0)
    ARI_FOREACH_CELL (cell, conflicts)
      ari_cell_set_remove (wrong, cell);
}

void
ari_play_view_refresh_assists (AriPlayView *self)
{
  AriGame *game = self->game;
  int cursor = ari_board_view_get_cursor (self->board);
  const AriCellSet *conflicts = ari_play_view_get_shown_conflicts (self);
  g_autofree char *help = ari_pen_dup_help (&self->pen);
  AriCellSet places;
  AriCellSet pairs;
  AriCellSet wrong;
  AriBoardHighlights highlights = { .digit = get_digit_in_hand (self), .wrong = &wrong };

  find_wrong_cells (self, &wrong);
  if (is_on (self, "highlight-candidates")) {
    ari_game_find_places (
        game, highlights.digit ? highlights.digit : ari_game_get_cells (game)[cursor].value,
        &places);
    highlights.places = &places;
  }
  if (is_on (self, "highlight-pairs")) {
    ari_game_find_pairs (game, &pairs);
    highlights.pairs = &pairs;
  }
  ari_board_view_show_highlights (self->board, &highlights);
  ari_notes_view_update (
      self->notes, game,
      &(AriNotes){
          .cell = cursor,
          .tells_conflict = conflicts != NULL,
          .message = self->message ? self->message : ari_game_get_full_board_warning (game),
          .help = help,
          .purpose = ari_pen_get_purpose (&self->pen),
      });
}

void
ari_play_view_drop_message (AriPlayView *self)
{
  g_clear_pointer (&self->message, g_free);
  self->checked = FALSE;
  self->is_about_cursor = FALSE;
}

void
ari_play_view_tell (AriPlayView *self, const char *message)
{
  /* The notes speak a message only when it is new. */
  if (g_strcmp0 (message, self->message) == 0)
    ari_compat_announce (GTK_WIDGET (self), message);
  g_free (self->message);
  self->message = g_strdup (message);
  self->is_about_cursor = FALSE;
  ari_play_view_drop_hint (self);
  ari_play_view_refresh (self);
}

void
ari_play_view_check (AriPlayView *self)
{
  g_autofree char *result = ari_game_check (self->game, &self->found_wrong);

  self->checked = TRUE;
  ari_play_view_tell (self, result);
}

static void
on_setting_changed (AriPlayView *self)
{
  self->pen.digit_first = is_on (self, "digit-first");
  if (!self->pen.digit_first)
    self->pen.chosen = 0;
  if (self->game == NULL)
    return;
  ari_play_view_apply_assists (self);
  ari_play_view_refresh (self);
}

static void
on_results_changed (AriPlayView *self)
{
  if (self->game != NULL && self->finish_card != NULL && ari_game_is_solved (self->game))
    ari_finish_card_update (self->finish_card, self->game, self->results);
}

void
ari_play_view_set_up (AriPlayView *self, GSettings *settings, AriResults *results)
{
  static const char *const looks[] = { "highlight-houses", "highlight-digits", "color-patterns" };
  static const char *const toggles[] = { "digit-first", "highlight-candidates", "highlight-pairs" };

  g_set_object (&self->settings, settings);
  g_set_object (&self->results, results);
  g_signal_connect_object (results, "changed", G_CALLBACK (on_results_changed), self,
                           G_CONNECT_SWAPPED);
  for (gsize i = 0; i < G_N_ELEMENTS (looks); i++)
    g_settings_bind (settings, looks[i], self->board, looks[i], G_SETTINGS_BIND_GET);
  for (gsize i = 0; i < G_N_ELEMENTS (toggles); i++) {
    g_autoptr (GAction) action = g_settings_create_action (settings, toggles[i]);

    g_action_map_add_action (G_ACTION_MAP (self->actions), action);
  }
  g_signal_connect_object (settings, "changed", G_CALLBACK (on_setting_changed), self,
                           G_CONNECT_SWAPPED);
  on_setting_changed (self);
}

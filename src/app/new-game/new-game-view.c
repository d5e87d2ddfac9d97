#include "config.h"

#include "app/new-game/new-game-view.h"

#include "app/compat.h"
#include "app/focus.h"
#include "app/new-game/choice-words.h"
#include "app/new-game/variant-card.h"
#include "app/time-text.h"
#include "app/widgets/boxes.h"
#include "core/library/library.h"
#include "core/rules/rules.h"

#include <glib/gi18n.h>

enum {
  FIRST_UNFINISHED = 4,
  MORE_UNFINISHED = 24,
};

struct _AriNewGameView {
  AdwBin parent_instance;

  GtkWidget *unfinished;
  GtkWidget *more_button;
  GtkFlowBox *games;
  GtkFlowBox *rule_cards;
  GtkFlowBox *arrangement_cards;
  GtkCheckButton *mix;
  GtkLabel *summary;
  GtkDropDown *level;
  GtkDropDown *size;
  GtkWidget *start_button;

  GPtrArray *cards; /* of AriVariantCard; the first is classic */
  GSettings *settings;
  AriPool *pool;
  AriLibrary *library;
  GPtrArray *shown; /* the AriEntry of each unfinished game on show */
  guint limit;      /* how many of them to show */
};

G_DEFINE_FINAL_TYPE (AriNewGameView, ari_new_game_view, ADW_TYPE_BIN)

static AriChoice
get_choice (AriNewGameView *self)
{
  AriChoice choice = { gtk_drop_down_get_selected (self->level),
                       .size = ari_choice_sizes[gtk_drop_down_get_selected (self->size)] };

  for (guint i = 0; i < self->cards->len; i++) {
    AriVariantCard *card = self->cards->pdata[i];

    if (!gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (card)))
      continue;
    ari_choice_add_rule (&choice, ari_variant_card_get_rule (card));
    if (ari_variant_card_get_arrangement (card) != NULL)
      choice.arrangement = ari_variant_card_get_arrangement (card);
  }
  return choice;
}

static void
on_choice_changed (AriNewGameView *self)
{
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;

  AriChoice choice = get_choice (self);
  g_autofree char *objection = ari_choice_dup_objection (&choice);
  g_autofree char *summary =
      objection ? g_markup_escape_text (objection, -1) : ari_choice_dup_summary (&choice);

  gtk_label_set_markup (self->summary, summary);
  gtk_widget_set_css_classes (GTK_WIDGET (self->summary),
                              (const char *[]){ objection ? "error" : NULL, NULL });
  gtk_widget_set_sensitive (self->start_button, objection == NULL);
  if (objection != NULL)
    ari_compat_announce (GTK_WIDGET (self), objection);
  /* The game is then likely to be ready by the time that it is started. */
  ari_pool_set_selected (self->pool, objection ? NULL : &choice);
}

static void
show_choice (AriNewGameView *self, const AriChoice *choice)
{
  for (guint i = 0; i < self->cards->len; i++) {
    AriVariantCard *card = self->cards->pdata[i];
    const AriMultiGrid *arrangement = ari_variant_card_get_arrangement (card);
    gboolean chosen = i == 0 ? choice->n_rules == 0 && choice->arrangement == NULL
                             : arrangement && arrangement == choice->arrangement;

    for (int rule = 0; rule < choice->n_rules; rule++)
      chosen |= choice->rules[rule] == ari_variant_card_get_rule (card);
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (card), chosen);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->size), choice->arrangement == NULL);
}

/* The card has already toggled itself. */
static void
on_card_clicked (AriNewGameView *self, AriVariantCard *card)
{
  const AriMultiGrid *arrangement = ari_variant_card_get_arrangement (card);
  AriChoice choice = get_choice (self);

  if (!gtk_check_button_get_active (self->mix) || card == self->cards->pdata[0]) {
    choice = (AriChoice){ .arrangement = arrangement };
    ari_choice_add_rule (&choice, ari_variant_card_get_rule (card));
  } else if (arrangement && gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (card))) {
    choice.arrangement = arrangement;
  }
  show_choice (self, &choice);
  on_choice_changed (self);
}

static void
on_start (AriNewGameView *self)
{
  AriChoice choice = get_choice (self);

  g_settings_set_value (self->settings, "new-game", ari_choice_to_variant (&choice));
  gtk_widget_activate_action_variant (GTK_WIDGET (self), "win.new-game",
                                      ari_choice_to_variant (&choice));
}

static void
append_game (AriNewGameView *self, AriEntry *entry)
{
  const AriEntryFacts *game = ari_entry_get_facts (entry);
  g_autoptr (GFile) file = ari_entry_dup_file (entry);
  g_autofree char *caption = *game->name ? g_strdup (game->name) : ari_entry_dup_caption (entry);
  g_autofree char *time = ari_dup_time_text (game->elapsed);
  g_autofree char *uri = g_file_get_uri (file);
  /* Translators: %s is the time played, such as 4:12. */
  g_autofree char *progress =
      g_strdup_printf (ngettext ("%d cell left after %s", "%d cells left after %s", game->n_empty),
                       game->n_empty, time);
  g_autofree char *markup =
      g_markup_printf_escaped ("<b>%s</b>\n<small>%s</small>", caption, progress);
  GtkWidget *button = gtk_button_new ();

  gtk_button_set_child (GTK_BUTTON (button),
                        g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "xalign",
                                      0.0, "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", 18,
                                      "max-width-chars", 22, NULL));
  gtk_widget_add_css_class (button, "card");
  gtk_widget_add_css_class (button, "game");
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", uri);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.open-uri");
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL, caption,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, progress, -1);
  ari_card_grid_add (GTK_WIDGET (self->games), button);
}

static void
keep_games (AriNewGameView *self, guint count)
{
  ari_card_grid_keep (GTK_WIDGET (self->games), count);
  g_ptr_array_set_size (self->shown, (int) count);
}

/* Buttons that are still right are kept, since one of them may have the focus. */
static void
show_games (AriNewGameView *self)
{
  GListModel *entries = G_LIST_MODEL (self->library);
  guint n_found = 0;

  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  /* One more than the limit tells whether there are more. */
  for (guint i = 0; i < g_list_model_get_n_items (entries) && n_found <= self->limit; i++) {
    g_autoptr (AriEntry) entry = g_list_model_get_item (entries, i);
    const AriEntryFacts *facts = ari_entry_get_facts (entry);

    if (facts->solved || facts->n_moves == 0 || ari_library_is_in_play (self->library, entry))
      continue;
    if (n_found < self->shown->len && self->shown->pdata[n_found] != entry)
      keep_games (self, n_found);
    if (n_found == self->shown->len && n_found < self->limit) {
      g_ptr_array_add (self->shown, g_object_ref (entry));
      append_game (self, entry);
    }
    n_found++;
  }
  keep_games (self, MIN (n_found, self->limit));
  gtk_widget_set_visible (self->more_button, n_found > self->limit);
  gtk_widget_set_visible (self->unfinished, n_found > 0);
}

static void
on_show_more (AriNewGameView *self)
{
  self->limit += MORE_UNFINISHED;
  show_games (self);
}

/* Moves to the nearest card that way. A flow box would only move among its own children. */
static gboolean
on_key_pressed (AriNewGameView *self, guint keyval)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  int right = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);
  int down = (keyval == GDK_KEY_Down) - (keyval == GDK_KEY_Up);
  GtkWidget *nearest = focus;
  double shortest = G_MAXDOUBLE;

  if (!ARI_IS_VARIANT_CARD (focus) || (right == 0 && down == 0))
    return GDK_EVENT_PROPAGATE;
  for (guint i = 0; i < self->cards->len; i++) {
    graphene_point_t at;

    if (!gtk_widget_compute_point (self->cards->pdata[i], focus, graphene_point_zero (), &at))
      continue;

    double ahead = (double) at.x * right + (double) at.y * down;
    double distance = ahead + 4 * ABS ((double) at.x * down + (double) at.y * right);

    if (ahead > gtk_widget_get_width (focus) / 2.0 && distance < shortest) {
      shortest = distance;
      nearest = self->cards->pdata[i];
    }
  }
  gtk_widget_grab_focus (nearest);
  return GDK_EVENT_STOP;
}

static void
ari_new_game_view_map (GtkWidget *widget)
{
  AriNewGameView *self = ARI_NEW_GAME_VIEW (widget);

  GTK_WIDGET_CLASS (ari_new_game_view_parent_class)->map (widget);
  self->limit = FIRST_UNFINISHED;
  ari_library_refresh (self->library);
  show_games (self);
  on_choice_changed (self);
}

static void
ari_new_game_view_unmap (GtkWidget *widget)
{
  ari_pool_set_selected (ARI_NEW_GAME_VIEW (widget)->pool, NULL);
  GTK_WIDGET_CLASS (ari_new_game_view_parent_class)->unmap (widget);
}

static gboolean
ari_new_game_view_grab_focus (GtkWidget *widget)
{
  AriNewGameView *self = ARI_NEW_GAME_VIEW (widget);

  return gtk_widget_grab_focus (self->start_button) ||
         gtk_widget_grab_focus (GTK_WIDGET (self->level));
}

static void
ari_new_game_view_finalize (GObject *object)
{
  AriNewGameView *self = ARI_NEW_GAME_VIEW (object);

  g_ptr_array_unref (self->cards);
  g_clear_object (&self->settings);
  g_clear_object (&self->pool);
  g_ptr_array_unref (self->shown);
  g_clear_object (&self->library);
  G_OBJECT_CLASS (ari_new_game_view_parent_class)->finalize (object);
}

static void
ari_new_game_view_class_init (AriNewGameViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ari_new_game_view_finalize;
  widget_class->map = ari_new_game_view_map;
  widget_class->unmap = ari_new_game_view_unmap;
  widget_class->focus = ari_focus_children;
  widget_class->grab_focus = ari_new_game_view_grab_focus;
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/new-game/new-game-view.ui");
  gtk_widget_class_bind_template_child (widget_class, AriNewGameView, unfinished);
  gtk_widget_class_bind_template_child (widget_class, AriNewGameView, games);
  gtk_widget_class_bind_template_child (widget_class, AriNewGameView, more_button);
  gtk_widget_class_bind_template_child (widget_class, AriNewGameView, rule_cards);
  gtk_widget_class_bind_template_child (widget_class, AriNewGameView, arrangement_cards);
  gtk_widget_class_bind_template_child (widget_class, AriNewGameView, mix);
  gtk_widget_class_bind_template_child (widget_class, AriNewGameView, summary);
  gtk_widget_class_bind_template_child (widget_class, AriNewGameView, level);
  gtk_widget_class_bind_template_child (widget_class, AriNewGameView, size);
  gtk_widget_class_bind_template_child (widget_class, AriNewGameView, start_button);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_show_more);
}

static void
add_card (AriNewGameView *self, const AriRuleType *rule, const AriMultiGrid *arrangement)
{
  AriVariantCard *card = ari_variant_card_new (rule, arrangement);

  g_signal_connect_data (card, "clicked", G_CALLBACK (on_card_clicked), self, NULL,
                         G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  ari_card_grid_add (GTK_WIDGET (arrangement ? self->arrangement_cards : self->rule_cards),
                     GTK_WIDGET (card));
  g_ptr_array_add (self->cards, card);
}

static void
ari_new_game_view_init (AriNewGameView *self)
{
  g_autoptr (GtkStringList) level_names = gtk_string_list_new (NULL);
  g_autoptr (GtkStringList) size_names = gtk_string_list_new (NULL);
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_widget_init_template (GTK_WIDGET (self));
  ari_compat_keep_label (self->level);
  ari_compat_keep_label (self->size);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self), keys);
  for (AriLevel level = 0; level < ARI_N_LEVELS; level++)
    gtk_string_list_append (level_names, ari_level_get_name (level));
  for (gsize i = 0; i < ARI_N_CHOICE_SIZES; i++)
    gtk_string_list_take (size_names,
                          g_strdup_printf ("%d×%d", ari_choice_sizes[i], ari_choice_sizes[i]));
  gtk_drop_down_set_model (self->level, G_LIST_MODEL (level_names));
  gtk_drop_down_set_model (self->size, G_LIST_MODEL (size_names));
  g_signal_connect_swapped (self->level, "notify::selected", G_CALLBACK (on_choice_changed), self);
  g_signal_connect_swapped (self->size, "notify::selected", G_CALLBACK (on_choice_changed), self);

  self->shown = g_ptr_array_new_with_free_func (g_object_unref);
  self->cards = g_ptr_array_new ();
  add_card (self, NULL, NULL);
  for (int i = 0; ari_rule_types[i] != NULL; i++)
    if (ari_rule_can_be_generated (ari_rule_types[i]))
      add_card (self, ari_rule_types[i], NULL);
  for (const AriMultiGrid *arrangement = ari_multi_grids; arrangement->id != NULL; arrangement++)
    add_card (self, NULL, arrangement);
}

AriNewGameView *
ari_new_game_view_new (GSettings *settings, AriStore *store, AriPool *pool)
{
  AriNewGameView *self = g_object_new (ARI_TYPE_NEW_GAME_VIEW, NULL);
  g_autoptr (GVariant) last = g_settings_get_value (settings, "new-game");
  AriChoice choice = ari_choice_from_variant (last);

  self->settings = g_object_ref (settings);
  self->pool = g_object_ref (pool);
  self->library = ari_library_dup_shared (store);
  g_signal_connect_object (self->library, "items-changed", G_CALLBACK (show_games), self,
                           G_CONNECT_SWAPPED);
  gtk_drop_down_set_selected (self->level, choice.level);
  for (guint i = 0; i < ARI_N_CHOICE_SIZES; i++)
    if (ari_choice_sizes[i] <= choice.size)
      gtk_drop_down_set_selected (self->size, i);
  gtk_check_button_set_active (self->mix, choice.n_rules + (choice.arrangement != NULL) > 1);
  show_choice (self, &choice);
  return self;
}

#include "config.h"

#include "app/play/finish-card.h"

#include "app/time-text.h"
#include "app/widgets/wrap-box.h"
#include "core/generate/choice.h"
#include "core/learn/lesson-game.h"
#include "core/progress/statistics.h"

#include <glib/gi18n.h>

struct _AriFinishCard {
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *summary;
  GtkLabel *praise;
  GtkActionable *again_button;
};

G_DEFINE_FINAL_TYPE (AriFinishCard, ari_finish_card, ADW_TYPE_BIN)

static char *
dup_summary (AriGame *game)
{
  g_autofree char *time = ari_dup_time_text (ari_clock_get_elapsed (ari_game_get_clock (game)));
  int n_hints = ari_game_get_hint_count (game);

  if (n_hints == 0)
    /* Translators: %s is a time, such as 4:12. */
    return g_strdup_printf (_ ("You took %s, without a hint."), time);
  return g_strdup_printf (
      ngettext ("You took %s, with %d hint.", "You took %s, with %d hints.", n_hints), time,
      n_hints);
}

/* NULL if there is nothing to say. A phone has room for one line, so the rarer feat comes first. */
static char *
dup_praise (AriGame *game, const GPtrArray *results)
{
  if (results == NULL)
    return NULL;
  if (ari_statistics_is_best (results, ari_game_get_id (game),
                              ari_clock_get_elapsed (ari_game_get_clock (game))))
    return g_strdup (_ ("That is your best time at this level."));

  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  int n_days = ari_game_get_day (game) ? ari_statistics_daily_streak (results, now).current : 0;

  if (n_days < 2)
    return NULL;
  return g_strdup_printf (
      ngettext ("Your daily streak is %d day.", "Your daily streak is %d days.", n_days), n_days);
}

void
ari_finish_card_update (AriFinishCard *self, AriGame *game, AriResults *results)
{
  g_autofree char *praise = dup_praise (game, ari_results_get_all (results));
  g_autofree char *summary = dup_summary (game);
  AriChoice again = ari_choice_like (ari_game_get_puzzle (game), ari_game_get_rating (game));
  const AriLesson *lesson = ari_lesson_of_game (game);
  const AriLesson *next = lesson ? ari_lesson_get_next (lesson) : NULL;

  gtk_label_set_text (self->title, _ ("Solved"));
  gtk_label_set_text (self->summary, summary);
  gtk_label_set_text (self->praise, praise ? praise : "");
  gtk_widget_set_visible (GTK_WIDGET (self->praise), praise != NULL);
  gtk_button_set_label (GTK_BUTTON (self->again_button),
                        next ? _ ("Next Lesson") : _ ("Play Another"));
  /* The two actions take different types, so the old one must not see the new target. */
  gtk_actionable_set_action_name (self->again_button, NULL);
  gtk_actionable_set_action_target_value (
      self->again_button, next ? g_variant_new_string (next->id) : ari_choice_to_variant (&again));
  gtk_actionable_set_action_name (self->again_button, next ? "win.lesson" : "win.new-game");
}

static void
ari_finish_card_class_init (AriFinishCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ARI_TYPE_WRAP_BOX);
  gtk_widget_class_set_css_name (widget_class, "finishcard");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/play/finish-card.ui");
  gtk_widget_class_bind_template_child (widget_class, AriFinishCard, title);
  gtk_widget_class_bind_template_child (widget_class, AriFinishCard, summary);
  gtk_widget_class_bind_template_child (widget_class, AriFinishCard, praise);
  gtk_widget_class_bind_template_child (widget_class, AriFinishCard, again_button);
}

static void
ari_finish_card_init (AriFinishCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

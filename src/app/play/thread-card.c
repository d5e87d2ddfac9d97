#include "config.h"

#include "app/play/thread-card.h"

#include "app/colors.h"
#include "app/widgets/sentence.h"
#include "core/model/names.h"

#include <glib/gi18n.h>

enum {
  MAX_INDENT = 6,
  RECENT_THREADS = 4, /* older ones that are closed would push the open ones out of sight */
};

struct _AriThreadCard {
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *sentence;
  GtkLabel *tree;
  GtkWidget *keep_button;
  GtkWidget *wind_back_button;
};

G_DEFINE_FINAL_TYPE (AriThreadCard, ari_thread_card, ADW_TYPE_BIN)

static char *
dup_description (const AriThread *thread, const AriBoard *board)
{
  g_autofree char *tried = ari_dup_candidate_label (board, thread->tried);

  switch (thread->state) {
  case ARI_THREAD_REFUTED:
    /* Translators: In this and the next few, %s is a digit in a cell, as in "5 in R4C7". */
    return g_strdup_printf (_ ("%s failed"), tried);
  case ARI_THREAD_ABANDONED:
    return g_strdup_printf (_ ("%s was given up"), tried);
  case ARI_THREAD_KEPT:
    return g_strdup_printf (_ ("%s was kept"), tried);
  case ARI_THREAD_OPEN:
  default:
    /* Translators: %s is like "5 in R4C7". */
    return g_strdup_printf (_ ("Trying %s"), tried);
  }
}

static void
append_thread (GString *markup, const AriThread *thread, const AriBoard *board)
{
  g_autofree char *description = dup_description (thread, board);
  g_autofree char *text = g_markup_escape_text (description, -1);

  if (markup->len > 0)
    g_string_append_c (markup, '\n');
  for (int i = 1; i < MIN (thread->depth, MAX_INDENT); i++)
    g_string_append (markup, "\u2003");
  if (thread->state == ARI_THREAD_OPEN)
    g_string_append_printf (markup, "<span color='#%06x'>●</span> %s",
                            ari_thread_color (ari_get_current_palette (), thread->depth), text);
  else
    g_string_append_printf (markup, "<span alpha='75%%'>○ %s</span>", text);
}

/* At a dead end. */
static const char *
get_advice (AriGame *game, const AriThread *thread)
{
  if (thread->tried.digit == 0)
    return _ (
        "You have tried no digit yet, so the fault lies earlier. Wind back, and ask for a hint.");
  if (ari_game_can_refute_thread (game))
    return _ ("Winding back rules out the digit that you tried.");
  return _ (
      "That need not be the fault of the digit that you tried, so winding back rules nothing out.");
}

static char *
dup_sentences (AriGame *game, const AriThread *thread)
{
  const AriExplanation *contradiction = ari_game_get_contradiction (game);

  if (contradiction == NULL)
    return g_strdup (
        thread->tried.digit != 0
            ? ""
            : _ ("Enter a digit and play on as if it were right. A dead end shows that it was wrong."));
  return g_strjoin (" ", ari_explanation_get_frame (contradiction, 0)->text,
                    get_advice (game, thread), NULL);
}

void
ari_thread_card_update (AriThreadCard *self, AriGame *game)
{
  const GArray *threads = ari_game_get_threads (game);
  const AriBoard *board = ari_game_get_puzzle (game)->board;
  const AriThread *innermost = NULL;
  g_autoptr (GString) tree = g_string_new (NULL);
  gboolean is_stuck = ari_game_get_contradiction (game) != NULL;

  for (guint i = 0; i < threads->len; i++) {
    const AriThread *thread = &g_array_index (threads, AriThread, i);
    gboolean is_recent = innermost != NULL || i + RECENT_THREADS >= threads->len;

    if (thread->state == ARI_THREAD_OPEN)
      innermost = thread;
    if (thread->tried.digit != 0 && (is_recent || thread->state == ARI_THREAD_OPEN))
      append_thread (tree, thread, board);
  }
  if (innermost == NULL)
    return;

  g_autofree char *sentence = dup_sentences (game, innermost);
  const char *title = innermost->tried.digit == 0 ? _ ("Try a Digit") : C_ ("card", "Thread");

  gtk_label_set_text (self->title, is_stuck ? _ ("Dead End") : title);
  ari_show_sentence (self->sentence, sentence);
  gtk_widget_set_visible (GTK_WIDGET (self->sentence), *sentence != '\0');
  gtk_label_set_markup (self->tree, tree->str);
  gtk_widget_set_visible (self->keep_button, !is_stuck);
  (is_stuck ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (self->wind_back_button,
                                                                       "suggested-action");
}

static void
ari_thread_card_class_init (AriThreadCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_css_name (widget_class, "threadcard");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/play/thread-card.ui");
  gtk_widget_class_bind_template_child (widget_class, AriThreadCard, title);
  gtk_widget_class_bind_template_child (widget_class, AriThreadCard, sentence);
  gtk_widget_class_bind_template_child (widget_class, AriThreadCard, tree);
  gtk_widget_class_bind_template_child (widget_class, AriThreadCard, keep_button);
  gtk_widget_class_bind_template_child (widget_class, AriThreadCard, wind_back_button);
}

static void
ari_thread_card_init (AriThreadCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

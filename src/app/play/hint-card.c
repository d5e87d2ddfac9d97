#include "config.h"

#include "app/play/hint-card.h"

#include "app/compat.h"
#include "app/present/frame-menu.h"
#include "app/widgets/sentence.h"
#include "app/widgets/step-list.h"
#include "core/learn/course.h"

#include <glib/gi18n.h>

/* The least height of the words. */
enum {
  BRIEF_HEIGHT = 42,
  FULL_HEIGHT = 60,
};

/* The narrow characters that fit in the two lines of a brief card. */
enum {
  BRIEF_COLUMNS = 66
};

struct _AriHintCard {
  AdwBin parent_instance;

  GtkLabel *title;
  GtkSpinner *spinner;
  GtkLabel *counter;
  GtkScrolledWindow *scroller;
  GtkLabel *sentence;
  GtkWidget *buttons;
  GtkButton *next_button;
  GtkButton *apply_button;
  GtkWidget *frame_menu;
  GtkWidget *lesson_button;
  GtkMenuButton *others_button;
  AriStepList *others;
};

G_DEFINE_FINAL_TYPE (AriHintCard, ari_hint_card, ADW_TYPE_BIN)

static void
set_suggested (GtkButton *button, gboolean suggested)
{
  (suggested ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (button),
                                                                        "suggested-action");
}

static const char *
get_next_label (const AriHint *hint)
{
  if (hint == NULL || ari_hint_get_stage (hint) == ARI_HINT_WHERE)
    return _ ("Tell Me More");
  return ari_hint_get_stage (hint) == ARI_HINT_WHAT ? _ ("Show Why") : _ ("Next");
}

static char *
dup_counter (const AriHint *hint)
{
  int n_frames = hint ? (int) ari_hint_get_explanation (hint)->frames->len : 0;

  if (n_frames < 2 || ari_hint_get_frame (hint) == ARI_NO_FRAME)
    return g_strdup ("");
  /* Translators: The place of a sentence in an explanation, as in "2 of 4". */
  return g_strdup_printf (_ ("%d of %d"), ari_hint_get_frame (hint) + 1, n_frames);
}

void
ari_hint_card_set_board (AriHintCard *self, AriBoardView *board)
{
  g_object_set (self->frame_menu, "board", board, NULL);
}

/* A technique's name tells a beginner nothing, so its lesson says what to look for. NULL on any
 * other rung. */
static const char *
get_idea (const AriHint *hint)
{
  if (hint == NULL || ari_hint_get_stage (hint) != ARI_HINT_WHAT)
    return NULL;

  const AriLesson *lesson = ari_lesson_from_id (ari_hint_get_step (hint)->technique->id);

  return lesson ? lesson->summary : NULL;
}

static int
count_columns (const char *text)
{
  int count = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    count += g_unichar_iswide (g_utf8_get_char (text)) ? 2 : 1;
  return count;
}

gboolean
ari_hint_card_is_brief (const AriHint *hint)
{
  const char *idea = get_idea (hint);

  if (idea != NULL)
    return count_columns (idea) <= BRIEF_COLUMNS;
  return hint == NULL ||
         (ari_hint_get_kind (hint) == ARI_HINT_STEP && ari_hint_get_stage (hint) != ARI_HINT_WHY);
}

static void
show_words (AriHintCard *self, const AriHint *hint)
{
  const char *text = hint ? ari_hint_get_text (hint) : _ ("Looking for the easiest step…");
  const char *idea = get_idea (hint);

  if (idea == NULL) {
    ari_show_sentence (self->sentence, text);
    return;
  }

  /* The name is in the title, which is not spoken. */
  g_autofree char *spoken = g_strdup_printf (C_ ("sentences", "%s %s"), text, idea);

  ari_compat_announce (GTK_WIDGET (self), spoken);
  ari_set_sentence (self->sentence, idea);
}

void
ari_hint_card_show (AriHintCard *self, const AriHint *hint)
{
  g_autofree char *counter = dup_counter (hint);
  gboolean is_step = hint && ari_hint_get_kind (hint) == ARI_HINT_STEP;
  gboolean is_notice = hint && ari_hint_get_kind (hint) == ARI_HINT_NOTICE;
  gboolean winds_back = hint && !is_step && !is_notice;
  gboolean has_buttons = !is_notice || ari_hint_get_explanation (hint)->frames->len > 1;

  gtk_label_set_text (self->title, hint ? ari_hint_get_title (hint) : _ ("Hint"));
  gtk_label_set_text (self->counter, counter);
  gtk_widget_set_visible (GTK_WIDGET (self->counter), *counter != '\0');
  gtk_widget_set_visible (self->buttons, has_buttons);
  gtk_scrolled_window_set_min_content_height (
      self->scroller, ari_hint_card_is_brief (hint) ? BRIEF_HEIGHT : FULL_HEIGHT);
  /* A scroll bar has a least length of its own, which a newer libadwaita makes greater. */
  gtk_scrolled_window_set_policy (self->scroller, GTK_POLICY_NEVER,
                                  ari_hint_card_is_brief (hint) ? GTK_POLICY_EXTERNAL
                                                                : GTK_POLICY_AUTOMATIC);
  show_words (self, hint);
  gtk_spinner_set_spinning (self->spinner, hint == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), hint == NULL);
  gtk_button_set_label (self->next_button, get_next_label (hint));
  gtk_button_set_label (self->apply_button, winds_back ? _ ("Wind Back") : _ ("Apply"));
  set_suggested (self->next_button, hint && ari_hint_can_go_on (hint));
  set_suggested (self->apply_button,
                 hint && !ari_hint_can_go_on (hint) && ari_hint_can_apply (hint));
  gtk_widget_set_visible (GTK_WIDGET (self->others_button), is_step);
  gtk_widget_set_visible (self->frame_menu, hint && ari_hint_get_step (hint) &&
                                                ari_hint_get_stage (hint) == ARI_HINT_WHY);
  gtk_widget_set_visible (self->lesson_button,
                          is_step && ari_hint_get_stage (hint) != ARI_HINT_WHERE);
}

void
ari_hint_card_show_others (AriHintCard *self, const GPtrArray *steps, const AriBoard *board)
{
  ari_step_list_set_steps (self->others, steps, board);
}

void
ari_hint_card_set_others_open (AriHintCard *self, gboolean open)
{
  (open ? gtk_menu_button_popup : gtk_menu_button_popdown) (self->others_button);
}

static void
on_others_opened (GtkWidget *self)
{
  gtk_widget_activate_action (self, "play.hint-list", NULL);
}

static void
on_other_chosen (GtkWidget *self, int index)
{
  gtk_widget_activate_action (self, "play.hint-choose", "i", index);
}

static void
ari_hint_card_class_init (AriHintCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (ARI_TYPE_FRAME_MENU);
  g_type_ensure (ARI_TYPE_STEP_LIST);
  gtk_widget_class_set_css_name (widget_class, "hintcard");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/play/hint-card.ui");
  gtk_widget_class_bind_template_child (widget_class, AriHintCard, title);
  gtk_widget_class_bind_template_child (widget_class, AriHintCard, spinner);
  gtk_widget_class_bind_template_child (widget_class, AriHintCard, counter);
  gtk_widget_class_bind_template_child (widget_class, AriHintCard, scroller);
  gtk_widget_class_bind_template_child (widget_class, AriHintCard, sentence);
  gtk_widget_class_bind_template_child (widget_class, AriHintCard, buttons);
  gtk_widget_class_bind_template_child (widget_class, AriHintCard, next_button);
  gtk_widget_class_bind_template_child (widget_class, AriHintCard, apply_button);
  gtk_widget_class_bind_template_child (widget_class, AriHintCard, frame_menu);
  gtk_widget_class_bind_template_child (widget_class, AriHintCard, lesson_button);
  gtk_widget_class_bind_template_child (widget_class, AriHintCard, others_button);
  gtk_widget_class_bind_template_child (widget_class, AriHintCard, others);
  gtk_widget_class_bind_template_callback (widget_class, on_others_opened);
  gtk_widget_class_bind_template_callback (widget_class, on_other_chosen);
}

static void
ari_hint_card_init (AriHintCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

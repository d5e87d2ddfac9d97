#include "config.h"

#include "app/direction.h"
#include "app/review/review-view.h"

#include "app/review/timeline.h"
#include "app/time-text.h"
#include "core/model/names.h"

#include <glib/gi18n.h>

/* Any more moments are folded away, so that the review stays short. */
enum {
  MAX_OPEN_MOMENTS = 6
};

struct _AriReviewView {
  AdwBin parent_instance;

  GtkStack *stack;
  AdwPreferencesGroup *suggestion_group;
  AdwActionRow *suggestion;
  AdwPreferencesGroup *game_group;
  GtkDrawingArea *timeline;
  GtkLabel *end_time;
  GtkListBox *moments;
  AdwPreferencesGroup *uses_group;

  AriMastery *mastery;
  GCancellable *reviewing;
  AriReview *review;
  GPtrArray *badges; /* for each use, the label that calls it mastered */
};

G_DEFINE_FINAL_TYPE (AriReviewView, ari_review_view, ADW_TYPE_BIN)

static void
fill_row (AdwActionRow *row, const char *title, const char *subtitle, const char *lesson_id)
{
  g_autofree char *title_markup = g_markup_escape_text (title, -1);
  g_autofree char *subtitle_markup = g_markup_escape_text (subtitle, -1);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), title_markup);
  adw_action_row_set_subtitle (row, subtitle_markup);
  if (lesson_id == NULL)
    return;
  gtk_list_box_row_set_activatable (GTK_LIST_BOX_ROW (row), TRUE);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (row), "s", lesson_id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (row), "win.lesson");
}

static GtkWidget *
add_label (AdwActionRow *row, const char *text, const char *style)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, style);
  gtk_widget_add_css_class (label, "numeric");
  adw_action_row_add_suffix (row, label);
  return label;
}

static void
add_arrow (AdwActionRow *row)
{
  adw_action_row_add_suffix (row, g_object_new (GTK_TYPE_IMAGE, "icon-name", "go-next-symbolic",
                                                "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION,
                                                NULL));
}

static void
show_mastery (AriReviewView *self)
{
  if (self->review == NULL)
    return;

  const char *reason;
  const AriLesson *lesson = ari_review_suggest (self->review, self->mastery, &reason);

  gtk_widget_set_visible (GTK_WIDGET (self->suggestion_group), lesson != NULL);
  if (lesson != NULL)
    fill_row (self->suggestion, lesson->title, reason, lesson->id);
  for (guint i = 0; i < self->badges->len; i++) {
    lesson = ari_lesson_from_id (g_array_index (self->review->uses, AriUse, i).technique->id);
    gtk_widget_set_visible (self->badges->pdata[i],
                            lesson && ari_mastery_get_standing (self->mastery, lesson) ==
                                          ARI_STANDING_MASTERED);
  }
}

static void
show_uses (AriReviewView *self)
{
  for (guint i = 0; i < self->review->uses->len; i++) {
    const AriUse *use = &g_array_index (self->review->uses, AriUse, i);
    AdwActionRow *row = ADW_ACTION_ROW (adw_action_row_new ());
    g_autofree char *count =
        g_strdup_printf (ngettext ("%d step", "%d steps", use->count), use->count);

    fill_row (row, _ (use->technique->name), count, use->technique->id);
    g_ptr_array_add (self->badges, add_label (row, _ ("Mastered"), "success"));
    add_arrow (row);
    adw_preferences_group_add (self->uses_group, GTK_WIDGET (row));
  }
  if (!self->review->complete)
    adw_preferences_group_set_description (
        self->uses_group, _ ("This puzzle is so hard that only its first steps are counted."));
}

static char *
dup_mistake_title (const AriMoment *moment, const AriBoard *board)
{
  g_autofree char *place = ari_dup_candidate_label (board, moment->at);

  if (moment->kind == ARI_MOMENT_WRONG_DIGIT)
    /* Translators: %s is a digit and its cell, as in "5 in R4C7". */
    return g_strdup_printf (_ ("%s did not fit"), place);
  /* Translators: %s is a digit and its cell, as in "5 in R4C7". */
  return g_strdup_printf (_ ("%s was struck out too soon"), place);
}

/* `count` is how many hints in a row it stands for. */
static GtkWidget *
new_moment_row (const AriMoment *moment, int count, const AriBoard *board)
{
  AdwActionRow *row = ADW_ACTION_ROW (adw_action_row_new ());
  GtkWidget *sign = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  const AriTechnique *technique = moment->technique;
  g_autofree char *time = ari_dup_time_text (moment->time);
  g_autofree char *title = NULL;
  g_autofree char *subtitle = NULL;

  if (moment->kind == ARI_MOMENT_HINT) {
    title = count == 1 ? g_strdup (_ ("Hint"))
                       : g_strdup_printf (ngettext ("%d hint", "%d hints", count), count);
    subtitle = g_strdup (_ (technique->name));
  } else {
    title = dup_mistake_title (moment, board);
    /* Translators: %s is a name such as "Hidden Single". */
    subtitle = technique ? g_strdup_printf (_ ("A sure step was there: %s"), _ (technique->name))
                         : g_strdup ("");
  }
  fill_row (row, title, subtitle, technique ? technique->id : NULL);
  ari_timeline_show_sign (GTK_DRAWING_AREA (sign), moment->kind);
  adw_action_row_add_prefix (row, sign);
  add_label (row, time, "dim-label");
  if (technique != NULL)
    add_arrow (row);
  return GTK_WIDGET (row);
}

static int
count_alike (const GArray *moments, guint first)
{
  const AriMoment *moment = &g_array_index (moments, AriMoment, first);
  int count = 1;

  while (moment->kind == ARI_MOMENT_HINT && first + count < moments->len &&
         moment[count].kind == ARI_MOMENT_HINT && moment[count].technique == moment->technique)
    count++;
  return count;
}

static void
show_moments (AriReviewView *self)
{
  const GArray *moments = self->review->moments;
  AdwExpanderRow *rest = NULL;

  for (guint i = 0, n_rows = 0; i < moments->len; n_rows++) {
    int count = count_alike (moments, i);
    GtkWidget *row =
        new_moment_row (&g_array_index (moments, AriMoment, i), count, self->review->puzzle->board);

    i += count;
    if (n_rows == MAX_OPEN_MOMENTS && i < moments->len) {
      rest = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", _ ("Later in the Game"), NULL);
      gtk_list_box_append (self->moments, GTK_WIDGET (rest));
    }
    if (rest != NULL)
      adw_expander_row_add_row (rest, row);
    else
      gtk_list_box_append (self->moments, row);
  }
  gtk_widget_set_visible (GTK_WIDGET (self->moments), moments->len > 0);
  if (moments->len == 0 && self->review->n_hints == 0)
    adw_preferences_group_set_description (self->game_group,
                                           _ ("You found every step yourself, without a mistake."));
}

static void
on_reviewed (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (AriReviewView) self = data;

  self->review = ari_review_new_finish (result, NULL);
  if (self->review == NULL)
    return;

  g_autofree char *time = ari_dup_time_text (self->review->elapsed);

  gtk_label_set_text (self->end_time, time);
  ari_timeline_show (self->timeline, self->review);
  show_moments (self);
  show_uses (self);
  show_mastery (self);
  gtk_stack_set_visible_child_name (self->stack, "review");
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static gboolean
ari_review_view_grab_focus (GtkWidget *widget)
{
  AriReviewView *self = ARI_REVIEW_VIEW (widget);

  if (self->review != NULL && gtk_widget_get_visible (GTK_WIDGET (self->suggestion_group)))
    return gtk_widget_grab_focus (GTK_WIDGET (self->suggestion));
  return gtk_widget_child_focus (GTK_WIDGET (self->stack), GTK_DIR_TAB_FORWARD);
}

static void
ari_review_view_unroot (GtkWidget *widget)
{
  g_cancellable_cancel (ARI_REVIEW_VIEW (widget)->reviewing);
  GTK_WIDGET_CLASS (ari_review_view_parent_class)->unroot (widget);
}

static void
ari_review_view_finalize (GObject *object)
{
  AriReviewView *self = ARI_REVIEW_VIEW (object);

  g_object_unref (self->mastery);
  g_object_unref (self->reviewing);
  g_clear_pointer (&self->review, ari_review_free);
  g_ptr_array_unref (self->badges);
  G_OBJECT_CLASS (ari_review_view_parent_class)->finalize (object);
}

static void
ari_review_view_class_init (AriReviewViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ari_review_view_finalize;
  widget_class->grab_focus = ari_review_view_grab_focus;
  widget_class->unroot = ari_review_view_unroot;
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "win.back", NULL);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/review/review-view.ui");
  gtk_widget_class_bind_template_child (widget_class, AriReviewView, stack);
  gtk_widget_class_bind_template_child (widget_class, AriReviewView, suggestion_group);
  gtk_widget_class_bind_template_child (widget_class, AriReviewView, suggestion);
  gtk_widget_class_bind_template_child (widget_class, AriReviewView, game_group);
  gtk_widget_class_bind_template_child (widget_class, AriReviewView, timeline);
  gtk_widget_class_bind_template_child (widget_class, AriReviewView, end_time);
  gtk_widget_class_bind_template_child (widget_class, AriReviewView, moments);
  gtk_widget_class_bind_template_child (widget_class, AriReviewView, uses_group);
}

static void
ari_review_view_init (AriReviewView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  /* Like the plot above these labels. */
  ari_keep_left_to_right (gtk_widget_get_parent (GTK_WIDGET (self->end_time)));
  add_arrow (self->suggestion);
  self->reviewing = g_cancellable_new ();
  self->badges = g_ptr_array_new ();
}

GtkWidget *
ari_review_view_new (AriGame *game, gboolean uniqueness, AriMastery *mastery)
{
  AriReviewView *self = g_object_new (ARI_TYPE_REVIEW_VIEW, NULL);

  self->mastery = g_object_ref (mastery);
  g_signal_connect_object (mastery, "changed", G_CALLBACK (show_mastery), self, G_CONNECT_SWAPPED);
  ari_review_new_async (game, uniqueness, self->reviewing, on_reviewed, g_object_ref (self));
  return GTK_WIDGET (self);
}

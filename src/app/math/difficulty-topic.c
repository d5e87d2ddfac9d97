#include "config.h"

#include "app/math/difficulty-topic.h"

#include "app/board/board-view.h"
#include "app/board/duo.h"
#include "app/math/exhibit.h"
#include "app/math/parts.h"
#include "app/math/runner.h"
#include "core/math/survey-words.h"
#include "render/math/givens-plots.h"

#include <glib/gi18n.h>

enum {
  N_PUZZLES = 500,
  MOST_PUT_BACK = 16,
};

struct _AriDifficultyTopic {
  GtkBox parent_instance;

  GPtrArray *survey;
  const AriSample *picked; /* or NULL */
  AriPlot *plot;           /* as it was last drawn, or NULL */

  AriRunner *runner;
  GtkDropDown *recipe;
  GtkLabel *recipe_text;
  AriExhibit *exhibit;
  GtkLabel *result;
  GtkLabel *meaning;
  GtkWidget *findings;
  AriBoardView *view;
  GtkLabel *caption;
  GtkWidget *easy_button;
  GtkWidget *hard_button;
};

G_DEFINE_FINAL_TYPE (AriDifficultyTopic, ari_difficulty_topic, GTK_TYPE_BOX)

typedef struct {
  AriLayout *layout;
  int most_put_back;
  guint64 seed;
  AriRun *run;
} Job;

static void
job_free (gpointer job)
{
  ari_layout_unref (((Job *) job)->layout);
  g_free (job);
}

static void
pick (AriDifficultyTopic *self, const AriSample *sample)
{
  if (sample == NULL)
    return;

  g_autofree char *caption = ari_sample_dup_caption (sample);

  self->picked = sample;
  ari_board_view_show_digits (self->view, sample->puzzle, sample->puzzle->givens, NULL);
  gtk_widget_set_visible (self->findings, TRUE);
  ari_math_tell (self->caption, caption);
  ari_exhibit_update (self->exhibit);
}

static void
pick_easy (AriDifficultyTopic *self)
{
  pick (self, ari_survey_find_sparse_easy (self->survey));
}

static void
pick_hard (AriDifficultyTopic *self)
{
  pick (self, ari_survey_find_crowded_hard (self->survey));
}

static void
play (AriDifficultyTopic *self)
{
  if (self->picked != NULL)
    ari_math_play (self->picked->puzzle);
}

static gboolean
puts_back (AriDifficultyTopic *self)
{
  return gtk_drop_down_get_selected (self->recipe) == 1;
}

static gpointer
begin (gpointer data)
{
  AriDifficultyTopic *self = data;
  Job job = { ari_layout_new (ARI_CLASSIC_SIZE, NULL), puts_back (self) ? MOST_PUT_BACK : 0,
              g_random_int () };

  self->picked = NULL;
  g_clear_pointer (&self->plot, ari_plot_free);
  g_ptr_array_set_size (self->survey, 0);
  gtk_label_set_text (self->result, "");
  gtk_label_set_text (self->meaning, "");
  gtk_widget_set_visible (self->findings, FALSE);
  ari_exhibit_update (self->exhibit);
  return g_memdup2 (&job, sizeof job);
}

static void
make_one (guint item, gpointer data, GCancellable *cancellable)
{
  Job *job = data;
  AriSample *sample =
      ari_sample_new (job->layout, job->most_put_back, job->seed, item, cancellable);

  if (sample != NULL)
    ari_run_post (job->run, sample, (GDestroyNotify) ari_sample_free);
}

static gboolean
work (gpointer job, AriRun *run, GError **error)
{
  ((Job *) job)->run = run;
  return ari_team_run (N_PUZZLES, make_one, job, ari_run_get_watch (run), error);
}

static void
receive (gpointer data, gconstpointer news)
{
  AriDifficultyTopic *self = data;

  g_ptr_array_add (self->survey, ari_sample_copy (news));

  g_autofree char *result = ari_survey_dup_correlation (self->survey);

  gtk_label_set_text (self->result, result);
  ari_exhibit_update (self->exhibit);
}

static void
end (gpointer data, gpointer job)
{
  AriDifficultyTopic *self = data;
  g_autofree char *meaning = ari_survey_dup_meaning (self->survey);

  gtk_widget_set_sensitive (self->easy_button, ari_survey_find_sparse_easy (self->survey) != NULL);
  gtk_widget_set_sensitive (self->hard_button, ari_survey_find_crowded_hard (self->survey) != NULL);
  if (self->picked == NULL)
    pick_easy (self);
  ari_math_tell (self->meaning, meaning);
}

static const AriRunnerKind runner_kind = { begin, work, receive, end, job_free };

static void
show_recipe (AriDifficultyTopic *self)
{
  g_autofree char *put_back = g_strdup_printf (
      _ ("Each puzzle here is first made minimal, and then gets back from 0 to %d digits of its "
         "solution, at random. Giving digits away can only help a solver, so this way of making "
         "puzzles builds a trend in. A correlation describes a sample, not every Sudoku."),
      MOST_PUT_BACK);

  gtk_label_set_text (
      self->recipe_text,
      puts_back (self)
          ? put_back
          : _ ("Each puzzle here is minimal: a random grid loses givens in random order, until "
               "none can go without letting in a second solution. Such puzzles differ by only a "
               "few givens. Put some back, and see how the answer depends on the sample."));
}

static void
on_recipe_changed (AriDifficultyTopic *self)
{
  show_recipe (self);
  ari_runner_start (self->runner);
}

static void
draw (gpointer data, const AriEasel *easel)
{
  AriDifficultyTopic *self = data;
  guint place;

  g_clear_pointer (&self->plot, ari_plot_free);
  self->plot = ari_survey_plot_new (self->survey);
  if (g_ptr_array_find (self->survey, self->picked, &place))
    ari_plot_set_highlight (self->plot, (int) place);
  ari_easel_draw_plot (easel, self->plot);
}

static char *
describe (gpointer data)
{
  return ari_survey_dup_description (ARI_DIFFICULTY_TOPIC (data)->survey);
}

static const AriExhibitKind exhibit_kind = {
  N_ ("Rating against givens"), draw, describe, 0.3, 280, 300
};

static void
on_released (AriDifficultyTopic *self, int n_presses, double x, double y)
{
  int place = self->plot ? ari_easel_find_in_plot (self->plot, (AriSpot){ x, y }) : -1;

  if (place < 0)
    return;
  gtk_widget_grab_focus (ari_exhibit_get_area (self->exhibit));
  pick (self, self->survey->pdata[place]);
  if (n_presses == 2)
    play (self);
}

static gboolean
on_key_pressed (AriDifficultyTopic *self, guint keyval, guint keycode, GdkModifierType state)
{
  int right = (keyval == GDK_KEY_Right) - (keyval == GDK_KEY_Left);
  int up = (keyval == GDK_KEY_Up) - (keyval == GDK_KEY_Down);

  if (self->survey->len == 0 || (state & (GDK_ALT_MASK | GDK_CONTROL_MASK)))
    return GDK_EVENT_PROPAGATE;
  if (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter)
    play (self);
  else if (right == 0 && up == 0)
    return GDK_EVENT_PROPAGATE;
  else if (self->picked == NULL)
    pick (self, self->survey->pdata[0]);
  else
    pick (self, ari_survey_step (self->survey, self->picked, right, up));
  return GDK_EVENT_STOP;
}

static void
add_exhibit (AriDifficultyTopic *self)
{
  GtkGesture *click = gtk_gesture_click_new ();
  GtkEventController *keys = gtk_event_controller_key_new ();

  self->exhibit = ari_exhibit_new (&exhibit_kind, self);

  GtkWidget *area = ari_exhibit_get_area (self->exhibit);

  g_signal_connect_swapped (click, "released", G_CALLBACK (on_released), self);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (click));
  gtk_widget_add_controller (area, keys);
  gtk_widget_set_focusable (area, TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (area), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ ("The arrow keys pick a puzzle, and Enter plays it."), -1);
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->exhibit));
}

static void
add_findings (AriDifficultyTopic *self)
{
  GtkWidget *words = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                   12, "margin-top", 6, NULL);

  self->view = g_object_new (ARI_TYPE_BOARD_VIEW, "can-focus", FALSE, NULL);
  self->caption = ari_math_add_text (words, "");
  gtk_widget_add_css_class (GTK_WIDGET (self->caption), "title-4");

  GtkWidget *controls = ari_math_add_controls (words);

  ari_math_add_button (controls, _ ("Play This Puzzle"), G_CALLBACK (play), self);
  self->easy_button =
      ari_math_add_button (controls, _ ("Fewest Givens but Easy"), G_CALLBACK (pick_easy), self);
  self->hard_button =
      ari_math_add_button (controls, _ ("Most Givens but Hard"), G_CALLBACK (pick_hard), self);
  ari_math_add_picture_menu (controls, self->view);
  ari_math_add_text (words, _ ("Tap a point to see its puzzle, or use the arrow keys in the plot. "
                               "The points are spread a little, so that more can be seen."));
  ari_math_add_heading (words, _ ("What This Sample Shows"));
  self->meaning = ari_math_add_text (words, "");
  self->findings = ari_duo_new_with_text (GTK_WIDGET (self->view), words);
  gtk_widget_set_visible (self->findings, FALSE);
  gtk_box_append (GTK_BOX (self), self->findings);
}

static void
ari_difficulty_topic_finalize (GObject *object)
{
  g_ptr_array_unref (ARI_DIFFICULTY_TOPIC (object)->survey);
  g_clear_pointer (&ARI_DIFFICULTY_TOPIC (object)->plot, ari_plot_free);
  G_OBJECT_CLASS (ari_difficulty_topic_parent_class)->finalize (object);
}

static void
ari_difficulty_topic_class_init (AriDifficultyTopicClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ari_difficulty_topic_finalize;
}

static void
ari_difficulty_topic_init (AriDifficultyTopic *self)
{
  GtkWidget *box = GTK_WIDGET (self);
  const char *recipes[] = { _ ("Minimal Puzzles"), _ ("With Givens Put Back"), NULL };
  g_autofree char *label =
      g_strdup_printf (ngettext ("Make %d Puzzle", "Make %d Puzzles", N_PUZZLES), N_PUZZLES);

  self->survey = g_ptr_array_new_with_free_func ((GDestroyNotify) ari_sample_free);
  ari_math_add_text (box, _ ("Do fewer givens make a harder puzzle? Try it: make a lot of puzzles, "
                             "and rate each by the hardest step that it takes to solve. If givens "
                             "told the difficulty, the points would lie along a falling line."));

  GtkWidget *controls = ari_math_add_controls (box);

  self->recipe = ari_math_add_choice (controls, _ ("Kind of Puzzles"), recipes, 0,
                                      G_CALLBACK (on_recipe_changed), self);
  self->runner = ari_runner_new (label, &runner_kind, self);
  ari_math_add_control (controls, GTK_WIDGET (self->runner));

  GtkWidget *figure = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_widget_set_valign (figure, GTK_ALIGN_CENTER);
  self->result = ari_math_add_result (figure);
  ari_math_add_control (controls, figure);
  add_exhibit (self);
  add_findings (self);
  ari_math_add_heading (box, _ ("Reading the Figure"));
  ari_math_add_text (box, _ ("A correlation runs from −1 to 1. At −1, all points lie on a falling "
                             "line, and at 1 on a rising one. Near 0, a straight line is no help "
                             "in guessing the rating from the givens."));
  self->recipe_text = ari_math_add_text (box, "");
  show_recipe (self);
}

GtkWidget *
ari_difficulty_topic_new (void)
{
  return g_object_new (ARI_TYPE_DIFFICULTY_TOPIC, "orientation", GTK_ORIENTATION_VERTICAL,
                       "spacing", 12, NULL);
}

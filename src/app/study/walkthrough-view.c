#include "config.h"

#include "app/study/walkthrough-view.h"

#include "app/board/board-view.h"
#include "app/focus.h"
#include "app/present/frame-menu.h"
#include "app/present/present.h"
#include "app/study/rating-curve.h"
#include "app/study/study-pane.h"
#include "app/widgets/play-button.h"
#include "app/widgets/sentence.h"
#include "app/widgets/step-list.h"
#include "app/widgets/transport.h"
#include "core/game/edit.h"
#include "core/game/walkthrough.h"

#include <glib/gi18n.h>

/* How long a frame stays while playing: a look at the board, and time to read. */
enum {
  LOOK_MS = 700,
  CHARACTER_MS = 35
};

enum {
  PROGRESS_MS = 250
};

struct _AriWalkthroughView {
  AdwBin parent_instance;

  AriBoardView *board;
  GtkLabel *title;
  GtkWidget *spinner;
  GtkLabel *counter;
  GtkLabel *sentence;
  AriRatingCurve *curve;
  GtkBox *transport;
  GtkButton *play_button;
  AriStepList *list;

  AriPuzzle *puzzle;
  AriGame *game; /* NULL for a draft */
  gboolean is_unique;
  gboolean uniqueness;
  GCancellable *solving;
  AriPathProgress *progress;
  guint watching;
  AriWalkthrough *path;
  guint playing;

  gboolean shows_candidates;
  AriExplanation widened; /* borrows all from the current one, but shows `candidates` */
  AriDigits candidates[ARI_MAX_CELLS];
};

G_DEFINE_FINAL_TYPE (AriWalkthroughView, ari_walkthrough_view, ADW_TYPE_BIN)

enum {
  PROP_SHOWS_CANDIDATES = 1
};

static guint branched_signal;

static char *
dup_ending (const AriWalkthrough *path)
{
  int count = ari_walkthrough_count (path);
  int peak = 0;

  for (int i = 1; i < count; i++)
    if (ari_walkthrough_get_step (path, i)->rating > ari_walkthrough_get_step (path, peak)->rating)
      peak = i;

  const AriStep *hardest = ari_walkthrough_get_step (path, peak);
  g_autofree char *length = g_strdup_printf (
      ngettext ("The puzzle takes %d step.", "The puzzle takes %d steps.", count), count);

  if (count < 2)
    return g_steal_pointer (&length);

  /* Translators: %s is the name of a technique. */
  g_autofree char *height = g_strdup_printf (_ ("The hardest is step %d (%s), rated %.1f."),
                                             peak + 1, _ (hardest->name), hardest->rating / 10.0);

  return g_strconcat (length, "\n", height, NULL);
}

static void
show_text (AriWalkthroughView *self, const AriExplanation *explanation)
{
  int index = ari_walkthrough_get_index (self->path);
  int count = ari_walkthrough_count (self->path);
  int frame = ari_walkthrough_get_frame (self->path);

  if (explanation == NULL && !self->is_unique) {
    gtk_label_set_text (self->title, _ ("As Far as Logic Goes"));
    gtk_label_set_text (self->counter, "");
    ari_show_sentence (self->sentence,
                       _ ("From here, the rules that Ariadne knows allow several solutions."));
    return;
  }
  if (explanation == NULL) {
    g_autofree char *text = dup_ending (self->path);

    gtk_label_set_text (self->title, _ ("The Solution"));
    gtk_label_set_text (self->counter, "");
    ari_show_sentence (self->sentence, text);
    return;
  }

  /* Translators: "Step 12 of 61 · 2/4", where the last part counts the step's sentences. */
  g_autofree char *counter = g_strdup_printf (_ ("Step %d of %d · %d/%u"), index + 1, count,
                                              frame + 1, explanation->frames->len);

  gtk_label_set_text (self->title, _ (ari_walkthrough_get_step (self->path, index)->name));
  gtk_label_set_text (self->counter, counter);
  ari_show_sentence (self->sentence, ari_explanation_get_frame (explanation, frame)->text);
}

/* A frame shows its explanation's candidates in place of any marks. */
static void
show_board (AriWalkthroughView *self)
{
  const AriExplanation *explanation = ari_walkthrough_get_explanation (self->path);
  int n_cells = self->puzzle->board->n_cells;
  g_autofree AriCellState *cells =
      g_memdup2 (ari_walkthrough_get_cells (self->path), n_cells * sizeof *cells);

  if (self->shows_candidates) {
    g_autoptr (AriPosition) position = ari_cells_dup_position (self->puzzle, cells);

    for (int cell = 0; cell < n_cells; cell++)
      self->candidates[cell] = cells[cell].center = position->candidates[cell];
  }
  if (self->shows_candidates && explanation != NULL) {
    self->widened = *explanation;
    self->widened.shown = self->candidates;
    explanation = &self->widened;
    /* The board knows a new step by its address, and this one never changes. */
    if (ari_walkthrough_get_frame (self->path) == 0)
      ari_board_view_show_frame (self->board, NULL, 0);
  }
  ari_board_view_show (self->board, self->puzzle, cells, NULL);
  ari_board_view_show_frame (self->board, explanation, ari_walkthrough_get_frame (self->path));
}

static void
refresh (AriWalkthroughView *self)
{
  const AriExplanation *explanation = ari_walkthrough_get_explanation (self->path);
  int index = ari_walkthrough_get_index (self->path);

  show_board (self);
  ari_rating_curve_set_index (self->curve, index);
  ari_step_list_select (self->list, index);
  show_text (self, explanation);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "walkthrough.branch",
                                 explanation && self->game);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "walkthrough.lesson", explanation != NULL);
}

static void
stop (AriWalkthroughView *self)
{
  g_clear_handle_id (&self->playing, g_source_remove);
  ari_play_button_update (self->play_button, FALSE);
}

static gboolean play_next (gpointer data);

static void
schedule (AriWalkthroughView *self)
{
  glong length = g_utf8_strlen (gtk_label_get_text (self->sentence), -1);

  self->playing = g_timeout_add (LOOK_MS + CHARACTER_MS * length, play_next, self);
  ari_play_button_update (self->play_button, TRUE);
}

static gboolean
play_next (gpointer data)
{
  AriWalkthroughView *self = data;

  self->playing = 0;
  ari_walkthrough_go_on (self->path);
  refresh (self);
  if (ari_walkthrough_get_explanation (self->path) != NULL)
    schedule (self);
  else
    stop (self);
  return G_SOURCE_REMOVE;
}

static void
seek (AriWalkthroughView *self, int index)
{
  if (self->path == NULL)
    return;
  stop (self);
  ari_walkthrough_seek (self->path, CLAMP (index, 0, ari_walkthrough_count (self->path)));
  refresh (self);
}

static void
move_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AriWalkthroughView *self = ARI_WALKTHROUGH_VIEW (widget);
  int direction = g_variant_get_int32 (parameter);
  int index = ari_walkthrough_get_index (self->path);

  if (direction == ARI_GO_ON || direction == ARI_GO_BACK) {
    stop (self);
    (direction == ARI_GO_ON ? ari_walkthrough_go_on : ari_walkthrough_go_back) (self->path);
    refresh (self);
  } else if (direction == ARI_GO_FAR_ON || direction == ARI_GO_FAR_BACK) {
    seek (self, direction == ARI_GO_FAR_ON ? index + 1 : index - 1);
  } else {
    seek (self, direction == ARI_GO_FIRST ? 0 : G_MAXINT);
  }
}

static void
play_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AriWalkthroughView *self = ARI_WALKTHROUGH_VIEW (widget);

  if (self->playing != 0) {
    stop (self);
    return;
  }
  if (ari_walkthrough_get_explanation (self->path) == NULL)
    seek (self, 0);
  schedule (self);
}

static void
branch_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AriWalkthroughView *self = ARI_WALKTHROUGH_VIEW (widget);
  g_autoptr (AriGame) game = ari_walkthrough_branch (self->path, self->game);

  g_signal_emit (self, branched_signal, 0, game);
}

static void
present_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AriWalkthroughView *self = ARI_WALKTHROUGH_VIEW (widget);

  stop (self);
  ari_present_walkthrough (widget, self->puzzle, self->uniqueness,
                           ari_walkthrough_get_index (self->path));
}

static void
lesson_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AriWalkthroughView *self = ARI_WALKTHROUGH_VIEW (widget);
  int index = ari_walkthrough_get_index (self->path);

  stop (self);
  gtk_widget_activate_action (widget, "win.lesson", "s",
                              ari_walkthrough_get_step (self->path, index)->technique->id);
}

static void
enable_actions (AriWalkthroughView *self, gboolean enabled)
{
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "walkthrough.move", enabled);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "walkthrough.play", enabled);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "walkthrough.branch", enabled);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "walkthrough.lesson", enabled);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "walkthrough.present", enabled);
}

static gboolean
show_progress (gpointer data)
{
  AriWalkthroughView *self = data;
  int n_steps = g_atomic_int_get (&self->progress->n_steps);
  g_autofree char *text =
      g_strdup_printf (_ ("Working out the steps…\nSteps so far: %d\nEmpty cells left: %d"),
                       n_steps, g_atomic_int_get (&self->progress->n_empty));

  if (n_steps > 0)
    gtk_label_set_text (self->sentence, text);
  return G_SOURCE_CONTINUE;
}

static void
on_solved (GObject *source, GAsyncResult *result, gpointer data)
{
  g_autoptr (GError) error = NULL;
  AriWalkthrough *path = ari_walkthrough_new_finish (result, &error);
  g_autoptr (GPtrArray) steps = g_ptr_array_new ();

  /* The view cancels the work as it goes away, and holds no reference for it. */
  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  AriWalkthroughView *self = data;

  g_clear_handle_id (&self->watching, g_source_remove);
  gtk_widget_set_visible (self->spinner, FALSE);
  if (path == NULL) {
    ari_show_sentence (self->sentence, error->message);
    return;
  }
  self->path = path;
  for (int i = 0; i < ari_walkthrough_count (path); i++)
    g_ptr_array_add (steps, (gpointer) ari_walkthrough_get_step (path, i));
  ari_rating_curve_set_steps (self->curve, steps);
  ari_step_list_set_steps (self->list, steps, self->puzzle->board);
  enable_actions (self, TRUE);
  refresh (self);
}

static gboolean
ari_walkthrough_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ARI_WALKTHROUGH_VIEW (widget)->curve));
}

static void
ari_walkthrough_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, ARI_WALKTHROUGH_VIEW (object)->shows_candidates);
}

static void
ari_walkthrough_view_set_property (GObject *object, guint id, const GValue *value,
                                   GParamSpec *pspec)
{
  AriWalkthroughView *self = ARI_WALKTHROUGH_VIEW (object);

  self->shows_candidates = g_value_get_boolean (value);
  if (self->path != NULL)
    show_board (self);
}

static void
ari_walkthrough_view_dispose (GObject *object)
{
  AriWalkthroughView *self = ARI_WALKTHROUGH_VIEW (object);

  g_cancellable_cancel (self->solving);
  g_clear_object (&self->solving);
  g_clear_handle_id (&self->watching, g_source_remove);
  g_clear_pointer (&self->progress, g_atomic_rc_box_release);
  g_clear_handle_id (&self->playing, g_source_remove);
  G_OBJECT_CLASS (ari_walkthrough_view_parent_class)->dispose (object);
  g_clear_pointer (&self->path, ari_walkthrough_free);
  g_clear_object (&self->game);
  g_clear_pointer (&self->puzzle, ari_puzzle_unref);
}

static void
ari_walkthrough_view_class_init (AriWalkthroughViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ari_walkthrough_view_dispose;
  G_OBJECT_CLASS (klass)->get_property = ari_walkthrough_view_get_property;
  G_OBJECT_CLASS (klass)->set_property = ari_walkthrough_view_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_SHOWS_CANDIDATES,
      g_param_spec_boolean ("shows-candidates", NULL, NULL, FALSE,
                            G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  widget_class->focus = ari_focus_children;
  widget_class->grab_focus = ari_walkthrough_view_grab_focus;
  branched_signal = g_signal_new ("branched", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 1, ARI_TYPE_GAME);

  gtk_widget_class_install_action (widget_class, "walkthrough.move", "i", move_action);
  gtk_widget_class_install_action (widget_class, "walkthrough.play", NULL, play_action);
  gtk_widget_class_install_action (widget_class, "walkthrough.branch", NULL, branch_action);
  gtk_widget_class_install_action (widget_class, "walkthrough.lesson", NULL, lesson_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_l, GDK_SHIFT_MASK,
                                       "walkthrough.lesson", NULL);
  gtk_widget_class_install_property_action (widget_class, "walkthrough.candidates",
                                            "shows-candidates");
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, 0, "walkthrough.candidates", NULL);
  gtk_widget_class_install_action (widget_class, "walkthrough.present", NULL, present_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F5, 0, "walkthrough.present", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_F5, GDK_SHIFT_MASK,
                                       "walkthrough.present", NULL);

  g_type_ensure (ARI_TYPE_FRAME_MENU);
  g_type_ensure (ARI_TYPE_RATING_CURVE);
  g_type_ensure (ARI_TYPE_STEP_LIST);
  g_type_ensure (ARI_TYPE_STUDY_PANE);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/study/walkthrough-view.ui");
  gtk_widget_class_bind_template_child (widget_class, AriWalkthroughView, board);
  gtk_widget_class_bind_template_child (widget_class, AriWalkthroughView, title);
  gtk_widget_class_bind_template_child (widget_class, AriWalkthroughView, spinner);
  gtk_widget_class_bind_template_child (widget_class, AriWalkthroughView, counter);
  gtk_widget_class_bind_template_child (widget_class, AriWalkthroughView, sentence);
  gtk_widget_class_bind_template_child (widget_class, AriWalkthroughView, curve);
  gtk_widget_class_bind_template_child (widget_class, AriWalkthroughView, transport);
  gtk_widget_class_bind_template_child (widget_class, AriWalkthroughView, list);
  gtk_widget_class_bind_template_callback (widget_class, seek);
}

static void
ari_walkthrough_view_init (AriWalkthroughView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ari_focus_as_one_stop (GTK_WIDGET (self->list));
  self->play_button = ari_transport_add_buttons (self->transport, "walkthrough",
                                                 _ ("Previous Step"), _ ("Next Step"));
  ari_transport_add_keys (GTK_WIDGET (self), "walkthrough", GTK_PHASE_BUBBLE);
  enable_actions (self, FALSE);
}

GtkWidget *
ari_walkthrough_view_new_for_draft (const AriPuzzle *puzzle, gboolean is_unique,
                                    gboolean uniqueness)
{
  AriWalkthroughView *self = g_object_new (ARI_TYPE_WALKTHROUGH_VIEW, NULL);

  self->puzzle = ari_puzzle_ref (puzzle);
  self->is_unique = is_unique;
  self->uniqueness = uniqueness && is_unique;
  self->solving = g_cancellable_new ();
  self->progress = g_atomic_rc_box_new0 (AriPathProgress);
  self->watching = g_timeout_add (PROGRESS_MS, show_progress, self);
  ari_board_view_show_digits (self->board, puzzle, puzzle->givens, NULL);
  ari_walkthrough_new_async (puzzle, uniqueness, self->progress, self->solving, on_solved, self);
  return GTK_WIDGET (self);
}

GtkWidget *
ari_walkthrough_view_new (AriGame *game, gboolean uniqueness)
{
  GtkWidget *view = ari_walkthrough_view_new_for_draft (
      ari_game_get_puzzle (game), ari_game_get_answer (game) == ARI_ANSWER_UNIQUE, uniqueness);

  ARI_WALKTHROUGH_VIEW (view)->game = g_object_ref (game);
  return view;
}

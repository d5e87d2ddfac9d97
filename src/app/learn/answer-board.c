#include "config.h"

#include "app/learn/answer-board.h"

#include "app/board/show-position.h"
#include "app/compat.h"
#include "app/direction.h"
#include "app/widgets/boxes.h"
#include "core/model/names.h"

#include <glib/gi18n.h>

/* In a smaller cell, a tap is more likely to hit the wrong candidate than the right one. */
enum {
  LEAST_CELL_TO_TAP_IN = 48
};

struct _AriAnswerBoard {
  GtkBox parent_instance;

  AriBoardView *board;
  GtkLabel *advice;
  GtkWidget *pad;

  AriPosition *position;
  AriExerciseStage stage;
  gboolean candidates;
  gboolean one_cell;
  int highlighted;
  AriDigits *picks;      /* by cell */
  AriExplanation *reply; /* a copy, whose second frame strikes out the picks */
};

G_DEFINE_FINAL_TYPE (AriAnswerBoard, ari_answer_board, GTK_TYPE_BOX)

static guint placed_signal;

static gboolean
is_gathering (AriAnswerBoard *self)
{
  return self->stage == ARI_EXERCISE_CELLS && !self->one_cell;
}

static gboolean
shows_candidates (AriAnswerBoard *self)
{
  return self->candidates || self->stage == ARI_EXERCISE_REMOVALS;
}

static void
choose_tool (AriAnswerBoard *self)
{
  AriBoardTool tool = ARI_BOARD_TOOL_SELECT;
  const char *advice = _ ("Select a cell, then the digit that goes there:");

  if (self->position == NULL)
    return;

  int cell = gtk_widget_get_width (GTK_WIDGET (self->board)) / self->position->board->size;

  if (self->stage == ARI_EXERCISE_CELLS || self->stage == ARI_EXERCISE_DONE) {
    tool = is_gathering (self) ? ARI_BOARD_TOOL_GATHER : tool;
    advice = _ ("Highlight a digit:");
  } else if (self->stage == ARI_EXERCISE_REMOVALS && cell >= LEAST_CELL_TO_TAP_IN) {
    tool = ARI_BOARD_TOOL_CANDIDATE;
    advice = _ ("Tap candidates to strike them out, or use these:");
  } else if (self->stage == ARI_EXERCISE_REMOVALS) {
    advice = _ ("Select a cell, then the digit to strike out:");
  }
  ari_board_view_set_tool (self->board, tool);
  gtk_label_set_text (self->advice, advice);
}

/* Where the candidates are not shown, finding a digit's places is the exercise itself. */
static void
highlight (AriAnswerBoard *self, int digit)
{
  AriBoardHighlights highlights = { .digit = digit, .beside_marks = TRUE };
  int key = 1;

  self->highlighted = digit;
  if (digit != 0 && self->candidates)
    highlights.places = ari_position_cells (self->position, digit);
  ari_board_view_show_highlights (self->board, &highlights);
  for (GtkWidget *button = gtk_widget_get_first_child (self->pad); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button),
                                  key++ == digit && self->stage == ARI_EXERCISE_CELLS);
}

static void
show_marks (AriAnswerBoard *self, const AriExplanation *reply)
{
  const AriBoard *board = self->position->board;
  g_autoptr (AriExplanation) old = self->reply;
  int frame = 0;

  self->reply = ari_explanation_new_blank (board);
  ari_say (self->reply, "%s", "");
  if (reply != NULL) {
    const GArray *marks = ari_explanation_get_frame (reply, 0)->marks;

    g_array_append_vals (ari_explanation_get_frame (self->reply, 0)->marks, marks->data,
                         marks->len);
    memcpy (self->reply->shown, reply->shown, board->n_cells * sizeof *reply->shown);
  }
  /* A frame hides the candidates that it does not ask for. */
  if (shows_candidates (self))
    ari_show_candidates (self->reply, self->position, NULL, ari_digits_all (board->size));
  ari_say (self->reply, "%s", "");
  for (int cell = 0; cell < board->n_cells; cell++) {
    ari_mark_candidates (self->reply, ARI_ROLE_REMOVE, cell, self->picks[cell]);
    frame |= self->picks[cell] != 0;
  }
  ari_board_view_show_frame (self->board, self->reply, frame);
}

static void
strike (AriAnswerBoard *self, int cell, int digit)
{
  if (!ari_position_has (self->position, cell, digit))
    return;

  g_autofree char *name =
      ari_dup_candidate_label (self->position->board, (AriCandidate){ cell, digit });
  /* Translators: %s is like "5 in R4C7". */
  g_autofree char *text = g_strdup_printf (
      ari_digits_has (self->picks[cell], digit) ? _ ("%s put back") : _ ("%s struck out"), name);

  self->picks[cell] ^= ari_digits_of (digit);
  show_marks (self, self->reply);
  ari_compat_announce (GTK_WIDGET (self), text);
}

static void
enter (AriAnswerBoard *self, int digit)
{
  const AriCellSet *selection = ari_board_view_get_selection (self->board);
  int cursor = ari_board_view_get_cursor (self->board);

  highlight (self, self->highlighted);
  if (self->stage == ARI_EXERCISE_CELLS) {
    highlight (self, digit == self->highlighted ? 0 : digit);
  } else if (self->stage == ARI_EXERCISE_REMOVALS) {
    ARI_FOREACH_CELL (cell, selection)
      strike (self, cell, digit);
  } else if (self->stage == ARI_EXERCISE_PLACEMENT && ari_cell_set_has (selection, cursor)) {
    self->picks[cursor] = ari_digits_of (digit);
    g_signal_emit (self, placed_signal, 0);
    self->picks[cursor] = 0;
  }
}

static void
on_key_clicked (AriAnswerBoard *self, GtkButton *button)
{
  enter (self, GPOINTER_TO_INT (g_object_get_data (G_OBJECT (button), "digit")));
}

static void
fill_pad (AriAnswerBoard *self)
{
  GtkWidget *old;

  while ((old = gtk_widget_get_first_child (self->pad)) != NULL)
    gtk_box_remove (GTK_BOX (self->pad), old);
  for (int digit = 1; digit <= self->position->board->size; digit++) {
    GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", ari_name_digit (digit),
                                      "focus-on-click", FALSE, NULL);

    g_object_set_data (G_OBJECT (button), "digit", GINT_TO_POINTER (digit));
    g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_key_clicked), self);
    gtk_box_append (GTK_BOX (self->pad), button);
  }
  ari_keep_left_to_right (self->pad);
}

static void
set_stage (AriAnswerBoard *self, AriExerciseStage stage)
{
  gboolean keeps_cell = stage == ARI_EXERCISE_PLACEMENT &&
                        ari_cell_set_count (ari_board_view_get_selection (self->board)) == 1;

  self->stage = stage;
  g_free (self->picks);
  self->picks = g_new0 (AriDigits, self->position->board->n_cells);
  ari_show_position (self->board, self->position, shows_candidates (self));
  if (!keeps_cell)
    ari_board_view_select_none (self->board);
  highlight (self, stage == ARI_EXERCISE_REMOVALS ? self->highlighted : 0);
  gtk_widget_set_sensitive (GTK_WIDGET (self), stage != ARI_EXERCISE_DONE);
  choose_tool (self);
}

void
ari_answer_board_begin (AriAnswerBoard *self, const AriExercise *exercise, gboolean one_cell)
{
  g_clear_pointer (&self->position, ari_position_free);
  self->position = ari_position_copy (ari_exercise_get_position (exercise));
  self->candidates = ari_exercise_needs_candidates (exercise);
  self->one_cell = one_cell;
  ari_board_view_show_frame (self->board, NULL, 0);
  fill_pad (self);
  set_stage (self, ari_exercise_get_stage (exercise));
}

void
ari_answer_board_follow (AriAnswerBoard *self, const AriExercise *exercise)
{
  if (ari_exercise_get_stage (exercise) != self->stage)
    set_stage (self, ari_exercise_get_stage (exercise));
  show_marks (self, ari_exercise_get_reply (exercise));
}

AriDigits *
ari_answer_board_dup_picks (AriAnswerBoard *self)
{
  return g_memdup2 (self->picks, self->position->board->n_cells * sizeof *self->picks);
}

int
ari_answer_board_get_size (AriAnswerBoard *self)
{
  return self->position ? self->position->board->size : 0;
}

gboolean
ari_answer_board_press (AriAnswerBoard *self, const AriKey *key, gboolean on_board)
{
  gboolean moves = key->down != 0 || key->right != 0;

  if (key->digit != 0) {
    enter (self, key->digit);
  } else if (moves && is_gathering (self) && !key->shift) {
    ari_board_view_move_cursor (self->board, key->down, key->right);
  } else if (moves) {
    ari_board_view_move (self->board, key->down, key->right, key->shift);
  } else if (on_board && g_strcmp0 (key->action, "play.next-mode") == 0) {
    ari_board_view_toggle_cursor (self->board);
  } else if (g_strcmp0 (key->action, "play.clear") == 0) {
    set_stage (self, self->stage);
    show_marks (self, self->stage == ARI_EXERCISE_CELLS ? NULL : self->reply);
  } else {
    return FALSE;
  }
  return TRUE;
}

static void
ari_answer_board_finalize (GObject *object)
{
  AriAnswerBoard *self = ARI_ANSWER_BOARD (object);

  g_clear_pointer (&self->position, ari_position_free);
  g_clear_pointer (&self->reply, ari_explanation_free);
  g_free (self->picks);
  G_OBJECT_CLASS (ari_answer_board_parent_class)->finalize (object);
}

static void
ari_answer_board_class_init (AriAnswerBoardClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ari_answer_board_finalize;
  placed_signal = g_signal_new ("placed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 0);
}

static void
ari_answer_board_init (AriAnswerBoard *self)
{
  self->advice = ari_append_text (GTK_WIDGET (self), "", "caption");
  self->pad = ari_append_box (GTK_WIDGET (self), GTK_ORIENTATION_HORIZONTAL, 3);
  g_object_set (self->advice, "wrap", FALSE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  gtk_box_set_homogeneous (GTK_BOX (self->pad), TRUE);
  gtk_widget_add_css_class (self->pad, "answer-pad");
}

AriAnswerBoard *
ari_answer_board_new (AriBoardView *board)
{
  AriAnswerBoard *self = g_object_new (ARI_TYPE_ANSWER_BOARD, "orientation",
                                       GTK_ORIENTATION_VERTICAL, "spacing", 2, NULL);

  self->board = board;
  gtk_widget_add_css_class (GTK_WIDGET (board), "answering");
  g_signal_connect_object (board, "candidate-picked", G_CALLBACK (strike), self, G_CONNECT_SWAPPED);
  /* The board may have changed its size since the stage began. */
  g_signal_connect_object (board, "moved", G_CALLBACK (choose_tool), self, G_CONNECT_SWAPPED);
  return self;
}

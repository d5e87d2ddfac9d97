#include "config.h"

#include "app/math/square-desk.h"

#include "app/board/duo.h"
#include "app/board/keys.h"
#include "app/compat.h"
#include "app/direction.h"
#include "app/math/parts.h"
#include "app/widgets/boxes.h"
#include "core/math/latin-square.h"
#include "core/model/names.h"

#include <glib/gi18n.h>

/* A question about the square, and its answer. */
typedef struct {
  GtkImage *icon;
  GtkLabel *answer;
} Finding;

typedef enum {
  OUTCOME_OPEN,
  OUTCOME_YES,
  OUTCOME_NO,
} Outcome;

struct _AriSquareDesk {
  GtkBox parent_instance;

  AriBoardView *view;
  GtkWidget *pad;
  Finding latin;
  Finding sudoku;

  AriPuzzle *blank;
  guint8 *values;
  AriExplanation *marks;
  AriRandom random;
};

G_DEFINE_FINAL_TYPE (AriSquareDesk, ari_square_desk, GTK_TYPE_BOX)

static const int orders[] = { 4, 6, 9 };

static void
set_finding (const Finding *finding, Outcome outcome, const char *answer)
{
  static const char *const icons[] = { "content-loading-symbolic", "object-select-symbolic",
                                       "window-close-symbolic" };
  static const char *const styles[] = { "dim-label", "success", "error" };

  gtk_image_set_from_icon_name (finding->icon, icons[outcome]);
  gtk_widget_set_css_classes (GTK_WIDGET (finding->icon),
                              (const char *[]){ styles[outcome], NULL });
  gtk_label_set_text (finding->answer, answer);
}

static void
tell_if_latin (AriSquareDesk *self, const AriSquareVerdict *verdict)
{
  int n_lines = verdict->n_bad_lines;
  g_autofree char *repeats =
      g_strdup_printf (ngettext ("Not Latin: %d row or column repeats a digit.",
                                 "Not Latin: %d rows or columns repeat a digit.", n_lines),
                       n_lines);
  g_autofree char *unfinished =
      g_strdup_printf (ngettext ("Not Latin yet: %d cell is empty.",
                                 "Not Latin yet: %d cells are empty.", verdict->n_empty),
                       verdict->n_empty);

  if (ari_square_is_latin (verdict))
    set_finding (&self->latin, OUTCOME_YES, _ ("It is a Latin square."));
  else if (n_lines > 0)
    set_finding (&self->latin, OUTCOME_NO, repeats);
  else
    set_finding (&self->latin, OUTCOME_OPEN, unfinished);
}

static void
tell_if_sudoku (AriSquareDesk *self, const AriSquareVerdict *verdict)
{
  int n_boxes = verdict->n_bad_boxes;
  g_autofree char *repeats =
      g_strdup_printf (ngettext ("Not a Sudoku: %d box repeats a digit.",
                                 "Not a Sudoku: %d boxes repeat a digit.", n_boxes),
                       n_boxes);

  if (ari_square_is_sudoku (verdict))
    set_finding (&self->sudoku, OUTCOME_YES, _ ("It is also a Sudoku."));
  else if (n_boxes > 0)
    set_finding (&self->sudoku, OUTCOME_NO, repeats);
  else if (verdict->n_bad_lines > 0)
    set_finding (&self->sudoku, OUTCOME_NO, _ ("Not a Sudoku: it must be Latin first."));
  else
    set_finding (&self->sudoku, OUTCOME_OPEN, _ ("No box repeats a digit so far."));
}

static void
mark_boxes (AriSquareDesk *self, const AriSquareVerdict *verdict)
{
  const AriBoard *board = self->blank->board;
  g_autoptr (AriExplanation) old = self->marks;

  self->marks = ari_explanation_new_blank (board);
  self->marks->over_play = TRUE;
  ari_say (self->marks, "%s", "");
  /* The boxes are the first houses. */
  ARI_FOREACH_DIGIT (box, verdict->bad_boxes)
    ari_mark_house (self->marks, ARI_ROLE_EXTRA, box - 1, 0);
  ARI_FOREACH_CELL (cell, &verdict->box_clashes)
    ari_mark_cell (self->marks, ARI_ROLE_SOURCE, cell);
  ari_board_view_show_frame (self->view, self->marks, 0);
}

static void
refresh (AriSquareDesk *self)
{
  AriSquareVerdict verdict;

  ari_square_judge (self->blank->board, self->values, &verdict);
  ari_board_view_show_digits (self->view, self->blank, self->values, &verdict.line_clashes);
  mark_boxes (self, &verdict);
  tell_if_latin (self, &verdict);
  tell_if_sudoku (self, &verdict);

  g_autofree char *both = g_strjoin (" ", gtk_label_get_text (self->latin.answer),
                                     gtk_label_get_text (self->sudoku.answer), NULL);

  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    ari_compat_announce (GTK_WIDGET (self), both);
}

static void
take_values (AriSquareDesk *self, guint8 *values)
{
  g_free (self->values);
  self->values = values;
  refresh (self);
}

static void
fill_shifted (AriSquareDesk *self)
{
  take_values (self, ari_square_new_shifted (self->blank->board->size));
}

static void
fill_latin (AriSquareDesk *self)
{
  take_values (self, ari_square_new_random (self->blank->board->size, FALSE, &self->random));
}

static void
fill_sudoku (AriSquareDesk *self)
{
  take_values (self, ari_square_new_random (self->blank->board->size, TRUE, &self->random));
}

static void
clear (AriSquareDesk *self)
{
  take_values (self, g_new0 (guint8, self->blank->board->n_cells));
}

static void
enter (AriSquareDesk *self, int digit)
{
  const AriCellSet *selection = ari_board_view_get_selection (self->view);

  if (ari_cell_set_is_empty (selection))
    ari_board_view_select (self->view, ari_board_view_get_cursor (self->view), FALSE);
  ARI_FOREACH_CELL (cell, selection)
    self->values[cell] = (guint8) digit;
  refresh (self);
}

static void
on_pad_clicked (AriSquareDesk *self, GObject *button)
{
  enter (self, GPOINTER_TO_INT (g_object_get_data (button, "digit")));
}

static gboolean
on_key_pressed (AriSquareDesk *self, guint keyval, guint keycode, GdkModifierType state,
                GtkEventControllerKey *controller)
{
  AriKey key = ari_key_read (controller, keyval, keycode, state, self->blank->board->size);

  if (key.digit != 0 || g_strcmp0 (key.action, "play.clear") == 0)
    enter (self, key.digit);
  else if (key.down != 0 || key.right != 0)
    ari_board_view_move (self->view, key.down, key.right, key.shift);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
add_pad_key (AriSquareDesk *self, GtkWidget *button, int digit)
{
  gtk_widget_set_focus_on_click (button, FALSE);
  g_object_set_data (G_OBJECT (button), "digit", GINT_TO_POINTER (digit));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_pad_clicked), self);
  gtk_box_append (GTK_BOX (self->pad), button);
}

static void
set_order (AriSquareDesk *self, int order)
{
  g_autoptr (AriBoard) board = ari_board_new_plain (order, NULL);
  g_autofree guint8 *givens = g_new0 (guint8, board->n_cells);
  GtkWidget *erase = gtk_button_new_from_icon_name ("ari-erase-symbolic");

  for (GtkWidget *old; (old = gtk_widget_get_first_child (self->pad)) != NULL;)
    gtk_box_remove (GTK_BOX (self->pad), old);
  for (int digit = 1; digit <= order; digit++)
    add_pad_key (self, gtk_button_new_with_label (ari_name_digit (digit)), digit);
  ari_set_accessible_label (erase, _ ("Erase"));
  gtk_widget_set_tooltip_text (erase, _ ("Erase"));
  add_pad_key (self, erase, 0);
  ari_keep_left_to_right (self->pad);

  g_clear_pointer (&self->blank, ari_puzzle_unref);
  self->blank = ari_puzzle_new (board, givens);
  ari_board_view_show_frame (self->view, NULL, 0);
  clear (self);
}

static void
on_order_chosen (AriSquareDesk *self, GParamSpec *property, GtkDropDown *choice)
{
  set_order (self, orders[gtk_drop_down_get_selected (choice)]);
}

static Finding
add_finding (GtkWidget *box)
{
  GtkWidget *row = ari_append_box (box, GTK_ORIENTATION_HORIZONTAL, 10);
  GtkWidget *icon =
      g_object_new (GTK_TYPE_IMAGE, "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);

  gtk_box_append (GTK_BOX (row), icon);
  return (Finding){ GTK_IMAGE (icon), ari_append_text (row, "", "heading") };
}

static GtkWidget *
new_panel (AriSquareDesk *self)
{
  const char *const names[] = { _ ("Order 4"), _ ("Order 6"), _ ("Order 9"), NULL };
  GtkWidget *panel = gtk_box_new (GTK_ORIENTATION_VERTICAL, 10);

  gtk_widget_set_valign (panel, GTK_ALIGN_CENTER);
  self->pad = ari_append_box (panel, GTK_ORIENTATION_HORIZONTAL, 3);
  gtk_box_set_homogeneous (GTK_BOX (self->pad), TRUE);
  gtk_widget_add_css_class (self->pad, "answer-pad");

  GtkWidget *card = ari_append_box (panel, GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *findings = ari_append_box (card, GTK_ORIENTATION_VERTICAL, 10);
  GtkWidget *controls = ari_math_add_controls (panel);

  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (findings, "math-table");
  self->latin = add_finding (findings);
  self->sudoku = add_finding (findings);
  ari_math_add_choice (controls, _ ("Size of the Square"), names, 0, G_CALLBACK (on_order_chosen),
                       self);
  ari_math_add_button (controls, _ ("Clear"), G_CALLBACK (clear), self);
  ari_math_add_button (controls, _ ("Shifted Rows"), G_CALLBACK (fill_shifted), self);
  controls = ari_math_add_controls (panel);
  ari_math_add_button (controls, _ ("Random Latin Square"), G_CALLBACK (fill_latin), self);
  ari_math_add_button (controls, _ ("Random Sudoku"), G_CALLBACK (fill_sudoku), self);
  ari_math_add_picture_menu (controls, self->view);
  return panel;
}

static void
ari_square_desk_finalize (GObject *object)
{
  AriSquareDesk *self = ARI_SQUARE_DESK (object);

  g_clear_pointer (&self->blank, ari_puzzle_unref);
  g_clear_pointer (&self->marks, ari_explanation_free);
  g_free (self->values);
  G_OBJECT_CLASS (ari_square_desk_parent_class)->finalize (object);
}

static void
ari_square_desk_class_init (AriSquareDeskClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ari_square_desk_finalize;
}

static void
ari_square_desk_init (AriSquareDesk *self)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  ari_random_init (&self->random, g_random_int (), 0);
  self->view = g_object_new (ARI_TYPE_BOARD_VIEW, NULL);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self->view), keys);
  gtk_box_append (GTK_BOX (self),
                  ari_duo_new_with_text (GTK_WIDGET (self->view), new_panel (self)));
  set_order (self, orders[0]);
}

GtkWidget *
ari_square_desk_new (void)
{
  return g_object_new (ARI_TYPE_SQUARE_DESK, NULL);
}

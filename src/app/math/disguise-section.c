#include "config.h"

#include "app/math/disguise-section.h"
#include "app/math/glide-board.h"
#include "app/math/parts.h"
#include "app/widgets/boxes.h"
#include "core/formats/reader.h"
#include "core/generate/generate.h"
#include "core/math/canonical.h"

#include <glib/gi18n.h>
#include <string.h>

enum {
  BOARD_SIDE = 224
};

typedef struct {
  AriPuzzle *puzzle;
  AriCanonical form;
  AriGlideBoard *puzzle_board;
  AriGlideBoard *form_board;
} Side;

struct _AriDisguiseSection {
  GtkBox parent_instance;

  AriRandom random;
  Side first;
  Side second;
  GtkLabel *verdict;
  GtkLabel *problem;
  GCancellable *arrival; /* of a puzzle that is on its way */
  Side *awaiting;
};

G_DEFINE_FINAL_TYPE (AriDisguiseSection, ari_disguise_section, GTK_TYPE_BOX)

static void
show_problem (AriDisguiseSection *self, const char *text)
{
  gtk_widget_set_visible (GTK_WIDGET (self->problem), TRUE);
  ari_math_tell (self->problem, text);
}

static void
show_verdict (AriDisguiseSection *self)
{
  const Side *first = &self->first;
  const Side *second = &self->second;
  const char *verdict;

  if (!ari_canonical_match (&first->form, &second->form, NULL))
    verdict = _ ("Different forms: these puzzles really differ.");
  else if (memcmp (first->puzzle->givens, second->puzzle->givens, first->puzzle->board->n_cells) ==
           0)
    verdict = _ ("Equal forms: this is the very same puzzle twice.");
  else
    verdict = _ ("Equal forms: the same puzzle in disguise.");
  ari_math_tell (self->verdict, verdict);
}

/* `step` is the symmetry that made the puzzle, or NULL. */
static void
take (AriDisguiseSection *self, Side *side, const AriPuzzle *puzzle, const AriGridSymmetry *step)
{
  g_autoptr (GError) error = NULL;
  AriCanonical form;

  g_cancellable_cancel (self->arrival);
  if (!ari_canonical_find (puzzle, &form, &error)) {
    show_problem (self, error->message);
    return;
  }

  g_autoptr (AriPuzzle) least = ari_canonical_dup_puzzle (&form);

  g_clear_pointer (&side->puzzle, ari_puzzle_unref);
  side->puzzle = ari_puzzle_ref (puzzle);
  side->form = form;
  ari_glide_board_show (side->puzzle_board, puzzle, step);
  ari_glide_board_show (side->form_board, least, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->problem), FALSE);
  if (self->first.puzzle != NULL && self->second.puzzle != NULL)
    show_verdict (self);
}

static void
disguise_anew (AriDisguiseSection *self)
{
  if (self->first.puzzle == NULL)
    return;

  AriGridSymmetry step = self->first.form.symmetry;

  ari_grid_symmetry_shuffle_cells (&step, &self->random);
  ari_grid_symmetry_shuffle_digits (&step, &self->random);

  g_autoptr (AriPuzzle) puzzle = ari_puzzle_new_in_disguise (self->first.puzzle, &step);

  take (self, &self->second, puzzle, &step);
}

static void
on_arrived (GObject *section, GAsyncResult *result, gpointer data)
{
  AriDisguiseSection *self = ARI_DISGUISE_SECTION (section);
  g_autoptr (GError) error = NULL;
  g_autoptr (AriPuzzle) puzzle = g_task_propagate_pointer (G_TASK (result), &error);

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (puzzle == NULL) {
    show_problem (self, error->message);
    return;
  }
  take (self, self->first.puzzle ? self->awaiting : &self->first, puzzle, NULL);
  if (self->second.puzzle == NULL)
    disguise_anew (self);
}

/* The task returns a puzzle for that side, and takes the place of any that is under way. */
static GTask *
arrival_new (AriDisguiseSection *self, Side *side)
{
  g_cancellable_cancel (self->arrival);
  g_clear_object (&self->arrival);
  self->arrival = g_cancellable_new ();
  self->awaiting = side;
  return g_task_new (self, self->arrival, on_arrived, NULL);
}

static void
deliver (GTask *task, AriPuzzle *puzzle, GError *error)
{
  if (puzzle != NULL)
    g_task_return_pointer (task, puzzle, (GDestroyNotify) ari_puzzle_unref);
  else
    g_task_return_error (task, error);
}

static void
generate_in_thread (GTask *task, gpointer section, gpointer data, GCancellable *cancellable)
{
  g_autoptr (AriLayout) layout = ari_layout_new (ARI_CLASSIC_SIZE, NULL);
  GError *error = NULL;
  AriPuzzle *puzzle = ari_generate (&(AriOrder){ layout, .symmetry = ARI_SYMMETRY_ROTATE },
                                    g_random_int (), 0, cancellable, &error);

  deliver (task, puzzle, error);
}

static void
take_another (AriDisguiseSection *self)
{
  g_autoptr (GTask) task = arrival_new (self, &self->second);

  g_task_run_in_thread (task, generate_in_thread);
}

static void
read_in_thread (GTask *task, gpointer section, gpointer text, GCancellable *cancellable)
{
  g_autoptr (GInputStream) stream = g_memory_input_stream_new_from_data (text, -1, NULL);
  g_autoptr (AriReader) reader = ari_reader_new (stream);
  GError *error = NULL;
  g_autoptr (AriRecord) record = ari_reader_next (reader, cancellable, &error);

  deliver (task, record ? ari_puzzle_ref (record->puzzle) : NULL, error);
}

static void
on_clipboard_read (GObject *clipboard, GAsyncResult *result, gpointer arrival)
{
  g_autoptr (GTask) task = arrival;
  char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (text == NULL) {
    g_task_return_new_error (task, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, "%s",
                             _ ("There is no text to paste. Copy a puzzle first."));
    return;
  }
  g_task_set_task_data (task, text, g_free);
  g_task_run_in_thread (task, read_in_thread);
}

static void
paste (AriDisguiseSection *self, Side *side)
{
  GTask *task = arrival_new (self, side);

  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), self->arrival,
                                 on_clipboard_read, task);
}

static void
paste_first (AriDisguiseSection *self)
{
  paste (self, &self->first);
}

static void
paste_second (AriDisguiseSection *self)
{
  paste (self, &self->second);
}

static void
use_game (AriDisguiseSection *self)
{
  const AriPuzzle *puzzle = ari_math_get_puzzle_in_play ();

  if (puzzle != NULL)
    take (self, &self->first, puzzle, NULL);
  else
    show_problem (self, _ ("No game is in play."));
}

static void
ari_disguise_section_unroot (GtkWidget *widget)
{
  g_cancellable_cancel (ARI_DISGUISE_SECTION (widget)->arrival);
  GTK_WIDGET_CLASS (ari_disguise_section_parent_class)->unroot (widget);
}

static void
ari_disguise_section_finalize (GObject *object)
{
  AriDisguiseSection *self = ARI_DISGUISE_SECTION (object);

  g_clear_object (&self->arrival);
  g_clear_pointer (&self->first.puzzle, ari_puzzle_unref);
  g_clear_pointer (&self->second.puzzle, ari_puzzle_unref);
  G_OBJECT_CLASS (ari_disguise_section_parent_class)->finalize (object);
}

static void
ari_disguise_section_class_init (AriDisguiseSectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ari_disguise_section_finalize;
  GTK_WIDGET_CLASS (klass)->unroot = ari_disguise_section_unroot;
}

static GtkWidget *
add_pair (GtkWidget *row)
{
  GtkWidget *pair = g_object_new (GTK_TYPE_BOX, "homogeneous", TRUE, "spacing", 6, NULL);

  ari_math_add_control (row, pair);
  return pair;
}

static AriGlideBoard *
add_board (GtkWidget *pair, const char *name)
{
  GtkWidget *column = ari_append_box (pair, GTK_ORIENTATION_VERTICAL, 2);
  AriGlideBoard *board = ari_glide_board_new (name, BOARD_SIDE, FALSE);

  gtk_box_append (GTK_BOX (column), GTK_WIDGET (board));

  GtkWidget *bar = ari_append_box (column, GTK_ORIENTATION_HORIZONTAL, 2);

  g_object_set (ari_append_text (bar, name, "caption-heading"), "hexpand", TRUE, "max-width-chars",
                1, "margin-start", 6, NULL);
  gtk_box_append (GTK_BOX (bar), ari_glide_board_new_menu (board, name));
  gtk_widget_set_hexpand (bar, FALSE);
  return board;
}

static void
add_boards (AriDisguiseSection *self)
{
  GtkWidget *row = ari_math_add_controls (GTK_WIDGET (self));
  GtkWidget *puzzles = add_pair (row);
  GtkWidget *forms = add_pair (row);

  self->first.puzzle_board = add_board (puzzles, _ ("First puzzle"));
  self->second.puzzle_board = add_board (puzzles, _ ("Second puzzle"));
  self->first.form_board = add_board (forms, _ ("Form of the first"));
  self->second.form_board = add_board (forms, _ ("Form of the second"));
}

static void
ari_disguise_section_init (AriDisguiseSection *self)
{
  GtkWidget *box = GTK_WIDGET (self);

  ari_random_init (&self->random, g_random_int (), 0);
  ari_math_add_heading (box, _ ("The Same in Disguise?"));
  ari_math_add_text (box, _ ("Imagine writing out every disguise of a puzzle as one long number, "
                             "row after row, with 0 for an empty cell. The smallest of them is its "
                             "canonical form. Two puzzles are the same in disguise exactly when "
                             "their forms are equal."));

  GtkWidget *controls = ari_math_add_controls (box);

  ari_math_add_button (controls, _ ("Disguise Anew"), G_CALLBACK (disguise_anew), self);
  ari_math_add_button (controls, _ ("Another Puzzle"), G_CALLBACK (take_another), self);
  ari_math_add_button (controls, _ ("Use Game in Play"), G_CALLBACK (use_game), self);
  ari_math_add_button (controls, _ ("Paste First"), G_CALLBACK (paste_first), self);
  ari_math_add_button (controls, _ ("Paste Second"), G_CALLBACK (paste_second), self);
  self->problem = ari_append_text (box, "", "error");
  gtk_widget_set_visible (GTK_WIDGET (self->problem), FALSE);
  self->verdict = ari_math_add_result (box);
  add_boards (self);
  take_another (self);
}

GtkWidget *
ari_disguise_section_new (void)
{
  return g_object_new (ARI_TYPE_DISGUISE_SECTION, "orientation", GTK_ORIENTATION_VERTICAL,
                       "spacing", 12, NULL);
}

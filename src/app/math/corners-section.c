#include "config.h"

#include "app/math/corners-section.h"

#include "app/math/parts.h"
#include "app/math/tap-board.h"
#include "core/math/givens.h"

#include <glib/gi18n.h>

struct _AriCornersSection {
  GtkBox parent_instance;

  AriRandom random;
  AriBoard *board;
  guint8 *grid;
  AriCellSet picked;
  gboolean swapped;
  guint n_shown;

  AriBoardView *view;
  GtkLabel *result;
  GtkLabel *sentence;
  GtkWidget *swap_button;
};

G_DEFINE_FINAL_TYPE (AriCornersSection, ari_corners_section, GTK_TYPE_BOX)

static char *
dup_reason (AriCornersVerdict verdict, int first, int second)
{
  switch (verdict) {
  case ARI_CORNERS_WORK:
    return g_strdup_printf (
        _ ("These work. Swap %1$d and %2$d in the four cells, and each of their two rows, two "
           "columns and two boxes still holds both. No given can tell the two ways apart."),
        first, second);
  case ARI_CORNERS_NO_RECTANGLE:
    return g_strdup (_ ("These are not the corners of a rectangle. One of them is the only gap in "
                        "its row or column, so its digit is forced, and the rest follow."));
  case ARI_CORNERS_DIGITS_DIFFER:
    return g_strdup (_ ("This is a rectangle, but it holds more than two different digits, so a "
                        "swap would break a row or a column. Opposite corners must match."));
  case ARI_CORNERS_FOUR_BOXES:
  default:
    return g_strdup (_ ("Close! The rows and columns would allow a swap, but each corner is the "
                        "only gap in its box. The rectangle must lie in just two boxes."));
  }
}

static void
show_verdict (AriCornersSection *self)
{
  int n_cells = self->board->n_cells;
  g_autofree guint8 *givens = g_memdup2 (self->grid, n_cells);
  g_autofree guint8 *solution = g_memdup2 (self->grid, n_cells);
  AriCorners corners = { { 0 } };
  int n_corners = 0;

  ARI_FOREACH_CELL (cell, &self->picked) {
    corners.cells[n_corners++] = cell;
    givens[cell] = 0;
  }

  g_autoptr (AriPuzzle) puzzle = ari_puzzle_new (self->board, givens);
  AriCornersVerdict verdict = ari_corners_judge (&corners, self->board, self->grid);
  g_autofree char *reason =
      dup_reason (verdict, self->grid[corners.cells[0]], self->grid[corners.cells[1]]);
  /* With four empty cells, counting takes no time. */
  int count = (int) ari_givens_count (puzzle, G_MAXINT, NULL);
  g_autofree char *result = g_strdup_printf (
      ngettext ("%1$d givens, %2$d solution", "%1$d givens, %2$d solutions", count),
      n_cells - n_corners, count);

  if (self->swapped)
    ari_corners_swap (&corners, solution);
  ari_tap_board_show (self->view, puzzle, &self->picked);
  ari_board_view_show_digits (self->view, puzzle, solution, NULL);
  gtk_label_set_text (self->result, result);
  ari_math_tell (self->sentence, reason);
  gtk_widget_set_sensitive (self->swap_button, verdict == ARI_CORNERS_WORK);
}

static void
show_picks (AriCornersSection *self)
{
  int n_missing = ARI_N_CORNERS - ari_cell_set_count (&self->picked);

  self->swapped = FALSE;
  if (n_missing == 0) {
    show_verdict (self);
    return;
  }

  g_autoptr (AriPuzzle) full = ari_puzzle_new (self->board, self->grid);
  g_autoptr (GArray) all = ari_corners_find_all (self->board, self->grid);
  g_autofree char *result =
      g_strdup_printf (ngettext ("%d cell to pick", "%d cells to pick", n_missing), n_missing);
  g_autofree char *sentence = g_strdup_printf (
      ngettext ("In this grid, %u set of four cells works. Tap a cell to pick it, and again to "
                "drop it.",
                "In this grid, %u sets of four cells work. Tap a cell to pick it, and again to "
                "drop it.",
                all->len),
      all->len);

  ari_tap_board_show (self->view, full, &self->picked);
  ari_math_tell (self->result, result);
  gtk_label_set_text (self->sentence, sentence);
  gtk_widget_set_sensitive (self->swap_button, FALSE);
}

static void
on_tapped (AriCornersSection *self, int cell)
{
  if (ari_cell_set_has (&self->picked, cell)) {
    ari_cell_set_remove (&self->picked, cell);
  } else {
    if (ari_cell_set_count (&self->picked) == ARI_N_CORNERS)
      ari_cell_set_init (&self->picked, self->board->n_cells);
    ari_cell_set_add (&self->picked, cell);
  }
  show_picks (self);
}

static void
show_next (AriCornersSection *self)
{
  g_autoptr (GArray) all = ari_corners_find_all (self->board, self->grid);
  const AriCorners *corners = &g_array_index (all, AriCorners, self->n_shown++ % all->len);

  ari_cell_set_init (&self->picked, self->board->n_cells);
  for (int i = 0; i < ARI_N_CORNERS; i++)
    ari_cell_set_add (&self->picked, corners->cells[i]);
  show_picks (self);
}

static void
swap (AriCornersSection *self)
{
  self->swapped = !self->swapped;
  show_verdict (self);
}

static void
make_grid (AriCornersSection *self)
{
  g_free (self->grid);
  self->grid = ari_givens_make_grid (self->board, &self->random);
  ari_cell_set_init (&self->picked, self->board->n_cells);
  show_picks (self);
}

static void
ari_corners_section_finalize (GObject *object)
{
  ari_board_unref (ARI_CORNERS_SECTION (object)->board);
  g_free (ARI_CORNERS_SECTION (object)->grid);
  G_OBJECT_CLASS (ari_corners_section_parent_class)->finalize (object);
}

static void
ari_corners_section_class_init (AriCornersSectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ari_corners_section_finalize;
}

static void
ari_corners_section_init (AriCornersSection *self)
{
  GtkWidget *box = GTK_WIDGET (self);
  GtkWidget *words;

  ari_math_add_text (box, _ ("A proper puzzle has exactly one solution. How many givens does that "
                             "take? It depends far more on where they are than on how many."));
  ari_math_add_heading (box, _ ("77 Can Be Too Few"));
  ari_math_add_text (box, _ ("Empty one, two or three cells of a full grid, and there is only one "
                             "way to fill them again. Can you find four that leave two ways?"));
  self->view = ari_tap_board_add (box, G_CALLBACK (on_tapped), self, &words);

  GtkWidget *controls = ari_math_add_controls (words);

  ari_math_add_button (controls, _ ("Show Me"), G_CALLBACK (show_next), self);
  self->swap_button = ari_math_add_button (controls, _ ("Other Solution"), G_CALLBACK (swap), self);
  ari_math_add_button (controls, _ ("New Grid"), G_CALLBACK (make_grid), self);
  ari_math_add_picture_menu (controls, self->view);
  self->result = ari_math_add_result (words);
  self->sentence = ari_math_add_text (words, "");

  ari_random_init (&self->random, g_random_int (), 0);
  self->board = ari_board_new_plain (ARI_CLASSIC_SIZE, NULL);
  make_grid (self);
}

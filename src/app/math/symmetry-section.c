#include "config.h"

#include "app/board/duo.h"
#include "app/math/glide-board.h"
#include "app/math/parts.h"
#include "app/math/symmetry-section.h"
#include "core/math/canonical.h"
#include "core/math/givens.h"

#include <glib/gi18n.h>

enum {
  BOX_SIDE = 3,
  SIZE = BOX_SIDE * BOX_SIDE,
  BOARD_SIDE = 360,
};

struct _AriSymmetrySection {
  GtkBox parent_instance;

  AriRandom random;
  AriPuzzle *start;
  AriPuzzle *grid;
  AriGlideBoard *board;
  GtkLabel *news;
};

G_DEFINE_FINAL_TYPE (AriSymmetrySection, ari_symmetry_section, GTK_TYPE_BOX)

typedef struct {
  int low;
  int high;
} Pair;

typedef void (*SwapFunc) (AriGridSymmetry *symmetry, int one, int other);

static AriGridSymmetry
get_identity (void)
{
  AriGridSymmetry symmetry;

  ari_grid_symmetry_init (&symmetry, BOX_SIDE, BOX_SIDE);
  return symmetry;
}

static void
apply (AriSymmetrySection *self, const AriGridSymmetry *step)
{
  g_autoptr (AriPuzzle) old = self->grid;

  self->grid = ari_puzzle_new_in_disguise (old, step);
  ari_glide_board_show (self->board, self->grid, step);
}

static G_GNUC_PRINTF (2, 3) void tell (AriSymmetrySection *self, const char *format, ...);

static void
tell (AriSymmetrySection *self, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_autofree char *text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  ari_math_tell (self->news, text);
}

/* Swaps any two of the `n_items` that start at `first`. */
static Pair
swap_any (AriSymmetrySection *self, SwapFunc swap, int first, int n_items)
{
  AriGridSymmetry step = get_identity ();
  int one = ari_random_below (&self->random, n_items);
  int other = (one + 1 + ari_random_below (&self->random, n_items - 1)) % n_items;

  swap (&step, first + one, first + other);
  apply (self, &step);
  return (Pair){ first + MIN (one, other), first + MAX (one, other) };
}

static Pair
swap_lines (AriSymmetrySection *self, SwapFunc swap)
{
  return swap_any (self, swap, ari_random_below (&self->random, BOX_SIDE) * BOX_SIDE, BOX_SIDE);
}

static void
swap_rows (AriSymmetrySection *self)
{
  Pair rows = swap_lines (self, ari_grid_symmetry_swap_rows);

  tell (self, _ ("Rows %d and %d traded places."), rows.low + 1, rows.high + 1);
}

static void
swap_columns (AriSymmetrySection *self)
{
  Pair columns = swap_lines (self, ari_grid_symmetry_swap_columns);

  tell (self, _ ("Columns %d and %d traded places."), columns.low + 1, columns.high + 1);
}

static void
swap_bands (AriSymmetrySection *self)
{
  Pair bands = swap_any (self, ari_grid_symmetry_swap_bands, 0, BOX_SIDE);

  tell (self, _ ("Bands %d and %d traded places."), bands.low + 1, bands.high + 1);
}

static void
swap_stacks (AriSymmetrySection *self)
{
  Pair stacks = swap_any (self, ari_grid_symmetry_swap_stacks, 0, BOX_SIDE);

  tell (self, _ ("Stacks %d and %d traded places."), stacks.low + 1, stacks.high + 1);
}

static void
relabel (AriSymmetrySection *self)
{
  Pair digits = swap_any (self, ari_grid_symmetry_swap_digits, 1, SIZE);

  tell (self, _ ("The digits %d and %d traded names."), digits.low, digits.high);
}

static void
transpose (AriSymmetrySection *self)
{
  AriGridSymmetry step = get_identity ();

  ari_grid_symmetry_transpose (&step);
  apply (self, &step);
  ari_math_tell (self->news, _ ("Rows became columns, and columns became rows."));
}

static void
shuffle (AriSymmetrySection *self)
{
  AriGridSymmetry step = get_identity ();

  ari_grid_symmetry_shuffle_cells (&step, &self->random);
  ari_grid_symmetry_shuffle_digits (&step, &self->random);
  apply (self, &step);
  ari_math_tell (self->news, _ ("That was many changes at once. It is still the same grid."));
}

static void
reset (AriSymmetrySection *self)
{
  AriCanonical now;
  AriCanonical start;
  AriGridSymmetry step;

  if (ari_canonical_find (self->grid, &now, NULL) &&
      ari_canonical_find (self->start, &start, NULL) && ari_canonical_match (&now, &start, &step))
    apply (self, &step);
  ari_math_tell (self->news, _ ("The grid is back as it began."));
}

static void
ari_symmetry_section_finalize (GObject *object)
{
  AriSymmetrySection *self = ARI_SYMMETRY_SECTION (object);

  ari_puzzle_unref (self->start);
  ari_puzzle_unref (self->grid);
  G_OBJECT_CLASS (ari_symmetry_section_parent_class)->finalize (object);
}

static void
ari_symmetry_section_class_init (AriSymmetrySectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ari_symmetry_section_finalize;
}

static GtkWidget *
panel_new (AriSymmetrySection *self)
{
  GtkWidget *panel = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  GtkWidget *controls = ari_math_add_controls (panel);

  gtk_widget_set_margin_top (panel, 6);
  ari_math_add_button (controls, _ ("Swap Rows"), G_CALLBACK (swap_rows), self);
  ari_math_add_button (controls, _ ("Swap Bands"), G_CALLBACK (swap_bands), self);
  ari_math_add_button (controls, _ ("Swap Columns"), G_CALLBACK (swap_columns), self);
  ari_math_add_button (controls, _ ("Swap Stacks"), G_CALLBACK (swap_stacks), self);
  ari_math_add_button (controls, _ ("Transpose"), G_CALLBACK (transpose), self);
  ari_math_add_button (controls, _ ("Relabel"), G_CALLBACK (relabel), self);
  ari_math_add_button (controls, _ ("Shuffle"), G_CALLBACK (shuffle), self);
  ari_math_add_button (controls, _ ("Reset"), G_CALLBACK (reset), self);
  ari_math_add_control (controls, ari_glide_board_new_menu (self->board, _ ("The grid")));
  self->news = ari_math_add_text (panel, _ ("Press a button, and watch the grid."));
  gtk_widget_add_css_class (GTK_WIDGET (self->news), "heading");
  ari_math_add_text (panel, _ ("A band is a row of three boxes, and a stack is a column of three "
                               "boxes. Whole bands can trade places, and so can two rows of the "
                               "same band. The same goes for stacks and their columns."));
  ari_math_add_text (panel, _ ("To transpose is to flip the grid over its diagonal, and to relabel "
                               "is to give digits new names. Even a quarter turn or a mirror image "
                               "is just a few of these changes, one after another."));
  return panel;
}

static void
ari_symmetry_section_init (AriSymmetrySection *self)
{
  g_autoptr (AriBoard) board = ari_board_new_plain (SIZE, NULL);

  ari_random_init (&self->random, g_random_int (), 0);

  g_autofree guint8 *values = ari_givens_make_grid (board, &self->random);

  self->start = ari_puzzle_new (board, values);
  self->grid = ari_puzzle_ref (self->start);
  self->board = ari_glide_board_new (_ ("The grid"), BOARD_SIDE, TRUE);
  ari_glide_board_show (self->board, self->grid, NULL);
  gtk_box_append (GTK_BOX (self),
                  ari_duo_new_with_text (GTK_WIDGET (self->board), panel_new (self)));
}

GtkWidget *
ari_symmetry_section_new (void)
{
  return g_object_new (ARI_TYPE_SYMMETRY_SECTION, "orientation", GTK_ORIENTATION_VERTICAL, NULL);
}

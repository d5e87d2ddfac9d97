#include "app/math/history-picture.h"

#include "app/math/exhibit.h"
#include "core/generate/generate.h"
#include "core/rules/rules.h"
#include "render/scene.h"

enum {
  MARGIN = 12
};

typedef struct {
  AriExhibitKind kind;
  AriEra era;
  AriExhibit *exhibit; /* which owns this */
  AriPuzzle *puzzle;   /* NULL until it is made */
} Sample;

static void
sample_free (gpointer data)
{
  Sample *sample = data;

  g_clear_pointer (&sample->puzzle, ari_puzzle_unref);
  g_free (sample);
}

static AriPalette
choose_palette (AriEra era, AriPalette palette)
{
  if (era == ARI_ERA_SYMMETRIC)
    palette.tint *= 2;
  if (era == ARI_ERA_HOME_COMPUTER) {
    palette.paper = 0x352879;
    palette.thin_line = 0x5a4ca6;
    palette.thick_line = 0xa79cf0;
    palette.given = 0xd6d0ff;
    palette.rounded = FALSE;
  }
  if (era == ARI_ERA_NEWSPAPER) {
    palette.paper = 0xefe8d8;
    palette.thin_line = 0xa39d90;
    palette.thick_line = palette.given = 0x26231e;
    palette.rounded = FALSE;
  }
  return palette;
}

static void
draw (gpointer data, const AriEasel *easel)
{
  const Sample *sample = data;
  const AriPuzzle *puzzle = sample->puzzle;
  AriPalette palette = choose_palette (sample->era, *easel->palette);
  AriGeometry geometry;
  AriCellSet shaded;

  if (puzzle == NULL)
    return;
  ari_cell_set_init (&shaded, puzzle->board->n_cells);
  for (int cell = 0; cell < puzzle->board->n_cells; cell++)
    if (sample->era == ARI_ERA_SYMMETRIC && puzzle->givens[cell] != 0)
      ari_cell_set_add (&shaded, cell);
  cairo_translate (easel->cr, MARGIN, MARGIN);
  ari_geometry_fit (&geometry, puzzle->board, easel->width - 2 * MARGIN, easel->height - 2 * MARGIN,
                    1, FALSE);
  ari_scene_draw (&(AriScene){ .puzzle = puzzle, .related = &shaded }, easel->cr, &geometry,
                  &palette, easel->glyphs);
}

/* A line a row. Each keeps its direction, and the dash for an empty cell is as wide as a digit. */
static char *
describe (gpointer data)
{
  const AriPuzzle *puzzle = ((Sample *) data)->puzzle;
  GString *text = g_string_new (NULL);

  for (int cell = 0; puzzle != NULL && cell < puzzle->board->n_cells; cell++) {
    int column = cell % puzzle->board->size;

    g_string_append (text, column == 0 ? "\u200e" : "  ");
    if (puzzle->givens[cell] != 0)
      g_string_append_printf (text, "%d", puzzle->givens[cell]);
    else
      g_string_append (text, "\u2012");
    if (column == puzzle->board->size - 1)
      g_string_append_c (text, '\n');
  }
  return g_strchomp (g_string_free (text, FALSE));
}

static void
make_puzzle (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  static const AriRuleType *const irregular[] = { &ari_rule_jigsaw, NULL };
  AriEra era = GPOINTER_TO_INT (data);
  g_autoptr (AriLayout) layout = ari_layout_new (ARI_CLASSIC_SIZE, NULL);
  AriOrder order = { .layout = layout,
                     .rules = era == ARI_ERA_CHAMPIONSHIP ? irregular : NULL,
                     .has_level = TRUE,
                     .level = ARI_LEVEL_EASY,
                     .symmetry = era == ARI_ERA_SYMMETRIC || era == ARI_ERA_NEWSPAPER
                                     ? ARI_SYMMETRY_ROTATE
                                     : ARI_SYMMETRY_NONE };
  AriPuzzle *puzzle = ari_generate (&order, 1, era, cancellable, NULL);

  g_task_return_pointer (task, puzzle, puzzle ? (GDestroyNotify) ari_puzzle_unref : NULL);
}

static void
on_puzzle_made (GObject *source, GAsyncResult *result, gpointer data)
{
  Sample *sample = data;
  AriPuzzle *puzzle = g_task_propagate_pointer (G_TASK (result), NULL);

  /* A picture that is gone has cancelled, and then there is no puzzle. */
  if (puzzle == NULL)
    return;
  sample->puzzle = puzzle;
  ari_exhibit_update (sample->exhibit);
}

GtkWidget *
ari_history_picture_new (AriEra era, const char *caption, int side)
{
  Sample *sample = g_new (Sample, 1);
  g_autoptr (GCancellable) making = g_cancellable_new ();
  g_autoptr (GTask) task = g_task_new (NULL, making, on_puzzle_made, sample);

  *sample = (Sample){ { caption, draw, describe, 1, side, side }, era };
  sample->exhibit = ari_exhibit_new (&sample->kind, sample);
  g_object_set_data_full (G_OBJECT (sample->exhibit), "sample", sample, sample_free);
  gtk_widget_set_size_request (GTK_WIDGET (sample->exhibit), side, -1);
  g_signal_connect_object (sample->exhibit, "destroy", G_CALLBACK (g_cancellable_cancel), making,
                           G_CONNECT_SWAPPED);
  g_task_set_task_data (task, GINT_TO_POINTER (era), NULL);
  g_task_run_in_thread (task, make_puzzle);
  return GTK_WIDGET (sample->exhibit);
}

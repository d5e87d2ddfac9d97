#include "config.h"

#include "app/math/coloring-section.h"

#include "app/board/duo.h"
#include "app/board/keys.h"
#include "app/math/color-keys.h"
#include "app/math/exhibit.h"
#include "app/math/graph-words.h"
#include "app/math/parts.h"
#include "app/math/runner.h"
#include "core/model/conflicts.h"
#include "core/search/search.h"

#include <glib/gi18n.h>

enum {
  MORPH_MILLISECONDS = 900,
  MOST_EDGES_AT_FIRST = 1500, /* more are a gray blur, and slow to draw */
  CLASSIC_SIZE = 9,
  SMALL_SIZE = 4,
};

enum {
  SOURCE_IN_PLAY,
  SOURCE_CLASSIC,
  SOURCE_SMALL,
};

/* In the order in which one turns into the next. */
enum {
  SHAPE_BOARD,
  SHAPE_GRAPH,
  SHAPE_RING,
};

struct _AriColoringSection {
  GtkBox parent_instance;

  AriGraphDrawing drawing;
  AdwAnimation *morph;
  GtkDropDown *source;
  GtkDropDown *shape;
  GtkCheckButton *all_edges;
  AriBoardView *board;
  AriExhibit *exhibit;
  AriRunner *runner;
  GtkLabel *counts;
  GtkLabel *extras;
  GtkLabel *status;
  AriColorKeys *keys;
};

G_DEFINE_FINAL_TYPE (AriColoringSection, ari_coloring_section, GTK_TYPE_BOX)

static const AriBoard *
get_board (AriColoringSection *self)
{
  return self->drawing.graph->puzzle->board;
}

static void
show_status (AriColoringSection *self)
{
  g_autofree char *status = ari_graph_dup_status (&self->drawing);

  ari_math_tell (self->status, status);
  ari_exhibit_update (self->exhibit);
}

static void
show_colors (AriColoringSection *self)
{
  const AriBoard *board = get_board (self);
  g_autofree AriCellState *cells = g_new0 (AriCellState, board->n_cells);
  AriCellSet conflicts;

  for (int cell = 0; cell < board->n_cells; cell++) {
    cells[cell].value = self->drawing.colors[cell];
    cells[cell].colors = board->size <= ARI_N_CELL_COLORS ? ari_digits_of (cells[cell].value) : 0;
  }
  ari_find_conflicts (board, self->drawing.colors, &conflicts);
  ari_board_view_show (self->board, self->drawing.graph->puzzle, cells, &conflicts);
  show_status (self);
}

static void
start_over (AriColoringSection *self)
{
  ari_runner_stop (self->runner);
  memcpy (self->drawing.colors, self->drawing.graph->puzzle->givens, get_board (self)->n_cells);
  show_colors (self);
}

static void
color_picked (AriColoringSection *self, int digit)
{
  if (self->drawing.graph->puzzle->givens[self->drawing.picked] != 0) {
    ari_math_tell (self->status, _ ("The puzzle gives this vertex its color. Pick another."));
    return;
  }
  ari_runner_stop (self->runner);
  self->drawing.colors[self->drawing.picked] = (guint8) digit;
  show_colors (self);
}

static void
show_puzzle (AriColoringSection *self, const AriPuzzle *puzzle)
{
  AriGraph *graph = ari_graph_new (puzzle);
  const guint8 *empty = memchr (puzzle->givens, 0, graph->n_vertices);
  g_autofree char *counts = ari_graph_dup_counts (graph);
  g_autofree char *extras =
      g_strdup_printf (ngettext ("This puzzle’s own rules add %d of the edges. It is dashed.",
                                 "This puzzle’s own rules add %d of the edges. They are dashed.",
                                 graph->n_extra_edges),
                       graph->n_extra_edges);

  g_clear_pointer (&self->drawing.graph, ari_graph_unref);
  self->drawing.graph = graph;
  self->drawing.picked = 0;
  gtk_label_set_text (self->counts, counts);
  gtk_label_set_text (self->extras, extras);
  gtk_widget_set_visible (GTK_WIDGET (self->extras), graph->n_extra_edges > 0);
  ari_color_keys_set_size (self->keys, puzzle->board->size);
  start_over (self);
  gtk_check_button_set_active (self->all_edges, graph->n_edges <= MOST_EDGES_AT_FIRST);
  ari_board_view_select_quietly (self->board, empty ? (int) (empty - puzzle->givens) : 0, FALSE);
}

static void
load_puzzle (AriColoringSection *self)
{
  guint source = gtk_drop_down_get_selected (self->source);
  const AriPuzzle *in_play = source == SOURCE_IN_PLAY ? ari_math_get_puzzle_in_play () : NULL;

  if (in_play == NULL) {
    g_autoptr (AriBoard) board =
        ari_board_new_plain (source == SOURCE_SMALL ? SMALL_SIZE : CLASSIC_SIZE, NULL);
    g_autoptr (AriPuzzle) empty = ari_puzzle_new (board, (guint8[ARI_MAX_CELLS]){ 0 });

    show_puzzle (self, empty);
  } else if (self->drawing.graph == NULL || self->drawing.graph->puzzle != in_play) {
    show_puzzle (self, in_play);
  }
}

static gpointer
begin_coloring (gpointer section)
{
  AriColoringSection *self = section;

  return ari_position_new_with_progress (self->drawing.graph->puzzle, self->drawing.colors, NULL);
}

static gboolean
find_coloring (gpointer job, AriRun *run, GError **error)
{
  AriPosition *position = job;
  g_autofree guint8 *colors = g_malloc (position->board->n_cells);

  if (!ari_find_conflicts (position->board, position->values, NULL) &&
      ari_search_count (ARI_ENGINE_AUTO, position, 1, colors,
                        ari_run_get_watch (run)->cancellable) > 0)
    ari_run_post (run, g_steal_pointer (&colors), g_free);
  else
    ari_run_post (run, NULL, NULL);
  return TRUE;
}

static void
receive_coloring (gpointer section, gconstpointer colors)
{
  AriColoringSection *self = section;

  if (colors == NULL) {
    ari_math_tell (self->status, _ ("There is no way to finish from these colors."));
    return;
  }
  memcpy (self->drawing.colors, colors, get_board (self)->n_cells);
  show_colors (self);
}

static void
end_coloring (gpointer section, gpointer job)
{
  /* The colors have come as news. */
}

static const AriRunnerKind coloring = { begin_coloring, find_coloring, receive_coloring,
                                        end_coloring, (GDestroyNotify) ari_position_free };

static void
draw_graph (gpointer section, const AriEasel *easel)
{
  AriColoringSection *self = section;
  AriGraphDrawing drawing = self->drawing;

  drawing.all_edges = gtk_check_button_get_active (self->all_edges) &&
                      (drawing.graph->n_edges <= MOST_EDGES_AT_FIRST ||
                       adw_animation_get_state (self->morph) != ADW_ANIMATION_PLAYING);
  ari_graph_drawing_draw (&drawing, easel);
}

static char *
describe_graph (gpointer section)
{
  return ari_graph_dup_description (&ARI_COLORING_SECTION (section)->drawing);
}

static const AriExhibitKind graph_exhibit = {
  N_ ("The puzzle as a graph"), draw_graph, describe_graph, 0.85, 320, 460,
};

static void
on_morph (double shape, gpointer section)
{
  AriColoringSection *self = section;

  self->drawing.opening = MIN (shape, SHAPE_GRAPH);
  self->drawing.ring = MAX (shape - SHAPE_GRAPH, 0);
  gtk_widget_queue_draw (ari_exhibit_get_area (self->exhibit));
}

static void
morph (AriColoringSection *self)
{
  g_object_set (self->morph, "value-from", self->drawing.opening + self->drawing.ring, "value-to",
                (double) gtk_drop_down_get_selected (self->shape), NULL);
  adw_animation_play (self->morph);
}

static void
on_moved (AriColoringSection *self)
{
  self->drawing.picked = ari_board_view_get_cursor (self->board);
  show_status (self);
}

static void
on_graph_clicked (AriColoringSection *self, int n_presses, double x, double y)
{
  GtkWidget *area = ari_exhibit_get_area (self->exhibit);
  int cell = ari_graph_drawing_find_vertex (&self->drawing, gtk_widget_get_width (area),
                                            gtk_widget_get_height (area), (AriSpot){ x, y });

  gtk_widget_grab_focus (area);
  ari_board_view_select_quietly (self->board, cell, FALSE);
}

static void
move (AriColoringSection *self, int down, int right)
{
  const AriBoard *board = get_board (self);
  int cell = self->drawing.picked;

  if (!gtk_widget_is_focus (ari_exhibit_get_area (self->exhibit)))
    ari_board_view_move (self->board, down, right, FALSE);
  else if (right != 0 && gtk_drop_down_get_selected (self->shape) == SHAPE_RING)
    ari_board_view_select_quietly (self->board, (cell + board->n_cells + right) % board->n_cells,
                                   FALSE);
  else
    ari_board_view_select_quietly (self->board, ari_layout_step (board->layout, cell, down, right),
                                   FALSE);
}

static gboolean
on_key_pressed (AriColoringSection *self, guint keyval, guint keycode, GdkModifierType state,
                GtkEventControllerKey *controller)
{
  AriKey key = ari_key_read (controller, keyval, keycode, state, get_board (self)->size);

  if (key.down != 0 || key.right != 0)
    move (self, key.down, key.right);
  else if (!key.control && (key.digit != 0 || g_strcmp0 (key.action, "play.clear") == 0))
    color_picked (self, key.digit);
  else
    return GDK_EVENT_PROPAGATE;
  return GDK_EVENT_STOP;
}

static void
listen_to_keys (AriColoringSection *self, GtkWidget *widget)
{
  GtkEventController *keys = gtk_event_controller_key_new ();

  g_signal_connect_swapped (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  gtk_widget_add_controller (widget, keys);
}

static void
add_board_and_graph (AriColoringSection *self)
{
  GtkGesture *click = gtk_gesture_click_new ();

  self->board = g_object_new (ARI_TYPE_BOARD_VIEW, NULL);
  self->exhibit = ari_exhibit_new (&graph_exhibit, self);

  GtkWidget *area = ari_exhibit_get_area (self->exhibit);

  gtk_box_append (GTK_BOX (self),
                  ari_duo_new_with_text (GTK_WIDGET (self->board), GTK_WIDGET (self->exhibit)));
  g_signal_connect_swapped (self->board, "moved", G_CALLBACK (on_moved), self);
  g_signal_connect_swapped (click, "released", G_CALLBACK (on_graph_clicked), self);
  gtk_widget_add_controller (area, GTK_EVENT_CONTROLLER (click));
  gtk_widget_set_focusable (area, TRUE);
  listen_to_keys (self, area);
  listen_to_keys (self, GTK_WIDGET (self->board));
  self->morph = adw_timed_animation_new (area, 0, 0, MORPH_MILLISECONDS,
                                         adw_callback_animation_target_new (on_morph, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->morph), ADW_EASE_IN_OUT_CUBIC);
}

static void
ari_coloring_section_map (GtkWidget *widget)
{
  AriColoringSection *self = ARI_COLORING_SECTION (widget);

  if (gtk_drop_down_get_selected (self->source) == SOURCE_IN_PLAY &&
      (self->drawing.graph == NULL || ari_math_get_puzzle_in_play () != NULL))
    load_puzzle (self);
  GTK_WIDGET_CLASS (ari_coloring_section_parent_class)->map (widget);
  morph (self);
}

static void
ari_coloring_section_finalize (GObject *object)
{
  g_clear_object (&ARI_COLORING_SECTION (object)->morph);
  g_clear_pointer (&ARI_COLORING_SECTION (object)->drawing.graph, ari_graph_unref);
  G_OBJECT_CLASS (ari_coloring_section_parent_class)->finalize (object);
}

static void
ari_coloring_section_class_init (AriColoringSectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ari_coloring_section_finalize;
  GTK_WIDGET_CLASS (klass)->map = ari_coloring_section_map;
}

static void
add_choices (AriColoringSection *self, GtkWidget *controls)
{
  const char *sources[] = { _ ("Puzzle in Play"), _ ("Empty 9×9"), _ ("Empty 4×4"), NULL };
  const char *shapes[] = { _ ("Board"), _ ("Graph"), _ ("Ring"), NULL };

  self->source = ari_math_add_choice (controls, _ ("Puzzle"), sources, SOURCE_IN_PLAY,
                                      G_CALLBACK (load_puzzle), self);
  self->shape =
      ari_math_add_choice (controls, _ ("Shape"), shapes, SHAPE_GRAPH, G_CALLBACK (morph), self);
  self->all_edges = GTK_CHECK_BUTTON (gtk_check_button_new_with_label (_ ("All Edges")));
  ari_math_add_control (controls, GTK_WIDGET (self->all_edges));
  self->runner = ari_runner_new (_ ("Color It All"), &coloring, self);
  ari_math_add_control (controls, GTK_WIDGET (self->runner));
  ari_math_add_button (controls, _ ("Start Over"), G_CALLBACK (start_over), self);
}

static void
ari_coloring_section_init (AriColoringSection *self)
{
  GtkWidget *box = GTK_WIDGET (self);
  GtkWidget *controls = ari_math_add_controls (box);

  add_choices (self, controls);
  add_board_and_graph (self);
  ari_math_add_picture_menu (controls, self->board);
  g_signal_connect_object (self->all_edges, "toggled", G_CALLBACK (ari_exhibit_update),
                           self->exhibit, G_CONNECT_SWAPPED);
  self->keys = g_object_new (ARI_TYPE_COLOR_KEYS, NULL);
  g_signal_connect_swapped (self->keys, "chosen", G_CALLBACK (color_picked), self);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->keys));
  self->status = ari_math_add_text (box, "");
  self->counts = ari_math_add_result (box);
  self->extras = ari_math_add_text (box, "");
}

GtkWidget *
ari_coloring_section_new (void)
{
  return g_object_new (ARI_TYPE_COLORING_SECTION, "orientation", GTK_ORIENTATION_VERTICAL,
                       "spacing", 12, NULL);
}

const AriGraph *
ari_coloring_section_get_graph (AriColoringSection *self)
{
  return self->drawing.graph;
}

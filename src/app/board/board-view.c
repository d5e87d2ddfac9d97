#include "config.h"

#include "app/board/board-cell.h"
#include "app/board/board-view-private.h"
#include "app/colors.h"
#include "app/pixels.h"
#include "render/threads.h"

#include <glib/gi18n.h>

enum {
  MIN_SIDE = 100,
  FRAME_MS = 260,
  FINISH_MS = 1500,
};

G_DEFINE_FINAL_TYPE (AriBoardView, ari_board_view, GTK_TYPE_WIDGET)

enum {
  PROP_HIGHLIGHT_HOUSES = 1,
  PROP_HIGHLIGHT_DIGITS,
  PROP_KEYPAD_MARKS,
  PROP_COLOR_PATTERNS,
  PROP_DRAWS_OVER_FRAMES,
  PROP_PLAIN_RINGS,
  N_PROPS
};

void
ari_board_view_refresh (AriBoardView *self)
{
  for (guint i = 0; i < self->children->len; i++)
    ari_board_cell_describe (self->children->pdata[i], &self->scene, self->plain_rings);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* The cursor or, on a board that is only looked at, a cell that the frame is about. */
static int
find_cell_of_interest (AriBoardView *self)
{
  const AriExplanation *explanation = self->scene.explanation;
  AriCellSet cells;

  if (explanation == NULL || gtk_widget_get_can_focus (GTK_WIDGET (self)))
    return self->cursor;

  const GArray *marks = self->scene.frame == ARI_NO_FRAME
                            ? explanation->where.marks
                            : ari_explanation_get_frame (explanation, self->scene.frame)->marks;

  for (guint i = marks ? marks->len : 0; i > 0; i--) {
    ari_mark_list_cells (&g_array_index (marks, AriMark, i - 1), self->puzzle->board, &cells);
    if (!ari_cell_set_is_empty (&cells))
      return ari_cell_set_next (&cells, 0);
  }
  return self->cursor;
}

void
ari_board_view_zoom (AriBoardView *self, double factor)
{
  if (self->puzzle == NULL)
    return;

  int cell = find_cell_of_interest (self);

  ari_viewport_zoom_at (&self->viewport, self->viewport.zoom * factor,
                        ari_geometry_center (&self->geometry, cell));
  ari_viewport_reveal (&self->viewport, cell);
}

static void
set_puzzle (AriBoardView *self, const AriPuzzle *puzzle)
{
  guint n_cells = puzzle->board->n_cells;

  g_clear_pointer (&self->puzzle, ari_puzzle_unref);
  self->scene.puzzle = self->puzzle = ari_puzzle_ref (puzzle);
  self->scene.cells = self->cells = g_renew (AriCellState, self->cells, n_cells);
  self->geometry.layout = puzzle->board->layout;
  if (self->children->len > n_cells)
    g_ptr_array_set_size (self->children, (int) n_cells);
  while (self->children->len < n_cells) {
    AriBoardCell *child = ari_board_cell_new ((int) self->children->len);

    gtk_widget_set_parent (GTK_WIDGET (child), GTK_WIDGET (self));
    g_ptr_array_add (self->children, child);
  }
  ari_viewport_reset (&self->viewport);
  self->scene.wrong = self->scene.places = self->scene.pairs = NULL;
  self->scene.highlighted_digit = 0;
  self->drag.is_active = FALSE;
  g_array_set_size (self->path, 0);
  self->scene.picked.digit = 0;
  self->scene.pulling = FALSE;
  adw_animation_skip (self->finish_animation);
  self->scene.finish = 0;
}

void
ari_board_view_show (AriBoardView *self, const AriPuzzle *puzzle, const AriCellState *cells,
                     const AriCellSet *conflicts)
{
  gboolean is_new = puzzle != self->puzzle;
  int n_cells = puzzle->board->n_cells;
  int first_empty = 0;

  if (is_new)
    set_puzzle (self, puzzle);
  memcpy (self->cells, cells, n_cells * sizeof *cells);
  ari_cell_set_init (&self->conflicts, n_cells);
  if (conflicts != NULL)
    ari_cell_set_copy (&self->conflicts, conflicts);
  if (!is_new) {
    if (!ari_board_view_can_pick (self, self->scene.picked))
      ari_board_view_cancel_pick (self);
    ari_board_view_refresh (self);
    return;
  }
  while (first_empty < n_cells && cells[first_empty].value != 0)
    first_empty++;
  ari_board_view_select_quietly (self, first_empty < n_cells ? first_empty : 0, FALSE);
}

void
ari_board_view_show_digits (AriBoardView *self, const AriPuzzle *puzzle, const guint8 *values,
                            const AriCellSet *conflicts)
{
  g_autofree AriCellState *cells = g_new0 (AriCellState, puzzle->board->n_cells);

  for (int cell = 0; cell < puzzle->board->n_cells; cell++)
    cells[cell].value = values[cell];
  ari_board_view_show (self, puzzle, cells, conflicts);
}

void
ari_board_view_show_draft (AriBoardView *self, const AriPuzzle *puzzle, const AriCellSet *conflicts,
                           const AriDraftMarks *draft_marks)
{
  const AriLayout *layout = puzzle->board->layout;

  if (self->puzzle != NULL && self->geometry.layout->n_cells == layout->n_cells &&
      self->geometry.layout->n_columns == layout->n_columns) {
    g_autoptr (AriPuzzle) before = self->puzzle;

    /* A clue outside the grid needs room. */
    if (before->board != puzzle->board)
      gtk_widget_queue_allocate (GTK_WIDGET (self));
    self->scene.puzzle = self->puzzle = ari_puzzle_ref (puzzle);
    self->geometry.layout = layout;
  }
  g_free (self->draft_marks);
  self->scene.draft_marks = self->draft_marks = g_memdup2 (draft_marks, sizeof *draft_marks);

  gboolean is_new = puzzle != self->puzzle;

  ari_board_view_show_digits (self, puzzle, puzzle->givens, conflicts);
  if (is_new)
    ari_board_view_select_quietly (self, 0, FALSE);
}

/* On a zoomed board, what a sentence speaks of may be out of sight. */
static void
reveal_frame (AriBoardView *self, const AriFrame *frame)
{
  AriCellSet cells;

  for (guint i = 0; i < frame->marks->len; i++) {
    ari_mark_list_cells (&g_array_index (frame->marks, AriMark, i), self->puzzle->board, &cells);
    ARI_FOREACH_CELL (cell, &cells)
      ari_viewport_reveal (&self->viewport, cell);
  }
}

void
ari_board_view_show_frame (AriBoardView *self, const AriExplanation *explanation, int frame)
{
  gboolean is_same = explanation == self->scene.explanation;
  gboolean goes_on = explanation != NULL && (!is_same || frame > self->scene.frame);

  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (is_same && frame == self->scene.frame)
    return;
  self->scene.explanation = explanation;
  self->scene.frame = frame;
  if (explanation != NULL)
    reveal_frame (self, frame == ARI_NO_FRAME ? &explanation->where
                                              : ari_explanation_get_frame (explanation, frame));
  if (goes_on)
    adw_animation_play (self->frame_animation);
  else
    adw_animation_skip (self->frame_animation);
}

void
ari_board_view_show_threads (AriBoardView *self, const GArray *threads)
{
  self->scene.threads = threads;
  /* Now, since a later refresh may come after the game has let go of the array. */
  for (guint i = 0; i < self->children->len; i++) {
    AriBoardCell *child = self->children->pdata[i];
    int cell = ari_board_cell_get_index (child);
    const AriThread *thread = ari_threads_find (threads, cell);

    ari_board_cell_set_thread (child, thread ? thread->depth : 0,
                               thread && thread->tried.cell == cell);
  }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static const AriCellSet *
keep_set (AriCellSet *copy, const AriCellSet *set)
{
  if (set == NULL)
    return NULL;
  ari_cell_set_copy (copy, set);
  return copy;
}

void
ari_board_view_show_highlights (AriBoardView *self, const AriBoardHighlights *highlights)
{
  self->scene.highlighted_digit = highlights->digit;
  self->highlight_beside_marks = highlights->beside_marks;
  self->scene.places = keep_set (&self->places, highlights->places);
  self->scene.pairs = keep_set (&self->pairs, highlights->pairs);
  self->scene.wrong = keep_set (&self->wrong, highlights->wrong);
  ari_board_view_refresh (self);
}

void
ari_board_view_set_concealed (AriBoardView *self, gboolean concealed)
{
  if (self->scene.concealed == concealed)
    return;
  self->scene.concealed = concealed;
  ari_board_view_refresh (self);
}

void
ari_board_view_set_solved (AriBoardView *self, gboolean solved)
{
  if (solved == (self->scene.finish > 0))
    return;
  adw_animation_skip (self->finish_animation);
  self->scene.finish = solved ? 1 : 0;
  self->scene.finish_cell = self->cursor;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
ari_board_view_celebrate (AriBoardView *self)
{
  adw_animation_play (self->finish_animation);
}

const AriScene *
ari_board_view_get_scene (AriBoardView *self)
{
  return &self->scene;
}

static void
on_frame_animated (double value, gpointer data)
{
  ARI_BOARD_VIEW (data)->scene.fading = value;
  gtk_widget_queue_draw (data);
}

static void
on_finish_animated (double value, gpointer data)
{
  ARI_BOARD_VIEW (data)->scene.finish = value;
  gtk_widget_queue_draw (data);
}

static void
forget_font (AriBoardView *self)
{
  g_clear_pointer (&self->glyphs, ari_glyphs_free);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
choose_highlights (AriBoardView *self, AriScene *scene)
{
  int first = ari_cell_set_next (&self->selection, 0);

  /* Highlights would compete with a hint's marks, and are of no use on a solved board. */
  if (scene->finish > 0 || !gtk_widget_get_can_focus (GTK_WIDGET (self)))
    scene->selection = NULL;
  if (scene->finish > 0 || (scene->explanation != NULL && !self->highlight_beside_marks)) {
    scene->places = scene->pairs = NULL;
    scene->highlighted_digit = 0;
  } else if (scene->selection != NULL && ari_cell_set_count (&self->selection) == 1) {
    if (self->highlight_houses && !scene->picking)
      scene->related = &self->puzzle->board->cells[first].peer_set;
    if (self->highlight_digits && scene->highlighted_digit == 0)
      scene->highlighted_digit = self->cells[first].value;
  }
}

static void
ari_board_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AriBoardView *self = ARI_BOARD_VIEW (widget);
  AriScene scene = self->scene;

  if (self->puzzle == NULL)
    return;
  if (self->glyphs == NULL)
    self->glyphs = ari_glyphs_new (pango_font_description_get_family (
        pango_context_get_font_description (gtk_widget_get_pango_context (widget))));

  /* The window may have moved to a display of another scale, which changes no size. */
  if (self->geometry.pixel != ari_get_pixel (widget))
    ari_viewport_place (&self->viewport, self->puzzle, &self->geometry);
  choose_highlights (self, &scene);

  cairo_t *cr =
      gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, gtk_widget_get_width (widget),
                                                                gtk_widget_get_height (widget)));

  ari_align_to_pixels (widget, cr);
  ari_scene_draw (&scene, cr, &self->geometry, ari_get_current_palette (), self->glyphs);
  cairo_destroy (cr);
  /* The cells draw nothing but their style, which such a view uses to keep its selection plain. */
  if (self->highlight_beside_marks)
    GTK_WIDGET_CLASS (ari_board_view_parent_class)->snapshot (widget, snapshot);
}

static void
ari_board_view_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = *natural = MIN_SIDE;
}

static void
ari_board_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  AriBoardView *self = ARI_BOARD_VIEW (widget);

  if (self->puzzle == NULL)
    return;
  ari_viewport_place (&self->viewport, self->puzzle, &self->geometry);
  for (guint cell = 0; cell < self->children->len; cell++) {
    AriSpot corner = ari_geometry_corner (&self->geometry, (int) cell);
    GtkAllocation square = { (int) corner.x, (int) corner.y, (int) self->geometry.cell,
                             (int) self->geometry.cell };

    /* GTK insists on a measurement before each allocation. */
    gtk_widget_measure (self->children->pdata[cell], GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL,
                        NULL, NULL);
    gtk_widget_size_allocate (self->children->pdata[cell], &square, -1);
  }
}

static gboolean
ari_board_view_grab_focus (GtkWidget *widget)
{
  AriBoardView *self = ARI_BOARD_VIEW (widget);

  return self->puzzle != NULL && gtk_widget_grab_focus (self->children->pdata[self->cursor]);
}

/* The whole board is one stop for the Tab key. */
static gboolean
ari_board_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  return gtk_widget_get_focus_child (widget) == NULL && ari_board_view_grab_focus (widget);
}

/* A screen reader can move the focus to a cell by itself. */
static void
ari_board_view_set_focus_child (GtkWidget *widget, GtkWidget *child)
{
  AriBoardView *self = ARI_BOARD_VIEW (widget);

  GTK_WIDGET_CLASS (ari_board_view_parent_class)->set_focus_child (widget, child);
  if (child != NULL && ari_board_cell_get_index (ARI_BOARD_CELL (child)) != self->cursor)
    ari_board_view_select_quietly (self, ari_board_cell_get_index (ARI_BOARD_CELL (child)), FALSE);
}

static gboolean *
find_flag (GObject *object, guint id)
{
  AriBoardView *self = ARI_BOARD_VIEW (object);

  switch (id) {
  case PROP_HIGHLIGHT_HOUSES:
    return &self->highlight_houses;
  case PROP_HIGHLIGHT_DIGITS:
    return &self->highlight_digits;
  case PROP_PLAIN_RINGS:
    return &self->plain_rings;
  case PROP_KEYPAD_MARKS:
    return &self->scene.keypad_marks;
  case PROP_DRAWS_OVER_FRAMES:
    return &self->scene.draws_over_frames;
  default:
    return &self->scene.color_patterns;
  }
}

static void
ari_board_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, *find_flag (object, id));
}

static void
ari_board_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  *find_flag (object, id) = g_value_get_boolean (value);
  gtk_widget_queue_draw (GTK_WIDGET (object));
}

static void
ari_board_view_dispose (GObject *object)
{
  AriBoardView *self = ARI_BOARD_VIEW (object);

  g_clear_object (&self->frame_animation);
  g_clear_object (&self->finish_animation);
  g_clear_pointer (&self->children, g_ptr_array_unref);
  g_clear_pointer (&self->puzzle, ari_puzzle_unref);
  g_clear_pointer (&self->cells, g_free);
  g_clear_pointer (&self->draft_marks, g_free);
  g_clear_pointer (&self->path, g_array_unref);
  g_clear_pointer (&self->glyphs, ari_glyphs_free);
  G_OBJECT_CLASS (ari_board_view_parent_class)->dispose (object);
}

static void
add_signal (AriBoardViewClass *klass, const char *name, guint n_ints)
{
  GType ints[] = { G_TYPE_INT, G_TYPE_INT, G_TYPE_INT, G_TYPE_INT };

  g_signal_newv (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, NULL, NULL, NULL, NULL,
                 G_TYPE_NONE, n_ints, ints);
}

static void
ari_board_view_class_init (AriBoardViewClass *klass)
{
  static const char *const properties[N_PROPS] = {
    [PROP_HIGHLIGHT_HOUSES] = "highlight-houses",   [PROP_HIGHLIGHT_DIGITS] = "highlight-digits",
    [PROP_KEYPAD_MARKS] = "keypad-marks",           [PROP_COLOR_PATTERNS] = "color-patterns",
    [PROP_DRAWS_OVER_FRAMES] = "draws-over-frames", [PROP_PLAIN_RINGS] = "plain-rings",
  };
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = ari_board_view_get_property;
  object_class->set_property = ari_board_view_set_property;
  object_class->dispose = ari_board_view_dispose;
  widget_class->snapshot = ari_board_view_snapshot;
  widget_class->measure = ari_board_view_measure;
  widget_class->size_allocate = ari_board_view_size_allocate;
  widget_class->grab_focus = ari_board_view_grab_focus;
  widget_class->focus = ari_board_view_focus;
  widget_class->set_focus_child = ari_board_view_set_focus_child;

  for (guint id = 1; id < N_PROPS; id++)
    g_object_class_install_property (
        object_class, id, g_param_spec_boolean (properties[id], NULL, NULL, FALSE, flags));
  add_signal (klass, "moved", 0);
  add_signal (klass, "traced", 0);
  add_signal (klass, "painted", 2);
  add_signal (klass, "candidate-picked", 2);
  add_signal (klass, "link-picked", 4);
  gtk_widget_class_set_css_name (widget_class, "boardview");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GRID);
}

static void
ari_board_view_init (AriBoardView *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  ari_viewport_init (&self->viewport, widget);
  self->path = g_array_new (FALSE, FALSE, sizeof (int));
  self->scene.conflicts = &self->conflicts;
  self->scene.selection = &self->selection;
  self->children = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_widget_unparent);
  self->frame_animation = adw_timed_animation_new (
      widget, 1, 0, FRAME_MS, adw_callback_animation_target_new (on_frame_animated, self, NULL));
  self->finish_animation =
      adw_timed_animation_new (widget, G_MINDOUBLE, 1, FINISH_MS,
                               adw_callback_animation_target_new (on_finish_animated, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->finish_animation), ADW_LINEAR);

  ari_board_view_add_gestures (self);
  g_signal_connect (self, "notify::scale-factor", G_CALLBACK (gtk_widget_queue_allocate), NULL);
  ari_follow_palette (widget);
  g_signal_connect_object (gtk_widget_get_settings (widget), "notify::gtk-font-name",
                           G_CALLBACK (forget_font), self, G_CONNECT_SWAPPED);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Sudoku board"), GTK_ACCESSIBLE_PROPERTY_MULTI_SELECTABLE,
                                  TRUE, -1);
}

#include "app/math/glide-board.h"
#include "app/colors.h"
#include "app/pixels.h"
#include "app/present/frame-menu.h"
#include "core/formats/writer.h"
#include "render/figure.h"
#include "render/math/glide.h"

enum {
  MIN_SIDE = 140,
  GLIDE_MILLISECONDS = 800,
};

struct _AriGlideBoard {
  GtkWidget parent_instance;

  int side;
  AriPuzzle *puzzle;
  AriGlide glide;
  AriGlyphs *glyphs;
  AdwAnimation *animation; /* which skips to its end when animations are off */
};

G_DEFINE_FINAL_TYPE (AriGlideBoard, ari_glide_board, GTK_TYPE_WIDGET)

static void
set_progress (double progress, gpointer board)
{
  ARI_GLIDE_BOARD (board)->glide.progress = progress;
  gtk_widget_queue_draw (board);
}

static void
ari_glide_board_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  AriGlideBoard *self = ARI_GLIDE_BOARD (widget);
  int width = gtk_widget_get_width (widget);
  int height = gtk_widget_get_height (widget);
  AriGeometry geometry;

  if (self->puzzle == NULL)
    return;
  if (self->glyphs == NULL)
    self->glyphs = ari_glyphs_new (pango_font_description_get_family (
        pango_context_get_font_description (gtk_widget_get_pango_context (widget))));

  cairo_t *cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));

  ari_geometry_fit (&geometry, self->puzzle->board, width, height, ari_get_pixel (widget), FALSE);
  ari_glide_draw (&self->glide, cr, &geometry, ari_get_current_palette (), self->glyphs);
  cairo_destroy (cr);
}

static GtkSizeRequestMode
ari_glide_board_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
ari_glide_board_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = MIN_SIDE;
  *natural = ARI_GLIDE_BOARD (widget)->side;
  if (orientation == GTK_ORIENTATION_VERTICAL && for_size >= 0)
    *minimum = *natural = CLAMP (for_size, MIN_SIDE, *natural);
}

static void
ari_glide_board_dispose (GObject *object)
{
  AriGlideBoard *self = ARI_GLIDE_BOARD (object);

  g_clear_object (&self->animation);
  g_clear_pointer (&self->puzzle, ari_puzzle_unref);
  g_clear_pointer (&self->glyphs, ari_glyphs_free);
  G_OBJECT_CLASS (ari_glide_board_parent_class)->dispose (object);
}

static void
ari_glide_board_class_init (AriGlideBoardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ari_glide_board_dispose;
  widget_class->snapshot = ari_glide_board_snapshot;
  widget_class->get_request_mode = ari_glide_board_get_request_mode;
  widget_class->measure = ari_glide_board_measure;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
ari_glide_board_init (AriGlideBoard *self)
{
  self->animation =
      adw_timed_animation_new (GTK_WIDGET (self), 0, 1, GLIDE_MILLISECONDS,
                               adw_callback_animation_target_new (set_progress, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_EASE_IN_OUT_CUBIC);
  ari_follow_palette (GTK_WIDGET (self));
}

AriGlideBoard *
ari_glide_board_new (const char *name, int side, gboolean shades_changes)
{
  AriGlideBoard *self = g_object_new (ARI_TYPE_GLIDE_BOARD, NULL);

  self->side = side;
  self->glide.shades_changes = shades_changes;
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);
  return self;
}

static void
give_picture (gpointer board, AriFrameMenu *menu)
{
  AriScene scene = { .puzzle = ARI_GLIDE_BOARD (board)->puzzle };

  if (scene.puzzle != NULL)
    ari_frame_menu_take (menu, ari_figure_get_picture (&(AriFigure){ &scene, NULL }));
}

GtkWidget *
ari_glide_board_new_menu (AriGlideBoard *self, const char *name)
{
  return ari_frame_menu_new_for_source (name, give_picture, self);
}

void
ari_glide_board_show (AriGlideBoard *self, const AriPuzzle *puzzle, const AriGridSymmetry *step)
{
  g_autoptr (AriPuzzle) old = self->puzzle;
  g_autoptr (GString) text = g_string_new (NULL);

  self->glide.puzzle = self->puzzle = ari_puzzle_ref (puzzle);
  if (step != NULL)
    self->glide.step = *step;
  else
    ari_grid_symmetry_init (&self->glide.step, 1, puzzle->board->size);
  adw_animation_reset (self->animation);
  adw_animation_play (self->animation);

  ari_write_grid (text, puzzle->board, puzzle->givens);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text->str, -1);
}

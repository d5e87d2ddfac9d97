#include "config.h"

#include "app/present/present.h"

#include "app/direction.h"
#include "app/present/presentation-private.h"
#include "app/present/stage.h"
#include "app/widgets/sentence.h"
#include "app/widgets/transport.h"

#include <glib/gi18n.h>

G_DEFINE_FINAL_TYPE (AriPresentation, ari_presentation, ADW_TYPE_WINDOW)

void
ari_presentation_enable (AriPresentation *self, const char *action, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), action)), enabled);
}

void
ari_presentation_refresh (AriPresentation *self)
{
  const AriSlide *slide = ari_slides_get (self->slides, self->index);
  g_autofree char *counter =
      /* Translators: The number of a slide, and how many there are. */
      g_strdup_printf (C_ ("slide", "%d of %d"), self->index + 1, ari_slides_count (self->slides));

  /* The last frame may not fit this slide's board. */
  if (ari_board_view_get_scene (self->board)->explanation != slide->explanation)
    ari_board_view_show_frame (self->board, NULL, ARI_NO_FRAME);
  ari_board_view_show (self->board, slide->puzzle, ari_sketch_get_cells (slide->sketch), NULL);
  ari_board_view_show_frame (self->board, slide->explanation, slide->frame);
  (slide->is_title ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (self->words, "cover");
  gtk_label_set_text (self->heading, slide->heading);
  gtk_label_set_text (self->counter, counter);
  ari_show_sentence (self->sentence, slide->text);
  ari_presentation_enable (self, "undo", ari_sketch_can_undo (slide->sketch));
  ari_presentation_enable (self, "clear", !ari_sketch_is_blank (slide->sketch));
}

static int
find_target (AriPresentation *self, AriDirection direction)
{
  int last = ari_slides_count (self->slides) - 1;

  switch (direction) {
  case ARI_GO_BACK:
    return MAX (self->index - 1, 0);
  case ARI_GO_ON:
    return MIN (self->index + 1, last);
  case ARI_GO_FAR_BACK:
    return ari_slides_find_part (self->slides,
                                 ari_slides_get (self->slides, MAX (self->index - 1, 0))->part);
  case ARI_GO_FAR_ON:
    return ari_slides_find_part (self->slides,
                                 ari_slides_get (self->slides, self->index)->part + 1);
  default:
    return direction == ARI_GO_FIRST ? 0 : last;
  }
}

static void
move_action (GSimpleAction *action, GVariant *direction, gpointer data)
{
  AriPresentation *self = data;

  self->index = find_target (self, g_variant_get_int32 (direction));
  ari_presentation_refresh (self);
}

static void
take_slides (AriPresentation *self, AriSlides *slides, int index)
{
  self->slides = slides;
  self->index = index;
  gtk_widget_set_visible (self->spinner, FALSE);
  ari_presentation_enable (self, "move", TRUE);
  ari_presentation_enable (self, "tool", TRUE);
  ari_presentation_refresh (self);
}

static void
on_made (GObject *source, GAsyncResult *result, gpointer data)
{
  AriSlides *slides = ari_slides_finish (result, NULL);
  AriPresentation *self = data;

  /* The window cancels the work as it goes away, and holds no reference for it. */
  if (slides != NULL)
    take_slides (self, slides, ari_slides_find_part (slides, self->first_part));
}

/* A class may think about one slide for longer than the screen stays on. On Wayland the request
 * holds only while the window that made it is in sight. */
static void
ari_presentation_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ari_presentation_parent_class)->map (widget);
  ARI_PRESENTATION (widget)->inhibitor =
      gtk_application_inhibit (GTK_APPLICATION (g_application_get_default ()), GTK_WINDOW (widget),
                               GTK_APPLICATION_INHIBIT_IDLE, _ ("A presentation is running"));
}

static void
ari_presentation_unmap (GtkWidget *widget)
{
  AriPresentation *self = ARI_PRESENTATION (widget);

  if (self->inhibitor != 0)
    gtk_application_uninhibit (GTK_APPLICATION (g_application_get_default ()), self->inhibitor);
  self->inhibitor = 0;
  GTK_WIDGET_CLASS (ari_presentation_parent_class)->unmap (widget);
}

static void
ari_presentation_dispose (GObject *object)
{
  AriPresentation *self = ARI_PRESENTATION (object);

  g_cancellable_cancel (self->making);
  g_clear_object (&self->making);
  G_OBJECT_CLASS (ari_presentation_parent_class)->dispose (object);
  g_clear_handle_id (&self->hiding, g_source_remove);
  g_clear_object (&self->actions);
  g_clear_pointer (&self->slides, ari_slides_free);
}

static void
ari_presentation_class_init (AriPresentationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ari_presentation_dispose;
  widget_class->map = ari_presentation_map;
  widget_class->unmap = ari_presentation_unmap;
  g_type_ensure (ARI_TYPE_BOARD_VIEW);
  g_type_ensure (ARI_TYPE_FRAME_MENU);
  g_type_ensure (ARI_TYPE_STAGE);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/present/present.ui");
  gtk_widget_class_bind_template_child (widget_class, AriPresentation, stage);
  gtk_widget_class_bind_template_child (widget_class, AriPresentation, board);
  gtk_widget_class_bind_template_child (widget_class, AriPresentation, words);
  gtk_widget_class_bind_template_child (widget_class, AriPresentation, heading);
  gtk_widget_class_bind_template_child (widget_class, AriPresentation, sentence);
  gtk_widget_class_bind_template_child (widget_class, AriPresentation, spinner);
  gtk_widget_class_bind_template_child (widget_class, AriPresentation, controls);
  gtk_widget_class_bind_template_child (widget_class, AriPresentation, colors);
  gtk_widget_class_bind_template_child (widget_class, AriPresentation, counter);
  gtk_widget_class_bind_template_child (widget_class, AriPresentation, steppers);
  gtk_widget_class_bind_template_child (widget_class, AriPresentation, frame_menu);
}

static void
ari_presentation_init (AriPresentation *self)
{
  static const GActionEntry actions[] = { { "move", move_action, "i" } };

  gtk_widget_init_template (GTK_WIDGET (self));
  ari_keep_left_to_right (self->steppers);
  self->making = g_cancellable_new ();
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  ari_presentation_enable (self, "move", FALSE);
  ari_presentation_add_drawing (self);
  ari_presentation_add_input (self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "present", G_ACTION_GROUP (self->actions));
}

static AriPresentation *
open_window (GtkWidget *from)
{
  GtkWindow *parent = GTK_WINDOW (gtk_widget_get_root (from));
  /* Not transient: on X11 that makes it a dialog, which GNOME will not take back to full screen. */
  AriPresentation *self = g_object_new (ARI_TYPE_PRESENTATION, "application",
                                        gtk_window_get_application (parent), NULL);

  g_signal_connect_object (parent, "unrealize", G_CALLBACK (gtk_window_destroy), self,
                           G_CONNECT_SWAPPED);
  gtk_window_fullscreen (GTK_WINDOW (self));
  gtk_window_present (GTK_WINDOW (self));
  gtk_widget_grab_focus (self->words);
  return self;
}

void
ari_present_lesson (GtkWidget *from, const AriLesson *lesson)
{
  AriPresentation *self = open_window (from);

  gtk_label_set_text (self->heading, lesson->title);
  gtk_widget_add_css_class (self->words, "cover");
  ari_slides_for_lesson_async (lesson, g_random_int (), self->making, on_made, self);
}

void
ari_present_walkthrough (GtkWidget *from, const AriPuzzle *puzzle, gboolean uniqueness, int index)
{
  AriPresentation *self = open_window (from);

  self->first_part = index;
  ari_slides_for_puzzle_async (puzzle, uniqueness, self->making, on_made, self);
}

void
ari_present_hint (GtkWidget *from, const AriHint *hint)
{
  g_autoptr (AriPosition) position = ari_hint_dup_position (hint);

  take_slides (open_window (from), ari_slides_new_for_step (position, ari_hint_get_step (hint)),
               ari_hint_get_frame (hint) - ARI_NO_FRAME);
}

#include "config.h"

#include "app/board/keys.h"
#include "app/compat.h"
#include "app/present/presentation-private.h"
#include "app/widgets/transport.h"
#include "render/curve.h"

#include <glib/gi18n.h>

enum {
  CONTROLS_MS = 3000,
  JITTER = 4, /* a pointer that moves less than this was only nudged */
};

/* A clicker sends Page Up and Page Down. Some send a period to blank the screen, but here that key
 * goes on, as it does in a hint. */
static const struct {
  guint keyval;
  AriDirection direction;
} moves[] = {
  { GDK_KEY_Right, ARI_GO_ON },     { GDK_KEY_Left, ARI_GO_BACK },
  { GDK_KEY_Page_Down, ARI_GO_ON }, { GDK_KEY_Page_Up, ARI_GO_BACK },
  { GDK_KEY_period, ARI_GO_ON },    { GDK_KEY_comma, ARI_GO_BACK },
  { GDK_KEY_space, ARI_GO_ON },     { GDK_KEY_BackSpace, ARI_GO_BACK },
  { GDK_KEY_Down, ARI_GO_FAR_ON },  { GDK_KEY_Up, ARI_GO_FAR_BACK },
  { GDK_KEY_End, ARI_GO_LAST },     { GDK_KEY_Home, ARI_GO_FIRST },
};

static gboolean
has_focus (GtkWidget *widget)
{
  return (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_FOCUS_WITHIN) != 0;
}

/* They stay in the tree, so that Tab and a screen reader find them, and in the way of a pointer
 * that jumps to them, as a whiteboard's pen does. */
static void
reveal_controls (AriPresentation *self, gboolean revealed)
{
  (revealed ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (self->controls, "revealed");
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), revealed ? NULL : "none");
}

static gboolean
is_pointed_at (GtkWidget *widget)
{
  return (gtk_widget_get_state_flags (widget) & GTK_STATE_FLAG_PRELIGHT) != 0;
}

static gboolean
hide_controls (gpointer data)
{
  AriPresentation *self = data;

  if (self->tool != ARI_BOARD_TOOL_SELECT || ari_frame_menu_is_open (self->frame_menu) ||
      (has_focus (self->controls) && gtk_window_get_focus_visible (GTK_WINDOW (self))) ||
      is_pointed_at (self->controls))
    return G_SOURCE_CONTINUE;
  if (has_focus (self->controls))
    gtk_widget_grab_focus (self->words);
  reveal_controls (self, FALSE);
  self->hiding = 0;
  return G_SOURCE_REMOVE;
}

void
ari_presentation_show_controls (AriPresentation *self)
{
  if (self->hiding == 0)
    reveal_controls (self, TRUE);
  g_clear_handle_id (&self->hiding, g_source_remove);
  self->hiding = g_timeout_add (CONTROLS_MS, hide_controls, self);
}

static void
set_blank (AriPresentation *self, gboolean blank)
{
  self->is_blank = blank;
  (blank ? gtk_widget_add_css_class : gtk_widget_remove_css_class) (GTK_WIDGET (self), "blank");
  gtk_widget_set_opacity (self->stage, !blank);
  gtk_widget_set_can_target (self->stage, !blank);
  ari_compat_announce (GTK_WIDGET (self),
                       blank ? _ ("The screen is blank.") : gtk_label_get_text (self->sentence));
}

static gboolean
draw_by_key (AriPresentation *self, GtkEventControllerKey *controller, guint keyval, guint keycode,
             GdkModifierType state)
{
  int size = ari_slides_get (self->slides, self->index)->puzzle->board->size;
  AriKey key = ari_key_read (controller, keyval, keycode, state, size);
  gboolean is_painting = self->tool == ARI_BOARD_TOOL_PAINT;

  if (key.down != 0 || key.right != 0)
    ari_board_view_move (self->board, key.down, key.right, FALSE);
  else if (key.digit != 0 && key.shift)
    gtk_widget_activate_action (GTK_WIDGET (self), "present.color", "i", key.digit);
  else if (key.digit != 0 && !is_painting)
    ari_board_view_pick (self->board, key.digit);
  else if (is_painting && (keyval == GDK_KEY_Return || keyval == GDK_KEY_KP_Enter))
    g_signal_emit_by_name (self->board, "painted", ari_board_view_get_cursor (self->board), TRUE);
  else
    return FALSE;
  return TRUE;
}

static gboolean
on_key_pressed (GtkEventControllerKey *controller, guint keyval, guint keycode,
                GdkModifierType state, AriPresentation *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  /* The press that brings the slide back does nothing else. */
  if (self->is_blank && ari_key_get_modifier (keyval) == 0) {
    set_blank (self, FALSE);
    return GDK_EVENT_STOP;
  }
  if (ari_frame_menu_is_open (self->frame_menu) || (state & GDK_CONTROL_MASK) ||
      (has_focus (self->controls) && keyval == GDK_KEY_space))
    return GDK_EVENT_PROPAGATE;
  if (self->tool != ARI_BOARD_TOOL_SELECT && has_focus (GTK_WIDGET (self->board)) &&
      draw_by_key (self, controller, keyval, keycode, state))
    return GDK_EVENT_STOP;
  for (gsize i = 0; i < G_N_ELEMENTS (moves); i++) {
    if (moves[i].keyval == keyval) {
      gtk_widget_activate_action (widget, "present.move", "i", moves[i].direction);
      return GDK_EVENT_STOP;
    }
  }
  return GDK_EVENT_PROPAGATE;
}

static void
dismiss_action (GSimpleAction *action, GVariant *parameter, gpointer data)
{
  AriPresentation *self = data;

  if (self->tool == ARI_BOARD_TOOL_SELECT)
    gtk_window_close (GTK_WINDOW (self));
  else if (!ari_board_view_cancel_pick (self->board))
    gtk_widget_activate_action (GTK_WIDGET (self), "present.tool", "s", "none");
}

static void
blank_action (GSimpleAction *action, GVariant *parameter, gpointer self)
{
  set_blank (self, TRUE);
}

/* Out of full screen, it can be moved to the projector. */
static void
fullscreen_action (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  (gtk_window_is_fullscreen (window) ? gtk_window_unfullscreen : gtk_window_fullscreen) (window);
}

static void
frame_action (GSimpleAction *action, GVariant *name, gpointer self)
{
  gtk_widget_activate_action (GTK_WIDGET (ARI_PRESENTATION (self)->frame_menu),
                              g_variant_get_string (name, NULL), NULL);
}

/* GTK also reports a motion when the window appears or changes under the pointer. */
static void
on_motion (AriPresentation *self, double x, double y)
{
  int width = gtk_widget_get_width (GTK_WIDGET (self));
  gboolean is_first = width != self->pointer_width;

  if (!is_first && ari_spot_distance (self->pointer, (AriSpot){ x, y }) < JITTER)
    return;
  self->pointer = (AriSpot){ x, y };
  self->pointer_width = width;
  if (!is_first || is_pointed_at (self->controls))
    ari_presentation_show_controls (self);
}

static void
on_pressed (AriPresentation *self, int n_presses, double x, double y, GtkGesture *click)
{
  GtkWidget *target = gtk_widget_pick (GTK_WIDGET (self), x, y, GTK_PICK_DEFAULT);

  /* A tap on controls that are out of sight may turn a slide, but not end the show or clear it. */
  if (self->hiding == 0 && target != NULL && gtk_widget_is_ancestor (target, self->controls) &&
      !gtk_widget_is_ancestor (target, self->steppers))
    gtk_gesture_set_state (click, GTK_EVENT_SEQUENCE_CLAIMED);
  if (self->is_blank)
    set_blank (self, FALSE);
  ari_presentation_show_controls (self);
}

void
ari_presentation_add_input (AriPresentation *self)
{
  static const GActionEntry actions[] = {
    { "dismiss", dismiss_action },
    { "blank", blank_action },
    { "fullscreen", fullscreen_action },
    { "frame", frame_action, "s" },
  };
  GtkEventController *keys = gtk_event_controller_key_new ();
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  gtk_event_controller_set_propagation_phase (keys, GTK_PHASE_CAPTURE);
  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  g_signal_connect (keys, "key-pressed", G_CALLBACK (on_key_pressed), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_pressed), self);
  g_signal_connect_swapped (focus, "enter", G_CALLBACK (ari_presentation_show_controls), self);
  /* On the content, so that a dialog over it has its keys to itself. */
  gtk_widget_add_controller (self->stage, keys);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), click);
  gtk_widget_add_controller (self->controls, focus);
  reveal_controls (self, FALSE);
}

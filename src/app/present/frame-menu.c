#include "config.h"

#include "app/present/frame-menu.h"

#include "app/widgets/lazy-menu.h"
#include "app/widgets/pictures.h"
#include "render/figure.h"

#include <glib/gi18n.h>

struct _AriFrameMenu {
  AdwBin parent_instance;

  GtkMenuButton *button;

  AriBoardView *board;
  GtkLabel *sentence;
  AriPictureSource source; /* in place of those two, or NULL */
  gpointer source_data;
  char *name;
  const char *action; /* that the source is asked for */
  gboolean with_sentence;
  gboolean transparent;
};

G_DEFINE_FINAL_TYPE (AriFrameMenu, ari_frame_menu, ADW_TYPE_BIN)

enum {
  PROP_BOARD = 1,
  PROP_SENTENCE,
  PROP_WITH_SENTENCE,
  PROP_TRANSPARENT,
  N_PROPS
};

void
ari_frame_menu_take (AriFrameMenu *self, AriPicture picture)
{
  picture.transparent = self->transparent;
  if (g_str_equal (self->action, "frame.copy"))
    ari_copy_picture (GTK_WIDGET (self), &picture);
  else
    ari_save_picture (GTK_WIDGET (self), &picture, self->name ? self->name : _ ("Sudoku"),
                      g_str_equal (self->action, "frame.save") ? ARI_PICTURE_PNG : ARI_PICTURE_SVG);
}

static void
export_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AriFrameMenu *self = ARI_FRAME_MENU (widget);

  self->action = g_intern_string (name);
  if (self->source != NULL)
    self->source (self->source_data, self);
  if (self->board == NULL || ari_board_view_get_scene (self->board)->puzzle == NULL)
    return;

  const char *text =
      self->sentence && self->with_sentence ? gtk_label_get_text (self->sentence) : "";
  AriFigure figure = { ari_board_view_get_scene (self->board), *text != '\0' ? text : NULL };

  ari_frame_menu_take (self, ari_figure_get_picture (&figure));
}

gboolean
ari_frame_menu_is_open (AriFrameMenu *self)
{
  return gtk_widget_get_visible (GTK_WIDGET (gtk_menu_button_get_popover (self->button)));
}

static void
ari_frame_menu_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  AriFrameMenu *self = ARI_FRAME_MENU (object);

  g_value_set_boolean (value, id == PROP_TRANSPARENT ? self->transparent : self->with_sentence);
}

static void
ari_frame_menu_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  AriFrameMenu *self = ARI_FRAME_MENU (object);

  if (id == PROP_BOARD)
    g_set_weak_pointer (&self->board, g_value_get_object (value));
  else if (id == PROP_SENTENCE)
    g_set_weak_pointer (&self->sentence, g_value_get_object (value));
  else if (id == PROP_WITH_SENTENCE)
    self->with_sentence = g_value_get_boolean (value);
  else
    self->transparent = g_value_get_boolean (value);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "frame.with-sentence", self->sentence != NULL);
}

static void
ari_frame_menu_dispose (GObject *object)
{
  g_clear_weak_pointer (&ARI_FRAME_MENU (object)->board);
  g_clear_weak_pointer (&ARI_FRAME_MENU (object)->sentence);
  g_clear_pointer (&ARI_FRAME_MENU (object)->name, g_free);
  G_OBJECT_CLASS (ari_frame_menu_parent_class)->dispose (object);
}

static void
ari_frame_menu_class_init (AriFrameMenuClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  GParamFlags source = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;
  GParamFlags option = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;
  GParamSpec *properties[N_PROPS] = {
    [PROP_BOARD] = g_param_spec_object ("board", NULL, NULL, ARI_TYPE_BOARD_VIEW, source),
    [PROP_SENTENCE] = g_param_spec_object ("sentence", NULL, NULL, GTK_TYPE_LABEL, source),
    [PROP_WITH_SENTENCE] = g_param_spec_boolean ("with-sentence", NULL, NULL, TRUE, option),
    [PROP_TRANSPARENT] = g_param_spec_boolean ("transparent", NULL, NULL, FALSE, option),
  };

  object_class->get_property = ari_frame_menu_get_property;
  object_class->set_property = ari_frame_menu_set_property;
  object_class->dispose = ari_frame_menu_dispose;
  g_object_class_install_properties (object_class, N_PROPS, properties);

  gtk_widget_class_install_action (widget_class, "frame.copy", NULL, export_action);
  gtk_widget_class_install_action (widget_class, "frame.save", NULL, export_action);
  gtk_widget_class_install_action (widget_class, "frame.save-svg", NULL, export_action);
  gtk_widget_class_install_property_action (widget_class, "frame.with-sentence", "with-sentence");
  gtk_widget_class_install_property_action (widget_class, "frame.transparent", "transparent");
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/present/frame-menu.ui");
  gtk_widget_class_bind_template_child (widget_class, AriFrameMenu, button);
}

static void
ari_frame_menu_init (AriFrameMenu *self)
{
  self->with_sentence = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_menu_model (self->button, G_MENU_MODEL (ari_get_shared_menu ("frame")));
}

GtkWidget *
ari_frame_menu_new (AriBoardView *board, GtkLabel *sentence)
{
  return g_object_new (ARI_TYPE_FRAME_MENU, "board", board, "sentence", sentence, NULL);
}

GtkWidget *
ari_frame_menu_new_for_source (const char *name, AriPictureSource source, gpointer data)
{
  AriFrameMenu *self = ARI_FRAME_MENU (ari_frame_menu_new (NULL, NULL));

  self->source = source;
  self->source_data = data;
  self->name = g_strdelimit (g_strdup (name), "/", '-');
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, name, -1);
  return GTK_WIDGET (self);
}

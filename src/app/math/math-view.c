#include "config.h"

#include "app/math/math-view.h"

#include "app/focus.h"
#include "app/math/parts.h"
#include "app/math/topics.h"
#include "app/widgets/boxes.h"
#include "app/widgets/magnifier.h"

#include <glib/gi18n.h>

enum {
  PAGE_WIDTH = 960,
  CARD_WIDTH = 300,
};

struct _AriMathView {
  GtkBox parent_instance;

  GtkBox *pages; /* holds the list and the page */
  GtkWidget *list;
  GtkWidget *cards;
  GtkWidget *page; /* of the open topic, or NULL */
  GtkWidget *list_button;
  int last_opened;
};

G_DEFINE_FINAL_TYPE (AriMathView, ari_math_view, GTK_TYPE_BOX)

static void
lead_to (GtkWidget *button, const char *id)
{
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "win.math");
}

static GtkWidget *
new_card (const AriTopic *topic, const char *badge)
{
  GtkWidget *row = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 14);
  GtkWidget *card = g_object_new (GTK_TYPE_BUTTON, "child", row, "width-request", CARD_WIDTH, NULL);
  GtkLabel *number = ari_append_text (row, badge, "chapter-number");
  GtkWidget *words = ari_append_box (row, GTK_ORIENTATION_VERTICAL, 3);

  g_object_set (number, "xalign", 0.5, "wrap", FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  g_object_set (words, "hexpand", TRUE, "valign", GTK_ALIGN_CENTER, NULL);
  /* They ask for little width, so that the grid decides on the columns. */
  gtk_label_set_max_width_chars (ari_append_text (words, _ (topic->title), "title-4"), 1);
  gtk_label_set_max_width_chars (ari_append_text (words, _ (topic->summary), "summary"), 1);
  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "topic");
  ari_set_accessible_label (card, _ (topic->title));
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  _ (topic->summary), -1);
  lead_to (card, topic->id);
  return card;
}

static GtkWidget *
new_numbered_card (const AriTopic *topic)
{
  g_autofree char *number = g_strdup_printf ("%d", (int) (topic - ari_topics) + 1);

  return new_card (topic, number);
}

static GtkWidget *
add_step_button (GtkWidget *bar, const char *icon, const char *name, const char *id)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "tooltip-text", name,
                                    "has-frame", FALSE, "valign", GTK_ALIGN_CENTER, NULL);

  ari_set_accessible_label (button, name);
  if (id != NULL)
    lead_to (button, id);
  else
    gtk_widget_set_sensitive (button, FALSE);
  gtk_box_append (GTK_BOX (bar), button);
  return button;
}

static GtkWidget *
new_page (AriMathView *self, const AriTopic *topic)
{
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);
  GtkWidget *bar = ari_append_box (page, GTK_ORIENTATION_HORIZONTAL, 0);
  g_autofree char *place = g_strdup_printf (_ ("Topic %d"), (int) (topic - ari_topics) + 1);

  gtk_widget_set_hexpand (GTK_WIDGET (ari_append_text (bar, place, "topic-place")), TRUE);
  self->list_button = add_step_button (bar, "view-grid-symbolic", _ ("All Topics"), "");
  add_step_button (bar, "go-previous-symbolic", _ ("Previous Topic"),
                   topic > ari_topics ? topic[-1].id : NULL);
  add_step_button (bar, "go-next-symbolic", _ ("Next Topic"), topic[1].id);
  ari_math_add_title (page, _ (topic->title));
  gtk_box_append (GTK_BOX (page), topic->build ());
  if (topic[1].id != NULL) {
    ari_math_add_heading (page, C_ ("topic", "Next"));
    gtk_box_append (GTK_BOX (page), new_numbered_card (topic + 1));
  }
  gtk_widget_add_css_class (page, "math-page");
  return ari_scrolling_page_new (page, PAGE_WIDTH);
}

void
ari_math_view_open (AriMathView *self, const char *id)
{
  GtkWidget *old = g_steal_pointer (&self->page);
  const AriTopic *topic = ari_topics;

  ari_leave_popover (GTK_WIDGET (self));
  while (topic->id != NULL && !g_str_equal (topic->id, id))
    topic++;
  if (topic->id != NULL) {
    self->last_opened = (int) (topic - ari_topics);
    self->page = new_page (self, topic);
    gtk_box_append (self->pages, self->page);
  }
  /* The focus moves on before its place is hidden or removed. */
  gtk_widget_set_visible (self->list, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self));
  gtk_widget_set_visible (self->list, self->page == NULL);
  if (old != NULL)
    gtk_box_remove (self->pages, old);
}

static gboolean
ari_math_view_grab_focus (GtkWidget *widget)
{
  AriMathView *self = ARI_MATH_VIEW (widget);

  if (self->page != NULL)
    return gtk_widget_grab_focus (self->list_button);
  return gtk_widget_grab_focus (gtk_flow_box_child_get_child (
      gtk_flow_box_get_child_at_index (GTK_FLOW_BOX (self->cards), self->last_opened)));
}

static void
ari_math_view_class_init (AriMathViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = ari_focus_children;
  widget_class->grab_focus = ari_math_view_grab_focus;
}

static void
ari_math_view_init (AriMathView *self)
{
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 12);

  gtk_orientable_set_orientation (GTK_ORIENTABLE (self), GTK_ORIENTATION_VERTICAL);
  gtk_widget_set_margin_top (GTK_WIDGET (ari_math_add_title (page, _ ("But Where Is the Math?"))),
                             18);
  ari_math_add_text (page,
                     _ ("Sudoku needs no arithmetic, yet it is full of mathematics. Every "
                        "count on these pages is worked out by your computer, as you watch."));
  self->cards = ari_card_grid_new ();
  g_object_set (self->cards, "max-children-per-line", 2, "row-spacing", 12, "column-spacing", 12,
                "margin-top", 6, NULL);
  for (const AriTopic *topic = ari_topics; topic->id != NULL; topic++)
    ari_card_grid_add (self->cards, new_numbered_card (topic));
  gtk_box_append (GTK_BOX (page), self->cards);
  self->list = ari_scrolling_page_new (page, PAGE_WIDTH);
  self->pages = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  gtk_box_append (self->pages, self->list);
  gtk_box_append (GTK_BOX (self),
                  g_object_new (ARI_TYPE_MAGNIFIER, "child", self->pages, "vexpand", TRUE, NULL));
}

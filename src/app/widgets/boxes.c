#include "app/widgets/boxes.h"

GtkWidget *
ari_append_box (GtkWidget *box, GtkOrientation orientation, int spacing)
{
  GtkWidget *child = gtk_box_new (orientation, spacing);

  gtk_box_append (GTK_BOX (box), child);
  return child;
}

GtkLabel *
ari_append_text (GtkWidget *box, const char *text, const char *style)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                                   PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);

  if (style != NULL)
    gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

GtkWidget *
ari_append_button (GtkWidget *box, const char *label, const char *action)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "label", label, "focus-on-click", FALSE, NULL);

  if (action != NULL)
    gtk_actionable_set_detailed_action_name (GTK_ACTIONABLE (button), action);
  gtk_box_append (GTK_BOX (box), button);
  return button;
}

GtkWidget *
ari_append_sentence_area (GtkWidget *box, int height)
{
  GtkWidget *area = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);

  gtk_box_append (GTK_BOX (box),
                  g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                "min-content-height", height, "overlay-scrolling", FALSE, "vexpand",
                                TRUE, "can-focus", FALSE, "child", area, NULL));
  return area;
}

GtkWidget *
ari_scrolling_page_new (GtkWidget *content, int width)
{
  GtkWidget *clamp = g_object_new (ADW_TYPE_CLAMP, "maximum-size", width, "tightening-threshold",
                                   width, "child", content, NULL);
  GtkWidget *viewport =
      g_object_new (GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", clamp, NULL);

  gtk_widget_add_css_class (content, "learn-page");
  return g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "vexpand",
                       TRUE, "child", viewport, NULL);
}

void
ari_scroll_to (GtkWidget *widget, double y)
{
  GtkScrolledWindow *scroller =
      GTK_SCROLLED_WINDOW (gtk_widget_get_ancestor (widget, GTK_TYPE_SCROLLED_WINDOW));

  /* GTK has no other way to stop the motion, which would scroll right back. */
  gtk_scrolled_window_set_kinetic_scrolling (scroller, FALSE);
  gtk_scrolled_window_set_kinetic_scrolling (scroller, TRUE);
  gtk_adjustment_set_value (gtk_scrolled_window_get_vadjustment (scroller), y);
}

void
ari_set_accessible_label (gpointer widget, const char *label)
{
  gtk_accessible_reset_relation (widget, GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  gtk_accessible_update_property (widget, GTK_ACCESSIBLE_PROPERTY_LABEL, label, -1);
}

GtkWidget *
ari_card_grid_new (void)
{
  return g_object_new (GTK_TYPE_FLOW_BOX, "selection-mode", GTK_SELECTION_NONE, "homogeneous", TRUE,
                       "max-children-per-line", 3, "row-spacing", 8, "column-spacing", 8, "valign",
                       GTK_ALIGN_START, NULL);
}

void
ari_card_grid_add (GtkWidget *grid, GtkWidget *card)
{
  GtkWidget *slot = gtk_widget_get_first_child (grid);

  while (slot != NULL && gtk_flow_box_child_get_child (GTK_FLOW_BOX_CHILD (slot)) != NULL)
    slot = gtk_widget_get_next_sibling (slot);
  if (slot != NULL) {
    g_object_set (slot, "child", card, "visible", TRUE, NULL);
    return;
  }
  /* The slot would be a stop for the Tab key, on top of the card in it. */
  gtk_flow_box_append (GTK_FLOW_BOX (grid), g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "focusable",
                                                          FALSE, "child", card, NULL));
}

void
ari_card_grid_keep (GtkWidget *grid, guint count)
{
  GtkFlowBoxChild *slot;

  while ((slot = gtk_flow_box_get_child_at_index (GTK_FLOW_BOX (grid), (int) count++)) != NULL)
    g_object_set (slot, "child", NULL, "visible", FALSE, NULL);
}

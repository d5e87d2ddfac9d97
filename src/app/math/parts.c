#include "app/math/parts.h"

#include "app/compat.h"
#include "app/present/frame-menu.h"
#include "app/widgets/boxes.h"
#include "app/widgets/wrap-box.h"
#include "app/window.h"

static GtkLabel *
add_headline (GtkWidget *box, const char *text, const char *style)
{
  GtkWidget *label =
      g_object_new (GTK_TYPE_LABEL, "accessible-role", GTK_ACCESSIBLE_ROLE_HEADING, "label", text,
                    "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign", 0.0, NULL);

  gtk_widget_add_css_class (label, style);
  gtk_box_append (GTK_BOX (box), label);
  return GTK_LABEL (label);
}

GtkLabel *
ari_math_add_title (GtkWidget *box, const char *text)
{
  return add_headline (box, text, "title-1");
}

GtkLabel *
ari_math_add_heading (GtkWidget *box, const char *text)
{
  GtkLabel *label = add_headline (box, text, "title-3");

  gtk_widget_set_margin_top (GTK_WIDGET (label), 18);
  return label;
}

GtkLabel *
ari_math_add_text (GtkWidget *box, const char *text)
{
  GtkLabel *label = ari_append_text (box, text, "prose");

  /* It takes the width that it is given, and asks for none. */
  gtk_label_set_max_width_chars (label, 1);
  return label;
}

static void
hide_if_empty (GtkLabel *label)
{
  gtk_widget_set_visible (GTK_WIDGET (label), *gtk_label_get_text (label) != '\0');
}

GtkLabel *
ari_math_add_result (GtkWidget *box)
{
  GtkLabel *label = ari_append_text (box, "", "math-result");

  gtk_label_set_selectable (label, TRUE);
  g_signal_connect (label, "notify::label", G_CALLBACK (hide_if_empty), NULL);
  hide_if_empty (label);
  return label;
}

void
ari_math_tell (GtkLabel *label, const char *text)
{
  gtk_label_set_text (label, text);
  if (gtk_widget_get_mapped (GTK_WIDGET (label)))
    ari_compat_announce (GTK_WIDGET (label), text);
}

GtkWidget *
ari_math_add_controls (GtkWidget *box)
{
  GtkWidget *controls = ari_wrap_box_new ();

  gtk_box_append (GTK_BOX (box), controls);
  return controls;
}

void
ari_math_add_control (GtkWidget *controls, GtkWidget *control)
{
  gtk_widget_set_parent (control, controls);
}

GtkWidget *
ari_math_add_button (GtkWidget *controls, const char *label, GCallback clicked, gpointer data)
{
  GtkWidget *button = gtk_button_new_with_label (label);

  g_signal_connect_object (button, "clicked", clicked, data, G_CONNECT_SWAPPED);
  ari_math_add_control (controls, button);
  return button;
}

void
ari_math_add_picture_menu (GtkWidget *controls, AriBoardView *board)
{
  ari_math_add_control (controls, ari_frame_menu_new (board, NULL));
}

GtkDropDown *
ari_math_add_choice (GtkWidget *controls, const char *name, const char *const *choices,
                     guint selected, GCallback changed, gpointer data)
{
  GtkWidget *choice = gtk_drop_down_new_from_strings (choices);

  gtk_drop_down_set_selected (GTK_DROP_DOWN (choice), selected);
  ari_set_accessible_label (choice, name);
  ari_compat_keep_label (GTK_DROP_DOWN (choice));
  gtk_widget_set_tooltip_text (choice, name);
  g_signal_connect_object (choice, "notify::selected", changed, data, G_CONNECT_SWAPPED);
  ari_math_add_control (controls, choice);
  return GTK_DROP_DOWN (choice);
}

static void
attach_row (GtkGrid *table, int row, const char *const *cells)
{
  for (int column = 0; cells[column] != NULL; column++) {
    GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", cells[column], "xalign",
                                     column == 0 ? 0.0 : 1.0, "hexpand", TRUE, NULL);

    /* Words may wrap, but a figure stays whole. */
    g_object_set (label, "wrap", TRUE, "justify",
                  column == 0 ? GTK_JUSTIFY_LEFT : GTK_JUSTIFY_RIGHT, NULL);
    gtk_widget_add_css_class (label, row == 0 ? "heading" : "numeric");
    gtk_grid_attach (table, label, column, row, 1, 1);
  }
}

GtkGrid *
ari_math_add_table (GtkWidget *box, const char *const *headings)
{
  GtkGrid *table =
      g_object_new (GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 12, "visible", FALSE, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (table), "math-table");
  gtk_widget_add_css_class (GTK_WIDGET (table), "card");
  attach_row (table, 0, headings);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (table));
  return table;
}

int
ari_math_table_add_row (GtkGrid *table, const char *const *cells)
{
  int row = 1;

  while (gtk_grid_get_child_at (table, 0, row) != NULL)
    row++;
  attach_row (table, row, cells);
  gtk_widget_set_visible (GTK_WIDGET (table), TRUE);
  return row;
}

void
ari_math_table_clear (GtkGrid *table)
{
  while (gtk_grid_get_child_at (table, 0, 1) != NULL)
    gtk_grid_remove_row (table, 1);
  gtk_widget_set_visible (GTK_WIDGET (table), FALSE);
}

static AriWindow *
get_window (void)
{
  for (GList *item = gtk_application_get_windows (GTK_APPLICATION (g_application_get_default ()));
       item != NULL; item = item->next)
    if (ARI_IS_WINDOW (item->data))
      return item->data;
  return NULL;
}

const AriPuzzle *
ari_math_get_puzzle_in_play (void)
{
  return ari_window_get_puzzle (get_window ());
}

void
ari_math_play (const AriPuzzle *puzzle)
{
  g_autoptr (AriPuzzle) copy = ari_puzzle_ref (puzzle);

  ari_window_open_record (get_window (), &(AriRecord){ .puzzle = copy });
}

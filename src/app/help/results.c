#include "config.h"

#include "app/help/results.h"

#include "app/help/help-page.h"
#include "app/widgets/boxes.h"
#include "core/manual/search.h"

#include <glib/gi18n.h>

enum {
  MOST_RESULTS = 25,
  TEXT_LINES = 4,
};

static GtkWidget *
new_card (const AriPassageFound *passage)
{
  GtkWidget *words = gtk_box_new (GTK_ORIENTATION_VERTICAL, 3);
  GtkWidget *card = g_object_new (GTK_TYPE_BUTTON, "child", words, NULL);

  /* The text is English in every language. */
  gtk_widget_set_direction (GTK_WIDGET (ari_append_text (words, passage->heading, "heading")),
                            GTK_TEXT_DIR_LTR);

  GtkLabel *text = ari_append_text (words, passage->text, NULL);

  g_object_set (text, "lines", TEXT_LINES, "ellipsize", PANGO_ELLIPSIZE_END, "visible",
                *passage->text != '\0', NULL);
  gtk_widget_set_direction (GTK_WIDGET (text), GTK_TEXT_DIR_LTR);
  gtk_widget_add_css_class (card, "card");
  gtk_widget_add_css_class (card, "help-result");
  ari_set_accessible_label (card, passage->heading);
  gtk_accessible_update_property (GTK_ACCESSIBLE (card), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  passage->text, -1);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (card), "(su)", passage->page, passage->block);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (card), "help.show");
  return card;
}

GtkWidget *
ari_help_results_new (const char *query)
{
  g_autoptr (GArray) found = ari_manual_search (query, MOST_RESULTS);

  if (found->len == 0)
    return g_object_new (ADW_TYPE_STATUS_PAGE, "icon-name", "edit-find-symbolic", "title",
                         _ ("No Results Found"), "description", _ ("Try fewer or other words."),
                         "vexpand", TRUE, NULL);

  GtkWidget *list = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);

  for (guint i = 0; i < found->len; i++)
    gtk_box_append (GTK_BOX (list), new_card (&g_array_index (found, AriPassageFound, i)));
  return ari_scrolling_page_new (list, ARI_HELP_PAGE_WIDTH);
}

#include "config.h"

#include "app/progress/times-table.h"
#include "app/time-text.h"

#include <glib/gi18n.h>

enum {
  N_FIGURES = 3
};

const char *
ari_get_level_label (int level)
{
  if (level == ARI_ANY_LEVEL)
    return _ ("All Levels");
  return level == ARI_NO_LEVEL ? _ ("Not Rated") : ari_level_get_name (level);
}

static GtkWidget *
new_line (const char *name, const char *name_class, const char *const figures[N_FIGURES],
          const char *figure_class)
{
  GtkGrid *line = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, NULL);

  gtk_grid_attach (line,
                   g_object_new (GTK_TYPE_LABEL, "label", name, "xalign", 0.0, "wrap", TRUE,
                                 "wrap-mode", PANGO_WRAP_WORD_CHAR, "css-classes",
                                 (const char *[]){ name_class, NULL }, NULL),
                   0, 0, 3, 1);
  for (int i = 0; i < N_FIGURES; i++)
    gtk_grid_attach (line,
                     g_object_new (GTK_TYPE_LABEL, "label", figures[i], "xalign", 1.0, "yalign",
                                   1.0, "ellipsize", PANGO_ELLIPSIZE_END, "css-classes",
                                   (const char *[]){ "numeric", figure_class, NULL }, NULL),
                     3 + 2 * i, 0, 2, 1);
  return GTK_WIDGET (line);
}

/* A line without a `name` says whether it is for the games with hints or those without. */
static void
add_times (GtkBox *lines, GString *spoken, const char *name, const AriTimes *times, gboolean hinted)
{
  if (times->n_games == 0)
    return;

  g_autofree char *count = g_strdup_printf ("%d", times->n_games);
  g_autofree char *best = ari_dup_time_text (times->best);
  g_autofree char *median = ari_dup_time_text (times->median);
  const char *style = name ? NULL : "share";

  if (name == NULL)
    name = hinted ? _ ("With hints") : _ ("No hints");
  gtk_box_append (lines, new_line (name, style, (const char *[]){ count, best, median }, style));
  g_string_append_printf (
      g_string_append_c (spoken, ' '),
      hinted ? ngettext ("%d game with hints, best %s, median %s.",
                         "%d games with hints, best %s, median %s.", times->n_games)
             : ngettext ("%d game without hints, best %s, median %s.",
                         "%d games without hints, best %s, median %s.", times->n_games),
      times->n_games, best, median);
}

static GtkWidget *
new_row (int level, const GPtrArray *results)
{
  AriTally tally = ari_statistics_tally (results);
  const char *name = ari_get_level_label (level);
  GtkBox *lines = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 3));
  GtkWidget *row = g_object_new (GTK_TYPE_LIST_BOX_ROW, "activatable", FALSE, "child", lines, NULL);
  g_autoptr (GString) spoken = g_string_new (name);
  g_autofree char *total = g_strdup_printf ("%u", results->len);
  gboolean is_split = tally.hinted.n_games > 0;

  g_string_append_c (spoken, ':');
  /* A game with hints counts as solved, but its time is not mixed with the others. */
  if (is_split)
    gtk_box_append (lines, new_line (name, NULL, (const char *[]){ total, "", "" }, NULL));
  add_times (lines, spoken, is_split ? NULL : name, &tally.unaided, FALSE);
  add_times (lines, spoken, NULL, &tally.hinted, TRUE);
  gtk_accessible_update_property (GTK_ACCESSIBLE (row), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken->str,
                                  -1);
  return row;
}

GtkWidget *
ari_times_table_new (const char *title, const GPtrArray *results)
{
  GtkWidget *table = gtk_box_new (GTK_ORIENTATION_VERTICAL, 6);
  GtkListBox *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  int n_rows = 0;

  gtk_widget_add_css_class (table, "times");
  gtk_widget_add_css_class (GTK_WIDGET (list), "boxed-list");
  gtk_accessible_update_property (GTK_ACCESSIBLE (list), GTK_ACCESSIBLE_PROPERTY_LABEL, title, -1);
  for (int level = 0; level <= ARI_NO_LEVEL; level++) {
    g_autoptr (GPtrArray) of_level = ari_statistics_select (results, NULL, level);

    if (of_level->len > 0)
      gtk_list_box_insert (list, new_row (level, of_level), n_rows++);
  }
  if (n_rows > 1)
    gtk_list_box_append (list, new_row (ARI_ANY_LEVEL, results));
  gtk_box_append (GTK_BOX (table),
                  g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "wrap", TRUE,
                                "css-classes", (const char *[]){ "heading", NULL }, NULL));
  gtk_box_append (GTK_BOX (table),
                  new_line (_ ("Level"), "column-title",
                            (const char *[]){ C_ ("games", "Solved"), _ ("Best"), _ ("Median") },
                            "column-title"));
  gtk_box_append (GTK_BOX (table), GTK_WIDGET (list));
  return table;
}

#include "config.h"

#include "app/compat.h"
#include "app/progress/statistics-view.h"
#include "app/progress/times-table.h"
#include "app/progress/trend-chart.h"

#include <glib/gi18n.h>

struct _AriStatisticsView {
  AdwBin parent_instance;

  GtkStack *stack;
  GtkBox *tiles;
  GtkDropDown *variant_choice;
  GtkDropDown *level_choice;
  AriTrendChart *chart;
  GtkBox *tables;

  AriResults *results;
  GPtrArray *shown;    /* the results that the tables were made from */
  GPtrArray *variants; /* these two are what the choices offer */
  int levels[ARI_NO_LEVEL + 1];
  gboolean filling;
};

G_DEFINE_FINAL_TYPE (AriStatisticsView, ari_statistics_view, ADW_TYPE_BIN)

static void
empty_box (GtkBox *box)
{
  while (gtk_widget_get_first_child (GTK_WIDGET (box)) != NULL)
    gtk_box_remove (box, gtk_widget_get_first_child (GTK_WIDGET (box)));
}

static void
add_tile_line (GtkBox *tile, const char *text, const char *const *styles)
{
  gtk_box_append (tile, g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "justify",
                                      GTK_JUSTIFY_CENTER, "css-classes", styles, NULL));
}

static void
add_tile (AriStatisticsView *self, int figure, const char *name, const char *detail)
{
  g_autofree char *number = g_strdup_printf ("%d", figure);
  g_autofree char *spoken = g_strdup_printf ("%s: %s. %s", name, number, detail);
  GtkBox *tile = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 2,
                               "accessible-role", GTK_ACCESSIBLE_ROLE_GROUP, NULL);

  gtk_widget_add_css_class (GTK_WIDGET (tile), "card");
  gtk_widget_add_css_class (GTK_WIDGET (tile), "figure");
  add_tile_line (tile, number, (const char *[]){ "title-1", "numeric", NULL });
  add_tile_line (tile, name, (const char *[]){ NULL });
  add_tile_line (tile, detail, (const char *[]){ "caption", "dim-label", NULL });
  gtk_accessible_update_property (GTK_ACCESSIBLE (tile), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  gtk_box_append (self->tiles, GTK_WIDGET (tile));
}

static void
add_streak (AriStatisticsView *self, const char *name, AriStreak streak)
{
  /* Translators: The most days that a streak has lasted. */
  g_autofree char *longest = g_strdup_printf (_ ("Longest: %d"), streak.longest);

  add_tile (self, streak.current, name, longest);
}

static void
show_tiles (AriStatisticsView *self, const GPtrArray *results)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  int n_hinted = ari_statistics_tally (results).hinted.n_games;
  g_autofree char *hinted =
      g_strdup_printf (ngettext ("%d with hints", "%d with hints", n_hinted), n_hinted);

  empty_box (self->tiles);
  add_tile (self, (int) results->len, C_ ("games", "Solved"), hinted);

  AriStreak days = ari_statistics_day_streak (results, now);

  /* Translators: It stands under the number. */
  add_streak (self, ngettext ("Day in a Row", "Days in a Row", days.current), days);
  add_streak (self, _ ("Daily Puzzle Streak"), ari_statistics_daily_streak (results, now));
}

static GPtrArray *
select_results (AriStatisticsView *self, int level)
{
  return ari_statistics_select (
      self->shown, self->variants->pdata[gtk_drop_down_get_selected (self->variant_choice)], level);
}

static void
on_level_chosen (AriStatisticsView *self)
{
  if (self->filling)
    return;

  g_autoptr (GPtrArray) results =
      select_results (self, self->levels[gtk_drop_down_get_selected (self->level_choice)]);

  ari_trend_chart_set_results (self->chart, results);
}

static void
fill_choice (AriStatisticsView *self, GtkDropDown *choice, GtkStringList *names, guint selected)
{
  self->filling = TRUE;
  gtk_drop_down_set_model (choice, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (choice, selected);
  self->filling = FALSE;
}

/* Offers the levels that have games, and starts with the one that has the most. */
static void
on_variant_chosen (AriStatisticsView *self)
{
  if (self->filling)
    return;

  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint n_levels = 0;
  guint favorite = 0;
  guint most = 0;

  for (int level = 0; level <= ARI_NO_LEVEL; level++) {
    g_autoptr (GPtrArray) results = select_results (self, level);

    if (results->len == 0)
      continue;
    if (results->len > most)
      favorite = n_levels;
    most = MAX (most, results->len);
    self->levels[n_levels++] = level;
    gtk_string_list_append (names, ari_get_level_label (level));
  }
  fill_choice (self, self->level_choice, names, favorite);
  on_level_chosen (self);
}

static void
show_variants (AriStatisticsView *self, const GPtrArray *results)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);

  g_ptr_array_unref (self->shown);
  self->shown = ari_statistics_select (results, NULL, ARI_ANY_LEVEL);
  g_ptr_array_unref (self->variants);
  self->variants = ari_statistics_list_variants (results);
  empty_box (self->tables);
  for (guint i = 0; i < self->variants->len; i++) {
    const char *variant = self->variants->pdata[i];
    g_autofree char *name = ari_variant_dup_name (variant);
    g_autoptr (GPtrArray) of_variant = ari_statistics_select (results, variant, ARI_ANY_LEVEL);

    gtk_string_list_append (names, name);
    gtk_box_append (self->tables, ari_times_table_new (name, of_variant));
  }
  fill_choice (self, self->variant_choice, names, 0);
  on_variant_chosen (self);
}

static void
show_results (AriStatisticsView *self)
{
  const GPtrArray *results =
      gtk_widget_get_mapped (GTK_WIDGET (self)) ? ari_results_get_all (self->results) : NULL;

  if (results == NULL)
    return;
  gtk_stack_set_visible_child_name (self->stack, results->len > 0 ? "figures" : "empty");
  show_tiles (self, results);
  if (results->len > 0 && results->len != self->shown->len)
    show_variants (self, results);
}

static void
ari_statistics_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ari_statistics_view_parent_class)->map (widget);
  show_results (ARI_STATISTICS_VIEW (widget));
}

static void
ari_statistics_view_dispose (GObject *object)
{
  AriStatisticsView *self = ARI_STATISTICS_VIEW (object);

  /* The choices lose their selections as they go. */
  self->filling = TRUE;
  g_clear_object (&self->results);
  g_clear_pointer (&self->shown, g_ptr_array_unref);
  g_clear_pointer (&self->variants, g_ptr_array_unref);
  G_OBJECT_CLASS (ari_statistics_view_parent_class)->dispose (object);
}

static void
ari_statistics_view_class_init (AriStatisticsViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ari_statistics_view_dispose;
  widget_class->map = ari_statistics_view_map;
  g_type_ensure (ARI_TYPE_TREND_CHART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/progress/statistics-view.ui");
  gtk_widget_class_bind_template_child (widget_class, AriStatisticsView, stack);
  gtk_widget_class_bind_template_child (widget_class, AriStatisticsView, tiles);
  gtk_widget_class_bind_template_child (widget_class, AriStatisticsView, variant_choice);
  gtk_widget_class_bind_template_child (widget_class, AriStatisticsView, level_choice);
  gtk_widget_class_bind_template_child (widget_class, AriStatisticsView, chart);
  gtk_widget_class_bind_template_child (widget_class, AriStatisticsView, tables);
  gtk_widget_class_bind_template_callback (widget_class, on_variant_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_level_chosen);
}

static void
set_up_short_label (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (
      item, g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END, "xalign", 0.0, NULL));
}

static void
bind_short_label (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_text (GTK_LABEL (gtk_list_item_get_child (item)),
                      gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

/* A long mix of rules must not widen the window. The list still spells it out. */
static void
shorten_button (GtkDropDown *choice)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_short_label), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_short_label), NULL);
  gtk_drop_down_set_list_factory (choice, gtk_drop_down_get_factory (choice));
  gtk_drop_down_set_factory (choice, factory);
}

static void
ari_statistics_view_init (AriStatisticsView *self)
{
  self->shown = ari_result_array_new ();
  self->variants = g_ptr_array_new ();
  gtk_widget_init_template (GTK_WIDGET (self));
  ari_compat_keep_label (self->variant_choice);
  ari_compat_keep_label (self->level_choice);
  shorten_button (self->variant_choice);
}

GtkWidget *
ari_statistics_view_new (AriResults *results)
{
  AriStatisticsView *self = g_object_new (ARI_TYPE_STATISTICS_VIEW, NULL);

  self->results = g_object_ref (results);
  g_signal_connect_object (results, "changed", G_CALLBACK (show_results), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

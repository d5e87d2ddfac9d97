#include "config.h"

#include "app/print/lot-group.h"

#include "app/widgets/boxes.h"
#include "app/widgets/rows.h"
#include "core/rules/rules.h"
#include "core/techniques/ladder.h"

#include <glib/gi18n.h>

struct _AriLotGroup {
  AdwPreferencesGroup parent_instance;

  guint index;
  GtkSpinButton *count;
  AdwComboRow *level; /* the levels, and then "By Technique" */
  AdwComboRow *technique;
  AdwComboRow *grid; /* the sizes, and then the arrangements */
  AdwExpanderRow *rules;
  GPtrArray *checks; /* a GtkCheckButton for each rule, once they have been asked for */
  AriChoice shown;
};

G_DEFINE_FINAL_TYPE (AriLotGroup, ari_lot_group, ADW_TYPE_PREFERENCES_GROUP)

static gboolean
has_rule (const AriChoice *choice, const AriRuleType *rule)
{
  for (int i = 0; i < choice->n_rules; i++)
    if (choice->rules[i] == rule)
      return TRUE;
  return FALSE;
}

static const AriRuleType *
get_rule (GtkCheckButton *check)
{
  return g_object_get_data (G_OBJECT (check), "rule");
}

static void
add_checks (AriLotGroup *self)
{
  if (self->checks->len > 0)
    return;
  for (const AriRuleType *const *rule = ari_rule_types; *rule != NULL; rule++) {
    if (!ari_rule_can_be_generated (*rule))
      continue;

    GtkWidget *check =
        g_object_new (GTK_TYPE_CHECK_BUTTON, "active", has_rule (&self->shown, *rule), "valign",
                      GTK_ALIGN_CENTER, NULL);
    GtkWidget *row = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "focusable", FALSE,
                                   "activatable-widget", check, NULL);

    adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), _ ((*rule)->name));
    adw_action_row_add_prefix (ADW_ACTION_ROW (row), check);
    adw_expander_row_add_row (self->rules, row);
    ari_set_accessible_label (check, _ ((*rule)->name));
    g_object_set_data (G_OBJECT (check), "rule", (gpointer) *rule);
    g_signal_connect (check, "toggled", G_CALLBACK (ari_report_change), NULL);
    g_ptr_array_add (self->checks, check);
  }
}

static guint
find_grid (const AriChoice *choice)
{
  guint index = 0;

  if (choice->arrangement != NULL)
    return ARI_N_CHOICE_SIZES + (choice->arrangement - ari_multi_grids);
  while (index + 1 < ARI_N_CHOICE_SIZES && ari_choice_sizes[index] < choice->size)
    index++;
  return index;
}

static GtkWidget *
new_remove_button (AriLotGroup *self)
{
  GtkWidget *button = ari_icon_button_new ("user-trash-symbolic", _ ("Remove Group"));

  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "u", self->index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), "form.remove-lot");
  return button;
}

void
ari_lot_group_show (AriLotGroup *self, const AriRequest *request)
{
  const AriLot *lot = &request->lots[self->index];
  gboolean is_one_of_many = ari_request_count_lots (request) > 1;
  const char *counted = request->content == ARI_CONTENT_CLASS_SET ? _ ("Pupils") : _ ("Puzzles");
  g_autofree char *title = g_strdup_printf (_ ("Group %u"), self->index + 1);
  g_autofree char *kind = ari_dup_kind ("", lot->choice.rules, ARI_CLASSIC_SIZE);
  g_autofree char *kind_markup = g_markup_escape_text (kind, -1);

  self->shown = lot->choice;
  adw_preferences_group_set_title (ADW_PREFERENCES_GROUP (self), is_one_of_many ? title : "");
  /* A hidden button would leave its room empty. */
  if (is_one_of_many !=
      (adw_preferences_group_get_header_suffix (ADW_PREFERENCES_GROUP (self)) != NULL))
    adw_preferences_group_set_header_suffix (ADW_PREFERENCES_GROUP (self),
                                             is_one_of_many ? new_remove_button (self) : NULL);
  g_object_set (gtk_widget_get_ancestor (GTK_WIDGET (self->count), ADW_TYPE_ACTION_ROW), "title",
                counted, NULL);
  ari_set_accessible_label (self->count, counted);
  gtk_spin_button_set_value (self->count, lot->count);
  adw_combo_row_set_selected (self->level, lot->technique ? ARI_N_LEVELS : lot->choice.level);
  ari_show_row (self->technique, lot->technique != NULL);
  for (guint i = 0; ari_techniques ()[i] != NULL; i++)
    if (ari_techniques ()[i] == lot->technique)
      adw_combo_row_set_selected (self->technique, i);
  adw_combo_row_set_selected (self->grid, find_grid (&lot->choice));
  adw_expander_row_set_subtitle (self->rules, kind_markup);
  for (guint i = 0; i < self->checks->len; i++)
    gtk_check_button_set_active (self->checks->pdata[i],
                                 has_rule (&lot->choice, get_rule (self->checks->pdata[i])));
}

AriLot
ari_lot_group_read (AriLotGroup *self)
{
  guint level = adw_combo_row_get_selected (self->level);
  guint grid = adw_combo_row_get_selected (self->grid);
  AriLot lot = { gtk_spin_button_get_value_as_int (self->count), { .size = ARI_CLASSIC_SIZE } };

  if (level < ARI_N_LEVELS)
    lot.choice.level = level;
  else
    lot.technique = ari_techniques ()[adw_combo_row_get_selected (self->technique)];
  if (grid < ARI_N_CHOICE_SIZES)
    lot.choice.size = ari_choice_sizes[grid];
  else
    lot.choice.arrangement = &ari_multi_grids[grid - ARI_N_CHOICE_SIZES];
  for (int i = 0; self->checks->len == 0 && i < self->shown.n_rules; i++)
    ari_choice_add_rule (&lot.choice, self->shown.rules[i]);
  for (guint i = 0; i < self->checks->len; i++)
    if (gtk_check_button_get_active (self->checks->pdata[i]))
      ari_choice_add_rule (&lot.choice, get_rule (self->checks->pdata[i]));
  return lot;
}

static void
ari_lot_group_finalize (GObject *object)
{
  g_ptr_array_unref (ARI_LOT_GROUP (object)->checks);
  G_OBJECT_CLASS (ari_lot_group_parent_class)->finalize (object);
}

static void
ari_lot_group_class_init (AriLotGroupClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ari_lot_group_finalize;
}

static void
ari_lot_group_init (AriLotGroup *self)
{
  self->checks = g_ptr_array_new ();
  self->count = ari_add_spin_row (self, _ ("Puzzles"), 1, ARI_MAX_LOT_COUNT);
  self->level = ari_add_combo_row (self, _ ("Level"));
  for (AriLevel level = 0; level < ARI_N_LEVELS; level++)
    ari_combo_row_append (self->level, ari_level_get_name (level));
  ari_combo_row_append (self->level, _ ("By Technique"));

  self->technique = ari_add_combo_row (self, _ ("Technique"));
  for (guint i = 0; ari_techniques ()[i] != NULL; i++) {
    ari_combo_row_append (self->technique, _ (ari_techniques ()[i]->name));
    if (ari_techniques ()[i] == ari_technique_from_id ("naked-pair"))
      adw_combo_row_set_selected (self->technique, i);
  }

  self->grid = ari_add_combo_row (self, _ ("Size"));
  for (int i = 0; i < ARI_N_CHOICE_SIZES; i++) {
    g_autofree char *name = g_strdup_printf ("%d×%d", ari_choice_sizes[i], ari_choice_sizes[i]);

    ari_combo_row_append (self->grid, name);
  }
  for (const AriMultiGrid *arrangement = ari_multi_grids; arrangement->id != NULL; arrangement++)
    ari_combo_row_append (self->grid, _ (arrangement->name));

  self->rules = g_object_new (ADW_TYPE_EXPANDER_ROW, "title", _ ("Rules"), NULL);
  g_signal_connect_swapped (self->rules, "notify::expanded", G_CALLBACK (add_checks), self);
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (self), GTK_WIDGET (self->rules));
}

AriLotGroup *
ari_lot_group_new (guint index)
{
  AriLotGroup *self = g_object_new (ARI_TYPE_LOT_GROUP, NULL);

  self->index = index;
  return self;
}

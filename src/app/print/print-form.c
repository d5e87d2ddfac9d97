#include "config.h"

#include "app/print/print-form.h"

#include "app/print/game-picker.h"
#include "app/print/lot-group.h"
#include "app/widgets/boxes.h"
#include "app/widgets/rows.h"

#include <glib/gi18n.h>

enum {
  MAX_WIDTH = 520,
  PRESET_COLUMNS = 2,
};

static const char *const content_names[ARI_N_CONTENTS] = {
  [ARI_CONTENT_GAME] = N_ ("This Puzzle"),         [ARI_CONTENT_GENERATED] = N_ ("New Puzzles"),
  [ARI_CONTENT_CLASS_SET] = N_ ("Class Set"),      [ARI_CONTENT_FILE] = N_ ("From a File"),
  [ARI_CONTENT_LIBRARY] = N_ ("From the Library"), [ARI_CONTENT_WORKSHEET] = N_ ("Worksheet"),
  [ARI_CONTENT_WALKTHROUGH] = N_ ("Walk-Through"),
};

static const struct {
  const char *id;
  const char *name;
} papers[] = {
  { "", NC_ ("paper", "Default") },      { "a4", NC_ ("paper", "A4") },
  { "letter", NC_ ("paper", "Letter") }, { "a5", NC_ ("paper", "A5") },
  { "legal", NC_ ("paper", "Legal") },   { "a3", NC_ ("paper", "A3") },
};

static const struct {
  AriSheetFlags flag;
  const char *title;
  const char *subtitle;
} options[] = {
  { ARI_SHEET_NAME_LINE, N_ ("Line for a Name") },
  { ARI_SHEET_DATE_LINE, N_ ("Line for the Date") },
  { ARI_SHEET_ANSWERS, N_ ("Answers"), N_ ("On pages of their own") },
  { ARI_SHEET_LARGE_PRINT, N_ ("Large Print") },
  { ARI_SHEET_SHAPES, N_ ("Shapes"), N_ ("In place of digits, up to 6×6") },
  { ARI_SHEET_CANDIDATES, N_ ("Candidates") },
  { ARI_SHEET_SAVE_INK, N_ ("Save Ink") },
  { ARI_SHEET_QR_CODES, N_ ("QR Codes"), N_ ("To carry on with a puzzle on a screen") },
  { ARI_SHEET_BOOKLET, N_ ("Booklet"),
    N_ ("Print on both sides, turning on the short edge, then fold") },
};

struct _AriPrintForm {
  AdwBin parent_instance;

  AriRequest *request;
  gboolean showing; /* the rows are being set from the request */

  GPtrArray *presets; /* a GtkToggleButton for each */
  AdwComboRow *content;
  GtkSwitch *with_entries;
  AdwActionRow *file;
  GtkSpinButton *file_limit;
  AdwComboRow *lesson;
  GPtrArray *lessons; /* the AriLesson of each of its items */
  GtkSpinButton *exercises;
  AriGamePicker *games;
  GtkWidget *lot_box;
  AriLotGroup *lots[ARI_MAX_LOTS]; /* made when first needed */
  GtkWidget *add_button;
  AdwComboRow *per_page;
  AdwComboRow *paper;
  AdwComboRow *orientation;
  GtkEditable *title;
  GtkSwitch *options[G_N_ELEMENTS (options)];
  GtkWidget *seed_group;
  GtkSpinButton *seed;
};

G_DEFINE_FINAL_TYPE (AriPrintForm, ari_print_form, ADW_TYPE_BIN)

static guint changed_signal;

static void
show_file (AriPrintForm *self)
{
  g_autofree char *base = self->request->file ? g_file_get_basename (self->request->file) : NULL;
  g_autofree char *name = base ? g_filename_display_name (base) : g_strdup (_ ("Choose a File…"));

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self->file), name);
  ari_show_row (self->file, self->request->content == ARI_CONTENT_FILE);
  gtk_spin_button_set_value (self->file_limit, self->request->file_limit);
  ari_show_row (self->file_limit, self->request->content == ARI_CONTENT_FILE);
}

static void
show_lots (AriPrintForm *self)
{
  guint n_lots = ari_request_count_lots (self->request);

  for (guint i = 0; i < ARI_MAX_LOTS; i++) {
    if (i < n_lots && self->lots[i] == NULL) {
      self->lots[i] = ari_lot_group_new (i);
      gtk_box_append (GTK_BOX (self->lot_box), GTK_WIDGET (self->lots[i]));
    }
    if (i < n_lots)
      ari_lot_group_show (self->lots[i], self->request);
    if (self->lots[i] != NULL)
      gtk_widget_set_visible (GTK_WIDGET (self->lots[i]), i < n_lots);
  }
  gtk_widget_set_visible (self->lot_box, n_lots > 0);
  gtk_widget_set_visible (self->add_button,
                          self->request->content == ARI_CONTENT_GENERATED && n_lots < ARI_MAX_LOTS);
}

static void
show_content (AriPrintForm *self)
{
  const AriRequest *request = self->request;
  AriContent content = request->content;
  guint lesson;

  adw_combo_row_set_selected (self->content, content);
  gtk_switch_set_active (self->with_entries, request->with_entries);
  ari_show_row (self->with_entries, content == ARI_CONTENT_GAME || content == ARI_CONTENT_LIBRARY);
  show_file (self);
  if (g_ptr_array_find (self->lessons, request->lesson, &lesson))
    adw_combo_row_set_selected (self->lesson, lesson);
  ari_show_row (self->lesson, content == ARI_CONTENT_WORKSHEET);
  gtk_spin_button_set_value (self->exercises, request->n_exercises);
  ari_show_row (self->exercises, content == ARI_CONTENT_WORKSHEET);
  gtk_widget_set_visible (GTK_WIDGET (self->games), content == ARI_CONTENT_LIBRARY);
  show_lots (self);
  gtk_spin_button_set_value (self->seed, request->seed);
  gtk_widget_set_visible (self->seed_group,
                          ari_request_count_lots (request) > 0 || content == ARI_CONTENT_WORKSHEET);
}

static void
show_layout (AriPrintForm *self)
{
  const AriRequest *request = self->request;

  for (guint i = 0; ari_request_per_page_counts[i] != 0; i++)
    if (ari_request_per_page_counts[i] == request->per_page)
      adw_combo_row_set_selected (self->per_page, i);
  ari_show_row (self->per_page, ari_request_is_sheets (request));
  for (guint i = 0; i < G_N_ELEMENTS (papers); i++)
    if (g_str_equal (papers[i].id, request->paper))
      adw_combo_row_set_selected (self->paper, i);
  adw_combo_row_set_selected (self->orientation, request->landscape);
  ari_show_row (self->orientation,
                !(request->flags & ari_request_get_options (request) & ARI_SHEET_BOOKLET));
  if (!g_str_equal (gtk_editable_get_text (self->title), request->title))
    gtk_editable_set_text (self->title, request->title);
  for (gsize i = 0; i < G_N_ELEMENTS (options); i++) {
    gtk_switch_set_active (self->options[i], (request->flags & options[i].flag) != 0);
    ari_show_row (self->options[i], (ari_request_get_options (request) & options[i].flag) != 0);
  }
}

void
ari_print_form_update (AriPrintForm *self)
{
  self->showing = TRUE;
  for (guint i = 0; i < self->presets->len; i++)
    gtk_toggle_button_set_active (self->presets->pdata[i],
                                  ari_preset_matches (&ari_presets[i], self->request));
  show_content (self);
  show_layout (self);
  self->showing = FALSE;
  g_signal_emit (self, changed_signal, 0);
}

static void
read_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AriPrintForm *self = ARI_PRINT_FORM (widget);
  AriRequest *request = self->request;

  if (self->showing || request == NULL)
    return;
  for (guint i = 0; i < ari_request_count_lots (request); i++)
    request->lots[i] = ari_lot_group_read (self->lots[i]);
  request->content = adw_combo_row_get_selected (self->content);
  request->with_entries = gtk_switch_get_active (self->with_entries);
  request->file_limit = gtk_spin_button_get_value_as_int (self->file_limit);
  request->lesson = self->lessons->pdata[adw_combo_row_get_selected (self->lesson)];
  request->n_exercises = gtk_spin_button_get_value_as_int (self->exercises);
  g_clear_pointer (&request->entries, g_ptr_array_unref);
  request->entries = g_ptr_array_ref (ari_game_picker_get_chosen (self->games));
  request->seed = gtk_spin_button_get_value_as_int (self->seed);
  request->per_page = ari_request_per_page_counts[adw_combo_row_get_selected (self->per_page)];
  ari_request_set_text (&request->paper, papers[adw_combo_row_get_selected (self->paper)].id);
  request->landscape = adw_combo_row_get_selected (self->orientation) == 1;
  ari_request_set_text (&request->title, gtk_editable_get_text (self->title));
  request->flags = 0;
  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    if (gtk_switch_get_active (self->options[i]))
      request->flags |= options[i].flag;
  ari_print_form_update (self);
}

void
ari_print_form_commit (AriPrintForm *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));
  GtkWidget *spin = focus ? gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) : NULL;

  if (spin != NULL)
    gtk_spin_button_update (GTK_SPIN_BUTTON (spin));
}

static void
add_lot_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AriRequest *request = ARI_PRINT_FORM (widget)->request;

  if (request->n_lots == ARI_MAX_LOTS)
    return;

  AriLot *lot = &request->lots[request->n_lots++];

  *lot = lot[-1];
  lot->choice.level = MIN (lot->choice.level + 1, ARI_N_LEVELS - 1);
  ari_print_form_update (ARI_PRINT_FORM (widget));
}

static void
remove_lot_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  AriRequest *request = ARI_PRINT_FORM (widget)->request;
  guint index = g_variant_get_uint32 (parameter);

  if (request->n_lots < 2 || index >= request->n_lots)
    return;
  request->n_lots--;
  for (guint i = index; i < request->n_lots; i++)
    request->lots[i] = request->lots[i + 1];
  ari_print_form_update (ARI_PRINT_FORM (widget));
}

static void
on_preset_clicked (AriPrintForm *self, GtkWidget *button)
{
  ari_preset_apply (g_object_get_data (G_OBJECT (button), "preset"), self->request);
  ari_print_form_update (self);
}

static void
on_draw_seed (AriPrintForm *self)
{
  ari_request_draw_seed (self->request);
  ari_print_form_update (self);
}

static void
add_presets (AriPrintForm *self, GtkWidget *box)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "row-homogeneous", TRUE,
                                "row-spacing", 8, "column-spacing", 8, NULL);

  for (int i = 0; ari_presets[i].id != NULL; i++) {
    GtkWidget *face = gtk_box_new (GTK_ORIENTATION_VERTICAL, 1);
    GtkWidget *button = g_object_new (GTK_TYPE_TOGGLE_BUTTON, "child", face, NULL);

    ari_append_text (face, _ (ari_presets[i].name), "heading");
    ari_append_text (face, _ (ari_presets[i].summary), "caption");
    gtk_widget_add_css_class (button, "card");
    gtk_widget_add_css_class (button, "preset");
    ari_set_accessible_label (button, _ (ari_presets[i].name));
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    _ (ari_presets[i].summary), -1);
    g_object_set_data (G_OBJECT (button), "preset", (gpointer) &ari_presets[i]);
    g_signal_connect_data (button, "clicked", G_CALLBACK (on_preset_clicked), self, NULL,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
    gtk_grid_attach (grid, button, i % PRESET_COLUMNS, i / PRESET_COLUMNS, 1, 1);
    g_ptr_array_add (self->presets, button);
  }
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (grid));
}

static GtkWidget *
add_group (GtkWidget *box, const char *title)
{
  GtkWidget *group = g_object_new (ADW_TYPE_PREFERENCES_GROUP, "title", title, NULL);

  gtk_box_append (GTK_BOX (box), group);
  return group;
}

static void
add_content (AriPrintForm *self, GtkWidget *box, AriStore *store)
{
  GtkWidget *group = add_group (box, "");
  const GPtrArray *lessons = ari_course_get_lessons ();

  self->content = ari_add_combo_row (group, _ ("Contents"));
  for (AriContent content = 0; content < ARI_N_CONTENTS; content++)
    ari_combo_row_append (self->content, _ (content_names[content]));
  self->with_entries = ari_add_switch_row (group, _ ("With My Digits and Marks"), NULL);

  self->file = g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1,
                             "activatable", TRUE, "action-name", "win.print-file", NULL);
  adw_action_row_add_suffix (self->file, gtk_image_new_from_icon_name ("document-open-symbolic"));
  adw_preferences_group_add (ADW_PREFERENCES_GROUP (group), GTK_WIDGET (self->file));
  self->file_limit = ari_add_spin_row (group, _ ("Puzzles at Most"), 1, ARI_MAX_LOT_COUNT);

  self->lesson = ari_add_combo_row (group, _ ("Lesson"));
  for (guint i = 0; i < lessons->len; i++) {
    const AriLesson *lesson = lessons->pdata[i];

    if (lesson->technique == NULL)
      continue;
    ari_combo_row_append (self->lesson, lesson->title);
    g_ptr_array_add (self->lessons, lessons->pdata[i]);
  }
  self->exercises = ari_add_spin_row (group, _ ("Exercises"), 1, ARI_MAX_EXERCISES);

  self->games = ari_game_picker_new (store);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->games));
  self->lot_box = ari_append_box (box, GTK_ORIENTATION_VERTICAL, 12);
  self->add_button = ari_append_button (box, _ ("Add a Group"), "form.add-lot");
  gtk_widget_set_halign (self->add_button, GTK_ALIGN_CENTER);
}

static void
add_layout (AriPrintForm *self, GtkWidget *box)
{
  GtkWidget *layout = add_group (box, _ ("Layout"));
  GtkWidget *extras = add_group (box, _ ("Options"));

  self->title = ari_add_entry_row (layout, _ ("Title"));
  self->per_page = ari_add_combo_row (layout, _ ("Puzzles per Page"));
  for (const int *count = ari_request_per_page_counts; *count != 0; count++) {
    g_autofree char *text = g_strdup_printf ("%d", *count);

    ari_combo_row_append (self->per_page, text);
  }
  self->paper = ari_add_combo_row (layout, _ ("Paper"));
  for (gsize i = 0; i < G_N_ELEMENTS (papers); i++)
    ari_combo_row_append (self->paper, g_dpgettext2 (NULL, "paper", papers[i].name));
  self->orientation = ari_add_combo_row (layout, _ ("Orientation"));
  ari_combo_row_append (self->orientation, _ ("Portrait"));
  ari_combo_row_append (self->orientation, _ ("Landscape"));
  for (gsize i = 0; i < G_N_ELEMENTS (options); i++)
    self->options[i] = ari_add_switch_row (
        options[i].flag & (ARI_SHEET_NAME_LINE | ARI_SHEET_DATE_LINE) ? layout : extras,
        _ (options[i].title), options[i].subtitle ? _ (options[i].subtitle) : NULL);
}

static void
add_seed (AriPrintForm *self, GtkWidget *box)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_BUTTON, "label", _ ("New Puzzles"), "valign", GTK_ALIGN_CENTER, NULL);

  self->seed_group = add_group (box, _ ("Seed"));
  g_object_set (self->seed_group, "description", _ ("The same seed gives the same puzzles."),
                "header-suffix", button, NULL);
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (on_draw_seed), self);
  self->seed = ari_add_spin_row (self->seed_group, _ ("Seed"), 0, ARI_MAX_SEED);
}

static void
ari_print_form_dispose (GObject *object)
{
  /* Rows still report changes as they go away. */
  ARI_PRINT_FORM (object)->showing = TRUE;
  G_OBJECT_CLASS (ari_print_form_parent_class)->dispose (object);
}

static void
ari_print_form_finalize (GObject *object)
{
  AriPrintForm *self = ARI_PRINT_FORM (object);

  ari_request_free (self->request);
  g_ptr_array_unref (self->presets);
  g_ptr_array_unref (self->lessons);
  G_OBJECT_CLASS (ari_print_form_parent_class)->finalize (object);
}

static void
ari_print_form_class_init (AriPrintFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ari_print_form_dispose;
  G_OBJECT_CLASS (klass)->finalize = ari_print_form_finalize;
  gtk_widget_class_install_action (widget_class, "form.read", NULL, read_action);
  gtk_widget_class_install_action (widget_class, "form.add-lot", NULL, add_lot_action);
  gtk_widget_class_install_action (widget_class, "form.remove-lot", "u", remove_lot_action);
  changed_signal = g_signal_new ("changed", ARI_TYPE_PRINT_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
ari_print_form_init (AriPrintForm *self)
{
  self->presets = g_ptr_array_new ();
  self->lessons = g_ptr_array_new ();
}

AriPrintForm *
ari_print_form_new (AriRequest *request, AriStore *store)
{
  AriPrintForm *self = g_object_new (ARI_TYPE_PRINT_FORM, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 18);

  add_presets (self, box);
  add_content (self, box, store);
  add_layout (self, box);
  add_seed (self, box);
  adw_bin_set_child (ADW_BIN (self), ari_scrolling_page_new (box, MAX_WIDTH));
  gtk_widget_add_css_class (box, "print-form");
  self->request = request;
  ari_print_form_update (self);
  return self;
}

AriRequest *
ari_print_form_get_request (AriPrintForm *self)
{
  return self->request;
}

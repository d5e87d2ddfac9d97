#include "config.h"

#include "app/print/print-view.h"

#include "app/direction.h"
#include "app/focus.h"
#include "app/print/press.h"
#include "app/print/preview.h"
#include "app/print/print-form.h"
#include "app/widgets/boxes.h"

#include <glib/gi18n.h>

enum {
  FORM_WIDTH = 380,
  LEAST_PREVIEW_WIDTH = 300,
};

typedef void (*OutputFunc) (AriPress *press, GtkWidget *from);

struct _AriPrintView {
  GtkWidget parent_instance;

  AriPrintForm *form;
  AriPreview *preview;
  GtkWidget *bar;
  GtkWidget *message_row;
  GtkLabel *message;
  GtkButton *remedy_button;
  GtkWidget *progress_row;
  GtkProgressBar *progress;
  GtkToggleButton *preview_toggle;
  GtkLabel *page_count;
  GtkWidget *print_button;

  GSettings *settings;
  AriStore *store;
  AriPress *press;
  OutputFunc output; /* that waits for the pages, or NULL */
  guint seed;        /* of the last request */

  /* Without the preview, progress and refusals go in the bar. */
  gboolean preview_shown;
  guint bar_update;
};

G_DEFINE_FINAL_TYPE (AriPrintView, ari_print_view, GTK_TYPE_WIDGET)

static AriRequest *
get_request (AriPrintView *self)
{
  return ari_print_form_get_request (self->form);
}

static void
show_progress (AriPrintView *self, const AriPressState *state)
{
  g_autofree char *count = g_strdup_printf (_ ("%u of %u ready"), state->done, state->total);

  gtk_widget_set_visible (self->progress_row, state->slow && !self->preview_shown);
  if (state->busy)
    ari_preview_show_busy (self->preview, _ ("Making the pages…"), state->done, state->total);
  gtk_progress_bar_set_text (self->progress, state->total > 0 ? count : _ ("Making the pages…"));
  if (state->total > 0)
    gtk_progress_bar_set_fraction (self->progress, (double) state->done / state->total);
  else
    gtk_progress_bar_pulse (self->progress);
}

static char *
dup_remedy_label (AriPrintView *self, const AriPressState *state)
{
  if (state->remedy == NULL)
    return g_error_matches (state->error, G_IO_ERROR, G_IO_ERROR_CANCELLED)
               ? g_strdup (_ ("Try Again"))
               : NULL;
  if (!g_str_equal (state->remedy->paper, get_request (self)->paper))
    return g_strdup (_ ("Use A3 Paper"));
  return g_strdup_printf (ngettext ("Use %d per Page", "Use %d per Page", state->remedy->per_page),
                          state->remedy->per_page);
}

static void
show_outcome (AriPrintView *self, const AriPressState *state)
{
  int n_pages = state->document ? ari_document_count_pages (state->document) : 0;
  g_autofree char *count = g_strdup_printf (ngettext ("%d page", "%d pages", n_pages), n_pages);
  g_autofree char *remedy = dup_remedy_label (self, state);
  g_autofree char *message =
      state->error ? g_strdup (state->error->message)
                   : g_strjoinv (" ", (GStrv) ari_document_get_notices (state->document));

  gtk_label_set_text (self->page_count, n_pages > 0 ? count : "");
  gtk_label_set_text (self->message, message);
  gtk_widget_set_visible (self->message_row,
                          state->document ? *message != '\0' : !self->preview_shown);
  gtk_button_set_label (self->remedy_button, remedy ? remedy : "");
  ari_set_accessible_label (self->remedy_button, remedy ? remedy : "");
  gtk_widget_set_visible (GTK_WIDGET (self->remedy_button), remedy != NULL);
  if (state->document != NULL)
    ari_preview_show_document (self->preview, state->document);
  else
    ari_preview_show_error (self->preview, _ ("Nothing to Print Yet"), message, remedy);
}

static void
run_output (AriPrintView *self)
{
  const AriPressState *state = ari_press_get_state (self->press);

  if (state->busy)
    return;

  OutputFunc output = self->output;

  self->output = NULL;
  if (output != NULL && state->document != NULL && gtk_widget_get_mapped (GTK_WIDGET (self)))
    output (self->press, GTK_WIDGET (self));
}

/* The last pages stay up through a short wait, so that the view does not flicker. */
static void
on_press_changed (AriPrintView *self)
{
  const AriPressState *state = ari_press_get_state (self->press);

  gtk_widget_action_set_enabled (GTK_WIDGET (self), "print.print", state->error == NULL);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "print.save", state->error == NULL);
  show_progress (self, state);
  if (!state->busy) {
    show_outcome (self, state);
  } else if (state->slow) {
    gtk_widget_set_visible (self->message_row, FALSE);
    gtk_label_set_text (self->page_count, "");
  }
  run_output (self);
}

static void
on_form_changed (AriPrintView *self)
{
  g_settings_set_value (self->settings, "print", ari_request_to_variant (get_request (self)));
  self->output = NULL;
  /* Each preset draws a seed. Other changes leave the same page in view, to be compared. */
  if (self->seed != get_request (self)->seed)
    ari_preview_rewind (self->preview);
  self->seed = get_request (self)->seed;
  ari_press_submit (self->press, get_request (self));
}

static void
ask_for_output (AriPrintView *self, OutputFunc output)
{
  ari_print_form_commit (self->form);
  self->output = output;
  run_output (self);
}

void
ari_print_view_print (AriPrintView *self)
{
  ask_for_output (self, ari_press_print);
}

static void
print_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ari_print_view_print (ARI_PRINT_VIEW (widget));
}

static void
save_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  ask_for_output (ARI_PRINT_VIEW (widget), ari_press_save);
}

/* The focus starts in the bar, which has no use for these keys. */
static gboolean
turn_page (GtkWidget *widget, GVariant *action, gpointer data)
{
  gtk_widget_activate_action (GTK_WIDGET (ARI_PRINT_VIEW (widget)->preview),
                              g_variant_get_string (action, NULL), NULL);
  return TRUE;
}

static void
on_cancel (AriPrintView *self)
{
  ari_press_stop (self->press);
}

static void
on_remedy (AriPrintView *self)
{
  const AriRequest *remedy = ari_press_get_state (self->press)->remedy;

  if (remedy != NULL) {
    get_request (self)->per_page = remedy->per_page;
    ari_request_set_text (&get_request (self)->paper, remedy->paper);
  }
  ari_print_form_update (self->form);
  gtk_widget_grab_focus (self->print_button);
}

void
ari_print_view_prepare (AriPrintView *self, const AriPreset *preset, const AriLesson *lesson)
{
  AriRequest *request = get_request (self);

  if (request->content != preset->content) {
    ari_preset_apply (preset, request);
    /* It was typed for another job, and would replace the puzzle's or the lesson's own. */
    ari_request_set_text (&request->title, "");
  }
  if (lesson != NULL)
    request->lesson = lesson;
  ari_print_form_update (self->form);
  gtk_widget_grab_focus (self->print_button);
}

void
ari_print_view_set_file (AriPrintView *self, GFile *file)
{
  g_set_object (&get_request (self)->file, file);
  ari_print_form_update (self->form);
}

void
ari_print_view_set_puzzle (AriPrintView *self, const AriPuzzle *puzzle)
{
  g_autofree AriCellState *cells = g_new0 (AriCellState, puzzle->board->n_cells);

  for (int cell = 0; cell < puzzle->board->n_cells; cell++)
    cells[cell].value = puzzle->givens[cell];
  ari_request_set_game (get_request (self), puzzle, cells);
  ari_print_form_update (self->form);
}

void
ari_print_view_follow_game (AriPrintView *self)
{
  AriGame *game = ari_store_get_game (self->store);
  AriRequest *request = get_request (self);
  g_autoptr (AriRequest) before = ari_request_copy (request);

  ari_request_set_game (request, game ? ari_game_get_puzzle (game) : NULL,
                        game ? ari_game_get_cells (game) : NULL);
  request->uniqueness = g_settings_get_boolean (self->settings, "use-uniqueness");
  if (request->uniqueness != before->uniqueness || !ari_request_has_same_pieces (before, request))
    ari_print_form_update (self->form);
}

static void
ari_print_view_map (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ari_print_view_parent_class)->map (widget);
  ari_print_view_follow_game (ARI_PRINT_VIEW (widget));
}

static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  AriPrintView *self = ARI_PRINT_VIEW (widget);
  int form;
  int preview;
  int bar;

  gtk_widget_measure (GTK_WIDGET (self->form), orientation, -1, &form, NULL, NULL, NULL);
  gtk_widget_measure (GTK_WIDGET (self->preview), orientation, -1, &preview, NULL, NULL, NULL);
  gtk_widget_measure (self->bar, orientation, -1, &bar, NULL, NULL, NULL);
  *minimum = *natural = orientation == GTK_ORIENTATION_VERTICAL ? MAX (form, preview) + bar
                                                                : MAX (MAX (form, preview), bar);
}

static gboolean
update_bar (gpointer view)
{
  ARI_PRINT_VIEW (view)->bar_update = 0;
  on_press_changed (view);
  return G_SOURCE_REMOVE;
}

static void
place (gpointer child, gboolean shown, GtkAllocation area)
{
  gtk_widget_set_child_visible (child, shown);
  if (shown)
    gtk_widget_size_allocate (child, &area, -1);
}

/* A count that is cut short says nothing. */
static void
hide_if_cut (GtkLabel *label)
{
  gtk_widget_set_child_visible (GTK_WIDGET (label),
                                !pango_layout_is_ellipsized (gtk_label_get_layout (label)));
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  AriPrintView *self = ARI_PRINT_VIEW (widget);
  gboolean previewing = gtk_toggle_button_get_active (self->preview_toggle);
  gboolean mirrored = ari_is_right_to_left (widget);
  int form;
  int bar;

  gtk_widget_measure (GTK_WIDGET (self->form), GTK_ORIENTATION_HORIZONTAL, -1, &form, NULL, NULL,
                      NULL);
  gtk_widget_measure (self->bar, GTK_ORIENTATION_VERTICAL, width, &bar, NULL, NULL, NULL);
  form = MAX (form, FORM_WIDTH);
  height = MAX (height - bar, 0);

  gboolean wide = width >= form + LEAST_PREVIEW_WIDTH;
  int rest = wide ? width - form : width;

  form = wide ? form : width;
  place (self->form, wide || !previewing,
         (GtkAllocation){ mirrored ? width - form : 0, 0, form, height });
  place (self->preview, wide || previewing,
         (GtkAllocation){ mirrored ? 0 : width - rest, 0, rest, height });
  gtk_widget_set_child_visible (GTK_WIDGET (self->preview_toggle), !wide);
  place (self->bar, TRUE, (GtkAllocation){ 0, height, width, bar });
  hide_if_cut (self->page_count);
  if (self->preview_shown != (wide || previewing) && self->bar_update == 0)
    self->bar_update = g_idle_add (update_bar, self);
  self->preview_shown = wide || previewing;
}

static gboolean
ari_print_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (ARI_PRINT_VIEW (widget)->print_button) ||
         ari_focus_children (widget, GTK_DIR_TAB_FORWARD);
}

static void
ari_print_view_dispose (GObject *object)
{
  AriPrintView *self = ARI_PRINT_VIEW (object);
  GtkWidget *child;

  if (self->press != NULL) {
    g_signal_handlers_disconnect_by_data (self->press, self);
    g_signal_handlers_disconnect_by_data (self->form, self);
    ari_press_stop (self->press);
  }
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);
  g_clear_handle_id (&self->bar_update, g_source_remove);
  g_clear_object (&self->press);
  g_clear_object (&self->settings);
  g_clear_object (&self->store);
  G_OBJECT_CLASS (ari_print_view_parent_class)->dispose (object);
}

static void
ari_print_view_class_init (AriPrintViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ari_print_view_dispose;
  widget_class->map = ari_print_view_map;
  widget_class->measure = measure;
  widget_class->size_allocate = size_allocate;
  widget_class->focus = ari_focus_children;
  widget_class->grab_focus = ari_print_view_grab_focus;
  gtk_widget_class_set_css_name (widget_class, "printview");
  gtk_widget_class_install_action (widget_class, "print.print", NULL, print_action);
  gtk_widget_class_install_action (widget_class, "print.save", NULL, save_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "print.save",
                                       NULL);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Up, 0, turn_page, "s",
                                "preview.previous");
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Page_Down, 0, turn_page, "s", "preview.next");

  g_type_ensure (ARI_TYPE_PREVIEW);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/print/print-view.ui");
  gtk_widget_class_bind_template_child (widget_class, AriPrintView, preview);
  gtk_widget_class_bind_template_child (widget_class, AriPrintView, bar);
  gtk_widget_class_bind_template_child (widget_class, AriPrintView, message_row);
  gtk_widget_class_bind_template_child (widget_class, AriPrintView, message);
  gtk_widget_class_bind_template_child (widget_class, AriPrintView, remedy_button);
  gtk_widget_class_bind_template_child (widget_class, AriPrintView, progress_row);
  gtk_widget_class_bind_template_child (widget_class, AriPrintView, progress);
  gtk_widget_class_bind_template_child (widget_class, AriPrintView, preview_toggle);
  gtk_widget_class_bind_template_child (widget_class, AriPrintView, page_count);
  gtk_widget_class_bind_template_child (widget_class, AriPrintView, print_button);
  gtk_widget_class_bind_template_callback (widget_class, on_cancel);
  gtk_widget_class_bind_template_callback (widget_class, on_remedy);
  /* A new allocation would not do: a scrolled window asks for a resize when it is first mapped. */
  gtk_widget_class_bind_template_callback (widget_class, gtk_widget_queue_resize);
}

static void
ari_print_view_init (AriPrintView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->press = g_object_new (ARI_TYPE_PRESS, NULL);
  g_signal_connect_swapped (self->press, "changed", G_CALLBACK (on_press_changed), self);
}

AriPrintView *
ari_print_view_new (GSettings *settings, AriStore *store)
{
  AriPrintView *self = g_object_new (ARI_TYPE_PRINT_VIEW, NULL);
  g_autoptr (GVariant) last = g_settings_get_value (settings, "print");

  self->settings = g_object_ref (settings);
  self->store = g_object_ref (store);
  self->form = ari_print_form_new (ari_request_from_variant (last), store);
  gtk_widget_insert_after (GTK_WIDGET (self->form), GTK_WIDGET (self), NULL);
  g_signal_connect_swapped (self->form, "changed", G_CALLBACK (on_form_changed), self);
  ari_press_submit (self->press, get_request (self));
  return self;
}

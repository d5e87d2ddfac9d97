#include "config.h"

#include "app/board/board-layout.h"
#include "app/compat.h"
#include "app/editor/editor-view-private.h"
#include "app/focus.h"

#include <glib/gi18n.h>

enum {
  NOTE_HEIGHT = 60,
};

G_DEFINE_FINAL_TYPE (AriEditorView, ari_editor_view, GTK_TYPE_WIDGET)

const AriDrawTool *
ari_editor_view_get_clue_tool (AriEditorView *self)
{
  return self->clue.clue == ARI_NO_CLUE ? NULL : ari_draft_get_clue_tool (self->draft, self->clue);
}

static char *
dup_sentence (AriEditorView *self)
{
  const AriDrawTool *clue_tool = ari_editor_view_get_clue_tool (self);

  if (gtk_widget_get_visible (GTK_WIDGET (self->progress)))
    return g_strdup (ari_editor_view_get_job_text (self));
  if (self->message != NULL)
    return g_strdup (self->message);
  if (clue_tool != NULL && clue_tool->value != ARI_VALUE_NONE) {
    g_autofree char *value = ari_draft_dup_clue_value (self->draft, self->clue);

    if (*value && clue_tool->value == ARI_VALUE_DIGITS)
      /* Translators: %s is one or more digits, written together. */
      return g_strdup_printf (_ ("This clue lists “%s”. Type to change its digits."), value);
    /* Translators: %s is a clue's number, such as the sum of a cage. */
    return *value ? g_strdup_printf (_ ("This clue’s value is %s. Type to change it."), value)
                  : g_strdup (_ ("Type this clue’s value, if it has one."));
  }
  return g_strdup (self->tool ? self->tool->instruction
                              : _ ("Type the digits row by row. Space or 0 skips a cell."));
}

void
ari_editor_view_refresh (AriEditorView *self)
{
  const AriDrawTool *clue_tool = ari_editor_view_get_clue_tool (self);
  gboolean is_busy = gtk_widget_get_visible (GTK_WIDGET (self->progress));
  int n_digits = ari_draft_get_puzzle (self->draft)->board->size;
  g_autofree char *sentence = dup_sentence (self);
  const char *tool_name = self->tool ? self->tool->name : C_ ("tool", "Digits");

  /* A sum needs every figure, however small the grid. */
  if (self->tool != NULL && self->tool->value == ARI_VALUE_NUMBER)
    n_digits = MAX (n_digits, 9);
  ari_editor_pad_update (self->pad, n_digits, clue_tool && clue_tool->value == ARI_VALUE_NUMBER);
  gtk_label_set_text (self->tool_name, tool_name);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->tool_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, tool_name, -1);
  gtk_label_set_text (self->sentence, sentence);
  gtk_widget_set_visible (self->cancel_button, is_busy);
  gtk_widget_set_visible (self->clue_button, !is_busy && clue_tool != NULL);
  gtk_widget_set_visible (self->fill_button,
                          !is_busy && self->tool && self->tool->gesture == ARI_GESTURE_PATTERN);
  ari_editor_view_enable_actions (self);
}

void
ari_editor_view_say (AriEditorView *self, const char *message)
{
  g_free (self->message);
  self->message = g_strdup (message);
  ari_editor_view_refresh (self);
  ari_compat_announce (GTK_WIDGET (self), gtk_label_get_text (self->sentence));
}

static const AriCellSet *
get_conflicts (AriEditorView *self)
{
  return self->analysis.n_culprits > 0 ? &self->analysis.culprits : &self->analysis.conflicts;
}

static void
show_possible_digits (AriEditorView *self, const AriPuzzle *puzzle)
{
  g_autofree AriCellState *cells = g_new0 (AriCellState, puzzle->board->n_cells);

  for (int cell = 0; cell < puzzle->board->n_cells; cell++) {
    cells[cell].value = puzzle->givens[cell];
    cells[cell].center = puzzle->givens[cell] ? 0 : self->analysis.possible[cell];
  }
  ari_board_view_show (self->board, puzzle, cells, NULL);
}

void
ari_editor_view_show_board (AriEditorView *self)
{
  const AriPuzzle *puzzle = ari_draft_get_puzzle (self->draft);
  AriDraftMarks marks = { .has_regions = !ari_draft_has_whole_regions (self->draft) };

  ari_editor_view_get_open_cells (self, &marks.open);
  ari_cell_set_copy (&marks.redundant, &self->analysis.redundant);
  ari_cell_set_copy (&marks.pattern, ari_draft_get_pattern (self->draft));
  memcpy (marks.regions, ari_draft_get_regions (self->draft),
          puzzle->board->n_cells * sizeof *marks.regions);
  ari_board_view_show_draft (self->board, puzzle, get_conflicts (self), &marks);
  if (self->analysis.has_possible)
    show_possible_digits (self, puzzle);
}

static void
on_draft_changed (AriEditorView *self)
{
  if (!self->keeps_clue)
    self->clue.clue = ARI_NO_CLUE;
  g_clear_pointer (&self->message, g_free);
  ari_editor_view_analyze (self);
  ari_editor_view_show_board (self);
  ari_editor_view_refresh (self);
}

static AriBoardParts
get_parts (GtkWidget *widget)
{
  AriEditorView *self = ARI_EDITOR_VIEW (widget);

  return (AriBoardParts){ .board = GTK_WIDGET (self->board),
                          .status = self->status,
                          .pad = GTK_WIDGET (self->pad),
                          .tools = self->tools,
                          .note = self->note,
                          .reserve = NOTE_HEIGHT };
}

static gboolean
ari_editor_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (ARI_EDITOR_VIEW (widget)->board));
}

static void
ari_editor_view_dispose (GObject *object)
{
  AriEditorView *self = ARI_EDITOR_VIEW (object);
  GtkWidget *child;

  if (self->draft != NULL) {
    g_signal_handlers_disconnect_by_data (self->draft, self);
    ari_editor_view_stop_job (self);
    ari_editor_view_stop_analysis (self);
  }
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (self))) != NULL)
    gtk_widget_unparent (child);
  g_clear_object (&self->draft);
  g_clear_object (&self->actions);
  g_clear_pointer (&self->analyzed, ari_puzzle_unref);
  g_clear_pointer (&self->message, g_free);
  g_clear_pointer (&self->announced, g_free);
  G_OBJECT_CLASS (ari_editor_view_parent_class)->dispose (object);
}

static void
ari_editor_view_class_init (AriEditorViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ari_editor_view_dispose;
  widget_class->focus = ari_focus_children;
  widget_class->grab_focus = ari_editor_view_grab_focus;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK, "edit.undo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_z, GDK_CONTROL_MASK | GDK_SHIFT_MASK,
                                       "edit.redo", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_y, GDK_CONTROL_MASK, "edit.redo",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_t, GDK_CONTROL_MASK,
                                       "edit.choose-tool", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_u, GDK_CONTROL_MASK,
                                       "edit.make-unique", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_m, GDK_CONTROL_MASK, "edit.minimize",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_d, GDK_CONTROL_MASK,
                                       "edit.possible-digits", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Return, GDK_CONTROL_MASK, "edit.play",
                                       NULL);

  g_type_ensure (ARI_TYPE_BOARD_VIEW);
  g_type_ensure (ARI_TYPE_EDITOR_PAD);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/editor/editor-view.ui");
  gtk_widget_class_bind_template_child (widget_class, AriEditorView, board);
  gtk_widget_class_bind_template_child (widget_class, AriEditorView, status);
  gtk_widget_class_bind_template_child (widget_class, AriEditorView, verdict);
  gtk_widget_class_bind_template_child (widget_class, AriEditorView, legend);
  gtk_widget_class_bind_template_child (widget_class, AriEditorView, pad);
  gtk_widget_class_bind_template_child (widget_class, AriEditorView, tools);
  gtk_widget_class_bind_template_child (widget_class, AriEditorView, tool_button);
  gtk_widget_class_bind_template_child (widget_class, AriEditorView, tool_name);
  gtk_widget_class_bind_template_child (widget_class, AriEditorView, more_button);
  gtk_widget_class_bind_template_child (widget_class, AriEditorView, note);
  gtk_widget_class_bind_template_child (widget_class, AriEditorView, sentence);
  gtk_widget_class_bind_template_child (widget_class, AriEditorView, clue_button);
  gtk_widget_class_bind_template_child (widget_class, AriEditorView, fill_button);
  gtk_widget_class_bind_template_child (widget_class, AriEditorView, cancel_button);
  gtk_widget_class_bind_template_child (widget_class, AriEditorView, progress);
}

static void
ari_editor_view_init (AriEditorView *self)
{
  self->clue.clue = ARI_NO_CLUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self), ari_board_layout_new (get_parts));
  ari_editor_view_add_actions (self);
  ari_editor_view_add_input (self);
}

GtkWidget *
ari_editor_view_new (AriDraft *draft)
{
  AriEditorView *self = g_object_new (ARI_TYPE_EDITOR_VIEW, NULL);

  self->draft = g_object_ref (draft);
  g_signal_connect_swapped (draft, "changed", G_CALLBACK (on_draft_changed), self);
  g_signal_connect_object (draft, "progress", G_CALLBACK (gtk_progress_bar_set_fraction),
                           self->progress, G_CONNECT_SWAPPED);
  on_draft_changed (self);
  return GTK_WIDGET (self);
}

#include "config.h"

#include "app/compat.h"
#include "app/editor/editor-view-private.h"
#include "app/editor/setup-page.h"
#include "app/open/share.h"
#include "app/widgets/lazy-menu.h"
#include "app/widgets/notices.h"

#include <glib/gi18n.h>

static void
type_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  ari_editor_view_type (view, g_variant_get_int32 (parameter));
}

static void
backspace_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  ari_editor_view_backspace (view);
}

static void
erase_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  ari_editor_view_erase (view);
}

static void
undo_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  ari_editor_view_let_go (view);
  ari_draft_undo (ARI_EDITOR_VIEW (view)->draft);
}

static void
redo_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  ari_editor_view_let_go (view);
  ari_draft_redo (ARI_EDITOR_VIEW (view)->draft);
}

static void
start_over_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  AriEditorView *self = view;

  gtk_widget_activate_action (view, "edit.tool", "s", "");
  ari_draft_reset (self->draft, NULL);
  ari_board_view_select (self->board, 0, FALSE);
  ari_editor_view_say (self, _ ("The grid is empty. Undo brings your puzzle back."));
}

static void
setup_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  ari_editor_view_let_go (view);
  ari_compat_show_page (GTK_WINDOW (gtk_widget_get_root (view)),
                        ari_setup_page_new (ARI_EDITOR_VIEW (view)->draft));
}

static AriBoardTool
get_board_tool (const AriDrawTool *tool)
{
  if (tool == NULL)
    return ARI_BOARD_TOOL_SELECT;
  switch (tool->gesture) {
  case ARI_GESTURE_CELL:
  case ARI_GESTURE_AREA:
  case ARI_GESTURE_CLONE:
  case ARI_GESTURE_REGION:
  case ARI_GESTURE_PATTERN:
    return ARI_BOARD_TOOL_AREA;
  default:
    return ARI_BOARD_TOOL_LINE;
  }
}

static void
change_tool (GSimpleAction *action, GVariant *id, gpointer view)
{
  AriEditorView *self = view;

  g_simple_action_set_state (action, id);
  ari_editor_view_let_go (self);
  self->tool = ari_draw_tool_from_id (g_variant_get_string (id, NULL));
  ari_board_view_set_tool (self->board, get_board_tool (self->tool));
  ari_editor_view_say (self, NULL);
}

static void
choose_tool_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  gtk_menu_button_popup (ARI_EDITOR_VIEW (view)->tool_button);
}

static void
make_unique_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  ari_editor_view_start_job (view, ARI_DRAFT_MAKE_UNIQUE);
}

static void
minimize_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  ari_editor_view_start_job (view, ARI_DRAFT_MINIMIZE);
}

/* With no shape to fill, it hands over the tool for drawing one. */
static void
fill_pattern_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  if (ari_draft_is_blank (ARI_EDITOR_VIEW (view)->draft))
    gtk_widget_activate_action (view, "edit.tool", "s", "pattern");
  else
    ari_editor_view_start_job (view, ARI_DRAFT_FILL_PATTERN);
}

static void
change_possible_digits (GSimpleAction *action, GVariant *shown, gpointer view)
{
  AriEditorView *self = view;

  g_simple_action_set_state (action, shown);
  self->depth = g_variant_get_boolean (shown) ? ARI_ANALYZE_POSSIBLE : ARI_ANALYZE_PLAIN;
  g_clear_pointer (&self->analyzed, ari_puzzle_unref);
  g_clear_pointer (&self->message, g_free);
  ari_editor_view_analyze (self);
  ari_editor_view_refresh (self);
}

static void
cancel_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  ari_editor_view_stop_job (view);
  ari_editor_view_refresh (view);
}

static void
leave_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  g_autofree char *name = g_strdup_printf ("win.%s-draft", g_action_get_name (G_ACTION (action)));

  gtk_widget_activate_action (view, name, NULL);
}

static void
copy_action (GSimpleAction *action, GVariant *parameter, gpointer view)
{
  ari_share_copy_whole (view, ari_draft_get_puzzle (ARI_EDITOR_VIEW (view)->draft));
}

static void
share_action (GSimpleAction *action, GVariant *id, gpointer view)
{
  AriRecord record = { .puzzle =
                           (AriPuzzle *) ari_draft_get_puzzle (ARI_EDITOR_VIEW (view)->draft) };

  if (g_str_equal (g_action_get_name (G_ACTION (action)), "copy-as"))
    ari_share_copy (view, &record, g_variant_get_string (id, NULL));
  else
    ari_share_save (view, &record, g_variant_get_string (id, NULL));
}

static void
enable (AriEditorView *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self->actions), name)), enabled);
}

void
ari_editor_view_enable_actions (AriEditorView *self)
{
  gboolean is_blank = ari_draft_is_blank (self->draft);
  gboolean has_puzzle = self->analyzed != NULL;
  gboolean may_solve = has_puzzle && self->analysis.solutions != ARI_SOLUTIONS_NONE;
  gboolean may_work = self->working == NULL && (has_puzzle || is_blank);

  enable (self, "undo", ari_draft_can_undo (self->draft));
  enable (self, "redo", ari_draft_can_redo (self->draft));
  enable (self, "start-over", !is_blank);
  enable (self, "make-unique", may_work);
  enable (self, "minimize", may_work && has_puzzle);
  enable (self, "fill-pattern", may_work);
  enable (self, "play", may_solve);
  enable (self, "print", may_solve);
  enable (self, "walkthrough", may_solve && self->latest.solutions >= ARI_SOLUTIONS_ONE);
  enable (self, "watch", has_puzzle);
  enable (self, "copy", has_puzzle);
  enable (self, "copy-as", has_puzzle);
  enable (self, "save-as", has_puzzle);
}

void
ari_editor_view_try (AriEditorView *self, const char *action, GVariant *parameter)
{
  GtkWidget *view = GTK_WIDGET (self);

  if (g_action_group_get_action_enabled (G_ACTION_GROUP (self->actions), action))
    g_action_group_activate_action (G_ACTION_GROUP (self->actions), action, parameter);
  else if (self->analyzed == NULL)
    ari_show_brief_toast (view, _ ("The puzzle is not finished yet"));
  else if (self->analysis.solutions == ARI_SOLUTIONS_NONE)
    ari_show_brief_toast (view, _ ("This puzzle has no solution"));
  else
    ari_show_brief_toast (view, _ ("The puzzle is still being checked"));
}

static void
append_tool (GMenu *menu, const char *name, const char *id)
{
  g_autoptr (GMenuItem) item = g_menu_item_new (name, NULL);

  g_menu_item_set_action_and_target (item, "edit.tool", "s", id);
  g_menu_append_item (menu, item);
}

static void
fill_tool_menu (GMenu *menu)
{
  g_autoptr (GMenu) basics = g_menu_new ();
  g_autoptr (GMenu) clues = g_menu_new ();

  append_tool (basics, C_ ("tool", "Digits"), "");
  for (const AriDrawTool *const *tool = ari_draw_tools (); *tool != NULL; tool++) {
    AriGesture gesture = (*tool)->gesture;

    if (gesture != ARI_GESTURE_SWITCH)
      append_tool (gesture == ARI_GESTURE_PATTERN || gesture == ARI_GESTURE_REGION ? basics : clues,
                   (*tool)->name, (*tool)->id);
  }
  g_menu_append_section (menu, NULL, G_MENU_MODEL (basics));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (clues));
}

static void
add_menus (AriEditorView *self)
{
  GMenu *tools = ari_get_shared_menu ("editor-tools");
  GMenu *more = ari_get_shared_menu ("editor");

  /* The first editor completes them. */
  if (g_menu_model_get_n_items (G_MENU_MODEL (tools)) == 0) {
    g_autoptr (GMenuModel) sharing = ari_share_new_menu ("edit.copy-as", "edit.save-as");

    fill_tool_menu (tools);
    g_menu_insert_section (more, 2, NULL, sharing);
  }
  gtk_menu_button_set_menu_model (self->tool_button, G_MENU_MODEL (tools));
  gtk_menu_button_set_menu_model (self->more_button, G_MENU_MODEL (more));
}

/* After a menu, typing should go on where it left off. */
static void
focus_board (GtkWidget *view)
{
  gtk_widget_grab_focus (view);
}

void
ari_editor_view_add_actions (AriEditorView *self)
{
  static const GActionEntry actions[] = {
    { "type", type_action, "i" },
    { "backspace", backspace_action },
    { "erase", erase_action },
    { "undo", undo_action },
    { "redo", redo_action },
    { "start-over", start_over_action },
    { "setup", setup_action },
    { "tool", NULL, "s", "''", change_tool },
    { "choose-tool", choose_tool_action },
    { "make-unique", make_unique_action },
    { "minimize", minimize_action },
    { "fill-pattern", fill_pattern_action },
    { "possible-digits", NULL, NULL, "false", change_possible_digits },
    { "cancel", cancel_action },
    { "play", leave_action },
    { "print", leave_action },
    { "walkthrough", leave_action },
    { "watch", leave_action },
    { "copy", copy_action },
    { "copy-as", share_action, "s" },
    { "save-as", share_action, "s" },
  };

  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "edit", G_ACTION_GROUP (self->actions));
  add_menus (self);
  ari_refocus_after_menu (self->tool_button, focus_board, GTK_WIDGET (self));
  ari_refocus_after_menu (self->more_button, focus_board, GTK_WIDGET (self));
}

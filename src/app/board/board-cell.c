#include "config.h"

#include "app/board/board-cell.h"

#include "app/compat.h"
#include "core/game/annotate.h"
#include "core/game/notes.h"
#include "core/model/names.h"

#include <glib/gi18n.h>

struct _AriBoardCell {
  GtkWidget parent_instance;

  int index;
  char *label;
  char *clues;
  int thread_depth;
  gboolean is_tried;
  gboolean concealed;
  gboolean selected;
  gconstpointer board; /* whose clues were described; only compared */
};

G_DEFINE_FINAL_TYPE (AriBoardCell, ari_board_cell, GTK_TYPE_WIDGET)

static char *
dup_names (AriDigits digits, const char *(*name) (int) )
{
  GString *names = g_string_new (NULL);

  ARI_FOREACH_DIGIT (digit, digits)
    g_string_append_printf (names, "%s%s", names->len ? " " : "", name (digit));
  return g_string_free (names, FALSE);
}

static void
append_flag (GString *label, const AriCellSet *cells, int cell, const char *text)
{
  if (cells != NULL && ari_cell_set_has (cells, cell))
    g_string_append_printf (label, ", %s", text);
}

static void
append_link (GString *label, const AriBoard *board, AriLinkStyle style, int digit, AriCandidate to)
{
  g_autofree char *end = ari_dup_candidate_label (board, to);

  g_string_append_printf (
      g_string_append (label, ", "),
      /* Translators: The first %s is a digit, and the second is like "5 in R4C7". */
      style == ARI_LINK_STYLE_STRONG ? C_ ("cell", "strong link from %s to %s")
                                     : C_ ("cell", "weak link from %s to %s"),
      ari_name_digit (digit), end);
}

static void
append_links (GString *label, const AriScene *scene, int cell)
{
  const AriBoard *board = scene->puzzle->board;

  for (int holder = 0; holder < board->n_cells; holder++) {
    for (int i = 0; i < ari_cell_count_links (&scene->cells[holder]); i++) {
      const AriCellLink *link = &scene->cells[holder].links[i];

      if ((holder != cell && link->to_cell != cell) ||
          !ari_annotations_shows_link (board, scene->cells, holder, link))
        continue;
      if (holder == cell)
        append_link (label, board, link->style, link->digit,
                     (AriCandidate){ link->to_cell, link->to_digit });
      else
        append_link (label, board, link->style, link->to_digit,
                     (AriCandidate){ holder, link->digit });
    }
  }
}

static void
append_annotations (GString *label, const AriScene *scene, int cell)
{
  const guint8 *colors = scene->cells[cell].candidate_colors;

  ARI_FOREACH_DIGIT (digit, ari_annotations_get_open (scene->puzzle->board, scene->cells, cell))
    if (colors[digit - 1] != 0)
      g_string_append_printf (g_string_append (label, ", "), C_ ("cell", "candidate %s colored %s"),
                              ari_name_digit (digit), ari_cell_color_name (colors[digit - 1]));
  append_links (label, scene, cell);
  if (scene->picked.digit != 0 && scene->picked.cell == cell)
    g_string_append_printf (g_string_append (label, ", "), C_ ("cell", "link started at %s"),
                            ari_name_digit (scene->picked.digit));
}

static void
append_draft_marks (GString *label, const AriDraftMarks *draft_marks, int cell, gboolean is_given,
                    gboolean plain_rings)
{
  append_flag (label, is_given ? &draft_marks->redundant : NULL, cell, C_ ("cell", "redundant"));
  append_flag (label, is_given ? NULL : &draft_marks->open, cell, C_ ("cell", "still open"));
  append_flag (label, &draft_marks->pattern, cell,
               plain_rings ? C_ ("cell", "ringed") : C_ ("cell", "in the pattern"));
  if (draft_marks->has_regions && draft_marks->regions[cell] != ARI_NO_REGION)
    g_string_append_printf (g_string_append (label, ", "), C_ ("cell", "region %d"),
                            draft_marks->regions[cell] + 1);
}

static void
append_details (GString *label, const AriScene *scene, int cell)
{
  const AriCellState *state = &scene->cells[cell];
  g_autofree char *corner = dup_names (state->value ? 0 : state->corner, ari_name_digit);
  g_autofree char *center = dup_names (state->value ? 0 : state->center, ari_name_digit);
  g_autofree char *colors = dup_names (state->colors, ari_cell_color_name);

  if (scene->puzzle->givens[cell] != 0)
    /* Translators: This and the next few are added to what a screen reader says of a cell. */
    g_string_append_printf (label, ", %s", C_ ("cell", "given"));
  append_flag (label, scene->conflicts, cell, C_ ("cell", "in conflict"));
  append_flag (label, scene->wrong, cell, C_ ("cell", "wrong"));
  if (*corner)
    g_string_append_printf (g_string_append (label, ", "), C_ ("cell", "corner marks %s"), corner);
  if (*center)
    g_string_append_printf (g_string_append (label, ", "), C_ ("cell", "center marks %s"), center);
  if (*colors)
    g_string_append_printf (g_string_append (label, ", "), C_ ("cell", "colored %s"), colors);
  if (state->value == 0)
    append_annotations (label, scene, cell);
  append_flag (label, scene->places, cell, C_ ("cell", "can take the highlighted digit"));
  append_flag (label, scene->pairs, cell, C_ ("cell", "two candidates"));
}

static char *
dup_label (const AriScene *scene, int cell, gboolean plain_rings)
{
  AriPoint point = scene->puzzle->board->layout->points[cell];
  int value = scene->cells[cell].value;
  GString *label = g_string_new (NULL);
  const char *content = value ? ari_name_digit (value) : C_ ("cell", "empty");

  /* Translators: What a screen reader says of a cell. %s is its digit, "empty" or "hidden". */
  g_string_printf (label, _ ("Row %d, column %d: %s"), point.row + 1, point.column + 1,
                   scene->concealed ? C_ ("cell", "hidden") : content);
  if (!scene->concealed)
    append_details (label, scene, cell);
  if (!scene->concealed && scene->draft_marks != NULL)
    append_draft_marks (label, scene->draft_marks, cell, value != 0, plain_rings);
  return g_string_free (label, FALSE);
}

static void
update_name (AriBoardCell *self)
{
  g_autoptr (GString) name = g_string_new (self->label);

  if (self->thread_depth > 0 && !self->concealed)
    g_string_append_printf (g_string_append (name, ", "),
                            /* Translators: %d is 1, or more for a thread inside another. */
                            self->is_tried ? C_ ("cell", "tried in thread %d")
                                           : C_ ("cell", "in thread %d"),
                            self->thread_depth);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, name->str,
                                  -1);
}

void
ari_board_cell_set_thread (AriBoardCell *self, int depth, gboolean is_tried)
{
  if (depth == self->thread_depth && is_tried == self->is_tried)
    return;
  self->thread_depth = depth;
  self->is_tried = is_tried;
  update_name (self);
}

/* This also clears an announcement. */
static void
describe_clues (AriBoardCell *self)
{
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  self->clues ? self->clues : "", -1);
}

void
ari_board_cell_describe (AriBoardCell *self, const AriScene *scene, gboolean plain_rings)
{
  g_autofree char *label = dup_label (scene, self->index, plain_rings);
  gboolean selected = scene->selection && ari_cell_set_has (scene->selection, self->index);

  if (g_strcmp0 (label, self->label) != 0) {
    g_free (self->label);
    self->label = g_steal_pointer (&label);
    self->concealed = scene->concealed;
    update_name (self);
    /* Orca passes over a table cell's new name, which is the only reply to a digit or an undo. */
    if (selected && self->selected && scene->explanation == NULL && !scene->concealed &&
        gtk_widget_has_focus (GTK_WIDGET (self)))
      ari_compat_announce (GTK_WIDGET (self), self->label);
  }
  /* Clues are worded only for a cell that is about to be heard. */
  if (selected && (!self->selected || self->board != scene->puzzle->board)) {
    g_free (self->clues);
    self->clues = ari_dup_clue_note (scene->puzzle->board, self->index, "");
    self->board = scene->puzzle->board;
    describe_clues (self);
  }
  if (selected != self->selected) {
    self->selected = selected;
    if (selected)
      gtk_widget_set_state_flags (GTK_WIDGET (self), GTK_STATE_FLAG_SELECTED, FALSE);
    else
      gtk_widget_unset_state_flags (GTK_WIDGET (self), GTK_STATE_FLAG_SELECTED);
    gtk_accessible_update_state (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_STATE_SELECTED, selected,
                                 -1);
  }
}

/* What was announced before the focus left would be spoken again on its return. */
static void
ari_board_cell_state_flags_changed (GtkWidget *widget, GtkStateFlags before)
{
  if (gtk_widget_get_state_flags (widget) & ~before & GTK_STATE_FLAG_FOCUSED)
    describe_clues (ARI_BOARD_CELL (widget));
  GTK_WIDGET_CLASS (ari_board_cell_parent_class)->state_flags_changed (widget, before);
}

static void
ari_board_cell_finalize (GObject *object)
{
  g_free (ARI_BOARD_CELL (object)->label);
  g_free (ARI_BOARD_CELL (object)->clues);
  G_OBJECT_CLASS (ari_board_cell_parent_class)->finalize (object);
}

static void
ari_board_cell_class_init (AriBoardCellClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = ari_board_cell_finalize;
  GTK_WIDGET_CLASS (klass)->state_flags_changed = ari_board_cell_state_flags_changed;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GRID_CELL);
}

static void
ari_board_cell_init (AriBoardCell *self)
{
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
}

AriBoardCell *
ari_board_cell_new (int index)
{
  AriBoardCell *self = g_object_new (ARI_TYPE_BOARD_CELL, NULL);

  self->index = index;
  return self;
}

int
ari_board_cell_get_index (AriBoardCell *self)
{
  return self->index;
}

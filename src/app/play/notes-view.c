#include "app/play/notes-view.h"

#include "app/widgets/boxes.h"
#include "app/widgets/sentence.h"
#include "core/game/notes.h"

enum {
  MESSAGE,
  CONFLICT,
  HELP,
  COMBINATIONS,
  CLUES,
  PURPOSE,
  CREDIT,
  RULES,
  N_NOTES
};

struct _AriNotesView {
  AdwBin parent_instance;

  GtkLabel *labels[N_NOTES];
};

G_DEFINE_FINAL_TYPE (AriNotesView, ari_notes_view, ADW_TYPE_BIN)

/* A whole blank line between paragraphs would push them out of a small window. */
static void
set_paragraphs (GtkLabel *label, const char *text)
{
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  for (const char *gap = strstr (text, "\n\n"); gap != NULL; gap = strstr (gap + 2, "\n\n")) {
    PangoAttribute *low = pango_attr_scale_new (0.4);

    low->start_index = gap - text + 1;
    low->end_index = low->start_index + 1;
    pango_attr_list_insert (attributes, low);
  }
  gtk_label_set_text (label, text);
  gtk_label_set_attributes (label, attributes);
}

/* Takes the text. Even the same text, set again, would have the window laid out anew. */
static void
show_note (AriNotesView *self, int note, char *text)
{
  gboolean is_new = g_strcmp0 (gtk_label_get_text (self->labels[note]), text ? text : "") != 0;

  /* News comes first, where it would be missed by someone who has scrolled down to the rules. */
  if (is_new && text != NULL && (note <= HELP || note == RULES))
    ari_scroll_to (GTK_WIDGET (self->labels[note]), 0);
  if (note <= HELP && text != NULL)
    ari_show_sentence (self->labels[note], text);
  else if (is_new)
    set_paragraphs (self->labels[note], text ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (self->labels[note]), text != NULL);
  g_free (text);
}

void
ari_notes_view_update (AriNotesView *self, AriGame *game, const AriNotes *notes)
{
  int cell = notes->cell;
  const AriPuzzle *puzzle = ari_game_get_puzzle (game);
  const AriCellState *cells = ari_game_get_cells (game);
  AriAnswer answer = ari_game_get_answer (game);
  gboolean is_plain =
      puzzle->board->n_rules == 0 && puzzle->about == NULL && answer == ARI_ANSWER_UNIQUE;
  gboolean shown = !ari_clock_is_held (ari_game_get_clock (game), ARI_HOLD_PAUSED);

  /* What is spoken last is what is heard. */
  show_note (self, HELP, shown ? g_strdup (notes->help) : NULL);
  show_note (self, CONFLICT,
             shown && notes->tells_conflict ? ari_dup_conflict_note (puzzle->board, cells, cell)
                                            : NULL);
  show_note (self, MESSAGE, shown ? g_strdup (notes->message) : NULL);
  show_note (self, COMBINATIONS,
             shown ? ari_dup_combination_note (puzzle->board, cells, cell) : NULL);
  /* The note on a conflict quotes the clue that is broken. */
  show_note (
      self, CLUES,
      shown ? ari_dup_clue_note (puzzle->board, cell, gtk_label_get_text (self->labels[CONFLICT]))
            : NULL);
  show_note (self, PURPOSE, shown ? g_strdup (notes->purpose) : NULL);
  show_note (self, CREDIT, ari_dup_credit_note (puzzle));
  show_note (self, RULES, ari_dup_rules_note (puzzle, answer));
  /* Everyone knows the classic rule. */
  (is_plain ? gtk_widget_add_css_class
            : gtk_widget_remove_css_class) (GTK_WIDGET (self->labels[RULES]), "dim-label");
}

static void
ari_notes_view_class_init (AriNotesViewClass *klass)
{
}

static void
ari_notes_view_init (AriNotesView *self)
{
  static const char *const styles[N_NOTES][2] = {
    [MESSAGE] = { "heading" }, [CONFLICT] = { "error" },       [HELP] = { "accent" },
    [PURPOSE] = { "accent" },  [COMBINATIONS] = { "heading" }, [CREDIT] = { "heading" }
  };
  GtkBox *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 8,
                              "margin-top", 2, "margin-start", 4, "margin-end", 4, NULL);

  for (int note = 0; note < N_NOTES; note++) {
    self->labels[note] =
        g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "xalign",
                      0.0, "css-classes", styles[note], NULL);
    gtk_box_append (box, GTK_WIDGET (self->labels[note]));
  }
  adw_bin_set_child (ADW_BIN (self),
                     g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", box, "can-focus", FALSE,
                                   "vexpand", TRUE, "vscrollbar-policy", GTK_POLICY_EXTERNAL,
                                   "hscrollbar-policy", GTK_POLICY_NEVER, NULL));
}

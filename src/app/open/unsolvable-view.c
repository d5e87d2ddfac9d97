#include "config.h"

#include "app/open/unsolvable-view.h"

#include "app/board/board-view.h"
#include "app/widgets/sentence.h"
#include "core/edit/analysis.h"
#include "core/model/names.h"

#include <glib/gi18n.h>

/* More than these are only counted. */
enum {
  MAX_NAMED_CELLS = 8
};

struct _AriUnsolvableView {
  AdwBin parent_instance;

  AriBoardView *board;
  GtkLabel *sentence;
  GtkWidget *rules_note;
  GtkWidget *fix_button;

  AriPuzzle *puzzle;
  GCancellable *analyzing;
};

G_DEFINE_FINAL_TYPE (AriUnsolvableView, ari_unsolvable_view, ADW_TYPE_BIN)

static guint fix_signal;

static const char *
describe (AriExplanation *names, const AriAnalysis *analysis)
{
  int count = ari_cell_set_count (&analysis->conflicts);

  if (count == 0)
    return analysis->is_exact ? _ ("The clues contradict each other, whatever the givens are.")
                              : _ ("The givens at fault could not be found.");
  if (count > MAX_NAMED_CELLS)
    return ari_phrase (names,
                       ngettext ("The %d marked given cannot be right.",
                                 "The %d marked givens cannot all be right.", count),
                       count);
  return ari_phrase (names,
                     /* Translators: %s is a list of cells, such as "R1C1 and R1C2". */
                     ngettext ("The given in %s cannot be right.",
                               "The givens in %s conflict: at least one is wrong.", count),
                     ari_name_cells (names, &analysis->conflicts, ARI_AND));
}

static void
on_analyzed (const AriAnalysis *analysis, gpointer data)
{
  AriUnsolvableView *self = data;
  g_autoptr (AriExplanation) names = ari_explanation_new_blank (self->puzzle->board);

  if (!analysis->is_done)
    return;
  ari_board_view_show_digits (self->board, self->puzzle, self->puzzle->givens,
                              &analysis->conflicts);
  ari_show_sentence (self->sentence, describe (names, analysis));
}

static void
on_fix_clicked (AriUnsolvableView *self)
{
  /* The handler may close the view. */
  g_autoptr (AriPuzzle) puzzle = ari_puzzle_ref (self->puzzle);

  g_signal_emit (self, fix_signal, 0, puzzle);
}

static gboolean
ari_unsolvable_view_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (ARI_UNSOLVABLE_VIEW (widget)->fix_button);
}

static void
ari_unsolvable_view_dispose (GObject *object)
{
  AriUnsolvableView *self = ARI_UNSOLVABLE_VIEW (object);

  g_cancellable_cancel (self->analyzing);
  g_clear_object (&self->analyzing);
  g_clear_pointer (&self->puzzle, ari_puzzle_unref);
  G_OBJECT_CLASS (ari_unsolvable_view_parent_class)->dispose (object);
}

static void
ari_unsolvable_view_class_init (AriUnsolvableViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ari_unsolvable_view_dispose;
  widget_class->grab_focus = ari_unsolvable_view_grab_focus;
  fix_signal = g_signal_new ("fix", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                             NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  g_type_ensure (ARI_TYPE_BOARD_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/open/unsolvable-view.ui");
  gtk_widget_class_bind_template_child (widget_class, AriUnsolvableView, board);
  gtk_widget_class_bind_template_child (widget_class, AriUnsolvableView, sentence);
  gtk_widget_class_bind_template_child (widget_class, AriUnsolvableView, rules_note);
  gtk_widget_class_bind_template_child (widget_class, AriUnsolvableView, fix_button);
  gtk_widget_class_bind_template_callback (widget_class, on_fix_clicked);
}

static void
ari_unsolvable_view_init (AriUnsolvableView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
ari_unsolvable_view_new (const AriPuzzle *puzzle)
{
  AriUnsolvableView *self = g_object_new (ARI_TYPE_UNSOLVABLE_VIEW, NULL);

  self->puzzle = ari_puzzle_ref (puzzle);
  self->analyzing = g_cancellable_new ();
  ari_board_view_show_digits (self->board, puzzle, puzzle->givens, NULL);
  gtk_widget_set_visible (self->rules_note, ari_about_may_hide_rules (puzzle->about));
  ari_analyze_async (puzzle, ARI_ANALYZE_PLAIN, self->analyzing, on_analyzed, self);
  return GTK_WIDGET (self);
}

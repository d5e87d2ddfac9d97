#include "config.h"

#include "app/compat.h"
#include "app/editor/editor-view-private.h"

#include <glib/gi18n.h>

enum {
  /* Most analyses end sooner, so their early stages never flash by. */
  STAGE_DELAY_MS = 300,
};

static void
forget (AriAnalysis *analysis, int n_cells)
{
  *analysis = (AriAnalysis){ .solutions = ARI_SOLUTIONS_UNKNOWN };
  ari_cell_set_init (&analysis->conflicts, n_cells);
  ari_cell_set_init (&analysis->culprits, n_cells);
  ari_cell_set_init (&analysis->open, n_cells);
  ari_cell_set_init (&analysis->redundant, n_cells);
}

void
ari_editor_view_get_open_cells (AriEditorView *self, AriCellSet *open)
{
  const AriPuzzle *puzzle = ari_draft_get_puzzle (self->draft);
  int n_open = ari_cell_set_count (&self->analysis.open);
  int n_empty = 0;

  for (int cell = 0; cell < puzzle->board->n_cells; cell++)
    n_empty += puzzle->givens[cell] == 0;
  ari_cell_set_init (open, puzzle->board->n_cells);
  /* While nearly all are open, the marks would only fill the board. */
  if (self->analysis.is_done && !self->analysis.has_possible &&
      (n_open <= puzzle->board->size || n_open * 10 < n_empty * 9))
    ari_cell_set_copy (open, &self->analysis.open);
}

gboolean
ari_editor_view_is_unique (AriEditorView *self)
{
  return self->analyzed != NULL && self->latest.solutions == ARI_SOLUTIONS_ONE;
}

static char *
dup_verdict (const AriAnalysis *analysis)
{
  switch (analysis->solutions) {
  case ARI_SOLUTIONS_NONE:
    return g_strdup (_ ("No solution"));
  case ARI_SOLUTIONS_MANY:
    if (analysis->n_solutions == 0)
      return g_strdup (_ ("Many solutions"));
    return g_strdup_printf (ngettext ("%d solution", "%d solutions", analysis->n_solutions),
                            analysis->n_solutions);
  case ARI_SOLUTIONS_ONE:
    if (!analysis->has_rating)
      return g_strdup (_ ("One solution"));
    if (analysis->rating == ARI_UNRATED)
      return g_strdup (_ ("One solution · Not rated"));
    /* Translators: A level and its rating, as in "Hard 3.4". */
    return g_strdup_printf (_ ("One solution · %s %.1f"),
                            ari_level_get_name (ari_level_of_rating (analysis->rating)),
                            analysis->rating / 10.0);
  default:
    return g_strdup (analysis->is_done ? _ ("Too hard to check") : _ ("Checking…"));
  }
}

static char *
dup_open_legend (AriEditorView *self)
{
  int count = ari_cell_set_count (&self->analysis.open);
  AriCellSet marked;

  ari_editor_view_get_open_cells (self, &marked);

  g_autofree char *text = g_strdup_printf (
      self->analysis.is_exact
          ? ngettext ("%d cell is still open", "%d cells are still open", count)
          : ngettext ("At least %d cell is open", "At least %d cells are open", count),
      count);

  return g_strconcat (ari_cell_set_is_empty (&marked) ? "" : "◆ ", text, NULL);
}

static char *
dup_legend (AriEditorView *self)
{
  const AriAnalysis *analysis = &self->analysis;
  int n_conflicts = ari_cell_set_count (&analysis->conflicts);
  int n_redundant = ari_cell_set_count (&analysis->redundant);

  if (n_conflicts > 0)
    return g_strdup_printf (
        ngettext ("%d marked given cannot stand", "%d marked givens conflict", n_conflicts),
        n_conflicts);
  if (analysis->n_culprits > 0)
    return g_strdup_printf (
        ngettext ("%d marked clue cannot stand", "%d marked clues conflict", analysis->n_culprits),
        analysis->n_culprits);
  if (n_redundant > 0)
    return g_strdup_printf (ngettext ("%d underlined given is redundant",
                                      "%d underlined givens are redundant", n_redundant),
                            n_redundant);
  if (!analysis->is_done)
    return g_strdup ("");
  if (analysis->solutions == ARI_SOLUTIONS_NONE && analysis->is_exact)
    return g_strdup (_ ("The clues contradict each other"));
  if (analysis->solutions == ARI_SOLUTIONS_MANY && !ari_cell_set_is_empty (&analysis->open))
    return dup_open_legend (self);
  if (analysis->solutions == ARI_SOLUTIONS_ONE && analysis->is_exact)
    return g_strdup (_ ("No given is redundant"));
  return g_strdup ("");
}

static void
show_words (AriEditorView *self, const char *verdict, const char *legend, gboolean speaks)
{
  gtk_label_set_text (self->verdict, verdict);
  gtk_label_set_text (self->legend, legend);
  /* Only a new verdict is worth interrupting someone who is typing. */
  if (!speaks || g_strcmp0 (verdict, self->announced) == 0)
    return;

  g_autofree char *words = g_strconcat (verdict, ". ", legend, NULL);

  g_free (self->announced);
  self->announced = g_strdup (verdict);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    ari_compat_announce (GTK_WIDGET (self), words);
}

static void
show_latest (gpointer data)
{
  AriEditorView *self = data;

  self->analysis_delay = 0;
  self->analysis = self->latest;

  g_autofree char *verdict = dup_verdict (&self->analysis);
  g_autofree char *legend = dup_legend (self);

  ari_editor_view_show_board (self);
  ari_editor_view_enable_actions (self);
  show_words (self, verdict, legend, self->analysis.is_done);
}

static void
on_stage (const AriAnalysis *analysis, gpointer data)
{
  AriEditorView *self = data;

  self->latest = *analysis;
  if (analysis->is_done)
    g_clear_handle_id (&self->analysis_delay, g_source_remove);
  if (self->analysis_delay == 0)
    show_latest (self);
}

void
ari_editor_view_stop_analysis (AriEditorView *self)
{
  g_cancellable_cancel (self->analyzing);
  g_clear_object (&self->analyzing);
  g_clear_handle_id (&self->analysis_delay, g_source_remove);
}

void
ari_editor_view_analyze (AriEditorView *self)
{
  const AriPuzzle *puzzle = ari_draft_get_puzzle (self->draft);
  int n_cells = puzzle->board->n_cells;
  g_autofree char *problem = ari_draft_dup_problem (self->draft);
  gboolean is_fit = problem == NULL && !ari_draft_is_blank (self->draft);

  if (is_fit && self->analyzed != NULL && self->analyzed->board == puzzle->board &&
      memcmp (self->analyzed->givens, puzzle->givens, n_cells) == 0)
    return;
  ari_editor_view_stop_analysis (self);
  if (!is_fit || self->analyzed == NULL || self->analyzed->board->n_cells != n_cells)
    forget (&self->analysis, n_cells);
  g_clear_pointer (&self->analyzed, ari_puzzle_unref);
  if (!is_fit) {
    show_words (self, problem ? _ ("Not finished") : _ ("Your own puzzle"),
                problem ? _ ("Something is half drawn") : _ ("It is checked as you type"), TRUE);
    self->message = g_steal_pointer (&problem);
    return;
  }
  forget (&self->latest, n_cells);
  self->analyzed = ari_puzzle_ref (puzzle);
  self->analyzing = g_cancellable_new ();
  self->analysis_delay = g_timeout_add_once (STAGE_DELAY_MS, show_latest, self);
  ari_analyze_async (puzzle, self->depth, self->analyzing, on_stage, self);
}

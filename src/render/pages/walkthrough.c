#include "config.h"

#include "core/learn/digest.h"
#include "core/techniques/path.h"
#include "render/pages/diagram.h"
#include "render/pages/flow-steps.h"
#include "render/pages/rubric.h"
#include "render/pages/teaching.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_REPEATS = 20, /* steps told in full besides the first of each technique */
  MOST_DIAGRAMS = 4, /* for one step */
  FRAMES_PER_DIAGRAM = 8,
  LONGEST_LIST = 18,
  CELLS_PER_LISTED_STEP = 8, /* a larger board takes a longer list */
  WORK = 100 * 1000 * 1000,  /* see AriEffort */
};

static void
add_in_full (AriFlow *flow, AriPosition *position, const AriStep *step, guint index)
{
  AriExplanation *explanation = ari_explanation_new (step, position);
  int n_frames = (int) explanation->frames->len;
  /* Translators: "Step 12 · X-Wing". */
  g_autofree char *heading = g_strdup_printf (_ ("Step %u · %s"), index + 1, _ (step->name));

  ari_flow_add_text (flow, ARI_FLOW_SUBHEADING, heading);
  ari_flow_add_step (flow, position, explanation,
                     MIN ((n_frames + FRAMES_PER_DIAGRAM - 1) / FRAMES_PER_DIAGRAM, MOST_DIAGRAMS));
  ari_step_apply (step, position);
}

static void
add_list (AriFlow *flow, AriPosition *position, const GPtrArray *steps, AriPassage passage)
{
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autofree AriFlowLine *lines = g_new (AriFlowLine, passage.count);
  gboolean only_singles = TRUE;
  AriExplanation *news = ari_explanation_new_blank (position->board);

  ari_flow_keep (flow, news);
  news->over_play = TRUE;
  ari_say (news, "%s", "");
  for (guint i = 0; i < passage.count; i++) {
    const AriStep *step = steps->pdata[passage.first + i];
    g_autofree char *outcome = ari_step_dup_outcome (step, position->board);

    /* Translators: What a step comes to, and its technique: "R4C7 is 5. (Hidden Single)". */
    g_ptr_array_add (strings, g_strdup_printf (C_ ("step", "%s (%s)"), outcome, _ (step->name)));
    lines[i] = (AriFlowLine){ passage.first + i + 1, strings->pdata[i] };
    only_singles = only_singles && ari_step_is_single (step);
    for (guint j = 0; j < step->placements->len; j++)
      ari_mark_cell (news, ARI_ROLE_FOCUS, g_array_index (step->placements, AriCandidate, j).cell);
    ari_step_apply (step, position);
  }

  const char *kind = only_singles ? _ ("Singles") : _ ("More of the Same");
  const AriStep *first = steps->pdata[passage.first];
  g_autofree char *heading =
      passage.count == 1 ? g_strdup_printf (_ ("Step %u · %s"), passage.first + 1, _ (first->name))
                         /* Translators: "Steps 12 to 20 · Singles". */
                         : g_strdup_printf (_ ("Steps %u to %u · %s"), passage.first + 1,
                                            passage.first + passage.count, kind);

  ari_flow_add_text (flow, ARI_FLOW_SUBHEADING, heading);
  ari_flow_add_figure (flow, &(AriFlowBoard){ position, !only_singles, news }, lines, passage.count,
                       TRUE);
}

static void
add_puzzle (AriFlow *flow, const AriPosition *start, const AriPath *path)
{
  g_autofree char *rules = ari_diagram_dup_rules (start->puzzle, 0);
  int count = (int) path->steps->len;
  g_autofree char *total = g_strdup_printf (
      ngettext ("The puzzle takes %d step.", "The puzzle takes %d steps.", count), count);
  AriFlowLine lines[] = {
    { 0, rules },
    { 0, _ ("R2C3 means the cell in row 2 and column 3.") },
    { 0, _ ("Small digits are candidates: those that a cell can still take. A diagram shows only "
            "the ones that its step needs.") },
    { 0, total },
  };

  ari_flow_add_figure (flow, &(AriFlowBoard){ start }, lines, G_N_ELEMENTS (lines) - !path->solved,
                       FALSE);
}

static void
add_solution (AriFlow *flow, const AriPiece *piece, const AriPath *path)
{
  g_autoptr (AriPosition) solved =
      ari_position_new_with_progress (piece->puzzle, piece->solution, NULL);
  AriFlowLine gave_up = { 0, _ ("The steps from here to the solution are too long to find and to "
                                "print.") };

  ari_flow_add_text (flow, ARI_FLOW_HEADING, _ ("The Solution"));
  ari_flow_add_figure (flow, &(AriFlowBoard){ solved }, &gave_up, !path->solved, FALSE);
}

static void
add_piece (AriFlow *flow, const AriPiece *piece, gboolean uniqueness, GCancellable *cancellable)
{
  g_autoptr (AriPosition) position = ari_position_new (piece->puzzle);
  g_autoptr (AriPath) path =
      ari_path_new (position, &(AriStepQuery){ .uniqueness = uniqueness,
                                               .cancellable = cancellable,
                                               .effort = &(AriEffort){ .left = WORK } });
  g_autoptr (GArray) passages =
      ari_digest_steps (path->steps, MOST_REPEATS,
                        MAX (LONGEST_LIST, position->board->n_cells / CELLS_PER_LISTED_STEP));

  add_puzzle (flow, position, path);
  for (guint i = 0; i < passages->len && !g_cancellable_is_cancelled (cancellable); i++) {
    AriPassage passage = g_array_index (passages, AriPassage, i);

    /* A lone single has a diagram to itself either way. */
    if (passage.in_full ||
        (passage.count == 1 && ari_step_is_single (path->steps->pdata[passage.first])))
      add_in_full (flow, position, path->steps->pdata[passage.first], passage.first);
    else
      add_list (flow, position, path->steps, passage);
  }
  add_solution (flow, piece, path);
}

AriDocument *
ari_printed_walkthrough_new (GPtrArray *pieces, gboolean uniqueness, const AriSetup *setup,
                             const AriWatch *watch, GError **error)
{
  GCancellable *cancellable = watch ? watch->cancellable : NULL;
  g_autoptr (AriFlow) flow = ari_flow_new (setup, _ ("Sudoku, Step by Step"));

  for (guint i = 0; i < pieces->len; i++) {
    const AriPiece *piece = pieces->pdata[i];
    g_autofree char *kind = ari_dup_caption (piece->puzzle, piece->rating);
    g_autofree char *credit = ari_rubric_dup_credit (piece->puzzle, setup->title);
    g_autofree char *caption = credit ? g_strconcat (credit, " · ", kind, NULL) : g_strdup (kind);
    /* Translators: "Puzzle 2 · Hard · Classic". */
    g_autofree char *numbered = g_strdup_printf (_ ("Puzzle %u · %s"), i + 1, caption);

    ari_flow_break_page (flow);
    ari_flow_add_text (flow, ARI_FLOW_HEADING, pieces->len > 1 ? numbered : caption);
    add_piece (flow, piece, uniqueness, cancellable);
    if (g_cancellable_set_error_if_cancelled (cancellable, error))
      return NULL;
    if (watch != NULL && watch->progress != NULL)
      watch->progress (i + 1, pieces->len, watch->data);
  }
  return ari_flow_finish (g_steal_pointer (&flow), error);
}

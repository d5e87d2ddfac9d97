/* The sentences call the colors by their shapes, which are the same in every palette. */

#include "config.h"

#include "core/model/names.h"
#include "core/techniques/chains/chain-parts.h"
#include "core/techniques/chains/link-graph.h"
#include "core/techniques/coloring/painting.h"
#include "core/techniques/reasons.h"

#include <glib/gi18n-lib.h>

enum {
  FEW_LINKS = 5,       /* a cluster with no more gets a frame for each */
  LINKS_PER_FRAME = 3, /* a larger one gets as many single frames, and then batches */
};

static const char *
name_paint (AriCoat paint)
{
  /* Translators: The shape that a candidate is marked with, as in "so it gets a circle". */
  static const char *const names[] = { N_ ("a circle"), N_ ("a square"), N_ ("a diamond"),
                                       N_ ("a hexagon") };

  return _ (names[paint]);
}

static AriNode
node_of (AriCandidate candidate)
{
  return ari_node_of_cell (candidate.cell, ari_digits_of (candidate.digit));
}

static const char *
name_candidate (AriExplanation *explanation, AriCandidate candidate)
{
  /* Translators: "the 5 in R1C2" */
  return ari_phrase (explanation, _ ("the %s in %s"), ari_name_digit (candidate.digit),
                     ari_name_cell (explanation, candidate.cell));
}

static void
mark_paint (AriExplanation *explanation, const AriPainted *painted)
{
  ari_mark (explanation, ARI_MARK_CANDIDATE, ARI_ROLE_SET_A + (int) painted->paint,
            node_of (painted->at));
}

static void
mark_painted (AriExplanation *explanation, const AriPainting *painting, const AriPainted *painted)
{
  AriDigits digits = ari_digits_of (painted->at.digit);

  if (painted->house == ARI_LINK_IN_CELL)
    ari_mark_cell (explanation, ARI_ROLE_BASE, painted->at.cell)->fleeting = TRUE;
  else
    ari_mark_house (explanation, ARI_ROLE_BASE, painted->house, digits)->fleeting = TRUE;
  ari_mark_link (explanation, ARI_ROLE_STRONG, node_of (painting->painted[painted->parent].at),
                 node_of (painted->at));
  mark_paint (explanation, painted);
}

static void
say_first_link (AriExplanation *explanation, const AriPainted *root, const AriPainted *next)
{
  if (next->house == ARI_LINK_IN_CELL)
    ari_say (explanation,
             /* Translators: "R1C2 can only be 3 or 5, so link them and give one a circle, the other
              * a square." */
             _ ("%s can only be %s or %s, so link them and give one %s, the other %s."),
             ari_name_cell (explanation, root->at.cell), ari_name_digit (root->at.digit),
             ari_name_digit (next->at.digit), name_paint (root->paint), name_paint (next->paint));
  else
    ari_say (
        explanation,
        /* Translators: It ends "…so link them and give one a circle, the other a square." */
        _ ("In %s, the %s fits only in %s and %s, so link them and give one %s, the other %s."),
        ari_name_house (explanation, next->house), ari_name_digit (root->at.digit),
        ari_name_cell (explanation, root->at.cell), ari_name_cell (explanation, next->at.cell),
        name_paint (root->paint), name_paint (next->paint));
  mark_paint (explanation, root);
}

static void
say_link (AriExplanation *explanation, const AriPainted *next)
{
  const char *cell = ari_name_cell (explanation, next->at.cell);
  const char *digit = ari_name_digit (next->at.digit);

  if (next->house == ARI_LINK_IN_CELL)
    ari_say (explanation,
             /* Translators: It ends "…so it gets the other shape, a square." */
             _ ("In %s, the only other candidate is %s, so it gets the other shape, %s."), cell,
             digit, name_paint (next->paint));
  else
    /* Translators: "In row 1, the only other 5 is in R1C2, so it gets the other shape, a square."
     */
    ari_say (explanation, _ ("In %s, the only other %s is in %s, so it gets the other shape, %s."),
             ari_name_house (explanation, next->house), digit, cell, name_paint (next->paint));
}

static void
say_batch (AriExplanation *explanation, const AriPainted *batch, int n_links)
{
  const char *names[LINKS_PER_FRAME];

  for (int i = 0; i < n_links; i++)
    names[i] = name_candidate (explanation, batch[i].at);
  /* Translators: %s is a list such as "the 5 in R1C2 and the 3 in R4C2". */
  ari_say (explanation, _ ("More links of this kind carry the alternating shapes on to %s."),
           ari_name_list (explanation, names, n_links, ARI_AND));
}

/* The cluster is the candidates from `start` up to `end`. */
static void
explain_cluster (AriExplanation *explanation, const AriPainting *painting, int start, int end)
{
  const AriPainted *painted = painting->painted;
  gboolean is_first = start == 0;
  int n_single = end - start - 1 <= FEW_LINKS ? FEW_LINKS : LINKS_PER_FRAME;

  for (int next = start + 1; next < end;) {
    int n_links = next - start <= n_single ? 1 : MIN (LINKS_PER_FRAME, end - next);

    if (next == start + 1)
      say_first_link (explanation, &painted[start], &painted[next]);
    else if (n_links == 1)
      say_link (explanation, &painted[next]);
    else
      say_batch (explanation, &painted[next], n_links);
    for (; n_links > 0; n_links--)
      mark_painted (explanation, painting, &painted[next++]);
  }

  if (end - start == 2)
    ari_say (explanation, "%s",
             is_first ? _ ("Either the circle is true or the square is.")
                      : _ ("Either the diamond is true or the hexagon is."));
  else
    ari_say (
        explanation, "%s",
        is_first
            ? _ ("Each link has exactly one true end, so either all the circles are true or all the squares are.")
            : _ ("Likewise, either all the diamonds are true or all the hexagons are."));
  for (int i = start; i < end; i++)
    mark_paint (explanation, &painted[i]);
}

/* Gives the nudge and grows the clusters. */
static void
explain_painting (AriExplanation *explanation, const AriPosition *position,
                  const AriPainting *painting)
{
  AriCandidate root = painting->painted[0].at;
  gboolean one_digit = TRUE;

  for (int i = 1; i < painting->n_painted; i++)
    one_digit &= painting->painted[i].at.digit == root.digit;
  if (one_digit)
    ari_look_at_digit (explanation, position, root.digit);
  else
    ari_look_at_cell (explanation, root.cell);
  ari_show_candidates (explanation, position, NULL,
                       one_digit ? ari_digits_of (root.digit) : position->board->all_digits);

  for (int start = 0, end = 1; end <= painting->n_painted; end++) {
    if (end == painting->n_painted || painting->painted[end].parent == ARI_NO_PARENT) {
      explain_cluster (explanation, painting, start, end);
      start = end;
    }
  }
}

/* Says why two candidates cannot both be true. */
static void
say_clash (AriExplanation *explanation, AriCandidate first, AriCandidate second)
{
  int house = ari_board_shared_house (explanation->board, first.cell, second.cell);
  const char *cell = ari_name_cell (explanation, first.cell);
  const char *digit = ari_name_digit (first.digit);

  if (first.cell == second.cell) {
    ari_say (explanation, _ ("%s cannot be both %s and %s."), cell, digit,
             ari_name_digit (second.digit));
    ari_mark_cell (explanation, ARI_ROLE_FOCUS, first.cell)->fleeting = TRUE;
  } else if (first.digit == second.digit && house >= 0) {
    ari_say (explanation, _ ("%s and %s share %s, so they cannot both be %s."), cell,
             ari_name_cell (explanation, second.cell), ari_name_house (explanation, house), digit);
    ari_mark_house (explanation, ARI_ROLE_FOCUS, house, 0)->fleeting = TRUE;
  } else {
    AriNode ends[] = { node_of (first), node_of (second) };

    /* Translators: "By the Anti-Knight rule, the 5 in R1C2 and the 5 in R2C4 cannot both be…" */
    ari_say (explanation, _ ("By %s, %s and %s cannot both be true."),
             ari_name_reasons (explanation, &ends[0], &ends[1]),
             name_candidate (explanation, first), name_candidate (explanation, second));
  }
  ari_mark_link (explanation, ARI_ROLE_WEAK, node_of (first), node_of (second));
}

static void
mark_cells (AriExplanation *explanation, const AriPainting *painting, AriCoat paint)
{
  for (int i = 0; i < painting->n_painted; i++)
    if (painting->painted[i].paint == paint)
      ari_mark_cell (explanation, ARI_ROLE_FOCUS, painting->painted[i].at.cell)->fleeting = TRUE;
}

/* One of the two ends is true. */
static void
conclude_trap (AriExplanation *explanation, const AriStep *step, const AriCandidate *ends,
               const AriCoat *paints)
{
  const char *targets = ari_name_candidates (explanation, step->removals);
  int frame = (int) explanation->frames->len - 1;

  for (int end = 0; end < 2; end++) {
    ari_say_from (
        explanation, frame,
        /* Translators: "If the 5 in R1C2, a circle, is true, it rules out the 5 in R1C7." */
        end == 0 ? _ ("If %s, %s, is true, it rules out %s.")
                 : _ ("If %s, %s, is true, it also rules out %s."),
        name_candidate (explanation, ends[end]), name_paint (paints[end]), targets);
    for (guint i = 0; i < step->removals->len; i++) {
      AriNode target = node_of (g_array_index (step->removals, AriCandidate, i));

      ari_mark_link (explanation, ARI_ROLE_WEAK, node_of (ends[end]), target)->directed = TRUE;
      ari_mark_cell (explanation, ARI_ROLE_FOCUS, target.cells[0]);
    }
  }

  /* Translators: %s names candidates, as in "the 5 in R1C7 and R1C8". */
  ari_say_from (explanation, frame, _ ("Either way, %s must go."), targets);
  ari_mark_conclusion (explanation, step);
}

static void
conclude_wrap (AriExplanation *explanation, const AriStep *step)
{
  /* Translators: %s names candidates, as in "the 5 in R1C7 and R1C8". */
  ari_say (explanation, _ ("So the circles are all false, and %s must go."),
           ari_name_candidates (explanation, step->removals));
  ari_mark_conclusion (explanation, step);
}

void
ari_explain_trap (const AriStep *step, const AriPosition *position, AriExplanation *explanation)
{
  const AriPainting *painting = step->pattern;

  explain_painting (explanation, position, painting);
  conclude_trap (explanation, step, painting->ends, (AriCoat[]){ ARI_CIRCLE, ARI_SQUARE });
  ari_explain_reasons (explanation);
}

void
ari_explain_wrap (const AriStep *step, const AriPosition *position, AriExplanation *explanation)
{
  const AriPainting *painting = step->pattern;

  explain_painting (explanation, position, painting);
  say_clash (explanation, painting->ends[0], painting->ends[1]);
  ari_say (explanation, _ ("Both are circles, so the circles cannot all be true."));
  for (int end = 0; end < 2; end++)
    ari_mark (explanation, ARI_MARK_CANDIDATE, ARI_ROLE_CONFLICT, node_of (painting->ends[end]));
  conclude_wrap (explanation, step);
  ari_explain_reasons (explanation);
}

void
ari_explain_emptied_cell (const AriStep *step, const AriPosition *position,
                          AriExplanation *explanation)
{
  const AriPainting *painting = step->pattern;
  const AriCandidate *circle = painting->ends;

  explain_painting (explanation, position, painting);
  ARI_FOREACH_DIGIT (digit, position->candidates[painting->cell]) {
    AriCandidate target = { painting->cell, digit };

    /* Translators: Each %s is a candidate, as in "the 5 in R1C2". */
    ari_say (explanation, _ ("If the circles are true, %s rules out %s."),
             name_candidate (explanation, *circle), name_candidate (explanation, target));
    ari_mark_link (explanation, ARI_ROLE_WEAK, node_of (*circle++), node_of (target))->directed =
        TRUE;
    ari_mark_cell (explanation, ARI_ROLE_FOCUS, target.cell)->fleeting = TRUE;
  }
  ari_say (explanation, _ ("That would leave no digit for %s."),
           ari_name_cell (explanation, painting->cell));
  ari_mark_cell (explanation, ARI_ROLE_BASE, painting->cell);
  conclude_wrap (explanation, step);
  ari_explain_reasons (explanation);
}

void
ari_explain_bridged_trap (const AriStep *step, const AriPosition *position,
                          AriExplanation *explanation)
{
  const AriPainting *painting = step->pattern;

  explain_painting (explanation, position, painting);
  say_clash (explanation, painting->ends[0], painting->ends[1]);
  ari_say (explanation,
           _ ("One is a circle and one a diamond, so the squares or the hexagons must be true."));
  mark_cells (explanation, painting, ARI_SQUARE);
  mark_cells (explanation, painting, ARI_HEXAGON);
  conclude_trap (explanation, step, &painting->ends[2], (AriCoat[]){ ARI_SQUARE, ARI_HEXAGON });
  ari_explain_reasons (explanation);
}

void
ari_explain_bridged_wrap (const AriStep *step, const AriPosition *position,
                          AriExplanation *explanation)
{
  const AriPainting *painting = step->pattern;

  explain_painting (explanation, position, painting);
  say_clash (explanation, painting->ends[0], painting->ends[1]);
  say_clash (explanation, painting->ends[2], painting->ends[3]);
  ari_say (explanation,
           _ ("True circles would rule out both the diamonds and the hexagons, which cannot be."));
  mark_cells (explanation, painting, ARI_DIAMOND);
  mark_cells (explanation, painting, ARI_HEXAGON);
  conclude_wrap (explanation, step);
  ari_explain_reasons (explanation);
}

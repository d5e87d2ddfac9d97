#include "config.h"

#include "core/techniques/chains/chain-parts.h"
#include "core/techniques/reasons.h"

#include <glib/gi18n-lib.h>

enum {
  MAX_REMOVALS_WITH_LINKS = 3 /* more would bury the chain */
};

const char *
ari_name_node_digit (const AriNode *node)
{
  return ari_name_digit (ari_digits_first (node->digits));
}

const char *
ari_name_node_cells (AriExplanation *explanation, const AriNode *node, const AriNode *other,
                     AriConjunction join)
{
  AriCellSet cells;

  ari_cell_set_init (&cells, explanation->board->n_cells);
  ari_cell_set_add_node (&cells, node);
  ari_cell_set_add_node (&cells, other);
  return ari_name_cells (explanation, &cells, join);
}

static const char *
name_digit_in (AriExplanation *explanation, const char *digit, const char *cells)
{
  /* Translators: A candidate, as in "the 5 in R1C2" or "the 5 in R1C2 and R1C3". */
  return ari_phrase (explanation, _ ("the %s in %s"), digit, cells);
}

const char *
ari_name_node (AriExplanation *explanation, const AriNode *node, AriConjunction join)
{
  return name_digit_in (explanation, ari_name_node_digit (node),
                        ari_name_node_cells (explanation, node, node, join));
}

/* Digits that are in the same cells share a phrase: "the 5 and 7 in R2C2". */
const char *
ari_name_candidates (AriExplanation *explanation, const GArray *candidates)
{
  AriCellSet cells[ARI_MAX_SIZE + 1];
  AriDigits unnamed = 0;
  const char *names[ARI_MAX_SIZE];
  int n_names = 0;

  for (int digit = 1; digit <= ARI_MAX_SIZE; digit++)
    ari_cell_set_init (&cells[digit], explanation->board->n_cells);
  for (guint i = 0; i < candidates->len; i++) {
    AriCandidate candidate = g_array_index (candidates, AriCandidate, i);

    ari_cell_set_add (&cells[candidate.digit], candidate.cell);
    unnamed |= ari_digits_of (candidate.digit);
  }
  while (unnamed != 0) {
    const AriCellSet *shared = &cells[ari_digits_first (unnamed)];
    AriDigits digits = 0;

    ARI_FOREACH_DIGIT (digit, unnamed)
      if (ari_cell_set_is_within (&cells[digit], shared) &&
          ari_cell_set_is_within (shared, &cells[digit]))
        digits |= ari_digits_of (digit);
    names[n_names++] = name_digit_in (explanation, ari_name_digits (explanation, digits, ARI_AND),
                                      ari_name_cells (explanation, shared, ARI_AND));
    unnamed &= ~digits;
  }
  return ari_name_list (explanation, names, n_names, ARI_AND);
}

void
ari_mark_node (AriExplanation *explanation, AriRole role, const AriNode *node)
{
  for (int i = 0; i < node->n_cells; i++)
    ari_mark_candidates (explanation, role, node->cells[i], node->digits);
}

void
ari_show_chain (AriExplanation *explanation, const AriPosition *position, const AriStep *step)
{
  const AriChain *chain = step->pattern;
  const AriBoard *board = position->board;
  AriCellSet cells;

  if (ari_digits_is_single (chain->digits)) {
    ari_show_candidates (explanation, position, NULL, chain->digits);
    for (guint i = 0; i < step->removals->len; i++) {
      AriCandidate removal = g_array_index (step->removals, AriCandidate, i);

      explanation->shown[removal.cell] |= ari_digits_of (removal.digit);
    }
    return;
  }

  /* A cell that takes part shows all it has, so that none looks simpler than it is. */
  ari_cell_set_init (&cells, board->n_cells);
  for (int i = 0; i < chain->n_links; i++) {
    const AriChainLink *link = &chain->links[i];

    ari_cell_set_add_node (&cells, &link->from);
    ari_cell_set_add_node (&cells, &link->to);
    ARI_FOREACH_BIT (slot, link->slots)
      ari_cell_set_add (&cells, board->houses[link->house].cells[slot]);
    if (link->kind & (ARI_LINK_HOUSE | ARI_LINK_GROUP))
      ari_show_candidates (explanation, position, &board->houses[link->house].set,
                           board->all_digits);
  }
  for (guint i = 0; i < step->removals->len; i++)
    ari_cell_set_add (&cells, g_array_index (step->removals, AriCandidate, i).cell);
  ari_show_candidates (explanation, position, &cells, board->all_digits);
}

void
ari_say_either_end (AriExplanation *explanation, const AriStep *step)
{
  const AriChain *chain = step->pattern;

  /* Translators: The %s is a list of candidates, as in "the 5 in R1C2 and R1C3". */
  ari_say (explanation, _ ("Whichever it is, that rules out %s."),
           ari_name_candidates (explanation, step->removals));
  for (guint i = 0; i < step->removals->len && step->removals->len <= MAX_REMOVALS_WITH_LINKS;
       i++) {
    AriCandidate removal = g_array_index (step->removals, AriCandidate, i);
    AriNode node = ari_node_of_cell (removal.cell, ari_digits_of (removal.digit));

    ari_mark_link (explanation, ARI_ROLE_WEAK, *ari_chain_first (chain), node)->directed = TRUE;
    ari_mark_link (explanation, ARI_ROLE_WEAK, *ari_chain_last (chain), node)->directed = TRUE;
  }
  ari_mark_reasons_against (explanation, ari_chain_first (chain), step->removals);
  ari_mark_reasons_against (explanation, ari_chain_last (chain), step->removals);
  ari_mark_conclusion (explanation, step);
}

#include "config.h"

#include "core/rules/sums/words.h"

#include <glib/gi18n-lib.h>

enum {
  MAX_NAMED = 4
};

static const char *
add_to (AriExplanation *explanation, const char *sum, const char *item)
{
  return sum ? ari_phrase (explanation, "%s + %s", sum, item) : item;
}

static const char *
weigh (AriExplanation *explanation, int weight, const char *item)
{
  return ABS (weight) == 1 ? item : ari_phrase (explanation, "%d × %s", ABS (weight), item);
}

const char *
ari_sum_name_number (AriExplanation *explanation, int number)
{
  return ari_phrase (explanation, "%s%d", number < 0 ? "−" : "", ABS (number));
}

const char *
ari_sum_name_side (AriExplanation *explanation, const AriEquation *equation, int side, int skipped)
{
  const char *sum = NULL;

  for (int i = 0; i < equation->n_terms; i++) {
    const AriTerm *term = &equation->terms[i];

    if (i != skipped && term->weight * side > 0)
      sum = add_to (explanation, sum,
                    weigh (explanation, term->weight, ari_name_cell (explanation, term->cell)));
  }
  return sum;
}

/* The same, but shorter where the sum has one side and many cells. */
static const char *
name_rest (AriExplanation *explanation, const AriEquation *equation, int side, int skipped)
{
  int n_others = equation->n_terms - 1;
  gboolean is_plain = side > 0 && n_others > MAX_NAMED;

  for (int i = 0; i < equation->n_terms; i++)
    is_plain &= equation->terms[i].weight == 1;
  if (!is_plain)
    return ari_sum_name_side (explanation, equation, side, skipped);
  return ari_phrase (explanation,
                     /* Translators: The subject of "is at least 12" or "would have to be 12". */
                     g_dngettext (GETTEXT_PACKAGE, "the sum of the other %d cell",
                                  "the sum of the other %d cells", n_others),
                     n_others);
}

const char *
ari_sum_name_equation (AriExplanation *explanation, const AriEquation *equation)
{
  const char *left = ari_sum_name_side (explanation, equation, 1, ARI_NO_TERM);
  const char *right = ari_sum_name_side (explanation, equation, -1, ARI_NO_TERM);
  int total = equation->total;

  if (right == NULL || total > 0)
    right = add_to (explanation, right, ari_sum_name_number (explanation, total));
  else if (total < 0 || left == NULL)
    left = add_to (explanation, left, ari_sum_name_number (explanation, -total));
  return ari_phrase (explanation, "%s = %s", left ? left : "0", right);
}

const char *
ari_sum_name_sets (AriExplanation *explanation, const AriDigits *sets, int n_sets)
{
  const char *names[ARI_MAX_COMBINATIONS] = { NULL };

  for (int i = 0; i < n_sets; i++)
    ARI_FOREACH_DIGIT (digit, sets[i])
      names[i] =
          ari_phrase (explanation, "%s%s%d", names[i] ? names[i] : "", names[i] ? "+" : "", digit);
  return ari_name_list (explanation, names, n_sets, ARI_OR);
}

void
ari_sum_mark_cells (AriExplanation *explanation, AriRole role, const AriEquation *equation)
{
  for (int i = 0; i < equation->n_terms; i++)
    ari_mark_cell (explanation, role, equation->terms[i].cell);
}

void
ari_sum_mark_blockers (AriExplanation *explanation, const AriPosition *position, int cell,
                       AriDigits digits)
{
  const AriCellInfo *info = &position->board->cells[cell];

  for (int i = 0; i < info->n_peers; i++) {
    int digit = position->values[info->peers[i]];

    if (ari_digits_has (digits, digit)) {
      ari_mark_sight (explanation, info->peers[i], digit, cell)->fleeting = TRUE;
      digits &= ~ari_digits_of (digit);
    }
  }
}

static void
tell_placed (const AriEquation *whole, int side, const AriPosition *position,
             AriExplanation *explanation)
{
  AriEquation placed;
  const char *numbers = NULL;
  int sum = 0;

  ari_equation_init (&placed, 0);
  for (int i = 0; i < whole->n_terms; i++) {
    const AriTerm *term = &whole->terms[i];
    int digit = position->values[term->cell];

    if (digit == 0 || term->weight * side < 0)
      continue;
    ari_equation_add (&placed, term->cell, term->weight);
    numbers = add_to (explanation, numbers,
                      weigh (explanation, term->weight, ari_sum_name_number (explanation, digit)));
    sum += ABS (term->weight) * digit;
  }
  if (placed.n_terms == 0)
    return;
  if (placed.n_terms == 1 && ABS (placed.terms[0].weight) == 1) {
    ari_say (explanation, _ ("The digit in %s is %s."),
             ari_name_cell (explanation, placed.terms[0].cell), numbers);
    ari_sum_mark_cells (explanation, ARI_ROLE_SOURCE, &placed);
    return;
  }
  numbers = ari_phrase (explanation, "%s = %d", numbers, sum);
  /* Translators: The first %s is like "R1C1 + R1C2", and the second like "3 + 5 = 8". */
  ari_say (explanation, _ ("With the digits placed, %s is %s."),
           ari_sum_name_side (explanation, &placed, side, ARI_NO_TERM), numbers);
  ari_sum_mark_cells (explanation, ARI_ROLE_SOURCE, &placed);
}

void
ari_sum_tell_start (const AriSumTopic *topic, const AriPosition *position,
                    AriExplanation *explanation)
{
  topic->introduce (topic, position, explanation);
  for (int i = 0; i < topic->whole.n_terms; i++)
    if (position->values[topic->whole.terms[i].cell] == 0)
      ari_mark_cell (explanation, ARI_ROLE_BASE, topic->whole.terms[i].cell);
  tell_placed (&topic->whole, 1, position, explanation);
  tell_placed (&topic->whole, -1, position, explanation);
}

void
ari_sum_tell_open (const AriSumTopic *topic, const AriPosition *position, AriSumView view,
                   AriEquation *open, AriExplanation *explanation)
{
  ari_sum_tell_start (topic, position, explanation);
  ari_sum_reduce (&topic->whole, position, view, open);
  if (open->n_terms == topic->whole.n_terms)
    return;
  /* Translators: %s is an equation, such as "R1C2 + R1C3 = 7". */
  ari_say (explanation, _ ("That leaves %s."), ari_sum_name_equation (explanation, open));
  ari_sum_mark_cells (explanation, ARI_ROLE_BASE, open);
}

void
ari_sum_tell_groups (const AriEquation *open, AriExplanation *explanation)
{
  for (int group = 0; group < open->n_terms; group++) {
    AriCellSet cells;

    ari_cell_set_init (&cells, explanation->board->n_cells);
    for (int i = group; i < open->n_terms; i++)
      if (open->terms[i].group == group)
        ari_cell_set_add (&cells, open->terms[i].cell);
    if (ari_cell_set_count (&cells) < 2)
      continue;
    ari_say (explanation, _ ("The cells %s see each other, so their digits differ."),
             ari_name_cells (explanation, &cells, ARI_AND));
    ARI_FOREACH_CELL (cell, &cells)
      ari_mark_cell (explanation, ARI_ROLE_SET_B, cell)->fleeting = TRUE;
  }
}

/* The most or the least that some cells add up to. */
typedef struct {
  const char *sum; /* NULL if there are no such cells */
  const char *number;
} Limit;

static void
say_bound (AriExplanation *explanation, Limit most, Limit least, gboolean is_upper, Limit bound)
{
  if (most.sum && least.sum)
    ari_say (explanation,
             /* Translators: In these sentences each "is" stands between a cell or a sum of cells
              * and a number, as in "Since R1C2 + R1C3 is at least 3, R1C1 is at most 7." */
             is_upper ? _ ("Since %s is at most %s and %s is at least %s, %s is at most %s.")
                      : _ ("Since %s is at most %s and %s is at least %s, %s is at least %s."),
             most.sum, most.number, least.sum, least.number, bound.sum, bound.number);
  else if (most.sum)
    ari_say (explanation,
             is_upper ? _ ("Since %s is at most %s, %s is at most %s.")
                      : _ ("Since %s is at most %s, %s is at least %s."),
             most.sum, most.number, bound.sum, bound.number);
  else if (least.sum)
    ari_say (explanation,
             is_upper ? _ ("Since %s is at least %s, %s is at most %s.")
                      : _ ("Since %s is at least %s, %s is at least %s."),
             least.sum, least.number, bound.sum, bound.number);
}

static void
tell_bound (const AriEquation *open, int term, gboolean is_upper, int limit,
            AriExplanation *explanation)
{
  int cell = open->terms[term].cell;
  /* The side of the equation whose highest sum sets the bound. The other's lowest does too. */
  int side = is_upper == (open->terms[term].weight < 0) ? 1 : -1;
  Limit most = { name_rest (explanation, open, side, term),
                 ari_sum_name_number (explanation, ari_equation_range (open, side, term).high) };
  Limit least = { name_rest (explanation, open, -side, term),
                  ari_sum_name_number (explanation, ari_equation_range (open, -side, term).low) };
  Limit bound = { ari_name_cell (explanation, cell), ari_sum_name_number (explanation, limit) };

  say_bound (explanation, most, least, is_upper, bound);
  ari_mark_cell (explanation, ARI_ROLE_FOCUS, cell)->fleeting = TRUE;
}

void
ari_sum_tell_bounds (const AriEquation *open, int term, AriDigits digits, AriDigits marked,
                     AriExplanation *explanation)
{
  AriSumRange bound = ari_equation_bound (open, term);
  AriDigits too_low = digits & ari_digits_all (CLAMP (bound.low - 1, 0, ARI_MAX_SIZE));
  AriDigits too_high = digits & ~ari_digits_all (CLAMP (bound.high, 0, ARI_MAX_SIZE));

  if (too_low != 0) {
    tell_bound (open, term, FALSE, bound.low, explanation);
    ari_mark_candidates (explanation, ARI_ROLE_REMOVE, open->terms[term].cell, too_low & marked);
  }
  if (too_high != 0) {
    tell_bound (open, term, TRUE, bound.high, explanation);
    ari_mark_candidates (explanation, ARI_ROLE_REMOVE, open->terms[term].cell, too_high & marked);
  }
}

void
ari_sum_tell_misfits (const AriEquation *open, int term, AriDigits digits,
                      AriExplanation *explanation)
{
  const AriTerm *subject = &open->terms[term];
  int far = subject->weight > 0 ? -1 : 1;
  int side = ari_sum_name_side (explanation, open, far, term) ? far : -far;
  const char *rest = name_rest (explanation, open, side, term);
  const char *numbers[ARI_MAX_SIZE];
  int n_numbers = 0;

  if (digits == 0)
    return;
  for (int i = 0; i < open->n_terms; i++)
    if (i != term && open->terms[i].weight * side < 0)
      rest = ari_phrase (explanation, "%s − %s", rest,
                         weigh (explanation, open->terms[i].weight,
                                ari_name_cell (explanation, open->terms[i].cell)));
  ARI_FOREACH_DIGIT (digit, digits)
    numbers[n_numbers++] =
        ari_sum_name_number (explanation, side * (open->total - subject->weight * digit));
  ari_say (explanation,
           open->n_terms == 2
               /* Translators: As in "With 5 or 6 in R1C1, R1C2 would have to be 3 or 2, ...". */
               ? _ ("With %s in %s, %s would have to be %s, which is ruled out.")
               : _ ("With %s in %s, %s would have to be %s, which the digits left for those "
                    "cells cannot make."),
           ari_name_digits (explanation, digits, ARI_OR),
           ari_name_cell (explanation, subject->cell), rest,
           ari_name_list (explanation, numbers, n_numbers, ARI_OR));
  ari_mark_candidates (explanation, ARI_ROLE_REMOVE, subject->cell, digits);
}

void
ari_sum_tell_removals (const AriStep *step, const AriPosition *position,
                       AriExplanation *explanation)
{
  AriCellSet cells;
  AriDigits digits = 0;

  ari_cell_set_init (&cells, position->board->n_cells);
  for (guint i = 0; i < step->removals->len; i++) {
    ari_cell_set_add (&cells, g_array_index (step->removals, AriCandidate, i).cell);
    digits |= ari_digits_of (g_array_index (step->removals, AriCandidate, i).digit);
  }

  /* The sentence names digits and cells only if it means each of them in each. */
  guint n_named = 0;

  ARI_FOREACH_CELL (cell, &cells)
    n_named += ari_digits_count (position->candidates[cell] & digits);
  if (n_named == step->removals->len && ari_cell_set_count (&cells) <= MAX_NAMED)
    ari_say (explanation, _ ("So remove %s from %s."),
             ari_name_digits (explanation, digits, ARI_AND),
             ari_name_cells (explanation, &cells, ARI_AND));
  else
    ari_say (explanation, _ ("So remove the marked candidates."));
  ari_show_candidates (explanation, position, &cells, position->board->all_digits);
  ari_mark_conclusion (explanation, step);
}

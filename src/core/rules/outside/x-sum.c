#include "config.h"

#include "core/rules/cells/argument.h"
#include "core/rules/cells/spans.h"
#include "core/rules/outside/margin.h"
#include "core/rules/outside/stretch.h"
#include "core/rules/rules.h"

#include <glib/gi18n-lib.h>

/* The first digit is also the length of the sum. */

enum {
  FEW_CASES = 3,
  PERCENT_OF_LINES = 80,
};

static const AriClueKey keys[] = { { "xsum", ARI_FORM_OUTSIDE }, { NULL } };

static const AriTechnique single = { "x-sum-single", N_ ("X-Sum Single"), 14 };
static const AriTechnique length = { "x-sum-length", N_ ("X-Sum Length"), 18 };
static const AriTechnique digits_summed = { "x-sum-digits", N_ ("X-Sum Digits"), 22 };
static const AriTechnique by_cases = { "x-sum-cases", N_ ("X-Sum Cases"), 34 };
static const AriTechnique *const techniques[] = { &single, &length, &digits_summed, &by_cases,
                                                  NULL };

static gboolean
accepts (const AriLayout *layout, const AriClue *clue)
{
  return ari_margin_accepts (layout, clue, 1, layout->size * (layout->size + 1) / 2);
}

static AriStretch
get_rest (int size, int sum, const AriDigits *line, int first)
{
  return (AriStretch){ .line = line,
                       .first = 1,
                       .last = first - 1,
                       .others = ari_digits_all (size) & ~ari_digits_all (first),
                       .digits = ari_digits_all (size) & ~ari_digits_of (first),
                       .total = sum - first };
}

static gboolean
narrow_line (int size, int sum, AriDigits *line)
{
  AriDigits allowed[ARI_MAX_SIZE] = { 0 };

  ARI_FOREACH_DIGIT (first, line[0]) {
    AriStretch rest = get_rest (size, sum, line, first);

    if (ari_stretch_allow (&rest, allowed))
      allowed[0] |= ari_digits_of (first);
  }
  memcpy (line, allowed, size * sizeof *line);
  return allowed[0] != 0;
}

static int
least_sum (int size, int first)
{
  return first + ari_span_least (ari_digits_all (size) & ~ari_digits_of (first), first - 1);
}

static int
greatest_sum (int size, int first)
{
  return first + ari_span_most (ari_digits_all (size) & ~ari_digits_of (first), first - 1);
}

static AriDigits
list_lengths (int size, int sum)
{
  AriDigits lengths = 0;

  for (int first = 1; first <= size; first++)
    if (least_sum (size, first) <= sum && sum <= greatest_sum (size, first))
      lengths |= ari_digits_of (first);
  return lengths;
}

/* What a first digit rules out on an empty line. */
static void
link_first (AriBoardBuilder *builder, const AriClue *clue, int first)
{
  AriDigits others = ari_digits_all (clue->n_cells) & ~ari_digits_of (first);
  AriDigits line[ARI_MAX_SIZE] = { ari_digits_of (first) };

  for (int slot = 1; slot < clue->n_cells; slot++)
    line[slot] = others;
  if (!narrow_line (clue->n_cells, clue->values[0], line))
    return;
  for (int slot = 1; slot < clue->n_cells; slot++)
    ARI_FOREACH_DIGIT (digit, others & ~line[slot])
      ari_board_builder_add_link (builder, (AriCandidate){ clue->cells[0], first },
                                  (AriCandidate){ clue->cells[slot], digit });
}

static void
constrain (const AriRule *rule, AriBoardBuilder *builder)
{
  for (int index = 0; index < (int) rule->clues->len; index++) {
    const AriClue *clue = ari_rule_get_clue (rule, index);

    ari_board_builder_cite (builder, index);
    for (int first = 1; clue->n_values > 0 && first <= clue->n_cells; first++)
      link_first (builder, clue, first);
  }
}

static int
measure (int size, const int *line)
{
  int sum = 0;

  for (int slot = 0; slot < size && slot < line[0]; slot++)
    sum += line[slot];
  return sum;
}

static gboolean
is_broken (const AriBoard *board, const AriClue *clue, const guint8 *values)
{
  return ari_margin_is_broken (clue, values, narrow_line, measure);
}

static gboolean
prune (const AriBoard *board, const AriClue *clue, AriDigits *candidates)
{
  return ari_margin_narrow (clue, candidates, narrow_line);
}

static gboolean
narrow_length (const AriBoard *board, const AriClue *clue, AriDigits *digits)
{
  if (clue->n_values == 0)
    return FALSE;
  digits[clue->cells[0]] &= list_lengths (board->size, clue->values[0]);
  return digits[clue->cells[0]] != 0;
}

static gboolean
narrow_one_case (const AriBoard *board, const AriClue *clue, AriDigits *digits)
{
  return ari_digits_is_single (digits[clue->cells[0]]) && prune (board, clue, digits);
}

static gboolean
narrow_last_cell (const AriBoard *board, const AriClue *clue, AriDigits *digits)
{
  AriDigits line[ARI_MAX_SIZE] = { 0 };

  ari_margin_load (clue, digits, line);
  if (clue->n_values == 0 || !ari_digits_is_single (line[0]))
    return FALSE;

  AriStretch rest = get_rest (board->size, clue->values[0], line, ari_digits_first (line[0]));

  return ari_stretch_narrow_last_cell (&rest, clue, digits);
}

static gboolean
narrow_few_cases (const AriBoard *board, const AriClue *clue, AriDigits *digits)
{
  return ari_digits_count (digits[clue->cells[0]]) <= FEW_CASES && prune (board, clue, digits);
}

static void
tell_length (AriExplanation *explanation, const AriArgumentReading *reading)
{
  const AriClue *clue = reading->clue;
  int size = clue->n_cells;
  AriDigits lengths = list_lengths (size, clue->values[0]);
  int shorter = ari_digits_first (lengths) - 1;
  int longer = ari_span_top (lengths) + 1;

  if (shorter >= 1) {
    ari_say (explanation, _ ("With a first digit of %s or less, the sum would be at most %d."),
             ari_name_digit (shorter), greatest_sum (size, shorter));
    ari_margin_mark (explanation, clue, 0, shorter - 1);
  }
  if (longer <= size) {
    ari_say (explanation, _ ("With a first digit of %s or more, the sum would be at least %d."),
             ari_name_digit (longer), least_sum (size, longer));
    ari_margin_mark (explanation, clue, 0, longer - 1);
  }
  /* Translators: "That leaves 3, 4 or 5 for R1C1." */
  ari_say (explanation, _ ("That leaves %s for %s."),
           ari_name_digits (explanation, lengths, ARI_OR),
           ari_name_cell (explanation, clue->cells[0]));
  ari_margin_mark (explanation, clue, 0, 0);
}

static void
tell_last_cell (AriExplanation *explanation, const AriArgumentReading *reading)
{
  const AriClue *clue = reading->clue;
  int first = ari_digits_first (reading->before[clue->cells[0]]);
  AriDigits line[ARI_MAX_SIZE] = { 0 };
  AriStretch rest = get_rest (clue->n_cells, clue->values[0], line, first);

  ari_margin_load (clue, reading->before, line);
  ari_stretch_tell_last_cell (explanation, clue, &rest, first);
}

static void
tell_case (AriExplanation *explanation, const AriClue *clue, const AriDigits *line, int first)
{
  AriStretch rest = get_rest (clue->n_cells, clue->values[0], line, first);
  AriDigits allowed[ARI_MAX_SIZE] = { 0 };
  const char *digit = ari_name_digit (first);

  if (!ari_stretch_allow (&rest, allowed))
    ari_say (explanation,
             _ ("With %s first, no choice of digits that fit the marked cells makes %d and leaves "
                "digits for the others."),
             digit, clue->values[0]);
  else if (first == 1)
    ari_say (explanation, _ ("With 1 first, that digit is the whole sum."));
  else if (first == 2)
    ari_say (explanation, _ ("With 2 first, the next cell must hold the remaining %d."),
             rest.total);
  else
    /* Translators: "With 3 first, the other marked cells make the remaining 7 as 1+6 or 2+5." */
    ari_say (explanation, _ ("With %s first, the other marked cells make the remaining %d as %s."),
             digit, rest.total, ari_stretch_name_fillings (explanation, &rest));
  ari_margin_mark (explanation, clue, 0, first - 1);
}

static void
tell_cases (AriExplanation *explanation, const AriArgumentReading *reading)
{
  const AriClue *clue = reading->clue;
  AriDigits kept = reading->after[clue->cells[0]];
  AriDigits line[ARI_MAX_SIZE] = { 0 };

  ari_margin_load (clue, reading->before, line);
  ARI_FOREACH_DIGIT (first, line[0] & ~kept)
    tell_case (explanation, clue, line, first);
  ARI_FOREACH_DIGIT (first, kept)
    tell_case (explanation, clue, line, first);
  if (ari_digits_is_single (kept)) {
    AriStretch rest = get_rest (clue->n_cells, clue->values[0], line, ari_digits_first (kept));

    if (rest.last > 1)
      ari_stretch_tell_used (explanation, clue, &rest);
  }
}

static const char *
name_clue (AriExplanation *explanation, const AriClue *clue)
{
  /* Translators: %s is a place such as "left of row 4". */
  return ari_phrase (explanation, _ ("the X-sum %s"), ari_margin_name_place (explanation, clue));
}

static void
find_steps (const AriRule *rule, const AriPosition *position, AriSink *sink)
{
  static const AriArgument arguments[] = {
    { &single, 14, ARI_FROM_DIGITS, ARI_TO_LAST_DIGIT, narrow_last_cell, tell_last_cell },
    { &single, 15, ARI_FROM_DIGITS, ARI_TO_LAST_DIGIT, narrow_length, tell_length },
    { &length, 18, ARI_FROM_DIGITS, ARI_TO_REMOVE, narrow_length, tell_length },
    { &digits_summed, 22, ARI_FROM_DIGITS, ARI_TO_REMOVE, narrow_one_case, tell_cases },
    { &digits_summed, 28, ARI_FROM_CANDIDATES, ARI_TO_REMOVE, narrow_one_case, tell_cases },
    { &by_cases, 34, ARI_FROM_CANDIDATES, ARI_TO_REMOVE, narrow_few_cases, tell_cases },
    { &by_cases, 42, ARI_FROM_CANDIDATES, ARI_TO_REMOVE, prune, tell_cases },
    { NULL },
  };

  ari_arguments_find_steps (arguments, name_clue, rule, position, sink);
}

static const char *
describe (AriExplanation *explanation, const AriClue *clue)
{
  const char *place = ari_margin_name_place (explanation, clue);

  if (clue->n_values == 0)
    return ari_phrase (explanation, _ ("The clue %s is blank."), place);
  return ari_phrase (
      explanation,
      /* Translators: The first %s is a place such as "left of row 4", and the second a cell. */
      _ ("The clue %s says that the nearest digits add up to %d, and the first of "
         "them, in %s, says how many they are."),
      place, clue->values[0], ari_name_cell (explanation, clue->cells[0]));
}

static void
draw (const AriLayout *layout, const AriClue *clue, GArray *shapes)
{
  ari_margin_draw (layout, clue, ARI_SHAPE_RING, shapes);
}

static void
derive (AriRule *rule, AriSetting *setting)
{
  ari_margin_derive (rule, setting, PERCENT_OF_LINES, TRUE, measure);
}

const AriRuleType ari_rule_x_sum = {
  .id = "x-sum",
  .name = N_ ("X-Sum"),
  .description = N_ ("A circled number outside the grid is the sum of the nearest digits in its "
                     "row or column. The first of them says how many to add, itself included."),
  .keys = keys,
  .techniques = techniques,
  .accepts = accepts,
  .constrain = constrain,
  .is_broken = is_broken,
  .prune = prune,
  .find_steps = find_steps,
  .describe = describe,
  .draw = draw,
  .derive = derive,
};

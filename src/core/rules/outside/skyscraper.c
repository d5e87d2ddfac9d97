#include "config.h"

#include "core/rules/cells/argument.h"
#include "core/rules/cells/spans.h"
#include "core/rules/outside/margin.h"
#include "core/rules/outside/skyline.h"
#include "core/rules/rules.h"

#include <glib/gi18n-lib.h>

static const AriClueKey keys[] = { { "skyscraper", ARI_FORM_OUTSIDE }, { NULL } };

static const AriTechnique single = { "skyscraper-single", N_ ("Skyscraper Single"), 14 };
static const AriTechnique heights = { "skyscraper-heights", N_ ("Skyscraper Heights"), 18 };
static const AriTechnique view = { "skyscraper-view", N_ ("Skyscraper View"), 25 };
static const AriTechnique *const techniques[] = { &single, &heights, &view, NULL };

static gboolean
accepts (const AriLayout *layout, const AriClue *clue)
{
  return ari_margin_accepts (layout, clue, 1, layout->size);
}

static int
measure (int size, const int *line)
{
  int tallest = 0;
  int count = 0;

  for (int slot = 0; slot < size; slot++) {
    count += line[slot] > tallest;
    tallest = MAX (tallest, line[slot]);
  }
  return count;
}

static gboolean
is_broken (const AriBoard *board, const AriClue *clue, const guint8 *values)
{
  return ari_margin_is_broken (clue, values, ari_skyline_narrow, measure);
}

static gboolean
prune (const AriBoard *board, const AriClue *clue, AriDigits *candidates)
{
  return ari_margin_narrow (clue, candidates, ari_skyline_narrow);
}

static int
greatest_height (int size, int count, int slot)
{
  return MIN (size, size - count + 1 + slot);
}

static gboolean
narrow_heights (const AriBoard *board, const AriClue *clue, AriDigits *digits)
{
  if (clue->n_values == 0)
    return FALSE;
  for (int slot = 0; slot < board->size; slot++) {
    AriDigits *cell = &digits[clue->cells[slot]];

    *cell &= ari_digits_all (greatest_height (board->size, clue->values[0], slot));
    if (clue->values[0] == 1)
      *cell &= slot == 0 ? ari_digits_of (board->size) : ~ari_digits_of (board->size);
    if (*cell == 0)
      return FALSE;
  }
  return TRUE;
}

static AriDigits
list_needed (const AriArgumentReading *reading)
{
  AriDigits needed = reading->board->all_digits;

  for (int slot = 0; slot < reading->clue->n_cells; slot++)
    needed &= ~ari_digits_of (reading->values[reading->clue->cells[slot]]);
  return needed;
}

/* Only the digits that the heights keep out of some cell: the others are the house's business. */
static AriDigits
list_barred (const AriArgumentReading *reading)
{
  AriDigits barred = 0;

  for (int slot = 0; slot < reading->clue->n_cells; slot++)
    barred |=
        reading->before[reading->clue->cells[slot]] & ~reading->after[reading->clue->cells[slot]];
  return barred & list_needed (reading);
}

static void
tell_heights (AriExplanation *explanation, const AriArgumentReading *reading)
{
  const AriClue *clue = reading->clue;
  const char *first = ari_name_cell (explanation, clue->cells[0]);
  int size = clue->n_cells;
  int count = clue->values[0];

  if (count == 1) {
    ari_say (explanation, _ ("The %s is always seen, and so is %s, so they are one and the same."),
             ari_name_digit (size), first);
    ari_margin_mark (explanation, clue, 0, 0);
    return;
  }
  ari_say (explanation,
           g_dngettext (
               GETTEXT_PACKAGE, "%s must leave %d taller digit to be seen, so it is at most %s.",
               "%s must leave %d taller digits to be seen, so it is at most %s.", count - 1),
           first, count - 1, ari_name_digit (greatest_height (size, count, 0)));
  ari_margin_mark (explanation, clue, 0, 0);
  if (count > 2) {
    ari_say (explanation, _ ("Each next cell can be just one taller, up to at most %s in %s."),
             ari_name_digit (size - 1), ari_name_cell (explanation, clue->cells[count - 2]));
    ari_margin_mark (explanation, clue, 1, count - 2);
  }
}

/* Digits that fail in one cell in the same way, and the counts that they could give. */
typedef struct {
  AriDigits digits;
  guint32 counts;
} Failure;

enum {
  TOO_FEW,
  TOO_MANY,
  OTHERWISE,
  N_FAILURES
};

static void
sort_failures (const AriArgumentReading *reading, int slot, AriDigits digits, Failure *failures)
{
  const AriClue *clue = reading->clue;
  int cell = clue->cells[slot];
  guint32 wanted = 1U << clue->values[0];
  AriDigits line[ARI_MAX_SIZE];

  ari_margin_load (clue, reading->before, line);
  ARI_FOREACH_DIGIT (digit, digits & reading->before[cell] & ~reading->after[cell]) {
    line[slot] = ari_digits_of (digit);

    guint32 counts = ari_skyline_list_counts (clue->n_cells, line);
    int kind = counts < wanted ? TOO_FEW : (counts & (wanted - 1)) == 0 ? TOO_MANY : OTHERWISE;

    kind = counts == 0 ? OTHERWISE : kind;
    failures[kind].digits |= ari_digits_of (digit);
    failures[kind].counts |= counts;
  }
}

static void
tell_failure (AriExplanation *explanation, const AriClue *clue, int slot, int kind, Failure failure)
{
  const char *digits = ari_name_digits (explanation, failure.digits, ARI_OR);
  const char *cell = ari_name_cell (explanation, clue->cells[slot]);

  if (kind == TOO_FEW)
    ari_say (explanation,
             /* Translators: "With 7 or 8 in R1C2, at most 3 could be seen, however the rest is
                filled." */
             _ ("With %s in %s, at most %d could be seen, however the rest is filled."), digits,
             cell, ari_span_top (failure.counts >> 1));
  else if (kind == TOO_MANY)
    ari_say (explanation,
             _ ("With %s in %s, at least %d would be seen, however the rest is filled."), digits,
             cell, ari_digits_first (failure.counts >> 1));
  else if (failure.counts != 0)
    ari_say (explanation, _ ("With %s in %s, either at most %d or at least %d would be seen."),
             digits, cell, ari_span_top (failure.counts >> 1 & ari_digits_all (clue->values[0])),
             ari_digits_first (failure.counts >> 1 & ~ari_digits_all (clue->values[0])));
  else
    ari_say (explanation, _ ("With %s in %s, no way to fill the rest shows exactly %d."), digits,
             cell, clue->values[0]);
  ari_margin_mark (explanation, clue, slot, slot);
}

/* Leaves out the digits that the player has no need to hear about, as they are gone already. */
static void
tell_view (AriExplanation *explanation, const AriArgumentReading *reading)
{
  for (int slot = 0; slot < reading->clue->n_cells; slot++) {
    Failure failures[N_FAILURES] = { 0 };

    sort_failures (reading, slot, explanation->shown[reading->clue->cells[slot]], failures);
    for (int kind = 0; kind < N_FAILURES; kind++)
      if (failures[kind].digits != 0)
        tell_failure (explanation, reading->clue, slot, kind, failures[kind]);
  }
}

static const char *
name_clue (AriExplanation *explanation, const AriClue *clue)
{
  /* Translators: %s is a place such as "left of row 4". */
  return ari_phrase (explanation, _ ("the skyscraper clue %s"),
                     ari_margin_name_place (explanation, clue));
}

static void
find_steps (const AriRule *rule, const AriPosition *position, AriSink *sink)
{
  static const AriArgument arguments[] = {
    { &single, 14, ARI_FROM_DIGITS, ARI_TO_LAST_DIGIT, narrow_heights, tell_heights },
    { &single, 15, ARI_FROM_DIGITS, ARI_TO_LAST_PLACE, narrow_heights, tell_heights, list_barred },
    { &heights, 18, ARI_FROM_DIGITS, ARI_TO_REMOVE, narrow_heights, tell_heights },
    { &view, 25, ARI_FROM_DIGITS, ARI_TO_REMOVE, prune, tell_view },
    { &view, 36, ARI_FROM_CANDIDATES, ARI_TO_REMOVE, prune, tell_view },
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
      /* Translators: %s is a place such as "left of row 4". */
      g_dngettext (GETTEXT_PACKAGE,
                   "The clue %s sees %d digit, as a taller digit hides the lower ones behind it.",
                   "The clue %s sees %d digits, as a taller digit hides the lower ones behind it.",
                   clue->values[0]),
      place, clue->values[0]);
}

static void
draw (const AriLayout *layout, const AriClue *clue, GArray *shapes)
{
  ari_margin_draw (layout, clue, ARI_SHAPE_FRAME, shapes);
}

static void
derive (AriRule *rule, AriSetting *setting)
{
  ari_margin_derive (rule, setting, 100, TRUE, measure);
}

const AriRuleType ari_rule_skyscraper = {
  .id = "skyscraper",
  .name = N_ ("Skyscrapers"),
  .description = N_ ("Each digit is the height of a building. A number in a square outside the "
                     "grid counts the buildings that can be seen from there, as a taller one hides "
                     "the lower ones behind it."),
  .keys = keys,
  .techniques = techniques,
  .accepts = accepts,
  .is_broken = is_broken,
  .prune = prune,
  .find_steps = find_steps,
  .describe = describe,
  .draw = draw,
  .derive = derive,
};

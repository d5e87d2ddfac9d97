#include "config.h"

#include "core/rules/sums/innies.h"

#include "core/rules/sums/words.h"

#include <glib/gi18n-lib.h>

const AriTechnique ari_technique_innies = { "innies", N_ ("Innies"), 26 };
const AriTechnique ari_technique_outies = { "outies", N_ ("Outies"), 27 };
const AriTechnique ari_technique_innie_outie_difference = { "innie-outie-difference",
                                                            N_ ("Innie-Outie Difference"), 38 };

enum {
  MAX_OPEN = 5,
  MAX_BOXES = 4,
  AREAS_PER_BOX = 60,
  MAX_CAGES = ARI_MAX_SUM_HOUSES * ARI_MAX_SIZE,
  MAX_LISTED_CAGES = 8,
  RATING_OF_CELL = 5,
  RATING_OF_HOUSE = 2,
};

/* The cages that are set against the houses. */
typedef struct {
  int n_cages;
  int cages[MAX_CAGES];
  int total;
  int n_innies; /* these two count empty cells only */
  int n_outies;
} Cover;

typedef struct {
  AriSumScan scan;
  const AriRule *rule;
  const guint8 *bridges;
  int boxes[MAX_BOXES]; /* a box's number is also that of its house */
  int n_boxes;
  int areas_left;
  AriSumTopic topic;
} Search;

static int
get_house_total (const AriBoard *board)
{
  return board->size * (board->size + 1) / 2;
}

static void
unite_houses (const AriSumTopic *topic, const AriBoard *board, AriCellSet *area)
{
  ari_cell_set_init (area, board->n_cells);
  for (int i = 0; i < topic->n_houses; i++)
    ari_cell_set_or (area, area, &board->houses[topic->houses[i]].set);
}

/* A cage that crosses the border is either counted, leaving outies, or not, leaving innies. A
 * side with no empty cell is the one to leave; otherwise the technique decides. */
static gboolean
should_count (const AriClue *cage, const AriCellSet *area, const AriCellSet *covered,
              const guint8 *values, const AriTechnique *technique)
{
  int n_cells[2] = { 0, 0 }; /* outside, inside */
  int n_empty[2] = { 0, 0 };

  for (int i = 0; i < cage->n_cells; i++) {
    int cell = cage->cells[i];

    if (ari_cell_set_has (covered, cell))
      return FALSE;
    n_cells[ari_cell_set_has (area, cell)]++;
    n_empty[ari_cell_set_has (area, cell)] += values[cell] == 0;
  }
  if (cage->n_values == 0 || n_cells[1] == 0)
    return FALSE;
  if (n_empty[0] == 0)
    return n_empty[1] > 0 || n_cells[0] < n_cells[1];
  if (n_empty[1] == 0 || technique == &ari_technique_innies)
    return FALSE;
  return technique == &ari_technique_outies || n_empty[0] < n_empty[1];
}

/* Also writes the topic's equation. FALSE if it has too many cells to be of use. */
static gboolean
lay_cover (AriSumTopic *topic, const AriRule *rule, const AriPosition *position, Cover *cover)
{
  AriCellSet area, covered, odd;

  unite_houses (topic, position->board, &area);
  ari_cell_set_init (&covered, position->board->n_cells);
  cover->n_cages = cover->total = cover->n_innies = cover->n_outies = 0;
  for (guint index = 0; index < rule->clues->len; index++) {
    const AriClue *cage = ari_rule_get_clue (rule, index);

    if (!should_count (cage, &area, &covered, position->values, topic->technique))
      continue;
    for (int i = 0; i < cage->n_cells; i++)
      ari_cell_set_add (&covered, cage->cells[i]);
    cover->cages[cover->n_cages++] = (int) index;
    cover->total += cage->values[0];
  }
  ari_equation_init (&topic->whole,
                     topic->n_houses * get_house_total (position->board) - cover->total);
  ari_cell_set_and (&odd, &area, &covered);
  ari_cell_set_or (&covered, &area, &covered);
  ari_cell_set_minus (&odd, &covered, &odd);
  ARI_FOREACH_CELL (cell, &odd) {
    gboolean is_innie = ari_cell_set_has (&area, cell);

    *(is_innie ? &cover->n_innies : &cover->n_outies) += position->values[cell] == 0;
    if (cover->n_innies + cover->n_outies > MAX_OPEN || topic->whole.n_terms == ARI_MAX_TERMS)
      return FALSE;
    ari_equation_add (&topic->whole, cell, is_innie ? 1 : -1);
  }
  return cover->n_cages > 0;
}

static void
tell_houses (const AriSumTopic *topic, const AriPosition *position, AriExplanation *explanation)
{
  const char *houses = ari_name_houses (explanation, topic->houses, topic->n_houses, ARI_AND);
  int size = position->board->size;
  int total = get_house_total (position->board);

  explanation->where.text = ari_phrase (explanation, _ ("Add up the cages in %s."), houses);
  for (int i = 0; i < topic->n_houses; i++)
    ari_mark_house (explanation, ARI_ROLE_FOCUS, topic->houses[i], 0);
  if (topic->n_houses == 1)
    ari_say (explanation, _ ("The digits 1 to %d add up to %d, so %s does too."), size, total,
             houses);
  else
    ari_say (explanation, _ ("The digits 1 to %d add up to %d, so %s add up to %d × %d = %d."),
             size, total, houses, topic->n_houses, total, topic->n_houses * total);
  for (int i = 0; i < topic->n_houses; i++)
    ari_mark_house (explanation, ARI_ROLE_BASE, topic->houses[i],
                    position->missing[topic->houses[i]]);
}

static void
tell_cages (const AriSumTopic *topic, const AriRule *rule, const Cover *cover,
            AriExplanation *explanation)
{
  const char *sum = NULL;

  for (int i = 0; i < cover->n_cages; i++)
    sum = ari_phrase (explanation, "%s%s%d", sum ? sum : "", sum ? " + " : "",
                      ari_rule_get_clue (rule, cover->cages[i])->values[0]);
  if (cover->n_cages > 1 && cover->n_cages <= MAX_LISTED_CAGES)
    sum = ari_phrase (explanation, "%s = %d", sum, cover->total);
  else
    sum = ari_sum_name_number (explanation, cover->total);
  ari_say (explanation,
           g_dngettext (GETTEXT_PACKAGE, "The marked cage adds up to %s.",
                        "The marked cages add up to %s.", cover->n_cages),
           sum);
  for (int i = 0; i < cover->n_cages; i++)
    ari_mark_clue (explanation, ARI_ROLE_SET_B, (AriClueRef){ topic->clue.rule, cover->cages[i] });
}

static void
introduce (const AriSumTopic *topic, const AriPosition *position, AriExplanation *explanation)
{
  const AriRule *rule = position->board->rules[topic->clue.rule];
  const char *innies = ari_sum_name_side (explanation, &topic->whole, 1, ARI_NO_TERM);
  const char *outies = ari_sum_name_side (explanation, &topic->whole, -1, ARI_NO_TERM);
  int total = topic->n_houses * get_house_total (position->board);
  AriSumTopic again = *topic;
  Cover cover = { 0 };

  lay_cover (&again, rule, position, &cover);
  tell_houses (topic, position, explanation);
  tell_cages (topic, rule, &cover, explanation);
  if (outies == NULL)
    /* Translators: %s is a cell, or a sum such as "R1C1 + R1C2". */
    ari_say (explanation, _ ("What is left uncovered, %s, must be %d − %d = %d."), innies, total,
             cover.total, total - cover.total);
  else if (innies == NULL)
    ari_say (explanation, _ ("What sticks out, %s, must be %d − %d = %d."), outies, cover.total,
             total, cover.total - total);
  else if (cover.total == total)
    ari_say (explanation,
             _ ("Both totals are %d, so what is left uncovered, %s, equals what sticks out, %s."),
             total, innies, outies);
  else if (cover.total < total)
    ari_say (explanation,
             _ ("What is left uncovered, %s, must be %d − %d = %d more than what sticks out, %s."),
             innies, total, cover.total, total - cover.total, outies);
  else
    ari_say (explanation,
             _ ("What sticks out, %s, must be %d − %d = %d more than what is left uncovered, %s."),
             outies, cover.total, total, cover.total - total, innies);
}

static void
try_houses (Search *search)
{
  static const AriTechnique *const techniques[] = { &ari_technique_innies, &ari_technique_outies,
                                                    &ari_technique_innie_outie_difference };
  AriSumTopic *topic = &search->topic;
  Cover cover;

  for (guint i = 0; i < G_N_ELEMENTS (techniques); i++) {
    gboolean is_mixed = techniques[i] == &ari_technique_innie_outie_difference;

    topic->technique = techniques[i];
    topic->floor = techniques[i]->rating + RATING_OF_HOUSE * (topic->n_houses - 1);
    if (!ari_sink_wants (search->scan.sink, topic->floor) ||
        !lay_cover (topic, search->rule, search->scan.position, &cover))
      continue;
    if ((cover.n_innies > 0) != (techniques[i] != &ari_technique_outies) ||
        (cover.n_outies > 0) != (techniques[i] != &ari_technique_innies))
      continue;
    topic->floor += RATING_OF_CELL * (cover.n_innies + cover.n_outies - (is_mixed ? 2 : 1));
    if (ari_sink_wants (search->scan.sink, topic->floor))
      ari_sum_find_steps (&search->scan);
  }
}

/* Runs of rows or columns that lie side by side. */
static void
try_lines (Search *search, int first)
{
  const AriBoard *board = search->scan.position->board;
  const AriPoint *points = board->layout->points;
  AriSumTopic *topic = &search->topic;
  AriHouseKind kind = board->houses[first].kind;
  AriPoint start = points[board->houses[first].cells[0]];

  for (int count = 1; count <= ARI_MAX_SUM_HOUSES && first + count <= board->n_houses; count++) {
    const AriHouse *house = &board->houses[first + count - 1];
    AriPoint at = points[house->cells[0]];

    if (house->kind != kind || at.row != start.row + (kind == ARI_HOUSE_ROW ? count - 1 : 0) ||
        at.column != start.column + (kind == ARI_HOUSE_COLUMN ? count - 1 : 0))
      return;
    topic->houses[count - 1] = first + count - 1;
    topic->n_houses = count;
    try_houses (search);
    if (kind == ARI_HOUSE_EXTRA)
      return;
  }
}

/* By pair of boxes, whether a cage lies in both: only then is it worth adding them together. */
static guint8 *
find_bridges (const AriRule *rule, const AriLayout *layout)
{
  guint8 *bridges = g_new0 (guint8, (gsize) layout->n_regions * layout->n_regions);

  for (guint index = 0; index < rule->clues->len; index++) {
    const AriClue *cage = ari_rule_get_clue (rule, index);

    for (int i = 0; i < cage->n_cells * cage->n_cells; i++) {
      int box = layout->regions[cage->cells[i / cage->n_cells]];
      int other = layout->regions[cage->cells[i % cage->n_cells]];

      if (box != ARI_NO_REGION && other != ARI_NO_REGION)
        bridges[box * layout->n_regions + other] = TRUE;
    }
  }
  return bridges;
}

/* Each set of boxes comes up once: a box may join only through the first member that it is
 * bridged to, and those that join through one member do so in order. */
static int
find_sponsor (const Search *search, int box)
{
  int n_boxes = search->scan.position->board->layout->n_regions;
  int sponsor = -1;

  for (int i = search->n_boxes - 1; i >= 0; i--) {
    if (search->boxes[i] == box)
      return -1;
    if (search->bridges[search->boxes[i] * n_boxes + box])
      sponsor = i;
  }
  return sponsor;
}

static int
compare_houses (const void *a, const void *b)
{
  return *(const int *) a - *(const int *) b;
}

/* `rank` orders the box that joined last, by its sponsor and then its number. */
static void
try_boxes (Search *search, int rank)
{
  int n_boxes = search->scan.position->board->layout->n_regions;
  AriSumTopic *topic = &search->topic;
  AriRating next_floor = ari_technique_innies.rating + RATING_OF_HOUSE * search->n_boxes;

  topic->n_houses = search->n_boxes;
  memcpy (topic->houses, search->boxes, sizeof search->boxes);
  qsort (topic->houses, topic->n_houses, sizeof *topic->houses, compare_houses);
  try_houses (search);
  for (int box = search->boxes[0] + 1; box < n_boxes && search->n_boxes < MAX_BOXES; box++) {
    int sponsor = find_sponsor (search, box);

    if (sponsor < 0 || sponsor * n_boxes + box <= rank || search->areas_left == 0 ||
        !ari_sink_wants (search->scan.sink, next_floor))
      continue;
    search->areas_left--;
    search->boxes[search->n_boxes++] = box;
    try_boxes (search, sponsor * n_boxes + box);
    search->n_boxes--;
  }
}

void
ari_find_innies_and_outies (const AriSumRule *sum_rule, const AriRule *rule, AriSumScan scan)
{
  const AriBoard *board = scan.position->board;

  if (!ari_sink_wants (scan.sink, ari_technique_innies.rating))
    return;

  g_autofree guint8 *bridges = find_bridges (rule, board->layout);
  Search search = { scan, rule, bridges,
                    .topic = { sum_rule, introduce,
                               ari_board_refer_to (board, rule, ARI_NO_CLUE) } };

  search.scan.topic = &search.topic;
  for (int house = 0; house < board->n_houses; house++) {
    search.boxes[0] = house;
    search.n_boxes = 1;
    search.areas_left = AREAS_PER_BOX;
    if (board->houses[house].kind == ARI_HOUSE_BOX)
      try_boxes (&search, -1);
    else
      try_lines (&search, house);
  }
}

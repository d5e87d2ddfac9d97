#include "core/rules/rules.h"
#include "core/techniques/chains/chain-parts.h"
#include "core/techniques/chains/chains.h"
#include "core/techniques/chains/pairs.h"
#include "core/techniques/chains/two-links.h"
#include "support/fixtures.h"
#include "support/positions.h"
#include "support/steps.h"
#include "support/sweep.h"
#include "support/test-rules.h"

typedef struct {
  const char *path;
  const char *id;
  const char *name;
  AriRating rating;
  const char *sketch;
  const char *conclusion;
} Example;

/* clang-format off */
static const Example examples[] = {
  { "skyscraper", "skyscraper", "Skyscraper", 40,
    "r1c2346789-5 r4c2345789-5", "r2c6-5 r3c6-5 r5c5-5 r6c5-5" },
  { "grouped-skyscraper", "skyscraper", "Grouped Skyscraper", 43,
    "r1c236789-5 r4c2345789-5", "r2c6-5 r3c6-5" },
  { "kite", "two-string-kite", "Two-String Kite", 41,
    "r1c1345689-5 r1345689c1-5", "r7c7-5" },
  { "grouped-kite", "two-string-kite", "Grouped Two-String Kite", 43,
    "r1c145689-5 r1345689c1-5", "r7c7-5" },
  { "turbot-fish", "turbot-fish", "Turbot Fish", 41,
    "r1c23-5 r2c13-5 r3c123-5 r7c2345689-5", "r2c7-5" },
  { "grouped-turbot-fish", "turbot-fish", "Grouped Turbot Fish", 43,
    "r1c23-5 r2c13-5 r3c123-5 r456c3-5 r4c2-5 r56c1-5", "r7c1-5 r8c1-5 r9c1-5" },
  { "empty-rectangle", "empty-rectangle", "Empty Rectangle", 43,
    "r23c23-5 r7c2345689-5", "r1c7-5" },
  { "w-wing", "w-wing", "W-Wing", 71,
    "r1c1:37 r5c5:37 r9c2346789-7", "r1c5-3 r5c1-3" },
  { "remote-pair", "remote-pair", "Remote Pair", 40,
    "r1c15:37 r5c59:37", "r1c9-3 r1c9-7 r5c1-3 r5c1-7" },
  { "x-chain", "x-chain", "X-Chain", 54,
    "r1c2356789-5 r4c1235689-5 r7c1345689-5", "r2c2-5 r3c2-5 r8c1-5 r9c1-5" },
  { "grouped-x-chain", "x-chain", "Grouped X-Chain", 57,
    "r1c2356789-5 r4c1235689-5 r7c145689-5", "r8c1-5 r9c1-5" },
  { "x-cycle", "x-chain", "X-Cycle", 56,
    "r1c1345689-5 r1345689c1-5 r7c79-5 r8c89-5 r9c789-5 r3c123-5 r2c3-5 r23456c7-5 r7c2345-5",
    "r2c2-5 r7c6-5" },
  { "xy-chain", "xy-chain", "XY-Chain", 72,
    "r1c1:12 r1c5:23 r5c5:34 r5c9:14", "r1c9-1 r5c1-1" },
  { "xy-cycle", "xy-chain", "XY-Cycle", 66,
    "r1c1:12 r1c5:23 r5c5:34 r5c1:14 r1c234678-2 r234678c5-3 r5c234678-4 r234678c1-1",
    "r1c9-2 r5c9-4 r9c1-1 r9c5-3" },
  { "aic", "aic", "Alternating Chain", 71,
    "r1c2346789-1 r2346789c5-2 r5c9:12", "r5c1-1" },
  { "continuous-loop", "aic", "Continuous Loop", 70,
    "r1c2346789-1 r2346789c5-2 r5c1:12 r15c5-456789 r234678c1-1 r5c234678-2",
    "r1c5-3 r5c9-2 r9c1-1" },
  { "group-node", "grouped-aic", "Grouped Chain", 82,
    "r1c346789-1 r2346789c5-2 r5c3:12", "r2c3-1 r3c3-1" },
  { "set-node", "grouped-aic", "Grouped Chain", 82,
    "r1c2346789-1 r2346789c5-2 r5c9:13 r5c8:23", "r5c1-1" },
};
/* clang-format on */

static const AriTechnique *const techniques[] = {
  &ari_technique_skyscraper,
  &ari_technique_two_string_kite,
  &ari_technique_turbot_fish,
  &ari_technique_empty_rectangle,
  &ari_technique_w_wing,
  &ari_technique_remote_pair,
  &ari_technique_x_chain,
  &ari_technique_xy_chain,
  &ari_technique_aic,
  &ari_technique_grouped_aic,
  NULL,
};

static const AriStepQuery all_chains = { .only = techniques };

static AriPosition *
position_new (const char *sketch)
{
  g_autoptr (AriBoard) board = test_board_new (ARI_CLASSIC_SIZE, NULL);

  return test_position_new_sketch (board, sketch);
}

static void
test_example (gconstpointer data)
{
  const Example *example = data;
  const AriTechnique *only[] = { ari_technique_from_id (example->id), NULL };
  g_autoptr (AriPosition) position = position_new (example->sketch);
  g_autoptr (AriStep) step = ari_find_step (position, &(AriStepQuery){ .only = only });

  g_assert_nonnull (step);

  g_autofree char *conclusion = test_dup_conclusion (step, position->board);
  g_autofree char *sentences = test_dup_sentences (step, position);

  g_test_message ("%s", sentences);
  g_assert_cmpstr (step->name, ==, example->name);
  g_assert_cmpstr (conclusion, ==, example->conclusion);
  g_assert_cmpint (step->rating, ==, example->rating);
  test_assert_proven (step, position, NULL);
}

/* Fails unless one of the technique's steps has this name and conclusion. */
static void
assert_lists (const char *id, const char *sketch, const char *name, const char *conclusion)
{
  const AriTechnique *only[] = { ari_technique_from_id (id), NULL };
  g_autoptr (AriPosition) position = position_new (sketch);
  g_autoptr (GPtrArray) steps = ari_find_all_steps (position, &(AriStepQuery){ .only = only });
  gboolean is_listed = FALSE;

  for (guint i = 0; i < steps->len; i++) {
    const AriStep *step = steps->pdata[i];
    g_autofree char *found = test_dup_conclusion (step, position->board);

    g_test_message ("%s: %s", step->name, found);
    test_assert_proven (step, position, NULL);
    is_listed |= g_str_equal (step->name, name) && g_str_equal (found, conclusion);
  }
  g_assert_true (is_listed);
}

static void
test_dual_kite (void)
{
  const char *sketch = "r1c1345689-5 r1345689c1-5 r2c2356789-5 r2356789c2-5";

  assert_lists ("two-string-kite", sketch, "Two-String Kite", "r7c7-5");
  assert_lists ("two-string-kite", sketch, "Two-String Kite", "r4c4-5");
}

static void
test_discontinuous_loop (void)
{
  assert_lists ("aic", "r1c2346789-1 r2346789c5-2 r5c2346789-3 r2346789c1-1", "Discontinuous Loop",
                "r1c1=1");
}

/* The set of R5C1 and R5C2 lacks either 1 or 2, so it holds the 3. */
static void
test_set_in_loop (void)
{
  assert_lists ("grouped-aic",
                "r1c2346789-1 r2346789c5-2 r1c5:12 r5c1:13 r5c2:23 r5c346789-2 r234678c1-1 "
                "r46c123-3 r5c345678-3",
                "Grouped Continuous Loop", "r5c9-3 r9c1-1");
}

typedef struct {
  const char *path;
  int size;
  const AriRuleType *rule;
  int n_puzzles;
} Sweep;

static const Sweep sweeps[] = {
  { "classic", ARI_CLASSIC_SIZE, NULL, 3 }, { "small", 6, NULL, 10 },
  { "diagonal", 6, &ari_rule_diagonal, 5 }, { "knight", 6, &test_rule_knight, 5 },
  { "less", 6, &test_rule_less, 5 },        { "sum", 6, &test_rule_sum, 2 },
};

static void
test_soundness (gconstpointer data)
{
  const Sweep *sweep = data;
  g_autoptr (AriBoard) board = test_board_new (sweep->size, sweep->rule);
  g_autoptr (GHashTable) met =
      test_sweep (board, sweep->n_puzzles * (g_test_thorough () ? 20 : 1), &all_chains);

  g_assert_true (g_hash_table_contains (met, &ari_technique_aic));
}

/* A wrong assumption leaves cells without candidates and digits without places. */
static void
test_contradictory (void)
{
  g_autoptr (AriBoard) board = test_board_new (6, NULL);
  guint8 solution[ARI_MAX_CELLS];
  guint n_steps = 0;
  AriRandom random;

  ari_random_init (&random, 1, 0);
  for (int round = 0; round < 30; round++) {
    g_autoptr (AriPosition) position = test_position_new_random (board, &random, 0, solution);

    for (int cell = round % 5; cell < board->n_cells; cell += 5)
      ari_position_remove (position, cell, ari_digits_of (solution[cell]));

    g_autoptr (GPtrArray) steps = ari_find_all_steps (position, &all_chains);

    for (guint i = 0; i < steps->len; i++)
      test_assert_proven (steps->pdata[i], position, NULL);
    n_steps += steps->len;
  }
  g_assert_cmpuint (n_steps, >, 0);
}

static void
test_candidate_names (void)
{
  static const AriCandidate listed[] = { { .cell = 0, .digit = 1 },
                                         { .cell = 0, .digit = 3 },
                                         { .cell = 0, .digit = 2 },
                                         { .cell = 1, .digit = 2 } };
  g_autoptr (AriBoard) board = ari_board_new_plain (4, NULL);
  g_autoptr (AriExplanation) names = ari_explanation_new_blank (board);
  g_autoptr (GArray) candidates = g_array_new (FALSE, FALSE, sizeof (AriCandidate));

  g_array_append_vals (candidates, listed, G_N_ELEMENTS (listed));
  g_assert_cmpstr (ari_name_candidates (names, candidates), ==,
                   "the 1 and 3 in R1C1 and the 2 in R1C1 and R1C2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS (examples); i++) {
    g_autofree char *path = g_strconcat ("/chains/example/", examples[i].path, NULL);

    g_test_add_data_func (path, &examples[i], test_example);
  }
  g_test_add_func ("/chains/example/dual-kite", test_dual_kite);
  g_test_add_func ("/chains/example/discontinuous-loop", test_discontinuous_loop);
  g_test_add_func ("/chains/example/set-in-loop", test_set_in_loop);
  for (gsize i = 0; i < G_N_ELEMENTS (sweeps); i++) {
    g_autofree char *path = g_strconcat ("/chains/sweep/", sweeps[i].path, NULL);

    g_test_add_data_func (path, &sweeps[i], test_soundness);
  }
  g_test_add_func ("/chains/contradictory", test_contradictory);
  g_test_add_func ("/chains/candidate-names", test_candidate_names);
  return g_test_run ();
}

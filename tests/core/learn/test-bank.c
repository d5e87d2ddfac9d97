#include "core/learn/bank-file.h"
#include "core/learn/bank-path.h"
#include "core/learn/bank-source.h"
#include "core/learn/bank-turn.h"
#include "core/learn/bank.h"
#include "core/learn/pattern.h"
#include "core/rules/rules.h"
#include "core/search/search.h"
#include "core/techniques/ladder.h"
#include "core/techniques/scan.h"
#include "support/steps.h"

/* In some example of these, an easier technique gets there first, though none of the basics. */
static const char *const overtaken[] = {
  "als-xz", "finned-fish", "forcing-net", "franken-fish", "mutant-fish",
  "nishio", "template",    "xy-chain",    NULL,
};

/* For some example of these, no position has been found that is free of easier basic steps. */
static const char *const not_yet_clean[] = { "innie-outie-difference", NULL };

static guint8 *
solve (const AriPosition *position)
{
  guint8 *solution = ari_search_solve (ARI_ENGINE_AUTO, position->puzzle, NULL, NULL);

  g_assert_nonnull (solution);
  for (int cell = 0; cell < position->board->n_cells; cell++)
    g_assert_true (position->values[cell] == solution[cell] ||
                   ari_position_has (position, cell, solution[cell]));
  return solution;
}

static gboolean
are_same (const AriPosition *position, const AriPosition *other)
{
  g_autofree guint8 *solution = solve (position);
  g_autofree guint8 *other_solution = solve (other);

  return memcmp (position->values, other->values, position->board->n_cells) == 0 &&
         memcmp (solution, other_solution, position->board->n_cells) == 0;
}

static void
assert_no_basic_step (const AriSpecimen *specimen)
{
  for (const AriRung *rung = ari_basic_rungs; rung->technique != NULL; rung++) {
    const AriTechnique *only[] = { rung->technique, NULL };
    AriStepQuery query = { only, MIN (specimen->step->rating - 1, ARI_HIGHEST_BASIC) };
    g_autoptr (AriStep) step = ari_find_step (specimen->position, &query);

    if (step && step->technique != specimen->step->technique)
      g_test_fail_printf ("%s applies", step->name);
  }
}

/* On a non-consecutive board, two candidates of a cell can rule out the same one only in a
 * neighbor, so the rule's own step between neighbors always removes it too, and is rated lower. */
static void
assert_only_its_twin_comes_first (const AriSpecimen *specimen, AriRating easiest)
{
  g_assert_true (specimen->lesson->rule == &ari_rule_non_consecutive);
  g_assert_cmpint (easiest, ==, ari_lesson_from_id ("non-consecutive-neighbor")->technique->rating);
}

static void
assert_clean (const AriSpecimen *specimen)
{
  const AriLesson *lesson = specimen->lesson;
  AriRating easiest = ari_source_find_easiest (specimen->position, specimen->step->rating);

  if (g_strv_contains (not_yet_clean, lesson->id) && easiest < specimen->step->rating)
    g_test_incomplete_printf ("A step rated %d comes before %s", easiest, specimen->step->name);
  else if (g_str_equal (lesson->id, "seen-candidates"))
    assert_only_its_twin_comes_first (specimen, easiest);
  else if (g_strv_contains (overtaken, lesson->id))
    assert_no_basic_step (specimen);
  else if (ari_source_measure_gap (lesson, specimen->step->rating, easiest) > 0)
    g_test_fail_printf ("A step rated %d comes before %s", easiest, specimen->step->name);
}

/* A lesson that teaches a rule by a single: the usual rules must not give that digit away. */
static void
assert_needs_rule (const AriSpecimen *specimen)
{
  const AriPosition *position = specimen->position;
  const AriTechnique *only[] = { specimen->step->technique, NULL };
  g_autoptr (AriLayout) layout = ari_layout_ref (position->board->layout);

  if (specimen->lesson->rule == &ari_rule_latin) {
    g_assert_cmpint (layout->n_regions, ==, 0);
    return;
  }
  if (specimen->lesson->rule == &ari_rule_jigsaw)
    ari_rule_latin.prepare (NULL, &layout, NULL);

  g_autoptr (AriBoard) board = ari_board_new (layout, NULL, 0, NULL);
  g_autoptr (AriPuzzle) puzzle = ari_puzzle_new (board, position->values);
  g_autoptr (AriPosition) plain = ari_position_new (puzzle);
  g_autoptr (GPtrArray) steps = ari_find_all_steps (plain, &(AriStepQuery){ only });

  for (guint i = 0; i < steps->len; i++)
    g_assert_false (ari_step_has_same_conclusion (steps->pdata[i], specimen->step));
}

static void
assert_shows_lesson (const AriSpecimen *specimen, const AriLesson *lesson)
{
  const AriPosition *position = specimen->position;
  g_autofree guint8 *solution = solve (position);

  g_assert_true (specimen->step->technique == lesson->technique);
  test_assert_proven (specimen->step, position, solution);
  if (ari_source_is_for_beginners (lesson))
    g_assert_cmpint (ari_source_count_eliminated (position), ==, 0);
  if (lesson->rule != NULL)
    g_assert_nonnull (ari_board_find_rule (position->board, lesson->rule));
  if (lesson->rule != NULL && !g_str_equal (lesson->id, lesson->technique->id))
    assert_needs_rule (specimen);
}

/* The idea is read beside this example, so it must show the digits that the idea names. */
static void
assert_fits_words (const AriSpecimen *specimen, const AriExample *example,
                   const AriPosition *banked)
{
  g_autoptr (AriSpecimen) plain =
      ari_specimen_new (specimen->lesson, banked, &example->claim, NULL);
  g_autoptr (AriPosition) fitted = ari_bank_fit (plain, example);
  g_autoptr (AriPosition) again = ari_bank_fit (specimen, &(AriExample){ .along = example->along });
  AriDigits digits = ari_pattern_find_digits (specimen->step, specimen->explanation);

  g_assert_true (are_same (specimen->position, fitted));
  g_assert_true (are_same (specimen->position, again));
  for (const char *name = example->named; name != NULL && *name != '\0'; name++)
    g_assert_true (ari_digits_has (digits, *name - '0'));
}

static void
check_examples (const AriLesson *lesson, const GPtrArray *banked)
{
  g_assert_cmpuint (banked->len, ==, lesson->examples->len);
  for (guint i = 0; i < banked->len; i++) {
    g_autoptr (AriSpecimen) specimen = ari_bank_get_example (lesson, i, NULL, NULL);
    const AriExample *example = &g_array_index (lesson->examples, AriExample, i);

    if (example->named != NULL || example->along != NULL)
      assert_fits_words (specimen, example, banked->pdata[i]);
    else
      g_assert_true (are_same (specimen->position, banked->pdata[i]));
    g_assert_true (ari_specimen_meets (specimen, &example->claim));
    assert_shows_lesson (specimen, lesson);
    assert_clean (specimen);
    for (guint j = 0; j < i; j++)
      g_assert_false (are_same (specimen->position, banked->pdata[j]));
  }
}

static void
check_exercises (const AriLesson *lesson)
{
  g_autoptr (AriSpecimen) last = NULL;

  for (guint64 seed = 0; seed < (g_test_slow () ? 20 : 2); seed++) {
    g_autoptr (AriSpecimen) specimen = ari_bank_get_exercise (lesson, seed, NULL, NULL);

    assert_shows_lesson (specimen, lesson);
    g_assert_true (last == NULL || !are_same (last->position, specimen->position));
    g_clear_pointer (&last, ari_specimen_free);
    last = g_steal_pointer (&specimen);
  }
}

static void
check_starts (const AriLesson *lesson)
{
  for (guint64 seed = 0; seed < (g_test_slow () ? 8 : 2); seed++) {
    g_autoptr (AriPosition) start = ari_bank_get_start (lesson, seed, NULL, NULL);
    g_autofree guint8 *solution = solve (start);

    g_assert_true (ari_bank_play_out (lesson, start, NULL));
    g_assert_cmpmem (start->values, start->board->n_cells, solution, start->board->n_cells);
  }
}

static void
test_lesson (gconstpointer data)
{
  const AriLesson *lesson = data;
  g_autoptr (AriBankFile) file = ari_bank_file_load (lesson);

  g_assert_cmpuint (file->positions[ARI_BANK_EXERCISE]->len, >=, 2);
  g_assert_cmpuint (file->positions[ARI_BANK_START]->len, >=, 1);
  check_examples (lesson, file->positions[ARI_BANK_EXAMPLE]);
  check_exercises (lesson);
  check_starts (lesson);

  g_autofree char *path = g_strdup_printf ("bank/%s.txt", lesson->id);
  g_autoptr (GBytes) bytes = ari_course_dup_file (path);
  g_autofree char *text = ari_bank_file_write (file);

  g_assert_cmpstr (text, ==, g_bytes_get_data (bytes, NULL));
}

static void
test_seeds (void)
{
  static const char *const ids[] = { "hidden-single", "jellyfish", "little-killer-bounds" };

  for (gsize i = 0; i < G_N_ELEMENTS (ids); i++) {
    const AriLesson *lesson = ari_lesson_from_id (ids[i]);
    g_autoptr (AriSpecimen) first = ari_bank_get_exercise (lesson, 7, NULL, NULL);
    g_autoptr (AriSpecimen) again = ari_bank_get_exercise (lesson, 7, NULL, NULL);

    g_assert_true (are_same (first->position, again->position));
  }
}

/* Every rule survives being turned, so that no lesson is left with only what is in its file. */
static void
test_turns (void)
{
  const GPtrArray *lessons = ari_course_get_lessons ();
  const AriSection *section = NULL;

  for (guint i = 0; i < lessons->len; i++) {
    const AriLesson *lesson = lessons->pdata[i];

    if (lesson->technique == NULL || lesson->section == section)
      continue;
    section = lesson->section;

    g_autoptr (AriBankFile) file = ari_bank_file_load (lesson);
    AriRandom random;

    ari_random_init (&random, 3, i);
    for (int round = 0; round < 6; round++) {
      const AriPosition *banked = file->positions[ARI_BANK_EXAMPLE]->pdata[0];
      g_autoptr (AriPosition) turned = ari_bank_turn (banked, &random);

      if (turned == NULL || turned->n_empty != banked->n_empty)
        g_test_fail_printf ("%s cannot be turned", lesson->id);
    }
  }
}

static void
test_cancel (void)
{
  const AriLesson *lesson = ari_lesson_from_id ("pointing");
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  GError *errors[3] = { NULL };

  g_cancellable_cancel (cancellable);
  g_assert_null (ari_bank_get_example (lesson, 0, cancellable, &errors[0]));
  g_assert_null (ari_bank_get_exercise (lesson, 0, cancellable, &errors[1]));
  g_assert_null (ari_bank_get_start (lesson, 0, cancellable, &errors[2]));
  for (gsize i = 0; i < G_N_ELEMENTS (errors); i++) {
    g_assert_error (errors[i], G_IO_ERROR, G_IO_ERROR_CANCELLED);
    g_error_free (errors[i]);
  }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  const GPtrArray *lessons = ari_course_get_lessons ();

  for (guint i = 0; i < lessons->len; i++) {
    const AriLesson *lesson = lessons->pdata[i];
    g_autofree char *path = g_strconcat ("/bank/lesson/", lesson->id, NULL);

    if (lesson->technique != NULL)
      g_test_add_data_func (path, lesson, test_lesson);
  }
  g_test_add_func ("/bank/seeds", test_seeds);
  g_test_add_func ("/bank/turns", test_turns);
  g_test_add_func ("/bank/cancel", test_cancel);
  return g_test_run ();
}

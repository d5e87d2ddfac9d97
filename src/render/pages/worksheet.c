#include "config.h"

#include "core/learn/bank.h"
#include "core/learn/digest.h"
#include "core/learn/exercise.h"
#include "core/model/error.h"
#include "core/model/random.h"
#include "core/techniques/ladder.h"
#include "render/pages/diagram.h"
#include "render/pages/flow-steps.h"
#include "render/pages/teaching.h"

#include <glib/gi18n-lib.h>

enum {
  MOST_DIAGRAMS = 3,
  FRAMES_PER_DIAGRAM = 6,
  MOST_OTHERS = 3, /* answers that are spelled out besides the one in the diagram */
};

static void
add_paragraphs (AriFlow *flow, const char *heading, GStrv paragraphs)
{
  if (paragraphs[0] != NULL)
    ari_flow_add_text (flow, ARI_FLOW_HEADING, heading);
  for (int i = 0; paragraphs[i] != NULL; i++)
    ari_flow_add_text (flow, ARI_FLOW_BODY, paragraphs[i]);
}

static void
add_lesson (AriFlow *flow, const AriSpecimen *example)
{
  const AriLesson *lesson = example->lesson;
  const char *caption = g_array_index (lesson->examples, AriExample, 0).caption;
  g_autofree char *intro =
      g_strjoin (" ", _ ("R2C3 means the cell in row 2 and column 3."), caption, NULL);
  int n_frames = (int) example->explanation->frames->len;

  ari_flow_add_text (flow, ARI_FLOW_BODY, lesson->summary);
  if (lesson->rule != NULL) {
    g_autofree char *rules = ari_diagram_dup_rules (example->position->puzzle, 0);

    add_paragraphs (flow, _ ("The Rules"), (char *[]){ rules, NULL });
  }
  add_paragraphs (flow, _ ("The Idea"), lesson->idea);
  add_paragraphs (flow, _ ("How to Spot It"), lesson->spotting);
  ari_flow_add_text (flow, ARI_FLOW_HEADING, _ ("A Worked Example"));
  ari_flow_add_text (flow, ARI_FLOW_INTRO, intro);
  ari_flow_add_step (flow, example->position,
                     ari_explanation_new (example->step, example->position),
                     MIN ((n_frames + FRAMES_PER_DIAGRAM - 1) / FRAMES_PER_DIAGRAM, MOST_DIAGRAMS));
}

/* The lesson's own task speaks of selecting, on a screen. */
static const char *
get_task (const AriLesson *lesson)
{
  if (lesson->pick == ARI_PICK_TARGET)
    return _ ("In each grid, find a cell that this technique fills. Write its digit in the grid, "
              "and the cell and the digit on the line.");
  if (lesson->pick == ARI_PICK_START)
    return _ ("In each grid, use this technique "
              "once: circle the place where you start, and draw what follows from it. On the line, "
              "write what you can remove or fill in.");
  return _ ("In each grid, use this technique "
            "once: circle the cells that it rests on, and cross out any candidates that it "
            "removes. On the line, write what you can remove or fill in.");
}

/* NULL if the specimen's answer is the only one. */
static char *
dup_other_answers (const AriSpecimen *specimen, GCancellable *cancellable)
{
  const AriTechnique *only[] = { specimen->step->technique, NULL };

  if (!ari_specimen_has_choice (specimen->lesson))
    return g_strdup (_ ("Other answers can be right too."));

  g_autoptr (GPtrArray) steps = ari_find_all_steps (
      specimen->position,
      &(AriStepQuery){ .only = only, .uniqueness = TRUE, .cancellable = cancellable });
  g_autoptr (GString) list = g_string_new (NULL);
  int n_others = 0;

  for (guint i = 0; i < steps->len; i++) {
    if (ari_step_has_same_conclusion (steps->pdata[i], specimen->step) || ++n_others > MOST_OTHERS)
      continue;

    g_autofree char *outcome = ari_step_dup_outcome (steps->pdata[i], specimen->position->board);

    g_string_append_c (list, '\n');
    /* Translators: %s is another answer to an exercise, such as "R4C7 is 5." */
    g_string_append_printf (list, _ ("Also right: %s"), outcome);
  }
  if (n_others > MOST_OTHERS)
    g_string_append_printf (list, "\n%s", _ ("Other answers can be right too."));
  return n_others > 0 ? g_strdup (list->str + 1) : NULL;
}

static char *
keep_string (GPtrArray *strings, char *text)
{
  g_ptr_array_add (strings, text);
  return text;
}

/* Empties `specimens`. */
static void
add_exercises (AriFlow *flow, const AriLesson *lesson, GPtrArray *specimens,
               GCancellable *cancellable)
{
  g_autoptr (GPtrArray) strings = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) positions =
      g_ptr_array_new_with_free_func ((GDestroyNotify) ari_position_free);
  guint count = specimens->len;
  g_autofree AriFlowCard *exercises = g_new0 (AriFlowCard, count);
  g_autofree AriFlowCard *answers = g_new0 (AriFlowCard, count);
  gboolean has_candidates = FALSE;

  for (guint i = 0; i < count; i++) {
    AriSpecimen *specimen = g_ptr_array_steal_index (specimens, 0);
    g_autoptr (AriExercise) exercise = ari_exercise_new (specimen, cancellable);
    AriPosition *position = ari_position_copy (specimen->position);
    AriExplanation *explanation = ari_explanation_new (specimen->step, position);

    exercises[i] = (AriFlowCard){
      keep_string (strings, g_strdup_printf (_ ("Exercise %u"), i + 1)),
      { position, ari_exercise_needs_candidates (exercise) },
      .has_blank = TRUE,
    };
    answers[i] = (AriFlowCard){
      keep_string (strings, g_strdup_printf (_ ("Answer %u"), i + 1)),
      { position, .explanation = explanation, .frame = (int) explanation->frames->len - 1 },
      keep_string (strings, ari_step_dup_outcome (specimen->step, position->board)),
      keep_string (strings, dup_other_answers (specimen, cancellable)),
    };
    has_candidates |= exercises[i].board.with_candidates;
    g_ptr_array_add (positions, position);
    ari_flow_keep (flow, explanation);
  }
  ari_flow_break_page (flow);
  ari_flow_add_text (flow, ARI_FLOW_HEADING, _ ("Your Turn"));
  ari_flow_add_text (flow, ARI_FLOW_INTRO, get_task (lesson));
  if (has_candidates)
    ari_flow_add_text (flow, ARI_FLOW_INTRO,
                       _ ("The small digits are the candidates that are left."));
  ari_flow_add_cards (flow, exercises, count);
  ari_flow_break_page (flow);
  ari_flow_add_text (flow, ARI_FLOW_HEADING, _ ("Answers"));
  ari_flow_add_cards (flow, answers, count);
}

AriDocument *
ari_worksheet_new (const AriLesson *lesson, guint n_exercises, guint64 seed, const AriSetup *setup,
                   const AriWatch *watch, GError **error)
{
  GCancellable *cancellable = watch ? watch->cancellable : NULL;

  if (lesson->technique == NULL) {
    g_set_error (error, ARI_ERROR, ARI_ERROR_IMPOSSIBLE,
                 _ ("“%s” is a guided game, so it has no worksheet."), lesson->title);
    return NULL;
  }

  g_autoptr (AriSpecimen) example = ari_bank_get_example (lesson, 0, cancellable, error);
  g_autoptr (GPtrArray) specimens =
      g_ptr_array_new_with_free_func ((GDestroyNotify) ari_specimen_free);
  AriRandom random;

  if (example == NULL)
    return NULL;
  /* The bank counts on from a seed, so the sheets of neighboring seeds would overlap. */
  ari_random_init (&random, seed, 0);
  seed = ari_random_next (&random);
  for (guint i = 0; i < n_exercises; i++) {
    AriSpecimen *specimen = ari_bank_get_exercise (lesson, seed + i, cancellable, error);

    if (specimen == NULL)
      return NULL;
    g_ptr_array_add (specimens, specimen);
    if (watch != NULL && watch->progress != NULL)
      watch->progress (i + 1, n_exercises, watch->data);
  }

  g_autoptr (AriFlow) flow = ari_flow_new (setup, lesson->title);

  if (setup->title != NULL && !g_str_equal (setup->title, lesson->title))
    ari_flow_add_text (flow, ARI_FLOW_HEADING, lesson->title);
  add_lesson (flow, example);
  if (n_exercises > 0)
    add_exercises (flow, lesson, specimens, cancellable);
  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return NULL;
  return ari_flow_finish (g_steal_pointer (&flow), error);
}

#include "harvest/crop.h"
#include "core/techniques/fish/complex-fish.h"
#include "harvest/prune.h"
#include "harvest/starts.h"

enum {
  N_EXERCISES = 5,
  N_STARTS = 2,
  /* A crop is ripe with clean finds from this many puzzles, for each example and for exercises. */
  CHOICE_FOR_EXAMPLE = 8,
  CHOICE_FOR_EXERCISES = 24,
  /* Until there are this many, any find is welcome; then only those with a smaller gap. */
  FEWEST_FOR_EXAMPLE = 3,

  CLASSIC_PUZZLES = 6000,
  VARIANT_PUZZLES = 240,
  RARE_VARIANT_PUZZLES = 100,
  LOWEST_COSTLY = 75,
  COSTLY_SEARCHES = 400,
  FISH_SEARCHES = 4000,
  SPREAD_OF_FORMS = 6,

  WEIGHT_OF_LIKENESS = 60,
  PUZZLES_TRIED_AS_START = 40,
};

typedef struct {
  AriPosition *position;
  int puzzle;
  int gap;
  int weight;
  guint look; /* finds that share it look alike */
} Find;

/* The finds for one example, or for the exercises: the best of each look in each puzzle. */
typedef struct {
  const AriClaim *claim; /* NULL for the exercises */
  GPtrArray *finds;
  int n_clean;
  int last_clean; /* the puzzle */
  int widest_gap; /* that is still of use */
} Bin;

struct Crop {
  const AriLesson *lesson;
  AriSource source;
  Bin *bins; /* the examples', then the exercises' */
  guint n_examples;
  int n_puzzles;
  int most_puzzles;
  int searches_left;
  gboolean follows_path;
};

static void
find_free (gpointer data)
{
  ari_position_free (((Find *) data)->position);
  g_free (data);
}

static int
count_puzzles (const AriSource *source)
{
  if (source->rule == NULL)
    return CLASSIC_PUZZLES;
  return source->level == ARI_LEVEL_EASY ? VARIANT_PUZZLES : RARE_VARIANT_PUZZLES;
}

static int
count_searches (const AriTechnique *technique)
{
  if (technique == &ari_technique_franken_fish || technique == &ari_technique_mutant_fish)
    return FISH_SEARCHES;
  return technique->rating >= LOWEST_COSTLY ? COSTLY_SEARCHES : G_MAXINT;
}

Crop *
crop_new (const AriLesson *lesson)
{
  Crop *crop = g_new0 (Crop, 1);

  crop->lesson = lesson;
  crop->n_examples = lesson->examples->len;
  crop->source = ari_source_of_lesson (lesson);
  crop->most_puzzles = count_puzzles (&crop->source);
  crop->searches_left = count_searches (lesson->technique);
  crop->bins = g_new0 (Bin, crop->n_examples + 1);
  for (guint i = 0; i <= crop->n_examples; i++) {
    if (i < crop->n_examples)
      crop->bins[i].claim = &g_array_index (lesson->examples, AriExample, i).claim;
    crop->bins[i].finds = g_ptr_array_new_with_free_func (find_free);
    crop->bins[i].widest_gap = G_MAXINT;
  }
  return crop;
}

void
crop_free (Crop *crop)
{
  for (guint i = 0; i <= crop->n_examples; i++)
    g_ptr_array_unref (crop->bins[i].finds);
  g_free (crop->bins);
  g_free (crop);
}

AriRating
crop_get_ceiling (const Crop *crop)
{
  if (ari_source_is_for_beginners (crop->lesson))
    return ARI_HIGHEST_BASIC;
  return MAX (crop->lesson->technique->rating + SPREAD_OF_FORMS, ARI_HIGHEST_BASIC);
}

static gboolean
is_full (const Bin *bin)
{
  return bin->n_clean >= (bin->claim ? CHOICE_FOR_EXAMPLE : CHOICE_FOR_EXERCISES);
}

gboolean
crop_begin_puzzle (Crop *crop)
{
  gboolean is_ripe = TRUE;

  for (guint i = 0; i <= crop->n_examples; i++)
    is_ripe &= is_full (&crop->bins[i]);
  crop->follows_path = !is_ripe && crop->n_puzzles < crop->most_puzzles && crop->searches_left > 0;
  crop->n_puzzles += crop->follows_path;
  return crop->follows_path;
}

static guint
get_look (const AriSpecimen *specimen)
{
  const AriBoard *board = specimen->position->board;
  guint kinds = 0;

  for (guint i = 0; i < specimen->explanation->frames->len; i++) {
    const GArray *marks = ari_explanation_get_frame (specimen->explanation, (int) i)->marks;

    for (guint j = 0; j < marks->len; j++) {
      const AriMark *mark = &g_array_index (marks, AriMark, j);

      if (mark->kind == ARI_MARK_HOUSE)
        kinds |= 1U << (board->houses[mark->index].kind + (mark->role == ARI_ROLE_BASE ? 4 : 0));
      if (mark->kind == ARI_MARK_CLUE && mark->index != ARI_NO_CLUE)
        kinds |= 1U << (8 + ari_rule_get_clue (board->rules[mark->rule], mark->index)->kind % 8);
    }
  }
  return g_str_hash (specimen->step->name) ^ kinds ^ ((guint) specimen->step->rating << 16);
}

/* Once enough puzzles have given finds with less of a gap, a wider one is not worth a search. */
static void
narrow (Bin *bin, int gap)
{
  int n_puzzles = 0;
  int last = 0;
  int widest = 0;

  for (guint i = 0; i < bin->finds->len; i++) {
    const Find *find = bin->finds->pdata[i];

    if (find->gap <= gap && find->puzzle != last) {
      n_puzzles++;
      last = find->puzzle;
      widest = MAX (widest, find->gap);
    }
  }
  if (n_puzzles >= (bin->claim ? FEWEST_FOR_EXAMPLE : 2 * N_EXERCISES))
    bin->widest_gap = MIN (bin->widest_gap, widest);
}

static void
add_find (Crop *crop, Bin *bin, const AriSpecimen *specimen, AriRating easiest)
{
  int gap = ari_source_measure_gap (crop->lesson, specimen->step->rating, easiest);
  Find find = { NULL, crop->n_puzzles, gap, ari_source_weigh (specimen, gap), get_look (specimen) };

  if (gap == 0 && bin->last_clean != find.puzzle) {
    bin->n_clean++;
    bin->last_clean = find.puzzle;
  }
  for (guint i = bin->finds->len; i > 0; i--) {
    const Find *rival = bin->finds->pdata[i - 1];

    if (rival->puzzle != find.puzzle)
      break;
    if (rival->look == find.look && rival->weight <= find.weight)
      return;
    if (rival->look == find.look)
      g_ptr_array_remove_index (bin->finds, i - 1);
  }
  find.position = ari_position_copy (specimen->position);
  g_ptr_array_add (bin->finds, g_memdup2 (&find, sizeof find));
  narrow (bin, gap);
}

static gboolean
is_worth_a_search (const Crop *crop, AriRating easiest)
{
  const AriLesson *lesson = crop->lesson;
  int gap = ari_source_measure_gap (lesson, lesson->technique->rating, easiest);

  gboolean is_advanced = !ari_specimen_has_choice (lesson) && !ari_source_is_for_beginners (lesson);
  AriRating highest_spoiler =
      is_advanced ? ARI_HIGHEST_BASIC - 1 : ari_level_get_lowest (ARI_LEVEL_MEDIUM);
  /* Late in the series, what is still missing is taken as it comes, to be pruned. */
  gboolean is_late = crop->source.rule == NULL && 4 * crop->n_puzzles > 3 * crop->most_puzzles;

  /* A single in plain sight spoils any harder example, and so do the basics an advanced one. */
  if (gap > 0 && easiest <= highest_spoiler && !(is_advanced && is_late))
    return FALSE;
  /* A direct form is rated below its technique, so the gap says nothing yet. */
  if (ari_source_is_for_beginners (lesson) && ari_specimen_has_choice (lesson))
    return TRUE;
  for (guint i = 0; i <= crop->n_examples; i++)
    if (!is_full (&crop->bins[i]) && gap <= crop->bins[i].widest_gap)
      return TRUE;
  return FALSE;
}

static void
search (Crop *crop, const AriPosition *position, AriRating easiest)
{
  g_autoptr (AriSpecimen) plainest = ari_specimen_new (crop->lesson, position, NULL, NULL);

  crop->searches_left--;
  for (guint i = 0; plainest && i <= crop->n_examples; i++) {
    Bin *bin = &crop->bins[i];
    g_autoptr (AriSpecimen) other = NULL;

    if (bin->n_clean >= 2 * CHOICE_FOR_EXERCISES)
      continue;
    if (bin->claim == NULL || ari_specimen_meets (plainest, bin->claim))
      add_find (crop, bin, plainest, easiest);
    else if (ari_specimen_has_choice (crop->lesson))
      other = ari_specimen_new (crop->lesson, position, bin->claim, NULL);
    if (other)
      add_find (crop, bin, other, easiest);
  }
}

gboolean
crop_visit (Crop *crop, const AriPosition *position, AriRating easiest, gboolean is_bare)
{
  AriRating ceiling = crop_get_ceiling (crop);

  /* How far above the ceiling a walk can see depends on the other crops. */
  if (crop->follows_path && (is_bare || !ari_source_is_for_beginners (crop->lesson)) &&
      is_worth_a_search (crop, MIN (easiest, ceiling + 1)))
    search (crop, position, MIN (easiest, ceiling + 1));
  crop->follows_path &= easiest <= ceiling;
  return crop->follows_path;
}

static int
compare_finds (gconstpointer a, gconstpointer b)
{
  return (*(const Find *const *) a)->weight - (*(const Find *const *) b)->weight;
}

/* The best find from a puzzle that is not yet used, if possible unlike those from `first_like` on.
 */
static Find *
pick (const Bin *bin, const GPtrArray *picked, guint first_like)
{
  Find *best = NULL;
  int least = G_MAXINT;

  for (guint i = 0; i < bin->finds->len; i++) {
    Find *find = bin->finds->pdata[i];
    int weight = find->weight;
    gboolean is_new = TRUE;

    for (guint j = 0; j < picked->len; j++) {
      const Find *earlier = picked->pdata[j];

      is_new &= earlier->puzzle != find->puzzle;
      if (j >= first_like && earlier->look == find->look)
        weight += bin->claim ? WEIGHT_OF_LIKENESS : WEIGHT_OF_LIKENESS / N_EXERCISES;
    }
    if (is_new && weight < least) {
      best = find;
      least = weight;
    }
  }
  return best;
}

static void
pick_starts (const Crop *crop, const GPtrArray *finds, GPtrArray *starts, gboolean whole)
{
  g_autoptr (GHashTable) tried = g_hash_table_new (NULL, NULL);

  for (guint i = 0; i < finds->len && starts->len < N_STARTS &&
                    g_hash_table_size (tried) < PUZZLES_TRIED_AS_START;
       i++) {
    const Find *find = finds->pdata[i];

    if (!g_hash_table_add (tried, GINT_TO_POINTER (find->puzzle)))
      continue;

    g_autoptr (AriPosition) from =
        whole ? ari_position_new (find->position->puzzle) : ari_position_copy (find->position);
    AriPosition *start = make_start (crop->lesson, from);

    if (start)
      g_ptr_array_add (starts, start);
  }
}

static void
prune_find (const Crop *crop, Find *find, const AriClaim *claim)
{
  if (find->gap == 0 || crop->source.rule != NULL)
    return;

  g_autoptr (AriSpecimen) pruned = prune (crop->lesson, find->position, claim);

  if (pruned == NULL)
    return;
  ari_position_free (find->position);
  find->position = ari_position_copy (pruned->position);
  find->gap =
      ari_source_measure_gap (crop->lesson, pruned->step->rating,
                              ari_source_find_easiest (find->position, crop_get_ceiling (crop)));
  find->weight = ari_source_weigh (pruned, find->gap);
}

/* The position that the bank has for a kept example, as long as it still shows the technique. */
static AriSpecimen *
find_kept (const AriLesson *lesson, guint index)
{
  const AriExample *example = &g_array_index (lesson->examples, AriExample, index);
  g_autoptr (AriBankFile) file = ari_bank_file_load (lesson);
  const GPtrArray *positions = file->positions[ARI_BANK_EXAMPLE];

  if (!example->is_kept || index >= positions->len)
    return NULL;
  return ari_specimen_new (lesson, positions->pdata[index], &example->claim, NULL);
}

AriBankFile *
crop_finish (Crop *crop, GString *report)
{
  g_autoptr (AriBankFile) file = ari_bank_file_new ();
  g_autoptr (GPtrArray) picked = g_ptr_array_new ();
  Bin *exercises = &crop->bins[crop->n_examples];
  GPtrArray *starts = file->positions[ARI_BANK_START];

  g_string_append_printf (report, "%s: %d puzzles, gaps", crop->lesson->id, crop->n_puzzles);
  for (guint i = 0; i < crop->n_examples + N_EXERCISES; i++) {
    gboolean is_example = i < crop->n_examples;
    Find *find =
        is_example ? pick (&crop->bins[i], picked, 0) : pick (exercises, picked, crop->n_examples);
    g_autoptr (AriSpecimen) kept = is_example ? find_kept (crop->lesson, i) : NULL;

    g_string_append (report, i == crop->n_examples ? " |" : "");
    /* Also when it makes way for a kept one, so that keeping changes no other line. */
    if (find != NULL)
      g_ptr_array_add (picked, find);
    if (kept != NULL) {
      g_string_append (report, " kept");
      g_ptr_array_add (file->positions[ARI_BANK_EXAMPLE], ari_position_copy (kept->position));
      continue;
    }
    if (find == NULL) {
      g_string_append (report, " none");
      continue;
    }
    prune_find (crop, find, is_example ? crop->bins[i].claim : NULL);
    g_string_append_printf (report, " %d", find->gap);
    g_ptr_array_add (file->positions[is_example ? ARI_BANK_EXAMPLE : ARI_BANK_EXERCISE],
                     ari_position_copy (find->position));
  }

  g_ptr_array_sort (exercises->finds, compare_finds);
  pick_starts (crop, exercises->finds, starts, TRUE);
  g_string_append_printf (report, ", %u whole puzzles", starts->len);
  if (starts->len == 0)
    pick_starts (crop, exercises->finds, starts, FALSE);
  file->is_common =
      ari_specimen_has_choice (crop->lesson) && is_full (exercises) &&
      ari_source_count_quick (&crop->source) * exercises->n_clean >= exercises->last_clean;
  if (file->positions[ARI_BANK_EXAMPLE]->len < crop->n_examples || starts->len == 0 ||
      file->positions[ARI_BANK_EXERCISE]->len == 0)
    return NULL;
  return g_steal_pointer (&file);
}

#include "config.h"

#include "render/pages/presets.h"

#include "core/techniques/ladder.h"

#include <glib/gi18n-lib.h>

#define FOR_PUPILS (ARI_SHEET_NAME_LINE | ARI_SHEET_DATE_LINE | ARI_SHEET_ANSWERS)
#define LOT_TYPE "(us@" ARI_CHOICE_TYPE ")"

enum {
  VERSION = 1
};

const AriPreset ari_presets[] = {
  { "game", N_ ("This Puzzle"), N_ ("Your game or draft"), ARI_CONTENT_GAME, 1 },
  { "walkthrough", N_ ("Walk-Through"), N_ ("Solved step by step"), ARI_CONTENT_WALKTHROUGH, 1 },
  { "class-set", N_ ("Class Set"), N_ ("30 sheets and a key"), ARI_CONTENT_CLASS_SET, 1, FOR_PUPILS,
    6, 30 },
  { "worksheet", N_ ("Worksheet"), N_ ("Teach a technique"), ARI_CONTENT_WORKSHEET, 1, FOR_PUPILS },
  { "large-print", N_ ("Large Print"), N_ ("One puzzle a page"), ARI_CONTENT_GENERATED, 1,
    ARI_SHEET_LARGE_PRINT | ARI_SHEET_ANSWERS, ARI_CLASSIC_SIZE, 6 },
  { "children", N_ ("For Children"), N_ ("4×4 with shapes"), ARI_CONTENT_GENERATED, 4,
    ARI_SHEET_SHAPES | ARI_SHEET_NAME_LINE | ARI_SHEET_ANSWERS, 4, 8 },
  { "mixed", N_ ("Mixed Levels"), N_ ("Six puzzles a page"), ARI_CONTENT_GENERATED, 6,
    ARI_SHEET_ANSWERS, ARI_CLASSIC_SIZE, 4, ARI_LEVEL_HARD },
  { "booklet", N_ ("Booklet"), N_ ("Fold it into a book"), ARI_CONTENT_GENERATED, 1,
    ARI_SHEET_BOOKLET | ARI_SHEET_ANSWERS, ARI_CLASSIC_SIZE, 4, ARI_LEVEL_HARD },
  { NULL },
};

static const char *const content_ids[ARI_N_CONTENTS] = {
  "game", "generated", "class-set", "file", "library", "worksheet", "walkthrough",
};

static const struct {
  const char *key;
  AriSheetFlags flag;
} flag_keys[] = {
  { "name-line", ARI_SHEET_NAME_LINE },   { "date-line", ARI_SHEET_DATE_LINE },
  { "answers", ARI_SHEET_ANSWERS },       { "large-print", ARI_SHEET_LARGE_PRINT },
  { "candidates", ARI_SHEET_CANDIDATES }, { "save-ink", ARI_SHEET_SAVE_INK },
  { "shapes", ARI_SHEET_SHAPES },         { "qr-codes", ARI_SHEET_QR_CODES },
  { "booklet", ARI_SHEET_BOOKLET },
};

const AriPreset *
ari_preset_from_id (const char *id)
{
  for (const AriPreset *preset = ari_presets; preset->id != NULL; preset++)
    if (g_str_equal (preset->id, id))
      return preset;
  return NULL;
}

void
ari_preset_apply (const AriPreset *preset, AriRequest *request)
{
  request->content = preset->content;
  request->per_page = preset->per_page;
  request->flags = preset->flags | (request->flags & ARI_SHEET_SAVE_INK);
  request->landscape = FALSE;
  ari_request_draw_seed (request);
  if (preset->count == 0)
    return;
  request->n_lots = preset->hardest + 1;
  for (AriLevel level = 0; level <= preset->hardest; level++)
    request->lots[level] = (AriLot){ preset->count, { level, .size = preset->size } };
}

gboolean
ari_preset_matches (const AriPreset *preset, const AriRequest *request)
{
  g_autoptr (AriRequest) applied = ari_request_copy (request);

  ari_preset_apply (preset, applied);
  applied->seed = request->seed;
  return applied->per_page == request->per_page && applied->flags == request->flags &&
         ari_request_has_same_pieces (applied, request);
}

GVariant *
ari_request_to_variant (const AriRequest *request)
{
  GVariantBuilder lots;
  GVariantDict dict;

  g_variant_builder_init (&lots, G_VARIANT_TYPE_ARRAY);
  for (const AriLot *lot = request->lots; lot < request->lots + request->n_lots; lot++)
    g_variant_builder_add (&lots, LOT_TYPE, lot->count, lot->technique ? lot->technique->id : "",
                           ari_choice_to_variant (&lot->choice));
  g_variant_dict_init (&dict, NULL);
  g_variant_dict_insert (&dict, "version", "u", VERSION);
  g_variant_dict_insert (&dict, "content", "s", content_ids[request->content]);
  g_variant_dict_insert (&dict, "with-entries", "b", request->with_entries);
  g_variant_dict_insert_value (&dict, "groups", g_variant_builder_end (&lots));
  g_variant_dict_insert (&dict, "file-limit", "u", request->file_limit);
  g_variant_dict_insert (&dict, "lesson", "s", request->lesson->id);
  g_variant_dict_insert (&dict, "exercises", "u", request->n_exercises);
  g_variant_dict_insert (&dict, "seed", "u", request->seed);
  g_variant_dict_insert (&dict, "paper", "s", request->paper);
  g_variant_dict_insert (&dict, "landscape", "b", request->landscape);
  g_variant_dict_insert (&dict, "per-page", "u", request->per_page);
  g_variant_dict_insert (&dict, "title", "s", request->title);
  for (gsize i = 0; i < G_N_ELEMENTS (flag_keys); i++)
    g_variant_dict_insert (&dict, flag_keys[i].key, "b", (request->flags & flag_keys[i].flag) != 0);
  return g_variant_dict_end (&dict);
}

static const char *
look_up_text (GVariant *variant, const char *key)
{
  const char *text = "";

  g_variant_lookup (variant, key, "&s", &text);
  return text;
}

static gboolean
look_up_switch (GVariant *variant, const char *key)
{
  gboolean on = FALSE;

  g_variant_lookup (variant, key, "b", &on);
  return on;
}

static void
read_number (GVariant *variant, const char *key, guint least, guint most, guint *number)
{
  guint found;

  if (g_variant_lookup (variant, key, "u", &found) && found >= least && found <= most)
    *number = found;
}

static void
read_lots (GVariant *variant, AriRequest *request)
{
  g_autoptr (GVariant) lots =
      g_variant_lookup_value (variant, "groups", G_VARIANT_TYPE ("a(us" ARI_CHOICE_TYPE ")"));

  for (guint i = 0; lots != NULL && i < MIN (g_variant_n_children (lots), ARI_MAX_LOTS); i++) {
    g_autoptr (GVariant) choice = NULL;
    const char *technique;
    guint count;

    g_variant_get_child (lots, i, "(u&s@" ARI_CHOICE_TYPE ")", &count, &technique, &choice);
    request->lots[i] =
        (AriLot){ CLAMP (count, 1, ARI_MAX_LOT_COUNT), ari_choice_from_variant (choice),
                  ari_technique_from_id (technique) };
    request->n_lots = i + 1;
  }
}

AriRequest *
ari_request_from_variant (GVariant *variant)
{
  AriRequest *request = ari_request_new ();
  const AriLesson *lesson = ari_lesson_from_id (look_up_text (variant, "lesson"));
  guint per_page = 1;

  for (AriContent content = 0; content < ARI_N_CONTENTS; content++)
    if (g_str_equal (content_ids[content], look_up_text (variant, "content")))
      request->content = content;
  if (lesson != NULL && lesson->technique != NULL)
    request->lesson = lesson;
  request->with_entries = look_up_switch (variant, "with-entries");
  request->landscape = look_up_switch (variant, "landscape");
  read_lots (variant, request);
  read_number (variant, "file-limit", 1, ARI_MAX_LOT_COUNT, &request->file_limit);
  read_number (variant, "exercises", 1, ARI_MAX_EXERCISES, &request->n_exercises);
  read_number (variant, "seed", 0, ARI_MAX_SEED, &request->seed);
  read_number (variant, "per-page", 1, G_MAXINT, &per_page);
  for (const int *count = ari_request_per_page_counts; *count != 0; count++)
    if (*count == (int) per_page)
      request->per_page = *count;
  ari_request_set_text (&request->paper, look_up_text (variant, "paper"));
  ari_request_set_text (&request->title, look_up_text (variant, "title"));
  for (gsize i = 0; i < G_N_ELEMENTS (flag_keys); i++)
    if (look_up_switch (variant, flag_keys[i].key))
      request->flags |= flag_keys[i].flag;
  return request;
}

#include "core/model/error.h"
#include "core/rules/rules.h"
#include "core/techniques/ladder.h"
#include "render/pages/presets.h"
#include "support/fixtures.h"

static AriRequest *
new_from_preset (const char *id)
{
  AriRequest *request = ari_request_new ();

  ari_preset_apply (ari_preset_from_id (id), request);
  ari_request_set_text (&request->paper, "a4");
  request->seed = 7;
  return request;
}

static gboolean
starts_alike (GPtrArray *a, GPtrArray *b)
{
  const AriPuzzle *first = ((AriPiece *) a->pdata[0])->puzzle;
  const AriPuzzle *second = ((AriPiece *) b->pdata[0])->puzzle;

  return memcmp (first->givens, second->givens, first->board->n_cells) == 0;
}

static void
test_class_set (void)
{
  g_autoptr (AriRequest) request = new_from_preset ("class-set");
  g_autoptr (GPtrArray) pieces = ari_request_gather (request, NULL, NULL);
  g_autoptr (AriDocument) with_key = ari_request_lay_out (request, pieces, NULL, NULL, NULL);

  g_assert_cmpuint (pieces->len, ==, 30);
  g_assert_cmpint (((AriPiece *) pieces->pdata[0])->puzzle->board->size, ==, 6);
  g_assert_cmpint (ari_document_count_pages (with_key), >, 30);

  request->flags &= ~ARI_SHEET_ANSWERS;
  request->per_page = 2;

  g_autoptr (GPtrArray) pairs = ari_request_gather (request, NULL, NULL);
  g_autoptr (AriDocument) without_key = ari_request_lay_out (request, pairs, NULL, NULL, NULL);

  g_assert_cmpuint (pairs->len, ==, 60);
  g_assert_cmpint (ari_document_count_pages (without_key), ==, 30);
}

static void
test_seed (void)
{
  g_autoptr (AriRequest) request = new_from_preset ("large-print");
  g_autoptr (AriRequest) other = ari_request_copy (request);
  g_autoptr (GPtrArray) first = ari_request_gather (request, NULL, NULL);

  other->per_page = 2;
  other->flags = ARI_SHEET_QR_CODES;
  g_assert_true (ari_request_has_same_pieces (request, other));

  g_autoptr (GPtrArray) again = ari_request_gather (other, NULL, NULL);

  other->seed++;
  g_assert_false (ari_request_has_same_pieces (request, other));

  g_autoptr (GPtrArray) fresh = ari_request_gather (other, NULL, NULL);

  g_assert_true (starts_alike (first, again));
  g_assert_false (starts_alike (first, fresh));
}

static void
test_presets_are_distinct_and_fit (void)
{
  for (const AriPreset *preset = ari_presets; preset->id != NULL; preset++) {
    g_autoptr (AriRequest) request = new_from_preset (preset->id);

    g_assert_null (ari_request_dup_remedy (request, NULL));
    g_assert_cmpint (preset->flags & ~ari_request_get_options (request), ==, 0);
    for (const AriPreset *other = ari_presets; other->id != NULL; other++)
      g_assert_cmpint (ari_preset_matches (other, request), ==, other == preset);
  }
}

static void
test_presets_keep_the_title (void)
{
  g_autoptr (AriRequest) request = ari_request_new ();

  ari_request_set_text (&request->title, "Year 6");
  for (const AriPreset *preset = ari_presets; preset->id != NULL; preset++) {
    ari_preset_apply (preset, request);
    g_assert_cmpstr (request->title, ==, "Year 6");
  }
}

static void
test_refusal (void)
{
  g_autoptr (AriRequest) request = new_from_preset ("mixed");
  g_autoptr (GError) error = NULL;

  request->lots[1].choice.arrangement = ari_multi_grid_from_id ("samurai");
  request->per_page = 12;
  g_assert_null (ari_request_gather (request, NULL, &error));
  g_assert_error (error, ARI_ERROR, ARI_ERROR_IMPOSSIBLE);

  g_autoptr (AriRequest) remedy = ari_request_dup_remedy (request, NULL);

  g_assert_cmpint (remedy->per_page, <, 12);
  g_assert_null (ari_request_dup_remedy (remedy, NULL));
}

static void
test_nothing_chosen (void)
{
  static const AriContent contents[] = { ARI_CONTENT_GAME, ARI_CONTENT_FILE, ARI_CONTENT_LIBRARY };

  for (gsize i = 0; i < G_N_ELEMENTS (contents); i++) {
    g_autoptr (AriRequest) request = ari_request_new ();
    g_autoptr (GError) error = NULL;

    request->content = contents[i];
    g_assert_null (ari_request_gather (request, NULL, &error));
    g_assert_error (error, ARI_ERROR, ARI_ERROR_INVALID);
  }
}

static void
test_several_solutions (void)
{
  g_autoptr (AriRequest) request = new_from_preset ("game");
  g_autoptr (AriPuzzle) puzzle = test_puzzle_new ("12..............");
  g_autofree AriCellState *cells = g_new0 (AriCellState, puzzle->board->n_cells);
  g_autoptr (GError) error = NULL;

  ari_request_set_game (request, puzzle, cells);
  request->flags = ARI_SHEET_ANSWERS;

  g_autoptr (GPtrArray) pieces = ari_request_gather (request, NULL, &error);

  g_assert_no_error (error);

  g_autoptr (AriDocument) document = ari_request_lay_out (request, pieces, NULL, NULL, NULL);
  const AriPiece *piece = pieces->pdata[0];

  g_assert_cmpint (ari_document_count_pages (document), ==, 2);
  g_assert_cmpint (piece->rating, ==, ARI_UNRATED);
  g_assert_null (memchr (piece->solution, 0, puzzle->board->n_cells));

  request->content = ARI_CONTENT_WALKTHROUGH;
  g_assert_null (ari_request_gather (request, NULL, &error));
  g_assert_error (error, ARI_ERROR, ARI_ERROR_MANY_SOLUTIONS);
}

static AriRequest *
parse (const char *text)
{
  g_autoptr (GVariant) variant = g_variant_parse (G_VARIANT_TYPE_VARDICT, text, NULL, NULL, NULL);

  return ari_request_from_variant (variant);
}

static void
test_stored (void)
{
  g_autoptr (AriRequest) first =
      parse ("{'version': <@u 1>, 'content': <'generated'>, 'seed': <@u 42>, 'per-page': <@u 6>,"
             " 'groups': <[(@u 3, 'x-wing', ('easy', '', 9, @as [])),"
             " (5, '', ('hard', '', 6, ['killer']))]>,"
             " 'title': <'<b>Class 4'>, 'paper': <'a5'>, 'landscape': <true>, 'answers': <true>}");
  g_autoptr (GVariant) stored = g_variant_ref_sink (ari_request_to_variant (first));
  g_autoptr (AriRequest) request = ari_request_from_variant (stored);

  g_assert_true (ari_request_has_same_pieces (first, request));
  g_assert_cmpuint (request->seed, ==, 42);
  g_assert_cmpuint (ari_request_count_lots (request), ==, 2);
  g_assert_true (request->lots[0].technique == ari_technique_from_id ("x-wing"));
  g_assert_true (request->lots[1].choice.rules[0] == &ari_rule_killer);
  g_assert_cmpstr (request->title, ==, "<b>Class 4");
  g_assert_cmpstr (request->paper, ==, "a5");
  g_assert_true (request->landscape);
  g_assert_cmpint (request->per_page, ==, 6);
  g_assert_cmpint (request->flags, ==, ARI_SHEET_ANSWERS);
}

static void
test_stored_nonsense (void)
{
  g_autoptr (AriRequest) request =
      parse ("{'content': <7>, 'per-page': <@u 5>, 'groups': <'none'>, 'lesson': <'none'>,"
             " 'exercises': <@u 0>}");

  g_assert_cmpint (request->content, ==, ARI_CONTENT_GAME);
  g_assert_cmpint (request->per_page, ==, 1);
  g_assert_cmpuint (request->n_lots, ==, 1);
  g_assert_cmpuint (request->n_exercises, >, 0);
  g_assert_nonnull (request->lesson);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/request/class-set", test_class_set);
  g_test_add_func ("/request/seed", test_seed);
  g_test_add_func ("/request/presets", test_presets_are_distinct_and_fit);
  g_test_add_func ("/request/presets-keep-title", test_presets_keep_the_title);
  g_test_add_func ("/request/refusal", test_refusal);
  g_test_add_func ("/request/nothing-chosen", test_nothing_chosen);
  g_test_add_func ("/request/several-solutions", test_several_solutions);
  g_test_add_func ("/request/stored", test_stored);
  g_test_add_func ("/request/stored-nonsense", test_stored_nonsense);
  return g_test_run ();
}

#include "core/manual/search.h"

#include "core/manual/manual.h"

#include <string.h>

enum {
  OPENING_WORDS = 3, /* a passage that has the word among these is likely to be about it */
  UNCUT_WORDS = 18,  /* and one that has it among these is shown from its start */
  LEAD_WORDS = 6,    /* otherwise these are shown before it */
};

typedef enum {
  RANK_HEADING,
  RANK_OPENING,
  RANK_TEXT,
  RANK_CODE, /* and the options of the command line */
} Rank;

typedef struct {
  GStrv terms;
  const char *page;
  GArray *found;
} Search;

static void
passage_clear (gpointer data)
{
  AriPassageFound *passage = data;

  g_free (passage->page);
  g_free (passage->heading);
  g_free (passage->text);
}

/* In lower case, with a space before each word and no other marks. Keyboards have no ×. */
static char *
dup_folded (const char *text)
{
  GString *folded = g_string_new (" ");

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar character = g_str_has_prefix (at, "×") ? 'x' : g_utf8_get_char (at);

    if (g_unichar_isalnum (character))
      g_string_append_unichar (folded, g_unichar_tolower (character));
    else if (folded->str[folded->len - 1] != ' ')
      g_string_append_c (folded, ' ');
  }
  return g_string_free (folded, FALSE);
}

/* The words of a question that say nothing of its subject. */
static gboolean
is_filler (const char *word)
{
  static const char *const fillers[] = { "a",   "an", "are",  "can",   "do",  "does", "for",
                                         "how", "i",  "in",   "is",    "my",  "of",   "on",
                                         "the", "to", "what", "where", "why", "with", NULL };

  return g_strv_contains (fillers, word);
}

/* Each term starts with a space. One such as "x-wing" stays a phrase. */
static GStrv
split_query (const char *query)
{
  g_auto (GStrv) words = g_strsplit (query, " ", -1);
  g_autoptr (GStrvBuilder) terms = g_strv_builder_new ();

  for (char **word = words; *word != NULL; word++) {
    g_autofree char *term = g_strchomp (dup_folded (*word));

    if (*term == '\0' || (words[1] != NULL && is_filler (term + 1)))
      continue;
    if (strlen (term + 1) > 3 && g_str_has_suffix (term, "s"))
      term[strlen (term) - 1] = '\0';
    g_strv_builder_add (terms, term);
  }
  return g_strv_builder_end (terms);
}

static guint
count_terms (const Search *search, const char *text)
{
  g_autofree char *folded = dup_folded (text);
  guint count = 0;

  for (char **term = search->terms; *term != NULL; term++)
    count += strstr (folded, *term) != NULL;
  return count;
}

static char *
dup_text (const AriBlock *block)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < block->cells->len; i++) {
    const GArray *spans = block->cells->pdata[i];
    g_autofree char *cell = ari_spans_to_text (spans);

    if (*cell != '\0' && !(g_array_index (spans, AriSpan, 0).style & ARI_SPAN_PICTURE))
      g_string_append_printf (text, "%s%s", text->len > 0 ? " · " : "", cell);
  }
  return g_strdelimit (g_string_free (text, FALSE), "\n", ' ');
}

static void
add_passage (Search *search, guint index, const char *heading, const char *text, gboolean is_code)
{
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  AriPassageFound passage = { g_strdup (search->page), index, g_strdup (heading) };
  int first = 0;

  while (words[first] != NULL && count_terms (search, words[first]) == 0)
    first++;
  if (words[first] == NULL) /* a phrase, in several words here */
    first = OPENING_WORDS;

  gboolean is_cut = first > UNCUT_WORDS;
  g_autofree char *rest = g_strjoinv (" ", words + (is_cut ? first - LEAD_WORDS : 0));

  passage.text = g_strconcat (is_cut ? "…" : "", rest, NULL);
  passage.rank = first < OPENING_WORDS ? RANK_OPENING : RANK_TEXT;
  if (is_code || *text == '-')
    passage.rank = RANK_CODE;
  g_array_append_val (search->found, passage);
}

/* Some of the words may be in the headings above it, but not all. */
static gboolean
matches (const Search *search, const char *heading, const char *text)
{
  g_autofree char *in_context = g_strjoin (" ", heading, text, NULL);

  return count_terms (search, text) > 0 &&
         count_terms (search, in_context) == g_strv_length (search->terms);
}

static void
search_page (Search *search)
{
  g_autoptr (GPtrArray) blocks = ari_manual_read_page (search->page);
  g_autofree char *title = dup_text (blocks->pdata[0]);
  g_autoptr (GString) heading = g_string_new (title);

  for (guint i = 0; i < blocks->len; i++) {
    const AriBlock *block = blocks->pdata[i];
    g_autofree char *text = dup_text (block);

    if (block->kind == ARI_BLOCK_HEADING && i > 0)
      g_string_printf (heading, "%s › %s", title, text);
    if (block->kind == ARI_BLOCK_TABLE_HEAD || !matches (search, heading->str, text))
      continue;
    if (block->kind != ARI_BLOCK_HEADING) {
      add_passage (search, i, heading->str, text, block->kind == ARI_BLOCK_CODE);
      continue;
    }

    /* A heading is shown with the paragraph under it, which then needs no place of its own. */
    AriPassageFound passage = { g_strdup (search->page), i, g_strdup (heading->str),
                                .rank = RANK_HEADING };
    const AriBlock *next = i + 1 < blocks->len ? blocks->pdata[i + 1] : NULL;
    gboolean has_paragraph = next != NULL && next->kind == ARI_BLOCK_PARAGRAPH;

    passage.text = has_paragraph ? dup_text (next) : g_strdup ("");
    i += has_paragraph;
    g_array_append_val (search->found, passage);
  }
}

static int
compare_ranks (gconstpointer one, gconstpointer other)
{
  return ((const AriPassageFound *) one)->rank - ((const AriPassageFound *) other)->rank;
}

GArray *
ari_manual_search (const char *query, guint limit)
{
  g_auto (GStrv) pages = ari_manual_list_pages ();
  g_auto (GStrv) terms = split_query (query);
  GArray *found = g_array_new (FALSE, FALSE, sizeof (AriPassageFound));

  g_array_set_clear_func (found, passage_clear);
  for (char **page = pages; *page != NULL && terms[0] != NULL; page++)
    search_page (&(Search){ terms, *page, found });
  g_array_sort (found, compare_ranks); /* which keeps the manual's order among equals */
  return g_array_set_size (found, MIN (found->len, limit));
}

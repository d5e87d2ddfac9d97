#include "config.h"

#include "render/pages/rubric.h"

#include "core/game/notes.h"
#include "render/pages/diagram.h"

#include <glib/gi18n-lib.h>

/* In ems. */
#define PARAGRAPH_GAP 0.3
#define GAP_BELOW 0.9
#define LEGEND_HEIGHT 2.4

enum {
  MOST_SETTER_CHARACTERS = 2000,
  MOST_CREDIT_CHARACTERS = 150,
};

typedef struct {
  char *words;
  guint32 slots; /* a bit for each puzzle that it holds for */
} Rule;

static void
rule_clear (gpointer rule)
{
  g_free (((Rule *) rule)->words);
}

static char *
dup_line (const char *text, glong most_characters)
{
  glong length = g_utf8_strlen (text, -1);
  g_autofree char *start = g_utf8_substring (text, 0, MIN (length, most_characters));

  return g_strconcat (g_strdelimit (start, "\r\n", ' '), length > most_characters ? "…" : "", NULL);
}

char *
ari_rubric_dup_credit (const AriPuzzle *puzzle, const char *page_title)
{
  const AriAbout *about = puzzle->about;
  g_autofree char *credit = NULL;

  if (about == NULL || g_strcmp0 (about->title, page_title) != 0)
    credit = ari_dup_credit_note (puzzle);
  else if (about->author != NULL)
    credit = g_strdup_printf (_ ("By %s"), about->author);
  return credit ? dup_line (credit, MOST_CREDIT_CHARACTERS) : NULL;
}

/* A puzzle that the known rules leave open, and so unrated, needs its setter's words too. */
static char *
dup_words (const AriPiece *piece, AriSheetFlags flags)
{
  g_autofree char *known = ari_diagram_dup_rules (piece->puzzle, flags);
  const AriAbout *about = piece->puzzle->about;

  if (piece->rating != ARI_UNRATED || about == NULL || about->rules == NULL)
    return g_steal_pointer (&known);

  g_autofree char *own = dup_line (about->rules, MOST_SETTER_CHARACTERS);

  return g_strconcat (known, "\n", own, NULL);
}

static GArray *
collect_rules (AriPiece *const *pieces, int n_pieces, AriSheetFlags flags)
{
  GArray *rules = g_array_new (FALSE, FALSE, sizeof (Rule));

  g_array_set_clear_func (rules, rule_clear);
  for (int slot = 0; slot < n_pieces; slot++) {
    g_autofree char *words = dup_words (pieces[slot], flags);
    g_auto (GStrv) lines = g_strsplit (words, "\n", 0);

    for (int line = 0; lines[line] != NULL; line++) {
      guint at = 0;

      while (at < rules->len && !g_str_equal (g_array_index (rules, Rule, at).words, lines[line]))
        at++;
      if (at == rules->len)
        g_array_append_vals (rules, &(Rule){ g_strdup (lines[line]), 0 }, 1);
      g_array_index (rules, Rule, at).slots |= 1U << slot;
    }
  }
  return rules;
}

/* "Puzzles 1–3, 6:" */
static char *
dup_numbers (guint32 slots, int first_number)
{
  g_autoptr (GString) list = g_string_new (NULL);
  int count = 0;

  for (int slot = 0; slots >> slot != 0; slot++) {
    if (!(slots >> slot & 1))
      continue;
    count++;
    if (slot == 0 || !(slots >> (slot - 1) & 1))
      g_string_append_printf (list, "%s%d", list->len ? ", " : "", first_number + slot);
    else if (!(slots >> (slot + 1) & 1))
      g_string_append_printf (list, "–%d", first_number + slot);
  }
  /* Translators: it comes before a rule. %s lists the puzzles that follow it, such as “1–3, 6”. */
  return g_strdup_printf (ngettext ("Puzzle %s:", "Puzzles %s:", count), list->str);
}

/* `lead` may be NULL. */
static PangoLayout *
new_paragraph (const char *lead, const char *words, const AriSetup *setup, AriGlyphs *glyphs,
               double width)
{
  g_autofree char *joined = lead ? g_strjoin (" ", lead, words, NULL) : g_strdup (words);
  PangoLayout *text = ari_text_new (glyphs, setup, ARI_TEXT_NOTE, joined, width);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  PangoAttribute *bold = pango_attr_weight_new (PANGO_WEIGHT_BOLD);

  bold->end_index = lead ? strlen (lead) : 0;
  pango_attr_list_insert (attributes, bold);
  pango_layout_set_attributes (text, attributes);
  return text;
}

/* Returns its height. */
static double
draw_legends (AriPiece *const *pieces, int n_pieces, const AriSetup *setup, cairo_t *cr,
              cairo_rectangle_t area)
{
  double height = MIN (LEGEND_HEIGHT * ari_text_get_size (setup, ARI_TEXT_NOTE), area.width / 12);
  guint32 sizes_shown = 0;

  for (int slot = 0; slot < n_pieces; slot++) {
    int size = pieces[slot]->puzzle->board->size;

    if (sizes_shown >> size & 1 || !ari_diagram_uses_shapes (pieces[slot]->puzzle, setup->flags))
      continue;
    if (cr != NULL)
      ari_diagram_draw_legend (cr, size, setup->flags, area.x, area.y, height);
    area.x += (size + 2) * height;
    sizes_shown |= 1U << size;
  }
  return sizes_shown != 0 ? height : 0;
}

static void
take (cairo_rectangle_t *area, double height)
{
  area->y += height;
  area->height -= height;
}

cairo_rectangle_t
ari_rubric_draw (AriPiece *const *pieces, int n_pieces, int first_number, const AriSetup *setup,
                 AriGlyphs *glyphs, cairo_t *cr, cairo_rectangle_t area)
{
  g_autoptr (GArray) rules = collect_rules (pieces, n_pieces, setup->flags);
  double em = ari_text_get_size (setup, ARI_TEXT_NOTE);
  guint32 all = (1U << n_pieces) - 1;

  take (&area, -em / 2);
  for (guint i = 0; i < rules->len; i++) {
    const Rule *rule = &g_array_index (rules, Rule, i);
    g_autofree char *lead = rule->slots == all ? NULL : dup_numbers (rule->slots, first_number);
    g_autoptr (PangoLayout) text = new_paragraph (lead, rule->words, setup, glyphs, area.width);

    if (cr != NULL)
      ari_text_draw (text, cr, area.x, area.y);
    take (&area, ari_text_get_height (text) + em * PARAGRAPH_GAP);
  }
  take (&area, draw_legends (pieces, n_pieces, setup, cr, area) + em * GAP_BELOW);
  return area;
}

cairo_rectangle_t
ari_rubric_estimate (const AriRuleType *const *rules, const AriSetup *setup, AriGlyphs *glyphs,
                     cairo_rectangle_t area)
{
  double em = ari_text_get_size (setup, ARI_TEXT_NOTE);
  /* The basic rule has about this many ems. */
  int n_basic_lines = 1 + (int) (38 * em / area.width);

  take (&area, em * (1.4 * n_basic_lines - 0.5 + PARAGRAPH_GAP + GAP_BELOW));
  for (int i = 0; rules != NULL && rules[i] != NULL; i++) {
    g_autoptr (PangoLayout) text =
        new_paragraph (NULL, _ (rules[i]->description), setup, glyphs, area.width);

    take (&area, ari_text_get_height (text) + em * PARAGRAPH_GAP);
  }
  return area;
}

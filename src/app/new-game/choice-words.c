#include "config.h"

#include "app/new-game/choice-words.h"

#include "core/generate/refusals.h"

#include <glib/gi18n.h>

static const char *const level_summaries[ARI_N_LEVELS] = {
  [ARI_LEVEL_EASY] = N_ ("Looking for the last place of a digit is all that it takes."),
  [ARI_LEVEL_MEDIUM] = N_ ("It takes a closer look, but no pencil marks."),
  [ARI_LEVEL_HARD] = N_ ("It takes pencil marks and simple patterns, such as pairs."),
  [ARI_LEVEL_EXPERT] = N_ ("It takes larger patterns, such as wings."),
  [ARI_LEVEL_MASTER] = N_ ("It takes chains of reasoning from cell to cell."),
  [ARI_LEVEL_EXTREME] = N_ ("It takes the hardest techniques, and patience."),
};

char *
ari_choice_dup_objection (const AriChoice *choice)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (AriLayout) layout = ari_choice_new_layout (choice, &error);

  if (layout != NULL) {
    AriOrder order = ari_choice_to_order (choice, layout);

    ari_check_order (&order, &error);
  }
  return error ? g_strdup (error->message) : NULL;
}

static void
append_entry (GString *markup, const char *name, const char *text)
{
  /* Translators: A rule or a level, then a sentence about it. */
  g_autofree char *entry = g_markup_printf_escaped (_ ("<b>%s:</b> %s"), name, text);

  g_string_append_printf (markup, "%s%s", markup->len > 0 ? " " : "", entry);
}

char *
ari_choice_dup_summary (const AriChoice *choice)
{
  GString *markup = g_string_new (NULL);

  for (int i = 0; i < choice->n_rules; i++)
    append_entry (markup, _ (choice->rules[i]->name), _ (choice->rules[i]->description));
  if (choice->n_rules == 0) {
    g_autofree char *name =
        g_strjoin (" · ", ari_level_get_name (choice->level),
                   choice->arrangement ? _ (choice->arrangement->name) : NULL, NULL);

    append_entry (markup, name, _ (level_summaries[choice->level]));
  }
  return g_string_free (markup, FALSE);
}

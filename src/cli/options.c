#include "config.h"

#include "cli/options.h"
#include "cli/output.h"
#include "core/techniques/ladder.h"

#include <glib/gi18n-lib.h>

enum {
  MAX_JOBS = 1024
};

static GOptionContext *
context_new (const CliSyntax *syntax)
{
  const CliCommand *command = syntax->command;
  GOptionContext *context = g_option_context_new (command->operands);
  g_autofree char *example = g_strdup_printf ("%s\n  %s", _ ("Example:"), command->example);

  g_option_context_set_translation_domain (context, GETTEXT_PACKAGE);
  g_option_context_set_summary (context, command->summary);
  g_option_context_set_description (context, example);
  /* The built-in help would not notice a failed write. */
  g_option_context_set_help_enabled (context, FALSE);
  if (syntax->entries != NULL)
    g_option_context_add_main_entries (context, syntax->entries, GETTEXT_PACKAGE);
  if (syntax->more_entries != NULL)
    g_option_context_add_main_entries (context, syntax->more_entries, GETTEXT_PACKAGE);
  return context;
}

static CliStatus
show_help (GOptionContext *context)
{
  g_autofree char *help = g_option_context_get_help (context, TRUE, NULL);

  return cli_write (help);
}

static gboolean
parse_jobs (const char *text, int *jobs)
{
  guint64 number = MIN (g_get_num_processors (), MAX_JOBS);
  gboolean valid = cli_parse_number ("--jobs", text, 1, MAX_JOBS, &number);

  *jobs = (int) number;
  return valid;
}

gboolean
cli_parse (const CliSyntax *syntax, char **arguments, CliStatus *status)
{
  g_autoptr (GOptionContext) context = context_new (syntax);
  g_autofree char *name = g_strconcat ("ariadne-cli ", syntax->command->name, NULL);
  g_auto (GStrv) rest = g_strdupv (arguments);
  g_auto (GStrv) files = NULL;
  g_autofree char *jobs = NULL;
  g_autoptr (GError) error = NULL;
  gboolean help = FALSE;
  gboolean version = FALSE;
  const GOptionEntry jobs_entries[] = {
    CLI_TEXT_OPTION ("jobs", &jobs, N_ ("Use N threads (default: one for each core)"), "N"),
    G_OPTION_ENTRY_NULL,
  };
  const GOptionEntry common_entries[] = {
    { "help", 'h', 0, G_OPTION_ARG_NONE, &help, N_ ("Show this help"), NULL },
    CLI_FLAG_OPTION ("version", &version, N_ ("Show the version")),
    { G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, (gpointer) &files, NULL, NULL },
    G_OPTION_ENTRY_NULL,
  };

  g_set_prgname (name);
  if (syntax->jobs != NULL)
    g_option_context_add_main_entries (context, jobs_entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries (context, common_entries, GETTEXT_PACKAGE);

  *status = CLI_BAD_INPUT;
  if (!g_option_context_parse_strv (context, &rest, &error)) {
    /* Translators: the first %s is what is wrong, the second a command such as ariadne-cli solve */
    cli_fail (*status, _ ("%s. See “%s --help”."), error->message, name);
  } else if (help || version) {
    *status = help ? show_help (context) : cli_write_version ();
  } else if (files != NULL && syntax->files == NULL) {
    cli_fail (*status, _ ("This command reads no files, but was given “%s”."), files[0]);
  } else if (syntax->jobs == NULL || parse_jobs (jobs, syntax->jobs)) {
    if (syntax->files != NULL)
      *syntax->files = g_steal_pointer (&files);
    *status = CLI_OK;
    return TRUE;
  }
  return FALSE;
}

gboolean
cli_parse_number (const char *option, const char *text, guint64 lowest, guint64 highest,
                  guint64 *number)
{
  if (text == NULL || g_ascii_string_to_unsigned (text, 10, lowest, highest, number, NULL))
    return TRUE;
  /* A limit that the text is too short to reach is only noise. */
  if (highest >= G_MAXINT64 && strlen (text) < strlen ("9223372036854775807"))
    /* Translators: the first %s is an option such as --count */
    cli_fail (CLI_BAD_INPUT, _ ("%s takes a whole number of at least %llu, not “%s”."), option,
              (unsigned long long) lowest, text);
  else
    /* Translators: the first %s is an option such as --count */
    cli_fail (CLI_BAD_INPUT, _ ("%s takes a whole number from %llu to %llu, not “%s”."), option,
              (unsigned long long) lowest, (unsigned long long) highest, text);
  return FALSE;
}

gboolean
cli_parse_choice (const char *option, const char *text, const char *const *choices, int *index)
{
  if (text == NULL)
    return TRUE;
  for (int i = 0; choices[i] != NULL; i++) {
    if (g_ascii_strcasecmp (text, choices[i]) == 0) {
      *index = i;
      return TRUE;
    }
  }

  g_autofree char *list = g_strjoinv (", ", (char **) choices);

  /* Translators: the first %s is an option such as --level */
  cli_fail (CLI_BAD_INPUT, _ ("%s cannot be “%s”. The choices are: %s."), option, text, list);
  return FALSE;
}

gboolean
cli_parse_technique (const char *text, const AriTechnique **technique)
{
  if (text == NULL)
    return TRUE;
  *technique = ari_technique_from_id (text);
  for (const AriTechnique *const *other = ari_techniques (); *other && !*technique; other++)
    if (g_ascii_strcasecmp (text, (*other)->id) == 0 ||
        g_ascii_strcasecmp (text, (*other)->name) == 0 ||
        g_ascii_strcasecmp (text, _ ((*other)->name)) == 0)
      *technique = *other;
  if (*technique == NULL)
    cli_fail (CLI_BAD_INPUT, _ ("There is no technique “%s”. See “ariadne-cli techniques”."), text);
  return *technique != NULL;
}

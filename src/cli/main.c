#include "config.h"

#include "cli/output.h"
#include "core/model/language.h"

#include <glib/gi18n-lib.h>
#include <stdio.h>

#ifdef __GLIBC__
#include <malloc.h>
#endif

static const CliCommand *const commands[] = {
  &cli_solve,      &cli_count,    &cli_rate,    &cli_explain, &cli_hint,
  &cli_techniques, &cli_generate, &cli_convert, &cli_print,   &cli_math,
};

static CliStatus
show_help (void)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_string_append_printf (text, "%s\n\n%s\n\n%s\n",
                          _ ("Usage:\n  ariadne-cli COMMAND [OPTION…] [FILE…]"),
                          _ ("Solve, rate, explain, make and print Sudoku puzzles.\n"
                             "With no FILE, or with -, puzzles are read from standard input.\n"
                             "A one-line puzzle or a link can stand in place of a FILE."),
                          _ ("Commands:"));
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    g_string_append_printf (text, "  %-12s%s\n", commands[i]->name, _ (commands[i]->summary));
  g_string_append_printf (text, "\n%s\n  ariadne-cli generate --level hard | ariadne-cli explain\n",
                          _ ("Example:"));
  g_string_append_printf (text, "\n%s\n",
                          _ ("Use “ariadne-cli COMMAND --help” for the options of a command,\n"
                             "and “ariadne-cli --version” for the version."));
  return cli_write (text->str);
}

int
main (int argc, char **argv)
{
  ari_language_init ();
  g_set_prgname ("ariadne-cli");
#ifdef __GLIBC__
  /* Each step of a solve path frees what the next needs, so keep it from going back to the kernel.
   */
  mallopt (M_MMAP_THRESHOLD, 4 << 20);
  mallopt (M_TRIM_THRESHOLD, 16 << 20);
#endif

  if (argc < 2)
    return cli_fail (CLI_BAD_INPUT, _ ("No command was given. See “ariadne-cli --help”."));
  if (g_str_equal (argv[1], "help")) {
    static char help_option[] = "--help";

    /* "help solve" is "solve --help". */
    memmove (argv + 1, argv + 2, (argc - 2) * sizeof *argv);
    argv[argc - 1] = help_option;
  }
  if (g_str_equal (argv[1], "--help") || g_str_equal (argv[1], "-h"))
    return show_help ();
  if (g_str_equal (argv[1], "--version"))
    return cli_write_version ();
  for (gsize i = 0; i < G_N_ELEMENTS (commands); i++)
    if (g_str_equal (argv[1], commands[i]->name))
      return commands[i]->run (argv + 1);
  return cli_fail (CLI_BAD_INPUT, _ ("There is no command “%s”. See “ariadne-cli --help”."),
                   argv[1]);
}

#pragma once

#include <gtk/gtk.h>

/* A page that lists what the manual has on a query, or says that it has nothing. Each of its
 * buttons activates "help.show" with the name of a page and the index of a block. */
GtkWidget *ari_help_results_new (const char *query);

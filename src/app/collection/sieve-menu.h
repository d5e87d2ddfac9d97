#pragma once

#include "core/library/collection-sieve.h"

#include <gtk/gtk.h>

/* A menu of orders and levels. Its items set the string actions "collection.order" and
 * "collection.level", for both of which "" means the file as it is. */
GMenuModel *ari_sieve_menu_get (void);
/* Hands the states of those actions on. Returns whether they ask for any change to the list. */
gboolean ari_sieve_menu_apply (AriSieve *sieve, const char *order_id, const char *level_id);

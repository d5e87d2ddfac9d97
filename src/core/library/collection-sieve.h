#pragma once

#include "core/library/collection.h"
#include "core/techniques/level.h"

/* The puzzles of a collection that have one solution, picked and ordered by their ratings, as a
 * GListModel of AriCollectionItem. It rates them in a thread, and emits "progress" as it goes.
 * In the order of the file the list grows meanwhile; in another it appears when the work ends. */
#define ARI_TYPE_SIEVE (ari_sieve_get_type ())
G_DECLARE_FINAL_TYPE (AriSieve, ari_sieve, ARI, SIEVE, GObject)

typedef enum {
  ARI_SIEVE_AS_IN_FILE,
  ARI_SIEVE_EASIEST_FIRST,
  ARI_SIEVE_HARDEST_FIRST,
} AriSieveOrder;

enum {
  ARI_SIEVE_ANY_LEVEL = -1
};

AriSieve *ari_sieve_new (AriCollection *collection);

/* `level` is an AriLevel or ARI_SIEVE_ANY_LEVEL. Ratings are kept from one choice to the next. */
void ari_sieve_choose (AriSieve *self, int level, AriSieveOrder order);
/* It starts out stopped. Stopping lists the puzzles that are rated by then. */
void ari_sieve_set_running (AriSieve *self, gboolean running);
/* FALSE once it is stopped, or all is read and rated. */
gboolean ari_sieve_is_busy (AriSieve *self);
/* How many items of the collection it has looked at. */
guint ari_sieve_count_rated (AriSieve *self);

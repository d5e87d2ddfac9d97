#pragma once

#include "core/batch/batch.h"

/* Does one item. It is called from any thread; if it takes long, it should watch `cancellable`,
 * which may be NULL. */
typedef void (*AriTeamFunc) (guint item, gpointer data, GCancellable *cancellable);

/* Does the items 0 to `n_items` - 1 on every core, starting them in order, and reports each that is
 * done to `watch`, which may be NULL. Fails only with G_IO_ERROR_CANCELLED. */
gboolean ari_team_run (guint n_items, AriTeamFunc work, gpointer data, const AriWatch *watch,
                       GError **error);

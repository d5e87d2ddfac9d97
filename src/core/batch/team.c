#include "core/batch/team.h"

typedef struct {
  guint n_items;
  AriTeamFunc work;
  gpointer data;
  AriWatch watch;
  gint next;
  GMutex lock; /* of `n_done`, and of reporting it */
  guint n_done;
} Team;

static gpointer
take_items (gpointer data)
{
  Team *team = data;

  while (!g_cancellable_is_cancelled (team->watch.cancellable)) {
    guint item = g_atomic_int_add (&team->next, 1);

    if (item >= team->n_items)
      break;
    team->work (item, team->data, team->watch.cancellable);
    if (team->watch.progress) {
      g_mutex_lock (&team->lock);
      team->watch.progress (++team->n_done, team->n_items, team->watch.data);
      g_mutex_unlock (&team->lock);
    }
  }
  return NULL;
}

gboolean
ari_team_run (guint n_items, AriTeamFunc work, gpointer data, const AriWatch *watch, GError **error)
{
  Team team = { n_items, work, data, watch ? *watch : (AriWatch){ NULL } };
  g_autoptr (GPtrArray) threads = g_ptr_array_new ();

  g_mutex_init (&team.lock);
  /* A thread that cannot be started leaves its share to the others. */
  for (guint i = 1; i < MIN (n_items, g_get_num_processors ()); i++)
    g_ptr_array_add (threads, g_thread_try_new ("team", take_items, &team, NULL));
  take_items (&team);
  for (guint i = 0; i < threads->len; i++)
    if (threads->pdata[i] != NULL)
      g_thread_join (threads->pdata[i]);
  g_mutex_clear (&team.lock);
  return !g_cancellable_set_error_if_cancelled (team.watch.cancellable, error);
}

#include "core/batch/crew.h"

#include "core/batch/team.h"

typedef struct {
  AriCrew *crew;
  GPtrArray *pieces;

  GMutex lock;
  guint n_wanted; /* after a failure, the number of the piece that failed */
  guint n_done;
  GError *error;
} Round;

static void
report_one_more (Round *round)
{
  AriCrew *crew = round->crew;

  if (++round->n_done <= crew->n_reported)
    return;
  crew->n_reported = round->n_done;
  if (crew->watch != NULL && crew->watch->progress != NULL)
    crew->watch->progress (round->n_done, crew->total, crew->watch->data);
}

static gboolean
is_wanted (Round *round, guint number)
{
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&round->lock);

  return number < round->n_wanted;
}

static void
make_piece (guint number, gpointer data, GCancellable *cancellable)
{
  Round *round = data;
  g_autoptr (GError) error = NULL;

  if (!is_wanted (round, number))
    return;
  round->pieces->pdata[number] = round->crew->make (number, round->crew->data, cancellable, &error);
  g_mutex_lock (&round->lock);
  if (error == NULL) {
    report_one_more (round);
  } else if (number < round->n_wanted) {
    g_clear_error (&round->error);
    round->error = g_steal_pointer (&error);
    round->n_wanted = number;
  }
  g_mutex_unlock (&round->lock);
}

static void
drop_piece (gpointer piece)
{
  if (piece != NULL)
    ari_piece_unref (piece);
}

GPtrArray *
ari_crew_run (AriCrew *crew, guint n_pieces, guint n_done, GError **error)
{
  g_autoptr (GPtrArray) pieces = g_ptr_array_new_full (n_pieces, drop_piece);
  Round round = { crew, pieces, .n_wanted = n_pieces, .n_done = n_done };
  AriWatch quiet = { crew->watch ? crew->watch->cancellable : NULL };

  g_ptr_array_set_size (pieces, (int) n_pieces);
  g_mutex_init (&round.lock);

  gboolean finished = ari_team_run (n_pieces, make_piece, &round, &quiet, error);

  g_mutex_clear (&round.lock);
  if (round.error == NULL)
    return finished ? g_steal_pointer (&pieces) : NULL;
  g_clear_error (error);
  g_propagate_error (error, round.error);
  return NULL;
}

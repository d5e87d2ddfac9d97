#include "core/game/store-state.h"
#include "core/model/error.h"

/* In milliseconds. */
enum {
  CHANGE_DELAY = 200, /* gathers a burst of keys into one write */
  RETRY_DELAY = 2000,
};

static gboolean
clock_runs (AriStore *self)
{
  return self->game != NULL && ari_clock_is_running (ari_game_get_clock (self->game));
}

static AriWriteBatch *
batch_new (AriStore *self)
{
  GTimeSpan elapsed = 0;

  if (self->game != NULL && (self->changed || self->failing))
    ari_store_take_snapshot (self);
  else if (clock_runs (self))
    elapsed = ari_clock_get_elapsed (ari_game_get_clock (self->game));

  AriWriteBatch *batch = ari_write_batch_new (self->folder, self->unwritten);

  batch->owner = self;
  batch->id = self->game ? g_strdup (ari_game_get_id (self->game)) : NULL;
  batch->name_current = self->game != NULL && !self->named;
  batch->elapsed = elapsed;
  return batch;
}

static void
take_outcome (AriStore *self, AriWriteBatch *batch)
{
  gboolean was_failing = self->failing;

  batch->owner = NULL;
  for (guint i = 0; i < batch->written->len; i++)
    g_ptr_array_remove (self->unwritten, batch->written->pdata[i]);
  if (batch->name_current)
    self->named = ari_store_is_in_play (self, batch->id);
  self->failing = batch->error != NULL;

  if (self->failing && !was_failing)
    g_signal_emit_by_name (self, "save-failed", ari_explain_write_error (batch->error));
  else if (was_failing && !self->failing)
    g_signal_emit_by_name (self, "save-recovered");
}

static void
on_timer (gpointer data)
{
  AriStore *self = data;

  self->timer = 0;
  ari_store_start_writing (self);
}

static void
write_within (AriStore *self, int delay)
{
  gint64 deadline = g_get_monotonic_time () + delay * G_TIME_SPAN_MILLISECOND;

  if (self->timer != 0 && self->deadline <= deadline)
    return;
  g_clear_handle_id (&self->timer, g_source_remove);
  self->deadline = deadline;
  self->timer = g_timeout_add_once (delay, on_timer, self);
}

/* With nothing to do there is no timer. */
static void
plan_next_write (AriStore *self)
{
  if (self->failing)
    write_within (self, RETRY_DELAY);
  else if (clock_runs (self))
    write_within (self, ari_clock_get_wait_for_tick (ari_game_get_clock (self->game)));
}

static void
write_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  AriWriteBatch *batch = data;

  ari_write_batch_run (batch);
  g_async_queue_push (batch->done, batch);
  g_task_return_boolean (task, TRUE);
}

static void
on_written (GObject *source, GAsyncResult *result, gpointer data)
{
  AriWriteBatch *batch = data;

  if (batch->owner == NULL)
    return;

  g_autoptr (AriStore) self = g_object_ref (batch->owner);

  take_outcome (self, g_steal_pointer (&self->batch));
  if (self->overdue)
    ari_store_start_writing (self);
  else
    plan_next_write (self);
}

void
ari_store_start_writing (AriStore *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  self->overdue = self->batch != NULL;
  if (self->overdue)
    return;
  self->batch = batch_new (self);

  g_autoptr (GTask) task = g_task_new (NULL, NULL, on_written, self->batch);

  g_task_set_task_data (task, self->batch, (GDestroyNotify) ari_write_batch_free);
  g_task_run_in_thread (task, write_in_thread);
  /* From the start of this write, so that the time it takes does not add to what a kill loses. */
  plan_next_write (self);
}

void
ari_store_note_change (AriStore *self)
{
  self->changed = TRUE;
  write_within (self, CHANGE_DELAY);
}

gboolean
ari_store_flush (AriStore *self, GError **error)
{
  while (self->batch != NULL) {
    g_async_queue_pop (self->batch->done);
    take_outcome (self, g_steal_pointer (&self->batch));
  }
  if (self->game == NULL && self->unwritten->len == 0)
    return TRUE;
  g_clear_handle_id (&self->timer, g_source_remove);
  self->overdue = FALSE;
  self->changed |= clock_runs (self);

  g_autoptr (AriWriteBatch) batch = batch_new (self);

  ari_write_batch_run (batch);
  take_outcome (self, batch);
  plan_next_write (self);
  if (batch->error == NULL)
    return TRUE;
  g_propagate_error (error, g_steal_pointer (&batch->error));
  return FALSE;
}

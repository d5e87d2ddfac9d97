#include "config.h"

#include "app/library/deletion.h"

#include "app/compat.h"

#include <glib/gi18n.h>

enum {
  UNDO_SECONDS = 10
};

struct AriDeletion {
  AriStore *store;
  GPtrArray *ids;
  AdwToast *toast;
};

AriDeletion *
ari_deletion_new (AriStore *store)
{
  AriDeletion *self = g_new0 (AriDeletion, 1);

  self->store = g_object_ref (store);
  self->ids = g_ptr_array_new_with_free_func (g_free);
  return self;
}

static AdwToast *
steal_toast (AriDeletion *self)
{
  if (self->toast != NULL)
    g_signal_handlers_disconnect_by_data (self->toast, self);
  return g_steal_pointer (&self->toast);
}

static void
dismiss (AriDeletion *self)
{
  g_autoptr (AdwToast) toast = steal_toast (self);

  if (toast != NULL)
    adw_toast_dismiss (toast);
}

static void
settle (AriDeletion *self, void (*verdict) (AriStore *, const char *))
{
  g_autoptr (AdwToast) toast = steal_toast (self);

  for (guint i = 0; i < self->ids->len; i++)
    verdict (self->store, self->ids->pdata[i]);
  g_ptr_array_set_size (self->ids, 0);
}

static void
on_dismissed (AriDeletion *self)
{
  settle (self, ari_store_purge);
}

/* The toast goes by itself. */
static void
on_undo_clicked (AriDeletion *self)
{
  settle (self, ari_store_undelete);
}

void
ari_deletion_undo (AriDeletion *self)
{
  dismiss (self);
  settle (self, ari_store_undelete);
}

void
ari_deletion_add (AriDeletion *self, AdwToastOverlay *toasts, const char *id, const char *title)
{
  char *own_id = g_strdup (id);
  guint count = self->ids->len + 1;
  g_autofree char *markup =
      count > 1 ? g_strdup_printf (ngettext ("%u game deleted", "%u games deleted", count), count)
                /* Translators: %s is the name of a game. */
                : g_markup_printf_escaped (_ ("“%s” deleted"), title);

  /* A new toast gives the full time again. */
  dismiss (self);
  g_ptr_array_add (self->ids, own_id);
  self->toast = adw_toast_new (markup);
  adw_toast_set_button_label (self->toast, _ ("Undo"));
  adw_toast_set_timeout (self->toast, UNDO_SECONDS);
  g_signal_connect_swapped (self->toast, "button-clicked", G_CALLBACK (on_undo_clicked), self);
  g_signal_connect_swapped (self->toast, "dismissed", G_CALLBACK (on_dismissed), self);
  ari_compat_add_toast (toasts, self->toast, ADW_TOAST_PRIORITY_HIGH);
  ari_store_delete (self->store, own_id);
}

void
ari_deletion_free (AriDeletion *self)
{
  settle (self, ari_store_purge);
  g_ptr_array_unref (self->ids);
  g_object_unref (self->store);
  g_free (self);
}

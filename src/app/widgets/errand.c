#include "config.h"

#include "app/widgets/errand.h"

#include "app/compat.h"
#include "app/widgets/notices.h"

#include <glib/gi18n.h>

enum {
  TICK_MS = 400,
  FULL = 1000,
};

struct AriErrand {
  GWeakRef overlay;
  char *doing;
  AriWatch watch;
  int progress; /* atomic; out of FULL */
  guint tick;
  AdwToast *toast;
  GtkProgressBar *bar; /* the toast's */
};

static void
note_progress (guint done, guint total, gpointer data)
{
  AriErrand *errand = data;

  g_atomic_int_set (&errand->progress, total > 0 ? (int) ((guint64) done * FULL / total) : 0);
}

AriErrand *
ari_errand_new (GtkWidget *from, const char *doing)
{
  AriErrand *errand = g_new0 (AriErrand, 1);

  g_weak_ref_init (&errand->overlay, gtk_widget_get_ancestor (from, ADW_TYPE_TOAST_OVERLAY));
  errand->doing = g_strdup (doing);
  errand->watch = (AriWatch){ g_cancellable_new (), note_progress, errand };
  return errand;
}

void
ari_errand_free (AriErrand *errand)
{
  ari_errand_stop (errand);
  g_weak_ref_clear (&errand->overlay);
  g_object_unref (errand->watch.cancellable);
  g_free (errand->doing);
  g_free (errand);
}

const AriWatch *
ari_errand_get_watch (const AriErrand *errand)
{
  return &errand->watch;
}

static void
show_progress_toast (AriErrand *errand, AdwToastOverlay *overlay)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 4, "valign", GTK_ALIGN_CENTER, NULL);

  errand->bar = GTK_PROGRESS_BAR (gtk_progress_bar_new ());
  gtk_accessible_update_property (GTK_ACCESSIBLE (errand->bar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  errand->doing, -1);
  gtk_box_append (GTK_BOX (box), gtk_label_new (errand->doing));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (errand->bar));
  errand->toast = g_object_new (ADW_TYPE_TOAST, "custom-title", box, "timeout", 0, "button-label",
                                _ ("_Cancel"), NULL);
  g_signal_connect_swapped (errand->toast, "button-clicked", G_CALLBACK (g_cancellable_cancel),
                            errand->watch.cancellable);
  ari_compat_add_toast (overlay, errand->toast, ADW_TOAST_PRIORITY_HIGH);
  ari_compat_announce (GTK_WIDGET (overlay), errand->doing);
}

static gboolean
on_tick (gpointer data)
{
  AriErrand *errand = data;
  g_autoptr (AdwToastOverlay) overlay = g_weak_ref_get (&errand->overlay);
  int progress = g_atomic_int_get (&errand->progress);

  if (overlay == NULL)
    return G_SOURCE_CONTINUE;
  if (errand->toast == NULL)
    show_progress_toast (errand, overlay);
  if (progress > 0)
    gtk_progress_bar_set_fraction (errand->bar, (double) progress / FULL);
  else
    gtk_progress_bar_pulse (errand->bar);
  return G_SOURCE_CONTINUE;
}

void
ari_errand_start (AriErrand *errand)
{
  /* Closing the window must not leave half a job. */
  g_application_hold (g_application_get_default ());
  errand->tick = g_timeout_add (TICK_MS, on_tick, errand);
}

void
ari_errand_stop (AriErrand *errand)
{
  g_autoptr (AdwToast) toast = g_steal_pointer (&errand->toast);

  if (errand->tick == 0)
    return;
  g_clear_handle_id (&errand->tick, g_source_remove);
  g_application_release (g_application_get_default ());
  if (toast == NULL)
    return;
  g_signal_handlers_disconnect_by_data (toast, errand->watch.cancellable);
  adw_toast_dismiss (toast);
}

void
ari_errand_succeed (AriErrand *errand, const char *text)
{
  g_autoptr (AdwToastOverlay) overlay = g_weak_ref_get (&errand->overlay);

  ari_errand_stop (errand);
  if (overlay != NULL)
    ari_show_toast (GTK_WIDGET (overlay), text);
}

void
ari_errand_fail (AriErrand *errand, const char *heading, const char *reason)
{
  ari_show_message (NULL, heading, reason);
  ari_errand_stop (errand);
}

#include "app/widgets/notices.h"

#include "app/compat.h"

enum {
  USUAL_SECONDS = 5,
  BRIEF_SECONDS = 2,
};

static void
show_toast (GtkWidget *from, const char *text, guint seconds)
{
  GtkWidget *overlay = gtk_widget_get_ancestor (from, ADW_TYPE_TOAST_OVERLAY);
  g_autofree char *markup = g_markup_escape_text (text, -1);
  g_autoptr (AdwToast) toast = adw_toast_new (markup);

  adw_toast_set_timeout (toast, seconds);
  if (overlay != NULL)
    ari_compat_add_toast (ADW_TOAST_OVERLAY (overlay), toast, ADW_TOAST_PRIORITY_NORMAL);
  ari_compat_announce (from, text);
}

void
ari_show_toast (GtkWidget *from, const char *text)
{
  show_toast (from, text, USUAL_SECONDS);
}

void
ari_show_brief_toast (GtkWidget *from, const char *text)
{
  show_toast (from, text, BRIEF_SECONDS);
}

void
ari_show_message (GtkWidget *from, const char *heading, const char *body)
{
  GtkRoot *root = from ? gtk_widget_get_root (from) : NULL;

  ari_compat_show_message (
      root ? GTK_WINDOW (root)
           : gtk_application_get_active_window (GTK_APPLICATION (g_application_get_default ())),
      heading, body);
}

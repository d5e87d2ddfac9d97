#pragma once

#include <adwaita.h>

/* All that differs between the oldest and the newest GTK and libadwaita. */

/* GTK loads OpenGL even when the user has asked for the Cairo renderer, which triples the memory in
 * use. Call this before GTK or any thread starts. */
void ari_compat_skip_unused_gl (void);

/* Both texts are plain. */
void ari_compat_show_message (GtkWindow *parent, const char *heading, const char *body);
void ari_compat_show_about (GtkWindow *parent);
/* Shows a floating page in a dialog that has the page's title. */
void ari_compat_show_page (GtkWindow *parent, AdwPreferencesPage *page);

/* From libadwaita 1.5 on, a dialog lies inside its window. The window's accelerators go on working
 * under it, and a request to close the window closes only the dialog. */
gboolean ari_compat_has_dialog (GtkWindow *window);
/* `changed` gets `object`, a GParamSpec and the window. */
void ari_compat_watch_dialogs (GtkWindow *window, GCallback changed, gpointer object);
/* Together with its dialogs. */
void ari_compat_close_window (GtkWindow *window);

/* `chosen` is not called if the chooser is dismissed. */
typedef void (*AriFileChosenFunc) (GtkWindow *parent, GFile *file);
void ari_compat_choose_file (GtkWindow *parent, const char *title, AriFileChosenFunc chosen);

/* Asks where to save. `filters` holds GtkFileFilter, of which the first is in use. `chosen` is
 * called once, with NULL if the chooser is dismissed. */
typedef void (*AriSaveChosenFunc) (GFile *file, gpointer user_data);
void ari_compat_choose_save_file (GtkWindow *parent, const char *title, const char *name,
                                  GListModel *filters, AriSaveChosenFunc chosen,
                                  gpointer user_data);
void ari_compat_choose_folder (GtkWindow *parent, const char *title, AriSaveChosenFunc chosen,
                               gpointer user_data);

/* Has a screen reader speak a sentence. `widget` is any in the window. */
void ari_compat_announce (GtkWidget *widget, const char *text);
/* A newer GTK names a drop-down after its value, whatever accessible label it was given. */
void ari_compat_keep_label (GtkDropDown *drop_down);
/* From GTK 4.22 on, each link in a label is a control without a name. This gives it its text.
 * The label must be in a window. */
void ari_compat_name_links (GtkLabel *label);
/* GTK 4.8 cannot do this, but there the focus stays in place when its item is replaced. */
void ari_compat_focus_item (GtkGridView *grid, guint position);
/* Device pixels to a unit. Unlike the scale factor, it can be a fraction such as 1.25. */
double ari_compat_get_scale (GtkWidget *widget);
/* Whether the window is minimized or, where that can be told, wholly out of sight. */
gboolean ari_compat_is_hidden (GdkToplevel *toplevel);

/* It takes a reference of its own. Handlers of "dismissed" are to be connected before, and may be
 * called twice. */
void ari_compat_add_toast (AdwToastOverlay *overlay, AdwToast *toast, AdwToastPriority priority);

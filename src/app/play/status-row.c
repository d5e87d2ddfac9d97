#include "config.h"

#include "app/play/status-row.h"

#include "app/time-text.h"
#include "app/widgets/boxes.h"
#include "app/widgets/lazy-menu.h"
#include "core/learn/lesson-game.h"

#include <glib/gi18n.h>

struct _AriStatusRow {
  GtkBox parent_instance;

  GtkLabel *caption;
  GtkInscription *time; /* unlike a label, it changes without a new layout of the window */
  GtkButton *pause_button;
  GtkMenuButton *more_button;
  GMenuModel *tools_menu;

  AriGame *game;
  guint tick;
};

G_DEFINE_FINAL_TYPE (AriStatusRow, ari_status_row, GTK_TYPE_BOX)

static guint menu_closed_signal;

/* Wakes just after each whole second of play, and never while the clock is stopped or hidden. */
static gboolean
show_time (gpointer data)
{
  AriStatusRow *self = data;
  const AriClock *clock = ari_game_get_clock (self->game);
  g_autofree char *text = ari_dup_time_text (ari_clock_get_elapsed (clock));

  gtk_inscription_set_text (self->time, text);
  gtk_inscription_set_min_chars (self->time, g_utf8_strlen (text, -1));
  self->tick = ari_clock_is_running (clock) && gtk_widget_get_visible (GTK_WIDGET (self->time))
                   ? g_timeout_add (ari_clock_get_wait_for_tick (clock), show_time, self)
                   : 0;
  return G_SOURCE_REMOVE;
}

static char *
dup_day_name (const GDate *day)
{
  g_autoptr (GDateTime) time = g_date_time_new_utc (
      g_date_get_year (day), (int) g_date_get_month (day), g_date_get_day (day), 0, 0, 0);

  /* Translators: The name of a daily puzzle, such as "Daily, Mar 7". See g_date_time_format(). */
  /* xgettext:no-c-format */
  return time ? g_date_time_format (time, _ ("Daily, %b %-d")) : NULL;
}

/* Many files have no better title than "Killer" or "Hard". */
static gboolean
is_part_of (const char *title, const char *caption)
{
  g_autofree char *wanted = g_utf8_casefold (title, -1);
  g_autofree char *folded = g_utf8_casefold (caption, -1);
  g_auto (GStrv) parts = g_strsplit (folded, " · ", -1);

  return g_strv_contains ((const char *const *) parts, wanted);
}

static char *
dup_caption (AriGame *game)
{
  const GDate *day = ari_game_get_day (game);
  const AriPuzzle *puzzle = ari_game_get_puzzle (game);
  const char *caveat = ari_answer_get_label (ari_game_get_answer (game), puzzle);
  g_autofree char *kind =
      caveat ? g_strdup (caveat) : ari_dup_caption (puzzle, ari_game_get_rating (game));
  g_autofree char *day_name = day ? dup_day_name (day) : NULL;
  const AriLesson *lesson = ari_lesson_of_game (game);
  const char *name = ari_game_get_name (game);
  const char *title = puzzle->about ? puzzle->about->title : NULL;

  if (name == NULL && lesson != NULL)
    /* Translators: A game made for a lesson, whose title is %s. */
    return g_strdup_printf (_ ("Lesson: %s"), lesson->title);
  /* Every daily puzzle is classic, and the row has no room to say so. */
  if (name == NULL && day_name != NULL)
    return g_strdup_printf ("%s · %s", day_name,
                            ari_level_get_name (ari_level_of_rating (ari_game_get_rating (game))));
  if (name == NULL && title != NULL && !is_part_of (title, kind))
    name = title;
  return name ? g_strdup_printf ("%s · %s", name, kind) : g_steal_pointer (&kind);
}

/* On X11, GTK asks the server where the pointer is even if the text stays the same. */
static void
change_tooltip (GtkWidget *widget, const char *text)
{
  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), text) != 0)
    gtk_widget_set_tooltip_text (widget, text);
}

void
ari_status_row_update (AriStatusRow *self, AriGame *game, gboolean show_clock)
{
  g_autofree char *caption = dup_caption (game);
  gboolean paused = ari_clock_is_held (ari_game_get_clock (game), ARI_HOLD_PAUSED);
  const char *verb = paused ? _ ("Resume") : _ ("Pause");

  g_set_object (&self->game, game);
  gtk_label_set_text (self->caption, caption);
  change_tooltip (GTK_WIDGET (self->caption), caption);
  gtk_button_set_icon_name (self->pause_button, paused ? "media-playback-start-symbolic"
                                                       : "media-playback-pause-symbolic");
  change_tooltip (GTK_WIDGET (self->pause_button), verb);
  ari_set_accessible_label (self->pause_button, verb);
  gtk_widget_set_visible (GTK_WIDGET (self->time), show_clock);
  g_clear_handle_id (&self->tick, g_source_remove);
  show_time (self);
}

void
ari_status_row_open_menu (AriStatusRow *self)
{
  gtk_menu_button_popup (self->more_button);
}

void
ari_status_row_close_menu (AriStatusRow *self)
{
  gtk_menu_button_popdown (self->more_button);
}

static void
on_menu_closed (GtkWidget *self)
{
  g_signal_emit (self, menu_closed_signal, 0);
}

static void
ari_status_row_dispose (GObject *object)
{
  AriStatusRow *self = ARI_STATUS_ROW (object);

  g_clear_handle_id (&self->tick, g_source_remove);
  g_clear_object (&self->game);
  G_OBJECT_CLASS (ari_status_row_parent_class)->dispose (object);
}

static void
ari_status_row_class_init (AriStatusRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ari_status_row_dispose;
  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/play/status-row.ui");
  gtk_widget_class_bind_template_child (widget_class, AriStatusRow, caption);
  gtk_widget_class_bind_template_child (widget_class, AriStatusRow, time);
  gtk_widget_class_bind_template_child (widget_class, AriStatusRow, pause_button);
  gtk_widget_class_bind_template_child (widget_class, AriStatusRow, more_button);
  gtk_widget_class_bind_template_child (widget_class, AriStatusRow, tools_menu);
  menu_closed_signal = g_signal_new ("menu-closed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                     NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
ari_status_row_init (AriStatusRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  ari_set_lazy_menu (self->more_button, self->tools_menu, on_menu_closed, GTK_WIDGET (self));
}

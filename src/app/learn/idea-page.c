#include "config.h"

#include "app/learn/idea-page.h"

#include "app/board/duo.h"
#include "app/widgets/boxes.h"

#include <glib/gi18n.h>

static void
add_passage (GtkWidget *text, const char *heading, const char *const *paragraphs)
{
  if (paragraphs[0] == NULL)
    return;
  gtk_widget_set_margin_top (GTK_WIDGET (ari_append_text (text, heading, "heading")), 8);
  for (int i = 0; paragraphs[i] != NULL; i++)
    ari_append_text (text, paragraphs[i], "prose");
}

/* The arrow keys scroll the text while the button keeps the focus. */
static gboolean
on_key_pressed (GtkScrolledWindow *scroller, guint keyval, guint keycode, GdkModifierType state)
{
  GtkAdjustment *scroll = gtk_scrolled_window_get_vadjustment (scroller);
  gboolean by_page = keyval == GDK_KEY_Page_Up || keyval == GDK_KEY_Page_Down;
  double step = by_page ? gtk_adjustment_get_page_increment (scroll)
                        : gtk_adjustment_get_step_increment (scroll);

  if (state & GDK_CONTROL_MASK)
    return GDK_EVENT_PROPAGATE;
  if (keyval == GDK_KEY_Up || keyval == GDK_KEY_Page_Up)
    step = -step;
  else if (keyval != GDK_KEY_Down && !by_page)
    return GDK_EVENT_PROPAGATE;
  gtk_adjustment_set_value (scroll, gtk_adjustment_get_value (scroll) + step);
  return GDK_EVENT_STOP;
}

GtkWidget *
ari_idea_page_new (const AriLesson *lesson, AriBoardView *picture)
{
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  GtkWidget *text = gtk_box_new (GTK_ORIENTATION_VERTICAL, 8);
  GtkWidget *scroller =
      ari_scrolling_page_new (ari_duo_new_with_text (GTK_WIDGET (picture), text), 1100);
  GtkEventController *keys = gtk_event_controller_key_new ();
  /* Translators: What goes between the names in a list. */
  g_autofree char *names = g_strjoinv (C_ ("list of names", ", "), lesson->names);

  ari_append_text (text, lesson->summary, "title-3");
  /* A rule's first lesson states it in the idea. */
  if (lesson->rule != NULL && lesson != lesson->section->lessons->pdata[0])
    add_passage (text, _ ("The Rule"), (const char *[]){ _ (lesson->rule->description), NULL });
  add_passage (text, _ ("Why It Works"), (const char *const *) lesson->idea);
  add_passage (text, _ ("How to Spot It"), (const char *const *) lesson->spotting);
  add_passage (text, _ ("Other Names"), (const char *[]){ *names ? names : NULL, NULL });

  g_autofree char *print = g_strconcat ("win.print-worksheet::", lesson->id, NULL);

  g_object_set (ari_append_button (text, _ ("Print Worksheet…"), print), "halign", GTK_ALIGN_START,
                "margin-top", 8, NULL);
  gtk_box_append (GTK_BOX (page), scroller);

  GtkWidget *button = ari_append_button (page, _ ("Watch the Examples"), "lesson.part::watch");

  g_object_set (button, "halign", GTK_ALIGN_CENTER, "margin-top", 8, "margin-bottom", 12, NULL);
  gtk_widget_add_css_class (button, "pill");
  gtk_widget_add_css_class (button, "suggested-action");
  g_signal_connect_object (keys, "key-pressed", G_CALLBACK (on_key_pressed), scroller,
                           G_CONNECT_SWAPPED);
  gtk_widget_add_controller (page, keys);
  return page;
}

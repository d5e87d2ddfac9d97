#include "config.h"

#include "app/learn/course-view.h"

#include "app/compat.h"
#include "app/focus.h"
#include "app/learn/chapter-view.h"
#include "app/learn/lesson-card.h"
#include "app/widgets/boxes.h"

#include <glib/gi18n.h>

enum {
  PAGE_WIDTH = 900,
  MOST_RESULTS = 36, /* a letter or two match most of the course */
};

struct _AriCourseView {
  AdwBin parent_instance;

  GtkEditable *search;
  GtkBox *pages;
  GtkWidget *course_page;
  GtkWidget *results_page;
  GtkWidget *empty_page;
  GtkWidget *results;
  GtkLabel *next_place;
  GtkLabel *next_title;
  GtkLabel *next_summary;
  GtkWidget *next_button;

  AriMastery *mastery;
  GtkWidget *last_focus; /* weak: where to go on after a lesson */
};

G_DEFINE_FINAL_TYPE (AriCourseView, ari_course_view, ADW_TYPE_BIN)

/* On GTK 4.8, a screen reader would still find the other pages of a stack. */
static void
show_page (AriCourseView *self, GtkWidget *shown)
{
  gtk_widget_set_visible (self->course_page, shown == self->course_page);
  gtk_widget_set_visible (self->results_page, shown == self->results_page);
  gtk_widget_set_visible (self->empty_page, shown == self->empty_page);
}

static void
show_next (AriCourseView *self)
{
  const AriLesson *next = ari_mastery_get_next (self->mastery);

  gtk_widget_set_visible (self->next_button, next != NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->next_place), next != NULL);
  gtk_label_set_text (self->next_title, next ? next->title : _ ("Every Lesson Mastered"));
  gtk_label_set_text (self->next_summary,
                      next ? next->summary : _ ("Come back to any of them for more practice."));
  if (next == NULL)
    return;

  g_autofree char *place =
      g_strdup_printf (_ ("Next Up · Chapter %d"), next->section->chapter->number);

  gtk_label_set_text (self->next_place, place);
  gtk_button_set_label (GTK_BUTTON (self->next_button),
                        ari_mastery_get_standing (self->mastery, next) == ARI_STANDING_NEW
                            ? _ ("Start Lesson")
                            : _ ("Continue Lesson"));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->next_button), "s", next->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->next_button), "win.lesson");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->next_button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, next->title, -1);
}

/* Why a lesson is among the results, or else where it belongs. */
static char *
dup_note (const AriLesson *lesson, const char *query)
{
  const AriSection *section = lesson->section;
  const char *name = ari_lesson_find_other_name (lesson, query);

  if (name != NULL)
    return g_strdup_printf (_ ("Also called “%s”"), name);
  return g_strdup (section->title ? section->title : section->chapter->title);
}

static void
on_search_changed (AriCourseView *self)
{
  g_autofree char *query = g_strstrip (g_strdup (gtk_editable_get_text (self->search)));

  if (*query == '\0') {
    show_page (self, self->course_page);
    return;
  }

  g_autoptr (GPtrArray) found = ari_course_search (query);
  g_autofree char *count =
      g_strdup_printf (ngettext ("%u lesson found", "%u lessons found", found->len), found->len);

  ari_card_grid_keep (self->results, 0);
  for (guint i = 0; i < MIN (found->len, MOST_RESULTS); i++) {
    g_autofree char *note = dup_note (found->pdata[i], query);

    ari_card_grid_add (self->results, ari_lesson_card_new (found->pdata[i], self->mastery, note));
  }
  show_page (self, found->len > 0 ? self->results_page : self->empty_page);
  ari_compat_announce (GTK_WIDGET (self), count);
  /* What is typed elsewhere on the page ends up here, and the keys that follow should too. */
  if (gtk_widget_get_focus_child (GTK_WIDGET (self->search)) == NULL)
    gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
on_search_activated (AriCourseView *self)
{
  if (gtk_widget_get_visible (self->results_page))
    gtk_widget_activate (gtk_widget_get_first_child (gtk_widget_get_first_child (self->results)));
}

static void
on_search_stopped (AriCourseView *self)
{
  gtk_editable_set_text (self->search, "");
}

static void
search_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (GTK_WIDGET (ARI_COURSE_VIEW (widget)->search));
  gtk_editable_select_region (ARI_COURSE_VIEW (widget)->search, 0, -1);
}

static void
on_focus_moved (AriCourseView *self, GParamSpec *pspec, GtkRoot *root)
{
  GtkWidget *focus = gtk_root_get_focus (root);

  if (focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self)))
    g_set_weak_pointer (&self->last_focus, focus);
}

static void
ari_course_view_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ari_course_view_parent_class)->root (widget);
  g_signal_connect_object (gtk_widget_get_root (widget), "notify::focus-widget",
                           G_CALLBACK (on_focus_moved), widget, G_CONNECT_SWAPPED);
}

static gboolean
try_focus (GtkWidget *widget)
{
  return widget != NULL && gtk_widget_get_mapped (widget) && gtk_widget_grab_focus (widget);
}

static gboolean
ari_course_view_grab_focus (GtkWidget *widget)
{
  AriCourseView *self = ARI_COURSE_VIEW (widget);

  return try_focus (self->last_focus) || try_focus (self->next_button) ||
         gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
ari_course_view_dispose (GObject *object)
{
  g_clear_weak_pointer (&ARI_COURSE_VIEW (object)->last_focus);
  g_clear_object (&ARI_COURSE_VIEW (object)->mastery);
  G_OBJECT_CLASS (ari_course_view_parent_class)->dispose (object);
}

static void
ari_course_view_class_init (AriCourseViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ari_course_view_dispose;
  widget_class->root = ari_course_view_root;
  widget_class->focus = ari_focus_children;
  widget_class->grab_focus = ari_course_view_grab_focus;
  gtk_widget_class_install_action (widget_class, "course.search", NULL, search_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK, "course.search",
                                       NULL);

  gtk_widget_class_set_template_from_resource (widget_class, APP_PATH "/learn/course-view.ui");
  gtk_widget_class_bind_template_child (widget_class, AriCourseView, search);
  gtk_widget_class_bind_template_child (widget_class, AriCourseView, pages);
  gtk_widget_class_bind_template_child (widget_class, AriCourseView, empty_page);
  gtk_widget_class_bind_template_callback (widget_class, on_search_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
}

static void
ari_course_view_init (AriCourseView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_search_entry_set_key_capture_widget (GTK_SEARCH_ENTRY (self->search), GTK_WIDGET (self));
  self->results = ari_card_grid_new ();
  self->results_page = ari_scrolling_page_new (self->results, PAGE_WIDTH);
  gtk_box_append (self->pages, self->results_page);
}

static void
add_next_card (AriCourseView *self, GtkWidget *page)
{
  GtkWidget *card = ari_append_box (page, GTK_ORIENTATION_VERTICAL, 4);

  gtk_widget_add_css_class (card, "next-up");
  self->next_place = ari_append_text (card, "", "caption-heading");
  self->next_title = ari_append_text (card, "", "title-1");
  self->next_summary = ari_append_text (card, "", "prose");
  self->next_button = ari_append_button (card, "", NULL);
  g_object_set (self->next_button, "halign", GTK_ALIGN_START, "margin-top", 10, NULL);
  gtk_widget_add_css_class (self->next_button, "pill");
  gtk_widget_add_css_class (self->next_button, "suggested-action");
}

GtkWidget *
ari_course_view_new (AriMastery *mastery)
{
  AriCourseView *self = g_object_new (ARI_TYPE_COURSE_VIEW, NULL);
  const GPtrArray *chapters = ari_course_get_chapters ();
  GtkWidget *page = gtk_box_new (GTK_ORIENTATION_VERTICAL, 30);

  self->mastery = g_object_ref (mastery);
  add_next_card (self, page);
  for (guint i = 0; i < chapters->len; i++)
    gtk_box_append (GTK_BOX (page), ari_chapter_view_new (chapters->pdata[i], mastery));
  self->course_page = ari_scrolling_page_new (page, PAGE_WIDTH);
  gtk_box_append (self->pages, self->course_page);
  show_page (self, self->course_page);
  g_signal_connect_object (mastery, "changed", G_CALLBACK (show_next), self, G_CONNECT_SWAPPED);
  show_next (self);
  return GTK_WIDGET (self);
}

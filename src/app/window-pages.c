#include "config.h"

#include "app/focus.h"
#include "app/learn/course-view.h"
#include "app/library/games-view.h"
#include "app/math/math-view.h"
#include "app/new-game/new-game-view.h"
#include "app/progress/daily-view.h"
#include "app/progress/statistics-view.h"
#include "app/widgets/page-switcher.h"
#include "app/window-private.h"

#include <glib/gi18n.h>

enum {
  MOUSE_BACK_BUTTON = 8
};

/* A page of a switcher. It is built when it is first shown, which keeps the start quick. */
typedef struct {
  const char *name;
  const char *title;
  const char *icon;
  GtkWidget *(*build) (AriWindow *self);
} Page;

/* A view that lies over the main pages, or over another such view. */
typedef struct {
  GtkWidget *view;
  char *title;
} Cover;

static GtkWidget *
build_play (AriWindow *self)
{
  return GTK_WIDGET (self->play_view);
}

static GtkWidget *
build_learn (AriWindow *self)
{
  return ari_course_view_new (self->mastery);
}

static GtkWidget *
build_print (AriWindow *self)
{
  self->print_view = ari_print_view_new (self->settings, self->store);
  return GTK_WIDGET (self->print_view);
}

static GtkWidget *
build_math (AriWindow *self)
{
  return g_object_new (ARI_TYPE_MATH_VIEW, NULL);
}

static const Page main_pages[] = {
  { "play", NC_ ("page", "Play"), "ari-play-symbolic", build_play },
  { "learn", NC_ ("page", "Learn"), "ari-learn-symbolic", build_learn },
  { "print", NC_ ("page", "Print"), "ari-print-symbolic", build_print },
  { "math", NC_ ("page", "Math"), "ari-math-symbolic", build_math },
  { NULL },
};

static GtkWidget *
build_gallery (AriWindow *self)
{
  return GTK_WIDGET (ari_new_game_view_new (self->settings, self->store, self->pool));
}

static GtkWidget *
build_daily (AriWindow *self)
{
  return ari_daily_view_new (self->results, self->store);
}

static GtkWidget *
build_games (AriWindow *self)
{
  return ari_games_view_new (self->store);
}

static GtkWidget *
build_statistics (AriWindow *self)
{
  return ari_statistics_view_new (self->results);
}

static const Page library_pages[] = {
  { "new", NC_ ("page", "New"), "list-add-symbolic", build_gallery },
  { "daily", NC_ ("page", "Daily"), "ari-calendar-symbolic", build_daily },
  { "games", NC_ ("page", "Library"), "view-grid-symbolic", build_games },
  { "statistics", NC_ ("page", "Statistics"), "ari-chart-symbolic", build_statistics },
  { NULL },
};

GtkWidget *
ari_window_get_visible_view (AriWindow *self)
{
  GtkWidget *view = gtk_stack_get_visible_child (self->views);

  if (!ADW_IS_VIEW_STACK (view))
    return view;
  return adw_bin_get_child (ADW_BIN (adw_view_stack_get_visible_child (ADW_VIEW_STACK (view))));
}

/* GTK 4.8 tells a screen reader of a stack's other pages as if they were on screen. */
static void
hide_other_pages (AdwViewStack *stack)
{
  for (GtkWidget *bin = gtk_widget_get_first_child (GTK_WIDGET (stack)); bin != NULL;
       bin = gtk_widget_get_next_sibling (bin))
    if (adw_bin_get_child (ADW_BIN (bin)) != NULL)
      gtk_widget_set_visible (adw_bin_get_child (ADW_BIN (bin)),
                              bin == adw_view_stack_get_visible_child (stack));
}

static void
show_play_buttons (AriWindow *self)
{
  gtk_widget_set_visible (self->play_buttons,
                          ari_window_get_visible_view (self) == GTK_WIDGET (self->play_view));
}

static void
on_page_changed (AriWindow *self, GParamSpec *pspec, AdwViewStack *stack)
{
  AdwBin *bin = ADW_BIN (adw_view_stack_get_visible_child (stack));

  /* A stack that is going away has no page. */
  if (bin == NULL || self->covers == NULL)
    return;

  const Page *page = g_object_get_data (G_OBJECT (bin), "page");

  if (adw_bin_get_child (bin) == NULL)
    adw_bin_set_child (bin, page->build (self));
  hide_other_pages (stack);
  if (gtk_stack_get_visible_child (self->views) != GTK_WIDGET (stack))
    return;
  show_play_buttons (self);
  ari_window_focus_view (self);
}

static AdwViewStack *
new_stack (AriWindow *self, const Page *pages)
{
  AdwViewStack *stack =
      g_object_new (ADW_TYPE_VIEW_STACK, "hhomogeneous", FALSE, "vhomogeneous", FALSE, NULL);

  for (const Page *page = pages; page->name != NULL; page++) {
    GtkWidget *bin = adw_bin_new ();

    g_object_set_data (G_OBJECT (bin), "page", (gpointer) page);
    adw_view_stack_add_titled_with_icon (stack, bin, page->name,
                                         g_dpgettext2 (NULL, "page", page->title), page->icon);
  }
  g_signal_connect_object (stack, "notify::visible-child", G_CALLBACK (on_page_changed), self,
                           G_CONNECT_SWAPPED);
  return stack;
}

static const Cover *
get_top_cover (AriWindow *self)
{
  return self->covers->len > 0 ? &g_array_index (self->covers, Cover, self->covers->len - 1) : NULL;
}

static void
show_only_child (GtkWidget *parent, GtkWidget *shown)
{
  for (GtkWidget *child = gtk_widget_get_first_child (parent); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    gtk_widget_set_visible (child, child == shown);
}

/* Without a stack, the header shows the window's title. */
static void
show_switcher (AriWindow *self, AdwViewStack *stack)
{
  GtkWidget *box = adw_header_bar_get_title_widget (self->header);
  GtkWidget **switcher = stack == self->pages ? &self->page_switcher : &self->library_switcher;

  if (stack != NULL && *switcher == NULL) {
    *switcher = ari_page_switcher_new (stack);
    gtk_box_append (GTK_BOX (box), *switcher);
  }
  show_only_child (box, stack ? *switcher : gtk_widget_get_first_child (box));
}

static void
add_title (AriWindow *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "ellipsize", PANGO_ELLIPSIZE_END,
                                   "single-line-mode", TRUE, "width-chars", 5, NULL);

  gtk_widget_add_css_class (label, "title");
  g_object_bind_property (self, "title", label, "label", G_BINDING_SYNC_CREATE);
  gtk_box_append (GTK_BOX (box), label);
  adw_header_bar_set_title_widget (self->header, box);
}

static void
show_top (AriWindow *self)
{
  const Cover *cover = get_top_cover (self);
  GtkWidget *view = cover ? cover->view : GTK_WIDGET (self->pages);

  ari_leave_popover (GTK_WIDGET (self));
  gtk_widget_set_visible (view, TRUE);
  gtk_stack_set_visible_child (self->views, view);
  ari_window_focus_view (self);
  /* For the same reason as the other pages. */
  show_only_child (GTK_WIDGET (self->views), view);
  show_switcher (self, ADW_IS_VIEW_STACK (view) ? ADW_VIEW_STACK (view) : NULL);
  gtk_widget_set_visible (self->back_button, cover != NULL);
  show_play_buttons (self);
  gtk_window_set_title (GTK_WINDOW (self), cover ? cover->title : g_get_application_name ());
}

/* The view underneath is shown first, so that the focus has somewhere to go. */
static void
uncover_down_to (AriWindow *self, guint depth)
{
  g_autoptr (GPtrArray) views = g_ptr_array_new ();

  for (guint i = depth; i < self->covers->len; i++)
    g_ptr_array_add (views, g_array_index (self->covers, Cover, i).view);
  g_array_set_size (self->covers, MIN (depth, self->covers->len));
  show_top (self);
  /* What is kept stays in the window, hidden: GTK 4.8 complains if a screen reader asks where a
   * widget is that is in none. */
  for (guint i = 0; i < views->len; i++)
    if (views->pdata[i] != self->library && views->pdata[i] != self->collection)
      gtk_stack_remove (self->views, views->pdata[i]);
}

void
ari_window_cover (AriWindow *self, GtkWidget *view, const char *title)
{
  Cover cover = { view, g_strdup (title) };

  /* Asking again for a kind of view that is open replaces it, so covers never pile up. */
  for (guint i = 0; i < self->covers->len; i++)
    if (G_OBJECT_TYPE (g_array_index (self->covers, Cover, i).view) == G_OBJECT_TYPE (view))
      uncover_down_to (self, i);
  if (gtk_widget_get_parent (view) == NULL)
    gtk_stack_add_child (self->views, view);
  g_array_append_val (self->covers, cover);
  show_top (self);
}

void
ari_window_go_back (AriWindow *self)
{
  uncover_down_to (self, MAX (self->covers->len, 1) - 1);
}

void
ari_window_show_page (AriWindow *self, const char *page)
{
  ari_leave_popover (GTK_WIDGET (self));
  adw_view_stack_set_visible_child_name (self->pages, page);
  uncover_down_to (self, 0);
}

void
ari_window_show_library (AriWindow *self, const char *page)
{
  if (self->library == NULL)
    self->library = new_stack (self, library_pages);
  adw_view_stack_set_visible_child_name (self->library, page);
  on_page_changed (self, NULL, self->library);
  ari_window_cover (self, GTK_WIDGET (self->library), _ ("Library"));
}

static void
cover_clear (gpointer cover)
{
  g_free (((Cover *) cover)->title);
}

static void
on_back_pressed (GtkGesture *gesture, int n_presses, double x, double y, GtkWidget *window)
{
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_widget_activate_action (window, "win.back", NULL);
}

static void
heed_mouse_back_button (AriWindow *self)
{
  GtkEventController *click = g_object_new (GTK_TYPE_GESTURE_CLICK, "button", MOUSE_BACK_BUTTON,
                                            "propagation-phase", GTK_PHASE_CAPTURE, NULL);

  g_signal_connect (click, "pressed", G_CALLBACK (on_back_pressed), self);
  gtk_widget_add_controller (GTK_WIDGET (self->views), click);
}

void
ari_window_add_pages (AriWindow *self)
{
  self->covers = g_array_new (FALSE, FALSE, sizeof (Cover));
  g_array_set_clear_func (self->covers, cover_clear);
  self->play_view = g_object_new (ARI_TYPE_PLAY_VIEW, NULL);
  add_title (self);
  heed_mouse_back_button (self);
  self->pages = new_stack (self, main_pages);
  on_page_changed (self, NULL, self->pages);
  gtk_stack_add_child (self->views, GTK_WIDGET (self->pages));
  show_top (self);
}

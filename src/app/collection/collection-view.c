#include "config.h"

#include "app/collection/collection-view.h"

#include "app/collection/collection-row.h"
#include "app/collection/sieve-menu.h"
#include "app/focus.h"
#include "app/window-private.h"

#include <glib/gi18n.h>

struct _AriCollectionView {
  AdwBin parent_instance;

  GtkLabel *count;
  GtkLabel *name;
  GtkLabel *trouble;
  GtkWidget *spinner;
  GtkWidget *number;
  GtkWidget *print_button;
  GtkMenuButton *sieve_button;
  GtkWidget *rating_bar;
  GtkLabel *rated;
  GtkButton *rating_button;
  GtkLabel *vacancy;
  GtkWidget *list;

  GFile *file; /* NULL for a text */
  AriCollection *collection;
  AriSieve *sieve;
  GListModel *shown; /* one of those two */
  GSimpleActionGroup *actions;
  guint current; /* the row that takes the focus */
  guint focus_tick;
};

G_DEFINE_FINAL_TYPE (AriCollectionView, ari_collection_view, ADW_TYPE_BIN)

static guint chosen_signal;

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (ARI_TYPE_COLLECTION_ROW, NULL));
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  AriCollectionItem *puzzle = gtk_list_item_get_item (item);

  gtk_list_item_set_activatable (item, ari_collection_item_get_record (puzzle) != NULL);
  ari_collection_row_set_item (ARI_COLLECTION_ROW (gtk_list_item_get_child (item)), puzzle);
}

static void
on_unbind (GtkListItemFactory *factory, GtkListItem *item)
{
  ari_collection_row_set_item (ARI_COLLECTION_ROW (gtk_list_item_get_child (item)), NULL);
}

static void
on_activate (AriCollectionView *self, guint position)
{
  g_autoptr (AriCollectionItem) item = g_list_model_get_item (self->shown, position);

  self->current = position;
  if (ari_collection_item_get_record (item) != NULL)
    g_signal_emit (self, chosen_signal, 0, ari_collection_item_get_record (item));
}

/* The list has no widget for a far row until it has been laid out there. */
static gboolean
focus_current (GtkWidget *widget, GdkFrameClock *clock, gpointer unused)
{
  AriCollectionView *self = ARI_COLLECTION_VIEW (widget);
  g_autoptr (AriCollectionItem) item = g_list_model_get_item (self->shown, self->current);

  if (item == NULL && ari_collection_is_loading (self->collection))
    return G_SOURCE_CONTINUE;
  for (GtkWidget *child = gtk_widget_get_first_child (self->list); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    GtkWidget *row = gtk_widget_get_first_child (child);

    if (row != NULL && ari_collection_row_get_item (ARI_COLLECTION_ROW (row)) == item)
      gtk_widget_grab_focus (child);
  }
  self->focus_tick = 0;
  return G_SOURCE_REMOVE;
}

static void
go_to (AriCollectionView *self, guint position)
{
  self->current = position;
  if (position < g_list_model_get_n_items (self->shown))
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", position);
  if (self->focus_tick == 0)
    self->focus_tick = gtk_widget_add_tick_callback (GTK_WIDGET (self), focus_current, NULL, NULL);
}

static void
on_number_entered (AriCollectionView *self)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->number)));
  guint n_items = g_list_model_get_n_items (G_LIST_MODEL (self->collection));
  guint64 number;

  if (n_items > 0 &&
      g_ascii_string_to_unsigned (g_strstrip (text), 10, 1, G_MAXUINT64, &number, NULL)) {
    gtk_editable_set_text (GTK_EDITABLE (self->number), "");
    /* The number is a place in the whole file. */
    g_action_group_activate_action (G_ACTION_GROUP (self->actions), "level",
                                    g_variant_new_string (""));
    g_action_group_activate_action (G_ACTION_GROUP (self->actions), "order",
                                    g_variant_new_string (""));
    go_to (self, MIN (number, n_items) - 1);
  } else {
    gtk_widget_add_css_class (self->number, "error");
    gtk_widget_error_bell (self->number);
  }
}

static void
on_number_changed (AriCollectionView *self)
{
  gtk_widget_remove_css_class (self->number, "error");
}

static void
ask_number_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  gtk_widget_grab_focus (ARI_COLLECTION_VIEW (widget)->number);
}

static void
on_print (AriCollectionView *view)
{
  static const AriPreset from_file = { .content = ARI_CONTENT_FILE, .per_page = 6 };
  /* Showing a page takes the view out of the window. */
  g_autoptr (AriCollectionView) self = g_object_ref (view);
  AriWindow *window = ARI_WINDOW (gtk_widget_get_root (GTK_WIDGET (self)));

  ari_window_show_page (window, "print");
  ari_print_view_set_file (window->print_view, self->file);
  ari_print_view_prepare (window->print_view, &from_file, NULL);
}

static gboolean
is_sifting (AriCollectionView *self)
{
  return self->shown == G_LIST_MODEL (self->sieve);
}

static void
show_progress (AriCollectionView *self)
{
  guint n_rated = ari_sieve_count_rated (self->sieve);
  guint n_items = g_list_model_get_n_items (G_LIST_MODEL (self->collection));
  /* Translators: How many puzzles of a file have been rated so far. */
  g_autofree char *text = g_strdup_printf (_ ("Rated: %'u of %'u"), n_rated, n_items);

  gtk_label_set_text (self->rated, text);
  gtk_button_set_label (self->rating_button,
                        ari_sieve_is_busy (self->sieve) ? _ ("Stop Rating") : _ ("Rate the Rest"));
  gtk_widget_set_visible (self->rating_bar, is_sifting (self) && n_rated < n_items);
  gtk_label_set_text (self->vacancy,
                      ari_sieve_is_busy (self->sieve)
                          ? _ ("The puzzles are being rated. Stop to see those that are done.")
                          : _ ("No rated puzzle matches."));
  gtk_widget_set_visible (GTK_WIDGET (self->vacancy),
                          is_sifting (self) && g_list_model_get_n_items (self->shown) == 0);
}

static void
show_count (AriCollectionView *self)
{
  const GError *error = ari_collection_get_error (self->collection);
  guint n_errors = ari_collection_count_errors (self->collection);
  guint n_puzzles = g_list_model_get_n_items (G_LIST_MODEL (self->collection)) - n_errors;
  guint n_shown = is_sifting (self) ? g_list_model_get_n_items (self->shown) : n_puzzles;
  gboolean is_busy =
      ari_collection_is_loading (self->collection) || ari_sieve_is_busy (self->sieve);
  g_autofree char *count =
      n_shown == n_puzzles || (n_shown == 0 && is_busy)
          ? g_strdup_printf (ngettext ("%'u puzzle", "%'u puzzles", n_puzzles), n_puzzles)
          : g_strdup_printf (ngettext ("%'u of %'u puzzle", "%'u of %'u puzzles", n_puzzles),
                             n_shown, n_puzzles);
  g_autofree char *trouble = g_strdup_printf (
      ngettext ("%'u more could not be read", "%'u more could not be read", n_errors), n_errors);

  gtk_label_set_text (self->count, count);
  gtk_label_set_text (self->trouble, error ? error->message : trouble);
  gtk_widget_set_visible (GTK_WIDGET (self->trouble), error != NULL || n_errors > 0);
  gtk_widget_set_visible (self->spinner, ari_collection_is_loading (self->collection));
  gtk_widget_set_sensitive (self->print_button, !is_sifting (self));
  show_progress (self);
}

static void
on_choice_changed (AriCollectionView *self)
{
  GActionGroup *actions = G_ACTION_GROUP (self->actions);
  g_autoptr (GVariant) order = g_action_group_get_action_state (actions, "order");
  g_autoptr (GVariant) level = g_action_group_get_action_state (actions, "level");
  gboolean sifts = ari_sieve_menu_apply (self->sieve, g_variant_get_string (order, NULL),
                                         g_variant_get_string (level, NULL));

  self->current = 0;
  self->shown = sifts ? G_LIST_MODEL (self->sieve) : G_LIST_MODEL (self->collection);
  ari_sieve_set_running (self->sieve, sifts);

  g_autoptr (GtkNoSelection) selection = gtk_no_selection_new (g_object_ref (self->shown));

  gtk_list_view_set_model (GTK_LIST_VIEW (self->list), GTK_SELECTION_MODEL (selection));
}

static void
on_rating_toggled (AriCollectionView *self)
{
  ari_sieve_set_running (self->sieve, !ari_sieve_is_busy (self->sieve));
}

/* A list keeps many more rows than it shows. */
static void
find_rows_in_sight (AriCollectionView *self)
{
  for (GtkWidget *child = gtk_widget_get_first_child (self->list); child != NULL;
       child = gtk_widget_get_next_sibling (child)) {
    GtkWidget *row = gtk_widget_get_first_child (child);
    graphene_rect_t at;

    if (row != NULL)
      ari_collection_row_set_in_sight (
          ARI_COLLECTION_ROW (row), gtk_widget_get_mapped (child) &&
                                        gtk_widget_compute_bounds (child, self->list, &at) &&
                                        at.origin.y + at.size.height > 0 &&
                                        at.origin.y < (float) gtk_widget_get_height (self->list));
  }
}

static void
ari_collection_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  find_rows_in_sight (ARI_COLLECTION_VIEW (widget));
  GTK_WIDGET_CLASS (ari_collection_view_parent_class)->snapshot (widget, snapshot);
}

static void
ari_collection_view_unmap (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (ari_collection_view_parent_class)->unmap (widget);
  find_rows_in_sight (ARI_COLLECTION_VIEW (widget));
  ari_sieve_set_running (ARI_COLLECTION_VIEW (widget)->sieve, FALSE);
}

static gboolean
ari_collection_view_grab_focus (GtkWidget *widget)
{
  AriCollectionView *self = ARI_COLLECTION_VIEW (widget);

  gtk_widget_grab_focus (self->number);
  go_to (self, self->current);
  return TRUE;
}

static void
ari_collection_view_dispose (GObject *object)
{
  g_clear_object (&ARI_COLLECTION_VIEW (object)->file);
  g_clear_object (&ARI_COLLECTION_VIEW (object)->collection);
  g_clear_object (&ARI_COLLECTION_VIEW (object)->sieve);
  g_clear_object (&ARI_COLLECTION_VIEW (object)->actions);
  G_OBJECT_CLASS (ari_collection_view_parent_class)->dispose (object);
}

static void
ari_collection_view_class_init (AriCollectionViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = ari_collection_view_dispose;
  widget_class->snapshot = ari_collection_view_snapshot;
  widget_class->unmap = ari_collection_view_unmap;
  widget_class->focus = ari_focus_children;
  widget_class->grab_focus = ari_collection_view_grab_focus;
  chosen_signal = g_signal_new ("chosen", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_install_action (widget_class, "collection.go-to", NULL, ask_number_action);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_f, GDK_CONTROL_MASK,
                                       "collection.go-to", NULL);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               APP_PATH "/collection/collection-view.ui");
  gtk_widget_class_bind_template_child (widget_class, AriCollectionView, count);
  gtk_widget_class_bind_template_child (widget_class, AriCollectionView, trouble);
  gtk_widget_class_bind_template_child (widget_class, AriCollectionView, spinner);
  gtk_widget_class_bind_template_child (widget_class, AriCollectionView, number);
  gtk_widget_class_bind_template_child (widget_class, AriCollectionView, print_button);
  gtk_widget_class_bind_template_child (widget_class, AriCollectionView, name);
  gtk_widget_class_bind_template_child (widget_class, AriCollectionView, sieve_button);
  gtk_widget_class_bind_template_child (widget_class, AriCollectionView, rating_bar);
  gtk_widget_class_bind_template_child (widget_class, AriCollectionView, rated);
  gtk_widget_class_bind_template_child (widget_class, AriCollectionView, rating_button);
  gtk_widget_class_bind_template_child (widget_class, AriCollectionView, vacancy);
  gtk_widget_class_bind_template_child (widget_class, AriCollectionView, list);
  gtk_widget_class_bind_template_callback (widget_class, on_rating_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_unbind);
  gtk_widget_class_bind_template_callback (widget_class, on_activate);
  gtk_widget_class_bind_template_callback (widget_class, on_number_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_number_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_print);
}

static void
ari_collection_view_init (AriCollectionView *self)
{
  static const GActionEntry actions[] = { { "order", NULL, "s", "''" },
                                          { "level", NULL, "s", "''" } };

  gtk_widget_init_template (GTK_WIDGET (self));
  self->actions = g_simple_action_group_new ();
  g_action_map_add_action_entries (G_ACTION_MAP (self->actions), actions, G_N_ELEMENTS (actions),
                                   NULL);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "collection", G_ACTION_GROUP (self->actions));
  gtk_menu_button_set_menu_model (self->sieve_button, ari_sieve_menu_get ());
  ari_focus_as_one_stop (self->list);
}

static AriCollectionView *
new_view (AriCollection *collection)
{
  AriCollectionView *self = g_object_new (ARI_TYPE_COLLECTION_VIEW, NULL);

  self->collection = collection;
  self->sieve = ari_sieve_new (collection);
  self->shown = G_LIST_MODEL (collection);
  /* The sieve passes on the progress of the reading too. */
  g_signal_connect_object (self->sieve, "progress", G_CALLBACK (show_count), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->actions, "action-state-changed", G_CALLBACK (on_choice_changed),
                           self, G_CONNECT_SWAPPED);
  on_choice_changed (self);
  return self;
}

GtkWidget *
ari_collection_view_new_for_file (GFile *file)
{
  AriCollectionView *self = new_view (ari_collection_new_for_file (file));
  g_autofree char *base = g_file_get_basename (file);
  g_autofree char *name = g_filename_display_name (base ? base : "");

  self->file = g_object_ref (file);
  gtk_label_set_text (self->name, name);
  gtk_widget_set_visible (GTK_WIDGET (self->name), TRUE);
  gtk_widget_set_visible (self->print_button, TRUE);
  return GTK_WIDGET (self);
}

GtkWidget *
ari_collection_view_new_for_bytes (GBytes *bytes)
{
  return GTK_WIDGET (new_view (ari_collection_new_for_bytes (bytes)));
}

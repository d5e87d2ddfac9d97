#include "app/help/help-page.h"

#include "app/focus.h"
#include "app/help/blocks.h"
#include "app/widgets/boxes.h"
#include "core/manual/manual.h"

#define NO_BLOCK G_MAXUINT

struct _AriHelpPage {
  AdwBin parent_instance;

  char *name;
  GtkWidget *content;
  GtkWidget *place; /* the block that gets the focus */
};

G_DEFINE_FINAL_TYPE (AriHelpPage, ari_help_page, ADW_TYPE_BIN)

static GtkScrolledWindow *
get_scroller (AriHelpPage *self)
{
  return GTK_SCROLLED_WINDOW (adw_bin_get_child (ADW_BIN (self)));
}

/* A heading has no position until the page has been laid out. */
static gboolean
scroll_to_place (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  AriHelpPage *self = ARI_HELP_PAGE (widget);
  graphene_rect_t bounds;

  if (gtk_widget_get_height (self->place) == 0)
    return G_SOURCE_CONTINUE;
  if (gtk_widget_compute_bounds (self->place, self->content, &bounds))
    ari_scroll_to (self->content, bounds.origin.y);
  return G_SOURCE_REMOVE;
}

static void
add_blocks (AriHelpPage *self, const GPtrArray *blocks, const char *anchor, guint found)
{
  const AriBlock *head = NULL;
  GtkWidget *table = NULL;

  for (guint i = 0; i < blocks->len; i++) {
    const AriBlock *block = blocks->pdata[i];
    gboolean is_row = block->kind == ARI_BLOCK_TABLE_ROW;
    GtkWidget *widget = ari_help_block_new (self->name, block, is_row ? head : NULL);

    if (block->kind == ARI_BLOCK_TABLE_HEAD) {
      head = block;
      table = ari_append_box (self->content, GTK_ORIENTATION_VERTICAL, 0);
      gtk_widget_add_css_class (table, "card");
      gtk_widget_set_overflow (table, GTK_OVERFLOW_HIDDEN);
    }
    gtk_box_append (GTK_BOX (is_row || block == head ? table : self->content), widget);
    if (i == found && block->kind != ARI_BLOCK_HEADING)
      gtk_widget_add_css_class (widget, "found");
    if (i == 0 || i == found || (anchor != NULL && g_strcmp0 (block->anchor, anchor) == 0))
      self->place = widget;
  }
}

/* The text is English in every language. */
static void
lay_out_from_the_left (GtkWidget *widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    lay_out_from_the_left (child);
}

static gboolean
step (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  gboolean handled = FALSE;

  g_signal_emit_by_name (get_scroller (ARI_HELP_PAGE (widget)), "scroll-child",
                         g_variant_get_int32 (arguments), FALSE, &handled);
  return TRUE;
}

static gboolean
ari_help_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (ARI_HELP_PAGE (widget)->place);
}

static void
ari_help_page_finalize (GObject *object)
{
  g_free (ARI_HELP_PAGE (object)->name);
  G_OBJECT_CLASS (ari_help_page_parent_class)->finalize (object);
}

static void
ari_help_page_class_init (AriHelpPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = ari_help_page_finalize;
  widget_class->focus = ari_focus_children;
  widget_class->grab_focus = ari_help_page_grab_focus;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Up, 0, step, "i", GTK_SCROLL_STEP_BACKWARD);
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Down, 0, step, "i", GTK_SCROLL_STEP_FORWARD);
}

static void
ari_help_page_init (AriHelpPage *self)
{
  self->content = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gtk_widget_add_css_class (self->content, "help-page");
  adw_bin_set_child (ADW_BIN (self), ari_scrolling_page_new (self->content, ARI_HELP_PAGE_WIDTH));
}

static AriHelpPage *
new_page (const char *name, const char *anchor, guint found)
{
  g_autoptr (GPtrArray) blocks = ari_manual_read_page (name);

  g_return_val_if_fail (blocks != NULL, NULL);

  AriHelpPage *self = g_object_new (ARI_TYPE_HELP_PAGE, NULL);
  GtkWidget *sections = ari_help_sections_new (blocks);

  self->name = g_strdup (name);
  add_blocks (self, blocks, anchor, found);

  GtkWidget *title = gtk_widget_get_first_child (self->content);

  if (sections != NULL)
    gtk_box_insert_child_after (GTK_BOX (self->content), sections, title);
  lay_out_from_the_left (self->content);
  if (self->place != title)
    gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_to_place, NULL, NULL);
  return self;
}

AriHelpPage *
ari_help_page_new (const char *name, const char *anchor)
{
  return new_page (name, anchor, NO_BLOCK);
}

AriHelpPage *
ari_help_page_new_at_block (const char *name, guint index)
{
  return new_page (name, NULL, index);
}

const char *
ari_help_page_get_name (AriHelpPage *self)
{
  return self->name;
}

void
ari_help_page_keep_place (AriHelpPage *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (focus != NULL && gtk_widget_is_ancestor (focus, self->content))
    self->place = focus;
}

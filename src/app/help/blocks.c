#include "app/help/blocks.h"

#include "app/help/tab-stop.h"
#include "app/widgets/boxes.h"
#include "core/manual/manual.h"

#define PICTURE_SIZE 132
#define MIN_SECTIONS 3
#define MIN_CHARACTERS 6

static const struct {
  AriSpanStyle style;
  const char *attributes;
} looks[] = {
  { ARI_SPAN_EMPHASIS, " style='italic'" },
  { ARI_SPAN_STRONG, " weight='bold'" },
  { ARI_SPAN_CODE, " font_family='monospace' size='90%' insert_hyphens='false'" },
};

static void
append_text (GString *markup, const char *text)
{
  g_autofree char *escaped = g_markup_escape_text (text, -1);

  g_string_append (markup, escaped);
}

static void
open_link (GString *markup, const char *target)
{
  g_string_append (markup, "<a href='");
  append_text (markup, target);
  g_string_append (markup, "'>");
}

/* A link to a page for developers, which the manual lacks, stays plain text. */
static void
append_spans (GString *markup, const char *page, const GArray *spans, guint style)
{
  for (guint i = 0; i < spans->len; i++) {
    const AriSpan *span = &g_array_index (spans, AriSpan, i);
    g_autofree char *linked = span->target ? ari_manual_resolve (page, span->target, NULL) : NULL;

    if (linked != NULL)
      open_link (markup, span->target);
    g_string_append (markup, "<span");
    for (gsize j = 0; j < G_N_ELEMENTS (looks); j++)
      if ((span->style | style) & looks[j].style)
        g_string_append (markup, looks[j].attributes);
    g_string_append_c (markup, '>');
    append_text (markup, span->text);
    g_string_append (markup, linked ? "</span></a>" : "</span>");
  }
}

static gboolean
on_link_activated (GtkWidget *label, const char *link)
{
  gtk_widget_activate_action (label, "help.follow", "s", link);
  return GDK_EVENT_STOP;
}

static GtkWidget *
label_new (const char *markup)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                   "xalign", 0.0, "yalign", 0.0, "hexpand", TRUE, NULL);

  /* Without it, finding the least width lays the text out a letter to a line, which is slow. */
  gtk_label_set_width_chars (GTK_LABEL (label), MIN_CHARACTERS);
  gtk_label_set_markup (GTK_LABEL (label), markup);
  g_signal_connect (label, "activate-link", G_CALLBACK (on_link_activated), NULL);
  return label;
}

static const AriSpan *
get_picture (const GArray *spans)
{
  const AriSpan *span = spans->len == 1 ? &g_array_index (spans, AriSpan, 0) : NULL;

  return span && span->style & ARI_SPAN_PICTURE ? span : NULL;
}

static GtkWidget *
cell_new (const char *page, const GArray *spans)
{
  const AriSpan *picture = get_picture (spans);

  if (picture != NULL) {
    g_autofree char *path = ari_manual_get_path (picture->target);
    GtkWidget *image = g_object_new (GTK_TYPE_IMAGE, "resource", path, "pixel-size", PICTURE_SIZE,
                                     "valign", GTK_ALIGN_START, NULL);
    /* It hides the image's baseline, for which a row would make room. */
    GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

    ari_set_accessible_label (image, picture->text);
    gtk_box_append (GTK_BOX (box), image);
    return box;
  }

  g_autoptr (GString) markup = g_string_new (NULL);

  append_spans (markup, page, spans, 0);
  return label_new (markup->str);
}

/* A horizontal box would search for each label's width by trial. */
static GtkWidget *
side_by_side (GtkWidget *start, GtkWidget *end, int spacing)
{
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", spacing, NULL);

  gtk_grid_attach (grid, start, 0, 0, 1, 1);
  gtk_grid_attach (grid, end, 1, 0, 1, 1);
  return GTK_WIDGET (grid);
}

static GtkWidget *
item_new (const char *page, const AriBlock *item)
{
  g_autofree char *marker = item->number ? g_strdup_printf ("%d.", item->number) : g_strdup ("•");
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", marker, "width-chars", 2, "valign",
                                   GTK_ALIGN_START, NULL);

  return side_by_side (label, cell_new (page, item->cells->pdata[0]), 6);
}

static GtkWidget *
code_new (const AriBlock *code)
{
  g_autoptr (GString) markup = g_string_new (NULL);

  append_spans (markup, NULL, code->cells->pdata[0], 0);

  GtkWidget *label = label_new (markup->str);

  gtk_label_set_selectable (GTK_LABEL (label), TRUE);
  gtk_widget_add_css_class (label, "code");
  return label;
}

/* Two cells side by side, at two fifths and three fifths of the width. */
static GtkWidget *
pair_new (const char *page, const AriBlock *row)
{
  GtkGrid *grid =
      g_object_new (GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 12, NULL);

  gtk_grid_attach (grid, cell_new (page, row->cells->pdata[0]), 0, 0, 2, 1);
  gtk_grid_attach (grid, cell_new (page, row->cells->pdata[1]), 2, 0, 3, 1);
  return GTK_WIDGET (grid);
}

/* More columns would not fit a phone, so the first cell is a title, and each of the others a line
 * that starts with its column's name. */
static GtkWidget *
record_new (const char *page, const AriBlock *row, const AriBlock *head)
{
  guint title = get_picture (row->cells->pdata[0]) && row->cells->len > 1 ? 1 : 0;
  g_autoptr (GString) markup = g_string_new (NULL);

  append_spans (markup, page, row->cells->pdata[title], title > 0 ? 0 : ARI_SPAN_STRONG);
  for (guint i = title + 1; i < row->cells->len; i++) {
    const GArray *cell = row->cells->pdata[i];

    if (cell->len == 0)
      continue;
    g_string_append (markup, "\n<span alpha='72%'>");
    append_spans (markup, page, head->cells->pdata[i], 0);
    g_string_append (markup, ":</span> ");
    append_spans (markup, page, cell, 0);
  }
  if (title == 0)
    return label_new (markup->str);
  return side_by_side (cell_new (page, row->cells->pdata[0]), label_new (markup->str), 14);
}

static char *
describe (const AriBlock *block, const AriBlock *head)
{
  GString *words = g_string_new (NULL);

  for (guint i = 0; i < block->cells->len; i++) {
    g_autofree char *text = ari_spans_to_text (block->cells->pdata[i]);
    g_autofree char *column = head ? ari_spans_to_text (head->cells->pdata[i]) : NULL;

    if (*text == '\0')
      continue;
    if (words->len > 0)
      g_string_append_c (words, '\n');
    if (column != NULL && *column != '\0')
      g_string_append_printf (words, "%s: ", column);
    g_string_append (words, text);
  }
  return g_string_free (words, FALSE);
}

static GtkWidget *
make_stop (GtkWidget *child, GtkAccessibleRole role, const char *words, const char *style)
{
  GtkWidget *stop = g_object_new (ARI_TYPE_TAB_STOP, "accessible-role", role, "child", child, NULL);

  ari_set_accessible_label (stop, words);
  gtk_widget_add_css_class (stop, style);
  return stop;
}

static GtkWidget *
heading_new (const char *page, const AriBlock *block, const char *words)
{
  static const char *const styles[] = { "title-1", "title-3", "heading" };
  GtkWidget *heading =
      make_stop (cell_new (page, block->cells->pdata[0]), GTK_ACCESSIBLE_ROLE_HEADING, words,
                 styles[MIN (block->level, 3) - 1]);

  gtk_accessible_update_property (GTK_ACCESSIBLE (heading), GTK_ACCESSIBLE_PROPERTY_LEVEL,
                                  block->level, -1);
  return heading;
}

static GtkWidget *
head_new (const char *page, const AriBlock *head)
{
  GtkWidget *widget =
      head->cells->len == 2 ? pair_new (page, head) : cell_new (page, head->cells->pdata[0]);

  gtk_widget_add_css_class (widget, "table-head");
  return widget;
}

GtkWidget *
ari_help_block_new (const char *page, const AriBlock *block, const AriBlock *head)
{
  g_autofree char *words = describe (block, head);

  switch (block->kind) {
  case ARI_BLOCK_HEADING:
    return heading_new (page, block, words);
  case ARI_BLOCK_ITEM:
    return make_stop (item_new (page, block), GTK_ACCESSIBLE_ROLE_LABEL, words, "item");
  case ARI_BLOCK_CODE:
    return code_new (block);
  case ARI_BLOCK_TABLE_HEAD:
    return head_new (page, block);
  case ARI_BLOCK_TABLE_ROW:
    return make_stop (block->cells->len == 2 ? pair_new (page, block)
                                             : record_new (page, block, head),
                      GTK_ACCESSIBLE_ROLE_LABEL, words, "table-row");
  default:
    return make_stop (cell_new (page, block->cells->pdata[0]), GTK_ACCESSIBLE_ROLE_LABEL, words,
                      "paragraph");
  }
}

GtkWidget *
ari_help_sections_new (const GPtrArray *blocks)
{
  g_autoptr (GString) markup = g_string_new (NULL);
  int count = 0;

  for (guint i = 0; i < blocks->len; i++) {
    const AriBlock *block = blocks->pdata[i];

    if (block->kind != ARI_BLOCK_HEADING || block->level != 2)
      continue;

    g_autofree char *link = g_strconcat ("#", block->anchor, NULL);
    g_autofree char *title = ari_spans_to_text (block->cells->pdata[0]);
    g_autoptr (GString) unbroken = g_string_new (title);

    g_string_replace (unbroken, " ", "\u00a0", 0);
    if (count++ > 0)
      g_string_append (markup, "\u00a0\u00a0·  ");
    open_link (markup, link);
    append_text (markup, unbroken->str);
    g_string_append (markup, "</a>");
  }
  if (count < MIN_SECTIONS)
    return NULL;

  GtkWidget *label = label_new (markup->str);

  gtk_widget_add_css_class (label, "sections");
  return label;
}

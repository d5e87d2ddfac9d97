/* KSudoku lists groups of cells without saying what they are. Here they are told apart as rows and
 * columns, diagonals, regions, and extra regions. */

#include "config.h"

#include "core/formats/ksudoku-graph.h"

#include "core/formats/native.h"
#include "core/model/boxes.h"
#include "core/model/error.h"
#include "core/rules/rules.h"

#include <glib/gi18n-lib.h>

enum {
  MAX_SIDE = 128,
  MAX_GRIDS = 128,
  OPERATOR_NONE = 0,
  OPERATOR_ADD = 4,
};

typedef struct {
  int cells[ARI_MAX_SIZE]; /* ascending */
  int n_cells;
} Group;

typedef struct {
  const AriXmlElement *element;
  int size;
  int n_rows;
  int n_columns;
  AriLayout *layout;
  GArray *groups; /* of Group: those still to be explained */
  GPtrArray *rules;
} Builder;

static void
builder_clear (Builder *builder)
{
  g_clear_pointer (&builder->layout, ari_layout_unref);
  g_array_unref (builder->groups);
  g_ptr_array_unref (builder->rules);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Builder, builder_clear)

int
ari_ksudoku_get_number (const AriXmlElement *element, const char *name, int fallback)
{
  const char *text = ari_xml_get_attribute (element, name);
  gint64 number;

  if (text == NULL)
    return fallback;
  return g_ascii_string_to_signed (text, 10, 0, G_MAXINT, &number, NULL) ? (int) number : -1;
}

gboolean
ari_ksudoku_fail (GError **error, const char *name)
{
  g_set_error (error, ARI_ERROR, ARI_ERROR_INVALID,
               /* Translators: %s is the name of an XML element, such as "values". */
               _ ("This KSudoku game is damaged: “%s” is missing or does not fit the puzzle."),
               name);
  return FALSE;
}

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, ARI_ERROR, ARI_ERROR_INVALID, message);
  return FALSE;
}

static gboolean
refuse_mathdoku (GError **error)
{
  return refuse (error, _ ("This is a Mathdoku from KSudoku, whose rules Ariadne does not have."));
}

static gboolean
has_value (const AriXmlElement *element, const char *name, const char *value)
{
  return g_strcmp0 (ari_xml_get_attribute (element, name), value) == 0;
}

static AriRule *
ensure_rule (Builder *builder, const AriRuleType *type)
{
  for (guint i = 0; i < builder->rules->len; i++)
    if (((AriRule *) builder->rules->pdata[i])->type == type)
      return builder->rules->pdata[i];
  g_ptr_array_add (builder->rules, ari_rule_new (type));
  return builder->rules->pdata[builder->rules->len - 1];
}

static void
group_add (Group *group, int cell)
{
  int slot = group->n_cells++;

  for (; slot > 0 && group->cells[slot - 1] > cell; slot--)
    group->cells[slot] = group->cells[slot - 1];
  group->cells[slot] = cell;
}

/* Drops every group with these cells, and returns whether there was one. */
static gboolean
take_group (Builder *builder, const Group *group)
{
  guint n_before = builder->groups->len;

  for (guint i = n_before; i-- > 0;)
    if (memcmp (&g_array_index (builder->groups, Group, i), group, sizeof *group) == 0)
      g_array_remove_index (builder->groups, i);
  return builder->groups->len < n_before;
}

static Group
get_rectangle (const Builder *builder, int row, int column, int height)
{
  int width = builder->size / height;
  Group group = { 0 };

  for (int i = 0; i < builder->size; i++)
    group_add (&group, ari_layout_cell_at (builder->layout, row + i / width, column + i % width));
  return group;
}

static gboolean
comes_before (AriPoint a, AriPoint b)
{
  return a.row != b.row ? a.row < b.row : a.column < b.column;
}

static gboolean
read_grids (Builder *builder, GError **error)
{
  AriPoint grids[MAX_GRIDS] = { 0 };
  gboolean has_boxes[MAX_GRIDS] = { !has_value (builder->element, "type", "custom") };
  int size = builder->size;
  int height = ari_layout_usual_box_height (size);
  int n_grids = 0;

  ARI_FOREACH_XML_CHILD (child, builder->element, "sudokugroups") {
    int at = ari_ksudoku_get_number (child, "at", 0);

    if (at < 0 || n_grids == MAX_GRIDS)
      return ari_ksudoku_fail (error, child->name);

    AriPoint corner = { at % builder->n_rows, at / builder->n_rows };
    int place = n_grids++;

    /* KSudoku lists grids column by column, but a Samurai is known by them in reading order. */
    for (; place > 0 && comes_before (corner, grids[place - 1]); place--) {
      grids[place] = grids[place - 1];
      has_boxes[place] = has_boxes[place - 1];
    }
    grids[place] = corner;
    has_boxes[place] = ari_ksudoku_get_number (child, "withblocks", 1) != 0;
  }
  builder->layout = ari_layout_new_with_grids (size, grids, MAX (n_grids, 1), error);
  if (builder->layout == NULL)
    return FALSE;
  if (builder->layout->n_rows > builder->n_rows || builder->layout->n_columns > builder->n_columns)
    return ari_ksudoku_fail (error, "sudokugroups");
  for (int grid = 0; grid < builder->layout->n_grids; grid++) {
    if (has_boxes[grid] && height * height != size)
      return ari_ksudoku_fail (error, "order");
    for (int box = 0; has_boxes[grid] && box < size; box++) {
      Group group = get_rectangle (builder, grids[grid].row + box / height * height,
                                   grids[grid].column + box % height * height, height);

      g_array_append_val (builder->groups, group);
    }
  }
  return TRUE;
}

static gboolean
read_group (const Builder *builder, const AriXmlElement *element, Group *group, GError **error)
{
  const char *at = element->text->str;
  gint64 place;

  while (group->n_cells < builder->size && ari_native_scan_number (&at, 0, G_MAXINT, &place)) {
    int cell = ari_layout_cell_at (builder->layout, (int) place % builder->n_rows,
                                   (int) place / builder->n_rows);

    if (cell == ARI_NO_CELL)
      return ari_ksudoku_fail (error, element->name);
    group_add (group, cell);
    ari_native_scan_char (&at, ' ');
  }
  for (int i = 1; i < group->n_cells; i++)
    if (group->cells[i] == group->cells[i - 1])
      return ari_ksudoku_fail (error, element->name);
  return (*at == '\0' && group->n_cells > 0) || ari_ksudoku_fail (error, element->name);
}

static gboolean
read_cliques (Builder *builder, GError **error)
{
  ARI_FOREACH_XML_CHILD (child, builder->element, "clique") {
    Group group = { 0 };

    if (!read_group (builder, child, &group, error))
      return FALSE;
    g_array_append_val (builder->groups, group);
  }
  return TRUE;
}

/* A custom shape that names no grid must list every row and column itself. */
static gboolean
take_lines (Builder *builder, GError **error)
{
  gboolean has_all = TRUE;

  for (int grid = 0; grid < builder->layout->n_grids; grid++) {
    AriPoint corner = builder->layout->grids[grid];

    for (int i = 0; i < builder->size; i++) {
      Group row = get_rectangle (builder, corner.row + i, corner.column, 1);
      Group column = get_rectangle (builder, corner.row, corner.column + i, builder->size);

      has_all &= take_group (builder, &row);
      has_all &= take_group (builder, &column);
    }
  }
  return has_all || !has_value (builder->element, "type", "custom") ||
         ari_xml_get_child (builder->element, "sudokugroups") != NULL ||
         refuse (error, _ ("This KSudoku shape is not made of whole rows and columns, so it cannot "
                           "be read."));
}

static void
take_diagonals (Builder *builder)
{
  g_autoptr (AriRule) all = ari_rule_new (&ari_rule_diagonal);

  all->type->prepare (all, &builder->layout, NULL);
  for (guint i = 0; i < all->clues->len; i++) {
    const AriClue *clue = ari_rule_get_clue (all, i);
    Group group = { 0 };

    for (int slot = 0; slot < clue->n_cells; slot++)
      group_add (&group, clue->cells[slot]);
    if (take_group (builder, &group))
      ari_rule_add_clue (ensure_rule (builder, all->type), clue);
  }
}

/* Gives each cell the first whole group that overlaps no earlier one. FALSE if any has none. */
static gboolean
cover_cells (const Builder *builder, Group *by_first_cell)
{
  AriCellSet covered = { 0 };
  int n_covered = 0;

  for (guint i = 0; i < builder->groups->len; i++) {
    const Group *group = &g_array_index (builder->groups, Group, i);
    gboolean fits = group->n_cells == builder->size;

    for (int slot = 0; fits && slot < group->n_cells; slot++)
      fits = !ari_cell_set_has (&covered, group->cells[slot]);
    if (!fits)
      continue;
    for (int slot = 0; slot < group->n_cells; slot++)
      ari_cell_set_add (&covered, group->cells[slot]);
    by_first_cell[group->cells[0]] = *group;
    n_covered += group->n_cells;
  }
  return n_covered == builder->layout->n_cells;
}

static gboolean
take_regions (Builder *builder, GError **error)
{
  g_autoptr (AriLayout) usual = ari_layout_ref (builder->layout);
  g_autofree Group *by_first_cell = g_new0 (Group, usual->n_cells);
  g_autofree int *regions = g_new0 (int, usual->n_cells);
  int n_regions = 0;
  gboolean has_regions = cover_cells (builder, by_first_cell);

  for (int cell = 0; cell < usual->n_cells; cell++) {
    const Group *group = &by_first_cell[cell];

    if (!has_regions) {
      regions[cell] = ARI_NO_REGION;
    } else if (group->n_cells > 0) {
      for (int slot = 0; slot < group->n_cells; slot++)
        regions[group->cells[slot]] = n_regions;
      n_regions++;
      take_group (builder, group);
    }
  }
  ari_layout_unref (builder->layout);
  builder->layout = ari_layout_with_regions (usual, regions, error);
  if (builder->layout == NULL)
    return FALSE;
  if (ari_box_height_of (builder->layout) == 0)
    ensure_rule (builder, &ari_rule_jigsaw);
  else if (!has_regions && usual->n_regions > 0)
    ensure_rule (builder, &ari_rule_latin);
  return TRUE;
}

static void
take_extra_regions (Builder *builder)
{
  while (builder->groups->len > 0) {
    Group group = g_array_index (builder->groups, Group, 0);

    ari_rule_add_clue (ensure_rule (builder, &ari_rule_windoku),
                       &(AriClue){ .cells = group.cells, .n_cells = group.n_cells });
    take_group (builder, &group);
  }
}

static gboolean
read_cages (Builder *builder, GError **error)
{
  ARI_FOREACH_XML_CHILD (child, builder->element, "cage") {
    int operation = ari_ksudoku_get_number (child, "operator", -1);
    int sum = ari_ksudoku_get_number (child, "value", -1);
    Group group = { 0 };

    /* Without boxes, digits may repeat in a cage. */
    if ((operation > OPERATOR_NONE && operation < OPERATOR_ADD) || builder->layout->n_regions == 0)
      return refuse_mathdoku (error);
    if (!read_group (builder, child, &group, error))
      return FALSE;
    if (sum < 1 || (operation != OPERATOR_ADD && (operation != OPERATOR_NONE || group.n_cells > 1)))
      return ari_ksudoku_fail (error, child->name);
    ari_rule_add_clue (
        ensure_rule (builder, &ari_rule_killer),
        &(AriClue){
            .cells = group.cells, .n_cells = group.n_cells, .values = &sum, .n_values = 1 });
  }
  return TRUE;
}

static gboolean
check_kind (const Builder *builder, GError **error)
{
  const AriXmlElement *element = builder->element;

  if (has_value (element, "type", "roxdoku") || ari_ksudoku_get_number (element, "sizeZ", 1) > 1)
    return refuse (error, _ ("This is a Roxdoku from KSudoku, which has three dimensions and "
                             "cannot be read."));
  if (has_value (element, "specific-type", "Mathdoku"))
    return refuse_mathdoku (error);
  if (!has_value (element, "type", "sudoku") && !has_value (element, "type", "custom"))
    return ari_ksudoku_fail (error, "type");
  if (builder->size < 1 || builder->size > MAX_SIDE)
    return ari_ksudoku_fail (error, "order");
  if (MIN (builder->n_rows, builder->n_columns) < 1 ||
      MAX (builder->n_rows, builder->n_columns) > MAX_SIDE)
    return ari_ksudoku_fail (error, element->name);
  if (element->children->len <= ARI_MAX_CLUES)
    return TRUE;
  g_set_error (error, ARI_ERROR, ARI_ERROR_LIMIT,
               _ ("A KSudoku game can have at most %d groups and cages."), ARI_MAX_CLUES);
  return FALSE;
}

gboolean
ari_ksudoku_graph_read (AriKsudokuGraph *graph, const AriXmlElement *element, GError **error)
{
  int size = ari_ksudoku_get_number (element, "order", -1);
  g_auto (Builder) builder = {
    .element = element,
    .size = size,
    .n_rows = ari_ksudoku_get_number (element, "sizeY", size),
    .n_columns = ari_ksudoku_get_number (element, "sizeX", size),
    .groups = g_array_new (FALSE, FALSE, sizeof (Group)),
    .rules = g_ptr_array_new_with_free_func ((GDestroyNotify) ari_rule_unref),
  };

  if (!check_kind (&builder, error) || !read_grids (&builder, error) ||
      !read_cliques (&builder, error) || !take_lines (&builder, error))
    return FALSE;
  take_diagonals (&builder);
  if (!take_regions (&builder, error) || !read_cages (&builder, error))
    return FALSE;
  take_extra_regions (&builder);
  graph->n_rows = builder.n_rows;
  graph->n_columns = builder.n_columns;
  graph->board = ari_board_new (builder.layout, (AriRule **) builder.rules->pdata,
                                (int) builder.rules->len, error);
  return graph->board != NULL;
}

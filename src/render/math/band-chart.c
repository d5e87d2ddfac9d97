#include "config.h"

#include "render/math/band-chart.h"

#include "core/model/digits.h"

#include <glib/gi18n-lib.h>
#include <math.h>

/* In text sizes. */
#define MARGIN 1.0
#define GUTTER 2.0
#define LEAST_COLUMN 22.5
#define FIGURES 14.0 /* what a row needs besides its band */
#define HEADING 2.2

typedef struct {
  int n_columns;
  int n_rows;
  double column_width;
  double cell; /* the side of one, in a band */
  double row_height;
} Table;

static Table
lay_out (const AriBandChart *chart, double width, double em)
{
  double room = width + (GUTTER - 2 * MARGIN) * em;
  int n_classes = MAX (1, (int) chart->classes->len);
  int n_fitting = MAX (1, (int) (room / ((LEAST_COLUMN + GUTTER) * em)));
  Table table = { .n_rows = (n_classes + n_fitting - 1) / n_fitting };

  table.n_columns = (n_classes + table.n_rows - 1) / table.n_rows;
  table.column_width = room / table.n_columns - GUTTER * em;
  table.cell =
      floor (CLAMP ((table.column_width - FIGURES * em) / (chart->box_height * chart->box_width),
                    0.7 * em, 1.8 * em));
  table.row_height = round (table.cell * chart->box_height + em);
  return table;
}

double
ari_band_chart_measure_height (const AriBandChart *chart, double width, double text_size)
{
  Table table = lay_out (chart, width, text_size);

  return (2 * MARGIN + HEADING) * text_size + table.n_rows * table.row_height;
}

/* `align` is 0 for text that starts at the spot, and 1 for text that ends there. */
static void
draw_label (const AriEasel *easel, const char *text, PangoWeight weight, AriSpot at, double align)
{
  g_autoptr (PangoLayout) layout =
      ari_glyphs_new_layout (easel->glyphs, text, easel->text_size, weight);
  int width, height;

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (easel->cr, at.x - align * width, at.y - height / 2.0);
  pango_cairo_show_layout (easel->cr, layout);
  cairo_new_path (easel->cr);
}

static void
wash (const AriEasel *easel, AriHue hue, cairo_rectangle_t area)
{
  ari_easel_set_color (easel, easel->palette->hues[hue], easel->palette->tint);
  cairo_rectangle (easel->cr, area.x, area.y, area.width, area.height);
  cairo_fill (easel->cr);
}

/* The lines of a grid's first rows, with those around the boxes on top. */
static void
draw_lines (const AriBandChart *chart, const AriEasel *easel, AriSpot at, double cell, int n_rows)
{
  int size = chart->box_height * chart->box_width;

  cairo_set_line_width (easel->cr, 1);
  for (int pass = 0; pass < 2; pass++) {
    int height = pass == 0 ? 1 : chart->box_height;
    int width = pass == 0 ? 1 : chart->box_width;

    for (int row = 0; row < n_rows; row += height)
      for (int column = 0; column < size; column += width)
        cairo_rectangle (easel->cr, at.x + column * cell + 0.5, at.y + row * cell + 0.5,
                         width * cell, height * cell);
    ari_easel_set_color (easel, pass == 0 ? easel->palette->thin_line : easel->palette->thick_line,
                         1);
    cairo_stroke (easel->cr);
  }
}

/* `digits` is by rows, with 0 for an empty cell. */
static void
draw_band (const AriBandChart *chart, const AriEasel *easel, const guint8 *digits, AriSpot at,
           double cell)
{
  int size = chart->box_height * chart->box_width;
  double box = chart->box_width * cell;
  double height = chart->box_height * cell;

  wash (easel, ARI_HUE_ORANGE, (cairo_rectangle_t){ at.x, at.y, box, height });
  draw_lines (chart, easel, at, cell, chart->box_height);
  ari_easel_set_color (easel, easel->palette->given, 1);
  for (int row = 0; row < chart->box_height; row++)
    for (int column = 0; column < size; column++)
      if (digits[row * size + column] != 0)
        ari_glyphs_draw_digit (
            easel->glyphs, easel->cr, ARI_TYPE_STYLE_ENTRY, cell * 0.76,
            digits[row * size + column],
            (AriSpot){ at.x + (column + 0.5) * cell + 0.5, at.y + (row + 0.5) * cell + 0.5 });
}

static void
draw_figures (const AriEasel *easel, const Table *table, const char *bands, const char *completions,
              PangoWeight weight, AriSpot at)
{
  double end = at.x + table->column_width;

  ari_easel_set_color (easel, easel->palette->given, 1);
  draw_label (easel, bands, weight, (AriSpot){ end - 7.6 * easel->text_size, at.y }, 1);
  draw_label (easel, completions, weight, (AriSpot){ end, at.y }, 1);
}

static void
draw_class (const AriBandChart *chart, const AriEasel *easel, const Table *table, guint number,
            AriSpot at)
{
  const AriBandClass *class = &g_array_index (chart->classes, AriBandClass, number);
  double em = easel->text_size;
  double middle = at.y + table->cell * chart->box_height / 2;
  g_autofree char *name = ari_count_to_text (number + 1);
  g_autofree char *bands = ari_count_to_text (class->n_bands);
  g_autofree char *completions = ari_count_to_text (class->n_completions);

  ari_easel_set_color (easel, easel->palette->pencil, 1);
  draw_label (easel, name, PANGO_WEIGHT_NORMAL, (AriSpot){ at.x + 1.2 * em, middle }, 1);
  draw_band (chart, easel, class->band, (AriSpot){ round (at.x + 1.7 * em), at.y }, table->cell);
  if (class->n_bands > 0)
    draw_figures (easel, table, bands, completions, PANGO_WEIGHT_NORMAL, (AriSpot){ at.x, middle });
}

void
ari_band_chart_draw (const AriBandChart *chart, const AriEasel *easel)
{
  double em = easel->text_size;
  Table table = lay_out (chart, easel->width, em);
  guint number = 0;

  for (int column = 0; column < table.n_columns; column++) {
    AriSpot at = { MARGIN * em + column * (table.column_width + GUTTER * em), (MARGIN + 0.8) * em };

    if (column > 0) {
      ari_easel_set_color (easel, easel->palette->thin_line, 1);
      cairo_rectangle (easel->cr, round (at.x - GUTTER * em / 2), MARGIN * em, 1,
                       easel->height - 2 * MARGIN * em);
      cairo_fill (easel->cr);
    }
    draw_figures (easel, &table, _ ("Bands"), _ ("Completions"), PANGO_WEIGHT_BOLD, at);
    draw_label (easel, _ ("Class"), PANGO_WEIGHT_BOLD, at, 0);
    at.y = round ((MARGIN + HEADING) * em);
    for (int row = 0; row < table.n_rows && number < chart->classes->len; row++)
      draw_class (chart, easel, &table, number++, (AriSpot){ at.x, at.y + row * table.row_height });
  }
}

char *
ari_band_chart_describe (const AriBandChart *chart)
{
  int size = chart->box_height * chart->box_width;
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < chart->classes->len; i++) {
    const AriBandClass *class = &g_array_index (chart->classes, AriBandClass, i);
    g_autofree char *bands = ari_count_to_text (class->n_bands);
    g_autofree char *completions = ari_count_to_text (class->n_completions);
    g_autoptr (GString) rows = g_string_new (NULL);

    if (class->n_bands == 0)
      continue;
    for (int cell = 0; cell < chart->box_height * size; cell++) {
      if (cell > 0 && cell % size == 0)
        g_string_append (rows, " / ");
      g_string_append_c (rows, ari_digit_symbol (class->band[cell]));
    }
    if (text->len > 0)
      g_string_append_c (text, '\n');
    /* Translators: the first %s is the rows of a band, such as “1234 / 3412”. */
    g_string_append_printf (text, _ ("Class %u, like %s. Bands: %s. Completions of each: %s."),
                            i + 1, rows->str, bands, completions);
  }
  return g_string_free (text, FALSE);
}

/* On a patch of paper, so that no line strikes it through. */
static void
name_part (const AriEasel *easel, const char *name, AriHue hue, cairo_rectangle_t area)
{
  g_autoptr (PangoLayout) layout =
      ari_glyphs_new_layout (easel->glyphs, name, easel->text_size, PANGO_WEIGHT_BOLD);
  AriSpot middle = { area.x + area.width / 2, area.y + area.height / 2 };
  double em = easel->text_size;
  int width;

  pango_layout_get_pixel_size (layout, &width, NULL);
  ari_easel_set_color (easel, easel->palette->paper, 1);
  cairo_rectangle (easel->cr, round (middle.x - (width + em) / 2), round (middle.y - em),
                   round (width + em), round (2 * em));
  cairo_fill (easel->cr);
  ari_easel_set_color (easel, easel->palette->hues[hue], 1);
  draw_label (easel, name, PANGO_WEIGHT_BOLD, middle, 0.5);
}

void
ari_band_chart_draw_parts (const AriBandChart *chart, const AriEasel *easel)
{
  int size = chart->box_height * chart->box_width;
  double cell = floor ((MIN (easel->width, easel->height) - 2 * MARGIN * easel->text_size) / size);
  double side = cell * size;
  double box = cell * chart->box_width;
  AriSpot at = { round ((easel->width - side) / 2), round ((easel->height - side) / 2) };
  cairo_rectangle_t top = { at.x + box, at.y, side - box, cell * chart->box_height };
  cairo_rectangle_t rest = { at.x, at.y + top.height, side, side - top.height };
  guint8 digits[ARI_BAND_MAX_SIDE * ARI_BAND_MAX_SIZE] = { 0 };

  for (int i = 0; i < size; i++)
    digits[i / chart->box_width * size + i % chart->box_width] = i + 1;
  wash (easel, ARI_HUE_BLUE, top);
  wash (easel, ARI_HUE_GREEN, rest);
  draw_lines (chart, easel, at, cell, size);
  draw_band (chart, easel, digits, at, cell);
  /* The parts must not differ by color alone. */
  cairo_rectangle (easel->cr, at.x + 0.5, at.y + 0.5, box, top.height);
  cairo_rectangle (easel->cr, top.x + 0.5, top.y + 0.5, top.width, top.height);
  cairo_rectangle (easel->cr, rest.x + 0.5, rest.y + 0.5, rest.width, rest.height);
  cairo_set_line_width (easel->cr, 3);
  ari_easel_set_color (easel, easel->palette->thick_line, 1);
  cairo_stroke (easel->cr);
  name_part (easel, _ ("Top band"), ARI_HUE_BLUE, top);
  name_part (easel, _ ("Completion"), ARI_HUE_GREEN, rest);
}

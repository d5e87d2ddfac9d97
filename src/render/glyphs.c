#include "render/glyphs.h"

#include "core/model/names.h"

/* As a part of the type size. Centering the line box instead would sit digits too low, and
 * centering each one's ink would put them on different baselines. */
#define DIGIT_HEIGHT 0.7

enum {
  MAX_TEXTS = 1024
};

typedef struct {
  PangoLayout *layout;
  double size;
  AriSpot middle; /* from the start of the baseline */
} Glyph;

struct AriGlyphs {
  PangoContext *context;
  char *family;
  Glyph digits[ARI_N_TYPE_STYLES][ARI_MAX_SIZE];
  GHashTable *texts; /* of Glyph, by size, weight and text */
};

static void
glyph_free (gpointer glyph)
{
  g_object_unref (((Glyph *) glyph)->layout);
  g_free (glyph);
}

AriGlyphs *
ari_glyphs_new (const char *family)
{
  AriGlyphs *glyphs = g_new0 (AriGlyphs, 1);
  cairo_font_options_t *options = cairo_font_options_create ();

  glyphs->family = g_strdup (family ? family : "Adwaita Sans, Cantarell, Sans");
  glyphs->texts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, glyph_free);
  glyphs->context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  /* The same layouts go to the screen and to paper, so they must not be fitted to pixels. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (glyphs->context, options);
  pango_context_set_round_glyph_positions (glyphs->context, FALSE);
  cairo_font_options_destroy (options);
  return glyphs;
}

void
ari_glyphs_free (AriGlyphs *glyphs)
{
  for (int style = 0; style < ARI_N_TYPE_STYLES; style++)
    for (int i = 0; i < ARI_MAX_SIZE; i++)
      g_clear_object (&glyphs->digits[style][i].layout);
  g_hash_table_unref (glyphs->texts);
  g_object_unref (glyphs->context);
  g_free (glyphs->family);
  g_free (glyphs);
}

char *
ari_dup_drawable_text (const char *text)
{
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  GString *drawable = g_string_new (NULL);

  for (const char *at = valid; *at != '\0'; at = g_utf8_next_char (at)) {
    gunichar c = g_utf8_get_char (at);
    gboolean is_noncharacter = (c >= 0xfdd0 && c <= 0xfdef) || (c & 0xfffe) == 0xfffe;

    g_string_append_unichar (drawable, is_noncharacter ? 0xfffd : c);
  }
  return g_string_free (drawable, FALSE);
}

PangoLayout *
ari_glyphs_new_layout (AriGlyphs *glyphs, const char *text, double size, PangoWeight weight)
{
  PangoLayout *layout = pango_layout_new (glyphs->context);
  g_autoptr (PangoFontDescription) font = pango_font_description_new ();
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();
  g_autofree char *valid = ari_dup_drawable_text (text);

  pango_font_description_set_family (font, glyphs->family);
  pango_font_description_set_weight (font, weight);
  pango_font_description_set_absolute_size (font, MAX (1, size) * PANGO_SCALE);
  pango_attr_list_insert (attributes, pango_attr_font_features_new ("tnum"));
  pango_layout_set_font_description (layout, font);
  pango_layout_set_attributes (layout, attributes);
  pango_layout_set_text (layout, valid, -1);
  return layout;
}

static Glyph
glyph_new (AriGlyphs *glyphs, const char *text, double size, PangoWeight weight)
{
  Glyph glyph = { ari_glyphs_new_layout (glyphs, text, size, weight), size };
  PangoRectangle logical;

  pango_layout_line_get_extents (pango_layout_get_line_readonly (glyph.layout, 0), NULL, &logical);
  glyph.middle = (AriSpot){ pango_units_to_double (logical.width) / 2, -size * DIGIT_HEIGHT / 2 };
  return glyph;
}

static void
glyph_draw (const Glyph *glyph, cairo_t *cr, AriSpot at)
{
  cairo_move_to (cr, at.x - glyph->middle.x, at.y - glyph->middle.y);
  pango_cairo_show_layout_line (cr, pango_layout_get_line_readonly (glyph->layout, 0));
  cairo_new_path (cr);
}

void
ari_glyphs_draw_digit (AriGlyphs *glyphs, cairo_t *cr, AriTypeStyle style, double size, int digit,
                       AriSpot at)
{
  static const PangoWeight weights[ARI_N_TYPE_STYLES] = {
    [ARI_TYPE_STYLE_GIVEN] = PANGO_WEIGHT_BOLD,
    [ARI_TYPE_STYLE_ENTRY] = PANGO_WEIGHT_NORMAL,
    [ARI_TYPE_STYLE_PENCIL] = PANGO_WEIGHT_NORMAL,
    [ARI_TYPE_STYLE_PENCIL_BOLD] = PANGO_WEIGHT_BOLD,
    [ARI_TYPE_STYLE_HEAVY] = PANGO_WEIGHT_ULTRABOLD,
  };
  Glyph *glyph = &glyphs->digits[style][digit - 1];

  if (glyph->layout == NULL || glyph->size != size) {
    g_clear_object (&glyph->layout);
    *glyph = glyph_new (glyphs, ari_name_digit (digit), size, weights[style]);
  }
  glyph_draw (glyph, cr, at);
}

void
ari_glyphs_draw_text (AriGlyphs *glyphs, cairo_t *cr, const char *text, double size,
                      PangoWeight weight, AriSpot at)
{
  g_autofree char *key = g_strdup_printf ("%g %d %s", size, weight, text);
  Glyph *glyph = g_hash_table_lookup (glyphs->texts, key);

  if (glyph == NULL) {
    /* Resizing a window leaves every size behind. */
    if (g_hash_table_size (glyphs->texts) >= MAX_TEXTS)
      g_hash_table_remove_all (glyphs->texts);
    glyph = g_new (Glyph, 1);
    *glyph = glyph_new (glyphs, text, size, weight);
    g_hash_table_insert (glyphs->texts, g_steal_pointer (&key), glyph);
  }
  glyph_draw (glyph, cr, at);
}

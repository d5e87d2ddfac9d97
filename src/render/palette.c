#include "render/palette.h"

#include "core/model/color-names.h"

static const AriColor hues_on_light[ARI_N_HUES] = {
  [ARI_HUE_BLUE] = 0x1a63c4, [ARI_HUE_ORANGE] = 0xb35400, [ARI_HUE_GREEN] = 0x157a46,
  [ARI_HUE_RED] = 0xc4202c,  [ARI_HUE_PURPLE] = 0x8a3fb0, [ARI_HUE_TEAL] = 0x0b7285,
  [ARI_HUE_GRAY] = 0x62606a,
};

static const AriColor hues_on_dark[ARI_N_HUES] = {
  [ARI_HUE_BLUE] = 0x82b6f5, [ARI_HUE_ORANGE] = 0xffb25c, [ARI_HUE_GREEN] = 0x6fdc9c,
  [ARI_HUE_RED] = 0xff8a80,  [ARI_HUE_PURPLE] = 0xd9a0f0, [ARI_HUE_TEAL] = 0x62d2e0,
  [ARI_HUE_GRAY] = 0xb4b2ba,
};

static const AriPalette light = {
  .paper = 0xffffff,
  .thin_line = 0x94929c,
  .thick_line = 0x45424e,
  .given = 0x26232e,
  .entry = 0x1a63c4,
  .pencil = 0x57545f,
  .accent = 0x2a78da,
  .hues = hues_on_light,
  .inks = { 0x26232e, 0x76747e, 0xd6d5db, 0xa9cdf7, 0xa3e4b5, 0xffd08a, 0xe3c0f2, 0xffd3c2 },
  .tint = 0.12,
  .line_scale = 1,
  .rounded = TRUE,
};

static const AriPalette dark = {
  .paper = 0x1b1b1f,
  .thin_line = 0x68676f,
  .thick_line = 0xaeacb6,
  .given = 0xf1f0f4,
  .entry = 0x8cbcf7,
  .pencil = 0xbdbbc4,
  .accent = 0x62a0ea,
  .hues = hues_on_dark,
  .inks = { 0xf1f0f4, 0x8b8994, 0x47464e, 0x2c4f7a, 0x245c39, 0x6e4a14, 0x5a3470, 0x70443a },
  .tint = 0.15,
  .line_scale = 1,
  .rounded = TRUE,
};

static const AriPalette light_contrast = {
  .paper = 0xffffff,
  .thin_line = 0x6b6b6b,
  .thick_line = 0x000000,
  .given = 0x000000,
  .entry = 0x0042a8,
  .pencil = 0x1c1c1c,
  .accent = 0x0052cc,
  .hues = hues_on_light,
  .inks = { 0x000000, 0x5c5c5c, 0xc2c2c2, 0x8dbcf5, 0x7fd698, 0xffbf5e, 0xd5a3ec, 0xffbca3 },
  .tint = 0.14,
  .line_scale = 1.5,
  .rounded = TRUE,
};

static const AriPalette dark_contrast = {
  .paper = 0x000000,
  .thin_line = 0x8f8f8f,
  .thick_line = 0xffffff,
  .given = 0xffffff,
  .entry = 0xa8d0ff,
  .pencil = 0xececec,
  .accent = 0x8cbcf7,
  .hues = hues_on_dark,
  .inks = { 0xffffff, 0xb0b0b0, 0x505050, 0x2d578c, 0x1f6638, 0x7a4f0d, 0x643680, 0x7d473a },
  .tint = 0.2,
  .line_scale = 1.5,
  .rounded = TRUE,
};

static const AriPalette print = {
  .paper = 0xffffff,
  .thin_line = 0x303030,
  .thick_line = 0x000000,
  .given = 0x000000,
  .entry = 0x484848,
  .pencil = 0x282828,
  .accent = 0x707070,
  .hues = hues_on_light,
  .inks = { 0x000000, 0x5c5c5c, 0xd0d0d0, 0xa9cdf7, 0xa3e4b5, 0xffd08a, 0xe3c0f2, 0xffd3c2 },
  .tint = 0.12,
  .line_scale = 1,
  .on_paper = TRUE,
};

const AriPalette *
ari_palette_for_screen (gboolean is_dark, gboolean high_contrast)
{
  if (high_contrast)
    return is_dark ? &dark_contrast : &light_contrast;
  return is_dark ? &dark : &light;
}

const AriPalette *
ari_palette_for_print (void)
{
  return &print;
}

AriColor
ari_thread_color (const AriPalette *palette, int depth)
{
  static const AriHue hues[] = { ARI_HUE_PURPLE, ARI_HUE_ORANGE, ARI_HUE_TEAL, ARI_HUE_GREEN };

  return palette->hues[hues[(depth - 1) % G_N_ELEMENTS (hues)]];
}

AriColor
ari_cell_color (int number)
{
  static const AriColor colors[ARI_N_CELL_COLORS] = {
    0xed333b, 0xff7800, 0xf6d32d, 0x33d17a, 0x22b8cf, 0x3b6fe8, 0x9141ac, 0xf783c4, 0x85838a,
  };

  return colors[number - 1];
}

const char *
ari_cell_color_name (int number)
{
  return ari_name_color (number);
}

render_sources = files(
  'annotations.c',
  'badges.c',
  'canvas.c',
  'casing.c',
  'cells.c',
  'contrast.c',
  'curve.c',
  'drawings.c',
  'draft-marks.c',
  'edges.c',
  'figure.c',
  'geometry.c',
  'glyphs.c',
  'grid.c',
  'links.c',
  'marks.c',
  'motifs.c',
  'outline.c',
  'overlay.c',
  'palette.c',
  'pen.c',
  'pencil.c',
  'picture.c',
  'plot.c',
  'scale.c',
  'replacement.c',
  'scene.c',
  'shapes.c',
  'swatch.c',
  'symbols.c',
  'threads.c',
  'whole-file.c',
)
subdir('math')
subdir('pages')

render_lib = static_library(
  'ariadne-render',
  render_sources,
  c_pch: gio_pch,
  dependencies: [core_dep, cairo_dep, pangocairo_dep, qrencode_dep, math_dep],
)
render_dep = declare_dependency(
  link_with: render_lib,
  dependencies: [core_dep, cairo_dep, pangocairo_dep, math_dep],
)

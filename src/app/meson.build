gtk_dep = dependency('gtk4', version: '>= 4.8')
adwaita_dep = dependency('libadwaita-1', version: '>= 1.2')

# Each folder adds its own. A resource's path starts from this folder.
app_sources = files(
  'application.c',
  'colors.c',
  'compat.c',
  'direction.c',
  'focus.c',
  'main.c',
  'pixels.c',
  'spoken-names.c',
  'texture.c',
  'time-text.c',
  'window-actions.c',
  'window-editing.c',
  'window-focus.c',
  'window-help.c',
  'window-learning.c',
  'window-loading.c',
  'window-opening.c',
  'window-pages.c',
  'window-printing.c',
  'window-saving.c',
  'window.c',
)
app_resources = ['gtk/menus.ui', 'legible.css', 'style.css', 'window.ui']
subdir('board')
subdir('collection')
subdir('editor')
subdir('help')
subdir('icons')
subdir('learn')
subdir('library')
subdir('math')
subdir('new-game')
subdir('open')
subdir('play')
subdir('preferences')
subdir('present')
subdir('print')
subdir('progress')
subdir('review')
subdir('study')
subdir('tutorial')
subdir('widgets')

resource_elements = ''
foreach path : app_resources
  strip = path.endswith('.ui') ? ' preprocess="xml-stripblanks"' : ''
  resource_elements += f'<file@strip@>@path@</file>'
endforeach
icon_elements = ''
foreach name : app_icons
  icon_elements += f'<file alias="ari-@name@-symbolic.svg">icons/@name@.svg</file>'
endforeach

resources = gnome.compile_resources(
  'resources',
  configure_file(
    input: 'ariadne.gresource.xml.in',
    output: '@BASENAME@',
    configuration: names + {'RESOURCES': resource_elements, 'ICONS': icon_elements},
  ),
  source_dir: ['.', meson.project_source_root() / 'data'],
  c_name: 'ari',
)

configure_file(output: 'website.h', configuration: {'APP_URL': f'"@app_url@"'})

app_exe = executable(
  'ariadne',
  resources,
  manual_resources,
  app_sources,
  c_pch: adwaita_pch,
  dependencies: [render_dep, gtk_dep, adwaita_dep],
  link_depends: catalogs,
  install: true,
)

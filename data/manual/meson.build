# The pages of docs/ that Help shows, in the order of its list. After a "#" comes the heading from
# which on a page is for developers: Help stops before it.
manual_pages = [
  'playing.md',
  'learning.md',
  'printing.md',
  'editor.md',
  'library.md',
  'history.md',
  'statistics.md',
  'accessibility.md',
  'techniques.md',
  'rules.md',
  'math.md#times',
  'formats.md',
  'command-line.md',
]
pictured_rules = [
  'anti-king',
  'anti-knight',
  'arrow',
  'between',
  'clone',
  'diagonal',
  'disjoint',
  'entropic',
  'jigsaw',
  'killer',
  'kropki',
  'latin',
  'little-killer',
  'min-max',
  'non-consecutive',
  'odd-even',
  'palindrome',
  'quadruple',
  'region-sum',
  'renban',
  'sandwich',
  'skyscraper',
  'thermo',
  'whispers',
  'windoku',
  'x-sum',
  'xv',
]

elements = ''
foreach page : manual_pages
  file = page.split('#')[0]
  elements += f'<file compressed="true">@file@</file>'
endforeach
foreach id : pictured_rules
  elements += f'<file>images/rules/@id@.png</file>'
endforeach

manual_resources = gnome.compile_resources(
  'manual-resources',
  configure_file(
    input: 'manual.gresource.xml.in',
    output: '@BASENAME@',
    configuration: names + {'FILES': elements},
  ),
  dependencies: configure_file(
    input: 'contents.in',
    output: '@BASENAME@',
    configuration: {'PAGES': ' '.join(manual_pages)},
  ),
  source_dir: meson.project_source_root() / 'docs',
  c_name: 'ari_manual',
)

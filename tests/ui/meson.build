if not is_variable('app_exe')
  subdir_done()
endif

# Only the system's Python sees the distribution's pyatspi.
system_python = '/usr/bin/python3'
private_desktop = find_program('../../build-aux/private-desktop')
ui_env = {
  'ARIADNE_SCREENSHOTS': meson.current_build_dir(),
  'GSETTINGS_SCHEMA_DIR': schema_dir,
  'LC_ALL': 'C.UTF-8',
  'PYTHONDONTWRITEBYTECODE': '1',
}
# A start costs several times as much under the sanitizers.
if get_option('b_sanitize') != 'none'
  ui_env += {'ARIADNE_KILLS': '20'}
endif

# Preloaded ahead of the sanitizers' runtime, so it is built without them.
faulty_disk = shared_module('faulty-disk', 'faulty-disk.c', override_options: 'b_sanitize=none')
monkey_probe = shared_module(
  'monkey-probe',
  'monkey/fence.c',
  'monkey/probe.c',
  'monkey/reports.c',
  # Frame pointers let a leak's stack reach past g_malloc0().
  c_args: ['-D_GNU_SOURCE', '-fno-omit-frame-pointer'],
  dependencies: adwaita_dep,
  override_options: 'b_sanitize=none',
)
ui_needs = [compiled_schemas, faulty_disk, monkey_probe]

# The driver preloads it if it has been built.
needs_true_extents = gtk_dep.version().version_compare('>= 4.10')
true_extents = shared_module(
  'true-extents',
  'true-extents.c',
  build_by_default: needs_true_extents,
  dependencies: gtk_dep,
  override_options: 'b_sanitize=none',
)
if needs_true_extents
  ui_needs += true_extents
endif

ui_tests = [
  'access',
  'assists',
  'collection',
  'direction',
  'disk',
  'editor',
  'games',
  'german',
  'help',
  'hints',
  'history',
  'kills',
  'notation',
  'one_window',
  'open',
  'learn',
  'library',
  'math',
  'monkey',
  'play',
  'progress',
  'preferences',
  'present',
  'print',
  'print_dialog',
  'review',
  'study',
  'tutorial',
  'variants',
  'wayland',
]

foreach name : ui_tests
  test(
    'ui/' + name,
    private_desktop,
    args: [system_python, files(f'test_@name@.py'), app_exe],
    depends: ui_needs,
    env: ui_env,
    # The longest go first, and the unit tests use the processors while these wait.
    priority: name == 'kills' ? 2 : 1,
    protocol: 'tap',
    suite: 'ui',
    timeout: 600,
  )
endforeach

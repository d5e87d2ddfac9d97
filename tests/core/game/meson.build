support_sources += files('play.c')
core_tests += [
  'core/game/test-annotate',
  'core/game/test-answer',
  'core/game/test-assists',
  'core/game/test-clock',
  'core/game/test-disk',
  'core/game/test-game',
  'core/game/test-hint',
  'core/game/test-notes',
  'core/game/test-pool',
  'core/game/test-replay',
  'core/game/test-save',
  'core/game/test-source',
  'core/game/test-store',
  'core/game/test-threads',
  'core/game/test-undo',
  'core/game/test-walkthrough',
]

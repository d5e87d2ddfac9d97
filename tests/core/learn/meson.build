core_tests += [
  'core/learn/test-bank',
  'core/learn/test-course',
  'core/learn/test-digest',
  'core/learn/test-exercise',
  'core/learn/test-ideas',
  'core/learn/test-lesson-game',
  'core/learn/test-mastery',
  'core/learn/test-reasons',
  'core/learn/test-review',
  'core/learn/test-slides',
  'core/learn/test-tutorial',
]

core_tests += [
  'core/math/test-canonical',
  'core/math/test-cnf',
  'core/math/test-cover',
  'core/math/test-distinct',
  'core/math/test-givens',
  'core/math/test-graph',
  'core/math/test-grids',
  'core/math/test-latin',
  'core/math/test-race',
  'core/math/test-survey',
]

app_sources += files(
  'collection-row.c',
  'collection-view.c',
  'sieve-menu.c',
)
app_resources += [
  'collection/collection-row.ui',
  'collection/collection-view.ui',
]

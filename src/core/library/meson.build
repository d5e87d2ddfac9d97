core_sources += files(
  'collection-item.c',
  'collection-rows.c',
  'collection-sieve.c',
  'collection.c',
  'entry.c',
  'filter.c',
  'index.c',
  'library.c',
  'scan.c',
)

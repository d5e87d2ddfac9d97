core_sources += files('manual.c', 'markdown.c', 'search.c', 'spans.c')

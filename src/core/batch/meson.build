core_sources += files('batch-read.c', 'batch.c', 'boards.c', 'crew.c', 'piece.c', 'team.c')

app_sources += files(
  'choice-words.c',
  'new-game-view.c',
  'pool-keeper.c',
  'variant-card.c',
  'variant-picture.c',
)
app_resources += [
  'new-game/new-game-view.ui',
  'new-game/style.css',
]

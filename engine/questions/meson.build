engine_sources += files(
  'arrivals.c',
  'exploration.c',
  'gains.c',
  'land-loop.c',
  'logbook.c',
  'spread.c',
  'threats.c',
  'voyage-search.c',
)

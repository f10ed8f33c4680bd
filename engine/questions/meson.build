engine_sources += files(
  'arrivals.c',
  'exploration.c',
  'spread.c',
  'threats.c',
  'voyage-search.c',
)

engine_sources += files(
  'diagnosis.c',
  'loop.c',
  'planner.c',
)

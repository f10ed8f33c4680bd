engine_sources += files(
  'diagnosis.c',
  'planner.c',
  'trip.c',
)

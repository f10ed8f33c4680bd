engine_sources += files(
  'diagnosis.c',
  'offers.c',
  'planner.c',
  'trip.c',
)

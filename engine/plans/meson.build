engine_sources += files(
  'adopt.c',
  'cause.c',
  'crew.c',
  'plan.c',
  'progress.c',
  'rejoin.c',
  'repair.c',
  'status.c',
  'track.c',
)

engine_sources += files(
  'adopt.c',
  'cause.c',
  'crew.c',
  'plan.c',
  'progress.c',
  'rejoin.c',
  'replan.c',
  'review.c',
  'status.c',
  'track.c',
  'transport-plan.c',
  'upkeep.c',
)

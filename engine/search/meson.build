engine_sources += files(
  'backward/backward.c',
  'backward/incoming.c',
  'backward/sweep.c',
  'bucket-queue.c',
  'components.c',
  'forward.c',
  'hex-bound.c',
  'search.c',
  'solver.c',
  'straighten.c',
)

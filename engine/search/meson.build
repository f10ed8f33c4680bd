engine_sources += files(
  'backward/backward.c',
  'backward/bucket-queue.c',
  'backward/incoming.c',
  'backward/rows.c',
  'backward/sweep.c',
  'components.c',
  'forward.c',
  'frontier.c',
  'hex-bound.c',
  'position.c',
  'search.c',
  'straighten.c',
)

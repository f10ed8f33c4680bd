engine_sources += files(
  'request.c',
  'timeline.c',
  'transport.c',
)

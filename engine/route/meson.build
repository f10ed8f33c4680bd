engine_sources += files(
  'condition.c',
  'conditions/coast.c',
  'conditions/danger.c',
  'conditions/landing.c',
  'conditions/stop-on-land.c',
  'conditions/storms.c',
  'request.c',
  'route.c',
)

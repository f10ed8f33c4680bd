engine_sources = files(
  'chart.c',
  'condition.c',
  'conditions/coast.c',
  'conditions/danger.c',
  'conditions/landing.c',
  'conditions/stop-on-land.c',
  'conditions/storms.c',
  'hex.c',
  'id.c',
  'pace-land.c',
  'pace-sea.c',
  'pace.c',
  'refusal.c',
  'request.c',
  'route.c',
  'rules.c',
  'simulate.c',
  'step.c',
  'storm.c',
  'traveller.c',
  'world-builder.c',
  'world.c',
)
subdir('plans')

engine_library = static_library(
  'engine',
  engine_sources,
  include_directories: root,
  dependencies: [glib, libm],
)
engine = declare_dependency(
  link_with: engine_library,
  include_directories: root,
  dependencies: [glib, libm],
)

engine_sources += files(
  'chart.c',
  'derive.c',
  'events.c',
  'hex.c',
  'id.c',
  'rules.c',
  'shorten.c',
  'supposition.c',
  'tile-class.c',
  'unit.c',
  'world-builder.c',
  'world.c',
)

engine_sources += files(
  'chart.c',
  'hex.c',
  'id.c',
  'likeness.c',
  'rules.c',
  'world-builder.c',
  'world.c',
)

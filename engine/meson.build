engine_library = static_library(
  'engine',
  files('hex.c', 'id.c', 'rules.c', 'world.c', 'world-builder.c'),
  include_directories: root,
  dependencies: [glib, libm],
)
engine = declare_dependency(
  link_with: engine_library,
  include_directories: root,
  dependencies: [glib, libm],
)

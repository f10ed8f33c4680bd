engine_sources = []
subdir('world')
subdir('travel')
subdir('turn')
subdir('route')
subdir('search')
subdir('planner')
subdir('fleet')
subdir('transport')
subdir('plans')
subdir('questions')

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

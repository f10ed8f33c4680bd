data_sources = []
subdir('rules')
subdir('report')
subdir('atlas')
subdir('orders')
subdir('plans')
subdir('generator')

data_library = static_library(
  'data',
  data_sources,
  dependencies: [engine, gio, jansson, libarchive, sqlite, libxml],
)
data = declare_dependency(link_with: data_library, dependencies: [engine, gio, jansson])

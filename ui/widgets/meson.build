widgets_resources = gnome.compile_resources(
  'widgets-resources',
  'widgets.gresource.xml',
  c_name: 'widgets',
  extra_args: '--manual-register',
)

widgets_sources = files(
  'column.c',
  'list-items.c',
  'map-feed.c',
  'map-pane.c',
  'region-menu.c',
  'search-popover.c',
  'shortcuts.c',
  'widget-helpers.c',
  'window-atlas.c',
  'window-orders.c',
  'window-pointing.c',
  'window-transport.c',
  'window.c',
)
subdir('actions')
subdir('dialogs')
subdir('questions')
subdir('sidebar')

widgets_library = static_library(
  'widgets',
  widgets_resources,
  widgets_sources,
  dependencies: [canvas, model],
)
widgets = declare_dependency(link_with: widgets_library, dependencies: [canvas, model])

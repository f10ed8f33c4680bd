canvas_library = static_library(
  'canvas',
  files(
    'explain-window.c',
    'legend-view.c',
    'map-drawing.c',
    'map-keys.c',
    'map-pointer.c',
    'map-view.c',
    'minimap.c',
    'recording.c',
    'texture.c',
  ),
  gnome.compile_resources('canvas-resources', 'canvas.gresource.xml', c_name: 'canvas'),
  dependencies: [map, gtk, adwaita],
)
canvas = declare_dependency(link_with: canvas_library, dependencies: [map, gtk, adwaita])

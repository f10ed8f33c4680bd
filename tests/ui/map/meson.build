foreach name : ['viewport', 'labels', 'tracks', 'pointing', 'drawing', 'pictures']
  test_programs += {
    'name': 'map-' + name,
    'sources': files('test-' + name + '.c', 'scenes.c'),
    'dependencies': map,
  }
endforeach

test_programs += {
  'name': 'map-canvas',
  'sources': files('test-canvas.c', 'scenes.c'),
  'dependencies': canvas,
}

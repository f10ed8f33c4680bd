foreach name : ['viewport', 'labels', 'tracks', 'pointing', 'drawing', 'signs', 'pictures']
  test_programs += {
    'name': 'map-' + name,
    'sources': files('test-' + name + '.c', 'images.c', 'scenes.c'),
    'dependencies': map,
  }
endforeach

test(
  'map-canvas',
  find_program('../widgets/on-screen'),
  args: executable(
    'test-map-canvas',
    files('test-canvas.c', 'scenes.c'),
    dependencies: [support, canvas],
  ),
  env: test_environment,
  protocol: 'tap',
  timeout: 600,
)

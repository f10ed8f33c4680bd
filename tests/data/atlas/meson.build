test_environment.set('LOTSE_FORMAT_1', meson.current_source_dir() / 'format-1')
atlas_fixture = declare_dependency(
  link_with: static_library('atlas-fixture', 'fixture.c', dependencies: support),
  dependencies: [libarchive, sqlite],
)
foreach topic : ['report', 'merge', 'align', 'storage', 'migration', 'recorded', 'commands']
  test_programs += {
    'name': 'atlas-' + topic,
    'sources': files('test-@0@.c'.format(topic)),
    'dependencies': [atlas_fixture],
  }
endforeach

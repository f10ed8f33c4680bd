test_environment.set('LOTSE_FORMAT_1', meson.current_source_dir() / 'format-1')
atlas_fixture = declare_dependency(
  link_with: static_library('atlas-fixture', 'fixture.c', dependencies: support),
  dependencies: [libarchive, sqlite],
)
topics = ['report', 'merge', 'align', 'storage', 'migration', 'recorded', 'commands', 'traffic']
if host_machine.system() != 'windows'
  topics += 'full-disk'
endif
foreach topic : topics
  test_programs += {
    'name': 'atlas-' + topic,
    'sources': files('test-@0@.c'.format(topic)),
    'dependencies': [atlas_fixture],
  }
endforeach

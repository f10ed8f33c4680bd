foreach name : ['rule-file', 'spells', 'stances']
  test_programs += {
    'name': name,
    'sources': files('test-' + name + '.c'),
    'dependencies': [journeys, atlas_fixture],
  }
endforeach

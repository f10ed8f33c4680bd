foreach name : ['rule-file', 'spells', 'skills', 'stances', 'hazards']
  test_programs += {
    'name': name,
    'sources': files('test-' + name + '.c'),
    'dependencies': [journeys, atlas_fixture],
  }
endforeach

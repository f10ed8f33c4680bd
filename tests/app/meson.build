foreach name : ['requests', 'fleets', 'languages']
  test_programs += {
    'name': 'cli-' + name,
    'sources': files('test-' + name + '.c', 'answers.c'),
  }
endforeach

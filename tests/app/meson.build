names = ['requests', 'fleets', 'questions', 'suppose']
# They need glibc's locales and a pseudo-terminal. tests/windows tries the languages there.
if host_machine.system() == 'linux'
  names += ['languages', 'progress']
endif
foreach name : names
  test_programs += {
    'name': 'cli-' + name,
    'sources': files('test-' + name + '.c', 'answers.c'),
  }
endforeach

names = ['requests', 'fleets', 'questions', 'suppose']
# It builds locales for glibc. tests/windows tries the languages there.
if host_machine.system() == 'linux'
  names += 'languages'
endif
foreach name : names
  test_programs += {
    'name': 'cli-' + name,
    'sources': files('test-' + name + '.c', 'answers.c'),
  }
endforeach

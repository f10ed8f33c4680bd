test_programs += {'name': 'rule-file', 'sources': files('test-rule-file.c')}

test_programs += {'name': 'generator', 'sources': files('test-generator.c')}

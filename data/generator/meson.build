data_sources += files('emit.c', 'generator.c', 'grown.c', 'inhabitants.c', 'landscape.c',
                      'names.c', 'site.c', 'towns.c')

data_sources += files('census.c', 'emit.c', 'generator.c', 'grown.c', 'inhabitants.c', 'islands.c',
                      'landscape.c', 'names.c', 'site.c', 'towns.c')

data_sources += files('emit.c', 'generator.c', 'inhabitants.c', 'landscape.c', 'names.c', 'towns.c')

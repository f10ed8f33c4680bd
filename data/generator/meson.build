data_sources += files('generator.c', 'inhabitants.c', 'landscape.c', 'names.c', 'report-lines.c')

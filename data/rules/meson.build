data_sources += files('rule-file.c')

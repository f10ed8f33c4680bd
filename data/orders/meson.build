data_sources += files('movement.c', 'words.c')

data_sources += files(
  'body.c',
  'store.c',
)

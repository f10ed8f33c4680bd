data_sources += files(
  'body.c',
  'book.c',
  'store.c',
)

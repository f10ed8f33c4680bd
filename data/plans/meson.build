data_sources += files(
  'body.c',
  'book.c',
  'ledger-store.c',
  'store.c',
)

data_sources += files(
  'body.c',
  'book.c',
  'former-work.c',
  'laden.c',
  'ledger-store.c',
  'route-body.c',
  'store.c',
  'transport-body.c',
  'what-if.c',
)

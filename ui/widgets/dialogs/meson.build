widgets_sources += files(
  'change-dialog.c',
  'export-options.c',
  'list-dialog.c',
  'listings.c',
  'stock-files.c',
  'stock.c',
)

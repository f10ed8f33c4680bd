widgets_sources += files(
  'change-dialog.c',
  'dialogs.c',
  'export-options.c',
  'file-chooser.c',
  'list-dialog.c',
  'listings.c',
)

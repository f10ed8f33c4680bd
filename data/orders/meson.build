data_sources += files(
  'change.c',
  'check-movement.c',
  'check-rivals.c',
  'check.c',
  'editor.c',
  'export.c',
  'influence.c',
  'movement.c',
  'order-file.c',
  'planned-orders.c',
  'standing.c',
  'words.c',
)

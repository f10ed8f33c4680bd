data_sources += files(
  'annotations.c',
  'faction-reader.c',
  'input.c',
  'line.c',
  'notices.c',
  'reader.c',
  'region-reader.c',
  'report.c',
  'secrets.c',
  'snapshot-builder.c',
  'snapshot.c',
  'writer.c',
)

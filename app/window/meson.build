executable(
  'lotse',
  [files('application.c', 'main.c'), language_sources],
  dependencies: widgets,
  install: true,
  win_subsystem: 'windows',
)

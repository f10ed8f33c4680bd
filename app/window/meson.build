lotse = executable(
  'lotse',
  files('application.c', 'main.c'),
  dependencies: [widgets, language],
  install: true,
  win_subsystem: 'windows',
)

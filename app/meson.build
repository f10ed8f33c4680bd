language_sources = files('language.c')

subdir('cli')
lotse_cli = executable(
  'lotse-cli',
  [cli_sources, language_sources],
  dependencies: [map, json_glib],
  install: true,
)

subdir('window')
subdir('desktop')
subdir('manual')

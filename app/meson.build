subdir('platform')
language = declare_dependency(
  sources: [files('language.c'), platform_sources],
  compile_args: '-DLOTSE_LOCALE_DIR="@0@"'.format(get_option('prefix') / get_option('localedir')),
)

subdir('cli')
lotse_cli = executable(
  'lotse-cli',
  cli_sources,
  dependencies: [map, language],
  install: true,
)

subdir('window')
subdir('desktop')
subdir('manual')

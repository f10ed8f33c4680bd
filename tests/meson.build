test_environment = environment({
  'G_DEBUG': 'fatal-warnings',
  'LANGUAGE': 'C',
  'LC_ALL': 'C.UTF-8',
  'LOTSE_CLI': lotse_cli.full_path(),
  'LOTSE_SHARED': meson.project_source_root() / '..' / 'shared',
})

subdir('support')

# Each folder adds programs that speak TAP, as {'name': …, 'sources': […], 'dependencies': […]}.
test_programs = []
subdir('engine')
subdir('data/atlas')
subdir('data/rules')
subdir('data/orders')
subdir('data/generator')
subdir('ui/map')
subdir('ui/widgets')
subdir('app')

foreach program : test_programs
  test(
    program['name'],
    executable(
      'test-' + program['name'],
      program['sources'],
      dependencies: [support, program.get('dependencies', [])],
    ),
    env: test_environment,
    depends: [lotse_cli, translations],
    protocol: 'tap',
    timeout: 600,
  )
endforeach

subdir('docs')
subdir('bench')

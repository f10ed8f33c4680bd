test_environment = environment({
  # For a build with sanitizers. A leak inside GLib can be told from ours only by its full stack.
  'ASAN_OPTIONS': 'fast_unwind_on_malloc=0:malloc_context_size=12',
  'G_SLICE': 'always-malloc',
  'LSAN_OPTIONS': 'print_suppressions=0:suppressions=@0@/leaks.supp'.format(
    meson.current_source_dir(),
  ),
  'UBSAN_OPTIONS': 'halt_on_error=1:print_stacktrace=1',
  # Under Wine, GTK warns of the monitor as it starts.
  'G_DEBUG': host_machine.system() == 'windows' ? 'fatal-criticals' : 'fatal-warnings',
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

if not meson.is_cross_build()
  subdir('docs')
endif
subdir('bench')

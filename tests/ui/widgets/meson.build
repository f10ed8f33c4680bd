test_programs += {
  'name': 'window-scheduler',
  'sources': files('test-scheduler.c'),
  'dependencies': widgets,
}

test_programs += {
  'name': 'window-workspace',
  'sources': files('test-workspace.c', 'samples.c'),
  'dependencies': widgets,
}

test_programs += {
  'name': 'window-book',
  'sources': files('test-book.c', 'samples.c'),
  'dependencies': [widgets, sqlite],
}

on_screen = find_program('on-screen')
driver = static_library('driver', files('driver.c', 'samples.c'), dependencies: [support, widgets])

on_linux = host_machine.system() == 'linux'
foreach name : ['atlas', 'orders', 'questions', 'route', 'sidebar', 'transport', 'week'] + (on_linux ? ['input'] : [])
  test(
    'window-' + name,
    on_screen,
    args: executable(
      'test-window-' + name,
      files('test-' + name + '.c'),
      link_with: driver,
      dependencies: [support, widgets],
    ),
    env: test_environment,
    depends: lotse_cli,
    protocol: 'tap',
    timeout: 900,
  )
endforeach

# The rest needs X11, a screen reader's bus or a thread's own clock.
if not on_linux
  subdir_done()
endif

test(
  'window-program',
  on_screen,
  args: [files('test-program.py'), lotse],
  env: test_environment,
  depends: lotse_cli,
  protocol: 'tap',
  timeout: 900,
)

benchmark(
  'stalls',
  on_screen,
  args: executable(
    'bench-stalls',
    files('bench-stalls.c'),
    c_args: '-D_POSIX_C_SOURCE=200809L',
    link_with: driver,
    dependencies: [support, widgets],
  ),
  env: test_environment,
  depends: lotse_cli,
  timeout: 900,
)

# The stopwatch reads the peak memory as Linux gives it.
if host_machine.system() != 'linux'
  subdir_done()
endif

stopwatch = executable('stopwatch', 'stopwatch.c', dependencies: glib)
bench = executable(
  'lotse-bench',
  files(
    'commands.c',
    'figures.c',
    'fleets.c',
    'transports.c',
    'frames.c',
    'growth.c',
    'history.c',
    'inputs.c',
    'main.c',
    'outside.c',
    'plans.c',
    'searches.c',
    'voyages.c',
    'window.c',
  ),
  c_args: [
    '-DCLI_PATH="@0@"'.format(lotse_cli.full_path()),
    '-DSTOPWATCH_PATH="@0@"'.format(stopwatch.full_path()),
  ],
  dependencies: widgets,
)

worlds = {'small': ['--regions=2000'], 'large': ['--regions=100000', '--tenfold']}
recorded = meson.project_source_root() / '../shared/cases/e2-100k/report.cr.bz2'
if import('fs').exists(recorded)
  worlds += {
    'large': worlds['large'] + ['--yardstick', recorded],
    'recorded': ['--report', recorded],
  }
endif

# Frames need a display. One of a fixed size makes runs comparable.
xvfb_run = find_program('xvfb-run', required: false)
screen = ['--auto-servernum', '--server-args=-screen 0 1600x1000x24']

foreach name, arguments : worlds
  benchmark(
    name,
    xvfb_run.found() ? xvfb_run : bench,
    args: xvfb_run.found() ? [screen, bench, arguments] : arguments,
    env: {'GTK_A11Y': 'none', 'GDK_BACKEND': xvfb_run.found() ? 'x11' : '*'},
    depends: [lotse_cli, stopwatch],
    timeout: 1800,
    verbose: true,
  )
endforeach

bench = executable(
  'lotse-bench',
  files(
    'atlas.c',
    'fleets.c',
    'frames.c',
    'main.c',
    'measure.c',
    'plans.c',
    'searches.c',
    'voyages.c',
  ),
  dependencies: canvas,
)

# Frames need a display. One of a fixed size makes runs comparable.
xvfb_run = find_program('xvfb-run', required: false)

foreach world : [['small', '2000'], ['large', '100000']]
  arguments = ['--regions', world[1]]
  if xvfb_run.found()
    arguments = ['--auto-servernum', '--server-args=-screen 0 1600x1000x24', bench, arguments]
  endif
  benchmark(
    world[0],
    xvfb_run.found() ? xvfb_run : bench,
    args: arguments,
    env: {'GTK_A11Y': 'none', 'GDK_BACKEND': xvfb_run.found() ? 'x11' : '*'},
    timeout: 1800,
    verbose: true,
  )
endforeach

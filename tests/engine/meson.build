journeys = declare_dependency(
  link_with: static_library('journeys', files('journeys.c', 'oracle.c'), dependencies: support),
)
foreach name : [
  'hex',
  'ships',
  'walkers',
  'planner',
  'refusals',
  'properties',
  'mixes',
  'backward',
  'fleet',
  'forecast',
  'armies',
  'transport',
  'questions',
  'gains',
]
  test_programs += {
    'name': name,
    'sources': files('test-' + name + '.c'),
    'dependencies': [journeys],
  }
endforeach

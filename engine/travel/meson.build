engine_sources += files(
  'course.c',
  'food.c',
  'load.c',
  'pace-land.c',
  'pace-sea.c',
  'pace.c',
  'refusal.c',
  'simulate.c',
  'step.c',
  'storm.c',
  'traveller-text.c',
  'traveller.c',
)

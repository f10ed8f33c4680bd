engine_sources += files(
  'berths.c',
  'blame.c',
  'convoy.c',
  'fleet.c',
  'local-repair.c',
  'meeting.c',
  'member.c',
  'turns.c',
  'waiting.c',
  'ways.c',
)

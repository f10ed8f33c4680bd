widgets_sources += files(
  'actions.c',
  'atlas-actions.c',
  'plan-actions.c',
  'route-actions.c',
  'transport-actions.c',
  'view-actions.c',
)

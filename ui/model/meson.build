model_sources = files(
  'checker.c',
  'draft.c',
  'finder.c',
  'fleet-draft.c',
  'importer.c',
  'loaded-atlas.c',
  'navigator.c',
  'opening.c',
  'order-link.c',
  'plan-book.c',
  'progress.c',
  'properties.c',
  'roster.c',
  'scheduler.c',
  'session.c',
  'settings.c',
  'transport-draft.c',
  'transport-edits.c',
  'transport-job.c',
  'undo.c',
  'workspace.c',
)

model_library = static_library('model', model_sources, dependencies: map)
model = declare_dependency(link_with: model_library, dependencies: map)

voyage = declare_dependency(
  link_with: static_library('voyage', 'books.c', 'voyage.c', 'weeks.c', dependencies: support),
)

foreach name : ['reading', 'export', 'ledger', 'reconcile', 'plans', 'store', 'transports', 'marches', 'shuttles', 'check', 'food', 'commands', 'cases']
  test_programs += {
    'name': 'orders-' + name,
    'sources': files('test-@0@.c'.format(name)),
    'dependencies': [voyage],
  }
endforeach

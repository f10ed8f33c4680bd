pages = []
foreach name : ['atlas', 'cli', 'guide', 'orders', 'rule-sets', 'rules', 'transports']
  pages += meson.project_source_root() / 'docs' / name + '.md'
endforeach
test(
  'docs',
  find_program('examples.py'),
  args: pages,
  env: test_environment,
  depends: lotse_cli,
  protocol: 'tap',
  timeout: 300,
)

data_sources += files('rule-elements.c', 'rule-file.c')
data_sources += gnome.compile_resources('rule-resources', 'rules.gresource.xml', c_name: 'rule')

# As examples for players who write their own; the programs use their built-in copies.
install_data(
  ['rules.xsd', 'common.xml', 'e2.xml', 'e3.xml'],
  install_dir: get_option('datadir') / 'lotse' / 'rules',
)

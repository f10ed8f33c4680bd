install_man('lotse.1', 'lotse-cli.1')
install_data(
  'lotse-cli.bash',
  rename: 'lotse-cli',
  install_dir: get_option('datadir') / 'bash-completion/completions',
)

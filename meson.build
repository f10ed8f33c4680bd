project(
  'lotse',
  'c',
  version: '0.1.0',
  meson_version: '>= 1.0',
  default_options: ['c_std=c11', 'warning_level=2', 'buildtype=release'],
)

gnome = import('gnome')
i18n = import('i18n')
cc = meson.get_compiler('c')
app_id = 'org.lotse.Lotse'

add_project_arguments(
  '-DGETTEXT_PACKAGE="lotse"',
  '-DG_LOG_DOMAIN="lotse"',
  '-DLOTSE_APP_ID="@0@"'.format(app_id),
  '-DLOTSE_VERSION="@0@"'.format(meson.project_version()),
  cc.get_supported_arguments(
    '-Wconversion',
    '-Wformat=2',
    '-Wmissing-prototypes',
    '-Wshadow',
    '-Wvla',
    '-Wno-format-nonliteral', # every translated format is one
  ),
  language: 'c',
)

root = include_directories('.')
libm = cc.find_library('m', required: false)
glib = dependency('glib-2.0', version: '>= 2.74', include_type: 'system')
gio = dependency('gio-2.0', include_type: 'system')
libarchive = dependency('libarchive', include_type: 'system')
sqlite = dependency('sqlite3', version: '>= 3.40', include_type: 'system')
libxml = dependency('libxml-2.0', include_type: 'system')
pangocairo = dependency('pangocairo', include_type: 'system')
jansson = dependency('jansson', version: '>= 2.13', include_type: 'system')
gtk = dependency('gtk4', version: '>= 4.8', include_type: 'system')
adwaita = dependency('libadwaita-1', version: '>= 1.2', include_type: 'system')

subdir('engine')
subdir('data')
subdir('ui')
subdir('app')
subdir('po')
install_subdir('docs', install_dir: get_option('datadir') / 'doc/lotse', strip_directory: true)
if get_option('tests')
  subdir('tests')
endif

if host_machine.system() != 'windows'
  platform_sources = files('posix.c')
  subdir_done()
endif

icon_pictures = []
foreach size : ['16', '32', '48', '256']
  icon_pictures += custom_target(
    input: '../desktop' / app_id + '.svg',
    output: 'icon-@0@.png'.format(size),
    command: ['rsvg-convert', '--width', size, '--output', '@OUTPUT@', '@INPUT@'],
  )
endforeach
icon = custom_target(
  input: icon_pictures,
  output: 'lotse.ico',
  command: ['icotool', '--create', '--output', '@OUTPUT@', '@INPUT@'],
)

resources = configure_file(
  input: 'windows.rc.in',
  output: 'windows.rc',
  configuration: {
    'ICON': icon.full_path(),
    'VERSION': meson.project_version(),
    'VERSION_NUMBERS': meson.project_version().replace('.', ','),
  },
)
platform_sources = [files('windows.c'), import('windows').compile_resources(resources, depends: icon)]

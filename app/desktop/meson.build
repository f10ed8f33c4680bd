datadir = get_option('datadir')

i18n.merge_file(
  input: app_id + '.desktop.in',
  output: app_id + '.desktop',
  type: 'desktop',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: datadir / 'applications',
)
i18n.merge_file(
  input: app_id + '.metainfo.xml.in',
  output: app_id + '.metainfo.xml',
  po_dir: meson.project_source_root() / 'po',
  install: true,
  install_dir: datadir / 'metainfo',
)
install_data(app_id + '.svg', install_dir: datadir / 'icons/hicolor/scalable/apps')
install_data(app_id + '.mime.xml', rename: app_id + '.xml', install_dir: datadir / 'mime/packages')

# A package manager refreshes these itself, and so the script does nothing under DESTDIR.
refresh_mime = find_program('update-mime-database', required: false).found()
refresh_menu = find_program('update-desktop-database', required: false).found()
gnome.post_install(update_mime_database: refresh_mime, update_desktop_database: refresh_menu)

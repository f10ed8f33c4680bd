translations = i18n.gettext('lotse', preset: 'glib')[0]

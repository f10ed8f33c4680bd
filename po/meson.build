i18n.gettext('lotse', preset: 'glib')

app_sources = files()

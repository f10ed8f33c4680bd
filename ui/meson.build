subdir('map')
subdir('canvas')
subdir('widgets')

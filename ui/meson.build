subdir('map')
subdir('model')
subdir('canvas')
subdir('widgets')

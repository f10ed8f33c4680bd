# In gdk/win32/gdkdisplay-win32.c
# Under Wine, what is meant to be see-through comes out black. Opaque windows look right anywhere.
s/gdk_display_set_composited (GDK_DISPLAY (display), composited)/gdk_display_set_composited (GDK_DISPLAY (display), FALSE)/

/* Brings cairo's images to GTK. */
#pragma once

#include <gtk/gtk.h>

/* Takes over the reference to an ARGB32 image, whose pixels are not copied. */
GdkTexture *texture_take_image(cairo_surface_t *image);

/* Draws to a new image of that size in screen points, as sharp as the widget's screen. */
cairo_t *texture_begin(GtkWidget *widget, int width, int height);

/* Frees `cr`, and returns what it has drawn. */
GdkTexture *texture_finish(cairo_t *cr);

#include "ui/canvas/texture.h"

GdkTexture *texture_take_image(cairo_surface_t *image)
{
    cairo_surface_flush(image);
    int height = cairo_image_surface_get_height(image);
    gsize stride = (gsize)cairo_image_surface_get_stride(image);
    g_autoptr(GBytes) pixels =
        g_bytes_new_with_free_func(cairo_image_surface_get_data(image), stride * (gsize)height,
                                   (GDestroyNotify)cairo_surface_destroy, image);
    return gdk_memory_texture_new(cairo_image_surface_get_width(image), height, GDK_MEMORY_DEFAULT,
                                  pixels, stride);
}

cairo_t *texture_begin(GtkWidget *widget, int width, int height)
{
    int scale = gtk_widget_get_scale_factor(widget);
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width * scale, height * scale);
    cairo_surface_set_device_scale(image, scale, scale);
    cairo_t *cr = cairo_create(image);
    cairo_surface_destroy(image);
    return cr;
}

GdkTexture *texture_finish(cairo_t *cr)
{
    cairo_surface_t *image = cairo_surface_reference(cairo_get_target(cr));
    cairo_destroy(cr);
    return texture_take_image(image);
}

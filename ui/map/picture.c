#include "ui/map/picture.h"

#include "data/atlas/output.h"
#include "ui/map/legend.h"
#include "ui/map/overview.h"
#include "ui/map/tracks.h"

#include <cairo-svg.h>
#include <gio/gio.h>
#include <glib/gi18n.h>
#include <math.h>

enum {
    /* In screen points. */
    WHOLE_MAP_SIDE_MAX = 4000,
    WHOLE_MAP_SIDE_MIN = 600,
    /* With less, the legend would run to many columns. */
    LEGEND_ROOM_MIN = 500,
};

Box picture_bounds(const Scene *scene, int32_t plane)
{
    Box bounds = overview_bounds(scene->overview, plane);
    for (RouteStyle style = 0; style < N_ROUTE_STYLES; style++) {
        for (guint i = 0; i < scene->routes[style]->len; i++) {
            const Route *route = g_ptr_array_index(scene->routes[style], i);
            if (route->start.plane != plane)
                continue;
            Box way = route_bounds(route);
            box_include(&bounds, (Point){way.left, way.top});
            box_include(&bounds, (Point){way.right, way.bottom});
        }
    }
    return bounds;
}

Viewport picture_whole_map(const Scene *scene, int32_t plane)
{
    Box bounds = picture_bounds(scene, plane);
    double width = bounds.right - bounds.left;
    double height = bounds.bottom - bounds.top;
    double hex_width = MIN(WHOLE_MAP_SIDE_MAX / MAX(width, height), HEX_WIDTH_USUAL);
    Viewport viewport = viewport_new((int)MAX(ceil(width * hex_width), WHOLE_MAP_SIDE_MIN),
                                     (int)MAX(ceil(height * hex_width), WHOLE_MAP_SIDE_MIN));
    viewport.plane = plane;
    viewport_fit(&viewport, bounds, hex_width);
    return viewport;
}

static void draw_picture(cairo_surface_t *surface, Renderer *renderer, const Scene *scene,
                         const Viewport *viewport, const Legend *legend)
{
    cairo_t *cr = cairo_create(surface);
    set_colour(cr, palette_for(scene->dark)->halo, 1);
    cairo_paint(cr);
    Painter painter = renderer_begin(renderer, cr, scene, viewport);
    legend_draw(legend, &painter, (Point){viewport->width, 0});

    cairo_rectangle(cr, 0, 0, viewport->width, viewport->height);
    cairo_clip(cr);
    painter = renderer_begin(renderer, cr, scene, viewport);
    renderer_draw_backdrop(renderer, &painter);
    renderer_draw_foreground(renderer, &painter);
    cairo_destroy(cr);
}

static cairo_status_t append_bytes(void *bytes, const unsigned char *data, unsigned length)
{
    g_byte_array_append(bytes, data, length);
    return CAIRO_STATUS_SUCCESS;
}

static cairo_surface_t *create_surface(bool svg, int width, int height, double scale,
                                       GByteArray *file)
{
    if (svg) {
        cairo_surface_t *surface =
            cairo_svg_surface_create_for_stream(append_bytes, file, width, height);
        cairo_svg_surface_set_document_unit(surface, CAIRO_SVG_UNIT_PX);
        return surface;
    }
    cairo_surface_t *surface =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, (int)(width * scale), (int)(height * scale));
    cairo_surface_set_device_scale(surface, scale, scale);
    return surface;
}

bool picture_save(const Scene *scene, const Viewport *viewport, double scale, const char *path,
                  GError **error)
{
    g_return_val_if_fail(scene->world && scale > 0, false);
    g_autofree char *lower_case = g_ascii_strdown(path, -1);
    g_autofree char *name = g_filename_display_name(path);
    bool svg = g_str_has_suffix(lower_case, ".svg");
    if (!svg && !g_str_has_suffix(lower_case, ".png")) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                    _("“%s” must end in .png or .svg"), name);
        return false;
    }
    if (MAX(viewport->width, viewport->height) * (svg ? 1 : scale) > PICTURE_SIDE_MAX) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_INVALID_ARGUMENT,
                    _("A picture can be at most %d pixels wide and high"), PICTURE_SIDE_MAX);
        return false;
    }

    g_autoptr(Renderer) renderer = renderer_new();
    g_autoptr(Legend) legend = legend_new(renderer, scene, MAX(viewport->height, LEGEND_ROOM_MIN));
    g_autoptr(GByteArray) file = g_byte_array_new();
    cairo_surface_t *surface =
        create_surface(svg, viewport->width + legend_width(legend),
                       MAX(viewport->height, legend_height(legend)), scale, file);
    draw_picture(surface, renderer, scene, viewport, legend);
    if (svg)
        cairo_surface_finish(surface);
    cairo_status_t status = svg ? cairo_surface_status(surface)
                                : cairo_surface_write_to_png_stream(surface, append_bytes, file);
    cairo_surface_destroy(surface);
    if (status != CAIRO_STATUS_SUCCESS) {
        g_set_error(error, G_IO_ERROR, G_IO_ERROR_FAILED, _("The picture could not be drawn: %s"),
                    cairo_status_to_string(status));
        return false;
    }
    g_autoptr(GBytes) bytes = g_byte_array_free_to_bytes(g_steal_pointer(&file));
    return output_overwrite(path, bytes, error);
}

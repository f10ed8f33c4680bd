#include "ui/map/frames.h"

#include <math.h>
#include <string.h>

enum {
    /* One on the screen, one being drawn. Fresh memory for each frame would cost milliseconds. */
    N_IMAGES = 2
};

/* What a backdrop shows. */
typedef struct {
    Viewport viewport;
    Point corner; /* top left, in whole pixels from the map's origin */
    int scale;
    guint revision;
} Contents;

struct Frames {
    Renderer *renderer;
    cairo_surface_t *backdrop;
    Contents contents;
    cairo_surface_t *images[N_IMAGES];
    guint n_drawn;
};

Frames *frames_new(void)
{
    Frames *frames = g_new0(Frames, 1);
    frames->renderer = renderer_new();
    return frames;
}

void frames_free(Frames *frames)
{
    renderer_free(frames->renderer);
    cairo_surface_destroy(frames->backdrop);
    for (int i = 0; i < N_IMAGES; i++)
        cairo_surface_destroy(frames->images[i]);
    g_free(frames);
}

/* Moves the view by less than a pixel, so that any two differ by whole pixels. */
static Contents snap_to_pixels(const Scene *scene, const Viewport *viewport, int scale)
{
    Point origin = viewport_to_screen(viewport, (Point){0, 0});
    Contents contents = {
        *viewport, {round(-origin.x * scale), round(-origin.y * scale)}, scale, scene->revision};
    viewport_pan(&contents.viewport, -contents.corner.x / scale - origin.x,
                 -contents.corner.y / scale - origin.y);
    return contents;
}

static bool differ_by_pan_only(const Contents *a, const Contents *b)
{
    return a->revision == b->revision && a->scale == b->scale &&
           a->viewport.hex_width == b->viewport.hex_width &&
           a->viewport.detail == b->viewport.detail && a->viewport.plane == b->viewport.plane &&
           a->viewport.width == b->viewport.width && a->viewport.height == b->viewport.height;
}

/* Makes `image` one of the right size that nobody else holds. */
static void provide_image(cairo_surface_t **image, const Contents *contents)
{
    int width = contents->viewport.width * contents->scale;
    int height = contents->viewport.height * contents->scale;
    if (!*image || cairo_surface_get_reference_count(*image) > 1 ||
        cairo_image_surface_get_width(*image) != width ||
        cairo_image_surface_get_height(*image) != height) {
        cairo_surface_destroy(*image);
        *image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    }
    cairo_surface_set_device_scale(*image, contents->scale, contents->scale);
}

/* What is shifted out at one side comes in at the other, where it is about to be drawn over. */
static void shift_pixels(cairo_surface_t *image, int dx, int dy)
{
    cairo_surface_flush(image);
    unsigned char *data = cairo_image_surface_get_data(image);
    ptrdiff_t stride = cairo_image_surface_get_stride(image);
    ptrdiff_t shift = dy * stride + dx * (ptrdiff_t)sizeof(uint32_t);
    memmove(data + MAX(shift, 0), data + MAX(-shift, 0),
            (size_t)(stride * cairo_image_surface_get_height(image) - ABS(shift)));
    cairo_surface_mark_dirty(image);
}

static void draw_strip(Frames *frames, const Scene *scene, int x, int y, int width, int height)
{
    if (width == 0 || height == 0)
        return;
    double scale = frames->contents.scale;
    cairo_t *cr = cairo_create(frames->backdrop);
    cairo_rectangle(cr, x / scale, y / scale, width / scale, height / scale);
    cairo_clip(cr);
    Painter painter = renderer_begin(frames->renderer, cr, scene, &frames->contents.viewport);
    renderer_draw_backdrop(frames->renderer, &painter);
    cairo_destroy(cr);
}

static void update_backdrop(Frames *frames, const Scene *scene, const Contents *wanted)
{
    int width = wanted->viewport.width * wanted->scale;
    int height = wanted->viewport.height * wanted->scale;
    Point shift = point_move(frames->contents.corner, wanted->corner, -1);
    bool reusable = differ_by_pan_only(&frames->contents, wanted) && fabs(shift.x) < width &&
                    fabs(shift.y) < height;
    frames->contents = *wanted;
    if (!reusable) {
        provide_image(&frames->backdrop, wanted);
        draw_strip(frames, scene, 0, 0, width, height);
        return;
    }
    int dx = (int)shift.x;
    int dy = (int)shift.y;
    shift_pixels(frames->backdrop, dx, dy);
    draw_strip(frames, scene, dx > 0 ? 0 : width + dx, 0, ABS(dx), height);
    draw_strip(frames, scene, 0, dy > 0 ? 0 : height + dy, width, ABS(dy));
}

cairo_surface_t *frames_draw(Frames *frames, const Scene *scene, const Viewport *viewport,
                             int scale)
{
    Contents contents = snap_to_pixels(scene, viewport, scale);
    update_backdrop(frames, scene, &contents);

    cairo_surface_t **image = &frames->images[frames->n_drawn++ % N_IMAGES];
    provide_image(image, &contents);
    cairo_t *cr = cairo_create(*image);
    cairo_set_source_surface(cr, frames->backdrop, 0, 0);
    cairo_set_operator(cr, CAIRO_OPERATOR_SOURCE);
    cairo_paint(cr);
    cairo_set_operator(cr, CAIRO_OPERATOR_OVER);
    Painter painter = renderer_begin(frames->renderer, cr, scene, &contents.viewport);
    renderer_draw_foreground(frames->renderer, &painter);
    cairo_destroy(cr);
    cairo_surface_flush(*image);
    return cairo_surface_reference(*image);
}

/* Fills the regions. A cairo path for each takes far too long, so pixels are set by scanline. */
#include "ui/map/layers/layers.h"
#include "ui/map/shading.h"
#include "ui/map/stamp.h"

#include <math.h>
#include <string.h>

#define ALPHA_OPAQUE 0xff000000U

enum {
    HATCH_SPACING = 9,
    /* Hex widths in screen points. Below these: */
    GRID_WIDTH_MIN = 14,   /* no grid is drawn */
    SMOOTH_WIDTH_MIN = 14, /* edges are left ragged */
    SHAPES_WIDTH_MIN = 7,  /* even a vector picture holds the terrain as pixels */
};

typedef struct {
    uint32_t *pixels;
    ptrdiff_t stride;
    int left, top, right, bottom; /* the last two lie outside */
} Raster;

typedef struct {
    Point centre;
    double half_width;
    Colour fill, edge;
} Hex;

static Tint grid_tint(const Palette *palette, double hex_width)
{
    double fade_in = (hex_width - GRID_WIDTH_MIN) / GRID_WIDTH_MIN;
    return (Tint){palette->grid.colour, palette->grid.strength * CLAMP(fade_in, 0, 1)};
}

/* Faster than floor(), in which this file would spend most of its time. */
static inline int round_down(double value)
{
    int whole = (int)value;
    return whole - (value < whole);
}

static inline void fill_span(const Raster *raster, int y, int from, int to, Colour colour)
{
    uint32_t *row = raster->pixels + y * raster->stride;
    for (int x = MAX(from, raster->left), end = MIN(to, raster->right); x < end; x++)
        row[x] = ALPHA_OPAQUE | colour;
}

/* The hatching hangs on the map, so that it moves with a pan. */
static void fill_unknown(const Painter *painter, const Raster *raster)
{
    int spacing = (int)ceil(HATCH_SPACING * painter->scale);
    size_t width = (size_t)(raster->right - raster->left);
    g_autofree uint32_t *pattern = g_new(uint32_t, width + (size_t)spacing);
    for (size_t x = 0; x < width + (size_t)spacing; x++) {
        bool on_line = (double)(x % (size_t)spacing) < 1.5 * painter->scale;
        pattern[x] =
            ALPHA_OPAQUE | (on_line ? painter->palette->hatching : painter->palette->paper);
    }
    Point origin = viewport_to_screen(painter->viewport, (Point){0, 0});
    int phase = (int)fmod(round((origin.x + origin.y) * painter->scale), spacing);
    for (int y = raster->top; y < raster->bottom; y++)
        memcpy(raster->pixels + y * raster->stride + raster->left,
               pattern + (raster->left + y + spacing - phase) % spacing, width * sizeof *pattern);
}

/* How far a hex reaches sideways, `dy` above or below its centre. */
static inline double reach_at(double half_width, double dy)
{
    return MIN(half_width, 2 * (half_width - HEX_ROW_HEIGHT * dy));
}

/* For hexes so small that each pixel holds the centre of one or more. It shows the first. */
static void fill_specks(const Painter *painter, const Raster *raster)
{
    /* By column: the row that was last filled in it, counted from 1. */
    g_autofree int *filled = g_new0(int, (gsize)raster->right);
    for (RegionWalk walk = painter_walk(painter); region_walk_next(&walk);) {
        int x = round_down(walk.centre.x * painter->scale);
        int y = round_down(walk.centre.y * painter->scale);
        if (x < raster->left || x >= raster->right || y < raster->top || y >= raster->bottom ||
            filled[x] == y + 1)
            continue;
        filled[x] = y + 1;
        fill_span(raster, y, x, x + 1, shading_of_region(painter, walk.id));
    }
}

static void fill_ragged(const Raster *raster, const Hex *hex)
{
    /* Never less than a pixel, so that no island vanishes. */
    double half_width = MAX(hex->half_width, 0.7) + 0.001;
    double radius = half_width / HEX_ROW_HEIGHT;
    int bottom = MIN(round_down(hex->centre.y + radius + 0.5), raster->bottom);
    for (int y = MAX(round_down(hex->centre.y - radius + 0.5), raster->top); y < bottom; y++) {
        double reach = reach_at(half_width, fabs(y + 0.5 - hex->centre.y));
        fill_span(raster, y, round_down(hex->centre.x - reach + 0.5),
                  round_down(hex->centre.x + reach + 0.5), hex->fill);
    }
}

/* The rim overlaps the neighbours by a pixel, so that no background shows between them. */
static inline void blend_rim(const Raster *raster, const Hex *hex, int y, int from, int to)
{
    uint32_t *row = raster->pixels + y * raster->stride;
    double slant = HEX_ROW_HEIGHT * fabs(y + 0.5 - hex->centre.y);
    for (int x = MAX(from, raster->left), end = MIN(to, raster->right); x < end; x++) {
        double dx = fabs(x + 0.5 - hex->centre.x);
        int depth = (int)(256 * (hex->half_width - MAX(dx, 0.5 * dx + slant)));
        uint32_t share = (uint32_t)MIN(ABS(depth), 256);
        row[x] = ALPHA_OPAQUE | colour_blend(hex->edge, depth > 0 ? hex->fill : row[x], share);
    }
}

static void fill_smooth(const Raster *raster, const Hex *hex)
{
    double radius = (hex->half_width + 1) / HEX_ROW_HEIGHT;
    int bottom = MIN(round_down(hex->centre.y + radius + 0.5), raster->bottom);
    for (int y = MAX(round_down(hex->centre.y - radius + 0.5), raster->top); y < bottom; y++) {
        double dy = fabs(y + 0.5 - hex->centre.y);
        double outer = reach_at(hex->half_width + 1, dy);
        double inner = MAX(reach_at(hex->half_width - 1, dy), 0);
        double middle = hex->centre.x + 0.5;
        int core_from = round_down(middle - inner);
        int core_to = round_down(middle + inner);
        blend_rim(raster, hex, y, round_down(middle - outer), core_from);
        fill_span(raster, y, core_from, core_to, hex->fill);
        blend_rim(raster, hex, y, core_to, round_down(middle + outer));
    }
}

static void fill_hexes(const Painter *painter, const Raster *raster)
{
    double scale = painter->scale;
    double hex_width = painter->viewport->hex_width;
    Tint grid = grid_tint(painter->palette, hex_width);
    for (RegionWalk walk = painter_walk(painter); region_walk_next(&walk);) {
        Colour fill = shading_of_region(painter, walk.id);
        Point centre = {walk.centre.x * scale, walk.centre.y * scale};
        Hex hex = {centre, hex_width * scale / 2, fill, colour_tint(fill, grid)};
        if (hex_width < SMOOTH_WIDTH_MIN)
            fill_ragged(raster, &hex);
        else
            fill_smooth(raster, &hex);
    }
}

static void draw_as_pixels(const Painter *painter, cairo_surface_t *image)
{
    double scale = painter->scale;
    cairo_surface_flush(image);
    Raster raster = {
        .pixels = (uint32_t *)cairo_image_surface_get_data(image),
        .stride = cairo_image_surface_get_stride(image) / (int)sizeof(uint32_t),
        .left = (int)MAX(round(painter->clip.left * scale), 0),
        .top = (int)MAX(round(painter->clip.top * scale), 0),
        .right = (int)MIN(round(painter->clip.right * scale), cairo_image_surface_get_width(image)),
        .bottom =
            (int)MIN(round(painter->clip.bottom * scale), cairo_image_surface_get_height(image)),
    };
    if (!raster.pixels || raster.left >= raster.right)
        return;
    fill_unknown(painter, &raster);
    if (painter->viewport->hex_width * scale < 1)
        fill_specks(painter, &raster);
    else
        fill_hexes(painter, &raster);
    cairo_surface_mark_dirty(image);
}

static void draw_as_embedded_image(const Painter *painter)
{
    const Viewport *viewport = painter->viewport;
    cairo_surface_t *image =
        cairo_image_surface_create(CAIRO_FORMAT_RGB24, viewport->width, viewport->height);
    draw_as_pixels(painter, image);
    cairo_set_source_surface(painter->cr, image, 0, 0);
    cairo_paint(painter->cr);
    cairo_surface_destroy(image);
}

static void draw_hex(cairo_t *cr, const Stamp *stamp, const Palette *palette)
{
    path_hex(cr, (Point){0, 0}, stamp->size);
    set_colour(cr, stamp->colour, 1);
    cairo_fill_preserve(cr);
    cairo_set_line_width(cr, 1);
    set_colour(cr, colour_tint(stamp->colour, grid_tint(palette, stamp->size)), 1);
    cairo_stroke(cr);
}

static void draw_as_shapes(const Painter *painter)
{
    cairo_t *cr = painter->cr;
    const Viewport *viewport = painter->viewport;
    set_colour(cr, painter->palette->paper, 1);
    cairo_paint(cr);
    for (int x = 0; x < viewport->width + viewport->height; x += HATCH_SPACING) {
        cairo_move_to(cr, x, 0);
        cairo_rel_line_to(cr, -viewport->height, viewport->height);
    }
    cairo_set_line_width(cr, 1);
    set_colour(cr, painter->palette->hatching, 1);
    cairo_stroke(cr);

    double width = viewport->hex_width;
    for (RegionWalk walk = painter_walk(painter); region_walk_next(&walk);) {
        Stamp hex = {draw_hex, width, HEX_RADIUS * width + 1, shading_of_region(painter, walk.id),
                     0,        true};
        stamp_put(painter, &hex, walk.centre);
    }
}

void layer_terrain(const Painter *painter)
{
    if (!painter->vector)
        draw_as_pixels(painter, cairo_get_target(painter->cr));
    else if (painter->viewport->hex_width < SHAPES_WIDTH_MIN)
        draw_as_embedded_image(painter);
    else
        draw_as_shapes(painter);
}

#include "ui/map/stamp.h"

#include <math.h>

enum {
    /* A stamp that joins others is kept for so many places within a pixel, each way. */
    PHASES = 3,
    PIXELS_KEPT_MAX = 8 << 20,
};

typedef struct {
    Stamp stamp;
    const Palette *palette;
    double scale;
    bool vector; /* it is kept as shapes, which an SVG file then holds only once */
    int phase_x, phase_y;

    cairo_pattern_t *pattern;
    int half; /* of its side, in pixels */
} Print;

struct StampCache {
    GHashTable *prints;
    size_t pixels;
};

static guint print_hash(gconstpointer key)
{
    const Print *print = key;
    guint hash = print->stamp.variant * 31 + print->stamp.colour;
    hash = hash * 31 + (guint)(print->stamp.size * 64);
    return hash * 31 + (guint)(print->phase_x * PHASES + print->phase_y);
}

static gboolean print_equal(gconstpointer key_a, gconstpointer key_b)
{
    const Print *a = key_a;
    const Print *b = key_b;
    return a->stamp.draw == b->stamp.draw && a->stamp.size == b->stamp.size &&
           a->stamp.colour == b->stamp.colour && a->stamp.variant == b->stamp.variant &&
           a->palette == b->palette && a->scale == b->scale && a->vector == b->vector &&
           a->phase_x == b->phase_x && a->phase_y == b->phase_y;
}

static void print_free(gpointer data)
{
    Print *print = data;
    /* Cairo's SVG writer never lets go of a recording. This frees all but its shell. */
    cairo_surface_t *surface = NULL;
    cairo_pattern_get_surface(print->pattern, &surface);
    cairo_surface_finish(surface);
    cairo_pattern_destroy(print->pattern);
    g_free(print);
}

StampCache *stamp_cache_new(void)
{
    StampCache *cache = g_new0(StampCache, 1);
    cache->prints = g_hash_table_new_full(print_hash, print_equal, print_free, NULL);
    return cache;
}

void stamp_cache_free(StampCache *cache)
{
    g_hash_table_unref(cache->prints);
    g_free(cache);
}

static const Print *find_print(StampCache *cache, const Print *wanted)
{
    Print *print = g_hash_table_lookup(cache->prints, wanted);
    if (print)
        return print;
    if (cache->pixels > PIXELS_KEPT_MAX) {
        g_hash_table_remove_all(cache->prints);
        cache->pixels = 0;
    }

    print = g_memdup2(wanted, sizeof *wanted);
    print->half = (int)ceil(print->stamp.radius * print->scale) + 1;
    int side = 2 * print->half;
    cairo_surface_t *surface =
        print->vector ? cairo_recording_surface_create(CAIRO_CONTENT_COLOR_ALPHA,
                                                       &(cairo_rectangle_t){0, 0, side, side})
                      : cairo_image_surface_create(CAIRO_FORMAT_ARGB32, side, side);
    cairo_t *cr = cairo_create(surface);
    cairo_translate(cr, print->half + (double)print->phase_x / PHASES,
                    print->half + (double)print->phase_y / PHASES);
    cairo_scale(cr, print->scale, print->scale);
    print->stamp.draw(cr, &print->stamp, print->palette);
    cairo_destroy(cr);
    print->pattern = cairo_pattern_create_for_surface(surface);
    cairo_pattern_set_filter(print->pattern, CAIRO_FILTER_NEAREST);
    cairo_surface_destroy(surface);

    cache->pixels += (size_t)side * (size_t)side;
    g_hash_table_add(cache->prints, print);
    return print;
}

/* Returns the whole pixels of `position`, and leaves the rest in `phase`. */
static double split(double position, int phases, int *phase)
{
    /* A little off the half, where the same place might be rounded either way after a pan. */
    double steps = floor(position * phases + 0.499);
    double whole = floor(steps / phases);
    *phase = (int)(steps - whole * phases);
    return whole;
}

void stamp_put_faint(const Painter *painter, const Stamp *stamp, Point at, double opacity)
{
    if (!painter_sees(painter, at, stamp->radius + 1))
        return;
    double scale = painter->scale;
    Print wanted = {
        .stamp = *stamp, .palette = painter->palette, .scale = scale, .vector = painter->vector};
    int phases = stamp->joins ? PHASES : 1;
    double x = painter->vector ? at.x : split(at.x * scale, phases, &wanted.phase_x);
    double y = painter->vector ? at.y : split(at.y * scale, phases, &wanted.phase_y);
    const Print *print = find_print(painter->stamps, &wanted);

    cairo_matrix_t placement = {scale, 0, 0, scale, print->half - x, print->half - y};
    cairo_pattern_set_matrix(print->pattern, &placement);
    cairo_set_source(painter->cr, print->pattern);
    cairo_paint_with_alpha(painter->cr, opacity);
}

void stamp_put(const Painter *painter, const Stamp *stamp, Point at)
{
    stamp_put_faint(painter, stamp, at, 1);
}

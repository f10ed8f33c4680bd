#include "ui/map/text.h"

#include <math.h>
#include <pango/pangocairo.h>
#include <string.h>

enum {
    TEXTS_KEPT_MAX = 4000,
    /* More never fits, and Pango would shape it all. */
    BYTES_SHOWN_MAX = 400,
    MARGIN = 3,
};

#define HALO_WIDTH 1.1

struct Text {
    char *string;
    TextStyle style;
    const Palette *palette;
    double scale;

    PangoLayout *layout;
    double width, height;
    cairo_surface_t *print; /* made on first use */
};

struct TextCache {
    PangoContext *context;
    GHashTable *texts;
};

static guint text_hash(gconstpointer key)
{
    const Text *text = key;
    return g_str_hash(text->string) + text->style.colour;
}

static gboolean text_equal(gconstpointer key_a, gconstpointer key_b)
{
    const Text *a = key_a;
    const Text *b = key_b;
    return a->style.face == b->style.face && a->style.size == b->style.size &&
           a->style.max_width == b->style.max_width && a->style.colour == b->style.colour &&
           a->style.halo == b->style.halo && a->palette == b->palette && a->scale == b->scale &&
           strcmp(a->string, b->string) == 0;
}

static void text_free(gpointer data)
{
    Text *text = data;
    g_free(text->string);
    g_object_unref(text->layout);
    cairo_surface_destroy(text->print);
    g_free(text);
}

TextCache *text_cache_new(void)
{
    TextCache *cache = g_new(TextCache, 1);
    cache->context = pango_font_map_create_context(pango_cairo_font_map_get_default());
    cache->texts = g_hash_table_new_full(text_hash, text_equal, text_free, NULL);

    /* The same widths at every scale and in every format. */
    cairo_font_options_t *options = cairo_font_options_create();
    cairo_font_options_set_antialias(options, CAIRO_ANTIALIAS_GRAY);
    cairo_font_options_set_hint_style(options, CAIRO_HINT_STYLE_SLIGHT);
    cairo_font_options_set_hint_metrics(options, CAIRO_HINT_METRICS_OFF);
    pango_cairo_context_set_font_options(cache->context, options);
    cairo_font_options_destroy(options);
    return cache;
}

void text_cache_free(TextCache *cache)
{
    g_hash_table_unref(cache->texts);
    g_object_unref(cache->context);
    g_free(cache);
}

void text_cache_trim(TextCache *cache)
{
    if (g_hash_table_size(cache->texts) > TEXTS_KEPT_MAX)
        g_hash_table_remove_all(cache->texts);
}

static PangoLayout *make_layout(PangoContext *context, TextStyle style, const char *string)
{
    PangoLayout *layout = pango_layout_new(context);
    PangoFontDescription *font = pango_font_description_new();
    pango_font_description_set_family_static(font, "Cantarell,Segoe UI,sans-serif");
    pango_font_description_set_absolute_size(font, style.size * PANGO_SCALE);
    pango_font_description_set_weight(font, style.face == FACE_PLAIN ? PANGO_WEIGHT_MEDIUM
                                                                     : PANGO_WEIGHT_BOLD);
    pango_layout_set_font_description(layout, font);
    pango_font_description_free(font);

    if (style.face == FACE_SPACED) {
        g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
        pango_attr_list_insert(attributes, pango_attr_letter_spacing_new(PANGO_SCALE));
        pango_attr_list_insert(attributes,
                               pango_attr_text_transform_new(PANGO_TEXT_TRANSFORM_UPPERCASE));
        pango_layout_set_attributes(layout, attributes);
    }
    if (style.max_width) {
        pango_layout_set_width(layout, style.max_width * PANGO_SCALE);
        pango_layout_set_ellipsize(layout, PANGO_ELLIPSIZE_END);
    }
    g_autofree char *shown =
        g_utf8_make_valid(string, (gssize)MIN(strlen(string), BYTES_SHOWN_MAX));
    pango_layout_set_single_paragraph_mode(layout, TRUE);
    pango_layout_set_auto_dir(layout, FALSE);
    pango_layout_set_text(layout, g_strdelimit(shown, "\n\r\t", ' '), -1);
    return layout;
}

Text *text_lay_out(const Painter *painter, TextStyle style, const char *string)
{
    Text wanted = {(char *)string, style, painter->palette, .scale = painter->scale};
    Text *text = g_hash_table_lookup(painter->texts->texts, &wanted);
    if (text)
        return text;

    text = g_memdup2(&wanted, sizeof wanted);
    text->string = g_strdup(string);
    text->layout = make_layout(painter->texts->context, style, string);
    PangoRectangle extents;
    pango_layout_get_extents(text->layout, NULL, &extents);
    text->width = pango_units_to_double(extents.width);
    text->height = pango_units_to_double(extents.height);
    g_hash_table_add(painter->texts->texts, text);
    return text;
}

double text_width(const Text *text)
{
    return text->width;
}

double text_height(const Text *text)
{
    return text->height;
}

static void show_layout(cairo_t *cr, const Text *text, Point corner)
{
    cairo_move_to(cr, corner.x, corner.y);
    pango_cairo_show_layout(cr, text->layout);
    cairo_new_path(cr);
}

static void draw_as_shapes(cairo_t *cr, const Text *text, Point corner)
{
    if (text->style.halo) {
        cairo_move_to(cr, corner.x, corner.y);
        pango_cairo_layout_path(cr, text->layout);
        set_colour(cr, text->palette->halo, 0.75);
        cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
        cairo_set_line_width(cr, 2 * HALO_WIDTH);
        cairo_stroke(cr);
    }
    set_colour(cr, text->style.colour, 1);
    show_layout(cr, text, corner);
}

static cairo_surface_t *make_print(const Text *text)
{
    int width = (int)ceil((text->width + 2 * MARGIN) * text->scale);
    int height = (int)ceil((text->height + 2 * MARGIN) * text->scale);
    cairo_surface_t *letters = cairo_image_surface_create(CAIRO_FORMAT_A8, width, height);
    cairo_t *cr = cairo_create(letters);
    cairo_scale(cr, text->scale, text->scale);
    show_layout(cr, text, (Point){MARGIN, MARGIN});
    cairo_destroy(cr);

    /* Shifted copies make a halo ten times as fast as stroking the outlines does. */
    cairo_surface_t *print = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
    cr = cairo_create(print);
    set_colour(cr, text->palette->halo, 0.5);
    double shift = round(HALO_WIDTH * text->scale);
    for (int row = -1; text->style.halo && row <= 1; row++)
        for (int column = -1; column <= 1; column++)
            cairo_mask_surface(cr, letters, column * shift, row * shift);
    set_colour(cr, text->style.colour, 1);
    cairo_mask_surface(cr, letters, 0, 0);
    cairo_destroy(cr);
    cairo_surface_destroy(letters);
    cairo_surface_set_device_scale(print, text->scale, text->scale);
    return print;
}

void text_put(const Painter *painter, Text *text, Point centre)
{
    Point corner = {centre.x - text->width / 2, centre.y - text->height / 2};
    if (painter->vector) {
        draw_as_shapes(painter->cr, text, corner);
        return;
    }
    if (!text->print)
        text->print = make_print(text);
    double scale = painter->scale;
    cairo_set_source_surface(painter->cr, text->print, round((corner.x - MARGIN) * scale) / scale,
                             round((corner.y - MARGIN) * scale) / scale);
    cairo_paint(painter->cr);
}

#include "ui/map/markers.h"

#include "ui/map/stamp.h"

#include <glib/gi18n.h>
#include <math.h>
#include <stddef.h>

#define RIM 1.25
/* Room for the rim and the shadow. */
#define OVERHANG 4
/* A smaller marker is only its shape, since its glyph would be a blur. */
#define GLYPH_SIZE_MIN 11

typedef enum {
    SHAPE_DISC,
    SHAPE_RING,
    SHAPE_PLAQUE,
    SHAPE_DIAMOND,
    SHAPE_TRIANGLE,
} Shape;

#define IN(field) offsetof(Palette, field)

static const struct {
    Shape shape;
    Glyph glyph;
    size_t colour; /* its offset in the palette */
    const char *title;
} markers[N_MARKERS] = {
    [MARKER_OUR_SHIP] = {SHAPE_DISC, GLYPH_SHIP, IN(ours), N_("Our ships")},
    [MARKER_OUR_UNIT] = {SHAPE_DISC, GLYPH_PERSON, IN(ours), N_("Our units")},
    [MARKER_ALLIED_SHIP] = {SHAPE_RING, GLYPH_SHIP, IN(allies), N_("Allied ships")},
    [MARKER_ALLIED_UNIT] = {SHAPE_RING, GLYPH_PERSON, IN(allies), N_("Allied units")},
    [MARKER_STRANGE_SHIP] = {SHAPE_DIAMOND, GLYPH_SHIP, IN(strangers), N_("Strangers’ ships")},
    [MARKER_STRANGE_UNIT] = {SHAPE_DIAMOND, GLYPH_PERSON, IN(strangers), N_("Strangers")},
    [MARKER_HARBOUR] = {SHAPE_PLAQUE, GLYPH_ANCHOR, IN(ours), N_("Harbour")},
    [MARKER_CLOSED_HARBOUR] = {SHAPE_PLAQUE, GLYPH_BARRED_ANCHOR, IN(strangers),
                               N_("Harbour closed to us")},
    [MARKER_LIGHTHOUSE] = {SHAPE_PLAQUE, GLYPH_LIGHTHOUSE, IN(lamp), N_("Lighthouse")},
    /* Translators: a unit of another faction that guards the region. */
    [MARKER_GUARD] = {SHAPE_DIAMOND, GLYPH_SHIELD, IN(danger), N_("Stranger’s guard")},
    [MARKER_FOE] = {SHAPE_DIAMOND, GLYPH_SHIP, IN(danger), N_("Foe’s ship")},
    [MARKER_MONSTER] = {SHAPE_DIAMOND, GLYPH_SKULL, IN(danger), N_("Monster")},
    [MARKER_SERPENT] = {SHAPE_DIAMOND, GLYPH_SERPENT, IN(danger), N_("Sea serpent")},
    [MARKER_AVOIDED] = {SHAPE_DISC, GLYPH_BAR, IN(danger), N_("Avoided region")},
    [MARKER_WAYPOINT] = {SHAPE_RING, GLYPH_DOT, IN(routes[ROUTE_STYLE_ACTIVE]), N_("Waypoint")},
    /* Translators: a stop of a route at which the week ends. */
    [MARKER_HALT] = {SHAPE_RING, GLYPH_PAUSE, IN(routes[ROUTE_STYLE_ACTIVE]), N_("Halt")},
    [MARKER_WARNING] = {SHAPE_TRIANGLE, GLYPH_EXCLAMATION, IN(warning), N_("Warning")},
    [MARKER_STORM] = {SHAPE_RING, GLYPH_LIGHTNING, IN(stormy.colour), N_("Risk of a storm")},
    /* Translators: a signpost that the player has put on the map. */
    [MARKER_SIGN] = {SHAPE_PLAQUE, GLYPH_SIGNPOST, IN(ink), N_("Sign")},
    [MARKER_BOOKMARK] = {SHAPE_PLAQUE, GLYPH_STAR, IN(lamp), N_("Bookmark")},
    [MARKER_LOADING] = {SHAPE_RING, GLYPH_LOADING, IN(routes[ROUTE_STYLE_SAVED]),
                        N_("A transport takes aboard")},
    [MARKER_UNLOADING] = {SHAPE_RING, GLYPH_UNLOADING, IN(routes[ROUTE_STYLE_SAVED]),
                          N_("A transport sets down")},
};

const char *marker_title(Marker marker)
{
    return _(markers[marker].title);
}

static void path_shape(cairo_t *cr, Shape shape, double size)
{
    const Point centre = {0, 0};
    if (shape == SHAPE_PLAQUE) {
        path_rounded_box(cr, box_around(centre, 0.9 * size, 0.9 * size), 0.22 * size);
    } else if (shape == SHAPE_DIAMOND) {
        cairo_save(cr);
        cairo_rotate(cr, G_PI_4);
        path_rounded_box(cr, box_around(centre, 0.92 * size, 0.92 * size), 0.2 * size);
        cairo_restore(cr);
    } else if (shape == SHAPE_TRIANGLE) {
        cairo_move_to(cr, 0, -0.56 * size);
        cairo_line_to(cr, 0.55 * size, 0.4 * size);
        cairo_line_to(cr, -0.55 * size, 0.4 * size);
        cairo_close_path(cr);
    } else {
        path_circle(cr, centre, size / 2);
    }
}

/* Fills the path, and lifts it off the map with a soft shadow. */
static void fill_raised(cairo_t *cr, Colour colour, Colour rim_colour)
{
    cairo_path_t *path = cairo_copy_path(cr);
    cairo_new_path(cr);
    cairo_translate(cr, 0, 0.7);
    cairo_append_path(cr, path);
    cairo_translate(cr, 0, -0.7);
    cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
    cairo_set_line_width(cr, 2 * RIM + 1.6);
    set_colour(cr, 0x000000, 0.2);
    cairo_stroke(cr);
    cairo_append_path(cr, path);
    cairo_path_destroy(path);
    fill_with_rim(cr, colour, rim_colour, RIM);
}

static void draw_marker(cairo_t *cr, const Stamp *stamp, const Palette *palette)
{
    Shape shape = markers[stamp->variant].shape;
    Colour colour = G_STRUCT_MEMBER(Colour, palette, markers[stamp->variant].colour);
    bool hollow = shape == SHAPE_RING || shape == SHAPE_PLAQUE;
    Colour ground = hollow ? palette->on_marker : colour;
    Colour figure = hollow ? colour : palette->on_marker;
    if (shape == SHAPE_TRIANGLE)
        figure = palette_for(false)->ink;

    path_shape(cr, shape, stamp->size - 2 * RIM);
    fill_raised(cr, ground, shape == SHAPE_PLAQUE ? ground : figure);
    if (stamp->size < GLYPH_SIZE_MIN)
        return;
    double share = shape == SHAPE_TRIANGLE ? 0.5 : shape == SHAPE_DIAMOND ? 0.58 : 0.64;
    glyph_draw(cr, markers[stamp->variant].glyph, share * stamp->size,
               (GlyphColours){figure, ground, figure});
}

void marker_put(const Painter *painter, Marker marker, Point at, double size, double opacity)
{
    Stamp stamp = {draw_marker, round(size), 0.6 * size + OVERHANG, .variant = marker};
    stamp_put_faint(painter, &stamp, at, opacity);
}

/* A badge's stamp has its height as the size, and the rest packed into the variant. */
enum {
    VARIANT_HOLLOW = 1 << 8,
    VARIANT_WIDTH = 1 << 9,
};

static void draw_badge(cairo_t *cr, const Stamp *stamp, const Palette *palette)
{
    Glyph glyph = stamp->variant % VARIANT_HOLLOW;
    bool hollow = stamp->variant & VARIANT_HOLLOW;
    unsigned width = stamp->variant / VARIANT_WIDTH;
    Colour ground = hollow ? palette->on_marker : stamp->colour;
    Colour figure = hollow ? stamp->colour : palette->on_marker;

    Box box = box_grow(box_around((Point){0, 0}, width, stamp->size), -RIM);
    path_rounded_box(cr, box, stamp->size / 2 - RIM);
    fill_raised(cr, ground, figure);
    cairo_translate(cr, (stamp->size - width) / 2 + (width > stamp->size), 0);
    glyph_draw(cr, glyph, 0.58 * stamp->size, (GlyphColours){figure, ground, figure});
}

Badge badge_new(const Painter *painter, Glyph glyph, const char *text, Colour colour, bool hollow,
                int height)
{
    Badge badge = {glyph, NULL, colour, hollow, height, height};
    if (text) {
        TextStyle style = {FACE_BOLD, (int)round(0.4 * height + 4),
                           .colour = hollow ? colour : painter->palette->on_marker};
        badge.text = text_lay_out(painter, style, text);
        double width = text_width(badge.text) + (glyph ? 1.25 : 0.5) * height;
        badge.width = MAX(height, (int)width);
    }
    return badge;
}

void badge_put(const Painter *painter, const Badge *badge, Point at)
{
    unsigned variant = badge->glyph + (unsigned)badge->width * VARIANT_WIDTH +
                       (badge->hollow ? VARIANT_HOLLOW : 0);
    Stamp stamp = {draw_badge,    badge->height, badge->width / 2.0 + OVERHANG,
                   badge->colour, variant,       false};
    /* On a whole pixel, so that the text sits alike in all. */
    at = (Point){round(at.x), round(at.y)};
    stamp_put(painter, &stamp, at);
    if (badge->text)
        text_put(painter, badge->text,
                 (Point){at.x + (badge->glyph ? 0.27 * badge->height : 0), at.y});
}

/* The lines of routes, with arrows for their direction and a bead where each week ends. */
#include "ui/map/layers/layers.h"
#include "ui/map/stamp.h"

#include <math.h>

/* How far the other routes fade towards the sea while one is chosen. */
#define RECEDING 0.45

enum {
    /* Arrows are stamps, and so point in a limited number of directions. */
    ARROW_ANGLES = 72,
    BENDS_WIDTH_MIN = 5, /* in narrower hexes a curve looks like a straight line */
};

typedef struct {
    Colour colour, rim_colour;
    double width, rim;
    bool strong, broken;
    bool marches; /* all the way */
    bool plain;   /* without arrows, and with beads only at its ends */
} Pen;

static Pen pen_for(const Palette *palette, RouteStyle style, const Viewport *viewport)
{
    bool strong = route_style_is_strong(style);
    double width = CLAMP(2.4 + viewport->hex_width / 22, 3, 7);
    if (style != ROUTE_STYLE_ACTIVE)
        width *= strong ? 0.72 : 0.46;
    /* Far out, the rims of many routes would be all that one sees. */
    double rim = strong ? 1.5 : viewport->detail >= DETAIL_REGIONS ? 0.8 : 0;
    return (Pen){palette->routes[style],     palette->halo, width, rim, strong,
                 style == ROUTE_STYLE_STALE, false,         false};
}

static bool is_dashed(const Pen *pen, const Stretch *stretch)
{
    return stretch->gamble || stretch->marching || pen->marches || pen->broken;
}

static void set_dashes(cairo_t *cr, const Pen *pen, const Stretch *stretch)
{
    double unit = MAX(pen->width, 2.5);
    if (stretch->gamble)
        cairo_set_dash(cr, (double[]){1.8 * unit, 2.2 * unit}, 2, 0);
    else if (stretch->marching || pen->marches)
        cairo_set_dash(cr, (double[]){0.01, 1.6 * unit}, 2, 0);
    else if (pen->broken)
        cairo_set_dash(cr, (double[]){4 * unit, 1.8 * unit, 0.01, 1.8 * unit}, 4, 0);
}

static void stroke_path(cairo_t *cr, const Pen *pen, const Stretch *stretch, bool rim)
{
    cairo_save(cr);
    set_dashes(cr, pen, stretch);
    /* There can be hundreds of the others, which are too thin for the finer work to show. */
    if (pen->strong || is_dashed(pen, stretch))
        cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
    if (!pen->strong)
        cairo_set_tolerance(cr, 0.3);
    if (!pen->strong && (rim || pen->rim == 0))
        cairo_set_antialias(cr, CAIRO_ANTIALIAS_FAST);
    cairo_set_line_join(cr, pen->strong ? CAIRO_LINE_JOIN_ROUND : CAIRO_LINE_JOIN_BEVEL);
    cairo_set_line_width(cr, pen->width + (rim ? 2 * pen->rim : 0));
    set_colour(cr, rim ? pen->rim_colour : pen->colour, 1);
    cairo_stroke(cr);
    cairo_restore(cr);
}

static Curve screen_curve(const Painter *painter, const Track *track, guint stride)
{
    const Viewport *viewport = painter->viewport;
    /* One width for all, so that routes of different styles do not cross. */
    double lane_width = pen_for(painter->palette, ROUTE_STYLE_ACTIVE, viewport).width + 2;
    Curve curve = track_curve(track, &g_array_index(track->strides, Stride, stride),
                              lane_width / viewport->hex_width);
    for (size_t i = 0; i < G_N_ELEMENTS(curve.points); i++)
        curve.points[i] = viewport_to_screen(viewport, curve.points[i]);
    return curve;
}

static const Stretch *stretch_at(const Track *track, guint index)
{
    return &g_array_index(track->stretches, Stretch, index);
}

/* Goes on from the end of the path, if there is one. */
static void path_stretch(const Painter *painter, const Track *track, const Stretch *stretch)
{
    cairo_t *cr = painter->cr;
    double hex_width = painter->viewport->hex_width;
    if (!cairo_has_current_point(cr)) {
        Point start = screen_curve(painter, track, stretch->strides.first).points[0];
        cairo_move_to(cr, start.x, start.y);
    }
    guint at_once = (guint)CLAMP(BENDS_WIDTH_MIN / hex_width, 1, stretch->strides.count);
    for (guint done = 0; done < stretch->strides.count;) {
        done = MIN(done + at_once, stretch->strides.count);
        Curve curve = screen_curve(painter, track, stretch->strides.first + done - 1);
        const Point *p = curve.points;
        if (hex_width < BENDS_WIDTH_MIN)
            cairo_line_to(cr, p[3].x, p[3].y);
        else
            cairo_curve_to(cr, p[1].x, p[1].y, p[2].x, p[2].y, p[3].x, p[3].y);
    }
}

/* Dashes begin anew with each stretch, or they would depend on how much of the route is in view. */
static bool goes_on_unbroken(const Track *track, guint index, const Pen *pen, Box visible)
{
    if (index + 1 == track->stretches->len)
        return false;
    const Stretch *one = stretch_at(track, index);
    const Stretch *next = one + 1;
    return !is_dashed(pen, one) && !is_dashed(pen, next) &&
           !g_array_index(track->strides, Stride, next->strides.first).enters_map &&
           boxes_overlap(next->bounds, visible);
}

/* Each stroke costs more than a week's curves do, so it takes as few as it can. */
static void stroke_track(const Painter *painter, const Track *track, const Pen *pen, Box visible,
                         bool rim)
{
    for (guint i = 0; i < track->stretches->len; i++) {
        if (!boxes_overlap(stretch_at(track, i)->bounds, visible))
            continue;
        path_stretch(painter, track, stretch_at(track, i));
        if (!goes_on_unbroken(track, i, pen, visible))
            stroke_path(painter->cr, pen, stretch_at(track, i), rim);
    }
}

static void draw_arrow(cairo_t *cr, const Stamp *stamp, const Palette *palette)
{
    path_arrowhead(cr, (Point){0, 0}, 2 * G_PI * stamp->variant / ARROW_ANGLES, stamp->size);
    fill_with_rim(cr, stamp->colour, palette->halo, stamp->size / 14);
}

static void put_arrow(const Painter *painter, const Pen *pen, const Curve *curve)
{
    Point behind = curve_point(curve, 0.4);
    Point ahead = curve_point(curve, 0.6);
    double turns = 1 + atan2(ahead.y - behind.y, ahead.x - behind.x) / (2 * G_PI);
    double size = round(2.1 * pen->width + 4);
    Stamp stamp = {draw_arrow,
                   size,
                   0.8 * size,
                   pen->colour,
                   (unsigned)lround(turns * ARROW_ANGLES) % ARROW_ANGLES,
                   true};
    stamp_put(painter, &stamp, curve_point(curve, 0.5));
}

static void draw_bead(cairo_t *cr, const Stamp *stamp, const Palette *palette)
{
    path_circle(cr, (Point){0, 0}, stamp->size / 2);
    fill_with_rim(cr, palette->halo, stamp->colour, 1.3);
}

static void put_bead(const Painter *painter, const Pen *pen, Point at)
{
    double size = round(pen->width + 1.2);
    stamp_put(painter, &(Stamp){draw_bead, size, size / 2 + 2, pen->colour, 0, true}, at);
}

/* Where a route leaves one edge of a world that wraps, or comes in at the other. */
static void put_seam(const Painter *painter, const Pen *pen, Point at)
{
    for (int ring = 2; ring > 0; ring--) {
        path_circle(painter->cr, at, ring * 0.9 * pen->width + 1);
        fill_with_rim(painter->cr, pen->rim_colour, pen->colour, 1.5);
    }
}

static void decorate_stretch(const Painter *painter, const Track *track, const Stretch *stretch,
                             const Pen *pen)
{
    bool strong = pen->strong;
    Detail detail = painter->viewport->detail;
    double length = stretch->strides.count * painter->viewport->hex_width;
    guint spacing = strong && detail == DETAIL_NAMES ? 2 : stretch->strides.count;
    for (guint i = 0; i < stretch->strides.count; i++) {
        guint index = stretch->strides.first + i;
        const Stride *stride = &g_array_index(track->strides, Stride, index);
        bool has_arrow =
            !pen->plain && length > (strong ? 36 : 56) && i % spacing == (spacing - 1) / 2;
        bool has_seam = stride->leaves_map || stride->enters_map;
        bool bead_before = stride->before == DIRECTION_NONE && detail > DETAIL_WORLD;
        bool turns_round = stride->after == direction_opposite(stride->direction);
        bool ends = stride->after == DIRECTION_NONE && track->route->lap_start < 0;
        bool bead_after = i + 1 == stretch->strides.count && stretch->ends_week &&
                          (ends || turns_round || (detail > DETAIL_WORLD && !pen->plain));
        if (!has_arrow && !has_seam && !bead_before && !bead_after)
            continue;
        Curve curve = screen_curve(painter, track, index);
        if (has_arrow)
            put_arrow(painter, pen, &curve);
        if (has_seam)
            put_seam(painter, pen, curve.points[stride->leaves_map ? 3 : 0]);
        if (bead_before)
            put_bead(painter, pen, curve.points[0]);
        if (bead_after)
            put_bead(painter, pen, curve.points[3]);
    }
}

static Pen pen_for_track(const Painter *painter, const Track *track)
{
    const Scene *scene = painter->scene;
    Pen pen = pen_for(painter->palette, track->style, painter->viewport);
    /* A whole fleet in the full width would bury the map. */
    if (track->style == ROUTE_STYLE_ACTIVE && scene->routes[track->style]->len > 1)
        pen.width *= 0.7;
    pen.marches = scene->transport && track->style == ROUTE_STYLE_ACTIVE && !track->route->ship;
    if (pen.strong || track->style == ROUTE_STYLE_ATTENTION)
        return pen;
    /* A shuttle goes both ways along one line, week in, week out. */
    pen.plain = track->route->lap_start >= 0 || scene_has_focus(scene);
    if (scene_has_focus(scene)) {
        pen.colour = colour_mix(pen.colour, painter->palette->shallows.colour, RECEDING);
        pen.width *= 0.7;
        pen.rim = 0;
    }
    return pen;
}

typedef enum {
    PASS_RIMS,
    PASS_LINES,
    PASS_SIGNS,
    N_PASSES,
} Pass;

static void draw_track(const Painter *painter, const Track *track, Box visible, Pass pass)
{
    Pen pen = pen_for_track(painter, track);
    cairo_new_path(painter->cr);
    if (pass == PASS_LINES || (pass == PASS_RIMS && pen.rim > 0))
        stroke_track(painter, track, &pen, visible, pass == PASS_RIMS);
    for (guint i = 0; pass == PASS_SIGNS && i < track->stretches->len; i++)
        if (boxes_overlap(stretch_at(track, i)->bounds, visible))
            decorate_stretch(painter, track, stretch_at(track, i), &pen);
}

/* All of a style are drawn pass by pass, so that no rim cuts a line where two ways join. */
void layer_routes(const Painter *painter, Track *const *tracks, guint n_tracks)
{
    const Viewport *viewport = painter->viewport;
    Box visible = painter_map_box(painter, viewport->hex_width / 3 + 10);
    for (RouteStyle style = 0; style < N_ROUTE_STYLES; style++)
        for (Pass pass = 0; pass < N_PASSES; pass++)
            for (guint i = 0; i < n_tracks; i++)
                if (tracks[i]->style == style && tracks[i]->route->start.plane == viewport->plane)
                    draw_track(painter, tracks[i], visible, pass);
}

static void claim_room_along(const Painter *painter, Labels *labels, const Route *route)
{
    double size = 0.6 * painter->viewport->hex_width;
    Point centre;
    for (guint i = 0; i < route->steps->len; i++)
        if (painter_locate(painter, g_array_index(route->steps, RouteStep, i).to, &centre))
            labels_claim(labels, box_around(centre, size, size));
}

void routes_claim_room(const Painter *painter, Labels *labels)
{
    Detail detail = painter->viewport->detail;
    if (detail == DETAIL_NAMES)
        return;
    for (RouteStyle style = 0; style < N_ROUTE_STYLES; style++) {
        /* Names would jump about with the pointer, and far out, many plans would leave no room. */
        if (style == ROUTE_STYLE_HOVER || !scene_shows_style(painter->scene, style) ||
            (detail < DETAIL_REGIONS && !route_style_is_strong(style)))
            continue;
        const GPtrArray *routes = painter->scene->routes[style];
        for (guint i = 0; i < routes->len; i++)
            claim_room_along(painter, labels, g_ptr_array_index(routes, i));
    }
}

void route_put_sample(const Painter *painter, RouteStyle style, Stretch kind, Point centre,
                      double width)
{
    Pen pen =
        pen_for(painter->palette, style, &(Viewport){.hex_width = width, .detail = DETAIL_REGIONS});
    for (int rim = 1; rim >= 0; rim--) {
        cairo_move_to(painter->cr, centre.x - width / 2, centre.y);
        cairo_rel_line_to(painter->cr, width, 0);
        stroke_path(painter->cr, &pen, &kind, rim);
    }
}

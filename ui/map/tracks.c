#include "ui/map/tracks.h"

/* In hex widths. Any further from the middle, a sharp bend would cut through a third region. */
#define LANE_OFFSET_MAX 0.17

static Coord step_start(const Route *route, guint step)
{
    return step ? route_step(route, step - 1)->to : route->start;
}

static Direction step_direction(const Route *route, guint step)
{
    return step < route->steps->len ? route_step(route, step)->direction : DIRECTION_NONE;
}

static Stretch *last_stretch(const Track *track)
{
    return &g_array_index(track->stretches, Stretch, track->stretches->len - 1);
}

static void add_stride(Track *track, Stride stride, const Leg *leg)
{
    bool gamble = route_step(track->route, stride.step)->uncharted;
    if (stride.step == leg->first_step || stride.enters_map ||
        last_stretch(track)->gamble != gamble) {
        Stretch stretch = {{track->strides->len, 0}, BOX_EMPTY, gamble, leg->marching, false};
        g_array_append_val(track->stretches, stretch);
    }
    Stretch *stretch = last_stretch(track);
    stretch->strides.count++;
    box_include(&stretch->bounds, stride.from);
    box_include(&stretch->bounds, point_move(stride.from, hex_side(stride.direction), 1));
    g_array_append_val(track->strides, stride);
}

static void add_step(Track *track, guint index, const Leg *leg)
{
    const Route *route = track->route;
    const RouteStep *step = route_step(route, index);
    Coord from = step_start(route, index);
    Stride stride = {
        .from = hex_centre(from),
        .step = index,
        .before = index ? step_direction(route, index - 1) : DIRECTION_NONE,
        .direction = step->direction,
        .after = step_direction(route, index + 1),
        .leaves_map = !coord_equal(coord_step(from, step->direction), step->to),
    };
    add_stride(track, stride, leg);
    if (stride.leaves_map) {
        stride.from = point_move(hex_centre(step->to), hex_side(step->direction), -1);
        stride.leaves_map = false;
        stride.enters_map = true;
        add_stride(track, stride, leg);
    }
}

/* A step's key is its start, with the direction folded into the plane. */
static Coord step_key(Coord from, Direction direction)
{
    return (Coord){from.x, from.y, (int32_t)((uint32_t)from.plane * N_DIRECTIONS + direction)};
}

/* A bit for each style that takes the step. */
static guint styles_at(GHashTable *styles, Coord key)
{
    return GPOINTER_TO_UINT(g_hash_table_lookup(styles, &key));
}

/* `keys` has room for the track's steps. */
static void note_style(const Track *track, GHashTable *styles, Coord *keys)
{
    const Route *route = track->route;
    for (guint i = 0; i < route->steps->len; i++) {
        keys[i] = step_key(step_start(route, i), step_direction(route, i));
        g_hash_table_insert(styles, &keys[i],
                            GUINT_TO_POINTER(styles_at(styles, keys[i]) | 1U << track->style));
    }
}

/* Centres the bundle on each edge, where oncoming tracks keep to their own right. */
static void centre_lanes(Track *track, GHashTable *styles)
{
    const Route *route = track->route;
    for (guint i = 0; i < route->steps->len; i++) {
        const RouteStep *step = route_step(route, i);
        guint along = styles_at(styles, step_key(step_start(route, i), step->direction));
        int oncoming = __builtin_popcount(
            styles_at(styles, step_key(step->to, direction_opposite(step->direction))));
        int to_the_left = oncoming + __builtin_popcount(along & ((1U << track->style) - 1));
        Lane *lane = &track->lanes[i];
        lane->widest = (float)(__builtin_popcount(along) + oncoming - 1) / 2;
        lane->offset = (float)to_the_left - lane->widest;
    }
}

static void share_out_lanes(Track **tracks, guint n_tracks)
{
    gsize n_steps = 0;
    for (guint i = 0; i < n_tracks; i++)
        n_steps += tracks[i]->route->steps->len;
    g_autofree Coord *keys = g_new(Coord, n_steps + 1);
    g_autoptr(GHashTable) styles = g_hash_table_new(coord_key_hash, coord_key_equal);
    for (gsize i = 0, used = 0; i < n_tracks; used += tracks[i++]->route->steps->len)
        note_style(tracks[i], styles, keys + used);
    for (guint i = 0; i < n_tracks; i++)
        centre_lanes(tracks[i], styles);
}

static Track *track_without_lanes(Route *route, RouteStyle style)
{
    Track *track = g_new(Track, 1);
    *track = (Track){route_ref(route), style, g_array_new(FALSE, FALSE, sizeof(Stride)),
                     g_array_new(FALSE, FALSE, sizeof(Stretch)), g_new0(Lane, route->steps->len)};
    for (guint week = 0; week < route->legs->len; week++) {
        const Leg *leg = route_leg(route, week);
        for (guint i = 0; i < leg->n_steps; i++)
            add_step(track, leg->first_step + i, leg);
        if (leg->n_steps)
            last_stretch(track)->ends_week = true;
    }
    return track;
}

Track *track_new(Route *route, RouteStyle style)
{
    Track *track = track_without_lanes(route, style);
    share_out_lanes(&track, 1);
    return track;
}

void track_free(Track *track)
{
    route_unref(track->route);
    g_array_unref(track->strides);
    g_array_unref(track->stretches);
    g_free(track->lanes);
    g_free(track);
}

GPtrArray *tracks_lay_out(const Scene *scene)
{
    GPtrArray *tracks = g_ptr_array_new_with_free_func((GDestroyNotify)track_free);
    guint n_weak = 0;
    for (RouteStyle style = 0; style < N_ROUTE_STYLES; style++) {
        if (style == ROUTE_STYLE_HOVER || !scene_shows_style(scene, style))
            continue;
        for (guint i = 0; i < scene->routes[style]->len; i++)
            g_ptr_array_add(tracks, track_without_lanes(scene->routes[style]->pdata[i], style));
        if (!route_style_is_strong(style))
            n_weak = tracks->len;
    }
    if (n_weak < tracks->len)
        share_out_lanes((Track **)tracks->pdata + n_weak, tracks->len - n_weak);
    return tracks;
}

/* How far a step is moved to its right. */
static Point lane_shift(const Track *track, guint step, double lane_width)
{
    Lane lane = track->lanes[step];
    if (lane.widest == 0)
        return (Point){0, 0};
    Point ahead = hex_side(step_direction(track->route, step));
    double offset = lane.offset * MIN(lane_width, LANE_OFFSET_MAX / lane.widest);
    return (Point){-ahead.y * offset, ahead.x * offset};
}

static Point halfway(Point a, Point b)
{
    return (Point){(a.x + b.x) / 2, (a.y + b.y) / 2};
}

/* The Catmull-Rom tangent between two steps; a missing step doubles the end point. */
static Point tangent(Direction in, Direction out)
{
    const Point none = {0, 0};
    return halfway(in == DIRECTION_NONE ? none : hex_side(in),
                   out == DIRECTION_NONE ? none : hex_side(out));
}

Curve track_curve(const Track *track, const Stride *stride, double lane_width)
{
    Point shift = lane_shift(track, stride->step, lane_width);
    Point before =
        stride->before == DIRECTION_NONE ? shift : lane_shift(track, stride->step - 1, lane_width);
    Point after =
        stride->after == DIRECTION_NONE ? shift : lane_shift(track, stride->step + 1, lane_width);
    Point start = point_move(stride->from, halfway(before, shift), 1);
    Point end = point_move(point_move(stride->from, hex_side(stride->direction), 1),
                           halfway(shift, after), 1);
    return (Curve){{start, point_move(start, tangent(stride->before, stride->direction), 1.0 / 3),
                    point_move(end, tangent(stride->direction, stride->after), -1.0 / 3), end}};
}

Point curve_point(const Curve *curve, double t)
{
    double s = 1 - t;
    const double weights[] = {s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t};
    Point point = {0, 0};
    for (size_t i = 0; i < G_N_ELEMENTS(weights); i++)
        point = point_move(point, curve->points[i], weights[i]);
    return point;
}

int track_step_near(const Track *track, Point point, double tolerance)
{
    enum {
        SAMPLES = 24
    };
    int nearest = -1;
    for (guint i = 0; i < track->strides->len; i++) {
        const Stride *stride = &g_array_index(track->strides, Stride, i);
        if (point_distance(stride->from, point) > tolerance + 2)
            continue;
        Curve curve = track_curve(track, stride, 0);
        for (int sample = 0; sample <= SAMPLES; sample++) {
            double distance = point_distance(curve_point(&curve, (double)sample / SAMPLES), point);
            if (distance < tolerance) {
                tolerance = distance;
                nearest = (int)stride->step;
            }
        }
    }
    return nearest;
}

Box route_bounds(const Route *route)
{
    Box bounds = BOX_EMPTY;
    for (guint i = 0; i <= route->steps->len; i++)
        box_include(&bounds, hex_centre(step_start(route, i)));
    return box_grow(bounds, 1);
}

#include "ui/map/pointing.h"

#include "ui/map/overview.h"
#include "ui/map/tracks.h"

/* In screen points. */
#define LINE_TOLERANCE 8.0
#define HANDLE_RADIUS_MIN 11.0

static bool has_region_target(const Scene *scene)
{
    return scene->has_target && scene->request->goal == GOAL_REGION;
}

static bool is_on_handle(const Viewport *viewport, Coord at, Point point)
{
    return at.plane == viewport->plane && point_distance(viewport_place(viewport, at), point) <
                                              MAX(0.3 * viewport->hex_width, HANDLE_RADIUS_MIN);
}

static guint count_stops_before(const GArray *stops, const Route *route, int step)
{
    guint passed = 0;
    for (int i = -1; i < step; i++) {
        Coord at = i < 0 ? route->start : route_step(route, (guint)i)->to;
        while (passed < stops->len && coord_equal(g_array_index(stops, Stop, passed).at, at))
            passed++;
    }
    return passed;
}

bool pointing_grip(const Scene *scene, const Viewport *viewport, Point point, MapGrip *grip,
                   guint *index)
{
    if (!scene->request)
        return false;
    const GArray *stops = scene->request->stops;
    *grip = MAP_GRIP_STOP;
    for (*index = 0; *index < stops->len; ++*index)
        if (is_on_handle(viewport, g_array_index(stops, Stop, *index).at, point))
            return true;
    *grip = MAP_GRIP_TARGET;
    if (has_region_target(scene) && is_on_handle(viewport, scene->request->to, point))
        return true;

    const GPtrArray *active = scene->routes[ROUTE_STYLE_ACTIVE];
    Route *route = active->len ? g_ptr_array_index(active, 0) : NULL;
    if (!route || route->start.plane != viewport->plane)
        return false;
    g_autoptr(Track) track = track_new(route, ROUTE_STYLE_ACTIVE);
    int step = track_step_near(track, viewport_to_map(viewport, point),
                               MAX(LINE_TOLERANCE / viewport->hex_width, 0.15));
    *grip = MAP_GRIP_ROUTE;
    *index = count_stops_before(stops, route, step);
    return step >= 0;
}

Direction pointing_side(const Scene *scene, const Viewport *viewport, Point point)
{
    if (!has_region_target(scene) || viewport->detail < DETAIL_REGIONS)
        return DIRECTION_NONE;
    return viewport_side_at(viewport, scene->request->to, point);
}

GArray *pointing_band(const Scene *scene, const Viewport *viewport, Box band)
{
    GArray *places = g_array_new(FALSE, FALSE, sizeof(Coord));
    const GArray *posts = scene->overview->posts;
    for (guint i = 0; i < posts->len; i++) {
        const Post *post = &g_array_index(posts, Post, i);
        /* A region with ships and units has two posts, one after the other. */
        bool repeats = i > 0 && post[-1].plane == post->plane &&
                       point_distance(post[-1].centre, post->centre) == 0;
        if (post->kind != POST_DANGERS && !repeats && post->plane == viewport->plane &&
            box_holds(band, viewport_to_screen(viewport, post->centre))) {
            Coord at = hex_at(post->centre, post->plane);
            g_array_append_val(places, at);
        }
    }
    return places;
}

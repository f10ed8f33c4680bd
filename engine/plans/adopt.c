#include "engine/plans/adopt.h"

#include "engine/plans/progress.h"
#include "engine/plans/track.h"
#include "engine/travel/pace.h"

#include <glib/gi18n.h>

static bool is_land(const World *world, Coord at)
{
    return world_region(world, world_find_region(world, at))->terrain->kind == TERRAIN_LAND;
}

static void add_halt(Request *request, Coord at)
{
    Stop stop = {.at = at, .halts = true};
    if (request->stops->len < STOPS_MAX)
        g_array_append_val(request->stops, stop);
}

/* A PAUSE on land is taken for a call that the player means, so that a repair keeps it. */
static Route *follow_one_way(Planner *planner, Request *request, const Track *track, GError **error)
{
    const Route *way = track->route;
    request->to = route_end(way);
    for (guint week = 0; week + 1 < way->legs->len; week++) {
        const Leg *leg = route_leg(way, week);
        if (track->paused->data[week] && is_land(planner_world(planner), leg->end))
            add_halt(request, leg->end);
    }
    return planner_follow(planner, request, way->course, -1, error);
}

/* Every week of the lap that ends on land is a call, and the last of them is the target. A lap with
 * no call away from home turns at its farthest point. */
static void set_calls(const World *world, Request *request, const Route *way, guint home_week)
{
    guint lap = way->legs->len - (guint)way->lap_start;
    request->to = request->home;
    for (guint week = home_week + 1; week < home_week + lap; week++) {
        Coord at = route_place(way, route_weeks_done(way, week));
        if (is_land(world, at))
            add_halt(request, at);
        if (world_distance(world, request->home, at) >
            world_distance(world, request->home, request->to))
            request->to = at;
    }
    if (request->stops->len > 0) {
        request->to = g_array_index(request->stops, Stop, request->stops->len - 1).at;
        g_array_set_size(request->stops, request->stops->len - 1);
    }
}

static Route *follow_loop(Planner *planner, Request *request, const Route *way, GError **error)
{
    const World *world = planner_world(planner);
    guint lap_start = (guint)way->lap_start;
    guint home_week = lap_start;
    while (home_week < way->legs->len && !is_land(world, route_place(way, home_week)))
        home_week++;
    if (home_week == way->legs->len)
        home_week = lap_start;

    request->trip = TRIP_LOOP;
    request->has_home = true;
    request->home = route_place(way, home_week);
    set_calls(world, request, way, home_week);
    if (home_week > 0 && !coord_equal(way->start, request->home))
        request->stops_passed = request->stops->len + 1;

    g_autoptr(GByteArray) course = g_byte_array_new();
    progress_append_weeks(course, way, 0, way->legs->len);
    progress_append_weeks(course, way, lap_start, home_week);
    return planner_follow(planner, request, course, (int)home_week, error);
}

Plan *plan_adopt(Planner *planner, const Unit *unit, const GByteArray *marks, GError **error)
{
    const World *world = planner_world(planner);
    Traveller traveller = traveller_of_unit(world, unit, NULL);
    g_auto(Track) track = track_order(world, &traveller, marks, true);
    if (track.refusal != REFUSAL_NONE || !track.route) {
        g_autofree char *why =
            track.refusal == REFUSAL_NONE
                ? g_strdup(_("The ROUTE takes no step."))
                : refusal_describe(track.refusal, world, &traveller, track.refused);
        fail_no_route(error, "%s", why);
        return NULL;
    }

    g_autoptr(Request) request = request_new();
    request->unit = unit->id;
    g_autoptr(Route) route = track.route->lap_start < 0
                                 ? follow_one_way(planner, request, &track, error)
                                 : follow_loop(planner, request, track.route, error);
    return route ? plan_new(world, request, route) : NULL;
}

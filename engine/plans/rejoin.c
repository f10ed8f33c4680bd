#include "engine/plans/rejoin.h"

#include "engine/plans/progress.h"

enum {
    /* So many regions of the old route hold a search to it; more would only slow that down. */
    GUIDES_MAX = 16,
};

static bool costs_nothing(const Route *route, const Route *fresh)
{
    return route && route->cost <= fresh->cost && route_weeks(route) <= route_weeks(fresh) &&
           route->steps->len <= fresh->steps->len;
}

/* The old route's regions from week `done` on that lie before its next stop or landing. */
static GArray *regions_ahead(const Route *old, guint done, guint stops_passed)
{
    GArray *regions = g_array_new(FALSE, FALSE, sizeof(Coord));
    for (guint week = done; week < old->legs->len; week++) {
        const Leg *leg = route_leg(old, week);
        if (leg->stops_passed != stops_passed || leg->marching != route_leg(old, done)->marching)
            break;
        for (guint i = leg->first_step; i < leg->first_step + leg->n_steps; i++)
            if (i + 1 < old->steps->len && !route_step(old, i)->uncharted)
                g_array_append_val(regions, route_step(old, i)->to);
    }
    return regions;
}

/* The same journey as one way with no stops behind it, so that more stops can go in front. */
static Request *request_ahead(const Request *request)
{
    Request *ahead = request_copy(request);
    if (request->stops_passed > request->stops->len) {
        ahead->trip = TRIP_ONE_WAY;
        ahead->to = request->home;
        ahead->has_home = false;
        ahead->land_from = 0;
        ahead->target_wait_weeks = 0;
    }
    g_array_remove_range(ahead->stops, 0, MIN(request->stops_passed, request->stops->len));
    ahead->stops_passed = 0;
    return ahead;
}

/* The best route that passes through the regions from `first` on. */
static Route *route_through(Planner *planner, const Request *request, const GArray *regions,
                            guint first)
{
    g_autoptr(Request) guided = request_ahead(request);
    guint count = regions->len - first;
    guint guides = MIN(count, MIN(GUIDES_MAX, STOPS_MAX - guided->stops->len));
    for (guint i = 0; i < guides; i++) {
        Stop stop = {.at = g_array_index(regions, Coord, first + i * count / guides)};
        g_array_insert_val(guided->stops, i, stop);
    }
    g_autoptr(Route) found = planner_route(planner, guided, NULL, NULL);
    return found ? planner_follow(planner, request, found->course, -1, NULL) : NULL;
}

Route *rejoin_route(Planner *planner, const PlanStatus *status, const Request *request,
                    Route *fresh)
{
    const World *world = planner_world(planner);
    const Route *old = status->plan->route;
    guint elapsed = (guint)MAX(0, world->turn - old->first_turn);
    guint done = progress_weeks_made(world, old, elapsed, status->at);
    if (done < old->legs->len && coord_equal(status->at, route_place(old, done))) {
        g_autoptr(Route) delayed = progress_follow(planner, request, old, done, NULL);
        if (costs_nothing(delayed, fresh))
            return g_steal_pointer(&delayed);
    }

    /* A loop finds its old lap by itself, from the next stop on. */
    Route *best = route_ref(fresh);
    if (old->lap_start >= 0)
        return best;

    /* If rejoining at one region is free, so is rejoining at any later one. */
    g_autoptr(GArray) regions = regions_ahead(old, done, request->stops_passed);
    guint low = 0;
    guint high = regions->len;
    while (low < high) {
        guint middle = low + (high - low) / 2;
        g_autoptr(Route) route = route_through(planner, request, regions, middle);
        if (costs_nothing(route, fresh)) {
            route_unref(best);
            best = g_steal_pointer(&route);
            high = middle;
        } else {
            low = middle + 1;
        }
    }
    return best;
}

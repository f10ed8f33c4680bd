#include "engine/fleet/waiting.h"

#include "engine/route/follow.h"

enum {
    /* A call ashore is a comfort, so the search for one stays short. */
    SHELTER_NODES = 5000
};

typedef enum {
    SAFETY_SHELTER,
    SAFETY_COAST,
    SAFETY_OPEN_SEA,
    SAFETY_DANGER,
} Safety;

static Safety safety_of(const Query *query, const Route *route, guint week)
{
    const Leg *before = week > 0 ? route_leg(route, week - 1) : NULL;
    Coord at = before ? before->end : route->start;
    RegionId region = query->uncharted ? uncharted_reach(query->uncharted, at)
                                       : world_find_region(query->world, at);
    const Mover *mover = &query->movers[before && before->marching];
    Traits traits = query->chart->tiles[region].traits;
    if (query_is_shelter(query, mover, region))
        return SAFETY_SHELTER;
    if (traits & (TRAIT_LAND | TRAIT_MONSTER | TRAIT_GUARDED) ||
        (traits & TRAIT_SERPENT && mover->traveller.hunted))
        return SAFETY_DANGER;
    return traits & TRAIT_OPEN_SEA ? SAFETY_OPEN_SEA : SAFETY_COAST;
}

Route *waiting_before(const Query *query, const Route *route, guint week, int weeks)
{
    guint split = course_week_offset(route->course, (int)week);
    g_autoptr(GByteArray) course = g_byte_array_new();
    g_byte_array_append(course, route->course->data, split);
    course_append(course, COURSE_WEEK_END, weeks - route_weeks(route));
    g_byte_array_append(course, route->course->data + split, route->course->len - split);
    return route_of_course(query, course, NULL);
}

static Route *wait_where(const Query *query, const Route *route, Safety safety, int weeks)
{
    Route *timed = NULL;
    for (guint week = 0; week < route->legs->len && !timed; week++)
        if (safety_of(query, route, week) == safety)
            timed = waiting_before(query, route, week, weeks);
    return timed;
}

static Route *wait_after_detour(Solver *solver, const Query *query, const Route *route, int weeks)
{
    Query sheltered = *query;
    sheltered.needs_shelter = true;
    sheltered.most_weeks = weeks;
    g_autoptr(GByteArray) course = g_byte_array_new();
    Tactics tactics = {.uses_hex = true, .budget = SHELTER_NODES};
    if (solver_search(solver, &sheltered, &tactics, course) != SEARCH_FOUND)
        return NULL;
    g_autoptr(Route) detour = route_of_course(query, course, NULL);
    return detour && detour->dangers <= route->dangers
               ? wait_where(query, detour, SAFETY_SHELTER, weeks)
               : NULL;
}

Route *waiting_fill(Solver *solver, const Query *query, const Route *route, int weeks)
{
    if (route_weeks(route) >= weeks)
        return route_weeks(route) == weeks ? route_of_course(query, route->course, NULL) : NULL;
    Route *timed = wait_where(query, route, SAFETY_SHELTER, weeks);
    if (!timed)
        timed = wait_after_detour(solver, query, route, weeks);
    for (Safety safety = SAFETY_COAST; safety <= SAFETY_DANGER && !timed; safety++)
        timed = wait_where(query, route, safety, weeks);
    return timed;
}

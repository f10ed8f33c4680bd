#include "engine/planner/trip.h"

#include "engine/route/follow.h"

#include <glib/gi18n.h>

/* Loops. A ship comes home on another shore than the one that it first left from, so a lap is
 * planned from a shore back to that same shore, and a lead-in brings the ship there if need be. */

/* The query for a whole lap from home, at the steady pace. */
static Query *lap_query(const World *world, const Request *request, Direction shore, GError **error)
{
    g_autoptr(Request) lap = request_copy(request);
    lap->stops_passed = 0;
    lap->start_wait_weeks = 0;
    Query *query = query_new_at(world, lap, request->has_home ? &request->home : NULL, error);
    if (query) {
        query->shore = shore;
        query->first_week = PACE_WEEKS;
    }
    return query;
}

static bool follow_lap(const World *world, const Request *request, const guint8 *marks,
                       guint length, Direction shore, Route *route, GError **error)
{
    g_autoptr(Query) query = lap_query(world, request, shore, error);
    return query && follow(query, marks, length, route, error);
}

static Direction last_shore(const Route *route)
{
    return route_leg(route, route->legs->len - 1)->shore;
}

static Route *loop_follow(const World *world, const Request *request, const GByteArray *course,
                          int lap_start, GError **error)
{
    guint lead_length = course_week_offset(course, lap_start);
    const guint8 *lap = course->data + lead_length;
    guint lap_length = course->len - lead_length;

    /* Without a lead-in, the first lap starts from where the traveller is, as it is. */
    g_autoptr(Request) first = request_copy(request);
    if (lead_length == 0)
        first->stops_passed = 0;
    g_autoptr(Query) query = query_new(world, first, error);
    g_autoptr(Route) route = route_new();
    if (!query ||
        !follow(query, course->data, lead_length > 0 ? lead_length : lap_length, route, error))
        return NULL;
    if (lead_length > 0 &&
        !follow_lap(world, request, lap, lap_length, last_shore(route), route, error))
        return NULL;

    g_autoptr(Route) again = route_new();
    if (!follow_lap(world, request, lap, lap_length, last_shore(route), again, error)) {
        g_prefix_error(error, "%s ", _("The next lap fails."));
        return NULL;
    }
    route->lap_start = lap_start;
    return g_steal_pointer(&route);
}

/* Whether a step into home can leave the traveller on that shore. */
static bool is_home_shore(const Query *lap, Direction shore)
{
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        Move move = query_move_into(lap, &lap->movers[0], lap->first_week, lap->start, side);
        if (move.price >= 0 && move.step.shore == shore)
            return true;
    }
    return false;
}

static bool is_between_laps(const Query *query, const Request *request)
{
    bool at_home = query->start == query->waypoints[query->n_waypoints - 1].region;
    return at_home && (request->stops_passed == 0 || query->n_waypoints == 1);
}

/* The directions in which a lap can begin without a lead-in, if the shore decides that. */
static DirectionSet ways_out(const World *world, const Request *request)
{
    g_autoptr(Query) query = query_new(world, request, NULL);
    return is_between_laps(query, request) ? step_departures(world, &query->movers[0].traveller)
                                           : ALL_DIRECTIONS;
}

/* Replaces `lap` by one of the same cost that begins in one of these directions, if any does. */
static void turn_lap(Solver *solver, const Request *request, Query query, DirectionSet directions,
                     Cost cost, GByteArray *lap)
{
    query.first_directions = directions;
    g_autoptr(GByteArray) other = g_byte_array_new();
    if (solver_solve(solver, &query, request, NULL, other) != SEARCH_FOUND)
        return;
    g_autoptr(Route) route = route_of_course(&query, other, NULL);
    if (route && route->cost == cost)
        g_byte_array_append(g_byte_array_set_size(lap, 0), other->data, other->len);
}

/* Joins `lap`, which begins and ends on `shore`, to where the traveller is now. */
static Route *join_lap(Solver *solver, const Request *request, const GByteArray *lap,
                       Direction shore)
{
    g_autoptr(Request) ahead = request_copy(request);
    g_autoptr(Query) query = query_new(solver->world, request, NULL);
    g_autoptr(GByteArray) course = g_byte_array_new();
    if (is_between_laps(query, request)) {
        course_append(course, COURSE_WEEK_END, request->start_wait_weeks);
        g_byte_array_append(course, lap->data, lap->len);
        Route *route = loop_follow(solver->world, request, course, request->start_wait_weeks, NULL);
        if (route)
            return route;
        g_byte_array_set_size(course, 0);
        ahead->stops_passed = 0;
        query_free(query);
        query = query_new(solver->world, ahead, NULL);
    }
    query->final_shore = (int)shore;
    if (solver_solve(solver, query, request, NULL, course) != SEARCH_FOUND)
        return NULL;
    course_append(course, COURSE_WEEK_END, request->home_wait_weeks);
    int lap_start = course_weeks(course);
    g_byte_array_append(course, lap->data, lap->len);
    return loop_follow(solver->world, ahead, course, lap_start, NULL);
}

static bool is_better(const Route *route, const Route *other)
{
    if (route->cost != other->cost)
        return route->cost < other->cost;
    if (route->storm_chance != other->storm_chance)
        return route->storm_chance < other->storm_chance;
    return route->steps->len < other->steps->len;
}

static Route *loop_plan(Solver *solver, const Request *request, GArray *trace,
                        SearchResult *outcome)
{
    Route *best = NULL;
    Cost best_lap_cost = 0;
    DirectionSet open = ways_out(solver->world, request);
    for (Direction shore = 0; shore <= DIRECTION_NONE; shore++) {
        g_autoptr(Query) query = lap_query(solver->world, request, shore, NULL);
        if (!query || !is_home_shore(query, shore))
            continue;
        query->final_shore = (int)shore;
        g_autoptr(GByteArray) lap = g_byte_array_new();
        SearchResult found = solver_solve(solver, query, request, best ? NULL : trace, lap);
        if (found == SEARCH_GAVE_UP && !best)
            *outcome = found;
        g_autoptr(Route) alone = found == SEARCH_FOUND ? route_of_course(query, lap, NULL) : NULL;
        if (!alone || (best && alone->cost > best_lap_cost))
            continue;

        if (!(open & direction_bit(route_step(alone, 0)->direction)))
            turn_lap(solver, request, *query, open, alone->cost, lap);
        course_append(lap, COURSE_WEEK_END, request->home_wait_weeks);
        g_autoptr(Route) route = join_lap(solver, request, lap, shore);
        if (route && (!best || alone->cost < best_lap_cost || is_better(route, best))) {
            g_clear_pointer(&best, route_unref);
            best = g_steal_pointer(&route);
            best_lap_cost = alone->cost;
            *outcome = SEARCH_FOUND;
        }
    }
    return best;
}

Route *trip_plan(Solver *solver, const Request *request, GArray *trace, SearchResult *result,
                 GError **error)
{
    SearchResult unwanted;
    result = result ? result : &unwanted;
    *result = SEARCH_IMPOSSIBLE;
    g_autoptr(Query) query = query_new(solver->world, request, error);
    if (!query)
        return NULL;
    if (request->trip == TRIP_LOOP)
        return loop_plan(solver, request, trace, result);
    g_autoptr(GByteArray) course = g_byte_array_new();
    *result = solver_solve(solver, query, request, trace, course);
    return *result == SEARCH_FOUND ? route_of_course(query, course, error) : NULL;
}

Route *trip_follow(const World *world, const Request *request, const GByteArray *course,
                   int lap_start, GError **error)
{
    if (lap_start >= 0)
        return loop_follow(world, request, course, lap_start, error);
    g_autoptr(Query) query = query_new(world, request, error);
    return query ? route_of_course(query, course, error) : NULL;
}

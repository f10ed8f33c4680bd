/* One member's search around the others. */
#include "engine/fleet/member.h"

#include "engine/fleet/waiting.h"
#include "engine/route/follow.h"

/* A search through weeks as well as regions has no end of ways to fail; these bound it. */
enum {
    MEMBER_NODES = 2000000,
    TIMED_NODES = 30000,
    /* The members share this many before they resort to queueing, but each gets enough for its
     * own way. */
    FLEET_NODES = 500000,
    NODES_A_WEEK = 100,
    /* In a queue, a search gets only a part of that. It is weighted, so that it accepts the loss
     * of a week rather than first trying every way to avoid it. */
    PARTS_IN_QUEUE = 4,
    WEIGHT_IN_QUEUE = 2,
    SHORT_WAIT_WEEKS = 2,
};

FleetMember *fleet_slowest(const Fleet *fleet)
{
    FleetMember *slowest = fleet->members;
    for (guint i = 1; i < fleet->n_members; i++)
        if (route_weeks(fleet->members[i].alone) > route_weeks(slowest->alone))
            slowest = &fleet->members[i];
    return slowest;
}

void member_set_route(FleetMember *member, Route *route)
{
    g_clear_pointer(&member->route, route_unref);
    member->route = route;
}

Reservations *fleet_new_reservations(const Fleet *fleet)
{
    const FleetTerms *terms = fleet->terms;
    int room = terms->max_per_region > 0 ? terms->max_per_region : G_MAXINT;
    /* Those who sail together plan as one, but need a place each. */
    if (terms->sail_together)
        room -= (int)fleet->n_members - 1;
    Reservations *reservations = reservations_new(room, terms->window);
    /* A loop has no end, so its laps are reserved until well after the fleet should have arrived.
     */
    int far_week =
        2 * MAX(fleet->weeks, route_weeks(fleet_slowest(fleet)->alone)) + (int)fleet->n_members;
    for (guint i = 0; fleet->others && i < fleet->others->len; i++) {
        const Route *other = g_ptr_array_index(fleet->others, i);
        reservations_add_route(reservations, other, fleet->solver->world->turn - other->first_turn,
                               far_week);
    }
    return reservations;
}

/* A backward search pays where members can share it. */
static bool is_guided(const Fleet *fleet, const Query *query)
{
    return fleet->terms->method == FLEET_HIERARCHICAL && query->goal == GOAL_REGION &&
           !query->marches;
}

Route *fleet_route_alone(const Fleet *fleet, Ways *ways, const Request *request, const Query *query)
{
    Backward *shared = is_guided(fleet, query) ? ways_backward(ways, query) : NULL;
    g_autoptr(GByteArray) course = g_byte_array_new();
    SearchResult result = solver_solve_sharing(fleet->solver, query, request, shared, NULL, course);
    return result == SEARCH_FOUND ? route_of_course(query, course, NULL) : NULL;
}

/* Sets `route` if one is found. */
static SearchResult search_around(Fleet *fleet, const FleetMember *member, const Query *query,
                                  Tactics tactics, Route **route)
{
    tactics.uses_hex = true;
    if (is_guided(fleet, query))
        tactics.backward = ways_backward(fleet->ways, member->query);
    g_autoptr(GByteArray) course = g_byte_array_new();
    SearchResult result = solver_search(fleet->solver, query, &tactics, course);
    *route = result == SEARCH_FOUND ? route_of_course(query, course, NULL) : NULL;
    return result;
}

/* How long the member would wait to arrive just before the last who has queued on the same way. */
static int likely_wait(const Fleet *fleet, const FleetMember *member)
{
    for (guint i = fleet->queue->len; i-- > 0;) {
        const FleetMember *other = fleet->queue->pdata[i];
        if (query_same_way(other->query, member->query))
            return other->queued_weeks - route_weeks(member->alone) - 1;
    }
    return 0;
}

/* The route after the shortest wait at the start with which one is found within the budget. From
 * `wait` it goes up or down by leaps, and then narrows down. */
static Route *search_after_wait(Fleet *fleet, const FleetMember *member, const Query *query,
                                int wait, int64_t budget)
{
    Tactics tactics = {.weight = WEIGHT_IN_QUEUE, .budget = budget};
    int too_short = -1;
    /* No wait needs to outlast the last reservation. */
    int enough = reservations_horizon(query->reservations) + 2;
    wait = CLAMP(wait, 0, enough - 1);
    Route *best = NULL;
    for (int leap = 1; too_short + 1 < enough; leap *= 2) {
        Query later = *query;
        later.start_wait_weeks += wait;
        g_autoptr(Route) route = NULL;
        if (search_around(fleet, member, &later, tactics, &route) == SEARCH_GAVE_UP) {
            too_short = wait;
            wait = MIN(wait + leap, (too_short + enough) / 2);
        } else {
            enough = wait;
            wait = MAX(wait - leap, (too_short + enough) / 2);
        }
        if (route && (!best || route->cost <= best->cost)) {
            g_clear_pointer(&best, route_unref);
            best = g_steal_pointer(&route);
        }
    }
    return best;
}

/* Behind a long queue there are countless ways to pass the time, and A* would try them all. So a
 * member that finds no way soon waits at its start, where it is in nobody's way. */
static Route *search_queued(Fleet *fleet, FleetMember *member, const Query *query)
{
    int64_t budget =
        MAX(FLEET_NODES / fleet->n_members, (guint)route_weeks(member->alone) * NODES_A_WEEK);
    Route *route = NULL;
    if (is_guided(fleet, query)) {
        int wait = likely_wait(fleet, member);
        Tactics exact = {.budget = wait > SHORT_WAIT_WEEKS ? budget / PARTS_IN_QUEUE : budget};
        if (search_around(fleet, member, query, exact, &route) != SEARCH_GAVE_UP)
            return route;
        route = search_after_wait(fleet, member, query, wait, budget / PARTS_IN_QUEUE);
    }
    if (route) {
        member->queued_weeks = route_weeks(route);
        g_ptr_array_add(fleet->queue, member);
    } else {
        search_around(fleet, member, query, (Tactics){.budget = MEMBER_NODES}, &route);
    }
    return route;
}

/* Each week to spare multiplies the search, so all but a few are first spent at the start. */
static Route *search_timed(Fleet *fleet, const FleetMember *member, Query query)
{
    int least_wait = query.start_wait_weeks;
    int spare = MAX(0, fleet->weeks - route_weeks(member->alone));
    query.exact_weeks = fleet->weeks;
    for (int slack = 0;; slack = MIN(2 * slack + 1, spare)) {
        query.start_wait_weeks = least_wait + spare - slack;
        Route *route = NULL;
        search_around(fleet, member, &query, (Tactics){.budget = TIMED_NODES}, &route);
        if (route || slack == spare)
            return route;
    }
}

static Route *plan_timed(Fleet *fleet, const FleetMember *member, const Query *query)
{
    Route *timed = NULL;
    if (fleet->waits_at_start && route_weeks(member->alone) < fleet->weeks)
        timed = waiting_before(query, member->alone, 0, fleet->weeks);
    else
        timed = waiting_fill(fleet->solver, query, member->alone, fleet->weeks);
    return timed ? timed : search_timed(fleet, member, *query);
}

Route *member_plan(Fleet *fleet, FleetMember *member, const Reservations *reservations)
{
    Query query = *member->query;
    query.reservations = reservations;
    if (fleet->weeks > 0)
        return plan_timed(fleet, member, &query);
    if (reservations_next_clash(reservations, member->alone, 0) < 0)
        return route_ref(member->alone);
    return search_queued(fleet, member, &query);
}

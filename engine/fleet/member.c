#include "engine/fleet/member.h"

#include "engine/fleet/waiting.h"
#include "engine/search/follow.h"

#include <glib/gi18n.h>

/* A search through weeks as well as regions has no end of ways to fail; these bound it. */
enum {
    MEMBER_NODES = 2000000,
    TIMED_NODES = 30000,
    /* The members share this many before they resort to queueing, but each gets enough for its
     * own way. */
    FLEET_NODES = 500000,
    NODES_A_WEEK = 100,
};

char *fleet_name(const Fleet *fleet, const Route *route)
{
    const Ship *ship = world_find_ship(fleet->planner->world, route->ship);
    const Unit *unit = world_find_unit(fleet->planner->world, route->unit);
    if (!unit)
        return coord_to_string(route->start);
    const char *name = ship && ship->name ? ship->name : unit->name;
    return name ? g_strdup_printf("%s (%s)", name, id_text(unit->id).text)
                : g_strdup(id_text(unit->id).text);
}

void member_set_route(Member *member, Route *route)
{
    g_clear_pointer(&member->route, route_unref);
    member->route = route;
}

Reservations *fleet_new_reservations(const Fleet *fleet)
{
    const FleetTerms *terms = fleet->terms;
    Reservations *reservations = reservations_new(
        terms->max_per_region > 0 ? terms->max_per_region : G_MAXINT, terms->window);
    for (guint i = 0; fleet->others && i < fleet->others->len; i++) {
        const Route *other = g_ptr_array_index(fleet->others, i);
        reservations_add_route(reservations, other,
                               fleet->planner->world->turn - other->first_turn);
    }
    return reservations;
}

/* Members that go the same way share one backward search. */
static Distance *true_distance(Fleet *fleet, Member *member)
{
    if (fleet->terms->method != FLEET_HIERARCHICAL || !distance_serves(member->query))
        return NULL;
    for (guint i = 0; i < fleet->n_members && !member->distance; i++)
        if (fleet->members[i].owns_distance &&
            query_same_way(fleet->members[i].query, member->query))
            member->distance = fleet->members[i].distance;
    if (!member->distance) {
        member->owns_distance = true;
        member->distance = distance_new();
        distance_start(member->distance, member->query,
                       member->query->uncharted ? DISTANCE_RELAXED : DISTANCE_TRUE);
    }
    return member->distance;
}

/* Sets `route` if one is found. */
static Outcome search_around(Fleet *fleet, Member *member, const Query *query, int64_t budget,
                             Route **route)
{
    Tactics tactics = {
        .uses_hex = true, .distance = true_distance(fleet, member), .budget = budget};
    g_autoptr(GByteArray) course = g_byte_array_new();
    Outcome outcome = planner_search(fleet->planner, query, &tactics, course);
    *route = outcome == OUTCOME_FOUND ? route_of_course(query, course, NULL) : NULL;
    return outcome;
}

/* The latest arrival among those who go the same way, were due no later, and had to queue. */
static int end_of_queue(const Fleet *fleet, const Member *member)
{
    int weeks = 0;
    for (guint i = 0; i < fleet->n_members; i++) {
        const Member *other = &fleet->members[i];
        if (other->distance == member->distance &&
            route_weeks(other->alone) <= route_weeks(member->alone))
            weeks = MAX(weeks, other->queued_weeks);
    }
    return weeks;
}

/* Behind a long queue there are countless ways to pass the time, and A* would try them all. So a
 * member that finds no way soon waits at its start, where it is in nobody's way. */
static Route *search_queued(Fleet *fleet, Member *member, const Query *query)
{
    int weeks_alone = route_weeks(member->alone);
    int64_t budget = MAX(FLEET_NODES / fleet->n_members, (guint)weeks_alone * NODES_A_WEEK);
    Route *route = NULL;
    Outcome outcome = OUTCOME_GAVE_UP;
    if (true_distance(fleet, member)) {
        outcome = search_around(fleet, member, query, budget, &route);
        if (outcome != OUTCOME_GAVE_UP)
            return route;
        Query later = *query;
        for (int wait = MAX(1, end_of_queue(fleet, member) - weeks_alone - 1);
             outcome == OUTCOME_GAVE_UP && wait <= reservations_horizon(query->reservations);
             wait++) {
            later.start_wait_weeks = query->start_wait_weeks + wait;
            outcome = search_around(fleet, member, &later, budget, &route);
        }
    }
    if (route)
        member->queued_weeks = route_weeks(route);
    else
        search_around(fleet, member, query, MEMBER_NODES, &route);
    return route;
}

/* Each week to spare multiplies the search, so all but a few are first spent at the start. */
static Route *search_timed(Fleet *fleet, Member *member, Query query)
{
    int least_wait = query.start_wait_weeks;
    int spare = fleet->weeks - route_weeks(member->alone);
    query.exact_weeks = fleet->weeks;
    for (int slack = 0;; slack = MIN(2 * slack + 1, spare)) {
        query.start_wait_weeks = least_wait + spare - slack;
        Route *route = NULL;
        search_around(fleet, member, &query, TIMED_NODES, &route);
        if (route || slack == spare)
            return route;
    }
}

Route *member_plan(Fleet *fleet, Member *member, const Reservations *reservations)
{
    Query query = *member->query;
    query.reservations = reservations;
    if (fleet->weeks > 0) {
        Route *timed = waiting_fill(fleet->planner, &query, member->alone, fleet->weeks);
        return timed ? timed : search_timed(fleet, member, query);
    }
    if (reservations_first_clash(reservations, member->alone) < 0)
        return route_ref(member->alone);
    return search_queued(fleet, member, &query);
}

void fleet_blame(const Fleet *fleet, const Member *member, const Route *wanted,
                 const Reservations *reservations, GError **error)
{
    if (!error)
        return;
    g_autoptr(Route) route =
        waiting_fill(fleet->planner, member->query, wanted, MAX(fleet->weeks, route_weeks(wanted)));
    g_autofree char *name = fleet_name(fleet, wanted);
    int week = route ? reservations_first_clash(reservations, route) : -1;
    if (week < 0) {
        g_set_error(error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE,
                    _("%s has no way to arrive in turn %d: its conditions or the others leave it "
                      "nowhere to wait."),
                    name, wanted->first_turn + fleet->weeks);
        return;
    }
    Coord at = route_leg(route, (guint)week)->end;
    g_autofree char *blocker = fleet_name(fleet, reservations_blocker(reservations, at, week));
    g_autofree char *place = world_describe_place(fleet->planner->world, at);
    g_set_error(error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE,
                _("%s blocks %s in %s in week %d, and no way round was found."), blocker, name,
                place, week + 1);
}

#include "engine/fleet/member.h"

#include "engine/fleet/waiting.h"
#include "engine/search/follow.h"

#include <glib/gi18n.h>

/* A search through weeks as well as regions has no end of ways to fail; these bound it. */
enum {
    MEMBER_NODES = 2000000,
    TIMED_NODES = 30000,
};

char *route_holder_name(const Route *route)
{
    return route->unit != ID_NONE ? g_strdup(id_text(route->unit).text)
                                  : coord_to_string(route->start);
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

static Route *search_around(Fleet *fleet, Member *member, const Query *query)
{
    Tactics tactics = {.uses_hex = true,
                       .distance = true_distance(fleet, member),
                       .budget = query->exact_weeks > 0 ? TIMED_NODES : MEMBER_NODES};
    g_autoptr(GByteArray) course = g_byte_array_new();
    if (planner_search(fleet->planner, query, &tactics, course) != OUTCOME_FOUND)
        return NULL;
    return route_of_course(query, course, NULL);
}

/* Each week to spare multiplies the search, so all but a few are first spent at the start. */
static Route *search_timed(Fleet *fleet, Member *member, Query query)
{
    int least_wait = query.start_wait_weeks;
    int spare = fleet->weeks - route_weeks(member->alone);
    query.exact_weeks = fleet->weeks;
    for (int slack = 0;; slack = MIN(2 * slack + 1, spare)) {
        query.start_wait_weeks = least_wait + spare - slack;
        Route *route = search_around(fleet, member, &query);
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
    return search_around(fleet, member, &query);
}

void fleet_blame(const Fleet *fleet, const Member *member, const Route *wanted,
                 const Reservations *reservations, GError **error)
{
    if (!error)
        return;
    g_autoptr(Route) route =
        waiting_fill(fleet->planner, member->query, wanted, MAX(fleet->weeks, route_weeks(wanted)));
    g_autofree char *name = route_holder_name(wanted);
    int week = route ? reservations_first_clash(reservations, route) : -1;
    if (week < 0) {
        g_set_error(error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE,
                    _("%s has no way to arrive in turn %d: its conditions or the others leave it "
                      "nowhere to wait."),
                    name, wanted->first_turn + fleet->weeks);
        return;
    }
    Coord at = route_leg(route, (guint)week)->end;
    g_autofree char *blocker = route_holder_name(reservations_blocker(reservations, at, week));
    g_autofree char *place = world_describe_place(fleet->planner->world, at);
    g_set_error(error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE,
                _("%s blocks %s in %s in week %d, and no way round was found."), blocker, name,
                place, week + 1);
}

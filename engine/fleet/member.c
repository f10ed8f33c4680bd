#include "engine/fleet/member.h"

#include "engine/fleet/waiting.h"
#include "engine/search/follow.h"

#include <glib/gi18n.h>

/* A search through weeks as well as regions has no end of ways to fail; this bounds it. */
enum {
    MEMBER_NODES = 2000000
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
        if (fleet->members[i].own_search && query_same_way(fleet->members[i].query, member->query))
            member->distance = fleet->members[i].distance;
    if (!member->distance) {
        member->own_search = search_new();
        member->distance = distance_new(member->query, DISTANCE_TRUE, 0, member->own_search);
    }
    return member->distance;
}

static Route *search_around(Fleet *fleet, Member *member, const Query *query)
{
    Tactics tactics = {.uses_hex = true,
                       .distances[DISTANCE_TRUE] = true_distance(fleet, member),
                       .budget = MEMBER_NODES};
    g_autoptr(GByteArray) course = g_byte_array_new();
    if (planner_search(fleet->planner, query, &tactics, course) != OUTCOME_FOUND)
        return NULL;
    return route_of_course(query, course, NULL);
}

Route *member_plan(Fleet *fleet, Member *member, const Reservations *reservations)
{
    Query query = *member->query;
    query.reservations = reservations;
    g_autoptr(Route) route = reservations_first_clash(reservations, member->alone) < 0
                                 ? route_ref(member->alone)
                                 : search_around(fleet, member, &query);
    if (!route || fleet->weeks == 0 || route_weeks(route) == fleet->weeks)
        return g_steal_pointer(&route);

    Route *timed = waiting_fill(fleet->planner, &query, route, fleet->weeks);
    query.exact_weeks = fleet->weeks;
    return timed ? timed : search_around(fleet, member, &query);
}

void fleet_blame(const Fleet *fleet, const Route *route, const Reservations *reservations,
                 GError **error)
{
    g_autofree char *name = route_holder_name(route);
    int week = reservations_first_clash(reservations, route);
    if (week < 0) {
        g_set_error(error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE,
                    _("%s has no way to arrive in turn %d: its conditions or the others leave it "
                      "nowhere to wait."),
                    name, route->first_turn + fleet->weeks);
        return;
    }
    Coord at = route_leg(route, (guint)week)->end;
    g_autofree char *blocker = route_holder_name(reservations_blocker(reservations, at, week));
    g_autofree char *place = world_describe_place(fleet->planner->world, at);
    g_set_error(error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE,
                _("%s blocks %s in %s in week %d, and there is no way round."), blocker, name,
                place, week + 1);
}

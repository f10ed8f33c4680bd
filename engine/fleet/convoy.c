/* Sailing together: the members gather, and go on as one traveller that can do only what all can.
 */
#include "engine/fleet/meeting.h"
#include "engine/fleet/methods.h"
#include "engine/fleet/waiting.h"
#include "engine/planner/trip.h"
#include "engine/route/follow.h"

#include <glib/gi18n.h>

enum {
    GATHER_WEEKS_MAX = 255,
    /* How many places to compare among those that all can reach equally soon, and to try. */
    PLACES_COMPARED = 6,
    PLACES_TRIED = 60,
    /* After so many nodes, only the most promising place of each week is tried. */
    ENOUGH_NODES = 1000000,
};

/* The member with the most stops still ahead; the others have passed the first, or start there. */
static const FleetMember *leader_of(const Fleet *fleet)
{
    const FleetMember *leader = &fleet->members[0];
    for (guint i = 1; i < fleet->n_members; i++)
        if (fleet->members[i].query->n_waypoints > leader->query->n_waypoints)
            leader = &fleet->members[i];
    return leader;
}

static bool can_follow(const Query *query, const Query *leader)
{
    return !query->marches && !query->returns_home && query->goal == GOAL_REGION &&
           (query->movers[0].traveller.mode == TRAVEL_SAILING) ==
               (leader->movers[0].traveller.mode == TRAVEL_SAILING) &&
           query_ends_like(query, leader);
}

/* The leader's request, with the conditions of all. */
static Request *joint_request(const Fleet *fleet)
{
    Request *joint = request_copy(leader_of(fleet)->request);
    joint->start_wait_weeks = 0;
    for (guint i = 0; i < fleet->n_members; i++) {
        const Request *request = fleet->members[i].request;
        for (int condition = 0; condition < conditions_count(); condition++) {
            joint->modes[condition] = MAX(joint->modes[condition], request->modes[condition]);
            joint->prices[condition] = MAX(joint->prices[condition], request->prices[condition]);
        }
        g_array_append_vals(joint->avoid, request->avoid->data, request->avoid->len);
        joint->unknown_is_sea = joint->unknown_is_sea && request->unknown_is_sea;
        if (!joint->land_from || joint->land_from & request->land_from)
            joint->land_from =
                joint->land_from ? joint->land_from & request->land_from : request->land_from;
    }
    return joint;
}

/* The member's request, with the meeting place for its target. */
static Request *request_to_meet(const Fleet *fleet, const FleetMember *member, Coord at)
{
    Request *request = request_copy(member->request);
    g_array_set_size(request->stops, 0);
    request->to = at;
    request->land_from = coord_equal(at, member->request->to) ? request->land_from : 0;
    if (fleet->meeting_sides) {
        request->land_from = fleet->meeting_sides;
        request->modes[condition_find("landing")] = MODE_STRICT;
    }
    return request;
}

static bool starts_at(const FleetMember *member, Coord at)
{
    return coord_equal(member->alone->start, at);
}

/* Adds to `ways` each member's best route to the meeting place, which is empty for one that starts
 * there. Returns the weeks by which all can be there, or -1. */
static int find_ways_to(Fleet *fleet, Coord at, GPtrArray *ways)
{
    int weeks = 0;
    for (guint i = 0; i < fleet->n_members; i++) {
        const FleetMember *member = &fleet->members[i];
        g_autoptr(Request) request = request_to_meet(fleet, member, at);
        Route *way = member->twin < i        ? route_ref(g_ptr_array_index(ways, member->twin))
                     : starts_at(member, at) ? route_new()
                                             : trip_plan(fleet->solver, request, NULL, NULL, NULL);
        if (!way)
            return -1;
        g_ptr_array_add(ways, way);
        weeks = MAX(weeks, MAX(route_weeks(way), member->query->start_wait_weeks));
    }
    return weeks;
}

/* Makes the member's way to the meeting take just so many weeks, and appends it to `course`. Moves
 * `traveller` to its end. */
static bool gather(Fleet *fleet, const FleetMember *member, const Route *way, int weeks,
                   GByteArray *course, Traveller *traveller)
{
    if (route_weeks(way) == 0) {
        course_append(course, COURSE_WEEK_END, weeks);
        return true;
    }
    g_autoptr(Request) request = request_to_meet(fleet, member, route_end(way));
    g_autoptr(Query) query =
        query_new_on(fleet->solver->world, request, member->query->uncharted, NULL);
    g_autoptr(Route) timed = waiting_fill(fleet->solver, query, way, weeks);
    if (!timed)
        return false;
    g_byte_array_append(course, timed->course->data, timed->course->len);
    traveller->at = route_end(timed);
    traveller->shore = route_leg(timed, timed->legs->len - 1)->shore;
    return true;
}

/* Appends each member's course to the meeting to `courses`, and narrows the joint query to what all
 * of them can do from there. */
static bool gather_all(Fleet *fleet, const GPtrArray *ways, int weeks, Query *joint,
                       GPtrArray *courses)
{
    for (guint i = 0; i < fleet->n_members; i++) {
        const FleetMember *member = &fleet->members[i];
        Traveller traveller = member->query->movers[0].traveller;
        GByteArray *course = g_byte_array_new();
        g_ptr_array_add(courses, course);
        if (!gather(fleet, member, g_ptr_array_index(ways, i), weeks, course, &traveller))
            return false;
        if (traveller.shore != DIRECTION_NONE)
            joint->first_directions &= step_departures(fleet->solver->world, &traveller);
        traveller_join(&joint->movers[0].traveller, &traveller);
    }
    joint->shore = DIRECTION_NONE;
    joint->first_week = weeks;
    return true;
}

static bool sail_on(Fleet *fleet, const Request *request, Query *joint, GByteArray *course)
{
    joint->movers[0].prices = prices_new(request, &joint->movers[0].traveller);
    joint->movers[1] = joint->movers[0];
    if (solver_solve(fleet->solver, joint, request, NULL, course) != SEARCH_FOUND)
        return false;
    if (fleet->weeks == 0)
        return true;
    g_autoptr(Route) route = route_of_course(joint, course, NULL);
    g_autoptr(Route) timed =
        route ? waiting_fill(fleet->solver, joint, route, fleet->weeks - joint->first_week) : NULL;
    if (timed)
        g_byte_array_append(g_byte_array_set_size(course, 0), timed->course->data,
                            timed->course->len);
    return timed != NULL;
}

/* The routes of all if they gather there, or NULL. */
static GPtrArray *routes_by(Fleet *fleet, Coord at)
{
    g_autoptr(Request) request = joint_request(fleet);
    g_autoptr(Query) joint = query_new_at(fleet->solver->world, request, &at, NULL);
    g_autoptr(GPtrArray) ways = g_ptr_array_new_with_free_func((GDestroyNotify)route_unref);
    int weeks = joint ? find_ways_to(fleet, at, ways) : -1;
    if (weeks < 0)
        return NULL;
    g_autoptr(Reservations) outside =
        fleet->terms->max_per_region > 0 ? fleet_new_reservations(fleet) : NULL;
    joint->reservations = outside;
    bool ends_there = weeks > 0 && joint->n_waypoints == 1 && joint->start == joint->target;
    g_autoptr(GPtrArray) courses =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_byte_array_unref);
    g_autoptr(GByteArray) shared = g_byte_array_new();
    if (!gather_all(fleet, ways, ends_there && fleet->weeks ? fleet->weeks : weeks, joint,
                    courses) ||
        (!ends_there && !sail_on(fleet, request, joint, shared)))
        return NULL;

    g_autoptr(GPtrArray) routes = g_ptr_array_new_with_free_func((GDestroyNotify)route_unref);
    for (guint i = 0; i < fleet->n_members; i++) {
        GByteArray *course =
            g_byte_array_append(g_ptr_array_index(courses, i), shared->data, shared->len);
        Query own = *fleet->members[i].query;
        own.reservations = outside;
        Route *route = route_of_course(&own, course, NULL);
        if (!route)
            return NULL;
        g_ptr_array_add(routes, route);
    }
    return g_steal_pointer(&routes);
}

static int64_t total_cost(const GPtrArray *routes)
{
    int64_t total = 0;
    for (guint i = 0; i < routes->len; i++)
        total += ((const Route *)g_ptr_array_index(routes, i))->cost;
    return total;
}

/* Takes over `routes`, which may be NULL. */
static void keep_cheaper(GPtrArray **best, GPtrArray *routes)
{
    g_autoptr(GPtrArray) dearer = routes;
    if (routes && (!*best || total_cost(routes) < total_cost(*best))) {
        dearer = *best;
        *best = routes;
    }
}

/* Ships on different shores cannot put out together, so all may have to land on one, such as that
 * of a member who lies there already. */
static GPtrArray *routes_by_chosen(Fleet *fleet, Coord at)
{
    GPtrArray *best = routes_by(fleet, at);
    for (Direction side = best ? DIRECTION_NONE : 0; side < DIRECTION_NONE; side++) {
        fleet->meeting_sides = direction_bit(side);
        keep_cheaper(&best, routes_by(fleet, at));
    }
    fleet->meeting_sides = 0;
    return best;
}

/* The routes by the best of the first few meetings that take so many weeks, or NULL. */
static GPtrArray *routes_by_best(Fleet *fleet, const GArray *meetings, int weeks)
{
    GPtrArray *best = NULL;
    int tried = 0;
    int compared = 0;
    for (guint i = 0; i < meetings->len && tried < PLACES_TRIED && compared < PLACES_COMPARED;
         i++) {
        const Meeting *meeting = &g_array_index(meetings, Meeting, i);
        if (meeting->weeks != weeks)
            continue;
        GPtrArray *routes =
            routes_by(fleet, world_region(fleet->solver->world, meeting->region)->at);
        tried++;
        compared += routes != NULL;
        keep_cheaper(&best, routes);
        if (fleet->solver->expanded > ENOUGH_NODES)
            break;
    }
    return best;
}

static GPtrArray *routes_by_earliest(Fleet *fleet)
{
    Coord next = leader_of(fleet)->query->waypoints[0].at;
    /* At the latest they meet in the target. */
    int latest = MIN(route_weeks(fleet_slowest(fleet)), GATHER_WEEKS_MAX);
    for (int weeks = 0; weeks <= latest;) {
        int reach = MIN(weeks + weeks / 2, latest);
        g_autoptr(GArray) meetings = meetings_within(fleet, reach, next);
        for (; weeks <= reach; weeks++) {
            GPtrArray *routes = routes_by_best(fleet, meetings, weeks);
            if (routes)
                return routes;
        }
    }
    return NULL;
}

bool fleet_sail_together(Fleet *fleet, GError **error)
{
    const FleetTerms *terms = fleet->terms;
    const FleetMember *leader = leader_of(fleet);
    bool gathered = true;
    for (guint i = 0; i < fleet->n_members; i++) {
        gathered = gathered && starts_at(&fleet->members[i], leader->alone->start);
        if (!can_follow(fleet->members[i].query, leader->query)) {
            g_set_error_literal(error, PLANNER_ERROR, PLANNER_ERROR_BAD_REQUEST,
                                _("To travel together, all need the same stops and target, one "
                                  "way, and all by sea or all by land."));
            return false;
        }
    }
    bool chosen = terms->has_meeting && !gathered;
    g_autoptr(GPtrArray) routes =
        chosen ? routes_by_chosen(fleet, terms->meeting) : routes_by_earliest(fleet);
    if (!routes) {
        g_autofree char *place = world_describe_place(fleet->solver->world, terms->meeting);
        if (terms->arrive_together && terms->arrival_turn > 0)
            g_set_error(error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE,
                        _("They cannot gather first and still arrive in turn %d."),
                        terms->arrival_turn);
        else if (chosen)
            g_set_error(error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE,
                        _("They cannot all gather in %s and go on together from there."), place);
        else
            g_set_error_literal(error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE,
                                _("There is no place where all can gather and go on together."));
        return false;
    }
    for (guint i = 0; i < fleet->n_members; i++)
        member_set_route(&fleet->members[i], route_ref(g_ptr_array_index(routes, i)));
    return true;
}

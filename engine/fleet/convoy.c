/* Sailing together: the members gather, and go on as one traveller that can do only what all can.
 */
#include "engine/fleet/meeting.h"
#include "engine/fleet/methods.h"
#include "engine/fleet/waiting.h"
#include "engine/route/follow.h"
#include "engine/travel/grammar.h"

#include <glib/gi18n.h>

enum {
    GATHER_WEEKS_MAX = 255,
    /* How many places to compare among those that all can reach equally soon, and to try. */
    PLACES_COMPARED = 6,
    PLACES_TRIED = 60,
    /* A large fleet compares fewer: no more once it has found so many routes. */
    ROUTES_COMPARED = 100,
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

/* A member's way to the meeting place. */
typedef struct {
    FleetMember *member;
    double least_weeks;
    Query *query; /* NULL, as is the route, for one that starts there */
    Route *route;
} Approach;

/* An attempt to gather in one place. */
typedef struct {
    Coord at;
    int due_weeks;          /* by which all are expected */
    FleetMember *latecomer; /* who is not, although it has not been asked */
    Approach *approaches;   /* by member */
    int weeks;              /* by which all are there */
} Gathering;

static int compare_approaches(gconstpointer a, gconstpointer b)
{
    double one = (*(const Approach *const *)a)->least_weeks;
    double other = (*(const Approach *const *)b)->least_weeks;
    return (one < other) - (one > other);
}

/* The approaches that need a search, first those that are the likeliest to be late. */
static GPtrArray *list_approaches(const Fleet *fleet, const Gathering *gathering)
{
    GPtrArray *order = g_ptr_array_new();
    for (guint i = 0; i < fleet->n_members; i++) {
        FleetMember *member = &fleet->members[i];
        double steps = world_distance(fleet->solver->world, member->alone->start, gathering->at);
        int points = MAX(member->query->movers[0].traveller.most_points, 1);
        gathering->approaches[i] = (Approach){.member = member, .least_weeks = steps / points};
        if (member->twin == i && !starts_at(member, gathering->at))
            g_ptr_array_add(order, &gathering->approaches[i]);
    }
    g_ptr_array_sort(order, compare_approaches);
    return order;
}

static bool find_approaches(Fleet *fleet, Gathering *gathering)
{
    g_autoptr(GPtrArray) order = list_approaches(fleet, gathering);
    g_autoptr(Ways) ways = ways_new(fleet->solver);
    for (guint i = 0; i < order->len; i++) {
        Approach *approach = g_ptr_array_index(order, i);
        FleetMember *member = approach->member;
        g_autoptr(Request) request = request_to_meet(fleet, member, gathering->at);
        approach->query =
            query_new_on(fleet->solver->world, request, member->query->uncharted, NULL);
        if (approach->query)
            approach->route = fleet_route_alone(fleet, ways, request, approach->query);
        int weeks = approach->route ? route_weeks(approach->route) : G_MAXINT;
        if (weeks > gathering->due_weeks && !member->sets_pace)
            gathering->latecomer = member;
        if (!approach->route || gathering->latecomer)
            return false;
        gathering->weeks = MAX(gathering->weeks, weeks);
    }
    for (guint i = 0; i < fleet->n_members; i++)
        gathering->weeks = MAX(gathering->weeks, fleet->members[i].query->start_wait_weeks);
    return true;
}

/* Makes the approach take just so many weeks, and appends it to `course`. Moves `traveller` to its
 * end. */
static bool gather(Fleet *fleet, const Approach *approach, int weeks, GByteArray *course,
                   Traveller *traveller)
{
    if (!approach->route) {
        course_append(course, COURSE_WEEK_END, weeks);
        return true;
    }
    g_autoptr(Route) timed = waiting_fill(fleet->solver, approach->query, approach->route, weeks);
    if (!timed)
        return false;
    g_byte_array_append(course, timed->course->data, timed->course->len);
    traveller->at = route_end(timed);
    traveller->shore = route_leg(timed, timed->legs->len - 1)->shore;
    return true;
}

/* Appends each member's course to the meeting to `courses`, and narrows the joint query to what all
 * of them can do from there. */
static bool gather_all(Fleet *fleet, const Approach *approaches, int weeks, Query *joint,
                       GPtrArray *courses)
{
    for (guint i = 0; i < fleet->n_members; i++) {
        const FleetMember *member = &fleet->members[i];
        Traveller traveller = member->query->movers[0].traveller;
        GByteArray *course = g_byte_array_new();
        g_ptr_array_add(courses, course);
        if (!gather(fleet, &approaches[member->twin], weeks, course, &traveller))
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

static GPtrArray *routes_after(Fleet *fleet, const Gathering *gathering)
{
    g_autoptr(Request) request = joint_request(fleet);
    g_autoptr(Query) joint = query_new_at(fleet->solver->world, request, &gathering->at, NULL);
    if (!joint)
        return NULL;
    int weeks = gathering->weeks;
    g_autoptr(Reservations) outside =
        fleet->terms->max_per_region > 0 ? fleet_new_reservations(fleet) : NULL;
    joint->reservations = outside;
    bool ends_there = weeks > 0 && joint->n_waypoints == 1 && joint->start == joint->target;
    g_autoptr(GPtrArray) courses =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_byte_array_unref);
    g_autoptr(GByteArray) shared = g_byte_array_new();
    if (!gather_all(fleet, gathering->approaches, ends_there && fleet->weeks ? fleet->weeks : weeks,
                    joint, courses) ||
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

/* The routes of all if they gather there, or NULL. */
static GPtrArray *routes_by(Fleet *fleet, Coord at, int due_weeks, FleetMember **latecomer)
{
    g_autofree Approach *approaches = g_new(Approach, fleet->n_members);
    Gathering gathering = {.at = at, .due_weeks = due_weeks, .approaches = approaches};
    GPtrArray *routes = find_approaches(fleet, &gathering) ? routes_after(fleet, &gathering) : NULL;
    for (guint i = 0; i < fleet->n_members; i++) {
        query_free(approaches[i].query);
        g_clear_pointer(&approaches[i].route, route_unref);
    }
    if (latecomer)
        *latecomer = gathering.latecomer;
    return routes;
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
    GPtrArray *best = routes_by(fleet, at, G_MAXINT, NULL);
    for (Direction side = best ? DIRECTION_NONE : 0; side < DIRECTION_NONE; side++) {
        fleet->meeting_sides = direction_bit(side);
        keep_cheaper(&best, routes_by(fleet, at, G_MAXINT, NULL));
    }
    fleet->meeting_sides = 0;
    return best;
}

/* The routes by the best of the first few places, or NULL. It stops short at a latecomer. */
static GPtrArray *routes_by_best(Fleet *fleet, const GArray *places, FleetMember **latecomer)
{
    GPtrArray *best = NULL;
    guint compared = 0;
    for (guint i = 0; i < MIN(places->len, PLACES_TRIED); i++) {
        const Meeting *meeting = &g_array_index(places, Meeting, i);
        Coord at = world_region(fleet->solver->world, meeting->region)->at;
        GPtrArray *routes = routes_by(fleet, at, meeting->weeks, latecomer);
        compared += routes != NULL;
        keep_cheaper(&best, routes);
        if ((*latecomer && !best) || compared == PLACES_COMPARED ||
            compared * fleet->n_members >= ROUTES_COMPARED ||
            fleet->solver->expanded > ENOUGH_NODES)
            break;
    }
    return best;
}

static GPtrArray *routes_by_earliest(Fleet *fleet)
{
    Coord next = leader_of(fleet)->query->waypoints[0].at;
    /* At the latest they meet in the target. */
    int latest = MIN(route_weeks(fleet_slowest(fleet)->alone), GATHER_WEEKS_MAX);
    for (int weeks = 0; weeks <= latest;) {
        int reach = MIN(weeks + weeks / 2, latest);
        g_autoptr(GArray) meetings = meetings_within(fleet, reach);
        while (weeks <= reach) {
            g_autoptr(GArray) places = meetings_after(fleet, meetings, weeks, next);
            FleetMember *latecomer = NULL;
            GPtrArray *routes = routes_by_best(fleet, places, &latecomer);
            if (routes)
                return routes;
            if (latecomer)
                meetings_narrow(fleet, meetings, latecomer, reach);
            else
                weeks++;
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
        if (!can_follow(fleet->members[i].query, leader->query))
            return fail_bad_request(error,
                                    _("To travel together, all need the same stops and target, one "
                                      "way, and all by sea or all by land."));
    }
    bool chosen = terms->has_meeting && !gathered;
    g_autoptr(GPtrArray) routes =
        chosen ? routes_by_chosen(fleet, terms->meeting) : routes_by_earliest(fleet);
    if (!routes) {
        g_autofree char *place = grammar_in_place(fleet->solver->world, terms->meeting);
        if (terms->arrive_together && terms->arrival_turn > 0)
            fail_no_route(error, _("They cannot gather first and still arrive in turn %d."),
                          terms->arrival_turn);
        else if (chosen)
            fail_no_route(error, _("They cannot all gather %s and go on together from there."),
                          place);
        else
            fail_no_route(error, _("There is no place where all can gather and go on together."));
        return false;
    }
    for (guint i = 0; i < fleet->n_members; i++)
        member_set_route(&fleet->members[i], route_ref(g_ptr_array_index(routes, i)));
    return true;
}

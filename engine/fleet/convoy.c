/* Sailing together: the members gather, and go on as one traveller that can do only what all can.
 */
#include "engine/fleet/member.h"

#include "engine/fleet/waiting.h"
#include "engine/search/follow.h"

#include <glib/gi18n.h>

enum {
    GATHER_WEEKS_MAX = 255,
    /* How many places to compare among those that all can reach equally soon, and to try in all. */
    PLACES_COMPARED = 6,
    PLACES_TRIED = 60,
};

typedef struct {
    RegionId region;
    int weeks;
    int32_t onward;
} Place;

static bool same_journey(const Query *a, const Query *b)
{
    if (a->n_waypoints != b->n_waypoints || a->marches || a->returns_home ||
        a->goal != GOAL_REGION ||
        (a->movers[0].traveller.mode == TRAVEL_SAILING) !=
            (b->movers[0].traveller.mode == TRAVEL_SAILING))
        return false;
    for (int i = 0; i < a->n_waypoints; i++)
        if (!coord_equal(a->waypoints[i].at, b->waypoints[i].at))
            return false;
    return true;
}

/* The first member's request, with the conditions of all. */
static Request *joint_request(const Fleet *fleet)
{
    Request *joint = request_copy(fleet->members[0].request);
    joint->start_wait_weeks = 0;
    for (guint i = 1; i < fleet->n_members; i++) {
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

/* The member's way to the meeting place, or NULL. One that is there already gets no steps. */
static Route *gather(Fleet *fleet, const Member *member, Coord at, int weeks)
{
    g_autoptr(Request) request = request_copy(member->request);
    g_array_set_size(request->stops, 0);
    request->to = at;
    request->land_from = coord_equal(at, member->request->to) ? request->land_from : 0;
    Outcome outcome;
    g_autoptr(Route) route = planner_attempt(fleet->planner, request, NULL, &outcome, NULL);
    if (!route || weeks == 0)
        return g_steal_pointer(&route);
    g_autoptr(Query) query = query_new(fleet->planner->world, request, NULL);
    return waiting_fill(fleet->planner, query, route, weeks);
}

static bool starts_at(const Member *member, Coord at)
{
    return coord_equal(member->alone->start, at);
}

/* The week by which all can be there, or -1. */
static int gathering_weeks(Fleet *fleet, Coord at)
{
    int weeks = 0;
    for (guint i = 0; i < fleet->n_members; i++) {
        if (starts_at(&fleet->members[i], at)) {
            weeks = MAX(weeks, fleet->members[i].query->start_wait_weeks);
            continue;
        }
        g_autoptr(Route) route = gather(fleet, &fleet->members[i], at, 0);
        if (!route)
            return -1;
        weeks = MAX(weeks, route_weeks(route));
    }
    return weeks;
}

/* Appends each member's way to the meeting to `courses`, and narrows the joint query to what all
 * of them can do from there. */
static bool gather_all(Fleet *fleet, Coord at, int weeks, Query *joint, GPtrArray *courses)
{
    for (guint i = 0; i < fleet->n_members; i++) {
        const Member *member = &fleet->members[i];
        Traveller traveller = member->query->movers[0].traveller;
        GByteArray *course = g_byte_array_new();
        g_ptr_array_add(courses, course);
        if (starts_at(member, at)) {
            course_append(course, COURSE_WEEK_END, weeks);
        } else {
            g_autoptr(Route) route = gather(fleet, member, at, weeks);
            if (!route)
                return false;
            g_byte_array_append(course, route->course->data, route->course->len);
            traveller.at = at;
            traveller.shore = route_leg(route, route->legs->len - 1)->shore;
        }
        if (traveller.shore != DIRECTION_NONE)
            joint->first_directions &= step_departures(fleet->planner->world, &traveller);
        traveller_join(&joint->movers[0].traveller, &traveller);
    }
    joint->shore = DIRECTION_NONE;
    joint->first_week = weeks;
    return true;
}

static bool sail_on(Fleet *fleet, const Request *request, Query *joint, GByteArray *course)
{
    joint->movers[0].tariff = tariff_new(request, &joint->movers[0].traveller);
    joint->movers[1] = joint->movers[0];
    if (planner_solve(fleet->planner, joint, request, NULL, course) != OUTCOME_FOUND)
        return false;
    if (fleet->weeks == 0)
        return true;
    g_autoptr(Route) route = route_of_course(joint, course, NULL);
    g_autoptr(Route) timed =
        route ? waiting_fill(fleet->planner, joint, route, fleet->weeks - joint->first_week) : NULL;
    if (timed)
        g_byte_array_append(g_byte_array_set_size(course, 0), timed->course->data,
                            timed->course->len);
    return timed != NULL;
}

/* The routes of all if they gather there, or NULL. */
static GPtrArray *routes_by(Fleet *fleet, Coord at)
{
    g_autoptr(Request) request = joint_request(fleet);
    g_autoptr(Query) joint = query_new_at(fleet->planner->world, request, &at, NULL);
    int weeks = joint ? gathering_weeks(fleet, at) : -1;
    bool ends_there = weeks > 0 && joint->n_waypoints == 1 && joint->start == joint->target;
    g_autoptr(GPtrArray) courses =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_byte_array_unref);
    g_autoptr(GByteArray) shared = g_byte_array_new();
    if (weeks < 0 ||
        !gather_all(fleet, at, ends_there && fleet->weeks ? fleet->weeks : weeks, joint, courses) ||
        (!ends_there && !sail_on(fleet, request, joint, shared)))
        return NULL;

    g_autoptr(GPtrArray) routes = g_ptr_array_new_with_free_func((GDestroyNotify)route_unref);
    for (guint i = 0; i < fleet->n_members; i++) {
        GByteArray *course =
            g_byte_array_append(g_ptr_array_index(courses, i), shared->data, shared->len);
        Route *route = route_of_course(fleet->members[i].query, course, NULL);
        if (!route)
            return NULL;
        g_ptr_array_add(routes, route);
    }
    return g_steal_pointer(&routes);
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    const Place *one = a;
    const Place *other = b;
    return one->weeks != other->weeks ? one->weeks - other->weeks : one->onward - other->onward;
}

/* The regions that all reach within `most_weeks`: the soonest first, then those nearest the goal.
 */
static GArray *common_places(Fleet *fleet, int most_weeks)
{
    const World *world = fleet->planner->world;
    GArray *places = g_array_new(FALSE, FALSE, sizeof(Place));
    for (guint i = 0; i < fleet->n_members && (i == 0 || places->len > 0); i++) {
        const Query *query = fleet->members[i].query;
        g_autofree uint8_t *weeks = planner_flood(fleet->planner, query, most_weeks);
        for (RegionId id = 0; i == 0 && (guint)id < world->regions->len; id++) {
            if (weeks[id] == 0 && id != query->start)
                continue;
            Place place = {
                id, 0, world_distance(world, world_region(world, id)->at, query->waypoints[0].at)};
            g_array_append_val(places, place);
        }
        for (guint j = places->len; j-- > 0;) {
            Place *place = &g_array_index(places, Place, j);
            if (place->region != query->start && weeks[place->region] == 0)
                g_array_remove_index_fast(places, j);
            else if (place->region != query->start)
                place->weeks = MAX(place->weeks, weeks[place->region]);
        }
    }
    g_array_sort(places, compare_places);
    return places;
}

static int64_t total_cost(const GPtrArray *routes)
{
    int64_t total = 0;
    for (guint i = 0; i < routes->len; i++)
        total += ((const Route *)g_ptr_array_index(routes, i))->cost;
    return total;
}

static GPtrArray *routes_by_best(Fleet *fleet, const GArray *places)
{
    GPtrArray *best = NULL;
    for (guint i = 0, compared = 0;
         i < MIN(places->len, PLACES_TRIED) && compared < PLACES_COMPARED; i++) {
        const Place *place = &g_array_index(places, Place, i);
        if (best && place->weeks > place[-1].weeks)
            break;
        g_autoptr(GPtrArray) routes =
            routes_by(fleet, world_region(fleet->planner->world, place->region)->at);
        compared += routes != NULL;
        if (routes && (!best || total_cost(routes) < total_cost(best))) {
            g_clear_pointer(&best, g_ptr_array_unref);
            best = g_steal_pointer(&routes);
        }
    }
    return best;
}

static GPtrArray *routes_by_earliest(Fleet *fleet)
{
    /* At the latest they meet in the target. */
    int latest = 1;
    for (guint i = 0; i < fleet->n_members; i++)
        latest = MAX(latest, route_weeks(fleet->members[i].alone));
    latest = MIN(latest, GATHER_WEEKS_MAX);
    for (int weeks = 1;; weeks = MIN(weeks + 1 + weeks / 2, latest)) {
        g_autoptr(GArray) places = common_places(fleet, weeks);
        GPtrArray *routes = routes_by_best(fleet, places);
        if (routes || weeks == latest)
            return routes;
    }
}

bool fleet_sail_together(Fleet *fleet, GError **error)
{
    const FleetTerms *terms = fleet->terms;
    bool gathered = true;
    for (guint i = 0; i < fleet->n_members; i++) {
        gathered = gathered && starts_at(&fleet->members[i], fleet->members[0].alone->start);
        if (!same_journey(fleet->members[i].query, fleet->members[0].query)) {
            g_set_error_literal(error, PLANNER_ERROR, PLANNER_ERROR_BAD_REQUEST,
                                _("To travel together, all need the same stops and target, one "
                                  "way, and all by sea or all by land."));
            return false;
        }
    }
    bool chosen = terms->has_meeting && !gathered;
    g_autoptr(GPtrArray) routes =
        chosen ? routes_by(fleet, terms->meeting) : routes_by_earliest(fleet);
    if (!routes) {
        g_autofree char *place = world_describe_place(fleet->planner->world, terms->meeting);
        if (chosen)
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

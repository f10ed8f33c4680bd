#include "engine/questions/arrivals.h"

#include "engine/route/follow.h"
#include "engine/search/solver.h"
#include "engine/travel/load.h"

#include <glib/gi18n.h>

enum {
    /* Beyond this, weighing the storms on a long way costs more than all else. */
    NODES_FOR_STORMS = 300,
};

/* Travellers that go the same way once they have left their starts, and so share one backward
 * search. */
typedef struct {
    Query *model;
    GArray *members; /* Arrival, as yet without a route */
} Kind;

typedef struct {
    Solver *solver;
    ArrivalTerms terms;
    Request *request; /* for the unit in hand */
    RegionId target;
    GArray *kinds;
    GArray *arrivals;
} Poll;

static void clear_kind(gpointer data)
{
    Kind *kind = data;
    query_free(kind->model);
    g_array_unref(kind->members);
}

static void clear_arrival(gpointer data)
{
    g_clear_pointer(&((Arrival *)data)->route, route_unref);
}

static Query *query_for(const Poll *poll, Id unit)
{
    poll->request->unit = unit;
    return query_new(poll->solver->world, poll->request, NULL);
}

static int64_t room_of(const World *world, const Unit *unit, const Traveller *traveller)
{
    Load load = traveller->ship_type ? ship_load(world, unit, world_find_ship(world, unit->ship))
                                     : unit_load(world, unit);
    return MAX(load.limit.cargo - load.aboard.cargo, 0);
}

/* Spares the search for those who are too far off, or on another island or sea. */
static bool may_arrive(const Poll *poll, const Query *query)
{
    const Traveller *traveller = &query->movers[0].traveller;
    int64_t steps_a_week = traveller->most_points / MAX(traveller_least_points(traveller), 1);
    return solver_may_connect(poll->solver, query, query->start, poll->target) &&
           world_distance(query->world, traveller->at, query->waypoints[0].at) <=
               steps_a_week * poll->terms.most_weeks;
}

/* Takes the query over. */
static void add_to_kind(const Poll *poll, Query *query, Arrival member)
{
    for (guint i = 0; i < poll->kinds->len; i++) {
        const Kind *kind = &g_array_index(poll->kinds, Kind, i);
        if (query_same_way(kind->model, query)) {
            g_array_append_val(kind->members, member);
            query_free(query);
            return;
        }
    }
    Kind kind = {query, g_array_new(FALSE, FALSE, sizeof(Arrival))};
    g_array_append_val(kind.members, member);
    g_array_append_val(poll->kinds, kind);
}

static void consider(const Poll *poll, const Unit *unit)
{
    g_autoptr(Query) query = query_for(poll, unit->id);
    const Traveller *traveller = &query->movers[0].traveller;
    bool is_there = unit->region == poll->target;
    if (traveller->hindrance || (poll->terms.only_ships && traveller->mode != TRAVEL_SAILING) ||
        (!is_there && !may_arrive(poll, query)))
        return;
    Arrival arrival = {
        .unit = unit->id,
        .mode = traveller->mode,
        .room = room_of(query->world, unit, traveller),
        .leaves_ship = unit->ship != ID_NONE && traveller->mode != TRAVEL_SAILING,
    };
    if (arrival.room < poll->terms.least_room)
        return;
    if (is_there)
        g_array_append_val(poll->arrivals, arrival);
    else
        add_to_kind(poll, g_steal_pointer(&query), arrival);
}

/* The backward searches of one kind, which work only as far as they are asked. */
typedef struct {
    Backward *priced;
    Backward *fastest; /* without the preferences */
} Guides;

static Query *fastest_query_for(const Poll *poll, Id unit)
{
    g_autoptr(Request) request = request_without_preferences(poll->request);
    request->unit = unit;
    return query_new(poll->solver->world, request, NULL);
}

static SearchResult search(const Poll *poll, const Query *query, Backward *backward, int64_t budget,
                           GByteArray *course)
{
    Tactics tactics = {.uses_hex = true, .backward = backward, .budget = budget};
    return solver_search(poll->solver, query, &tactics, g_byte_array_set_size(course, 0));
}

/* Whether every route of this one's cost takes as many weeks: it pays no price, and none is faster.
 */
static bool has_sure_weeks(const Poll *poll, Guides guides, const Route *route)
{
    if (route->cost != route_weeks(route) * COST_WEEK || route_weeks(route) == 1)
        return route->cost == COST_WEEK;
    g_autoptr(Query) fastest = fastest_query_for(poll, route->unit);
    fastest->ignores_storms = true;
    g_autoptr(GByteArray) course = g_byte_array_new();
    return search(poll, fastest, guides.fastest, 0, course) == SEARCH_FOUND &&
           course_weeks(course) == route_weeks(route);
}

/* Storms only choose among routes of one cost, so they are left out where that changes no week. */
static Route *route_of(const Poll *poll, Guides guides, const Query *query)
{
    g_autoptr(GByteArray) course = g_byte_array_new();
    int64_t budget = query_minds_storms(query, &query->movers[0]) ? NODES_FOR_STORMS : 0;
    SearchResult result = search(poll, query, guides.priced, budget, course);
    if (result == SEARCH_GAVE_UP) {
        Query heedless = *query;
        heedless.ignores_storms = true;
        if (search(poll, &heedless, guides.priced, 0, course) != SEARCH_FOUND)
            return NULL;
        g_autoptr(Route) route = route_of_course(query, course, NULL);
        if (route && has_sure_weeks(poll, guides, route))
            return g_steal_pointer(&route);
        result = search(poll, query, guides.priced, 0, course);
    }
    return result == SEARCH_FOUND ? route_of_course(query, course, NULL) : NULL;
}

static void route_kind(const Poll *poll, const Kind *kind)
{
    g_autoptr(Query) fastest_model = fastest_query_for(poll, kind->model->unit);
    g_autoptr(Backward) priced = backward_new(kind->model);
    g_autoptr(Backward) fastest = backward_new(fastest_model);
    for (guint i = 0; i < kind->members->len; i++) {
        Arrival arrival = g_array_index(kind->members, Arrival, i);
        g_autoptr(Query) query = query_for(poll, arrival.unit);
        g_autoptr(Route) route = route_of(poll, (Guides){priced, fastest}, query);
        if (!route || route_weeks(route) > poll->terms.most_weeks)
            continue;
        arrival.weeks = route_weeks(route);
        arrival.route = g_steal_pointer(&route);
        g_array_append_val(poll->arrivals, arrival);
    }
    poll->solver->expanded += backward_expanded(priced) + backward_expanded(fastest);
}

static int compare_arrivals(gconstpointer first, gconstpointer second)
{
    const Arrival *a = first, *b = second;
    if (a->weeks != b->weeks)
        return a->weeks - b->weeks;
    if (a->room != b->room)
        return a->room > b->room ? -1 : 1;
    return (a->unit > b->unit) - (a->unit < b->unit);
}

GArray *arrivals_find(Planner *planner, ArrivalTerms terms)
{
    const World *world = planner_world(planner);
    RegionId target = world_find_region(world, terms.request->to);
    g_autoptr(Request) request = request_copy(terms.request);
    g_autoptr(GArray) kinds = g_array_new(FALSE, FALSE, sizeof(Kind));
    g_array_set_clear_func(kinds, clear_kind);
    GArray *arrivals = g_array_new(FALSE, FALSE, sizeof(Arrival));
    g_array_set_clear_func(arrivals, clear_arrival);
    Poll poll = {planner_solver(planner), terms, request, target, kinds, arrivals};

    solver_begin(poll.solver);
    for (guint i = 0; i < world->units->len && target != REGION_NONE; i++)
        if (world_is_ours(world, world_unit_at(world, i)))
            consider(&poll, world_unit_at(world, i));
    for (guint i = 0; i < kinds->len; i++)
        route_kind(&poll, &g_array_index(kinds, Kind, i));
    g_array_sort(arrivals, compare_arrivals);
    return arrivals;
}

char *arrival_describe(const World *world, const Arrival *arrival)
{
    g_autofree char *room = weight_to_string(arrival->room >= 10 * (int64_t)WEIGHT_UNIT
                                                 ? arrival->room - arrival->room % WEIGHT_UNIT
                                                 : arrival->room);
    if (arrival->weeks == 0) /* Translators: %s is a weight. */
        return g_strdup_printf(_("Here already · room for %s WU"), room);
    /* Translators: %s is a weight. */
    return g_strdup_printf(ngettext("%d week, turn %d · room for %s WU",
                                    "%d weeks, turn %d · room for %s WU", (gulong)arrival->weeks),
                           arrival->weeks, world->turn + arrival->weeks, room);
}

const char *arrival_caution(const Arrival *arrival)
{
    if (!arrival->route)
        return NULL;
    if (route_meets_danger(arrival->route))
        return _("Meets danger");
    return arrival->leaves_ship ? _("Leaves its ship") : NULL;
}

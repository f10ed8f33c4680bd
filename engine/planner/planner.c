#include "engine/planner/planner-private.h"

#include "engine/route/follow.h"
#include "engine/search/straighten.h"

#include <glib/gi18n.h>

/* The hex distance costs nothing to prepare and settles most requests, so it is tried first: for a
 * few nodes, and on for as long as the search makes headway. */
enum {
    QUICK_NODES = 250,
    QUICK_NODES_A_STEP = 4,
    /* For the nearest of a kind, the backward search would first look through all regions. */
    REGIONS_FOR_A_NODE = 32,
};

/* A backward search learns that a start is shut in only once it has covered all else. So after a
 * part of the map, it pauses for a look around the start. */
enum {
    PARTS_BEFORE_LOOK = 8,
    PARTS_OF_LOOK = 16,
};

Planner *planner_new(World *world)
{
    Planner *planner = g_new0(Planner, 1);
    planner->world = world_ref(world);
    planner->forward = search_new();
    planner->backward = backward_new();
    for (size_t i = 0; i < G_N_ELEMENTS(planner->components); i++)
        planner->components[i] =
            g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)components_free);
    return planner;
}

void planner_free(Planner *planner)
{
    if (!planner)
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(planner->components); i++)
        g_hash_table_unref(planner->components[i]);
    search_free(planner->forward);
    backward_free(planner->backward);
    world_unref(planner->world);
    g_free(planner);
}

World *planner_world(const Planner *planner)
{
    return planner->world;
}

PlannerStats planner_stats(const Planner *planner)
{
    return planner->stats;
}

void planner_set_interrupt(Planner *planner, bool (*is_interrupted)(void *data), void *data)
{
    planner->forward->is_interrupted = is_interrupted;
    planner->forward->interrupt_data = data;
}

static const Components *components_of(Planner *planner, const Chart *chart, bool of_sea)
{
    Components *components = g_hash_table_lookup(planner->components[of_sea], chart);
    if (!components) {
        gint64 began = g_get_monotonic_time();
        components = components_new(chart, of_sea);
        g_hash_table_insert(planner->components[of_sea], (gpointer)chart, components);
        planner->stats.tables_us += g_get_monotonic_time() - began;
    }
    return components;
}

void planner_begin(Planner *planner)
{
    /* The chart is a table too, if this call has to build it. */
    gint64 began = g_get_monotonic_time();
    world_chart(planner->world, ID_NONE);
    planner->stats = (PlannerStats){.tables_us = g_get_monotonic_time() - began};
}

void planner_prepare(Planner *planner)
{
    planner_begin(planner);
    components_of(planner, world_chart(planner->world, ID_NONE), true);
    components_of(planner, world_chart(planner->world, ID_NONE), false);
}

bool planner_may_connect(Planner *planner, const Query *query, RegionId from, RegionId to)
{
    if (chart_coord(query->chart, from).plane != chart_coord(query->chart, to).plane)
        return false;
    if (!components_apply(query))
        return true;
    const Traveller *traveller = &query->movers[0].traveller;
    const Components *components =
        components_of(planner, query->chart, traveller->mode == TRAVEL_SAILING);
    Direction shore = from == query->start ? query->shore : DIRECTION_NONE;
    return step_can_enter(query->world, traveller, to) &&
           components_connect(components, from, shore, to);
}

static bool may_succeed(Planner *planner, const Query *query)
{
    if (query->movers[0].traveller.hindrance && !query->marches)
        return false;
    RegionId from = query->start;
    for (int i = 0; i < query->n_waypoints && query->waypoints[i].region != REGION_NONE; i++) {
        if (!planner_may_connect(planner, query, from, query->waypoints[i].region))
            return false;
        from = query->waypoints[i].region;
    }
    return true;
}

SearchResult planner_search(Planner *planner, const Query *query, const Tactics *tactics,
                            GByteArray *course)
{
    if (!may_succeed(planner, query))
        return SEARCH_IMPOSSIBLE;
    SearchResult result = forward_search(planner->forward, query, tactics, course);
    planner->stats.expanded += planner->forward->expanded;
    if (result == SEARCH_FOUND)
        straighten(query, course);
    return result;
}

static int64_t quick_nodes(const Query *query)
{
    return QUICK_NODES +
           (query->goal == GOAL_REGION ? 0 : query->chart->n_tiles / REGIONS_FOR_A_NODE);
}

/* True only if a search from the start soon runs out of regions. */
static bool is_shut_in(Planner *planner, const Query *query)
{
    Tactics tactics = {
        .uses_hex = true,
        .takes_any_way = true,
        .budget = QUICK_NODES + query->chart->n_tiles / PARTS_OF_LOOK,
    };
    g_autoptr(GByteArray) course = g_byte_array_new();
    SearchResult result = forward_search(planner->forward, query, &tactics, course);
    planner->stats.expanded += planner->forward->expanded;
    return result == SEARCH_IMPOSSIBLE;
}

static void cut_trace(GArray *trace, guint length)
{
    if (trace)
        g_array_set_size(trace, length);
}

static SearchResult search_behind_backward(Planner *planner, const Query *query, GArray *trace,
                                           GByteArray *course)
{
    Tactics tactics = {.uses_hex = true, .backward = planner->backward, .trace = trace};
    if (query->movers[0].prices.bars_regions || query->avoided)
        tactics.backward_budget = QUICK_NODES + query->chart->n_tiles / PARTS_BEFORE_LOOK;
    guint traced = trace ? trace->len : 0;
    SearchResult result = planner_search(planner, query, &tactics, course);
    if (result != SEARCH_GAVE_UP || tactics.backward_budget == 0 ||
        backward_expanded(planner->backward) < tactics.backward_budget)
        return result;
    if (is_shut_in(planner, query))
        return SEARCH_IMPOSSIBLE;
    cut_trace(trace, traced);
    tactics.backward_budget = 0;
    return planner_search(planner, query, &tactics, course);
}

SearchResult planner_solve(Planner *planner, const Query *query, const Request *request,
                           GArray *trace, GByteArray *course)
{
    bool may_go_backward = request->heuristic == HEURISTIC_DEFAULT && backward_serves(query);
    Tactics tactics = {
        .uses_hex = request->heuristic != HEURISTIC_NONE,
        .weight = MIN(request->weight, WEIGHT_MAX),
        .budget = may_go_backward ? quick_nodes(query) : 0,
        .budget_a_step = QUICK_NODES_A_STEP,
        .trace = trace,
    };
    guint traced = trace ? trace->len : 0;
    SearchResult result = planner_search(planner, query, &tactics, course);
    if (result != SEARCH_GAVE_UP || !may_go_backward)
        return result;

    cut_trace(trace, traced);
    backward_start(planner->backward, query);
    result = search_behind_backward(planner, query, trace, course);
    planner->stats.expanded += backward_expanded(planner->backward);
    return result;
}

Route *planner_attempt(Planner *planner, const Request *request, GArray *trace,
                       SearchResult *result, GError **error)
{
    *result = SEARCH_IMPOSSIBLE;
    g_autoptr(Query) query = query_new(planner->world, request, error);
    if (!query)
        return NULL;
    if (request->trip == TRIP_LOOP)
        return loop_plan(planner, request, trace, result);
    g_autoptr(GByteArray) course = g_byte_array_new();
    *result = planner_solve(planner, query, request, trace, course);
    return *result == SEARCH_FOUND ? route_of_course(query, course, error) : NULL;
}

Route *planner_answer(Planner *planner, const Request *request, GArray *trace, Advice *advice,
                      GError **error)
{
    bool explains = advice || error;
    Advice unwanted;
    advice = advice ? advice : &unwanted;
    *advice = (Advice){.condition = -1};

    SearchResult result;
    GError *fault = NULL;
    Route *route = planner_attempt(planner, request, trace, &result, &fault);
    if (fault) {
        g_propagate_error(error, fault);
    } else if (result == SEARCH_GAVE_UP) {
        g_set_error_literal(error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE,
                            _("The way is too long to search. Plan it in parts."));
    } else if (!route && explains) {
        g_autofree char *reason = diagnose(planner, request, advice);
        g_set_error_literal(error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE, reason);
    }
    return route;
}

Route *planner_route(Planner *planner, const Request *request, Advice *advice, GError **error)
{
    planner_begin(planner);
    return planner_answer(planner, request, NULL, advice, error);
}

Route *planner_trace(Planner *planner, const Request *request, GArray *trace, GError **error)
{
    planner_begin(planner);
    return planner_answer(planner, request, trace, NULL, error);
}

Route *planner_follow(Planner *planner, const Request *request, const GByteArray *course,
                      int lap_start, GError **error)
{
    if (lap_start >= 0)
        return loop_follow(planner->world, request, course, lap_start, error);
    g_autoptr(Query) query = query_new(planner->world, request, error);
    return query ? route_of_course(query, course, error) : NULL;
}

uint8_t *planner_flood(Planner *planner, const Query *query, int max_weeks)
{
    /* With a goal that no step meets, the search floods. */
    Query aimless = *query;
    aimless.goal = GOAL_REGION;
    aimless.target = REGION_NONE;
    aimless.waypoints[0] = (Waypoint){.region = REGION_NONE};
    aimless.n_waypoints = 1;
    uint8_t *weeks = g_new0(uint8_t, planner->world->regions->len + 1);
    if (max_weeks > 0 && (!query->movers[0].traveller.hindrance || query->marches)) {
        forward_reach(planner->forward, &aimless, MIN(max_weeks, G_MAXUINT8), weeks);
        planner->stats.expanded += planner->forward->expanded;
    }
    return weeks;
}

uint8_t *planner_reach(Planner *planner, const Request *request, int max_weeks, GError **error)
{
    planner_begin(planner);
    /* The request may not have a target yet. */
    g_autoptr(Request) aimless = request_copy(request);
    g_array_set_size(aimless->stops, 0);
    aimless->goal = GOAL_FRONTIER;
    g_autoptr(Query) query = query_new(planner->world, aimless, error);
    return query ? planner_flood(planner, query, max_weeks) : NULL;
}

void planner_condition_costs(Planner *planner, const Request *request, const Route *route,
                             int weeks[CONDITIONS_MAX])
{
    for (int i = 0; i < CONDITIONS_MAX; i++) {
        weeks[i] = 0;
        if (request->modes[i] == MODE_OFF)
            continue;
        g_autoptr(Request) without = request_copy(request);
        without->modes[i] = MODE_OFF;
        g_autoptr(Route) other = planner_route(planner, without, NULL, NULL);
        if (other)
            weeks[i] = MAX(0, route_weeks(route) - route_weeks(other));
    }
}

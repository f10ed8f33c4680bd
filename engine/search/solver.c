#include "engine/search/solver.h"

#include "engine/search/components.h"
#include "engine/search/straighten.h"

/* The hex distance costs nothing to prepare and settles most requests, so it is tried first: for a
 * few nodes, and on for as long as the search makes headway. */
enum {
    QUICK_NODES = 250,
    QUICK_NODES_A_STEP = 4,
    /* For the nearest of a kind, the backward search would first look through all regions. */
    REGIONS_FOR_A_NODE = 32,
    /* A weak guide errs anew on the way to each stop, and soon has the whole map searched for each.
     * So even one that was asked for gets only so many. */
    WEAK_GUIDE_NODES = 30000,
};

/* A backward search learns that a start is shut in only once it has covered all else. So after a
 * part of the map, it pauses for a look around the start. */
enum {
    PARTS_BEFORE_LOOK = 8,
    PARTS_OF_LOOK = 16,
};

void solver_init(Solver *solver, World *world)
{
    *solver = (Solver){.world = world_ref(world)};
}

void solver_clear(Solver *solver)
{
    g_free(solver->components);
    search_clear(&solver->forward);
    world_unref(solver->world);
}

void solver_begin(Solver *solver)
{
    /* The chart is a table too, if this call has to build it. */
    gint64 began = g_get_monotonic_time();
    world_chart(solver->world);
    solver->tables_us = g_get_monotonic_time() - began;
    solver->expanded = 0;
}

void solver_prepare(Solver *solver)
{
    if (solver->components)
        return;
    gint64 began = g_get_monotonic_time();
    solver->components = components_new(world_chart(solver->world));
    solver->tables_us += g_get_monotonic_time() - began;
}

bool solver_may_connect(Solver *solver, const Query *query, RegionId from, RegionId to)
{
    if (chart_coord(query->chart, from).plane != chart_coord(query->chart, to).plane)
        return false;
    if (!components_apply(query))
        return true;
    solver_prepare(solver);
    return step_can_enter(query->world, &query->movers[0].traveller, to) &&
           components_connect(solver->components, query, from, to);
}

static bool may_succeed(Solver *solver, const Query *query)
{
    if (query->movers[0].traveller.hindrance && !query->marches)
        return false;
    RegionId from = query->start;
    for (int i = 0; i < query->n_waypoints && query->waypoints[i].region != REGION_NONE; i++) {
        if (!solver_may_connect(solver, query, from, query->waypoints[i].region))
            return false;
        from = query->waypoints[i].region;
    }
    return true;
}

SearchResult solver_search(Solver *solver, const Query *query, const Tactics *tactics,
                           GByteArray *course)
{
    if (!may_succeed(solver, query))
        return SEARCH_IMPOSSIBLE;
    SearchResult result = forward_search(&solver->forward, query, tactics, course);
    solver->expanded += solver->forward.expanded;
    if (result == SEARCH_FOUND)
        straighten(query, course);
    return result;
}

/* After how many nodes the backward search takes over; 0 for never. */
static int64_t quick_nodes(const Query *query, Heuristic heuristic)
{
    if (heuristic != HEURISTIC_DEFAULT)
        return query->n_waypoints > 1 ? WEAK_GUIDE_NODES : 0;
    return QUICK_NODES +
           (query->goal == GOAL_REGION ? 0 : query->chart->n_tiles / REGIONS_FOR_A_NODE);
}

/* True only if a search from the start soon runs out of regions. */
static bool is_shut_in(Solver *solver, Query query)
{
    query.ignores_storms = true;
    Tactics tactics = {
        .uses_hex = true,
        .takes_any_way = true,
        .budget = QUICK_NODES + query.chart->n_tiles / PARTS_OF_LOOK,
    };
    g_autoptr(GByteArray) course = g_byte_array_new();
    return solver_search(solver, &query, &tactics, course) == SEARCH_IMPOSSIBLE;
}

static void cut_trace(GArray *trace, guint length)
{
    if (trace)
        g_array_set_size(trace, length);
}

static SearchResult search_behind(Solver *solver, const Query *query, Backward *backward,
                                  GArray *trace, GByteArray *course)
{
    Tactics tactics = {.uses_hex = true, .backward = backward, .trace = trace};
    if (query->movers[0].prices.bars_regions || query->avoided)
        tactics.backward_budget =
            backward_expanded(backward) + QUICK_NODES + query->chart->n_tiles / PARTS_BEFORE_LOOK;
    guint traced = trace ? trace->len : 0;
    SearchResult result = solver_search(solver, query, &tactics, course);
    if (result != SEARCH_GAVE_UP || tactics.backward_budget == 0 ||
        backward_expanded(backward) < tactics.backward_budget)
        return result;
    if (is_shut_in(solver, *query))
        return SEARCH_IMPOSSIBLE;
    cut_trace(trace, traced);
    tactics.backward_budget = 0;
    return solver_search(solver, query, &tactics, course);
}

SearchResult solver_solve_sharing(Solver *solver, const Query *query, const Request *request,
                                  Backward *shared, GArray *trace, GByteArray *course)
{
    Tactics tactics = {
        .uses_hex = request->heuristic != HEURISTIC_NONE,
        .weight = MIN(request->weight, WEIGHT_MAX),
        .budget = quick_nodes(query, request->heuristic),
        .budget_a_step = QUICK_NODES_A_STEP,
        .trace = trace,
    };
    guint traced = trace ? trace->len : 0;
    SearchResult result = solver_search(solver, query, &tactics, course);
    if (result != SEARCH_GAVE_UP || tactics.budget == 0)
        return result;

    cut_trace(trace, traced);
    if (shared)
        return search_behind(solver, query, shared, trace, course);
    g_autoptr(Backward) backward = backward_new(query);
    result = search_behind(solver, query, backward, trace, course);
    solver->expanded += backward_expanded(backward);
    return result;
}

SearchResult solver_solve(Solver *solver, const Query *query, const Request *request, GArray *trace,
                          GByteArray *course)
{
    return solver_solve_sharing(solver, query, request, NULL, trace, course);
}

uint8_t *solver_flood(Solver *solver, const Query *query, int max_weeks)
{
    /* With a goal that no step meets, the search floods. */
    Query aimless = *query;
    aimless.goal = GOAL_REGION;
    aimless.target = REGION_NONE;
    aimless.waypoints[0] = (Waypoint){.region = REGION_NONE};
    aimless.n_waypoints = 1;
    aimless.ignores_storms = true;
    uint8_t *weeks = g_new0(uint8_t, solver->world->regions->len + 1);
    if (max_weeks > 0 && (!query->movers[0].traveller.hindrance || query->marches)) {
        forward_reach(&solver->forward, &aimless, MIN(max_weeks, G_MAXUINT8), weeks);
        solver->expanded += solver->forward.expanded;
    }
    return weeks;
}

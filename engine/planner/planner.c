#include "engine/planner/planner.h"

#include "engine/planner/diagnosis.h"
#include "engine/planner/trip.h"

struct Planner {
    Solver solver;
};

Planner *planner_new(World *world)
{
    Planner *planner = g_new(Planner, 1);
    solver_init(&planner->solver, world);
    return planner;
}

void planner_free(Planner *planner)
{
    if (planner)
        solver_clear(&planner->solver);
    g_free(planner);
}

Solver *planner_solver(Planner *planner)
{
    return &planner->solver;
}

World *planner_world(const Planner *planner)
{
    return planner->solver.world;
}

PlannerStats planner_stats(const Planner *planner)
{
    return (PlannerStats){planner->solver.expanded, planner->solver.tables_us};
}

void planner_set_interrupt(Planner *planner, bool (*is_interrupted)(void *data), void *data)
{
    planner->solver.forward.is_interrupted = is_interrupted;
    planner->solver.forward.interrupt_data = data;
}

void planner_prepare(Planner *planner)
{
    solver_begin(&planner->solver);
    solver_prepare(&planner->solver);
}

Route *planner_route(Planner *planner, const Request *request, Advice *advice, GError **error)
{
    solver_begin(&planner->solver);
    return route_or_diagnosis(&planner->solver, request, NULL, advice, error);
}

Route *planner_trace(Planner *planner, const Request *request, GArray *trace, GError **error)
{
    solver_begin(&planner->solver);
    return route_or_diagnosis(&planner->solver, request, trace, NULL, error);
}

Route *planner_follow(Planner *planner, const Request *request, const GByteArray *course,
                      int lap_start, GError **error)
{
    return trip_follow(planner->solver.world, request, course, lap_start, error);
}

uint8_t *planner_reach(Planner *planner, const Request *request, int max_weeks, GError **error)
{
    solver_begin(&planner->solver);
    /* The request may not have a target yet. */
    g_autoptr(Request) aimless = request_copy(request);
    g_array_set_size(aimless->stops, 0);
    aimless->goal = GOAL_FRONTIER;
    g_autoptr(Query) query = query_new(planner->solver.world, aimless, error);
    return query ? solver_flood(&planner->solver, query, max_weeks) : NULL;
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

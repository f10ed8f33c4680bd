/* Answers requests. A planner owns the search's scratch memory, so keep one for each thread and
 * reuse it. The same request on the same world always gives the same route. */
#pragma once

#include "engine/planner/advice.h"
#include "engine/route/party.h"
#include "engine/route/route.h"
#include "engine/search/trace.h"

/* What the last call cost. */
typedef struct {
    int64_t expanded;
    int64_t tables_us; /* spent on tables that later requests reuse */
} PlannerStats;

typedef struct Planner Planner;

Planner *planner_new(World *world);
void planner_free(Planner *planner);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Planner, planner_free)

/* For the parts of the engine that search by themselves; see solver.h. */
struct Solver *planner_solver(Planner *planner);

World *planner_world(const Planner *planner);
PlannerStats planner_stats(const Planner *planner);

/* From now on, searches ask `is_interrupted` now and then, unless it is NULL, and give up once it
 * says so. What an interrupted call returns means nothing, and is only to be freed. */
void planner_set_interrupt(Planner *planner, bool (*is_interrupted)(void *data), void *data);

/* Builds the tables that the first request would otherwise wait for. */
void planner_prepare(Planner *planner);

/* The best route: the least weeks plus prices, then the least risk of a storm, then the fewest
 * steps, then straight. Where there is none, the error says why and what would work, and `advice`,
 * unless NULL, is filled. */
Route *planner_route(Planner *planner, const Request *request, Advice *advice, GError **error);

/* The route that takes exactly this course, if it is lawful, meets the strict conditions, passes
 * the stops and ends at the goal; else PLANNER_ERROR_NO_ROUTE, naming the week and the cause.
 * `lap_start` is as in Route. */
Route *planner_follow(Planner *planner, const Request *request, const GByteArray *course,
                      int lap_start, GError **error);

/* For each region, the week in which the best route there arrives, or 0 if that is after
 * `max_weeks` or never. The request's goal and stops are ignored. Free with g_free(). */
uint8_t *planner_reach(Planner *planner, const Request *request, int max_weeks, GError **error);

/* Fills `weeks`, by condition, with how many weeks sooner the route would arrive without it. */
void planner_condition_costs(Planner *planner, const Request *request, const Route *route,
                             int weeks[CONDITIONS_MAX]);

/* As planner_route(), and appends to `trace`, an array of TraceEvent, what the search did. */
Route *planner_trace(Planner *planner, const Request *request, GArray *trace, GError **error);

/* What the planner's own parts, and the fleets, share. */
#pragma once

#include "engine/planner/planner.h"
#include "engine/search/components.h"
#include "engine/search/forward.h"

struct Planner {
    World *world;
    Search *forward;
    Backward *backward;
    GHashTable *components[2]; /* of land and of sea: Chart to Components */
    PlannerStats stats;
};

/* Starts the statistics of a call. */
void planner_begin(Planner *planner);

/* False only if no way leads from one region to the other. Makes no search. */
bool planner_may_connect(Planner *planner, const Query *query, RegionId from, RegionId to);

/* Searches with exactly these tactics, and appends the straightened course. */
SearchResult planner_search(Planner *planner, const Query *query, const Tactics *tactics,
                            GByteArray *course);

/* As planner_search(), with the tactics that the request's heuristic calls for. */
SearchResult planner_solve(Planner *planner, const Query *query, const Request *request,
                           GArray *trace, GByteArray *course);

/* The best route, or NULL without any word on why. Sets `error` only for a bad request. */
Route *planner_attempt(Planner *planner, const Request *request, GArray *trace,
                       SearchResult *outcome, GError **error);

/* planner_route() and planner_reach(), within a call that has begun. */
Route *planner_answer(Planner *planner, const Request *request, GArray *trace, Advice *advice,
                      GError **error);
uint8_t *planner_flood(Planner *planner, const Query *query, int max_weeks);

/* loop.c */
Route *loop_plan(Planner *planner, const Request *request, GArray *trace, SearchResult *outcome);
Route *loop_follow(const World *world, const Request *request, const GByteArray *course,
                   int lap_start, GError **error);

/* diagnosis.c: says why the request has no route, and what would work. Free with g_free(). */
char *diagnose(Planner *planner, const Request *request, Advice *advice);

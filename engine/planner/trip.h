/* The route of a whole request: one way, there and back, or lap after lap. */
#pragma once

#include "engine/search/solver.h"

/* The best route, or NULL without any word on why. Sets `error` only for a bad request. `trace` and
 * `result` may be NULL. */
Route *trip_plan(Solver *solver, const Request *request, GArray *trace, SearchResult *result,
                 GError **error);

/* As planner_follow(). */
Route *trip_follow(const World *world, const Request *request, const GByteArray *course,
                   int lap_start, GError **error);

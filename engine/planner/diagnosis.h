/* Finds out why there is no route, and what would work instead. */
#pragma once

#include "engine/planner/advice.h"
#include "engine/search/solver.h"

/* trip_plan(), with the error and the advice of planner_route(). */
Route *route_or_diagnosis(Solver *solver, const Request *request, GArray *trace, Advice *advice,
                          GError **error);

#pragma once

#include "engine/search/solver.h"

/* A route for the query that takes exactly `weeks`, made from `route` by waiting where it is
 * safest; with a call ashore for that, if there is time. NULL if it cannot wait anywhere. */
Route *waiting_fill(Solver *solver, const Query *query, const Route *route, int weeks);

/* The same with all of the waiting before week `week`, from 0, or NULL if that is ruled out. */
Route *waiting_before(const Query *query, const Route *route, guint week, int weeks);

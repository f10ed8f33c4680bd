#pragma once

#include "engine/planner-private.h"

/* A route for the query that takes exactly `weeks`, made from `route` by waiting where it is
 * safest; with a call ashore for that, if there is time. NULL if it cannot wait anywhere. */
Route *waiting_fill(Planner *planner, const Query *query, const Route *route, int weeks);

/* Chooses the carrier and the loop of a shuttle. */
#pragma once

#include "engine/planner/planner.h"
#include "engine/transport/shuttle.h"

/* The rehearsed shuttle of the Carrier that moves the most weight a week; of several, the one that
 * is nearest. Fails with PLANNER_ERROR_NO_ROUTE. */
Transport *shuttle_plan(Planner *planner, const TransportRequest *request, const GArray *carriers,
                        GHashTable *busy, GError **error);

/* The route for the loop of a new shuttle. Where it can, it meets none of the request's
 * drains, which the loop then avoids, and its first lap is like all others. */
Route *shuttle_find_route(Planner *planner, Transport *transport, GError **error);

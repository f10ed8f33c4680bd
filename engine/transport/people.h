/* Plans a transport of people. */
#pragma once

#include "engine/planner/planner.h"
#include "engine/transport/transport.h"

/* The timelines, not yet rehearsed or provisioned. `gains` has by Id the weight that units will add
 * to their own. Fails with PLANNER_ERROR_NO_ROUTE. */
Transport *people_plan(Planner *planner, const TransportRequest *request, GArray *carriers,
                       GHashTable *gains, GError **error);

/* Plans a transport of goods. */
#pragma once

#include "engine/planner/planner.h"
#include "engine/transport/transport.h"

/* The timelines, not yet rehearsed or provisioned. Fails with PLANNER_ERROR_NO_ROUTE. */
Transport *goods_plan(Planner *planner, const TransportRequest *request, GArray *carriers,
                      GError **error);

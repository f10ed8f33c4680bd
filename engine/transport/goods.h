/* Plans a transport of goods. */
#pragma once

#include "engine/planner/planner.h"
#include "engine/transport/transport.h"

/* Whether the giver has the goods, beside what other transports take. Fails with
 * PLANNER_ERROR_NO_ROUTE. */
bool goods_check_stock(const World *world, const TransportRequest *request, GError **error);

/* The timelines, not yet rehearsed or provisioned. Fails with PLANNER_ERROR_NO_ROUTE. */
Transport *goods_plan(Planner *planner, const TransportRequest *request, GArray *carriers,
                      GError **error);

/* What a plan of any kind asks of its units this week. */
#pragma once

#include "data/orders/planned-orders.h"

/* PlannedOrders for each of our units in the plan, which the array owns. A plan that is not sound
 * names its units and asks nothing of them. */
GPtrArray *plan_parts(const World *world, const PlanStatus *status, ExportStyle style,
                      LaterWeeks later_weeks);

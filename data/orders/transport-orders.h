/* This week's orders for the members of a transport. */
#pragma once

#include "data/orders/planned-orders.h"

/* As planned_orders_of(), for a plan that is a transport. A depot's part binds it to nothing, so
 * that it can serve several transports. */
GPtrArray *transport_orders_of(const World *world, const PlanStatus *status, ExportStyle style,
                               LaterWeeks later_weeks);

/* The first turn after this one in which some member needs new orders. */
int32_t transport_next_export(const Transport *transport, ExportStyle style, const char *locale);

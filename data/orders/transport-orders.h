/* This week's orders for the members of a transport. */
#pragma once

#include "data/orders/planned-orders.h"
#include "engine/transport/shuttle.h"

/* As plan_parts(), for a plan that is a transport. A depot's part binds it to nothing, so
 * that it can serve several transports. */
GPtrArray *transport_orders_of(const World *world, const PlanStatus *status, ExportStyle style,
                               LaterWeeks later_weeks);

/* The first turn after this one in which some member needs new orders. */
int32_t transport_next_export(const Transport *transport, ExportStyle style, const char *locale);

/* "@GIB k3x 40 Stein", in the faction's language. Free with g_free(). */
char *standing_order_text(const World *world, const StandingOrder *order);

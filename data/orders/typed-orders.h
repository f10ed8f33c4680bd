/* Turns the text of orders into what engine/turn plays. */
#pragma once

#include "data/orders/order-file.h"
#include "engine/turn/forecast.h"

/* The orders of `file`, over those that the report shows for the units that it does not name.
 * `file` may be NULL. Lines that change nothing for movement are left out. */
TurnOrders *typed_orders_read(const World *world, const OrderFile *file);

/* The forecast for those orders. */
Forecast *forecast_of_file(World *world, const OrderFile *file);

/* Whether this game lacks the order, so that its server drops the line. */
bool order_is_disabled(const World *world, const char *order);

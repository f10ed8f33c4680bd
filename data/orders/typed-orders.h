/* Turns the text of orders into what engine/turn plays. */
#pragma once

#include "data/orders/order-file.h"
#include "engine/turn/forecast.h"

/* The orders of `file`, over those that the report shows for the units that it does not name.
 * `file` may be NULL. Lines that change nothing for movement are left out. */
TurnOrders *typed_orders_read(const World *world, const OrderFile *file);

/* The forecast for those orders. */
Forecast *forecast_of_file(World *world, const OrderFile *file);

/* The same without the lines that an export has signed. Plans start from this, or each export would
 * take the one before it for the player's doing. */
Forecast *forecast_of_players_orders(World *world, const OrderFile *file);

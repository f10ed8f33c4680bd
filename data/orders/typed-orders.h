/* Turns the text of orders into what engine/turn plays. */
#pragma once

#include "data/orders/ledger.h"
#include "data/orders/order-file.h"
#include "engine/turn/forecast.h"

/* The orders of `file`, over those that the report shows for the units that it does not name.
 * `file` may be NULL. Lines that change nothing for movement are left out. */
TurnOrders *typed_orders_read(const World *world, const OrderFile *file);

/* For each of our units in the ledger, the long orders that it gets back when it waits. */
TurnOrders *typed_orders_of_work(const World *world, const Ledger *ledger);

/* The forecast for the orders of typed_orders_read(). */
Forecast *forecast_of_file(World *world, const OrderFile *file);

/* The same without the lines that an export has signed. Plans start from this, or each export would
 * take the one before it for the player's doing. */
Forecast *forecast_of_players_orders(World *world, const OrderFile *file);

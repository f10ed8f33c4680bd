/* The orders that a report shows as still in force. */
#pragma once

#include "data/orders/order-file.h"
#include "engine/plans/plan.h"
#include "engine/turn/forecast.h"

/* The long order that our unit will carry out: the one in `file` if that names the unit, else the
 * one in the report. NULL if it has none. `file` may be NULL. */
const char *standing_long_order(const World *world, const OrderFile *file, const Unit *unit);

/* Whether our unit has an order to move, by the same rule. */
bool standing_order_moves(const World *world, const OrderFile *file, const Unit *unit);

/* Whether the long order in the report is a ROUTE, even one that has stopped. */
bool standing_has_route(const World *world, const Unit *unit);

/* Whether both are ROUTEs that take the unit, as it is now, the same way in every week. A PAUSE
 * where the week ends anyway makes no difference. */
bool standing_routes_agree(const World *world, const Unit *unit, const char *a, const char *b);

/* The same if this were its long order, which may be NULL. */
Route *standing_route_of(const World *world, const Unit *unit, const char *order);

/* The same for all our units. Route.unit says whose each is. */
GPtrArray *standing_routes(const World *world);

/* The same for the ROUTEs among the forecast's orders, from where movement starts. */
GPtrArray *standing_routes_after(const Forecast *forecast);

/* Makes a plan of the unit's long order, which may be NULL, if that is a ROUTE. Fails with
 * PLANNER_ERROR_NO_ROUTE, saying why. */
Plan *standing_route_adopt(Planner *planner, const Unit *unit, const char *order, GError **error);

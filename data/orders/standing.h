/* The ROUTE orders that a report shows as still in force. */
#pragma once

#include "engine/plans/plan.h"

/* The way that our unit's ROUTE will take; NULL if it has none that moves it. */
Route *standing_route(const World *world, const Unit *unit);

/* The same for all our units. Route.unit says whose each is. */
GPtrArray *standing_routes(const World *world);

/* Makes a plan of the unit's ROUTE. Fails with PLANNER_ERROR_NO_ROUTE, saying why. */
Plan *standing_route_adopt(Planner *planner, const Unit *unit, GError **error);

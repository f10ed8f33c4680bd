/* Plays a transport before it is offered or exported: each week's actions through the forecast,
 * and its moves through the week function. The search may be wrong about what is fastest; this sees
 * to it that it is not wrong about what works. */
#pragma once

#include "engine/transport/transport.h"
#include "engine/turn/forecast.h"

/* Fills the weeks of every timeline, for a transport that starts in this world. Fails with
 * PLANNER_ERROR_NO_ROUTE, naming the week and the cause, unless everything gets there. */
bool transport_rehearse(Transport *transport, World *world, GError **error);

/* The rest is for the rehearsal of shuttles too. */

/* A new world with only the units of the timelines, all aboard their ships, and those of ours
 * with whom standing orders may make them deal. */
World *rehearsal_cast(const Transport *transport, World *world);

/* Orders the steps of a leg of the route, if it has any. */
void rehearsal_add_move(TurnOrders *orders, Id unit, const Route *route, const Leg *leg);

/* The timeline's load when movement starts in that week. The week before must have its own. */
Load rehearsal_load(const Forecast *forecast, const Timeline *timeline, int week);

/* Why the unit does not get to the end of the week's leg. Free with g_free(). */
char *rehearsal_explain_stop(const Forecast *forecast, const UnitForecast *fate,
                             const TimelineWeek *week);

/* Plays a transport before it is offered or exported: each week's actions through the forecast,
 * and its moves through the week function. The search may be wrong about what is fastest; this sees
 * to it that it is not wrong about what works. */
#pragma once

#include "engine/transport/transport.h"

/* Fills the weeks of every timeline, for a transport that starts in this world. Fails with
 * PLANNER_ERROR_NO_ROUTE, naming the week and the cause, unless everything gets there. */
bool transport_rehearse(Transport *transport, World *world, GError **error);

/* What a carrier takes on each lap, and the standing orders that load, unload and feed it.
 *
 * At either end the carrier hands over all that it has, and then holds only what it is given there.
 * What the other end could not take thus goes back, and nothing piles up from lap to lap. Its purse
 * is renewed in the same way, above a reserve for delays. */
#pragma once

#include "engine/transport/carrier.h"
#include "engine/transport/shuttle.h"

/* The weight of goods that the carrier has room for, at most. It needs no route. */
int64_t outfit_most_room(const World *world, const TransportRequest *request,
                         const Carrier *carrier);

/* The weight that a lap moves in both directions together, with so much room. */
int64_t outfit_lap_weight(const RuleSet *rules, const TransportRequest *request, int64_t room);

/* Gives a new shuttle its orders and timelines. `former` is the shuttle that the same carrier has
 * been running, or NULL. Units in `busy` feed nobody. Fails with PLANNER_ERROR_NO_ROUTE if the
 * carrier has no room for one of each kind of goods. */
bool shuttle_outfit(Transport *transport, const World *world, const Carrier *carrier, Route *route,
                    const Shuttle *former, GHashTable *busy, GError **error);

/* The ships and caravans that may serve a transport. */
#pragma once

#include "engine/transport/transport.h"

typedef struct {
    const Unit *unit;
    const Ship *ship; /* NULL for a caravan */
    Traveller traveller;
    Load load; /* without the people or goods of this transport that it already carries */
} Carrier;

/* An array of Carrier: those that the request names or pins, or else the nearest idle ones, and in
 * any case those that are at sea with its people or under way with its goods. One that cannot move
 * is left out. `busy` is the set of our units that have a plan or a ROUTE, and may be NULL. */
GArray *carriers_find(const World *world, const TransportRequest *request, GHashTable *busy);

/* Says in sentences why there are no more of them; may be empty. Free with g_free(). */
char *carriers_explain(const World *world, const TransportRequest *request, GHashTable *busy);

/* What it can take on top of its load, with the margin for a storm or without. */
static inline Weight carrier_room(const Carrier *carrier, bool keeps_margin)
{
    const Load *load = &carrier->load;
    return weight_subtract(keeps_margin ? load->storm_limit : load->limit, load->aboard);
}

/* An overloaded ship at either end of a shuttle hands its goods over before it sails. These
 * adjustments say so; for any other unit they are empty. */
Adjustments carrier_unloading(const World *world, const TransportRequest *request,
                              const Unit *unit);

/* The unit as it goes on foot from wherever it is set ashore. */
Traveller walker_of_unit(const World *world, const Unit *unit);

/* What the unit adds to the load of such a ship. */
Weight unit_weight_aboard(const World *world, const Unit *unit, const ShipType *type);

/* The weight of an array of Lot, whose items the rules must know. */
int64_t lots_weight(const RuleSet *rules, const GArray *lots);

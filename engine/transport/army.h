/* The people of a transport and the ships that may carry them, ready to be scheduled. */
#pragma once

#include "engine/transport/carrier.h"
#include "engine/transport/crossing.h"
#include "engine/transport/deadline.h"

enum {
    CARRIER_NONE = -1
};

typedef struct {
    const Unit *unit;
    Traveller walker;
    const Approach *approach;
    int64_t weight, bodies;
    int64_t provisions; /* the weight of the silver that it is yet to be given */
    int64_t odd_weight; /* what a part can weigh above its share, since items do not divide */
    int at_sea_with;    /* the index of a carrier, or CARRIER_NONE */
    int pinned_to;      /* likewise */
    bool obeys_pins;
    bool must_sail; /* because of a pin */
    bool splits;    /* no ship can take it whole */
    Cost alone;     /* if it had all ships to itself */
} Passenger;

typedef struct {
    const World *world;
    const TransportRequest *request;
    RegionId target;
    Gaits *gaits;
    Crossings *crossings;
    GArray *carriers;        /* Carrier */
    GPtrArray *ships;        /* for each carrier, its Gait on the open sea and its sheltered one */
    GArray *passengers;      /* Passenger */
    GArray *crew_provisions; /* int64_t for each carrier, as in Passenger */
} Army;

/* Refers to `carriers`. `gains` is as for people_plan(). */
Army *army_new(Planner *planner, const TransportRequest *request, GArray *carriers,
               GHashTable *gains);
void army_free(Army *army);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Army, army_free)

static inline const Carrier *army_carrier(const Army *army, int index)
{
    return &g_array_index(army->carriers, Carrier, index);
}

static inline Passenger *army_passenger(const Army *army, guint index)
{
    return &g_array_index(army->passengers, Passenger, index);
}

static inline Gait *army_ship_gait(const Army *army, int carrier, bool sheltered)
{
    return g_ptr_array_index(army->ships, 2 * carrier + sheltered);
}

static inline Spot carrier_spot(const Carrier *carrier)
{
    return (Spot){carrier->unit->region, carrier->traveller.shore};
}

/* Counts food for so many weeks in everybody's weight, and finds out what each passenger could do
 * alone. Returns the first that cannot get there at all, or NULL. */
const Passenger *army_prepare(Army *army, int weeks);

/* Whether it gets there on foot by then, and may. */
bool passenger_walks_by(const Army *army, const Passenger *passenger, Cost deadline);

/* What so many of its people add to that carrier's load. */
Weight passenger_weight(const Passenger *passenger, int32_t people, const Carrier *carrier);

/* What the carrier can take, less its crew's provisions. */
Weight army_room(const Army *army, int carrier, bool keeps_margin);

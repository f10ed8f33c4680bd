/* What the player wants carried. Like a Request, it names things by id and coordinate. */
#pragma once

#include "engine/route/request.h"

enum {
    TRANSPORT_UNITS_MAX = 500,
    TRANSPORT_WEEKS_MAX = 200,
    LOT_MAX = 1000000000,
};

/* So many of an item. The name is that of the reports, from g_intern_string(). */
typedef struct {
    const char *item;
    int32_t count;
} Lot;

/* The unit goes with the ship of this captain. */
typedef struct {
    Id unit, carrier;
} ShipPin;

typedef struct {
    bool is_set;
    Coord at;
} PlacePin;

/* Goods that a carrier has fetched and not yet handed over. */
typedef struct {
    Id carrier;
    Lot lot;
} Consignment;

/* An order of the player's that may take goods of a shuttle from the pool. */
typedef struct {
    Coord at;
    Id unit;
    const char *order; /* interned */
    bool takes_goods, takes_return_goods;
} Drain;

typedef struct {
    /* People, if there are units. */
    GArray *units; /* Id */
    Coord to;

    /* Or goods. */
    GArray *goods; /* Lot; for a shuttle, what a lap takes at most */
    Id giver, receiver;
    bool is_shuttle;      /* lap after lap */
    GArray *return_goods; /* Lot: what a shuttle brings from the receiver to the giver */
    GArray *drains;       /* Drain */

    GArray *carriers;  /* Id of captains or land units; if empty, all idle ones may serve */
    GArray *ship_pins; /* ShipPin */
    PlacePin port, landing;
    Request *conditions;             /* of which modes, prices, land_from and avoid count */
    struct Commitments *commitments; /* see commitments.h; may be NULL */

    /* A transport under way. */
    GArray *crossed;      /* Id: units that have left their ship, so that pins no longer bind */
    GArray *withdrawn;    /* Id: members that have been given another plan since */
    GArray *consignments; /* Consignment: in addition to `goods`, which the giver still has */
} TransportRequest;

/* With the default conditions, and nothing to carry yet. */
TransportRequest *transport_request_new(void);
TransportRequest *transport_request_copy(const TransportRequest *request);
void transport_request_free(TransportRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(TransportRequest, transport_request_free)

static inline bool transport_carries_people(const TransportRequest *request)
{
    return request->units->len > 0;
}

/* Whether both are for goods between the same units, so that the newer replaces the older. */
static inline bool transport_request_repeats(const TransportRequest *newer,
                                             const TransportRequest *older)
{
    return !transport_carries_people(newer) && newer->giver == older->giver &&
           newer->receiver == older->receiver;
}

/* Fails with PLANNER_ERROR_BAD_REQUEST if it names what the world lacks, or what is not ours. */
bool transport_request_check(const TransportRequest *request, const World *world, GError **error);

/* Whether the request names the carrier, or pins anybody to it. */
bool transport_holds_on_to(const TransportRequest *request, Id carrier);

/* An array of Lot: all that is still to be handed over, whoever has it now. */
GArray *transport_request_all_goods(const TransportRequest *request);

/* The count of an item in an array of Lot, and adding to it. A lot that falls to 0 is removed. */
int32_t lots_count(const GArray *lots, const char *item);
void lots_add(GArray *lots, const char *item, int32_t count);

/* Whether the item is among the goods, in either direction. */
static inline bool transport_request_names(const TransportRequest *request, const char *item)
{
    return lots_count(request->goods, item) > 0 || lots_count(request->return_goods, item) > 0;
}

/* "100 Stein, 20 Holz" for an array of Lot. Free with g_free(). */
char *lots_describe(const GArray *lots);

/* Copies what counts for a transport: modes, prices, the sides to land from and what to avoid. */
void request_take_conditions(Request *request, const Request *from);

bool ids_contain(const GArray *ids, Id id);

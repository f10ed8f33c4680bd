/* What the faction does anyway while a transport runs: the player's standing gifts and
 * reservations, what units earn, and what other transports are going to take. No atlas stores this;
 * it is read from each report. Immutable once shared, and reference-counted. */
#pragma once

#include "engine/turn/forecast.h"
#include "engine/world/world.h"

/* Goods or silver that a unit has yet to hand over for a transport. */
typedef struct {
    int plan; /* its plan_key() */
    Id giver, taker;
    const char *item; /* interned */
    int32_t count;
} Pledge;

typedef struct Commitments {
    TurnOrders *dealings;   /* the gifts and reservations that repeat */
    Forecast *dealt;        /* set if the world is that after this week's orders, which it played */
    GHashTable *leavers;    /* the set of units that are leaving their regions */
    GHashTable *earnings;   /* by Id: the most that one of its people earns in a week on land */
    GHashTable *tuition;    /* by Id: what one of its people pays for a week of study */
    GHashTable *pledges;    /* by the giver's Id: an array of Pledge */
    int replaced;           /* the plan whose pledges do not count, or 0 */
    GHashTable *passengers; /* the set of units to which none count; may be NULL */
} Commitments;

Commitments *commitments_new(void);
/* The same for the transport that is, or replaces, the plan with this key. Its `passengers`,
 * an array of Id, leave any other transport, which then needs nothing for them. */
Commitments *commitments_beside(const Commitments *commitments, int plan, const GArray *passengers);
Commitments *commitments_ref(Commitments *commitments);
void commitments_unref(Commitments *commitments);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Commitments, commitments_unref)

void commitments_add_pledge(Commitments *commitments, Pledge pledge);

/* For the rest, `commitments` may be NULL if there are none. */

OrderList commitments_dealings(const Commitments *commitments, Id unit);
bool commitments_leave(const Commitments *commitments, Id unit);
int64_t commitments_earnings(const Commitments *commitments, Id unit);

/* What the unit pays in a week in which it stays, for its studies and its building. */
int64_t commitments_fees(const Commitments *commitments, const World *world, const Unit *unit);

/* The stock of the item that the unit's standing reservations fill up from the pool. */
int64_t commitments_claimed(const Commitments *commitments, const World *world, const Unit *unit,
                            const char *item);

/* The silver that our units in the region lack for this week's standing reservations and fees, and
 * take from the others. */
int64_t commitments_silver_drawn(const Commitments *commitments, const World *world,
                                 RegionId region);

/* How many of the item other transports will take from the unit. */
int64_t commitments_pledged(const Commitments *commitments, Id unit, const char *item);

/* The silver that the unit can give for a journey of so many weeks: what it neither eats, nor
 * pays, nor reserves, nor gives to others. */
int64_t commitments_spare_silver(const Commitments *commitments, const World *world,
                                 const Unit *unit, int weeks);

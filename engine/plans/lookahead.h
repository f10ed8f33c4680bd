/* Follows journeys to their end, or for two laps, with the standing gifts and reservations at each
 * stop, and counts their silver week by week. docs/forecast.md says what is assumed. */
#pragma once

#include "engine/plans/supplies.h"
#include "engine/route/route.h"

typedef struct {
    Id unit;                /* for a ship, its captain */
    const Route *route;     /* NULL if it is only known to be leaving */
    const GArray *marchers; /* Id: who goes on by land; may be NULL */
    bool provisioned;       /* an export will reserve what it lacks */
} Journey;

/* The Route of each unit that moves by an order of its own. The caller owns the array. */
GPtrArray *routes_of_orders(const Forecast *forecast);

/* Appends a Journey for each Route, which must outlive it. */
void journeys_add_routes(GArray *journeys, const GPtrArray *routes);

/* What lies ahead of one journey. Weeks count from 1, and 0 means never. */
typedef struct {
    Id unit;
    int64_t silver;  /* with which it sets out, `reserve` included */
    int64_t food;    /* the silver that it eats in a week */
    int64_t reserve; /* what an export takes for it from those who stay */

    int64_t shortfall; /* the silver that it still lacks */
    int hunger_week;
    Coord hunger_at;

    int overload_week; /* in which it is too heavy to go on; nothing is counted after that */
    Coord overload_at;
    int64_t load, capacity; /* then, in hundredths */
} Prospect;

/* An order that provisioning needs: to take `extra` for a journey, or with 0 to keep another
 * traveller's silver out of the pool from which that is taken. */
typedef struct {
    Id unit;
    Id journey;    /* the Journey.unit that it serves */
    int64_t total; /* what to reserve, the unit's own silver included */
    int64_t extra;
} Ration;

/* Immutable and reference-counted. */
typedef struct {
    GArray *prospects; /* Prospect: for the journeys, and for all other ships that lie at sea */
    GArray *rations;   /* Ration */

    /*< private >*/
    GHashTable *numbers;
} Lookahead;

/* Follows each Journey, all at once: those who meet share their silver and the depots. A unit
 * belongs to the first journey that takes it along. */
Lookahead *lookahead_new(const Supplies *supplies, const GArray *journeys);
Lookahead *lookahead_ref(Lookahead *lookahead);
void lookahead_unref(Lookahead *lookahead);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Lookahead, lookahead_unref)

/* By Journey.unit; NULL if there is none, or if `lookahead` is NULL. */
const Prospect *lookahead_find(const Lookahead *lookahead, Id unit);

/* One provisioned journey alone, quickly enough for every route under the pointer. All zero unless
 * the route is that of one of our units. `marchers` may be NULL. */
Prospect prospect_of_route(const Supplies *supplies, const Route *route, const GArray *marchers);

/* The whole weeks for which the unit's silver feeds it; for a captain, that of all aboard. -1 if
 * they eat nothing. It needs no route, and counts on no other silver. */
int supplies_weeks_of_food(const Supplies *supplies, Id unit);

/* `prospect` may be NULL. */
static inline bool prospect_needs_attention(const Prospect *prospect)
{
    return prospect && (prospect->hunger_week > 0 || prospect->overload_week > 0);
}

/* Sentences in the interface language, each NULL if there is nothing to say. Free with g_free(). */

/* "300 silver short: hunger starts in week 2, at Datles (3,4)." */
char *prospect_describe_hunger(const World *world, const Prospect *prospect);
/* "In week 3, at Datles (3,4), the load will be 3,120 of 3,000." */
char *prospect_describe_overload(const World *world, const Prospect *prospect);
/* Both of these: what stands above a route's summary. */
char *prospect_headline(const World *world, const Prospect *prospect);
/* "The export reserves 300 silver for food on the way." */
char *prospect_describe_reserve(const Prospect *prospect);

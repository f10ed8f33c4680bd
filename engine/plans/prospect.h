/* A journey, and the food and loads that lie ahead of it. */
#pragma once

#include "engine/route/route.h"
#include "engine/travel/meal.h"

typedef struct {
    Id unit;            /* for a ship, its captain */
    const Route *route; /* NULL if it is only known to be leaving */
    bool provisioned;   /* an export will reserve what it lacks */
} Journey;

/* What lies ahead of one journey. Weeks count from 1, and 0 means never. */
typedef struct {
    Id unit;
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

/* What provisioning has to respect. Each may be NULL. */
typedef struct {
    GHashTable *pledged;    /* by Id: the silver that the unit has yet to give to transports */
    GHashTable *left_alone; /* the set of units to which the export cannot give an order */
} Restraints;

/* Adds what it has lacked, and returns whether it is the first so far to go hungry. */
bool prospect_add_hunger(Prospect *prospect, const Eater *eater);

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

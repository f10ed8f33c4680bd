/* Who can travel, and what each is called. */
#pragma once

#include "engine/plans/status.h"
#include "engine/travel/choice.h"
#include "engine/world/shorten.h"
#include "engine/world/unit.h"

typedef enum {
    ROSTER_ALL,
    ROSTER_SHIPS,
    ROSTER_IDLE_SHIPS,
    ROSTER_PLANNED,
    ROSTER_ATTENTION,
} RosterFilter;

typedef enum {
    ROSTER_BY_STATE,
    ROSTER_BY_ARRIVAL,
    ROSTER_BY_NAME,
    ROSTER_BY_PLACE,
} RosterOrder;

typedef struct {
    RosterFilter filter;
    RosterOrder order;
    char *text;           /* words of a name, id, region, ship type, race or goods */
    GPtrArray *statuses;  /* PlanStatus */
    GPtrArray *standing;  /* Route */
    GHashTable *troubled; /* as in LotsePlanBook */
} RosterQuery;

void roster_query_free(RosterQuery *query);

/* The Ids of our captains, our units ashore and all who have a plan or need attention. For a
 * worker. */
GArray *roster_list(const World *world, const RosterQuery *query);

/* The Ids of those who might set out from a place: our captains, our units ashore, then our units
 * aboard and the captains of friends. With `independent`, only the first two kinds. */
GArray *roster_at(const World *world, Coord at, bool independent);

/* Those on one ship, in one building, or else of one faction. */
typedef struct {
    const Ship *ship;         /* or NULL */
    const Building *building; /* or NULL */
    Id faction;               /* of the captain or the first unit; ID_NONE if unknown */
    bool ours, dangerous;
    GPtrArray *units; /* Unit */
} UnitGroup;

/* Each UnitGroup of the region: ours, then the dangerous, then the others by faction; within each,
 * ships come before buildings and the rest. */
GArray *roster_groups(const World *world, RegionId id);

/* In the interface language if the rules know it, else as reported. Never NULL. */
const char *roster_ship_type(const Ship *ship);
const char *roster_race(const Unit *unit);

/* "12 people". Free with g_free(). */
char *roster_count_heads(int64_t people);

/* As name_with_id(). A captain goes by the name of the ship. */
char *roster_name(const World *world, Id id);
char *roster_faction_name(const World *world, Id id);

/* All that one faction knows in one turn, in its own coordinates.
 * A world never changes once it is built, so threads share it freely. */
#pragma once

#include "engine/world/hex.h"
#include "engine/world/id.h"
#include "engine/world/rules.h"

/* An index into World.regions. */
typedef int32_t RegionId;
enum {
    REGION_NONE = -1,
    /* A number that the report does not give. */
    UNREPORTED = -1,
    /* A monster or guard counts as a danger for this many weeks after it was last seen. */
    SIGHTING_WEEKS = 4,
};

/* A run of entries in one of the world's arrays. */
typedef struct {
    uint32_t first, count;
} Span;

typedef struct {
    const char *name; /* NULL if it has none */
    const Terrain *terrain;
    Coord at;
    int32_t turn;     /* when it was last seen at all */
    int32_t island;   /* an index into World.islands, or UNREPORTED */
    int32_t recruits; /* the people that all factions can hire this week, or UNREPORTED */
    Span buildings;
    /* Only for building a world, since a derived one has its own: see world_units_in(). */
    Span reported_units, reported_ships;
    DirectionSet roads; /* its own halves that are complete */
    DirectionSet walls; /* edges that block */
    DirectionSet fire_walls;
    uint8_t magic_roads; /* the weeks for which a spell is sure to make every edge a road */
    bool holy;
    bool sweet_dreams, nightmares; /* a spell may raise or lower every skill here by a level */
    bool remembered;               /* only a client's map shows it, from who knows when */
} Region;

/* An item or potion effect with its number, or a skill with its level. */
typedef struct {
    const char *name;
    int32_t count;
    int32_t learned; /* a skill's level before race, hunger and spells; 0 if unreported */
} Amount;

/* What reports tell of whether somebody helps us with GUARD. */
typedef enum {
    STANCE_UNTOLD,
    STANCE_HELPS,
    STANCE_HINDERS,
} Stance;

typedef struct Unit {
    const char *name;
    const char *race_name; /* the true race, where the report tells it */
    const Race *race;      /* NULL if the rules lack it */
    int64_t weight;        /* with all that it holds, or UNREPORTED */
    Id id;
    Id faction; /* ID_NONE if it hides its faction, or only claims ours */
    Id group, ship, building;
    RegionId region;
    int32_t turn; /* when it was last seen */
    int32_t people;
    Span items, skills, potions;    /* in World.amounts */
    Span orders;                    /* in World.orders */
    Span passengers;                /* in World.passengers: the units that its orders carry */
    const struct Unit *next_aboard; /* see ship_first_aboard() */
    Spell haste;                    /* with the weeks that are left */
    Stance stance;                  /* where it may differ from its faction's */
    bool guards;
    bool hero;
    bool flees;     /* from battles */
    bool left_ship; /* this week, so that a guard still holds it */
    bool hungry;
    bool lent_skills;  /* a familiar or a spell on it may add levels that do not last */
    bool warmed;       /* a spell protects it from the cold in the coming week */
    bool astral_haste; /* a mage of a school that is faster in the astral plane */
} Unit;

typedef struct {
    const char *name;
    const char *type_name;
    const ShipType *type;    /* NULL if the rules lack it */
    int64_t cargo, capacity; /* or UNREPORTED */
    Id id;
    Id captain;
    const Unit *aboard; /* see ship_first_aboard() */
    RegionId region;
    int32_t turn;
    int32_t count;       /* more than 1 for a convoy */
    int32_t size, speed; /* or UNREPORTED */
    int32_t damage_percent;
    Direction shore;
    int32_t calm_weeks; /* for which a spell is sure to keep storms away */
    bool airborne;      /* under the airship spell in the coming week */
    bool sun_sail;
} Ship;

typedef struct {
    const char *name;
    const char *type_name;
    Term role; /* TERM_HARBOUR, TERM_LIGHTHOUSE or TERM_NONE */
    Id id;
    Id owner;   /* a unit */
    Id faction; /* the owner's, as of when the building was last seen */
    RegionId region;
    int32_t turn;
    int32_t size;
    Stance stance; /* where it may differ from its faction's */
    bool unpaid;   /* the report says that its upkeep failed */
} Building;

typedef struct {
    const char *name;
    Id id;
    bool has_report; /* the player can take its view */
    Stance stance;
} Faction;

/* The bits of a report's alliance. */
enum {
    HELP_SILVER = 1,
    HELP_GIVE = 8,
    HELP_GUARD = 16,
};

/* How we help `faction`. Where nothing tells otherwise, help with GUARD is taken as mutual. */
typedef struct {
    Id group; /* ID_NONE for the faction as a whole */
    Id faction;
    int32_t status; /* of HELP_ bits; atlases of format 1 know only HELP_GUARD */
} Alliance;

typedef enum {
    EVENT_STORM,
    EVENT_STOPPED_BY_GUARD,
    EVENT_DRIFTED,
    EVENT_LANDING_REFUSED,
    EVENT_SUNK,
    EVENT_NO_ORDERS,
    EVENT_RENUMBERED,
} EventKind;

/* Something that the report of `turn` says befell us. */
typedef struct {
    EventKind kind;
    int32_t turn;
    Id unit, ship;
    bool has_place;
    Coord at;
    Id former; /* the id that a renumbered unit had in the turn before */
} Event;

typedef enum {
    MARK_SIGN,
    MARK_BOOKMARK,
} MarkKind;

typedef struct {
    MarkKind kind;
    Coord at;
    const char *text;
} Mark;

typedef enum {
    RULING_FRIEND,
    RULING_FOE,
    RULING_HARBOUR_USABLE,
    RULING_HARBOUR_CLOSED,
    RULING_AVOID,
} RulingKind;

static inline bool ruling_is_about_faction(RulingKind kind)
{
    return kind == RULING_FRIEND || kind == RULING_FOE;
}

/* Something that the player knows better than the reports. */
typedef struct {
    RulingKind kind;
    Id faction; /* for friend and foe */
    Coord at;   /* for the others */
} Ruling;

/* In a world that wraps, a step to `beyond` arrives at `real`. */
typedef struct {
    Coord beyond, real;
} Wrap;

typedef struct {
    RuleSet *rules;
    const char *game;   /* NULL if no report names it */
    const char *locale; /* the language of the faction's orders: "de" or "en" */
    int32_t turn;
    Id faction;       /* whose view this is; ID_NONE for a bare map */
    const Race *race; /* the faction's, or NULL */

    GArray *regions;             /* Region, in the order of coord_compare() */
    GArray *units;               /* Unit */
    GArray *ships;               /* Ship */
    GArray *buildings;           /* Building */
    GArray *amounts;             /* Amount */
    GPtrArray *orders;           /* const char * */
    GArray *passengers;          /* Id */
    GArray *factions;            /* Faction */
    GArray *alliances;           /* Alliance */
    GArray *events;              /* Event */
    GPtrArray *islands;          /* const char *: their names */
    GArray *marks;               /* Mark */
    GArray *rulings;             /* Ruling */
    GArray *wraps;               /* Wrap */
    GArray *origins;             /* Coord: where 0,0 of each plane lies in the atlas */
    GPtrArray *unknown_terrains; /* Terrain, made up for the names that the rules lack */

    RegionId (*neighbours)[N_DIRECTIONS];

    struct WorldPrivate *private;
} World;

World *world_ref(World *world);
void world_unref(World *world);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(World, world_unref)

static inline const Region *world_region(const World *world, RegionId region)
{
    return &g_array_index(world->regions, Region, region);
}

static inline const Unit *world_unit_at(const World *world, uint32_t index)
{
    return &g_array_index(world->units, Unit, index);
}

static inline const Ship *world_ship_at(const World *world, uint32_t index)
{
    return &g_array_index(world->ships, Ship, index);
}

static inline const Building *world_building_at(const World *world, uint32_t index)
{
    return &g_array_index(world->buildings, Building, index);
}

/* The units and the ships in a region, in the order in which the server lets them act. */
Span world_units_in(const World *world, const Region *region);
Span world_ships_in(const World *world, const Region *region);

/* Go through the units aboard, in the region's order; each returns NULL after the last. A
 * ship that is NULL has none. */
const Unit *ship_first_aboard(const Ship *ship);
const Unit *ship_next_aboard(const Ship *ship, const Unit *unit);

/* Sorts units of one world, or its ships, as the world has them, and keeps each once. */
void things_put_in_order(GPtrArray *things);

/* The first region that does not sort before `at`; the number of regions if there is none. */
RegionId world_lower_bound(const World *world, Coord at);

/* A plane's regions run from its start up to, but without, its end. */
RegionId world_plane_start(const World *world, int32_t plane);
RegionId world_plane_end(const World *world, int32_t plane);

/* The region at `at`, or at the place to which `at` wraps; else REGION_NONE. */
RegionId world_find_region(const World *world, Coord at);

/* Each returns NULL for an id that the world lacks. */
const Unit *world_find_unit(const World *world, Id id);
const Ship *world_find_ship(const World *world, Id id);
const Faction *world_find_faction(const World *world, Id id);

bool world_is_ours(const World *world, const Unit *unit);

/* Whether `faction` is ours or a friend: one that helps us with GUARD, whatever our group. */
bool world_is_friend(const World *world, Id faction);

/* The same for a unit or building of that faction with a stance of its own. Rulings come first. */
bool world_helps_us(const World *world, Id faction, Stance own);

/* The fewest steps between two places, the short way round if the world wraps. */
int32_t world_distance(const World *world, Coord a, Coord b);

/* "Datles (-18,8)", with the terrain where there is no name. Free with g_free(). */
char *world_describe_place(const World *world, Coord at);

/* Who moves: a ship under its captain, a unit on its own feet, or a stand-in for a type. */
#pragma once

#include "engine/world/tile.h"

enum {
    /* Potions and spells are counted for this many weeks at most; after them, the pace is steady.
     */
    PACE_WEEKS = 12,
    POINTS_MAX = 100,
};

typedef enum {
    TRAVEL_SAILING,
    TRAVEL_WALKING,
    TRAVEL_RIDING,
    TRAVEL_SWIMMING,
    TRAVEL_FLYING,
} TravelMode;

/* Why a traveller cannot move. */
typedef enum {
    HINDRANCE_NONE,
    HINDRANCE_UNKNOWN_TYPE,
    HINDRANCE_UNFINISHED,
    HINDRANCE_CAPTAIN,
    HINDRANCE_CREW,
    HINDRANCE_OVERLOADED,
    HINDRANCE_CROWDED,
    HINDRANCE_TOO_MANY_ANIMALS,
    HINDRANCE_AT_SEA,
    HINDRANCE_IMMOBILE,
} Hindrance;

/* What had to be assumed because the report does not tell. */
typedef enum {
    ASSUMED_RANGE = 1 << 0,
    ASSUMED_CREW = 1 << 1,
    ASSUMED_LOAD = 1 << 2,
    ASSUMED_RACE = 1 << 3,
    ASSUMED_SPELL = 1 << 4,
    ASSUMED_LAST = ASSUMED_SPELL,
} Assumption;

/* What the player will change before the traveller sets out. Zero changes nothing. */
typedef struct {
    bool ready;      /* plan as if nothing hindered it */
    bool leave_ship; /* a captain who goes on foot */
    int range;       /* regions a week for a ship, points a week on land */
    bool has_load;
    int64_t load; /* a ship's cargo, or a unit's weight, in the report's hundredths */
    bool has_horses;
    int horses;
    Id ship; /* the ship of which the unit will be captain */
} Adjustments;

/* A plain value that points only into the rule set. */
typedef struct {
    Id unit; /* who gives the order; ID_NONE for a stand-in */
    Id ship;
    Coord at;
    Direction shore;
    TravelMode mode;
    const ShipType *ship_type; /* NULL unless it sails */
    Hindrance hindrance;
    bool recovers;        /* the hindrance is over after the coming week, if it stays where it is */
    unsigned assumptions; /* of Assumption */

    /* Points by week of the journey and by the footing on which that week starts. */
    uint8_t points[PACE_WEEKS + 1][N_FOOTINGS];
    uint8_t most_points;
    uint8_t lucky_points; /* the most that it may turn out to have, which a PAUSE must allow for */
    uint8_t steady_week;  /* the first week, from 0, that is like all later ones */
    uint8_t most_steady_points;
    uint8_t step_points, road_points;

    TerrainSet enters;          /* terrains that it may enter at all */
    TerrainSet enters_by_spell; /* those of them that are sure only for the coming week */
    TerrainSet coasts;          /* terrains that it may enter from the sea without a harbour */
    bool flies, swims, walks;
    bool coastal, shoreless; /* as in ShipType */
    bool airborne;           /* flies, and sails on over land, in the coming week */
    bool undead;
    bool luxuries;   /* aboard, of which a stranger's harbour takes a share */
    bool hunted;     /* by sea serpents */
    bool aboard;     /* a land unit that starts on a ship */
    bool must_leave; /* its first order needs LEAVE beside it */
    bool holds_post; /* setting out gives up a guard or a building */
    int storm_percent;
    int32_t calm_until;   /* no storm strikes before this turn */
    bool storm_overloads; /* the damage of one storm leaves it too weak for its load */
} Traveller;

static inline uint8_t pace_points(int64_t points)
{
    return (uint8_t)CLAMP(points, 0, POINTS_MAX);
}

/* Call after writing `points`. */
void traveller_find_most_points(Traveller *traveller);

/* Opens the terrains that the unit's race can bear. `lifted` by a spell, it goes anywhere. */
void traveller_open_terrains(Traveller *traveller, const World *world, const Unit *unit,
                             bool lifted);

/* Gives it these points in every week and terrain. */
void traveller_set_points(Traveller *traveller, int points);

/* Whether every step and every week is the same for both. */
bool traveller_moves_alike(const Traveller *a, const Traveller *b);

/* Whether nothing that lapses can let it get further. Hunger ends, haste can slow an astral
 * mage, and so can a magic road anyone, under rules that make roads dearer. */
bool traveller_never_speeds_up(const Traveller *traveller);

/* Narrows where `party` can go to where `other` can go too, and leaves its pace alone. */
void traveller_narrow_ways(Traveller *party, const Traveller *other);

/* Narrows `party` to what `other` can do too. Both sail, or neither does. */
void traveller_join(Traveller *party, const Traveller *other);

/* The points for week `week`, from 0, if that week starts on this footing. */
static inline int traveller_points(const Traveller *traveller, int week, Footing footing)
{
    return traveller->points[MIN(week, traveller->steady_week)][footing];
}

/* What its cheapest step costs. */
static inline int traveller_least_points(const Traveller *traveller)
{
    return MIN(traveller->step_points, traveller->road_points);
}

/* "Caravel, 5 regions a week" or "Riding, 2 regions a week (3 on roads)". Free with g_free(). */
char *traveller_describe(const World *world, const Traveller *traveller);

/* The points of the coming week. */
int traveller_first_points(const World *world, const Traveller *traveller);

/* Sentences in the interface language. */
const char *hindrance_text(Hindrance hindrance);
const char *assumption_text(Assumption assumption);

bool adjustments_any(const Adjustments *adjustments);

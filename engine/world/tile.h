/* What one region means for a traveller, packed for the search. */
#pragma once

#include "engine/world/world.h"

typedef enum {
    TRAIT_SEA = 1 << 0,
    TRAIT_LAND = 1 << 1,
    TRAIT_OPEN_SEA = 1 << 2,       /* sea with no known land beside it, where storms rise */
    TRAIT_SHELTERED = 1 << 3,      /* beside a known region that is not sea */
    TRAIT_UNLIT = 1 << 4,          /* not sea in the range of a working lighthouse */
    TRAIT_HARBOUR = 1 << 5,        /* one that we can use */
    TRAIT_GUARDED = 1 << 6,        /* by a stranger */
    TRAIT_MONSTER = 1 << 7,        /* other than a sea serpent */
    TRAIT_SERPENT = 1 << 8,        /* sea that holds or touches one */
    TRAIT_ERUPTS = 1 << 9,         /* an active volcano */
    TRAIT_WRECKS = 1 << 10,        /* a maelstrom */
    TRAIT_AVOIDED = 1 << 11,       /* by the player's ruling */
    TRAIT_UNCHARTED = 1 << 12,     /* no report shows it; taken for sea */
    TRAIT_FRONTIER = 1 << 13,      /* beside a region that no report shows */
    TRAIT_SERPENT_SEEN = 1 << 14,  /* holds one */
    TRAIT_HOLY = 1 << 15,          /* closed to the undead */
    TRAIT_GUARDED_ALOFT = 1 << 16, /* by a stranger who may fly */
    TRAIT_NIGHTMARES = 1 << 17,
    TRAIT_ICEBERG = 1 << 18,
    TRAIT_PACK_ICE = 1 << 19,
    /* Ice has these from some week on; see chart_traits(). */
    TRAIT_MELTING = 1 << 20, /* may have melted or drifted off */
    TRAIT_MELTED = 1 << 21,  /* is gone, or so likely gone that nothing can be known of the place */
    /* No tile has this one: it is added for a step that leads in through a wall of fire. */
    TRAIT_BEHIND_FIRE = 1 << 22,
    TRAIT_FOE = 1 << 23, /* holds a ship of a faction that the player has called a foe */
} Trait;

typedef uint32_t Traits;

typedef struct {
    int32_t x, y;
    Traits traits;
    uint8_t terrain;
    DirectionSet roads;       /* complete on both sides, or by a spell */
    DirectionSet magic_roads; /* those of them that a spell makes */
    uint8_t magic_weeks;      /* for which such a spell on this region is sure to last */
    DirectionSet walls;       /* on either side */
    DirectionSet fire_walls;
    bool moorings; /* a friend's harbour, paid or not: who lands here lies on no shore */
} Tile;

/* What a week's pace depends on in the region where it starts: the terrain, and nightmares. Without
 * those it is the terrain's index. */
typedef int Footing;
enum {
    N_FOOTINGS = 2 * TERRAINS_MAX
};

static inline Footing footing_of(int terrain, bool nightmares)
{
    return terrain + (nightmares ? TERRAINS_MAX : 0);
}

static inline int footing_terrain(Footing footing)
{
    return footing % TERRAINS_MAX;
}

static inline bool footing_has_nightmares(Footing footing)
{
    return footing >= TERRAINS_MAX;
}

static inline Footing tile_footing(const Tile *tile)
{
    return footing_of(tile->terrain, tile->traits & TRAIT_NIGHTMARES);
}

/* Gives the tile a usable harbour, or none at all. */
static inline void tile_set_harbour(Tile *tile, bool usable)
{
    tile->traits = usable ? tile->traits | TRAIT_HARBOUR : tile->traits & ~(Traits)TRAIT_HARBOUR;
    tile->moorings = usable;
}

/* What one region means for a traveller, packed for the search. */
#pragma once

#include "engine/world/world.h"

typedef enum {
    TRAIT_SEA = 1 << 0,
    TRAIT_LAND = 1 << 1,
    TRAIT_OPEN_SEA = 1 << 2,      /* sea with no known land beside it, where storms rise */
    TRAIT_SHELTERED = 1 << 3,     /* beside a known region that is not sea */
    TRAIT_UNLIT = 1 << 4,         /* not sea in the range of a working lighthouse */
    TRAIT_HARBOUR = 1 << 5,       /* one that we can use */
    TRAIT_GUARDED = 1 << 6,       /* by a stranger */
    TRAIT_MONSTER = 1 << 7,       /* other than a sea serpent */
    TRAIT_SERPENT = 1 << 8,       /* sea that holds or touches one */
    TRAIT_ERUPTS = 1 << 9,        /* an active volcano */
    TRAIT_WRECKS = 1 << 10,       /* a maelstrom */
    TRAIT_AVOIDED = 1 << 11,      /* by the player's ruling */
    TRAIT_UNCHARTED = 1 << 12,    /* no report shows it; taken for sea */
    TRAIT_FRONTIER = 1 << 13,     /* beside a region that no report shows */
    TRAIT_SERPENT_SEEN = 1 << 14, /* holds one */
    TRAIT_HOLY = 1 << 15,         /* closed to the undead */
} Trait;

typedef uint16_t Traits;

typedef struct {
    int32_t x, y;
    union {
        uint64_t nature; /* all the rest in one word, to tell tiles that are alike */
        struct {
            Traits traits;
            uint8_t terrain;
            DirectionSet roads;       /* complete on both sides, or by a spell */
            DirectionSet magic_roads; /* those of them that are sure only for the coming week */
            DirectionSet walls;       /* on either side */
            DirectionSet fire_walls;
            bool guarded_aloft : 1; /* a stranger who guards it may fly */
            /* A friend's harbour, paid or not: who lands here lies on no shore. */
            bool moorings : 1;
        };
    };
} Tile;
G_STATIC_ASSERT(sizeof(Tile) == offsetof(Tile, nature) + sizeof(uint64_t));

/* Gives the tile a usable harbour, or none at all. */
static inline void tile_set_harbour(Tile *tile, bool usable)
{
    tile->traits = (Traits)(usable ? tile->traits | TRAIT_HARBOUR : tile->traits & ~TRAIT_HARBOUR);
    tile->moorings = usable;
}

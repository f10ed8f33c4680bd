/* What the regions mean for a traveller: coasts, usable harbours and dangers, packed for the
 * search. Groups have allies of their own, so each group has its chart. */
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

typedef struct {
    const World *world;
    Tile *tiles; /* by RegionId */
    RegionId (*neighbours)[N_DIRECTIONS];
    int32_t n_tiles;
    uint32_t *tile_classes; /* by RegionId, for the world's own regions; see tile-class.h */
    uint32_t n_tile_classes;
    bool has_magic_roads;
    int32_t uncharted_plane;
    struct Uncharted *uncharted; /* NULL unless this chart grows; see uncharted.h */
} Chart;

/* The chart for our units in `group`, or in no group for ID_NONE. The world owns it. */
const Chart *world_chart(const World *world, Id group);

/* The traits of the tile that follow from what lies around it. */
Traits chart_surroundings(const Chart *chart, RegionId region);

/* Gives the tile a usable harbour, or none at all. */
void tile_set_harbour(Tile *tile, bool usable);

Coord chart_coord(const Chart *chart, RegionId region);

/* Whether the unit is a monster or a stranger's guard, seen recently enough to count. */
bool unit_is_danger(const World *world, Id group, const Unit *unit);

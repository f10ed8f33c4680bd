#include "engine/world/tile-class.h"

#include <string.h>

enum {
    ORIGIN_BITS = 4,
    NO_ORIGIN = (1 << ORIGIN_BITS) - 1,
    HASH_BITS = 15,
    N_SLOTS = 1 << HASH_BITS,
};
G_STATIC_ASSERT((int)TRAITS_OF_ORIGIN < (int)NO_ORIGIN);

typedef struct {
    uint64_t nature;
    uint32_t origins; /* never 0, so that fresh memory is like no region */
    uint32_t number;
} TileClass;

/* All that matters of a tile once its spells have lapsed, in one word. */
static uint64_t nature_of(const Tile *tile)
{
    uint64_t nature = (uint64_t)tile->traits << 1 | tile->moorings;
    nature = nature * TERRAINS_MAX + tile->terrain;
    nature = nature << N_DIRECTIONS | (DirectionSet)(tile->roads & ~tile->magic_roads);
    nature = nature << N_DIRECTIONS | tile->walls;
    return nature << N_DIRECTIONS | tile->fire_walls;
}

static uint32_t origins_of(const World *world, const Tile *tiles, RegionId region)
{
    uint32_t origins = 1;
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        RegionId from = world->neighbours[region][side];
        origins = origins << ORIGIN_BITS |
                  (from == REGION_NONE ? NO_ORIGIN : tiles[from].traits & TRAITS_OF_ORIGIN);
    }
    return origins;
}

/* The slot that holds such a class, or else a free one. */
static TileClass *slot_for(TileClass *slots, TileClass tile_class)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    uint64_t hash = (tile_class.origins * golden_ratio + tile_class.nature) * golden_ratio;
    for (size_t i = hash >> (64 - HASH_BITS);; i = (i + 1) % N_SLOTS)
        if ((slots[i].nature == tile_class.nature && slots[i].origins == tile_class.origins) ||
            slots[i].origins == 0)
            return &slots[i];
}

uint32_t *tiles_classify(const World *world, const Tile *tiles, uint32_t *count)
{
    g_autofree TileClass *slots = g_new0(TileClass, N_SLOTS);
    uint32_t *classes = g_new(uint32_t, world->regions->len);
    *count = 0;
    for (RegionId region = 0; (guint)region < world->regions->len; region++) {
        TileClass own = {nature_of(&tiles[region]), origins_of(world, tiles, region), *count};
        TileClass *slot = slot_for(slots, own);
        if (slot->origins == 0) {
            if (++*count % (N_SLOTS / 2) == 0)
                memset(slots, 0, N_SLOTS * sizeof *slots);
            *slot = own;
        }
        classes[region] = slot->number;
    }
    return classes;
}

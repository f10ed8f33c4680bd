#include "engine/world/tile-class.h"

enum {
    ORIGIN_BITS = 4,
    NO_ORIGIN = (1 << ORIGIN_BITS) - 1,
};
G_STATIC_ASSERT((int)TRAITS_OF_ORIGIN < (int)NO_ORIGIN);

static uint64_t nature_of(const Tile *tile)
{
    uint64_t nature = (uint64_t)tile->traits << 1 | tile->moorings;
    nature = nature * TERRAINS_MAX + tile->terrain;
    nature = nature << N_DIRECTIONS | (DirectionSet)(tile->roads & ~tile->magic_roads);
    nature = nature << N_DIRECTIONS | tile->walls;
    return nature << N_DIRECTIONS | tile->fire_walls;
}

TileClass tile_class_of(const Chart *chart, RegionId region)
{
    uint32_t origins = 0;
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        RegionId from = chart->neighbours[region][side];
        origins = origins << ORIGIN_BITS |
                  (from == REGION_NONE ? NO_ORIGIN : chart->tiles[from].traits & TRAITS_OF_ORIGIN);
    }
    return (TileClass){nature_of(&chart->tiles[region]), origins};
}

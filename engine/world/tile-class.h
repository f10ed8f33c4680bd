/* Regions of one class are alike to every rule, as the end of a step. Most regions are like many
 * others, so a search need ask the rules only once for each class. */
#pragma once

#include "engine/world/chart.h"

/* Unless it starts from a shore, a step and its price depend on no other traits of the region that
 * it leaves, and on nothing else but what the edge has on both its sides. */
enum {
    TRAITS_OF_ORIGIN = TRAIT_SEA | TRAIT_OPEN_SEA
};

typedef struct {
    uint64_t nature;  /* of the region itself */
    uint32_t origins; /* of its neighbours */
} TileClass;

/* Once all spells have lapsed. */
TileClass tile_class_of(const Chart *chart, RegionId region);

static inline bool tile_class_equal(TileClass a, TileClass b)
{
    return a.nature == b.nature && a.origins == b.origins;
}

/* Its high bits are the best. */
static inline uint64_t tile_class_hash(TileClass tile_class)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    return (tile_class.origins * golden_ratio + tile_class.nature) * golden_ratio;
}

/* What the regions mean for a traveller: coasts, usable harbours and dangers, packed for the
 * search. */
#pragma once

#include "engine/world/tile.h"

typedef struct {
    const World *world;
    Tile *tiles; /* by RegionId */
    RegionId (*neighbours)[N_DIRECTIONS];
    int32_t n_tiles;
    int magic_road_weeks; /* for which any magic road is sure to last */
    /* After so many weeks pack ice may be gone, it is gone, and no ice changes any more. */
    int thaw_begins, thaw_ends, ice_weeks;
    int32_t uncharted_plane;
    struct Uncharted *uncharted; /* NULL unless this chart grows; see uncharted.h */
} Chart;

/* The world owns it. */
const Chart *world_chart(const World *world);

/* Gives a derived world a copy of the chart, which may be changed until the world is shared. */
Chart *world_fork_chart(World *derived);

/* The region's traits once so many weeks are over. Ice only ever gets worse. */
static inline Traits chart_traits(const Chart *chart, RegionId region, int weeks)
{
    Traits traits = chart->tiles[region].traits;
    if (G_LIKELY(!(traits & (TRAIT_ICEBERG | TRAIT_PACK_ICE))))
        return traits;
    if (traits & TRAIT_ICEBERG)
        return traits | (weeks > 0 ? TRAIT_MELTING : 0U);
    return traits | (weeks >= chart->thaw_begins ? TRAIT_MELTING : 0U) |
           (weeks >= chart->thaw_ends ? TRAIT_MELTED : 0U);
}

/* The traits of the tile that follow from what lies around it. */
Traits chart_surroundings(const Chart *chart, RegionId region);

Coord chart_coord(const Chart *chart, RegionId region);

/* From the least to the greatest. */
typedef enum {
    THREAT_NONE,
    THREAT_GUARD,
    THREAT_FOE, /* aboard a ship */
    THREAT_MONSTER,
    THREAT_SERPENT,
} Threat;

/* What the unit is to us, however long ago it was seen. */
Threat unit_threat(const World *world, const Unit *unit);

/* Whether the unit is a threat, seen recently enough to count. */
bool unit_is_danger(const World *world, const Unit *unit);

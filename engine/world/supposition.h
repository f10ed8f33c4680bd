/* What the player might build. It changes only the chart of a world made for the purpose, so
 * whatever is planned there is for looking at, and never for keeping. */
#pragma once

#include "engine/world/world.h"

typedef enum {
    SUPPOSE_HARBOUR, /* one that we can use */
    SUPPOSE_ROADS,   /* to all land beside the region, complete on both sides */
} SuppositionKind;

typedef struct {
    SuppositionKind kind;
    RegionId region;
} Supposition;

/* NULL if it would change the map; else a sentence that says why not. */
const char *supposition_obstacle(const World *world, Supposition supposition);

/* The edges on which SUPPOSE_ROADS adds a road to the region. */
DirectionSet supposition_new_roads(const World *world, RegionId region);

/* A derived world with all units and ships, in which each Supposition holds. */
World *world_suppose(World *world, const GArray *suppositions);

/* Sorts a chart's regions into sets that no rule can tell apart as the end of a step. Most regions
 * are like many others, so a search need ask the rules only once for each set. */
#pragma once

#include "engine/world/tile.h"

/* Unless it starts from a shore, a step and its price depend on no other traits of the region that
 * it leaves, and on nothing else but what the edge has on both its sides. */
enum {
    TRAITS_OF_ORIGIN = TRAIT_SEA | TRAIT_OPEN_SEA
};

/* The class of each of the world's regions, numbered from 0 up to `count`. Now and then, regions
 * that are alike get different numbers. Free with g_free(). */
uint32_t *tiles_classify(const World *world, const Tile *tiles, uint32_t *count);

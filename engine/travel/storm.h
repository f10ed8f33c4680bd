/* Where storms strike, and how often. */
#pragma once

#include "engine/travel/traveller.h"
#include "engine/world/chart.h"

/* A storm can strike a step from a region with the first trait into one with the second. */
enum {
    STORM_LEAVING = TRAIT_OPEN_SEA,
    STORM_ENTERING = TRAIT_UNLIT,
};

/* The chance, from 0 to 1, that a storm strikes this step of a ship that has `range` in `turn`. */
double storm_chance(const RuleSet *rules, const Traveller *traveller, int range, int32_t turn,
                    const Tile *from, const Tile *to);

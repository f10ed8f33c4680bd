/* Where storms strike, and how often. */
#pragma once

#include "engine/travel/traveller.h"
#include "engine/world/chart.h"

/* A storm can strike a step from a region with the first trait into one with the second. */
enum {
    STORM_LEAVING = TRAIT_OPEN_SEA,
    STORM_ENTERING = TRAIT_UNLIT,
};

static inline bool storm_can_strike(const Tile *from, const Tile *to)
{
    return from->traits & STORM_LEAVING && to->traits & STORM_ENTERING;
}

/* How many of 10,000 such steps it strikes, for a ship that has `range` in `turn`. */
int storm_risk(const RuleSet *rules, const Traveller *traveller, int range, int32_t turn);

/* The chance, from 0 to 1, that a storm strikes this step. */
double storm_chance(const RuleSet *rules, const Traveller *traveller, int range, int32_t turn,
                    const Tile *from, const Tile *to);

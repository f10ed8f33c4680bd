/* What it costs one traveller to get from one place to every other, or from everywhere to some
 * goals. A route's search answers for one pair of places; choosing where to meet takes them all.
 * A flood spreads only as far as it is asked to, and goes on from there when asked again. */
#pragma once

#include "engine/route/query.h"
#include "engine/search/backward/incoming.h"

enum {
    COST_NEVER = G_MAXINT32 / 4
};

typedef struct {
    RegionId region;
    Direction shore;
} Spot;

/* Where answers are needed, which keeps a flood narrow: it spreads first towards `centre`,
 * reckoning with `speed` steps a week, or with the traveller's own if that is higher. Asked about
 * other places, it turns to them by itself. */
typedef struct {
    Coord centre;
    int32_t speed;
} Focus;

/* Whole weeks and prices between a spot and the flood's start or goal, without the price of
 * resting at either. */
typedef struct {
    Cost cost; /* or COST_NEVER */
    Spot goal; /* in a backward flood: the one that it leads to */
} Reach;

typedef struct Flood Flood;

/* Both use the query's traveller and prices, and it must outlive them. A forward flood sets out
 * in week `week`. A backward one knows only the pace after all spells have lapsed. */
Flood *flood_new_forward(const Query *query, Spot start, int week, Focus focus);
Flood *flood_new_backward(const Query *query, Focus focus);
void flood_free(Flood *flood);

/* Before the first question: arriving in the region leaves `remains` to be paid. */
void flood_add_goal(Flood *flood, RegionId region, Cost remains);

/* COST_NEVER above the limit. It spreads no further than it takes to be sure, which for a spot
 * that it cannot reach is up to the limit. */
Reach flood_reach(Flood *flood, Spot spot, Cost limit);

/* No shore of the region costs less. It spreads nothing, and is exact behind the frontier. */
Cost flood_least(const Flood *flood, RegionId region);

/* No region that flood_regions() has just left out has a lower sum, which may be COST_NEVER. */
Cost flood_frontier(const Flood *flood);

/* The RegionIds in which a week can end, among them all whose cost and focus_cost() are within
 * `limit` together. The flood owns the array, and adds to it as it spreads. */
const GArray *flood_regions(Flood *flood, Focus focus, Cost limit);

/* The least that it costs to get from the region to the centre. */
Cost focus_cost(const Focus *focus, const Chart *chart, RegionId region);

/* The most steps that the traveller takes in any week; at least 1. */
int32_t traveller_top_speed(const Traveller *traveller);

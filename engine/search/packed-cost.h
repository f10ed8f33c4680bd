/* A cost and a number of steps in one figure, in which the steps only break ties. It is a whole
 * number, held in a double because processors compare several of those at once. */
#pragma once

#include "engine/route/prices.h"
#include "engine/search/search.h"

#include <math.h>

typedef double PackedCost;
#define PACKED_NEVER ((PackedCost)INFINITY)

static inline PackedCost packed_of_cost(Score cost)
{
    return (PackedCost)(cost << SEARCH_STEP_BITS);
}

static inline PackedCost packed_of_step(Price price)
{
    return price < 0 ? PACKED_NEVER : packed_of_cost(price) + 1;
}

/* Of ending so many weeks, each at that price. */
static inline PackedCost packed_of_rest(Price price, int weeks)
{
    return price < 0 ? PACKED_NEVER : packed_of_cost((Score)weeks * (COST_WEEK + price));
}

static inline Estimate packed_estimate(PackedCost cost)
{
    if (cost == PACKED_NEVER)
        return (Estimate){.cost = SCORE_NEVER};
    int64_t whole = (int64_t)cost;
    return (Estimate){whole >> SEARCH_STEP_BITS, (uint32_t)(whole & SEARCH_STEPS_MAX)};
}

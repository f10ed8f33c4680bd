/* A cost and a number of steps in one figure, in which the steps only break ties. It is a whole
 * number, held in a double because processors compare several of those at once. */
#pragma once

#include "engine/search/search.h"
#include "engine/search/tariff.h"

#include <math.h>

typedef double Outlay;
#define OUTLAY_NEVER ((Outlay)INFINITY)

static inline Outlay outlay_of_cost(Score cost)
{
    return (Outlay)(cost << SEARCH_STEP_BITS);
}

static inline Outlay outlay_of_step(Price price)
{
    return price < 0 ? OUTLAY_NEVER : outlay_of_cost(price) + 1;
}

/* Of ending so many weeks, each at that price. */
static inline Outlay outlay_of_rest(Price price, int weeks)
{
    return price < 0 ? OUTLAY_NEVER : outlay_of_cost((Score)weeks * (COST_WEEK + price));
}

static inline Estimate outlay_estimate(Outlay outlay)
{
    if (outlay == OUTLAY_NEVER)
        return (Estimate){.cost = SCORE_NEVER};
    int64_t whole = (int64_t)outlay;
    return (Estimate){whole >> SEARCH_STEP_BITS, (uint32_t)(whole & SEARCH_STEPS_MAX)};
}

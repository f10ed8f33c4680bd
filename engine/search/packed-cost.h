/* A cost, the risk of storms and a number of steps in one figure, which orders routes by the first,
 * then the second, then the third. */
#pragma once

#include "engine/route/prices.h"

typedef int64_t PackedCost;

#define PACKED_RISK ((PackedCost)1 << 13)
#define PACKED_COST ((PackedCost)1 << 32)
/* Two of these can be added without overflow. */
#define PACKED_NEVER (G_MAXINT64 / 2)

static inline PackedCost packed(int64_t cost, int64_t risk, int64_t steps)
{
    return cost * PACKED_COST + risk * PACKED_RISK + steps;
}

static inline PackedCost packed_price(Price price)
{
    return price < 0 ? PACKED_NEVER : packed(price, 0, 0);
}

static inline PackedCost packed_add(PackedCost a, PackedCost b)
{
    return MIN(a + b, PACKED_NEVER);
}

static inline int64_t packed_cost(PackedCost value)
{
    return value / PACKED_COST;
}

static inline int64_t packed_risk(PackedCost value)
{
    return value % PACKED_COST / PACKED_RISK;
}

static inline int64_t packed_steps(PackedCost value)
{
    return value % PACKED_RISK;
}

/* How soon a kind of traveller gets from some regions to all others, or from all others to them,
 * at its best pace and with no prices. It is a bound to judge by, and yields no route. */
#pragma once

#include "engine/travel/step.h"

enum {
    SPREAD_NEVER = G_MAXINT,
};

typedef struct Spread Spread;

typedef struct {
    const Chart *chart;
    int32_t most_regions; /* above every RegionId that the chart has or may gain */
    int points;           /* a week */
    int weeks;            /* it goes no further */
    bool inwards;         /* towards the seeds, rather than away from them */
    const Spread *within; /* unless NULL, it keeps to the regions that this one has reached */
    /* The step from the region, which it must refuse if no known region lies there. It may let the
     * chart grow. */
    Step (*step)(const void *data, RegionId from, Direction shore, Direction direction);
    const void *data;
} SpreadRules;

Spread *spread_new(SpreadRules rules);
void spread_free(Spread *spread);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Spread, spread_free)

/* Inwards, the shore does not matter. */
void spread_seed(Spread *spread, RegionId region, Direction shore);

/* Call it once, after the seeds. */
void spread_run(Spread *spread);

/* The points that the way takes, with those lost at each week's end; or SPREAD_NEVER. */
int spread_points(const Spread *spread, RegionId region, Direction shore);

/* The same in whole weeks. */
int spread_weeks(const Spread *spread, RegionId region, Direction shore);

/* The RegionIds that it has reached, the soonest first. */
const GArray *spread_regions(const Spread *spread);

/* The weeks to or from one of these, on whichever shore is best. */
int spread_least_weeks(const Spread *spread, RegionId region);

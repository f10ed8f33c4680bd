/* A private copy of a chart that takes regions that no report shows for sea. It gains them one
 * ring at a time, as a search asks, so that empty space costs nothing until it is crossed. */
#pragma once

#include "engine/world/chart.h"

enum {
    UNCHARTED_REGIONS_MAX = 500000,
};

/* A reference to `at_hand` if that was made from the same chart and plane, else to a new copy. */
Chart *uncharted_get(const Chart *known, int32_t plane, Chart *at_hand);
void uncharted_unref(Chart *chart);

/* The region at `at`, added if need be; REGION_NONE in another plane or past the limit. */
RegionId uncharted_reach(Chart *chart, Coord at);

/* Adds the region's missing neighbours. */
void uncharted_surround(Chart *chart, RegionId region);

/* Whether it has met its limit, so that a search may have missed a way. */
bool uncharted_is_full(const Chart *chart);

/* Which seas, and which lands, hang together. They answer most impossible requests at once. */
#pragma once

#include "engine/route/query.h"

/* For each region, one that stands for all of its sea or land. Free with g_free(). */
RegionId *components_new(const Chart *chart);

/* Whether components can judge the query, which they cannot if it flies, swims or marches. */
bool components_apply(const Query *query);

/* False only if the query's traveller has no way from one region to the other. */
bool components_connect(const RegionId *roots, const Query *query, RegionId from, RegionId to);

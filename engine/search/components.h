/* Which seas, and which lands, hang together. They answer most impossible requests at once. */
#pragma once

#include "engine/route/query.h"

typedef struct Components Components;

/* Of the seas with the harbours between them, or else of the land. */
Components *components_new(const Chart *chart, bool of_sea);
void components_free(Components *components);

/* Whether components can judge the query, which they cannot if it flies, swims or marches. */
bool components_apply(const Query *query);

/* False only if there is no way from one region, and that shore of it, to the other. */
bool components_connect(const Components *components, RegionId from, Direction shore, RegionId to);

/* The backward searches that guide a fleet's members. Those who go the same way share one. */
#pragma once

#include "engine/planner-private.h"

typedef struct Ways Ways;

/* What the searches expand is added to `stats`, at the latest by ways_free(). */
Ways *ways_new(PlannerStats *stats);
void ways_free(Ways *ways);

/* The distance for a query that distance_serves() and that outlives `ways`. It holds until the next
 * call, and may be a relaxed one. */
Distance *ways_distance(Ways *ways, const Query *query);

/* Makes that distance the true one. Returns false if it is as good as it gets. */
bool ways_sharpen(Ways *ways, const Query *query);

/* The backward searches that guide a fleet's members. Those who go the same way share one. */
#pragma once

#include "engine/planner/planner-private.h"

typedef struct Ways Ways;

/* What the searches expand is added to `stats`, at the latest by ways_free(). */
Ways *ways_new(PlannerStats *stats);
void ways_free(Ways *ways);

/* The distance for a query that backward_serves() and that outlives `ways`. It holds until the next
 * call. */
Backward *ways_backward(Ways *ways, const Query *query);

/* The backward searches that guide a fleet's members. Those who go the same way share one. */
#pragma once

#include "engine/search/solver.h"

typedef struct Ways Ways;

/* What the searches expand is added to the solver's count, at the latest by ways_free(). */
Ways *ways_new(Solver *solver);
void ways_free(Ways *ways);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ways, ways_free)

/* The search for a query that outlives `ways`. It holds until the next call. */
Backward *ways_backward(Ways *ways, const Query *query);

/* Plans many travellers together. */
#pragma once

#include "engine/fleet/terms.h"
#include "engine/planner/planner.h"

/* Returns a Route for each Request in `requests`, in order. `others`, unless NULL, holds the Routes
 * of plans outside the fleet, which count towards `max_per_region`. Fails as a whole, naming who
 * has no route, or who blocks whom, where and when. */
GPtrArray *fleet_plan(Planner *planner, const GPtrArray *requests, const FleetTerms *terms,
                      const GPtrArray *others, GError **error);

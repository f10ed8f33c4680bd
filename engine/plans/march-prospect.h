/* What lies ahead of a sail and march before it is saved. For lookahead.c. */
#pragma once

#include "engine/plans/prospect.h"
#include "engine/plans/supplies.h"

/* The sums over the transport that the route makes for the Ids in `marchers`. */
Prospect prospect_of_march(const Supplies *supplies, const Route *route, const GArray *marchers);

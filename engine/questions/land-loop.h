/* A ROUTE on land ends every week somewhere, and its plan halts in each such place. Roads could
 * never shorten that lap, so a supposition is weighed on one that halts only where it must. */
#pragma once

#include "engine/route/request.h"
#include "engine/route/route.h"

/* If `request` halts in every week of the lap of `route`: the loop that halts only
 * where it turns back, where it stops short, and in `calls` (Coord). Otherwise, or if
 * that leaves fewer than two halts, a plain copy. */
Request *land_loop_loosen(const Request *request, const Route *route, const GArray *calls);

/* Leads a traveller back to its old route. For the code in engine/plans/ only. */
#pragma once

#include "engine/plans/status.h"

/* A route for the status's request that is as good as `fresh` and shares as much of the old route
 * as it can; `fresh` itself, with a new reference, if none shares more. */
Route *rejoin_route(Planner *planner, const PlanStatus *status, Route *fresh);

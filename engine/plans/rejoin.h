/* Leads a traveller back to its old route. For the code in engine/plans/ only. */
#pragma once

#include "engine/plans/status.h"

/* A route for `request` that is as good as `fresh` and shares as much of the status's old route as
 * it can; `fresh` itself, with a new reference, if none shares more. */
Route *rejoin_route(Planner *planner, const PlanStatus *status, const Request *request,
                    Route *fresh);

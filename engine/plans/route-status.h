/* How a plan's own route stands in a later report. */
#pragma once

#include "engine/plans/status.h"

/* Completes a status from plan_status_new(). */
void route_assess(Planner *planner, PlanStatus *status);

/* For a shuttle or a march: sets the status as the plan's route stands by itself, for
 * `request` and `ship` in place of the plan's. Takes over `request`. */
void route_assess_as(Planner *planner, PlanStatus *status, Request *request, Id ship);

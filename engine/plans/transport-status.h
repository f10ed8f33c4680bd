/* How a transport stands in a later report, and planning it again. */
#pragma once

#include "engine/plans/status.h"

/* Completes a status of which only the plan is set. For plan_assess(). */
void transport_assess(Planner *planner, PlanStatus *status);

/* For a shuttle or a march: sets the status as the plan's route stands by itself, for
 * `request` and `ship` in place of the plan's. Takes over `request`. */
void transport_assess_route(Planner *planner, PlanStatus *status, Request *request, Id ship);

/* Plans what is left of the transport, from where everybody is, under `conditions`. If carriers
 * that the player named are gone and the others cannot do it, any idle one may. */
Plan *transport_replan(Planner *planner, const PlanStatus *status, const Request *conditions,
                       GHashTable *busy, GError **error);

/* How a transport stands in a later report, and planning it again. */
#pragma once

#include "engine/plans/status.h"

/* Completes a status from plan_status_new(). */
void transport_assess(Planner *planner, PlanStatus *status);

/* Plans what is left of the transport, from where everybody is, under `conditions`. If carriers
 * that the player named are gone and the others cannot do it, any idle one may. */
Plan *transport_replan(Planner *planner, const PlanStatus *status, const Request *conditions,
                       GHashTable *busy, GError **error);

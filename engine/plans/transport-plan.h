/* A transport as one plan: how it stands, and planning it again. */
#pragma once

#include "engine/plans/status.h"

/* The plan for a transport that has been rehearsed in this world and takes at least a week. Its
 * request and route only outline the journey of the first passenger or carrier, for lists and maps.
 * It keeps the plan_key() of `model`, unless that is NULL. */
Plan *plan_of_transport(const World *world, Transport *transport, const Plan *model);

/* Completes a status of which only the plan is set. For plan_assess(). */
void transport_assess(Planner *planner, PlanStatus *status);

/* Tells a transport, which nobody else may have yet, that `successor` now moves some of its units.
 * Returns whether it does; `is_obsolete` then tells whether nothing is left of it. */
bool transport_yield(Plan *plan, const Plan *successor, const World *world, bool *is_obsolete);

/* The set of units that are on their way by a PlanStatus or are in the set `routed`, other than
 * for the transport `except`. Both may be NULL. See transport_plan(). */
GHashTable *plans_busy_units(const GPtrArray *statuses, GHashTable *routed,
                             const PlanStatus *except);

/* Plans what is left of the transport, from where everybody is, under `conditions`. If carriers
 * that the player named are gone and the others cannot do it, any idle one may. */
Plan *transport_replan(Planner *planner, const PlanStatus *status, const Request *conditions,
                       GHashTable *busy, GError **error);

/* A transport as one plan: how it stands, and planning it again. */
#pragma once

#include "engine/plans/status.h"

/* The plan for a transport that has been rehearsed in this world and takes at least a week. Its
 * request and route only outline the journey of the first passenger or carrier, for lists and maps.
 * It keeps the plan_key() of `model`, unless that is NULL. */
Plan *plan_of_transport(const World *world, Transport *transport, const Plan *model);

/* The Ids of those whom the transport moves, passengers first. */
GArray *transport_travellers(const Transport *transport);

/* Completes a status of which only the plan is set. For plan_assess(). */
void transport_assess(Planner *planner, PlanStatus *status);

/* The set of units whom a PlanStatus other than `except`, which may be NULL, has on their way, and
 * of those in `routed` who are in no plan. See transport_plan(). */
GHashTable *plans_busy_units(const GPtrArray *statuses, GHashTable *routed,
                             const PlanStatus *except);

/* Plans what is left of the transport, from where everybody is, under `conditions`. If carriers
 * that the player named are gone and the others cannot do it, any idle one may. */
Plan *transport_replan(Planner *planner, const PlanStatus *status, const Request *conditions,
                       GHashTable *busy, GError **error);

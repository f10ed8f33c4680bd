/* A transport as one plan among the others. */
#pragma once

#include "engine/plans/status.h"
#include "engine/transport/commitments.h"

/* The plan for a transport that has been rehearsed in this world and takes at least a week. Its
 * request and route only outline the journey of the first passenger or carrier, for lists and maps.
 * It keeps the plan_key() of `model`, unless that is NULL. */
Plan *plan_of_transport(const World *world, Transport *transport, const Plan *model);

/* Those two parts of the plan. */
Route *transport_outline(const Transport *transport);
Request *transport_outline_request(const TransportRequest *cargo, Id unit);

/* Tells a transport, which nobody else may have yet, that `successor` now moves some of its units.
 * Returns whether it does; `is_obsolete` then tells whether nothing is left of it. */
bool transport_yield(Plan *plan, const Plan *successor, const World *world, bool *is_obsolete);

/* Appends a Pledge for all that its depots have yet to give after the report of `turn`; for a
 * shuttle, what one lap takes. Other plans have none. */
void plan_list_pledges(const Plan *plan, int32_t turn, GArray *pledges);

/* The set of units that are on their way by a PlanStatus or are in the set `routed`, other than
 * for the transport `except`. Both may be NULL. See transport_plan(). */
GHashTable *plans_busy_units(const GPtrArray *statuses, GHashTable *routed,
                             const PlanStatus *except);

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

/* A march of this turn, with the gifts of silver that it needs beside these commitments,
 * to which they are added. */
Plan *plan_provision_march(Planner *planner, const Plan *plan, Commitments *commitments);

/* Whether a march has passengers aboard who are not yet where and when they go on by land. */
bool plan_march_needs_ship(const Plan *plan, const World *world);

/* The Plan that moves each unit, of these. */
GHashTable *plans_by_traveller(const GPtrArray *plans);

/* What is left of a transport once the plans in `successors`, from plans_by_traveller(), move some
 * of its members: the plan itself if they move none, and NULL if it is obsolete. The caller owns
 * the result. */
Plan *transport_yield(Plan *plan, GHashTable *successors, const World *world);

/* Appends a Pledge for all that its depots have yet to give after the report of `turn`; for a
 * shuttle, what one lap takes. Other plans have none. */
void plan_list_pledges(const Plan *plan, int32_t turn, GArray *pledges);

/* Adds those pledges, and counts the plan's travellers among those who leave. */
void plan_commit(const Plan *plan, int32_t turn, Commitments *commitments);

/* The set of units that are on their way by a PlanStatus or are in the set `routed`, other than
 * for the transport `except`. Both may be NULL. See transport_plan(). */
GHashTable *plans_busy_units(const GPtrArray *statuses, GHashTable *routed,
                             const PlanStatus *except);

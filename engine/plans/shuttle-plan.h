/* A shuttle as one plan. Its request and route are the carrier's loop, which is followed and
 * repaired like any other. Callers use transport-status.h, which comes here for shuttles. */
#pragma once

#include "engine/plans/status.h"
#include "engine/transport/shuttle.h"

void shuttle_assess(Planner *planner, PlanStatus *status);

/* Brings the carrier back to its loop with as much as it can still take, or finds another if it is
 * lost. The orders of an adopted shuttle stay as they are. */
Plan *shuttle_replan(Planner *planner, const PlanStatus *status, const Request *conditions,
                     GHashTable *busy, GError **error);

/* The shuttle that an adopted loop makes with the player's orders, an array of StandingOrder. NULL
 * if the carrier hands nothing over, or if they keep it from its laps. */
Plan *shuttle_adopt(World *world, const Plan *loop, const GArray *orders);

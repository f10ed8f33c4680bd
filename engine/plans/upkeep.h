/* What a new report changes in the plans without the player being asked. */
#pragma once

#include "engine/plans/status.h"

/* Maps the Plan of each PlanStatus that is out of date to its successor: it has arrived, its
 * traveller has a new id, or its fleet's window has moved on. The table owns the successors.
 * One such change can bring on the next, so ask again until the table is empty. */
GHashTable *plans_upkeep(Planner *planner, const GPtrArray *statuses);

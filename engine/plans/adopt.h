/* Makes a plan of a ROUTE that the player has written elsewhere. */
#pragma once

#include "engine/plans/plan.h"

/* The plan that a unit's ROUTE amounts to. Fails with PLANNER_ERROR_NO_ROUTE if the ROUTE goes
 * nowhere or meets a refusal. */
Plan *plan_adopt(Planner *planner, const Unit *unit, const GByteArray *marks, GError **error);

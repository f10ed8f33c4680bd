/* Tells the player what became of a traveller. For the code in engine/plans/ only. */
#pragma once

#include "engine/plans/status.h"

/* `fact`, after a sentence on what the reports say befell the unit or the plan's ship since the
 * plan was made, if they say anything. Free with g_free(). */
char *cause_explain(const World *world, const PlanStatus *status, const char *fact);

/* Tells the player what became of a traveller. For the code in engine/plans/ only. */
#pragma once

#include "engine/plans/status.h"

/* A sentence on what the reports say befell the unit or the ship, which may be ID_NONE, since the
 * status's plan was made; NULL if they say nothing. Free with g_free(). */
char *cause_find(const World *world, const PlanStatus *status, Id unit, Id ship);

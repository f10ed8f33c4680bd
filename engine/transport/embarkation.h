/* Turns a schedule into timelines: the routes, the weeks of waiting, and every split, boarding and
 * landing. */
#pragma once

#include "engine/transport/schedule.h"

/* Fails with PLANNER_ERROR_NO_ROUTE. */
Transport *embarkation_write(const Army *army, const Schedule *schedule, GError **error);

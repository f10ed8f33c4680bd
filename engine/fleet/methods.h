#pragma once

#include "engine/fleet/member.h"

/* Each gives every member a route, or fails. They are in turns.c, local-repair.c and convoy.c. */
bool fleet_take_turns(Fleet *fleet, GError **error);
bool fleet_repair_locally(Fleet *fleet, GError **error);
bool fleet_sail_together(Fleet *fleet, GError **error);

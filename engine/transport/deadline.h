/* Finds the earliest deadline that can be met, by trying. */
#pragma once

#include "engine/transport/flood.h"
#include "engine/transport/request.h"

enum {
    COST_LATEST = TRANSPORT_WEEKS_MAX * COST_WEEK
};

/* Tries ever later deadlines from `earliest` on, and then halves the gap to the last that failed.
 * Returns the last that `meets` accepted, or COST_NEVER if it refuses even COST_LATEST. */
Cost deadline_find(Cost earliest, bool (*meets)(Cost deadline, void *data), void *data);

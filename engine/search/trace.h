#pragma once

#include "engine/route/condition.h"

/* One moment of a search: a node is opened, or closed. */
typedef struct {
    bool closed;
    Coord at;
    Direction parent; /* towards the region that it was reached from, or DIRECTION_NONE */
    Cost g, h;
} TraceEvent;

#pragma once

#include "engine/world/hex.h"

/* What would work, after planner_route() has found no route. */
typedef struct {
    bool has_landing;
    Coord landing; /* the nearest place that the traveller can reach instead */
    int stop;      /* the stop that the landing would replace, or -1 for the target */
    int condition; /* the strict condition that is in the way, or -1 */
    bool hindered; /* Adjustments.ready would lift the refusal */
    bool march;    /* the target is land that the ship cannot reach, so passengers might march */
    bool unknown;  /* a way may lead through regions that no report shows */
} Advice;

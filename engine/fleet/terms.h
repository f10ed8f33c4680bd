/* What the members of a fleet agree on. */
#pragma once

#include "engine/world/hex.h"

enum {
    FLEET_MAX = 2000,
};

typedef enum {
    FLEET_HIERARCHICAL, /* cooperative, guided by each traveller's true distance; the default */
    FLEET_COOPERATIVE,  /* cooperative, guided by the hex distance */
    FLEET_LOCAL_REPAIR, /* each alone, replanning when its next week collides */
} FleetMethod;

/* Zero asks for nothing but each traveller's own best route. */
typedef struct {
    int max_per_region;   /* keep apart: how many may end a week in one region */
    int32_t arrival_turn; /* with `arrive_together`: that turn, rather than the earliest */
    bool arrive_together;
    bool sail_together;
    bool has_meeting;
    Coord meeting; /* with `sail_together`: where to gather, rather than the earliest place */
    int window;    /* keep apart for this many weeks only; priorities rotate with the turn */
    FleetMethod method;
} FleetTerms;

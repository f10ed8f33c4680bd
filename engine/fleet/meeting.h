#pragma once

#include "engine/fleet/member.h"

/* A region in which all members can end a week. */
typedef struct {
    RegionId region;
    int weeks;      /* by which all can be there */
    int64_t price;  /* of ending a week there, for all together */
    int32_t onward; /* the steps from there to the next waypoint, as the crow flies */
} Meeting;

/* Each Meeting that takes at most `most_weeks`: the soonest first, then the cheapest, then the
 * nearest to `next`. */
GArray *meetings_within(Fleet *fleet, int most_weeks, Coord next);

/* Where a fleet may gather. A few members at its rim decide that, so only those that have been
 * found to set the pace are asked; whether the others are in time shows once a place is tried. */
#pragma once

#include "engine/fleet/member.h"

typedef struct {
    RegionId region;
    int weeks;      /* by which those who set the pace can be there */
    int64_t price;  /* of ending a week there, for all together */
    int32_t onward; /* the steps from there to the next waypoint, as the crow flies */
} Meeting;

/* Each Meeting that takes at most `most_weeks`, with only its region and weeks. */
GArray *meetings_within(Fleet *fleet, int most_weeks);

/* Lets one more member set the pace. */
void meetings_narrow(Fleet *fleet, GArray *meetings, FleetMember *member, int most_weeks);

/* Those that take just so many weeks, and in which all may end a week: the cheapest first, then the
 * nearest to `next`. */
GArray *meetings_after(const Fleet *fleet, const GArray *meetings, int weeks, Coord next);

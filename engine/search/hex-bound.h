/* The hex distance as a heuristic: the weeks that the remaining steps take at the very least. */
#pragma once

#include "engine/route/position.h"

typedef struct {
    const Query *query;
    int32_t plane;
    bool wraps;
    /* By Position.marching. */
    int steps_a_week[2], least_points[2];
    struct {
        int32_t to_halt; /* steps from this waypoint to the next at which a week ends */
        int32_t to_end;
        int32_t weeks_after_halt;
    } stages[WAYPOINTS_MAX];
} HexBound;

void hex_bound_init(HexBound *bound, const Query *query);

/* The fewest steps from the region to `to`. */
static inline int32_t hex_bound_steps(const HexBound *bound, RegionId region, Coord to)
{
    const Tile *tile = &bound->query->chart->tiles[region];
    if (G_UNLIKELY(bound->wraps))
        return world_distance(bound->query->world, (Coord){tile->x, tile->y, bound->plane}, to);
    return hex_length(tile->x - to.x, tile->y - to.y);
}

typedef struct {
    int32_t weeks; /* after the one that is under way */
    int32_t steps;
} HexEstimate;

/* For a position that has not yet arrived. */
HexEstimate hex_bound_estimate(const HexBound *bound, const Position *at);

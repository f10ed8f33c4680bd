/* The hex distance as a heuristic: the weeks that the remaining steps take at the very least. */
#pragma once

#include "engine/search/query.h"
#include "engine/search/search.h"

typedef struct {
    const Query *query;
    int32_t plane;
    bool wraps;
    /* By State.marching. */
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

/* The same from the region's neighbour on that side, whose tile it seldom has to fetch. */
static inline int32_t hex_bound_steps_beside(const HexBound *bound, RegionId region, Direction side,
                                             Coord to)
{
    const Chart *chart = bound->query->chart;
    if (G_UNLIKELY(bound->wraps))
        return hex_bound_steps(bound, chart->neighbours[region][side], to);
    const Tile *tile = &chart->tiles[region];
    Coord beside = coord_step((Coord){tile->x, tile->y, bound->plane}, side);
    return hex_length(beside.x - to.x, beside.y - to.y);
}

/* For a node of a forward search that has not yet arrived. */
Estimate hex_bound_estimate(const HexBound *bound, const Node *node);

/* Where a traveller is once all spells have lapsed, and the moves that lead on from there. Each
 * move changes the position and returns its cost, which is PACKED_NEVER if it is ruled out. */
#pragma once

#include "engine/route/query.h"
#include "engine/search/packed-cost.h"

/* In a week that is already paid. */
typedef struct {
    bool marching;
    int stage;
    RegionId region;
    Direction shore;
    int left;
} Position;

/* Of a week that begins there. */
int position_week_points(const Query *query, const Position *at);

PackedCost position_rest(const Query *query, Position *at, int weeks);
PackedCost position_step(const Query *query, Position *at, Direction direction);

/* After a step in `direction` that entered the waypoint. */
PackedCost position_pass_waypoint(const Query *query, Position *at, Direction direction);

/* At the start of a week. */
PackedCost position_disembark(const Query *query, Position *at);

#include "engine/search/position.h"

int position_week_points(const Query *query, const Position *at)
{
    return query_points(query, &query->movers[at->marching], at->region, PACE_WEEKS);
}

PackedCost position_rest(const Query *query, Position *at, int weeks)
{
    Traits traits = query->chart->tiles[at->region].traits;
    at->left = position_week_points(query, at);
    Price price = prices_rest(&query->movers[at->marching].prices, traits);
    return weeks == 0 ? 0 : packed_of_rest(price, weeks);
}

PackedCost position_step(const Query *query, Position *at, Direction direction)
{
    RegionId to = query_neighbours(query, at->region)[direction];
    if (to == REGION_NONE)
        return PACKED_NEVER;
    Move move = query_move_in_week(query, &query->movers[at->marching], PACE_WEEKS, at->region,
                                   at->shore, direction, to);
    if (move.price < 0 || move.step.points > at->left)
        return PACKED_NEVER;
    at->region = to;
    at->shore = move.step.shore;
    at->left = move.step.ends_week ? 0 : at->left - move.step.points;
    return packed_of_step(move.price);
}

PackedCost position_pass_waypoint(const Query *query, Position *at, Direction direction)
{
    const Waypoint *waypoint = &query->waypoints[at->stage];
    Price price =
        query_arrival(query, &query->movers[at->marching], at->stage++, direction, at->shore);
    if (price < 0)
        return PACKED_NEVER;
    bool halts = waypoint->halts && at->stage < query->n_waypoints;
    return packed_of_cost(price) + (halts ? position_rest(query, at, 1 + waypoint->wait_weeks) : 0);
}

PackedCost position_disembark(const Query *query, Position *at)
{
    at->marching = true;
    at->shore = DIRECTION_NONE;
    bool held = step_held_aboard(&query->movers[true].traveller, &query->chart->tiles[at->region]);
    return position_rest(query, at, held);
}

#include "engine/route/position.h"

Position position_start(const Query *query)
{
    Position at = {.marching = query->starts_marching, .departed = query->under_way};
    at.week = week_begin(query->chart, &position_mover(query, &at)->traveller, query->first_week,
                         query->start, query->shore);
    return at;
}

Price position_rest(const Query *query, Position *at, int weeks)
{
    const Mover *mover = position_mover(query, at);
    Price total = 0;
    for (int i = 0; i < weeks; i++) {
        Price price = query_rest(query, mover, at->week.region, at->week.number, at->departed);
        if (price < 0)
            return price;
        total = MIN(total + COST_WEEK + price, G_MAXINT32 / 2);
        week_end(&at->week, query->chart, &mover->traveller);
    }
    if (query->needs_shelter && query_is_shelter(query, mover, at->week.region))
        at->sheltered = true;
    return total;
}

Price position_call(const Query *query, Position *at, Direction direction)
{
    const Waypoint *waypoint = &query->waypoints[at->stage++];
    if (position_has_arrived(query, at) && query->final_shore != ANY_SHORE &&
        query->final_shore != at->week.shore)
        return BARRED_BY_RULES;
    Price doom = position_has_arrived(query, at) ? query_doom(query, position_mover(query, at),
                                                              at->week.region, at->week.number)
                                                 : 0;
    if (doom < 0)
        return doom;
    return waypoint->is_target ? prices_arrival(&position_mover(query, at)->prices, direction) : 0;
}

int position_halt_weeks(const Query *query, const Position *at)
{
    const Waypoint *waypoint = &query->waypoints[at->stage - 1];
    return waypoint->halts && !position_has_arrived(query, at) ? 1 + waypoint->wait_weeks : 0;
}

Price position_pass_waypoint(const Query *query, Position *at, Direction direction)
{
    Price call = position_call(query, at, direction);
    int weeks = position_halt_weeks(query, at);
    if (call < 0 || weeks == 0)
        return call;
    Price halt = position_rest(query, at, weeks);
    return halt < 0 ? halt : call + halt;
}

void position_disembark(const Query *query, Position *at)
{
    at->marching = true;
    at->week = week_begin(query->chart, &position_mover(query, at)->traveller, at->week.number,
                          at->week.region, DIRECTION_NONE);
}

bool position_is_held(const Query *query, const Position *at)
{
    bool is_aboard = at->week.number == 0 || at->marching != query->starts_marching;
    return is_aboard && step_held_aboard(&position_mover(query, at)->traveller,
                                         &query->chart->tiles[at->week.region]);
}

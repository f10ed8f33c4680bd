#include "engine/search/hex-bound.h"

static int32_t weeks_for(int32_t steps, int steps_a_week)
{
    return steps <= 0 ? 0 : (steps + steps_a_week - 1) / steps_a_week;
}

void hex_bound_init(HexBound *bound, const Query *query)
{
    *bound = (HexBound){
        .query = query,
        .plane = chart_coord(query->chart, query->start).plane,
        .wraps = query->world->wraps->len > 0,
    };
    for (int marching = 0; marching < 2; marching++) {
        const Traveller *traveller = &query->movers[marching].traveller;
        bound->least_points[marching] = traveller_least_points(traveller);
        bound->steps_a_week[marching] =
            MAX(1, traveller->most_points / bound->least_points[marching]);
    }
    /* Those who are still aboard may yet march. */
    bound->steps_a_week[0] = MAX(bound->steps_a_week[0], bound->steps_a_week[1]);

    for (int stage = query->n_waypoints - 2; stage >= 0; stage--) {
        const Waypoint *here = &query->waypoints[stage];
        const Waypoint *next = here + 1;
        bool placed = here->region != REGION_NONE && next->region != REGION_NONE;
        int32_t steps = placed ? world_distance(query->world, here->at, next->at) : 0;
        bound->stages[stage] = bound->stages[stage + 1];
        bound->stages[stage].to_end += steps;
        bound->stages[stage].to_halt += steps;
        if (here->halts) {
            bound->stages[stage].weeks_after_halt +=
                here->wait_weeks + weeks_for(bound->stages[stage].to_halt, bound->steps_a_week[0]);
            bound->stages[stage].to_halt = 0;
        }
    }
}

HexEstimate hex_bound_estimate(const HexBound *bound, const Position *at)
{
    const Waypoint *next = &bound->query->waypoints[at->stage];
    int32_t steps =
        next->region == REGION_NONE ? 0 : hex_bound_steps(bound, at->week.region, next->at);
    int32_t this_week = at->week.left / bound->least_points[at->marching];
    int32_t weeks = weeks_for(steps + bound->stages[at->stage].to_halt - this_week,
                              bound->steps_a_week[at->marching]);
    return (HexEstimate){weeks + bound->stages[at->stage].weeks_after_halt,
                         steps + bound->stages[at->stage].to_end};
}

#include "engine/search/distance.h"

#include "engine/search/sweep.h"

enum {
    /* Past this, bounds are no longer raised. */
    BYTES_MAX = 512 << 20,
    /* How much dearer than the best way on from a stop the others are still worked out. One of
     * them may lead nowhere, and to be sure of that would take the whole world. */
    DETOUR_WEEKS = 8,
};

/* The way to each waypoint has a sweep of its own, seeded from that of the next, so that none
 * spreads further than its own part of the journey. */
struct Distance {
    const Query *query;
    const Mover *mover;
    double weight;
    HexBound hex;
    Approaches approaches;
    Sweep *sweeps[WAYPOINTS_MAX];
    int first_begun; /* the stages before it have no sweep yet */
    size_t bytes;
};

/* Where a traveller is, in a week that is already paid. */
typedef struct {
    int stage;
    RegionId region;
    Direction shore;
    int left;
} Position;

Distance *distance_new(void)
{
    return g_new0(Distance, 1);
}

void distance_free(Distance *distance)
{
    if (!distance)
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(distance->sweeps); i++)
        sweep_free(distance->sweeps[i]);
    g_free(distance);
}

bool distance_serves(const Query *query)
{
    return query->goal == GOAL_REGION && !query->marches;
}

void distance_start(Distance *distance, const Query *query, double weight)
{
    distance->query = query;
    distance->mover = &query->movers[0];
    distance->weight = MAX(weight, 1);
    distance->first_begun = query->n_waypoints;
    distance->bytes = 0;
    hex_bound_init(&distance->hex, query);
    approaches_start(&distance->approaches, query);
    /* Most journeys have one stage, so its memory is worth keeping. */
    for (size_t i = 1; i < G_N_ELEMENTS(distance->sweeps); i++)
        g_clear_pointer(&distance->sweeps[i], sweep_free);
}

int64_t distance_expanded(const Distance *distance)
{
    int64_t expanded = 0;
    for (int stage = distance->first_begun; stage < distance->query->n_waypoints; stage++)
        expanded += sweep_expanded(distance->sweeps[stage]);
    return expanded;
}

size_t distance_bytes(const Distance *distance)
{
    return distance->bytes;
}

static Move move_from(const Distance *distance, Position at, Direction direction, RegionId to)
{
    return query_move_in_week(distance->query, distance->mover, PACE_WEEKS, at.region, at.shore,
                              direction, to);
}

/* Ends so many weeks at the position, and returns the outlay for that. */
static Outlay rest(const Distance *distance, Position *at, int weeks)
{
    const Query *query = distance->query;
    at->left = query_points(query, distance->mover, at->region, PACE_WEEKS);
    return outlay_of_rest(
        tariff_rest(&distance->mover->tariff, query->chart->tiles[at->region].traits), weeks);
}

static void take_step(Position *at, Step step, RegionId to)
{
    at->region = to;
    at->shore = step.shore;
    at->left = step.ends_week ? 0 : at->left - step.points;
}

/* Lets the step in `direction` that led there pass the waypoint, and returns the outlay for that.
 */
static Outlay pass_waypoint(const Distance *distance, Position *at, Direction direction)
{
    const Query *query = distance->query;
    const Waypoint *waypoint = &query->waypoints[at->stage];
    Price price = query_arrival(query, distance->mover, at->stage++, direction, at->shore);
    if (price < 0)
        return OUTLAY_NEVER;
    bool halts = waypoint->halts && at->stage < query->n_waypoints;
    return outlay_of_cost(price) + (halts ? rest(distance, at, 1 + waypoint->wait_weeks) : 0);
}

static void keep_least(Bound *best, Outlay paid, Bound after)
{
    if (paid + after.least < best->least)
        *best = (Bound){paid + after.least, after.is_open};
}

/* Only the sweep of the position's own stage can raise an open bound. */
static Bound bound_at(const Distance *distance, Position at)
{
    const Query *query = distance->query;
    if (at.stage == query->n_waypoints)
        return (Bound){0};
    if (!step_is_ashore(&distance->mover->traveller, &query->chart->tiles[at.region]))
        return sweep_bound(distance->sweeps[at.stage], at.region, at.left);

    /* The sweep knows no shores, so look a step ahead. */
    Outlay rested = at.left == 0 ? rest(distance, &at, 1) : 0;
    Bound best = {OUTLAY_NEVER, false};
    const RegionId *neighbours = query_neighbours(query, at.region);
    for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
        RegionId to = neighbours[direction];
        if (to == REGION_NONE)
            continue;
        Move move = move_from(distance, at, direction, to);
        if (move.price < 0 || move.step.points > at.left)
            continue;
        Position next = at;
        take_step(&next, move.step, to);
        Outlay paid = rested + outlay_of_step(move.price);
        keep_least(&best, paid, sweep_bound(distance->sweeps[at.stage], to, next.left));
        if (to != query->waypoints[at.stage].region)
            continue;
        paid += pass_waypoint(distance, &next, direction);
        keep_least(&best, paid, (Bound){bound_at(distance, next).least, false});
    }
    return best;
}

/* The bound, raised until it is exact or at least `enough`. */
static Outlay resolve(Distance *distance, Position at, Outlay enough)
{
    Bound bound = bound_at(distance, at);
    while (bound.is_open && bound.least < enough && distance->bytes < BYTES_MAX) {
        Sweep *sweep = distance->sweeps[at.stage];
        distance->bytes -= sweep_bytes(sweep);
        sweep_advance(sweep);
        distance->bytes += sweep_bytes(sweep);
        bound = bound_at(distance, at);
    }
    return bound.least;
}

/* Seeds the stage with the step from that side of its waypoint, for every number of points. */
static void seed_side(Distance *distance, int stage, Direction side, Outlay enough)
{
    RegionId to = distance->query->waypoints[stage].region;
    Position from = {stage, query_neighbours(distance->query, to)[side], DIRECTION_NONE, 0};
    if (from.region == REGION_NONE)
        return;
    Direction direction = direction_opposite(side);
    Move move = move_from(distance, from, direction, to);
    if (move.price < 0)
        return;
    int most_points = distance->mover->traveller.most_steady_points;
    for (from.left = move.step.points; from.left <= most_points; from.left++) {
        Position at = from;
        take_step(&at, move.step, to);
        Outlay paid = outlay_of_step(move.price) + pass_waypoint(distance, &at, direction);
        if (paid < OUTLAY_NEVER)
            sweep_seed(distance->sweeps[stage], from.region, direction, from.left,
                       paid + resolve(distance, at, enough));
    }
}

static void begin_stage(Distance *distance, int stage)
{
    const Query *query = distance->query;
    if (!distance->sweeps[stage])
        distance->sweeps[stage] = sweep_new(&distance->approaches, &distance->hex);
    Coord origin =
        stage > 0 ? query->waypoints[stage - 1].at : chart_coord(query->chart, query->start);
    sweep_start(distance->sweeps[stage], origin, distance->weight);

    Position at_best = {stage + 1, query->waypoints[stage].region, DIRECTION_NONE,
                        distance->mover->traveller.most_steady_points};
    Outlay enough = resolve(distance, at_best, OUTLAY_NEVER) + outlay_of_rest(0, DETOUR_WEEKS);
    for (Direction side = 0; side < DIRECTION_NONE; side++)
        seed_side(distance, stage, side, enough);
    distance->bytes += sweep_bytes(distance->sweeps[stage]);
}

Estimate distance_from(Distance *distance, const Node *node, Score enough)
{
    State state = node->state;
    while (distance->first_begun > state.stage)
        begin_stage(distance, --distance->first_begun);
    Position at = {state.stage, state.region, state.shore, node->left};
    Outlay least = resolve(distance, at, enough < 0 ? 0 : outlay_of_cost(enough + 1));
    /* A chart that can grow no more may hide a way. */
    const Query *query = distance->query;
    if (query->uncharted && uncharted_is_full(query->chart))
        return (Estimate){0};
    return outlay_estimate(least);
}

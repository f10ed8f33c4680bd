#include "engine/search/backward/distance.h"

#include "engine/search/backward/sweep.h"
#include "engine/search/position.h"

enum {
    BYTES_MAX = 1 << 30,
    /* How much dearer than the best way on from a stop the others are still worked out. One of
     * them may lead nowhere, and to be sure of that would take the whole world. */
    DETOUR_WEEKS = 8,
    DETOUR_BREACHES = 4,
};

/* The way to each waypoint is a stage with sweeps of its own, seeded from those of the next, so
 * that none spreads further than its own part of the journey. */
struct Distance {
    const Query *query;
    HexBound hex;
    /* Both by State.marching. */
    Approaches approaches[2];
    Sweep *sweeps[WAYPOINTS_MAX][2];
    int first_begun; /* the stages before it have no sweep yet */
    GArray *marched; /* of RegionId: what the marchers' sweep has just expanded */
    int64_t expanded;
    size_t bytes;
};

Distance *distance_new(void)
{
    Distance *distance = g_new0(Distance, 1);
    distance->marched = g_array_new(FALSE, FALSE, sizeof(RegionId));
    return distance;
}

static void free_sweeps(Distance *distance, size_t first)
{
    for (size_t stage = first; stage < G_N_ELEMENTS(distance->sweeps); stage++)
        for (int marching = 0; marching < 2; marching++)
            g_clear_pointer(&distance->sweeps[stage][marching], sweep_free);
}

void distance_free(Distance *distance)
{
    if (!distance)
        return;
    free_sweeps(distance, 0);
    for (int marching = 0; marching < 2; marching++)
        approaches_clear(&distance->approaches[marching]);
    g_array_unref(distance->marched);
    g_free(distance);
}

bool distance_serves(const Query *query)
{
    for (int stage = 0; stage < query->n_waypoints - 1; stage++)
        if (query->waypoints[stage].region == REGION_NONE)
            return false;
    return true;
}

static bool may_disembark(const Query *query)
{
    return query->marches && !query->starts_marching;
}

void distance_start(Distance *distance, const Query *query)
{
    distance->query = query;
    distance->first_begun = query->n_waypoints;
    distance->expanded = 0;
    distance->bytes = 0;
    hex_bound_init(&distance->hex, query);
    for (int marching = query->starts_marching; marching <= query->marches; marching++)
        approaches_start(&distance->approaches[marching], query, &query->movers[marching]);
    /* Most journeys have one stage, so its memory is worth keeping. */
    free_sweeps(distance, 1);
}

bool distance_is_exhausted(const Distance *distance)
{
    const Query *query = distance->query;
    return distance->bytes >= BYTES_MAX || (query->uncharted && uncharted_is_full(query->chart));
}

int64_t distance_expanded(const Distance *distance)
{
    return distance->expanded;
}

size_t distance_bytes(const Distance *distance)
{
    return distance->bytes;
}

/* Bounds */

static Sweep *sweep_at(const Distance *distance, Position at)
{
    return distance->sweeps[at.stage][at.marching];
}

/* The sweep that holds back the bounds at the position. A ship's gets seeds from its marchers'. */
static Sweep *hindmost_sweep(const Distance *distance, Position at)
{
    Sweep *own = sweep_at(distance, at);
    Sweep *march = distance->sweeps[at.stage][true];
    return may_disembark(distance->query) && sweep_progress(march) <= sweep_progress(own) ? march
                                                                                          : own;
}

static Bound bound_in_row(const Distance *distance, Position at)
{
    return sweep_bound(sweep_at(distance, at), at.region, at.left,
                       sweep_progress(hindmost_sweep(distance, at)));
}

static void keep_least(Bound *best, Outlay paid, Bound after)
{
    if (paid + after.least < best->least)
        *best = (Bound){paid + after.least, after.is_open};
}

static Bound bound_at(const Distance *distance, Position at);

/* A sweep knows no shores, so this looks a step ahead. */
static Bound bound_ashore(const Distance *distance, Position at)
{
    const Query *query = distance->query;
    Outlay rested = at.left == 0 ? position_rest(query, &at, 1) : 0;
    Bound best = {OUTLAY_NEVER, false};
    for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
        Position next = at;
        Outlay paid = rested + position_step(query, &next, direction);
        if (paid == OUTLAY_NEVER)
            continue;
        keep_least(&best, paid, bound_in_row(distance, next));
        if (!query_enters(query, at.stage, at.region, next.region))
            continue;
        paid += position_pass_waypoint(query, &next, direction);
        keep_least(&best, paid, (Bound){bound_at(distance, next).least, false});
    }
    return best;
}

/* Only the sweeps of the position's own stage can raise an open bound. */
static Bound bound_at(const Distance *distance, Position at)
{
    const Query *query = distance->query;
    if (at.stage == query->n_waypoints)
        return (Bound){0};
    Bound best =
        step_is_ashore(&query->movers[at.marching].traveller, &query->chart->tiles[at.region])
            ? bound_ashore(distance, at)
            : bound_in_row(distance, at);
    if (query->marches && !at.marching) {
        Outlay paid = position_rest(query, &at, at.left != position_week_points(query, &at));
        paid += position_disembark(query, &at);
        keep_least(&best, paid, bound_in_row(distance, at));
    }
    return best;
}

/* Seeds the ship's sweep with the places from which the marchers have just found a better way. */
static void seed_marches(Distance *distance, int stage)
{
    for (guint i = 0; i < distance->marched->len; i++) {
        Position at = {.stage = stage, .region = g_array_index(distance->marched, RegionId, i)};
        Outlay paid = position_disembark(distance->query, &at);
        Bound known = sweep_bound(sweep_at(distance, at), at.region, at.left, OUTLAY_NEVER);
        sweep_seed_rest(distance->sweeps[stage][false], at.region, paid + known.least);
    }
    g_array_set_size(distance->marched, 0);
}

static size_t bytes_of_stage(const Distance *distance, int stage)
{
    const Query *query = distance->query;
    size_t bytes = 0;
    for (int marching = query->starts_marching; marching <= query->marches; marching++)
        bytes += sweep_bytes(distance->sweeps[stage][marching]);
    return bytes;
}

static void advance(Distance *distance, Position at)
{
    Sweep *sweep = hindmost_sweep(distance, at);
    bool feeds_ship = may_disembark(distance->query) && sweep == distance->sweeps[at.stage][true];
    distance->bytes -= bytes_of_stage(distance, at.stage);
    distance->expanded += sweep_advance(sweep, feeds_ship ? distance->marched : NULL);
    seed_marches(distance, at.stage);
    distance->bytes += bytes_of_stage(distance, at.stage);
}

/* The bound, raised until it is exact or at least `enough`. */
static Outlay resolve(Distance *distance, Position at, Outlay enough)
{
    Bound bound = bound_at(distance, at);
    while (bound.is_open && bound.least < enough && !distance_is_exhausted(distance)) {
        advance(distance, at);
        bound = bound_at(distance, at);
    }
    return bound.least;
}

/* Seeds */

/* Seeds a sweep with the steps that pass its waypoint in `goal.region`. */
static void seed_goal(Distance *distance, Position goal, Outlay enough)
{
    const Query *query = distance->query;
    int most_points = query->movers[goal.marching].traveller.most_steady_points;
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        Direction direction = direction_opposite(side);
        Position from = goal;
        from.region = query_neighbours(query, goal.region)[side];
        if (from.region == REGION_NONE ||
            !query_enters(query, goal.stage, from.region, goal.region))
            continue;
        for (from.left = 1; from.left <= most_points; from.left++) {
            Position at = from;
            Outlay paid = position_step(query, &at, direction);
            if (paid == OUTLAY_NEVER)
                continue;
            paid += position_pass_waypoint(query, &at, direction);
            if (paid < OUTLAY_NEVER)
                sweep_seed_step(sweep_at(distance, from), from.region, direction, from.left,
                                paid + resolve(distance, at, enough));
            if (query->waypoints[goal.stage].halts)
                break;
        }
    }
}

static void seed_waypoint(Distance *distance, Position goal, Outlay enough)
{
    const Query *query = distance->query;
    if (goal.region != REGION_NONE) {
        seed_goal(distance, goal, enough);
        return;
    }
    for (goal.region = 0; (guint)goal.region < query->world->regions->len; goal.region++)
        if (query_meets_goal(query, goal.region))
            seed_goal(distance, goal, enough);
}

/* Up to what the ways on from the stage's waypoint are worth knowing. */
static Outlay enough_after(Distance *distance, int stage)
{
    const Query *query = distance->query;
    Position at_best = {query->starts_marching, stage + 1, query->waypoints[stage].region,
                        DIRECTION_NONE, 0};
    const Mover *mover = &query->movers[at_best.marching];
    at_best.left = mover->traveller.most_steady_points;
    Score detour = (Score)DETOUR_WEEKS * COST_WEEK;
    for (int i = 0; i < mover->tariff.n_terms; i++)
        detour += (Score)DETOUR_BREACHES * MAX(mover->tariff.terms[i].price, 0);
    return resolve(distance, at_best, OUTLAY_NEVER) + outlay_of_cost(detour);
}

static void begin_stage(Distance *distance, int stage)
{
    const Query *query = distance->query;
    Coord origin =
        stage > 0 ? query->waypoints[stage - 1].at : chart_coord(query->chart, query->start);
    Outlay enough = enough_after(distance, stage);
    const Sweep *ship = NULL;
    for (int marching = query->starts_marching; marching <= query->marches; marching++) {
        Sweep **sweep = &distance->sweeps[stage][marching];
        if (!*sweep)
            *sweep = sweep_new(&distance->approaches[marching], &distance->hex);
        sweep_start(*sweep, origin, ship);
        ship = *sweep;
        Position goal = {marching, stage, query->waypoints[stage].region, DIRECTION_NONE, 0};
        seed_waypoint(distance, goal, enough);
    }
    distance->bytes += bytes_of_stage(distance, stage);
}

Estimate distance_from(Distance *distance, const Node *node, Score enough)
{
    State state = node->state;
    while (distance->first_begun > state.stage)
        begin_stage(distance, --distance->first_begun);
    Position at = {state.marching, state.stage, state.region, state.shore, node->left};
    Outlay least = resolve(distance, at, outlay_of_cost(enough + 1));
    /* A chart that can grow no more may hide a way. */
    return distance_is_exhausted(distance) ? (Estimate){0} : outlay_estimate(least);
}

#include "engine/search/backward/backward.h"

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
struct Backward {
    const Query *query;
    HexBound hex;
    /* Both by State.marching. */
    IncomingTable table[2];
    Sweep *sweeps[WAYPOINTS_MAX][2];
    int first_begun; /* the stages before it have no sweep yet */
    GArray *marched; /* of RegionId: what the marchers' sweep has just expanded */
    int64_t expanded;
    size_t bytes;
};

Backward *backward_new(void)
{
    Backward *backward = g_new0(Backward, 1);
    backward->marched = g_array_new(FALSE, FALSE, sizeof(RegionId));
    return backward;
}

static void free_sweeps(Backward *backward, size_t first)
{
    for (size_t stage = first; stage < G_N_ELEMENTS(backward->sweeps); stage++)
        for (int marching = 0; marching < 2; marching++)
            g_clear_pointer(&backward->sweeps[stage][marching], sweep_free);
}

void backward_free(Backward *backward)
{
    if (!backward)
        return;
    free_sweeps(backward, 0);
    for (int marching = 0; marching < 2; marching++)
        incoming_table_clear(&backward->table[marching]);
    g_array_unref(backward->marched);
    g_free(backward);
}

bool backward_serves(const Query *query)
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

void backward_start(Backward *backward, const Query *query)
{
    backward->query = query;
    backward->first_begun = query->n_waypoints;
    backward->expanded = 0;
    backward->bytes = 0;
    hex_bound_init(&backward->hex, query);
    for (int marching = query->starts_marching; marching <= query->marches; marching++)
        incoming_table_start(&backward->table[marching], query, &query->movers[marching]);
    /* Most journeys have one stage, so its memory is worth keeping. */
    free_sweeps(backward, 1);
}

bool backward_is_exhausted(const Backward *backward)
{
    const Query *query = backward->query;
    return backward->bytes >= BYTES_MAX || (query->uncharted && uncharted_is_full(query->chart));
}

int64_t backward_expanded(const Backward *backward)
{
    return backward->expanded;
}

size_t backward_bytes(const Backward *backward)
{
    return backward->bytes;
}

/* Bounds */

static Sweep *sweep_at(const Backward *backward, Position at)
{
    return backward->sweeps[at.stage][at.marching];
}

/* The sweep that holds back the bounds at the position. A ship's gets seeds from its marchers'. */
static Sweep *hindmost_sweep(const Backward *backward, Position at)
{
    Sweep *own = sweep_at(backward, at);
    Sweep *march = backward->sweeps[at.stage][true];
    return may_disembark(backward->query) && sweep_progress(march) <= sweep_progress(own) ? march
                                                                                          : own;
}

static Bound bound_in_row(const Backward *backward, Position at)
{
    return sweep_bound(sweep_at(backward, at), at.region, at.left,
                       sweep_progress(hindmost_sweep(backward, at)));
}

static void keep_least(Bound *best, PackedCost paid, Bound after)
{
    if (paid + after.least < best->least)
        *best = (Bound){paid + after.least, after.is_open};
}

static Bound bound_at(const Backward *backward, Position at);

/* A sweep knows no shores, so this looks a step ahead. */
static Bound bound_ashore(const Backward *backward, Position at)
{
    const Query *query = backward->query;
    PackedCost rested = at.left == 0 ? position_rest(query, &at, 1) : 0;
    Bound best = {PACKED_NEVER, false};
    for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
        Position next = at;
        PackedCost paid = rested + position_step(query, &next, direction);
        if (paid == PACKED_NEVER)
            continue;
        keep_least(&best, paid, bound_in_row(backward, next));
        if (!query_enters(query, at.stage, at.region, next.region))
            continue;
        paid += position_pass_waypoint(query, &next, direction);
        keep_least(&best, paid, (Bound){bound_at(backward, next).least, false});
    }
    return best;
}

/* Only the sweeps of the position's own stage can raise an open bound. */
static Bound bound_at(const Backward *backward, Position at)
{
    const Query *query = backward->query;
    if (at.stage == query->n_waypoints)
        return (Bound){0};
    Bound best =
        step_is_ashore(&query->movers[at.marching].traveller, &query->chart->tiles[at.region])
            ? bound_ashore(backward, at)
            : bound_in_row(backward, at);
    if (query->marches && !at.marching) {
        PackedCost paid = position_rest(query, &at, at.left != position_week_points(query, &at));
        paid += position_disembark(query, &at);
        keep_least(&best, paid, bound_in_row(backward, at));
    }
    return best;
}

/* Seeds the ship's sweep with the places from which the marchers have just found a better way. */
static void seed_marches(Backward *backward, int stage)
{
    for (guint i = 0; i < backward->marched->len; i++) {
        Position at = {.stage = stage, .region = g_array_index(backward->marched, RegionId, i)};
        PackedCost paid = position_disembark(backward->query, &at);
        Bound known = sweep_bound(sweep_at(backward, at), at.region, at.left, PACKED_NEVER);
        sweep_seed_rest(backward->sweeps[stage][false], at.region, paid + known.least);
    }
    g_array_set_size(backward->marched, 0);
}

static size_t bytes_of_stage(const Backward *backward, int stage)
{
    const Query *query = backward->query;
    size_t bytes = 0;
    for (int marching = query->starts_marching; marching <= query->marches; marching++)
        bytes += sweep_bytes(backward->sweeps[stage][marching]);
    return bytes;
}

static void advance(Backward *backward, Position at)
{
    Sweep *sweep = hindmost_sweep(backward, at);
    bool feeds_ship = may_disembark(backward->query) && sweep == backward->sweeps[at.stage][true];
    backward->bytes -= bytes_of_stage(backward, at.stage);
    backward->expanded += sweep_advance(sweep, feeds_ship ? backward->marched : NULL);
    seed_marches(backward, at.stage);
    backward->bytes += bytes_of_stage(backward, at.stage);
}

/* The bound, raised until it is exact or at least `enough`. */
static PackedCost resolve(Backward *backward, Position at, PackedCost enough)
{
    Bound bound = bound_at(backward, at);
    while (bound.is_open && bound.least < enough && !backward_is_exhausted(backward)) {
        advance(backward, at);
        bound = bound_at(backward, at);
    }
    return bound.least;
}

/* Seeds */

/* Seeds a sweep with the steps that pass its waypoint in `goal.region`. */
static void seed_goal(Backward *backward, Position goal, PackedCost enough)
{
    const Query *query = backward->query;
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
            PackedCost paid = position_step(query, &at, direction);
            if (paid == PACKED_NEVER)
                continue;
            paid += position_pass_waypoint(query, &at, direction);
            if (paid < PACKED_NEVER)
                sweep_seed_step(sweep_at(backward, from), from.region, direction, from.left,
                                paid + resolve(backward, at, enough));
            if (query->waypoints[goal.stage].halts)
                break;
        }
    }
}

static void seed_waypoint(Backward *backward, Position goal, PackedCost enough)
{
    const Query *query = backward->query;
    if (goal.region != REGION_NONE) {
        seed_goal(backward, goal, enough);
        return;
    }
    for (goal.region = 0; (guint)goal.region < query->world->regions->len; goal.region++)
        if (query_meets_goal(query, goal.region))
            seed_goal(backward, goal, enough);
}

/* Up to what the ways on from the stage's waypoint are worth knowing. */
static PackedCost enough_after(Backward *backward, int stage)
{
    const Query *query = backward->query;
    Position at_best = {query->starts_marching, stage + 1, query->waypoints[stage].region,
                        DIRECTION_NONE, 0};
    const Mover *mover = &query->movers[at_best.marching];
    at_best.left = mover->traveller.most_steady_points;
    Score detour = (Score)DETOUR_WEEKS * COST_WEEK;
    for (int i = 0; i < mover->prices.n_terms; i++)
        detour += (Score)DETOUR_BREACHES * MAX(mover->prices.terms[i].price, 0);
    return resolve(backward, at_best, PACKED_NEVER) + packed_of_cost(detour);
}

static void begin_stage(Backward *backward, int stage)
{
    const Query *query = backward->query;
    Coord origin =
        stage > 0 ? query->waypoints[stage - 1].at : chart_coord(query->chart, query->start);
    PackedCost enough = enough_after(backward, stage);
    const Sweep *ship = NULL;
    for (int marching = query->starts_marching; marching <= query->marches; marching++) {
        Sweep **sweep = &backward->sweeps[stage][marching];
        if (!*sweep)
            *sweep = sweep_new(&backward->table[marching], &backward->hex);
        sweep_start(*sweep, origin, ship);
        ship = *sweep;
        Position goal = {marching, stage, query->waypoints[stage].region, DIRECTION_NONE, 0};
        seed_waypoint(backward, goal, enough);
    }
    backward->bytes += bytes_of_stage(backward, stage);
}

Estimate backward_from(Backward *backward, const Node *node, Score enough)
{
    State state = node->state;
    while (backward->first_begun > state.stage)
        begin_stage(backward, --backward->first_begun);
    Position at = {state.marching, state.stage, state.region, state.shore, node->left};
    PackedCost least = resolve(backward, at, packed_of_cost(enough + 1));
    /* A chart that can grow no more may hide a way. */
    return backward_is_exhausted(backward) ? (Estimate){0} : packed_estimate(least);
}

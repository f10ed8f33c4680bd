#include "engine/search/distance.h"

#include "engine/search/sweep.h"

enum {
    /* Past this, bounds are no longer raised. */
    BYTES_MAX = 512 << 20,
    /* How much dearer than the best way on from a stop the others are still worked out. One of
     * them may lead nowhere, and to be sure of that would take the whole world. */
    DETOUR_WEEKS = 8,
};

/* What concerns one of the query's movers. The way to each waypoint has a sweep of its own, seeded
 * from that of the next, so that none spreads further than its own part of the journey. */
typedef struct {
    Approaches approaches;
    Sweep *sweeps[WAYPOINTS_MAX];
    int first_begun; /* the stages before it have no sweep yet */
} Layer;

struct Distance {
    const Query *query;
    HexBound hex;
    Layer layers[2]; /* by State.marching */
    size_t bytes;
    bool lacks_seeds; /* memory ran out before all were known */
};

/* Where a traveller is, in a week that is already paid. */
typedef struct {
    bool marching;
    int stage;
    RegionId region;
    Direction shore;
    int left;
} Position;

Distance *distance_new(void)
{
    return g_new0(Distance, 1);
}

static void free_sweeps(Layer *layer, size_t first)
{
    for (size_t stage = first; stage < G_N_ELEMENTS(layer->sweeps); stage++)
        g_clear_pointer(&layer->sweeps[stage], sweep_free);
}

void distance_free(Distance *distance)
{
    if (!distance)
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(distance->layers); i++) {
        free_sweeps(&distance->layers[i], 0);
        approaches_clear(&distance->layers[i].approaches);
    }
    g_free(distance);
}

void distance_start(Distance *distance, const Query *query)
{
    distance->query = query;
    distance->bytes = 0;
    distance->lacks_seeds = false;
    hex_bound_init(&distance->hex, query);
    for (size_t i = 0; i < G_N_ELEMENTS(distance->layers); i++) {
        Layer *layer = &distance->layers[i];
        layer->first_begun = query->n_waypoints;
        /* Most journeys have one stage, so its memory is worth keeping. */
        free_sweeps(layer, 1);
    }
}

int64_t distance_expanded(const Distance *distance)
{
    int64_t expanded = 0;
    for (size_t i = 0; i < G_N_ELEMENTS(distance->layers); i++) {
        const Layer *layer = &distance->layers[i];
        for (int stage = layer->first_begun; stage < distance->query->n_waypoints; stage++)
            expanded += sweep_expanded(layer->sweeps[stage]);
    }
    return expanded;
}

size_t distance_bytes(const Distance *distance)
{
    return distance->bytes;
}

/* Moves, as forward.c makes them. Each changes the position and returns its outlay. */

static const Mover *mover_at(const Distance *distance, const Position *at)
{
    return &distance->query->movers[at->marching];
}

static int week_points(const Distance *distance, const Position *at)
{
    return query_points(distance->query, mover_at(distance, at), at->region, PACE_WEEKS);
}

static Outlay rest(const Distance *distance, Position *at, int weeks)
{
    Traits traits = distance->query->chart->tiles[at->region].traits;
    at->left = week_points(distance, at);
    return weeks == 0 ? 0
                      : outlay_of_rest(tariff_rest(&mover_at(distance, at)->tariff, traits), weeks);
}

static Outlay step(const Distance *distance, Position *at, Direction direction)
{
    RegionId to = query_neighbours(distance->query, at->region)[direction];
    if (to == REGION_NONE)
        return OUTLAY_NEVER;
    Move move = query_move_in_week(distance->query, mover_at(distance, at), PACE_WEEKS, at->region,
                                   at->shore, direction, to);
    if (move.price < 0 || move.step.points > at->left)
        return OUTLAY_NEVER;
    at->region = to;
    at->shore = move.step.shore;
    at->left = move.step.ends_week ? 0 : at->left - move.step.points;
    return outlay_of_step(move.price);
}

/* After a step in `direction` that entered it. */
static Outlay pass_waypoint(const Distance *distance, Position *at, Direction direction)
{
    const Query *query = distance->query;
    const Waypoint *waypoint = &query->waypoints[at->stage];
    Price price = query_arrival(query, mover_at(distance, at), at->stage++, direction, at->shore);
    if (price < 0)
        return OUTLAY_NEVER;
    bool halts = waypoint->halts && at->stage < query->n_waypoints;
    return outlay_of_cost(price) + (halts ? rest(distance, at, 1 + waypoint->wait_weeks) : 0);
}

/* At the start of a week. */
static Outlay disembark(const Distance *distance, Position *at)
{
    at->marching = true;
    at->shore = DIRECTION_NONE;
    return rest(distance, at,
                step_held_aboard(&mover_at(distance, at)->traveller,
                                 &distance->query->chart->tiles[at->region]));
}

/* Bounds */

static Sweep *sweep_at(const Distance *distance, Position at)
{
    return distance->layers[at.marching].sweeps[at.stage];
}

static Bound bound_in_row(const Distance *distance, Position at)
{
    return sweep_bound(sweep_at(distance, at), at.region, at.left);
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
    Outlay rested = at.left == 0 ? rest(distance, &at, 1) : 0;
    Bound best = {OUTLAY_NEVER, false};
    for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
        Position next = at;
        Outlay paid = rested + step(distance, &next, direction);
        if (paid == OUTLAY_NEVER)
            continue;
        keep_least(&best, paid, bound_in_row(distance, next));
        if (!query_enters(distance->query, at.stage, at.region, next.region))
            continue;
        paid += pass_waypoint(distance, &next, direction);
        keep_least(&best, paid, (Bound){bound_at(distance, next).least, false});
    }
    return best;
}

/* Only the position's own sweep can raise an open bound. */
static Bound bound_at(const Distance *distance, Position at)
{
    const Query *query = distance->query;
    if (at.stage == query->n_waypoints)
        return (Bound){0};
    Bound best =
        step_is_ashore(&mover_at(distance, &at)->traveller, &query->chart->tiles[at.region])
            ? bound_ashore(distance, at)
            : bound_in_row(distance, at);
    if (query->marches && !at.marching) {
        Outlay paid = rest(distance, &at, at.left != week_points(distance, &at));
        paid += disembark(distance, &at);
        keep_least(&best, paid, (Bound){bound_in_row(distance, at).least, false});
    }
    return best;
}

/* Returns false if there is no memory for it. */
static bool advance(Distance *distance, Sweep *sweep)
{
    if (distance->bytes >= BYTES_MAX)
        return false;
    distance->bytes -= sweep_bytes(sweep);
    sweep_advance(sweep);
    distance->bytes += sweep_bytes(sweep);
    return true;
}

/* The bound, raised until it is exact or at least `enough`. */
static Outlay resolve(Distance *distance, Position at, Outlay enough)
{
    Bound bound = bound_at(distance, at);
    while (bound.is_open && bound.least < enough && advance(distance, sweep_at(distance, at)))
        bound = bound_at(distance, at);
    return bound.least;
}

/* Seeds */

/* Seeds a sweep with the steps that pass its waypoint in `goal.region`. */
static void seed_goal(Distance *distance, Position goal, Outlay enough)
{
    int most_points = mover_at(distance, &goal)->traveller.most_steady_points;
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        Direction direction = direction_opposite(side);
        Position from = goal;
        from.region = query_neighbours(distance->query, goal.region)[side];
        if (from.region == REGION_NONE ||
            !query_enters(distance->query, goal.stage, from.region, goal.region))
            continue;
        for (from.left = 1; from.left <= most_points; from.left++) {
            Position at = from;
            Outlay paid = step(distance, &at, direction);
            if (paid == OUTLAY_NEVER)
                continue;
            paid += pass_waypoint(distance, &at, direction);
            if (paid < OUTLAY_NEVER)
                sweep_seed_step(sweep_at(distance, from), from.region, direction, from.left,
                                paid + resolve(distance, at, enough));
            if (distance->query->waypoints[goal.stage].halts)
                break;
        }
    }
}

static void seed_waypoint(Distance *distance, Position goal)
{
    const Query *query = distance->query;
    goal.region = query->waypoints[goal.stage].region;
    if (goal.region != REGION_NONE) {
        Position at_best = goal;
        at_best.stage++;
        at_best.left = mover_at(distance, &goal)->traveller.most_steady_points;
        seed_goal(distance, goal,
                  resolve(distance, at_best, OUTLAY_NEVER) + outlay_of_rest(0, DETOUR_WEEKS));
        return;
    }
    for (goal.region = 0; (guint)goal.region < query->world->regions->len; goal.region++)
        if (query_meets_goal(query, goal.region))
            seed_goal(distance, goal, OUTLAY_NEVER);
}

/* Seeds a ship's sweep with every place from which its passengers can march on. */
static void seed_marches(Distance *distance, Position aboard)
{
    Sweep *march = distance->layers[true].sweeps[aboard.stage];
    while (!sweep_is_done(march) && !distance->lacks_seeds)
        distance->lacks_seeds = !advance(distance, march);
    size_t count;
    const RegionId *regions = sweep_reached(march, &count);
    for (size_t i = 0; i < count; i++) {
        Position at = aboard;
        at.region = regions[i];
        Outlay paid = disembark(distance, &at);
        sweep_seed_rest(sweep_at(distance, aboard), at.region,
                        paid + bound_in_row(distance, at).least);
    }
}

/* Where a stage begins, as far as that is known. */
static Coord origin_of(const Query *query, int stage)
{
    bool is_known = stage > 0 && query->waypoints[stage - 1].region != REGION_NONE;
    return is_known ? query->waypoints[stage - 1].at : chart_coord(query->chart, query->start);
}

/* Begins the sweeps of that mover, from the last stage back to `stage`. */
static void begin_stages(Distance *distance, bool marching, int stage)
{
    Layer *layer = &distance->layers[marching];
    if (layer->first_begun == distance->query->n_waypoints)
        approaches_start(&layer->approaches, distance->query, &distance->query->movers[marching]);
    while (layer->first_begun > stage) {
        Position goal = {marching, --layer->first_begun, REGION_NONE, DIRECTION_NONE, 0};
        Sweep **sweep = &layer->sweeps[goal.stage];
        if (!*sweep)
            *sweep = sweep_new(&layer->approaches, &distance->hex);
        sweep_start(*sweep, origin_of(distance->query, goal.stage));
        if (distance->query->marches && !marching)
            seed_marches(distance, goal);
        seed_waypoint(distance, goal);
        distance->bytes += sweep_bytes(*sweep);
    }
}

Estimate distance_from(Distance *distance, const Node *node, Score enough)
{
    const Query *query = distance->query;
    State state = node->state;
    if (query->marches)
        begin_stages(distance, true, state.stage);
    begin_stages(distance, state.marching, state.stage);
    Position at = {state.marching, state.stage, state.region, state.shore, node->left};
    Outlay least = resolve(distance, at, outlay_of_cost(enough + 1));
    /* A chart that can grow no more may hide a way. */
    if (distance->lacks_seeds || (query->uncharted && uncharted_is_full(query->chart)))
        return (Estimate){0};
    return outlay_estimate(least);
}

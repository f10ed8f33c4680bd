#include "engine/search/backward/backward.h"

#include "engine/search/backward/sweep.h"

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
    /* Both by Position.marching. */
    IncomingTable table[2];
    Sweep *sweeps[WAYPOINTS_MAX][2];
    int first_begun; /* the stages before it have no sweep yet */
    GArray *marched; /* of RegionId: what the marchers' sweep has just expanded */
    int64_t expanded;
    size_t bytes;
};

Backward *backward_new(const Query *query)
{
    Backward *backward = g_new0(Backward, 1);
    backward->query = query;
    backward->first_begun = query->n_waypoints;
    backward->marched = g_array_new(FALSE, FALSE, sizeof(RegionId));
    hex_bound_init(&backward->hex, query);
    for (int marching = query->starts_marching; marching <= query->marches; marching++)
        backward->table[marching] = incoming_table_new(query, &query->movers[marching]);
    return backward;
}

void backward_free(Backward *backward)
{
    for (int marching = 0; marching < 2; marching++) {
        for (int stage = 0; stage < WAYPOINTS_MAX; stage++)
            g_clear_pointer(&backward->sweeps[stage][marching], sweep_free);
        incoming_table_clear(&backward->table[marching]);
    }
    g_array_unref(backward->marched);
    g_free(backward);
}

static bool may_disembark(const Query *query)
{
    return query->marches && !query->starts_marching;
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

static Position position_in(RegionId region, int stage, bool marching, int left)
{
    Week week = {WEEK_FAR_AHEAD, region, DIRECTION_NONE, (uint8_t)left};
    return (Position){.week = week, .stage = (uint8_t)stage, .marching = marching};
}

static PackedCost take_step(const Query *query, Position *at, Direction direction)
{
    Move move = query_move(query, position_mover(query, at), &at->week, direction);
    return move.price >= 0 && position_take(query, at, direction, move) ? packed_move(move)
                                                                        : PACKED_NEVER;
}

static PackedCost disembark(const Query *query, Position *at)
{
    position_disembark(query, at);
    return packed_price(position_rest(query, at, position_is_held(query, at)));
}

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
    return sweep_bound(sweep_at(backward, at), at.week.region, at.week.left,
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
    PackedCost rested = packed_price(position_rest(query, &at, at.week.left == 0));
    Bound best = {PACKED_NEVER, false};
    for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
        Position next = at;
        PackedCost paid = packed_add(rested, take_step(query, &next, direction));
        if (paid == PACKED_NEVER)
            continue;
        keep_least(&best, paid, bound_in_row(backward, next));
        if (!query_enters(query, at.stage, at.week.region, next.week.region))
            continue;
        paid = packed_add(paid, packed_price(position_pass_waypoint(query, &next, direction)));
        keep_least(&best, paid, (Bound){bound_at(backward, next).least, false});
    }
    return best;
}

/* Only the sweeps of the position's own stage can raise an open bound. */
static Bound bound_at(const Backward *backward, Position at)
{
    const Query *query = backward->query;
    if (position_has_arrived(query, &at))
        return (Bound){0};
    const Traveller *traveller = &position_mover(query, &at)->traveller;
    const Tile *tile = &query->chart->tiles[at.week.region];
    Bound best =
        step_is_ashore(traveller, tile) ? bound_ashore(backward, at) : bound_in_row(backward, at);
    if (query->marches && !at.marching) {
        bool has_moved =
            at.week.left != traveller_points(traveller, at.week.number, tile_footing(tile));
        PackedCost paid = packed_price(position_rest(query, &at, has_moved));
        paid = packed_add(paid, disembark(query, &at));
        keep_least(&best, paid, bound_in_row(backward, at));
    }
    return best;
}

/* Seeds the ship's sweep with the places from which the marchers have just found a better way. */
static void seed_marches(Backward *backward, int stage)
{
    for (guint i = 0; i < backward->marched->len; i++) {
        RegionId region = g_array_index(backward->marched, RegionId, i);
        Position at = position_in(region, stage, false, 0);
        PackedCost paid = disembark(backward->query, &at);
        Bound known = sweep_bound(sweep_at(backward, at), region, at.week.left, PACKED_NEVER);
        sweep_seed_rest(backward->sweeps[stage][false], region, packed_add(paid, known.least));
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

/* Seeds a sweep with the steps that pass its waypoint in the region. */
static void seed_goal(Backward *backward, RegionId goal, int stage, bool marching,
                      PackedCost enough)
{
    const Query *query = backward->query;
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        Direction direction = direction_opposite(side);
        RegionId from = query_neighbours(query, goal)[side];
        if (from == REGION_NONE || !query_enters(query, stage, from, goal))
            continue;
        for (int left = 1; left <= query->movers[marching].traveller.most_steady_points; left++) {
            Position at = position_in(from, stage, marching, left);
            PackedCost paid = take_step(query, &at, direction);
            if (paid == PACKED_NEVER)
                continue;
            paid = packed_add(paid, packed_price(position_pass_waypoint(query, &at, direction)));
            if (paid < PACKED_NEVER)
                sweep_seed_step(backward->sweeps[stage][marching], from, direction, left,
                                packed_add(paid, resolve(backward, at, enough)));
            if (query->waypoints[stage].halts)
                break;
        }
    }
}

/* Up to what the ways on from the stage's waypoint are worth knowing. */
static PackedCost enough_after(Backward *backward, int stage)
{
    const Query *query = backward->query;
    if (query->waypoints[stage].region == REGION_NONE)
        return PACKED_NEVER;
    const Mover *mover = &query->movers[query->starts_marching];
    Position at_best = position_in(query->waypoints[stage].region, stage + 1,
                                   query->starts_marching, mover->traveller.most_steady_points);
    Price detour = DETOUR_WEEKS * COST_WEEK;
    for (int i = 0; i < mover->prices.n_terms; i++)
        detour += DETOUR_BREACHES * MAX(mover->prices.terms[i].price, 0);
    return packed_add(resolve(backward, at_best, PACKED_NEVER), packed_price(detour));
}

/* The last place before the stage that is known. */
static Coord origin_of(const Query *query, int stage)
{
    while (stage-- > 0)
        if (query->waypoints[stage].region != REGION_NONE)
            return query->waypoints[stage].at;
    return chart_coord(query->chart, query->start);
}

static void begin_stage(Backward *backward, int stage)
{
    const Query *query = backward->query;
    RegionId goal = query->waypoints[stage].region;
    PackedCost enough = enough_after(backward, stage);
    const Sweep *ship = NULL;
    for (int marching = query->starts_marching; marching <= query->marches; marching++) {
        ship = backward->sweeps[stage][marching] =
            sweep_new(&backward->table[marching], &backward->hex, origin_of(query, stage), ship);
        if (goal != REGION_NONE)
            seed_goal(backward, goal, stage, marching, enough);
        for (RegionId id = 0; goal == REGION_NONE && (guint)id < query->world->regions->len; id++)
            if (query_meets_goal(query, id))
                seed_goal(backward, id, stage, marching, enough);
    }
    backward->bytes += bytes_of_stage(backward, stage);
}

PackedCost backward_from(Backward *backward, Position at, int64_t enough)
{
    while (backward->first_begun > at.stage)
        begin_stage(backward, --backward->first_begun);
    at.week.number = WEEK_FAR_AHEAD;
    PackedCost least = resolve(backward, at, packed(enough + 1, 0, 0));
    /* A chart that can grow no more may hide a way. */
    return backward_is_exhausted(backward) ? 0 : least;
}

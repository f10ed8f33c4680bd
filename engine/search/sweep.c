#include "engine/search/sweep.h"

enum {
    /* Regions are expanded in the order of their keys, but only to within this Cost. A closer order
     * saves few expansions, and makes for small batches. */
    LEVEL_COST = 16,
    BATCH = 256,
    /* With high prices, most levels hold a region or two. */
    LEAST_ADVANCE = 16,
    /* One expansion reaches its neighbours, and over a shore theirs. */
    ROWS_AT_ONCE = N_DIRECTIONS * N_DIRECTIONS,
};

/* An entry's key is its outlay plus the worth of its points. Regions are expanded by the least key
 * plus ahead_of(), a sum that no move lowers. */
typedef struct {
    Outlay due;       /* no entry that is still to be passed on has a lower key */
    Outlay by_left[]; /* by the points left; more are never dearer */
} Row;

/* Two entries of a row, wherever they lie. */
typedef Outlay Pair __attribute__((vector_size(2 * sizeof(Outlay)), aligned(sizeof(Outlay))));
typedef int64_t PairBits __attribute__((vector_size(sizeof(Pair))));

struct Sweep {
    Approaches *approaches;
    const HexBound *hex;
    const Query *query;
    const Mover *mover;
    Coord origin;
    int most_points, least_points;
    Outlay point_worth, step_ahead;

    /* Rows lie in the order in which they were reached. The first stands for all that are not. */
    Outlay *store;
    size_t row_size, n_stored, n_blank, store_size;
    uint32_t *row_at; /* by RegionId: where in the store */

    Frontier frontier;
    RegionId *queued; /* by the frontier's item, which counts from 1 */
    uint32_t n_queued, queued_size;
};

Sweep *sweep_new(Approaches *approaches, const HexBound *hex)
{
    Sweep *sweep = g_new0(Sweep, 1);
    sweep->approaches = approaches;
    sweep->hex = hex;
    return sweep;
}

void sweep_free(Sweep *sweep)
{
    if (!sweep)
        return;
    g_free(sweep->store);
    g_free(sweep->row_at);
    frontier_clear(&sweep->frontier);
    g_free(sweep->queued);
    g_free(sweep);
}

/* Of `row_at`, only the pages around the rows are ever written. */
size_t sweep_bytes(const Sweep *sweep)
{
    return sweep->n_stored * sizeof *sweep->store +
           sweep->n_queued * (sizeof *sweep->queued + sizeof *sweep->frontier.below);
}

Outlay sweep_progress(const Sweep *sweep)
{
    return frontier_is_empty(&sweep->frontier)
               ? OUTLAY_NEVER
               : outlay_of_cost((Score)frontier_least_key(&sweep->frontier) * LEVEL_COST);
}

static void add_blank_rows(Sweep *sweep)
{
    size_t n_blank = sweep->n_stored + 2 * sweep->row_size * ROWS_AT_ONCE;
    if (n_blank > sweep->store_size) {
        sweep->store_size = 2 * n_blank;
        sweep->store = g_renew(Outlay, sweep->store, sweep->store_size);
    }
    for (size_t i = sweep->n_blank; i < n_blank; i++)
        sweep->store[i] = OUTLAY_NEVER;
    sweep->n_blank = n_blank;
}

/* Afterwards, claiming the rows for one expansion moves no other. */
static inline void make_room(Sweep *sweep)
{
    if (sweep->n_stored + ROWS_AT_ONCE * sweep->row_size > sweep->n_blank)
        add_blank_rows(sweep);
}

void sweep_start(Sweep *sweep, Coord origin, const Sweep *ship)
{
    const Query *query = sweep->query = sweep->approaches->query;
    sweep->mover = sweep->approaches->mover;
    const Traveller *traveller = &sweep->mover->traveller;
    sweep->origin = origin;
    sweep->most_points = traveller->most_steady_points;
    sweep->least_points = traveller_least_points(traveller);
    sweep->point_worth = floor(outlay_of_cost(COST_WEEK) / MAX(sweep->most_points, 1));
    sweep->step_ahead = sweep->least_points * sweep->point_worth;
    if (ship)
        sweep->step_ahead = MIN(sweep->step_ahead, ship->step_ahead);

    sweep->n_stored = sweep->row_size = (size_t)sweep->most_points + 2;
    size_t n_regions =
        (size_t)query->chart->n_tiles + (query->uncharted ? UNCHARTED_REGIONS_MAX : 0);
    g_free(sweep->row_at);
    sweep->row_at = g_new0(uint32_t, n_regions);
    sweep->n_blank = 0;
    make_room(sweep);

    frontier_empty(&sweep->frontier);
    sweep->n_queued = 0;
}

static inline Row *row_of(const Sweep *sweep, RegionId region)
{
    return (Row *)&sweep->store[sweep->row_at[region]];
}

/* The region's own row. Whether it has one yet is too hard to predict for a branch. */
static inline Row *claim_row(Sweep *sweep, RegionId region)
{
    size_t if_new = -(size_t)(sweep->row_at[region] == 0);
    sweep->row_at[region] |= (uint32_t)(sweep->n_stored & if_new);
    sweep->n_stored += sweep->row_size & if_new;
    return row_of(sweep, region);
}

/* The least that the way from the origin to the region can add. */
static inline Outlay ahead_of(const Sweep *sweep, RegionId region)
{
    return hex_bound_steps(sweep->hex, region, sweep->origin) * sweep->step_ahead;
}

static inline void enqueue(Sweep *sweep, RegionId region, Outlay key, Outlay ahead)
{
    if (G_UNLIKELY(sweep->n_queued >= sweep->queued_size)) {
        sweep->queued_size = 2 * sweep->n_queued + BATCH;
        sweep->queued = g_renew(RegionId, sweep->queued, sweep->queued_size);
    }
    int64_t level = (int64_t)((key + ahead) / outlay_of_cost(LEVEL_COST));
    row_of(sweep, region)->due = outlay_of_cost(level * LEVEL_COST) - ahead;
    sweep->queued[sweep->n_queued++] = region;
    frontier_push(&sweep->frontier, (uint64_t)level, sweep->n_queued);
}

/* Offers one outlay for any number of points from `left` on. */
static inline void offer(Sweep *sweep, RegionId region, int left, Outlay outlay)
{
    if (row_of(sweep, region)->by_left[left] <= outlay)
        return;
    Row *row = claim_row(sweep, region);
    for (int more = left; more <= sweep->most_points; more++)
        row->by_left[more] = MIN(row->by_left[more], outlay);
    Outlay key = outlay + left * sweep->point_worth;
    if (key < row->due)
        enqueue(sweep, region, key, ahead_of(sweep, region));
}

/* Offers the steps from `sides` into a region in which the week then ends. */
static inline void offer_endings(Sweep *sweep, RegionId region, const Approach *approach,
                                 unsigned sides, Outlay outlay)
{
    for (; sides; sides &= sides - 1) {
        int side = __builtin_ctz(sides);
        offer(sweep, sweep->query->chart->neighbours[region][side], approach->points[side],
              outlay + approach->steps[side]);
    }
}

/* Offers the landings after which a ship can leave by `exit` and go on as `by_left` says. */
static inline void offer_landings(Sweep *sweep, RegionId land, Direction exit,
                                  const Outlay *by_left, int points, Outlay step)
{
    Approach scratch;
    const Approach *approach = approach_to(sweep->approaches, land, &scratch);
    if (approach->week_points >= points)
        offer_endings(sweep, land, approach, approach->before_exit[exit],
                      approach->rest + step + by_left[approach->week_points - points]);
}

static bool is_ashore(const Sweep *sweep, RegionId region)
{
    return step_is_ashore(&sweep->mover->traveller, &sweep->query->chart->tiles[region]);
}

void sweep_seed_step(Sweep *sweep, RegionId from, Direction direction, int left, Outlay outlay)
{
    make_room(sweep);
    if (!is_ashore(sweep, from)) {
        offer(sweep, from, left, outlay);
        return;
    }
    Approach scratch;
    const Approach *approach = approach_to(sweep->approaches, from, &scratch);
    if (approach->week_points >= left)
        offer_endings(sweep, from, approach, approach->before_exit[direction],
                      approach->rest + outlay);
}

void sweep_seed_rest(Sweep *sweep, RegionId region, Outlay outlay)
{
    make_room(sweep);
    Approach scratch;
    const Approach *approach = approach_to(sweep->approaches, region, &scratch);
    if (is_ashore(sweep, region))
        offer_endings(sweep, region, approach, approach->ending, approach->rest + outlay);
    else
        offer(sweep, region, 0, approach->rest + outlay);
}

/* Lowers so many entries to those of `after` plus `step`. Returns whether any changed. */
static inline bool lower_entries(Outlay *entries, const Outlay *after, size_t count, Outlay step)
{
    PairBits lowered = {0};
    size_t i = 0;
    for (; i + 2 <= count; i += 2) {
        Pair old = *(Pair *)&entries[i];
        Pair offered = *(const Pair *)&after[i] + step;
        Pair least = {MIN(offered[0], old[0]), MIN(offered[1], old[1])};
        *(Pair *)&entries[i] = least;
        lowered |= (PairBits)least ^ (PairBits)old;
    }
    bool changed = lowered[0] | lowered[1];
    if (i < count) {
        changed |= after[i] + step < entries[i];
        entries[i] = MIN(after[i] + step, entries[i]);
    }
    return changed;
}

/* Passes a row on over the steps that leave the week open. It has no news below `key`. */
static inline void offer_passings(Sweep *sweep, RegionId region, const Approach *approach,
                                  const Outlay *by_left, Outlay key)
{
    const RegionId *neighbours = sweep->query->chart->neighbours[region];
    key += sweep->least_points * sweep->point_worth;
    size_t n_entries = (size_t)sweep->most_points + 1;
    unsigned sooner = 0;
    for (unsigned sides = approach->passing; sides; sides &= sides - 1) {
        int side = __builtin_ctz(sides);
        Outlay step = approach->steps[side];
        Row *row = claim_row(sweep, neighbours[side]);
        size_t points = approach->points[side];
        bool lowered = lower_entries(&row->by_left[points], by_left, n_entries - points, step);
        sooner |= (unsigned)(lowered & (key + step < row->due)) << side;
    }
    for (; sooner; sooner &= sooner - 1) {
        Direction side = (Direction)__builtin_ctz(sooner);
        int32_t steps = hex_bound_steps_beside(sweep->hex, region, side, sweep->origin);
        enqueue(sweep, neighbours[side], key + approach->steps[side], steps * sweep->step_ahead);
    }
}

/* What remains if the week ends in the region. */
static inline Outlay after_rest(const Row *row, const Approach *approach)
{
    return approach->rest + row->by_left[approach->week_points];
}

/* Returns false if the region has been expanded since it was queued. */
static inline bool expand(Sweep *sweep, RegionId region)
{
    make_room(sweep);
    Row *row = row_of(sweep, region);
    Outlay due = row->due;
    if (due == OUTLAY_NEVER)
        return false;
    row->due = OUTLAY_NEVER;

    Approach scratch;
    const Approach *approach = approach_to(sweep->approaches, region, &scratch);
    Outlay rested = after_rest(row, approach);
    Outlay *by_left = row->by_left;
    Outlay key = OUTLAY_NEVER;
    Outlay worth = 0, point_worth = sweep->point_worth;
    for (int left = 0; left <= sweep->most_points - sweep->least_points; left++) {
        by_left[left] = MIN(by_left[left], rested);
        key = MIN(key, by_left[left] + worth);
        worth += point_worth;
    }
    offer_passings(sweep, region, approach, by_left, MAX(key, due));
    offer_endings(sweep, region, approach, approach->ending, by_left[0]);
    for (unsigned sides = approach->from_shore; sides; sides &= sides - 1) {
        Direction side = (Direction)__builtin_ctz(sides);
        offer_landings(sweep, sweep->query->chart->neighbours[region][side],
                       direction_opposite(side), by_left, approach->points[side],
                       approach->steps[side]);
    }
    return true;
}

/* The front is scattered over the world, and fetching for many regions at once saves much of the
 * wait for memory. */
static int expand_batch(Sweep *sweep, GArray *regions)
{
    const Chart *chart = sweep->query->chart;
    Frontier *frontier = &sweep->frontier;
    uint64_t level = frontier_least_key(frontier);
    RegionId batch[BATCH];
    int count = 0;
    while (count < BATCH && !frontier_is_empty(frontier) && frontier_least_key(frontier) == level) {
        batch[count] = sweep->queued[frontier_pop(frontier) - 1];
        __builtin_prefetch(chart->neighbours[batch[count++]]);
    }
    for (int i = 0; i < count; i++) {
        __builtin_prefetch(row_of(sweep, batch[i]));
        __builtin_prefetch(&chart->tiles[batch[i]]);
        if (!chart->uncharted)
            __builtin_prefetch(&chart->likenesses[batch[i]]);
        for (Direction side = 0; side < DIRECTION_NONE; side += 2)
            __builtin_prefetch(&sweep->row_at[MAX(chart->neighbours[batch[i]][side], 0)]);
    }
    if (regions)
        g_array_append_vals(regions, batch, (guint)count);
    /* The oldest first, since they are the likeliest to improve the others. */
    int expanded = 0;
    while (count > 0)
        expanded += expand(sweep, batch[--count]);
    return expanded;
}

int sweep_advance(Sweep *sweep, GArray *regions)
{
    int expanded = 0;
    while (expanded < LEAST_ADVANCE && !frontier_is_empty(&sweep->frontier))
        expanded += expand_batch(sweep, regions);
    return expanded;
}

/* The least that any entry still to come can have there. Nothing is known of its steps, and its
 * cost is a multiple of the grain. */
static Outlay least_to_come(const Sweep *sweep, RegionId region, int left, Outlay progress)
{
    if (progress == OUTLAY_NEVER)
        return progress;
    Outlay least = progress - ahead_of(sweep, region) - left * sweep->point_worth;
    Score grain = sweep->mover->tariff.grain;
    return outlay_of_cost((outlay_estimate(MAX(least, 0)).cost + grain - 1) / grain * grain);
}

Bound sweep_bound(const Sweep *sweep, RegionId region, int left, Outlay progress)
{
    const Row *row = row_of(sweep, region);
    Approach scratch;
    Outlay rested = after_rest(row, approach_to(sweep->approaches, region, &scratch));
    Outlay known = MIN(row->by_left[left], rested);
    Outlay to_come = least_to_come(sweep, region, left, progress);
    return (Bound){MIN(known, to_come), to_come < known};
}

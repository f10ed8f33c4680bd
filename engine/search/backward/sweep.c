#include "engine/search/backward/sweep.h"

#include "engine/search/bucket-queue.h"

/* An entry's key is its cost plus the worth of its points. A region's level is its least new key
 * plus the worth of the steps ahead, a sum that no move lowers, and regions are expanded by level.
 */
enum {
    /* The Cost from one level to the next. A closer order saves few expansions. */
    LEVEL_COST = 16,
    LEVEL_NEVER = INT32_MAX,
    REGIONS_AN_ADVANCE = 32,
    /* Rows are made for so many regions at once, so that neighbours lie close in memory. */
    RUN = 32,
};

typedef struct {
    int64_t due;                   /* the level at which it is to be passed on, or LEVEL_NEVER */
    const IncomingSteps *incoming; /* NULL until it is asked for */
    PackedCost by_left[];          /* by the points left; more are never dearer */
} SweepRow;

struct Sweep {
    IncomingTable *table;
    const HexBound *hex;
    const Query *query;
    Coord origin;
    int most_points;
    PackedCost point_worth, step_worth;
    BucketQueue queue; /* of RegionId by level; a region may be in it more than once */

    char **runs; /* of rows, by RegionId / RUN; NULL until the sweep gets there */
    size_t n_runs, n_made;
    size_t row_size; /* in bytes */
};

Sweep *sweep_new(IncomingTable *table, const HexBound *hex, Coord origin, const Sweep *ship)
{
    const Traveller *traveller = &table->mover->traveller;
    PackedCost point_worth = packed_price(COST_WEEK) / MAX(traveller->most_steady_points, 1);
    PackedCost step_worth = traveller_least_points(traveller) * point_worth;
    Sweep *sweep = g_new(Sweep, 1);
    *sweep = (Sweep){
        .table = table,
        .hex = hex,
        .query = table->query,
        .origin = origin,
        .most_points = traveller->most_steady_points,
        .point_worth = point_worth,
        .step_worth = ship ? MIN(step_worth, ship->step_worth) : step_worth,
        .queue.oldest_first = true, /* they are the likeliest to improve the others */
        .n_runs = (size_t)query_most_regions(table->query) / RUN + 1,
        .row_size = sizeof(SweepRow) + (traveller->most_steady_points + 1U) * sizeof(PackedCost),
    };
    sweep->runs = g_new0(char *, sweep->n_runs);
    return sweep;
}

void sweep_free(Sweep *sweep)
{
    bucket_queue_clear(&sweep->queue);
    for (size_t i = 0; i < sweep->n_runs; i++)
        g_free(sweep->runs[i]);
    g_free(sweep->runs);
    g_free(sweep);
}

size_t sweep_bytes(const Sweep *sweep)
{
    return sweep->n_made * RUN * sweep->row_size +
           (size_t)sweep->queue.n_entries * sizeof *sweep->queue.entries;
}

PackedCost sweep_progress(const Sweep *sweep)
{
    return bucket_queue_is_empty(&sweep->queue)
               ? PACKED_NEVER
               : packed(bucket_queue_least_key(&sweep->queue) * LEVEL_COST, 0, 0);
}

/* Rows */

/* Its run must have been made. */
static inline SweepRow *row_at(const Sweep *sweep, RegionId region)
{
    return (SweepRow *)(sweep->runs[(guint)region / RUN] + (guint)region % RUN * sweep->row_size);
}

static void make_run(Sweep *sweep, RegionId first)
{
    sweep->runs[first / RUN] = g_malloc(RUN * sweep->row_size);
    sweep->n_made++;
    for (RegionId region = first; region < first + RUN; region++) {
        SweepRow *row = row_at(sweep, region);
        *row = (SweepRow){.due = LEVEL_NEVER};
        for (int left = 0; left <= sweep->most_points; left++)
            row->by_left[left] = PACKED_NEVER;
    }
}

static inline SweepRow *row_of(Sweep *sweep, RegionId region)
{
    if (!sweep->runs[(guint)region / RUN])
        make_run(sweep, region - region % RUN);
    return row_at(sweep, region);
}

static inline const IncomingSteps *steps_into(Sweep *sweep, RegionId region)
{
    SweepRow *row = row_of(sweep, region);
    if (!row->incoming)
        row->incoming = incoming_to(sweep->table, region);
    return row->incoming;
}

static inline PackedCost worth_ahead(const Sweep *sweep, RegionId region)
{
    return hex_bound_steps(sweep->hex, region, sweep->origin) * sweep->step_worth;
}

/* Queues a region whose row has been lowered to no key below `key`, unless it is due as soon. */
static void schedule(Sweep *sweep, RegionId region, PackedCost key)
{
    SweepRow *row = row_at(sweep, region);
    int64_t level = packed_cost(key + worth_ahead(sweep, region)) / LEVEL_COST;
    if (level < row->due) {
        row->due = level;
        bucket_queue_push(&sweep->queue, level, region);
    }
}

/* Tells of a way for one who is in the region with at least `left` points. */
static inline void offer(Sweep *sweep, RegionId region, int left, PackedCost cost)
{
    if (cost >= PACKED_NEVER || cost >= row_of(sweep, region)->by_left[left])
        return;
    PackedCost *by_left = row_at(sweep, region)->by_left;
    for (int more = left; more <= sweep->most_points; more++)
        by_left[more] = MIN(by_left[more], cost);
    schedule(sweep, region, cost + left * sweep->point_worth);
}

/* Offers the steps from `sides` into a region in which the week then ends. */
static void offer_endings(Sweep *sweep, RegionId region, const IncomingSteps *incoming,
                          unsigned sides, PackedCost after)
{
    for (; sides; sides &= sides - 1) {
        int side = __builtin_ctz(sides);
        offer(sweep, sweep->query->chart->neighbours[region][side], incoming->points[side],
              after + incoming->steps[side]);
    }
}

/* Offers the landings after which a ship can put out in `direction`. */
static void offer_landings(Sweep *sweep, RegionId land, const IncomingSteps *incoming,
                           Direction direction, PackedCost after)
{
    offer_endings(sweep, land, incoming, incoming->before_exit[direction],
                  packed_add(incoming->rest, after));
}

/* Seeds */

static bool is_ashore(const Sweep *sweep, RegionId region)
{
    return step_is_ashore(&sweep->table->mover->traveller, &sweep->query->chart->tiles[region]);
}

void sweep_seed_step(Sweep *sweep, RegionId from, Direction direction, int left, PackedCost cost)
{
    const IncomingSteps *incoming = steps_into(sweep, from);
    if (!is_ashore(sweep, from))
        offer(sweep, from, left, cost);
    else if (incoming->week_points >= left)
        offer_landings(sweep, from, incoming, direction, cost);
}

void sweep_seed_rest(Sweep *sweep, RegionId region, PackedCost cost)
{
    const IncomingSteps *incoming = steps_into(sweep, region);
    if (is_ashore(sweep, region))
        offer_endings(sweep, region, incoming, incoming->ending, packed_add(incoming->rest, cost));
    else
        offer(sweep, region, 0, packed_add(incoming->rest, cost));
}

/* Expansions */

/* What remains if the week ends in the region. */
static PackedCost after_rest(const SweepRow *row, const IncomingSteps *incoming)
{
    return packed_add(incoming->rest, row->by_left[incoming->week_points]);
}

/* Passes a row on to the region from which a step of so many points leads into its own. */
static void shift_row(Sweep *sweep, const PackedCost *after, PackedCost least_key, RegionId from,
                      int points, PackedCost step)
{
    PackedCost *by_left = row_of(sweep, from)->by_left;
    bool is_lowered = false;
    for (int left = points, most = sweep->most_points; left <= most; left++) {
        PackedCost cost = after[left - points] + step;
        is_lowered |= cost < by_left[left];
        by_left[left] = MIN(by_left[left], cost);
    }
    if (is_lowered)
        schedule(sweep, from, least_key + step + points * sweep->point_worth);
}

static void expand(Sweep *sweep, RegionId region)
{
    const IncomingSteps *here = steps_into(sweep, region);
    const RegionId *neighbours = sweep->query->chart->neighbours[region];
    SweepRow *row = row_at(sweep, region);
    PackedCost rested = after_rest(row, here);
    PackedCost least_key = PACKED_NEVER;
    for (int left = 0; left <= sweep->most_points; left++) {
        row->by_left[left] = MIN(row->by_left[left], rested);
        least_key = MIN(least_key, row->by_left[left] + left * sweep->point_worth);
    }
    /* Keys below its level have been passed on before. */
    least_key = MAX(least_key, packed(row->due * LEVEL_COST, 0, 0) - worth_ahead(sweep, region));
    row->due = LEVEL_NEVER;

    for (unsigned sides = here->passing; sides; sides &= sides - 1) {
        int side = __builtin_ctz(sides);
        shift_row(sweep, row->by_left, least_key, neighbours[side], here->points[side],
                  here->steps[side]);
    }
    offer_endings(sweep, region, here, here->ending, row->by_left[0]);
    for (unsigned sides = here->from_shore; sides; sides &= sides - 1) {
        Direction side = (Direction)__builtin_ctz(sides);
        const IncomingSteps *land = steps_into(sweep, neighbours[side]);
        int left = land->week_points - here->points[side];
        if (left >= 0)
            offer_landings(sweep, neighbours[side], land, direction_opposite(side),
                           packed_add(here->steps[side], row->by_left[left]));
    }
}

int sweep_advance(Sweep *sweep, GArray *regions)
{
    BucketQueue *queue = &sweep->queue;
    int expanded = 0;
    while (expanded < REGIONS_AN_ADVANCE && !bucket_queue_is_empty(queue)) {
        int64_t level = bucket_queue_least_key(queue);
        RegionId region = bucket_queue_pop(queue);
        if (row_at(sweep, region)->due != level)
            continue;
        expand(sweep, region);
        expanded++;
        if (regions)
            g_array_append_val(regions, region);
    }
    return expanded;
}

/* The least that any entry still to come can have there. Nothing is known of its steps, and its
 * cost is a multiple of the grain. */
static PackedCost least_to_come(const Sweep *sweep, RegionId region, int left, PackedCost progress)
{
    if (progress == PACKED_NEVER)
        return progress;
    PackedCost ahead = worth_ahead(sweep, region);
    int64_t least = packed_cost(MAX(progress - ahead - left * sweep->point_worth, 0));
    Cost grain = sweep->table->mover->prices.grain;
    return packed((least + grain - 1) / grain * grain, 0, 0);
}

Bound sweep_bound(Sweep *sweep, RegionId region, int left, PackedCost progress)
{
    const SweepRow *row = sweep->runs[region / RUN] ? row_at(sweep, region) : NULL;
    PackedCost known =
        row ? MIN(row->by_left[left], after_rest(row, steps_into(sweep, region))) : PACKED_NEVER;
    PackedCost to_come = least_to_come(sweep, region, left, progress);
    return (Bound){MIN(known, to_come), to_come < known};
}

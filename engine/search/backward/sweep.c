#include "engine/search/backward/sweep.h"

#include "engine/search/backward/bucket-queue.h"
#include "engine/search/backward/rows.h"

/* An entry's key is its cost plus the worth of its points. A region's level is its least key plus
 * the worth of the steps ahead, a sum that no move lowers, and regions are expanded by level. */
enum {
    /* The Cost from one level to the next. A closer order saves few expansions, and makes for small
     * batches. */
    LEVEL_COST = 16,
    /* With high prices, most levels hold a region or two. */
    LEAST_ADVANCE = 16,
    LIST_MAX = BUNDLE_REGIONS * N_DIRECTIONS,
    /* From each side of a region, the steps into the land that lies there. */
    OFFERS_OF_TASK = N_DIRECTIONS * N_DIRECTIONS,
};

/* Two entries of a row, wherever they lie. */
typedef PackedCost Pair
    __attribute__((vector_size(2 * sizeof(PackedCost)), aligned(sizeof(PackedCost))));
typedef int64_t PairBits __attribute__((vector_size(sizeof(Pair))));

/* A region on its way to being expanded. */
typedef struct {
    RegionId region;
    RowIndex own;
    RowIndex beside[N_DIRECTIONS]; /* by side */
    const IncomingSteps *incoming;
} Task;

/* Regions of one level. Each part of an expansion is done for all of them before the next, so that
 * the processor can wait for the memory of many at once. */
typedef struct {
    int32_t level;
    size_t count;
    Task tasks[BUNDLE_REGIONS];
    IncomingSteps scratch[BUNDLE_REGIONS];
} Batch;

/* One cost for any number of points from `left` on. */
typedef struct {
    RegionId region;
    int left;
    PackedCost cost;
} Offer;

/* That a region's row has been lowered, to no key below this. */
typedef struct {
    RegionId region;
    PackedCost key;
} News;

struct Sweep {
    IncomingTable *table;
    const HexBound *hex;
    const Query *query;
    const Mover *mover;
    int most_points, least_points;
    size_t n_passed; /* how many entries a step passes on, in whole Pairs */
    PackedCost point_worth, step_ahead;
    Rows rows;
    BucketQueue queue;
};

Sweep *sweep_new(IncomingTable *table, const HexBound *hex)
{
    Sweep *sweep = g_new0(Sweep, 1);
    sweep->table = table;
    sweep->hex = hex;
    return sweep;
}

void sweep_free(Sweep *sweep)
{
    if (!sweep)
        return;
    rows_clear(&sweep->rows);
    bucket_queue_clear(&sweep->queue);
    g_free(sweep);
}

size_t sweep_bytes(const Sweep *sweep)
{
    return rows_bytes(&sweep->rows) + bucket_queue_bytes(&sweep->queue);
}

static inline PackedCost packed_of_level(int32_t level)
{
    return packed_of_cost((Score)level * LEVEL_COST);
}

PackedCost sweep_progress(const Sweep *sweep)
{
    return bucket_queue_is_empty(&sweep->queue)
               ? PACKED_NEVER
               : packed_of_level(bucket_queue_least_level(&sweep->queue));
}

void sweep_start(Sweep *sweep, Coord origin, const Sweep *ship)
{
    sweep->query = sweep->table->query;
    sweep->mover = sweep->table->mover;
    const Traveller *traveller = &sweep->mover->traveller;
    sweep->most_points = traveller->most_steady_points;
    sweep->least_points = traveller_least_points(traveller);
    sweep->point_worth = floor(packed_of_cost(COST_WEEK) / MAX(sweep->most_points, 1));
    sweep->step_ahead = sweep->least_points * sweep->point_worth;
    if (ship)
        sweep->step_ahead = MIN(sweep->step_ahead, ship->step_ahead);

    sweep->n_passed = (size_t)MAX(sweep->most_points - sweep->least_points, 0) / 2 * 2 + 2;
    size_t dearest_step = MAX(traveller->step_points, traveller->road_points);
    rows_start(&sweep->rows, sweep->hex, traveller, origin, dearest_step + sweep->n_passed);
    bucket_queue_empty(&sweep->queue);
}

/* Offers. Whether one lowers a row is too hard to predict for a branch, so here and below, things
 * are first written to a list and then counted or not. */

/* Puts up to LIST_MAX regions on the queue, unless they are due as soon already. */
static void announce(Sweep *sweep, const News *news, size_t count)
{
    RegionId regions[LIST_MAX];
    int32_t levels[LIST_MAX];
    size_t n_sooner = 0;
    for (size_t i = 0; i < count; i++) {
        SweepRow *row = rows_of(&sweep->rows, news[i].region);
        PackedCost exact =
            (news[i].key + row->steps_ahead * sweep->step_ahead) / packed_of_level(1);
        int32_t level = (int32_t)MIN(exact, LEVEL_NEVER - 1);
        regions[n_sooner] = news[i].region;
        levels[n_sooner] = level;
        n_sooner += level < row->due;
        row->due = MIN(row->due, level);
    }
    for (size_t i = 0; i < n_sooner; i++)
        bucket_queue_add(&sweep->queue, regions[i], levels[i]);
}

/* Takes up to LIST_MAX offers. */
static void take_offers(Sweep *sweep, const Offer *offers, size_t count)
{
    News news[LIST_MAX];
    size_t n_news = 0;
    for (const Offer *offer = offers; offer < offers + count; offer++) {
        PackedCost cost = offer->cost;
        PackedCost *by_left =
            rows_at(&sweep->rows, rows_claim(&sweep->rows, offer->region))->by_left;
        news[n_news] = (News){offer->region, cost + offer->left * sweep->point_worth};
        n_news += cost < by_left[offer->left] ? 1 : 0;
        for (int left = offer->left; left <= sweep->most_points; left++)
            by_left[left] = MIN(by_left[left], cost);
    }
    announce(sweep, news, n_news);
}

/* Lists the steps from `sides` into a region in which the week then ends, as far as they are better
 * than what is known. Returns how many. */
static inline size_t list_endings(const Sweep *sweep, RegionId region,
                                  const IncomingSteps *incoming, unsigned sides, PackedCost cost,
                                  Offer offers[N_DIRECTIONS])
{
    size_t count = 0;
    for (; sides; sides &= sides - 1) {
        int side = __builtin_ctz(sides);
        Offer offer = {sweep->query->chart->neighbours[region][side], incoming->points[side],
                       cost + incoming->steps[side]};
        offers[count] = offer;
        count += offer.cost < rows_of(&sweep->rows, offer.region)->by_left[offer.left];
    }
    return count;
}

/* Seeds */

static bool is_ashore(const Sweep *sweep, RegionId region)
{
    return step_is_ashore(&sweep->mover->traveller, &sweep->query->chart->tiles[region]);
}

static void seed_endings(Sweep *sweep, RegionId region, const IncomingSteps *incoming,
                         unsigned sides, PackedCost cost)
{
    Offer offers[N_DIRECTIONS];
    size_t count = list_endings(sweep, region, incoming, sides, incoming->rest + cost, offers);
    take_offers(sweep, offers, count);
}

void sweep_seed_step(Sweep *sweep, RegionId from, Direction direction, int left, PackedCost cost)
{
    if (!is_ashore(sweep, from)) {
        take_offers(sweep, &(Offer){from, left, cost}, 1);
        return;
    }
    IncomingSteps scratch;
    const IncomingSteps *incoming = incoming_to(sweep->table, from, &scratch);
    if (incoming->week_points >= left)
        seed_endings(sweep, from, incoming, incoming->before_exit[direction], cost);
}

void sweep_seed_rest(Sweep *sweep, RegionId region, PackedCost cost)
{
    IncomingSteps scratch;
    const IncomingSteps *incoming = incoming_to(sweep->table, region, &scratch);
    if (is_ashore(sweep, region))
        seed_endings(sweep, region, incoming, incoming->ending, cost);
    else
        take_offers(sweep, &(Offer){region, 0, incoming->rest + cost}, 1);
}

/* Expansions */

/* Fills the batch with regions of the least level, the oldest first, since they are the likeliest
 * to improve the others. Leaves out those that have been expanded since they were put down. */
static void take_due(Sweep *sweep, Batch *batch)
{
    const Chart *chart = sweep->query->chart;
    int32_t level = bucket_queue_least_level(&sweep->queue);
    const Bundle *bundle = bucket_queue_take(&sweep->queue);
    size_t count = 0;
    for (uint32_t i = 0; i < bundle->count; i++) {
        Task *task = &batch->tasks[count];
        RegionId region = task->region = bundle->regions[i];
        __builtin_prefetch(chart->neighbours[region]);
        if (!chart->uncharted)
            __builtin_prefetch(&chart->tile_classes[region]);
        task->own = rows_place(&sweep->rows, region);
        SweepRow *row = rows_at(&sweep->rows, task->own);
        count += row->due == level;
        row->due = row->due == level ? LEVEL_NEVER : row->due;
    }
    batch->level = level;
    batch->count = count;
}

static void look_around(Sweep *sweep, Task *task, IncomingSteps *scratch)
{
    task->incoming = incoming_to(sweep->table, task->region, scratch);
    const RegionId *neighbours = sweep->query->chart->neighbours[task->region];
    for (Direction side = 0; side < DIRECTION_NONE; side++)
        task->beside[side] = rows_claim(&sweep->rows, neighbours[side]);
    for (unsigned sides = task->incoming->ending; sides; sides &= sides - 1)
        task->beside[__builtin_ctz(sides)] = rows_place(&sweep->rows, REGION_NONE);
}

/* What remains if the week ends in the region. */
static inline PackedCost after_rest(const SweepRow *row, const IncomingSteps *incoming)
{
    return incoming->rest + row->by_left[incoming->week_points];
}

/* `b` where `a` is no number, as the entries past a row's end give with a step that is ruled out.
 */
static inline Pair least_of(Pair a, Pair b)
{
    return (Pair){MIN(a[0], b[0]), MIN(a[1], b[1])};
}

/* The least key among the entries that the row passes on now. */
static inline PackedCost least_new_key(const Sweep *sweep, const SweepRow *row, int32_t level)
{
    Pair worths = {0, sweep->point_worth};
    Pair keys = {PACKED_NEVER, PACKED_NEVER};
    for (size_t left = 0; left < sweep->n_passed; left += 2) {
        keys = least_of(keys, *(const Pair *)&row->by_left[left] + worths);
        worths += 2 * sweep->point_worth;
    }
    /* Keys below its level have been passed on before. */
    PackedCost due = packed_of_level(level) - row->steps_ahead * sweep->step_ahead;
    return MAX(MIN(keys[0], keys[1]), due);
}

/* Lets the week end in the region, and passes its row on over the steps that leave a week open.
 * Returns how many neighbours have news. */
static inline size_t pass_on(const Sweep *sweep, const Task *task, int32_t level,
                             News news[N_DIRECTIONS])
{
    const IncomingSteps *incoming = task->incoming;
    SweepRow *row = rows_at(&sweep->rows, task->own);
    PackedCost *entries[N_DIRECTIONS];
    Pair steps[N_DIRECTIONS];
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        entries[side] = &rows_at(&sweep->rows, task->beside[side])->by_left[incoming->points[side]];
        steps[side] = (Pair){incoming->steps[side], incoming->steps[side]};
    }

    Pair rested = {after_rest(row, incoming), after_rest(row, incoming)};
    PairBits lowered[N_DIRECTIONS] = {0};
    size_t left = 0;
    do {
        Pair own = least_of(*(Pair *)&row->by_left[left], rested);
        *(Pair *)&row->by_left[left] = own;
        for (Direction side = 0; side < DIRECTION_NONE; side++) {
            Pair old = *(Pair *)&entries[side][left];
            Pair least = least_of(own + steps[side], old);
            *(Pair *)&entries[side][left] = least;
            lowered[side] |= (PairBits)least ^ (PairBits)old;
        }
        left += 2;
    } while (left < sweep->n_passed);

    PackedCost key = least_new_key(sweep, row, level) + sweep->least_points * sweep->point_worth;
    const RegionId *neighbours = sweep->query->chart->neighbours[task->region];
    size_t count = 0;
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        news[count] = (News){neighbours[side], key + incoming->steps[side]};
        count += (lowered[side][0] | lowered[side][1]) != 0;
    }
    return count;
}

/* Lists the steps that end a week in the region, and the landings after which a ship puts out into
 * it. Returns how many. */
static inline size_t list_offers(Sweep *sweep, const Task *task, Offer *offers)
{
    const IncomingSteps *here = task->incoming;
    const PackedCost *by_left = rows_at(&sweep->rows, task->own)->by_left;
    size_t count = list_endings(sweep, task->region, here, here->ending, by_left[0], offers);
    for (unsigned sides = here->from_shore; sides; sides &= sides - 1) {
        Direction side = (Direction)__builtin_ctz(sides);
        RegionId land = sweep->query->chart->neighbours[task->region][side];
        IncomingSteps scratch;
        const IncomingSteps *there = incoming_to(sweep->table, land, &scratch);
        int left = there->week_points - here->points[side];
        if (left >= 0)
            count += list_endings(sweep, land, there, there->before_exit[direction_opposite(side)],
                                  there->rest + here->steps[side] + by_left[left], &offers[count]);
    }
    return count;
}

static void expand(Sweep *sweep, Batch *batch)
{
    for (size_t i = 0; i < batch->count; i++)
        look_around(sweep, &batch->tasks[i], &batch->scratch[i]);

    News news[LIST_MAX];
    size_t n_news = 0;
    for (size_t i = 0; i < batch->count; i++)
        n_news += pass_on(sweep, &batch->tasks[i], batch->level, &news[n_news]);
    announce(sweep, news, n_news);

    /* These come second, since they go by rows in which the week may already have ended. */
    Offer offers[LIST_MAX];
    size_t n_offers = 0;
    for (size_t i = 0; i < batch->count; i++) {
        n_offers += list_offers(sweep, &batch->tasks[i], &offers[n_offers]);
        if (i + 1 == batch->count || n_offers + OFFERS_OF_TASK > LIST_MAX) {
            take_offers(sweep, offers, n_offers);
            n_offers = 0;
        }
    }
}

int sweep_advance(Sweep *sweep, GArray *regions)
{
    size_t expanded = 0;
    while (expanded < LEAST_ADVANCE && !bucket_queue_is_empty(&sweep->queue)) {
        Batch batch;
        take_due(sweep, &batch);
        expand(sweep, &batch);
        for (size_t i = 0; regions && i < batch.count; i++)
            g_array_append_val(regions, batch.tasks[i].region);
        expanded += batch.count;
    }
    return (int)expanded;
}

/* The least that any entry still to come can have there. Nothing is known of its steps, and its
 * cost is a multiple of the grain. */
static PackedCost least_to_come(const Sweep *sweep, RegionId region, int left, PackedCost progress)
{
    if (progress == PACKED_NEVER)
        return progress;
    PackedCost ahead = hex_bound_steps(sweep->hex, region, sweep->rows.origin) * sweep->step_ahead;
    PackedCost least = progress - ahead - left * sweep->point_worth;
    Score grain = sweep->mover->prices.grain;
    return packed_of_cost((packed_estimate(MAX(least, 0)).cost + grain - 1) / grain * grain);
}

Bound sweep_bound(const Sweep *sweep, RegionId region, int left, PackedCost progress)
{
    const SweepRow *row = rows_of(&sweep->rows, region);
    IncomingSteps scratch;
    PackedCost rested = after_rest(row, incoming_to(sweep->table, region, &scratch));
    PackedCost known = MIN(row->by_left[left], rested);
    PackedCost to_come = least_to_come(sweep, region, left, progress);
    return (Bound){MIN(known, to_come), to_come < known};
}

#include "engine/transport/flood.h"

#include "engine/search/bucket-queue.h"
#include "engine/travel/week.h"

enum {
    /* Cells are made for so many regions at once, since most floods stay small. */
    RUN = 64,
    /* Expanding a label takes as long as queueing so many. */
    EXPANSION_EFFORT = 4,
    /* No step has led to a goal's label yet, so its shore is still open. */
    SHORE_OF_GOAL = ANY_SHORE,
};

/* One way of being in a region, in a week that is paid for. Backwards, a week is filled from its
 * end, and `left` is what the traveller's best week would still have to spare. */
typedef struct {
    Week week;
    Cost cost;
    Cost renewed;   /* with the next week begun here, or COST_NEVER if that cannot be */
    uint32_t rival; /* the next label of the region; 0 for none */
    RegionId goal;
    uint8_t goal_shore;
    uint8_t next_points; /* of that next week */
    bool is_complete;    /* the week can end here or, backwards, begin */
    bool is_beaten;
} Label;

typedef struct {
    uint32_t first_label; /* 0 until the flood gets there */
    Cost least;           /* of the complete labels, or COST_NEVER */
} Cell;

static const Cell UNREACHED = {0, COST_NEVER};

struct Flood {
    const Query *query;
    const Mover *mover;
    Focus focus;
    bool backward;
    int most_points, least_points;
    GArray *labels; /* Label, numbered from 1 */
    Cell **runs;    /* by RegionId / RUN; NULL until the flood gets there */
    GArray *regions;
    BucketQueue queue;
    int n_queued;
    Cost frontier; /* the least key in the queue */
};

int32_t traveller_top_speed(const Traveller *traveller)
{
    int least = MAX(traveller_least_points(traveller), 1);
    return MAX((traveller->most_points + least - 1) / least, 1);
}

Cost focus_cost(const Focus *focus, const Chart *chart, RegionId region)
{
    const Tile *tile = &chart->tiles[region];
    Coord at = {tile->x, tile->y, focus->centre.plane};
    int32_t steps = chart->world->wraps->len > 0 ? world_distance(chart->world, at, focus->centre)
                                                 : coord_distance(at, focus->centre);
    return steps * COST_WEEK / focus->speed;
}

static inline Label *label_at(const Flood *flood, uint32_t id)
{
    return &g_array_index(flood->labels, Label, id);
}

static inline Cell cell_at(const Flood *flood, RegionId region)
{
    const Cell *run = flood->runs[(guint)region / RUN];
    return run ? run[(guint)region % RUN] : UNREACHED;
}

static Cell *make_cell(Flood *flood, RegionId region)
{
    Cell **run = &flood->runs[region / RUN];
    if (!*run) {
        *run = g_new(Cell, RUN);
        for (int i = 0; i < RUN; i++)
            (*run)[i] = UNREACHED;
    }
    return &(*run)[region % RUN];
}

static inline bool beats(const Label *label, Direction shore, Cost cost, int left)
{
    return label->week.shore == shore && ((label->cost <= cost && label->week.left >= left) ||
                                          (label->renewed <= cost && label->next_points >= left));
}

static inline bool is_beaten(const Flood *flood, Spot spot, Cost cost, int left)
{
    for (uint32_t id = cell_at(flood, spot.region).first_label; id; id = label_at(flood, id)->rival)
        if (beats(label_at(flood, id), spot.shore, cost, left))
            return true;
    return false;
}

static void enqueue(Flood *flood, uint32_t id)
{
    const Label *label = label_at(flood, id);
    Cost unspent = (label->week.left * COST_WEEK + flood->most_points - 1) / flood->most_points;
    Cost key =
        label->cost - unspent + focus_cost(&flood->focus, flood->query->chart, label->week.region);
    bucket_queue_push(&flood->queue, key, (int32_t)id);
    flood->frontier = MIN(flood->frontier, key);
    flood->n_queued++;
}

static void add_label(Flood *flood, Label label)
{
    Cell *cell = make_cell(flood, label.week.region);
    if (!cell->first_label)
        g_array_append_val(flood->regions, label.week.region);
    if (label.is_complete)
        cell->least = MIN(cell->least, label.cost);
    for (uint32_t *link = &cell->first_label; *link;) {
        Label *rival = label_at(flood, *link);
        rival->is_beaten = beats(&label, rival->week.shore, rival->cost, rival->week.left);
        if (rival->is_beaten)
            *link = rival->rival;
        else
            link = &rival->rival;
    }
    label.rival = cell->first_label;
    cell->first_label = flood->labels->len;
    g_array_append_val(flood->labels, label);
    enqueue(flood, cell->first_label);
}

/* Adds the label that a step has led to, unless another beats it. */
static void offer(Flood *flood, Label label)
{
    if (is_beaten(flood, (Spot){label.week.region, label.week.shore}, label.cost, label.week.left))
        return;
    Week next = label.week;
    week_end(&next, flood->query->chart, &flood->mover->traveller);
    /* Backwards, only now is it known where the week would begin, and so how many points it has. */
    label.is_complete = !flood->backward || flood->most_points - label.week.left <= next.left;
    label.next_points = flood->backward ? (uint8_t)flood->most_points : next.left;
    Price rest = query_rest(flood->query, flood->mover, next.region, 0, true);
    label.renewed = label.is_complete && rest >= 0 ? label.cost + rest + COST_WEEK : COST_NEVER;
    add_label(flood, label);
}

static void step_forward(Flood *flood, Label label, Direction direction)
{
    Move move = query_move(flood->query, flood->mover, &label.week, direction);
    if (move.price < 0 || !week_take(&label.week, flood->query->chart, direction, move.step))
        return;
    label.cost += move.price;
    offer(flood, label);
}

/* Offers `from` as the place before the label's, if the step is possible. */
static bool step_back_to(Flood *flood, Label label, Spot from, Direction direction)
{
    Week later = label.week;
    label.week.region = from.region;
    label.week.shore = (uint8_t)from.shore;
    Move move = query_move(flood->query, flood->mover, &label.week, direction);
    if (move.price < 0 || move.step.points > later.left ||
        (move.step.ends_week && later.left < flood->most_points))
        return false;
    if (later.shore == SHORE_OF_GOAL) {
        Price arrival = prices_arrival(&flood->mover->prices, direction);
        if (arrival < 0)
            return false;
        label.cost += arrival;
        label.goal_shore = move.step.shore;
    } else if (move.step.shore != later.shore) {
        return false;
    }
    label.week.left -= move.step.points;
    label.cost += move.price;
    offer(flood, label);
    return true;
}

static void step_backward(Flood *flood, const Label *later, Direction side, RegionId from,
                          bool has_shores)
{
    Direction direction = direction_opposite(side);
    if (flood->query->chart->neighbours[from][direction] != later->week.region)
        return;
    /* A ship that lies on no shore can take every step that one on a shore can. */
    if (!step_back_to(flood, *later, (Spot){from, DIRECTION_NONE}, direction) || !has_shores)
        return;
    for (Direction shore = 0; shore < DIRECTION_NONE; shore++)
        step_back_to(flood, *later, (Spot){from, shore}, direction);
}

/* Most steps lead where a better label is already, and then the rules need not be asked. */
static void take_steps(Flood *flood, const Label *label)
{
    const Chart *chart = flood->query->chart;
    int left = label->week.left - flood->least_points;
    for (Direction side = 0; side < DIRECTION_NONE && left >= 0; side++) {
        RegionId beside = chart->neighbours[label->week.region][side];
        if (beside == REGION_NONE)
            continue;
        bool has_shores = flood->mover->traveller.mode == TRAVEL_SAILING &&
                          !(chart->tiles[beside].traits & TRAIT_SEA);
        if (!has_shores && is_beaten(flood, (Spot){beside, DIRECTION_NONE}, label->cost, left))
            continue;
        if (flood->backward)
            step_backward(flood, label, side, beside, has_shores);
        else
            step_forward(flood, *label, side);
    }
}

static void expand(Flood *flood, Label label)
{
    take_steps(flood, &label);
    if (label.renewed == COST_NEVER)
        return;
    label.cost = label.renewed;
    label.week.number++;
    label.week.left = label.next_points;
    take_steps(flood, &label);
}

/* Returns how many labels it has expanded. */
static int spread(Flood *flood, Cost limit)
{
    int count = 0;
    for (; flood->frontier <= limit && flood->n_queued > 0; count++) {
        Label label = *label_at(flood, (uint32_t)bucket_queue_pop(&flood->queue));
        flood->n_queued--;
        if (!label.is_beaten)
            expand(flood, label);
        flood->frontier =
            flood->n_queued > 0 ? (Cost)bucket_queue_least_key(&flood->queue) : COST_NEVER;
    }
    return count;
}

/* What it has found holds for any focus; only the order of what is to come changes. */
static void turn_to(Flood *flood, Focus focus)
{
    focus.speed = MAX(focus.speed, traveller_top_speed(&flood->mover->traveller));
    if (coord_equal(focus.centre, flood->focus.centre) && focus.speed == flood->focus.speed)
        return;
    BucketQueue old = flood->queue;
    flood->focus = focus;
    flood->queue = (BucketQueue){0};
    flood->n_queued = 0;
    flood->frontier = COST_NEVER;
    while (!bucket_queue_is_empty(&old)) {
        uint32_t id = (uint32_t)bucket_queue_pop(&old);
        if (!label_at(flood, id)->is_beaten)
            enqueue(flood, id);
    }
    bucket_queue_clear(&old);
}

static Flood *flood_new(const Query *query, Focus focus, bool backward)
{
    const Traveller *traveller = &query->movers[0].traveller;
    Flood *flood = g_new(Flood, 1);
    *flood = (Flood){
        .query = query,
        .mover = &query->movers[0],
        .backward = backward,
        .most_points = MAX(traveller->most_points, 1),
        .least_points = MAX(traveller_least_points(traveller), 1),
        .labels = g_array_new(FALSE, TRUE, sizeof(Label)),
        .runs = g_new0(Cell *, (gsize)query->chart->n_tiles / RUN + 1),
        .regions = g_array_new(FALSE, FALSE, sizeof(RegionId)),
    };
    g_array_set_size(flood->labels, 1);
    turn_to(flood, focus);
    return flood;
}

/* The start and the goals are labels at the very end of the week before. */

Flood *flood_new_forward(const Query *query, Spot start, int week, Focus focus)
{
    Flood *flood = flood_new(query, focus, false);
    Week first =
        week_begin(query->chart, &flood->mover->traveller, week, start.region, start.shore);
    add_label(flood, (Label){.week = {week - 1, start.region, first.shore, 0},
                             .renewed = COST_WEEK,
                             .next_points = first.left,
                             .is_complete = true});
    return flood;
}

Flood *flood_new_backward(const Query *query, Focus focus)
{
    return flood_new(query, focus, true);
}

void flood_add_goal(Flood *flood, RegionId region, Cost remains)
{
    add_label(flood, (Label){.week = {WEEK_FAR_AHEAD - 1, region, SHORE_OF_GOAL, 0},
                             .cost = remains,
                             .renewed = remains + COST_WEEK,
                             .next_points = (uint8_t)flood->most_points,
                             .goal = region});
}

void flood_free(Flood *flood)
{
    g_array_unref(flood->labels);
    g_array_unref(flood->regions);
    for (int32_t i = 0; i <= flood->query->chart->n_tiles / RUN; i++)
        g_free(flood->runs[i]);
    g_free(flood->runs);
    bucket_queue_clear(&flood->queue);
    g_free(flood);
}

Cost flood_frontier(const Flood *flood)
{
    return flood->frontier;
}

Cost flood_least(const Flood *flood, RegionId region)
{
    Cost found = cell_at(flood, region).least;
    if (flood->n_queued == 0)
        return found;
    Cost to_come = flood->frontier - focus_cost(&flood->focus, flood->query->chart, region);
    return CLAMP(to_come, 0, found);
}

static Reach reach_so_far(const Flood *flood, Spot spot)
{
    Reach reach = {.cost = COST_NEVER};
    for (uint32_t id = cell_at(flood, spot.region).first_label; id;
         id = label_at(flood, id)->rival) {
        const Label *label = label_at(flood, id);
        if (label->is_complete && label->week.shore == spot.shore && label->cost < reach.cost)
            reach = (Reach){label->cost, {label->goal, label->goal_shore}};
    }
    return reach;
}

/* It turns towards the spot once it has spent as much on spreading as turning takes. */
Reach flood_reach(Flood *flood, Spot spot, Cost limit)
{
    const Chart *chart = flood->query->chart;
    for (int expanded = 0;; expanded += spread(flood, flood->frontier)) {
        if (expanded > flood->n_queued / EXPANSION_EFFORT)
            turn_to(flood, (Focus){chart_coord(chart, spot.region), 1});
        Reach reach = reach_so_far(flood, spot);
        Cost to_come = flood->frontier - focus_cost(&flood->focus, chart, spot.region);
        if (flood->n_queued == 0 || to_come > limit || to_come >= reach.cost)
            return reach.cost <= limit ? reach : (Reach){.cost = COST_NEVER};
    }
}

const GArray *flood_regions(Flood *flood, Focus focus, Cost limit)
{
    turn_to(flood, focus);
    spread(flood, limit);
    return flood->regions;
}

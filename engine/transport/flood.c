#include "engine/transport/flood.h"

#include "engine/search/bucket-queue.h"
#include "engine/travel/week.h"

typedef enum {
    LABEL_UNDER_WAY,
    LABEL_BETWEEN_WEEKS,
    LABEL_GOAL,
} LabelKind;

/* One way of being in a region. Backwards, a week is filled from its end, and `left` is what the
 * traveller's best week would still have to spare. */
typedef struct {
    Week week;
    Cost cost;
    uint32_t rival; /* the next label of the region; 0 for none */
    RegionId goal;
    uint8_t goal_shore;
    uint8_t kind;
    bool rests_freely;
    bool beaten;
} Label;

struct Flood {
    const Query *query;
    const Mover *mover;
    Focus focus;
    bool backward;
    int most_points;
    GArray *labels; /* Label, numbered from 1 */
    uint32_t *first_in_region;
    BucketQueue queue;
    GArray *regions;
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

static Label *label_at(const Flood *flood, uint32_t id)
{
    return &g_array_index(flood->labels, Label, id);
}

/* Whoever has ended a week somewhere may have had to pay for it, unlike one who passes through. */
static bool beats(const Label *a, const Label *b)
{
    return a->week.shore == b->week.shore && a->cost <= b->cost && a->week.left >= b->week.left &&
           (a->kind == b->kind ||
            (a->kind == LABEL_BETWEEN_WEEKS && a->rests_freely && b->kind == LABEL_UNDER_WAY));
}

static void offer(Flood *flood, Label label)
{
    uint32_t *first = &flood->first_in_region[label.week.region];
    for (uint32_t id = *first; id; id = label_at(flood, id)->rival)
        if (beats(label_at(flood, id), &label))
            return;
    if (!*first)
        g_array_append_val(flood->regions, label.week.region);
    for (uint32_t *link = first; *link;) {
        Label *rival = label_at(flood, *link);
        rival->beaten = beats(&label, rival);
        if (rival->beaten)
            *link = rival->rival;
        else
            link = &rival->rival;
    }
    label.rival = *first;
    *first = flood->labels->len;
    g_array_append_val(flood->labels, label);

    int spent = label.kind == LABEL_UNDER_WAY ? flood->most_points - label.week.left : 0;
    Cost key = label.cost + spent * COST_WEEK / flood->most_points +
               focus_cost(&flood->focus, flood->query->chart, label.week.region);
    bucket_queue_push(&flood->queue, key, (int32_t)*first);
}

static Price rest_price(const Flood *flood, RegionId region)
{
    return query_rest(flood->query, flood->mover, region, 0, true);
}

static void end_week(Flood *flood, Label label)
{
    Week next = label.week;
    week_end(&next, flood->query->chart, &flood->mover->traveller);
    if (flood->backward) {
        /* Only now is it known where this week starts, and so how many points it has. */
        if (flood->most_points - label.week.left > next.left)
            return;
        next.left = (uint8_t)flood->most_points;
    }
    label.week = next;
    label.cost += COST_WEEK;
    label.kind = LABEL_BETWEEN_WEEKS;
    label.rests_freely = rest_price(flood, next.region) == 0;
    offer(flood, label);
}

static void step_forward(Flood *flood, Label label, Direction direction)
{
    Move move = query_move(flood->query, flood->mover, &label.week, direction);
    if (move.price < 0 || !week_take(&label.week, flood->query->chart, direction, move.step))
        return;
    label.cost += move.price;
    label.kind = LABEL_UNDER_WAY;
    offer(flood, label);
}

/* Offers `from` as the place before `later`, if the step is possible. */
static bool step_back_to(Flood *flood, const Label *later, Spot from, Direction direction)
{
    Label label = *later;
    label.week.region = from.region;
    label.week.shore = (uint8_t)from.shore;
    Move move = query_move(flood->query, flood->mover, &label.week, direction);
    if (move.price < 0 || move.step.points > later->week.left ||
        (move.step.ends_week && later->kind == LABEL_UNDER_WAY))
        return false;
    if (later->kind == LABEL_GOAL) {
        Price arrival = prices_arrival(&flood->mover->prices, direction);
        if (arrival < 0)
            return false;
        label.cost += arrival;
        label.goal_shore = move.step.shore;
    } else if (move.step.shore != later->week.shore) {
        return false;
    }
    label.week.left -= move.step.points;
    label.cost += move.price;
    label.kind = LABEL_UNDER_WAY;
    offer(flood, label);
    return true;
}

static void step_backward(Flood *flood, const Label *later, Direction side, RegionId from)
{
    const Chart *chart = flood->query->chart;
    Direction direction = direction_opposite(side);
    if (chart->neighbours[from][direction] != later->week.region)
        return;
    bool has_shores =
        flood->mover->traveller.mode == TRAVEL_SAILING && !(chart->tiles[from].traits & TRAIT_SEA);
    /* A ship that lies on no shore can take every step that one on a shore can. */
    if (!step_back_to(flood, later, (Spot){from, DIRECTION_NONE}, direction) || !has_shores)
        return;
    for (Direction shore = 0; shore < DIRECTION_NONE; shore++)
        step_back_to(flood, later, (Spot){from, shore}, direction);
}

static void expand(Flood *flood, Label label)
{
    if (label.kind == LABEL_UNDER_WAY) {
        end_week(flood, label);
    } else if (!label.rests_freely) {
        Price price = rest_price(flood, label.week.region);
        if (price < 0)
            return;
        label.cost += price;
    }
    for (Direction side = 0; side < DIRECTION_NONE && label.week.left > 0; side++) {
        RegionId beside = flood->query->chart->neighbours[label.week.region][side];
        if (beside != REGION_NONE && flood->backward)
            step_backward(flood, &label, side, beside);
        else if (beside != REGION_NONE)
            step_forward(flood, label, side);
    }
}

static void spread(Flood *flood, Cost limit)
{
    /* One more, for what the keys lose in rounding. */
    while (!bucket_queue_is_empty(&flood->queue) &&
           bucket_queue_least_key(&flood->queue) <= limit + 1) {
        Label label = *label_at(flood, (uint32_t)bucket_queue_pop(&flood->queue));
        if (!label.beaten)
            expand(flood, label);
    }
}

static Flood *flood_new(const Query *query, Focus focus, bool backward)
{
    const Traveller *traveller = &query->movers[0].traveller;
    Flood *flood = g_new(Flood, 1);
    focus.speed = MAX(focus.speed, traveller_top_speed(traveller));
    *flood = (Flood){
        .query = query,
        .mover = &query->movers[0],
        .focus = focus,
        .backward = backward,
        .most_points = MAX(traveller->most_points, 1),
        .labels = g_array_new(FALSE, TRUE, sizeof(Label)),
        .first_in_region = g_new0(uint32_t, (gsize)query->chart->n_tiles),
        .regions = g_array_new(FALSE, FALSE, sizeof(RegionId)),
    };
    g_array_set_size(flood->labels, 1);
    return flood;
}

Flood *flood_new_forward(const Query *query, Spot start, int week, Focus focus)
{
    Flood *flood = flood_new(query, focus, false);
    Week first =
        week_begin(query->chart, &flood->mover->traveller, week, start.region, start.shore);
    offer(flood, (Label){.week = first, .kind = LABEL_BETWEEN_WEEKS, .rests_freely = true});
    return flood;
}

Flood *flood_new_backward(const Query *query, Focus focus)
{
    return flood_new(query, focus, true);
}

void flood_free(Flood *flood)
{
    g_array_unref(flood->labels);
    g_array_unref(flood->regions);
    g_free(flood->first_in_region);
    bucket_queue_clear(&flood->queue);
    g_free(flood);
}

void flood_add_goal(Flood *flood, RegionId region, Cost remains)
{
    Week last = {WEEK_FAR_AHEAD, region, DIRECTION_NONE, (uint8_t)flood->most_points};
    offer(flood, (Label){.week = last,
                         .cost = remains,
                         .goal = region,
                         .kind = LABEL_GOAL,
                         .rests_freely = true});
}

void flood_reach(Flood *flood, RegionId region, Cost limit, Reach reach[N_SHORES])
{
    spread(flood, limit + focus_cost(&flood->focus, flood->query->chart, region));
    for (int shore = 0; shore < N_SHORES; shore++)
        reach[shore].cost = COST_NEVER;
    for (uint32_t id = flood->first_in_region[region]; id; id = label_at(flood, id)->rival) {
        const Label *label = label_at(flood, id);
        if (label->kind == LABEL_BETWEEN_WEEKS && label->cost < reach[label->week.shore].cost)
            reach[label->week.shore] = (Reach){label->cost, {label->goal, label->goal_shore}};
    }
}

Reach flood_reach_spot(Flood *flood, Spot spot, Cost limit)
{
    Reach reach[N_SHORES] = {0};
    flood_reach(flood, spot.region, limit, reach);
    return reach[spot.shore].cost <= limit ? reach[spot.shore] : (Reach){.cost = COST_NEVER};
}

const GArray *flood_regions(Flood *flood, Cost limit)
{
    spread(flood, limit);
    return flood->regions;
}

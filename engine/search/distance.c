#include "engine/search/distance.h"

#include "engine/search/hex-bound.h"

#include <string.h>

enum {
    /* The most labels to expand between two looks at the question. */
    BATCH = 16,
    NEED_BITS = 8,
    CLOSED = G_MAXUINT8,
};

/* "From here, with at least so many points left in a week that is already paid, the rest costs so
 * much." Costs are multiplied by the points of a full week, which makes one point worth COST_WEEK.
 */
typedef struct {
    Score cost;
    RegionId region;
    uint32_t next; /* the label that was settled before it in the same cell */
    uint8_t stage;
    uint8_t spare; /* the points of a full week that it does not need */
    uint8_t exit;  /* for a ship on land, the direction in which it leaves */
} Label;

/* A region in one stage. Its labels come in the order of their cost, so a new one is of use only
 * if it spares more than all before. One byte decides that, which is why this search is several
 * times faster than a Search, whose nodes come in any order. */
typedef struct {
    uint32_t settled; /* the newest label */
    /* The least that a new label has to spare: by the direction in which it leaves, and under
     * DIRECTION_NONE for being settled. */
    uint8_t demand[DIRECTION_NONE + 1];
    /* Of the label last offered by a step with a price; a cost of 0 stands for none. */
    uint8_t offered_spare;
    uint32_t offered_cost;
} Cell;

typedef struct {
    Cell *cells; /* by RegionId, from when the search reaches the stage */
    int32_t n_cells;
    Coord origin;         /* where the stage begins */
    int32_t steps_before; /* from the start to there */
} Stage;

struct Distance {
    const Query *query;
    const Mover *mover;
    bool relaxed;
    bool counts_steps; /* nothing but the points of steps makes up a cost */
    int full;
    HexBound hex;
    Stage stages[WAYPOINTS_MAX + 1];
    Label *labels; /* from 1 */
    uint32_t n_labels, labels_size;
    Frontier frontier;
    int64_t expanded;
};

Distance *distance_new(void)
{
    return g_new0(Distance, 1);
}

static void forget_stages(Distance *distance)
{
    for (size_t i = 0; i < G_N_ELEMENTS(distance->stages); i++) {
        g_free(distance->stages[i].cells);
        distance->stages[i] = (Stage){0};
    }
}

void distance_free(Distance *distance)
{
    if (!distance)
        return;
    forget_stages(distance);
    g_free(distance->labels);
    frontier_clear(&distance->frontier);
    g_free(distance);
}

bool distance_serves(const Query *query)
{
    /* A ship that flies now will lie on shores later, which the distances would know nothing of. */
    return query->goal == GOAL_REGION && !query->marches && !query->movers[0].traveller.airborne &&
           query->movers[0].traveller.most_points > 0;
}

int64_t distance_expanded(const Distance *distance)
{
    return distance->expanded;
}

/* A chart that takes the unknown for sea gains regions as the search goes. */
static void grow_stage(Stage *stage, int32_t n_tiles)
{
    int32_t size = stage->cells ? n_tiles + n_tiles / 2 : n_tiles;
    Cell *cells = g_new0(Cell, (gsize)size);
    if (stage->cells)
        memcpy(cells, stage->cells, (gsize)stage->n_cells * sizeof(Cell));
    g_free(stage->cells);
    stage->cells = cells;
    stage->n_cells = size;
}

static inline Cell *cells_of(Distance *distance, int stage)
{
    if (G_UNLIKELY(distance->stages[stage].n_cells < distance->query->chart->n_tiles))
        grow_stage(&distance->stages[stage], distance->query->chart->n_tiles);
    return distance->stages[stage].cells;
}

/* What the relaxed kind adds to a label's cost, so as to head for the start. */
static inline Score cost_from_start(const Distance *distance, RegionId region, int stage)
{
    if (!distance->relaxed)
        return 0;
    int32_t steps = hex_bound_steps(&distance->hex, region, distance->stages[stage].origin) +
                    distance->stages[stage].steps_before;
    return (Score)steps * distance->hex.least_points[0] * COST_WEEK;
}

static inline void push(Distance *distance, Label label)
{
    if (G_UNLIKELY(distance->n_labels >= distance->labels_size)) {
        distance->labels_size = MAX(2 * distance->labels_size, 1024);
        distance->labels = g_renew(Label, distance->labels, distance->labels_size);
    }
    Score total = label.cost + cost_from_start(distance, label.region, label.stage);
    distance->labels[distance->n_labels] = label;
    frontier_push(&distance->frontier,
                  (uint64_t)total << NEED_BITS | (uint64_t)(distance->full - label.spare),
                  distance->n_labels++);
}

/* Whether a week that starts in the region can have the points that a label needs. */
static inline bool fits_a_week(const Distance *distance, RegionId region, int spare)
{
    const Traveller *traveller = &distance->mover->traveller;
    uint8_t terrain = distance->query->chart->tiles[region].terrain;
    return traveller->steady_week > 0 ||
           distance->full - spare <= traveller_points(traveller, 0, terrain);
}

/* The cost of `weeks` week's ends before the label, or -1 if it cannot begin a week. */
static Score rest_cost(const Distance *distance, const Label *label, int weeks)
{
    Price price =
        tariff_rest(&distance->mover->tariff, distance->query->chart->tiles[label->region].traits);
    if (price < 0 || !fits_a_week(distance, label->region, label->spare))
        return -1;
    return (Score)weeks * (COST_WEEK + price) * distance->full;
}

/* Whether one who lies on that shore can go on as the label does. */
static inline bool suits_shore(const Distance *distance, const Label *label, Direction shore)
{
    if (label->exit == DIRECTION_NONE || shore == DIRECTION_NONE)
        return true;
    const Chart *chart = distance->query->chart;
    return !step_take(&distance->mover->traveller, &chart->tiles[label->region], shore, label->exit,
                      &chart->tiles[chart->neighbours[label->region][label->exit]])
                .refusal;
}

/* Turns the label into the one before `move`, in `from`. Returns false if there is none. */
static inline bool step_back(const Distance *distance, Label *label, RegionId from,
                             Direction direction, Move move)
{
    bool ashore = distance->mover->traveller.mode == TRAVEL_SAILING &&
                  !(distance->query->chart->tiles[from].traits & TRAIT_SEA);
    label->region = from;
    label->exit = (uint8_t)(ashore ? direction : DIRECTION_NONE);
    label->cost += (Score)move.price * distance->full;
    if (distance->relaxed) {
        label->cost += (Score)move.step.points * COST_WEEK;
        return true;
    }
    if (label->spare < move.step.points || (move.step.ends_week && label->spare < distance->full))
        return false;
    label->spare = (uint8_t)(label->spare - move.step.points);
    if (!ashore)
        return true;
    /* A ship on land begins its week there, so no later label gains anything by sparing more. */
    bool fits = fits_a_week(distance, from, label->spare);
    label->spare = (uint8_t)(distance->full - 1);
    return fits;
}

/* Offers the labels from which a step leads to `after` and thereby passes the waypoint before. */
static void offer_passing(Distance *distance, Label after, const RegionId *neighbours)
{
    const Query *query = distance->query;
    const Waypoint *waypoint = &query->waypoints[--after.stage];
    if (waypoint->halts && after.stage < query->n_waypoints - 1) {
        /* In the relaxed kind, the steps have paid for the weeks in which something moves. */
        Score rest = rest_cost(distance, &after, waypoint->wait_weeks + !distance->relaxed);
        if (rest < 0)
            return;
        after.cost += rest;
        after.spare = (uint8_t)distance->full;
    }
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        RegionId from = neighbours[side];
        Direction direction = direction_opposite(side);
        if (from == REGION_NONE)
            continue;
        Move move =
            query_move(query, distance->mover, from, DIRECTION_NONE, direction, after.region);
        Price price = move.price < 0 ? move.price
                                     : query_arrival(query, distance->mover, after.stage, direction,
                                                     move.step.shore);
        Label before = after;
        move.price += price;
        if (price >= 0 && suits_shore(distance, &after, move.step.shore) &&
            step_back(distance, &before, from, direction, move))
            push(distance, before);
    }
}

/* Returns false if another side has offered as good a label. None costs less than `floor`. */
static inline bool note_offer(Cell *cell, const Label *label, Score floor)
{
    if (label->cost == floor) {
        memset(cell->demand, label->spare + 1, N_DIRECTIONS);
        return true;
    }
    if (cell->offered_cost > 0 && cell->offered_cost <= label->cost &&
        cell->offered_spare >= label->spare)
        return false;
    cell->offered_cost = label->cost <= G_MAXUINT32 ? (uint32_t)label->cost : 0;
    cell->offered_spare = label->spare;
    return true;
}

static inline void offer_steps(Distance *distance, const Label *after, const RegionId *neighbours,
                               Cell *cells)
{
    /* Most neighbours have no use for the label; finding the others takes no branch. */
    int spare = after->spare - (distance->relaxed ? 0 : distance->hex.least_points[0]);
    unsigned sides = 0;
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        RegionId from = neighbours[side];
        sides |=
            (unsigned)(from != REGION_NONE && cells[from].demand[direction_opposite(side)] <= spare)
            << side;
    }
    for (; sides; sides &= sides - 1) {
        Direction side = (Direction)__builtin_ctz(sides);
        Direction direction = direction_opposite(side);
        RegionId from = neighbours[side];
        uint8_t *demand = cells[from].demand;
        Move move = query_move(distance->query, distance->mover, from, DIRECTION_NONE, direction,
                               after->region);
        Label before = *after;
        if (move.price < 0)
            demand[direction] = CLOSED;
        if (move.price < 0 || !suits_shore(distance, after, move.step.shore) ||
            !step_back(distance, &before, from, direction, move) ||
            before.spare < demand[direction])
            continue;
        demand[direction] = (uint8_t)(before.spare + 1);
        if (before.exit == DIRECTION_NONE && !note_offer(&cells[from], &before, after->cost))
            continue;
        push(distance, before);
    }
}

static inline void expand(Distance *distance, uint32_t id)
{
    const Query *query = distance->query;
    const Label label = distance->labels[id];
    const RegionId *neighbours = query_neighbours(query, label.region);
    Cell *cells = cells_of(distance, label.stage);
    Cell *cell = &cells[label.region];
    int demand = cell->demand[DIRECTION_NONE];
    if (label.spare < demand)
        return;
    if (label.exit == DIRECTION_NONE)
        memset(cell->demand, label.spare + 1, sizeof cell->demand);
    distance->labels[id].next = cell->settled;
    cell->settled = id;
    distance->expanded++;

    /* Only the cheapest label that can begin a week is worth a week's end before it. */
    bool rested = demand > 0 && fits_a_week(distance, label.region, demand - 1);
    Score rest = label.spare == distance->full || rested ? -1 : rest_cost(distance, &label, 1);
    if (rest >= 0) {
        Label before = label;
        before.cost += rest;
        before.spare = (uint8_t)distance->full;
        push(distance, before);
    }
    if (label.stage > 0 && query->waypoints[label.stage - 1].region == label.region)
        offer_passing(distance, label, neighbours);
    if (label.spare == distance->full || label.exit == DIRECTION_NONE)
        offer_steps(distance, &label, neighbours, cells);
}

/* Expands some labels of the least key. The front is scattered over the world, and fetching for
 * several labels at once saves much of the wait for memory. */
static void advance(Distance *distance)
{
    const Chart *chart = distance->query->chart;
    Frontier *frontier = &distance->frontier;
    uint32_t ids[BATCH];
    int count = 0;
    uint64_t key = frontier_least_key(frontier);
    while (count < BATCH && !frontier_is_empty(frontier) && frontier_least_key(frontier) == key) {
        ids[count] = frontier_pop(frontier);
        __builtin_prefetch(chart->neighbours[distance->labels[ids[count]].region]);
        count++;
    }
    for (int i = 0; i < count; i++) {
        const Label *label = &distance->labels[ids[i]];
        const Cell *cells = cells_of(distance, label->stage);
        for (Direction side = 0; side < DIRECTION_NONE; side += 2) {
            RegionId next = MAX(chart->neighbours[label->region][side], 0);
            __builtin_prefetch(&cells[next]);
            __builtin_prefetch(&chart->tiles[next]);
        }
    }
    for (int i = 0; i < count; i++)
        expand(distance, ids[i]);
}

static bool pays_only_for_points(const Query *query)
{
    const Tariff *tariff = &query->movers[0].tariff;
    for (int i = 0; i < tariff->n_terms; i++)
        if (tariff->terms[i].price > 0 &&
            (tariff->terms[i].breaches.entering || tariff->terms[i].breaches.arriving))
            return false;
    for (int i = 0; i < query->n_waypoints; i++)
        if (query->waypoints[i].wait_weeks > 0)
            return false;
    return true;
}

void distance_start(Distance *distance, const Query *query, DistanceKind kind)
{
    forget_stages(distance);
    frontier_empty(&distance->frontier);
    distance->query = query;
    distance->mover = &query->movers[0];
    distance->relaxed = kind == DISTANCE_RELAXED;
    distance->counts_steps = distance->relaxed && pays_only_for_points(query);
    distance->full = distance->mover->traveller.most_points;
    distance->n_labels = 1;
    distance->expanded = 0;
    hex_bound_init(&distance->hex, query);

    Stage *stages = distance->stages;
    stages[0].origin = chart_coord(query->chart, query->start);
    for (int i = 1; i <= query->n_waypoints; i++) {
        stages[i].origin = query->waypoints[i - 1].at;
        stages[i].steps_before =
            stages[i - 1].steps_before +
            world_distance(query->world, stages[i - 1].origin, stages[i].origin);
    }
    Label arrived = {.region = query->waypoints[query->n_waypoints - 1].region,
                     .stage = (uint8_t)query->n_waypoints,
                     .spare = (uint8_t)distance->full,
                     .exit = DIRECTION_NONE};
    offer_passing(distance, arrived, query_neighbours(query, arrived.region));
}

/* Back from fractions to a Cost, which can only be a multiple of the tariff's grain. */
static Score round_up(const Distance *distance, Score fractions)
{
    Score grain = distance->mover->tariff.grain;
    Score unit = grain * distance->full;
    return fractions <= 0 ? 0 : (fractions + unit - 1) / unit * grain;
}

/* The best that the settled labels offer the node, in fractions. */
static Score best_known(const Distance *distance, const Node *node)
{
    const Stage *stage = &distance->stages[node->state.stage];
    Score best = SCORE_NEVER;
    uint32_t id =
        node->state.region < stage->n_cells ? stage->cells[node->state.region].settled : 0;
    for (; id != 0; id = distance->labels[id].next) {
        const Label *label = &distance->labels[id];
        if (distance->full - label->spare <= node->left &&
            suits_shore(distance, label, node->state.shore))
            best = label->cost;
    }
    return best;
}

static bool is_exhausted(const Distance *distance)
{
    const Query *query = distance->query;
    return distance->n_labels >= SEARCH_NODES_MAX ||
           (query->uncharted && uncharted_is_full(query->chart));
}

Estimate distance_from(Distance *distance, const Node *node, Score enough)
{
    Score credit = distance->relaxed ? (Score)node->left * COST_WEEK : 0;
    Score margin = cost_from_start(distance, node->state.region, node->state.stage);
    Score least;
    while ((least = best_known(distance, node)) == SCORE_NEVER) {
        if (is_exhausted(distance))
            return (Estimate){0};
        if (frontier_is_empty(&distance->frontier))
            return (Estimate){.cost = SCORE_NEVER};
        /* No label that is still to come here can cost less than this. */
        least = (Score)(frontier_least_key(&distance->frontier) >> NEED_BITS) - margin;
        if (enough < 0 || least - credit > enough * distance->full)
            break;
        advance(distance);
    }
    const Traveller *traveller = &distance->mover->traveller;
    Score dearest_step = (Score)MAX(traveller->step_points, traveller->road_points) * COST_WEEK;
    return (Estimate){round_up(distance, least - credit),
                      distance->counts_steps && least > 0 ? (uint32_t)(least / dearest_step) : 0};
}

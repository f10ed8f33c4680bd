#include "engine/search/distance.h"

#include "engine/search/hex-bound.h"

#include <string.h>

enum {
    /* The most labels to expand between two looks at the question. */
    BATCH = 16,
    NEED_BITS = 8,
    CLOSED = G_MAXUINT8,
    /* How much dearer than the best way out of a stop on land the ways from its other shores are
     * still worked out. */
    SHORE_WEEKS = 2,
};

/* "From here, with at least so many points left in a week that is already paid, the rest costs so
 * much." Costs are multiplied by the points of a full week, which makes one point worth COST_WEEK.
 */
typedef struct {
    Score cost;
    RegionId region;
    uint32_t next; /* the label that was settled before it in the same cell */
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

/* The way to one waypoint. Each has a search of its own, seeded by that of the next, so that no
 * stage spreads further than its own part of the journey. */
typedef struct {
    int number;
    Coord origin; /* where it begins */
    bool seeding; /* its labels at the origin still pass on to the stage before */
    Cell *cells;  /* by RegionId */
    int32_t n_cells;
    Label *labels; /* from 1 */
    uint32_t n_labels, labels_size;
    Frontier frontier;
} Stage;

struct Distance {
    const Query *query;
    const Mover *mover;
    bool relaxed;
    bool counts_steps; /* nothing but the points of steps makes up a cost */
    int full;
    HexBound hex;
    Stage stages[WAYPOINTS_MAX];
    int first_seeded; /* the earliest stage that has all its seeds */
    int64_t expanded;
};

Distance *distance_new(void)
{
    return g_new0(Distance, 1);
}

static void stage_clear(Stage *stage)
{
    g_free(stage->cells);
    g_free(stage->labels);
    frontier_clear(&stage->frontier);
    *stage = (Stage){0};
}

void distance_free(Distance *distance)
{
    if (!distance)
        return;
    for (size_t i = 0; i < G_N_ELEMENTS(distance->stages); i++)
        stage_clear(&distance->stages[i]);
    g_free(distance);
}

bool distance_serves(const Query *query)
{
    /* A ship that flies now will lie on shores later, which the distances would know nothing of. */
    return query->goal == GOAL_REGION && !query->marches && !query->movers[0].traveller.airborne &&
           query->movers[0].traveller.most_points > 0;
}

DistanceKind distance_best_kind(const Query *query)
{
    return query->uncharted ? DISTANCE_RELAXED : DISTANCE_TRUE;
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

static inline Cell *cells_of(const Distance *distance, Stage *stage)
{
    if (G_UNLIKELY(stage->n_cells < distance->query->chart->n_tiles))
        grow_stage(stage, distance->query->chart->n_tiles);
    return stage->cells;
}

/* What the relaxed kind adds to a label's cost, so as to head for the stage's origin. */
static inline Score cost_from_origin(const Distance *distance, const Stage *stage, RegionId region)
{
    if (!distance->relaxed)
        return 0;
    return (Score)hex_bound_steps(&distance->hex, region, stage->origin) *
           distance->hex.least_points[0] * COST_WEEK;
}

/* No label that is still to come costs less, cost_from_origin() included. */
static Score floor_of(const Stage *stage)
{
    return frontier_is_empty(&stage->frontier)
               ? SCORE_NEVER
               : (Score)(frontier_least_key(&stage->frontier) >> NEED_BITS);
}

static inline void push(const Distance *distance, Stage *stage, Label label)
{
    if (G_UNLIKELY(stage->n_labels >= stage->labels_size)) {
        stage->labels_size = MAX(2 * stage->labels_size, 1024);
        stage->labels = g_renew(Label, stage->labels, stage->labels_size);
    }
    Score total = label.cost + cost_from_origin(distance, stage, label.region);
    stage->labels[stage->n_labels] = label;
    frontier_push(&stage->frontier,
                  (uint64_t)total << NEED_BITS | (uint64_t)(distance->full - label.spare),
                  stage->n_labels++);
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

static inline bool has_shores(const Distance *distance, RegionId region)
{
    return distance->mover->traveller.mode == TRAVEL_SAILING &&
           !(distance->query->chart->tiles[region].traits & TRAIT_SEA);
}

/* Turns the label into the one before `move`, in `from`. Returns false if there is none. */
static inline bool step_back(const Distance *distance, Label *label, RegionId from,
                             Direction direction, Move move)
{
    bool ashore = has_shores(distance, from);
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

/* Seeds the stage with the labels from which a step passes its waypoint and leads to `after`. */
static void offer_passing(const Distance *distance, Stage *stage, Label after)
{
    const Query *query = distance->query;
    const Waypoint *waypoint = &query->waypoints[stage->number];
    const RegionId *neighbours = query_neighbours(query, after.region);
    if (waypoint->halts && stage->number < query->n_waypoints - 1) {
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
                                     : query_arrival(query, distance->mover, stage->number,
                                                     direction, move.step.shore);
        Label before = after;
        move.price += price;
        if (price >= 0 && suits_shore(distance, &after, move.step.shore) &&
            step_back(distance, &before, from, direction, move))
            push(distance, stage, before);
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

static inline void offer_steps(const Distance *distance, Stage *stage, const Label *after,
                               const RegionId *neighbours)
{
    Cell *cells = stage->cells;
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
        push(distance, stage, before);
    }
}

static inline void expand(Distance *distance, Stage *stage, uint32_t id)
{
    const Query *query = distance->query;
    const Label label = stage->labels[id];
    const RegionId *neighbours = query_neighbours(query, label.region);
    Cell *cell = &cells_of(distance, stage)[label.region];
    int demand = cell->demand[DIRECTION_NONE];
    if (label.spare < demand)
        return;
    if (label.exit == DIRECTION_NONE)
        memset(cell->demand, label.spare + 1, sizeof cell->demand);
    stage->labels[id].next = cell->settled;
    cell->settled = id;
    distance->expanded++;

    /* Only the cheapest label that can begin a week is worth a week's end before it. */
    bool rested = demand > 0 && fits_a_week(distance, label.region, demand - 1);
    Score rest = label.spare == distance->full || rested ? -1 : rest_cost(distance, &label, 1);
    if (rest >= 0) {
        Label before = label;
        before.cost += rest;
        before.spare = (uint8_t)distance->full;
        push(distance, stage, before);
    }
    if (stage->seeding && query->waypoints[stage->number - 1].region == label.region)
        offer_passing(distance, stage - 1, label);
    if (label.spare == distance->full || label.exit == DIRECTION_NONE)
        offer_steps(distance, stage, &label, neighbours);
}

/* Expands some labels of the least key. The front is scattered over the world, and fetching for
 * several labels at once saves much of the wait for memory. */
static void advance(Distance *distance, Stage *stage)
{
    const Chart *chart = distance->query->chart;
    Frontier *frontier = &stage->frontier;
    const Cell *cells = cells_of(distance, stage);
    uint32_t ids[BATCH];
    int count = 0;
    uint64_t key = frontier_least_key(frontier);
    while (count < BATCH && !frontier_is_empty(frontier) && frontier_least_key(frontier) == key) {
        ids[count] = frontier_pop(frontier);
        __builtin_prefetch(chart->neighbours[stage->labels[ids[count]].region]);
        count++;
    }
    for (int i = 0; i < count; i++) {
        const Label *label = &stage->labels[ids[i]];
        for (Direction side = 0; side < DIRECTION_NONE; side += 2) {
            RegionId next = MAX(chart->neighbours[label->region][side], 0);
            __builtin_prefetch(&cells[next]);
            __builtin_prefetch(&chart->tiles[next]);
        }
    }
    for (int i = 0; i < count; i++)
        expand(distance, stage, ids[i]);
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

/* A label that needs no points, and suits any shore. */
static Label label_at_ease(const Distance *distance, RegionId region, Score cost)
{
    return (Label){
        .cost = cost, .region = region, .spare = (uint8_t)distance->full, .exit = DIRECTION_NONE};
}

void distance_start(Distance *distance, const Query *query, DistanceKind kind)
{
    distance->query = query;
    distance->mover = &query->movers[0];
    distance->relaxed = kind == DISTANCE_RELAXED;
    distance->counts_steps = distance->relaxed && pays_only_for_points(query);
    distance->full = distance->mover->traveller.most_points;
    distance->expanded = 0;
    hex_bound_init(&distance->hex, query);

    /* Most journeys have one stage, so its memory is worth keeping. */
    Stage *stages = distance->stages;
    g_clear_pointer(&stages[0].cells, g_free);
    stages[0].n_cells = 0;
    frontier_empty(&stages[0].frontier);
    for (size_t i = 1; i < G_N_ELEMENTS(distance->stages); i++)
        stage_clear(&stages[i]);
    for (int i = 0; i < query->n_waypoints; i++) {
        stages[i].number = i;
        stages[i].origin =
            i > 0 ? query->waypoints[i - 1].at : chart_coord(query->chart, query->start);
        stages[i].n_labels = 1;
    }

    int last = distance->first_seeded = query->n_waypoints - 1;
    offer_passing(distance, &stages[last],
                  label_at_ease(distance, query->waypoints[last].region, 0));
}

/* The best that the settled labels offer one who has `left` points there, in fractions. */
static Score best_known(const Distance *distance, const Stage *stage, RegionId region,
                        Direction shore, int left)
{
    Score best = SCORE_NEVER;
    uint32_t id = region < stage->n_cells ? stage->cells[region].settled : 0;
    for (; id != 0; id = stage->labels[id].next) {
        const Label *label = &stage->labels[id];
        if (distance->full - label->spare <= left && suits_shore(distance, label, shore))
            best = label->cost;
    }
    return best;
}

static bool is_exhausted(const Distance *distance)
{
    const Query *query = distance->query;
    return distance->expanded >= SEARCH_NODES_MAX ||
           (query->uncharted && uncharted_is_full(query->chart));
}

/* Searches the stage until it has passed its origin, and lets one label that is no dearer than any
 * stand for all that would still come there. */
static void seed_stage_before(Distance *distance, Stage *stage)
{
    RegionId origin = distance->query->waypoints[stage->number - 1].region;
    Score beyond =
        has_shores(distance, origin) ? (Score)SHORE_WEEKS * COST_WEEK * distance->full : 0;
    stage->seeding = true;
    while (floor_of(stage) < SCORE_NEVER && !is_exhausted(distance) &&
           floor_of(stage) < best_known(distance, stage, origin, DIRECTION_NONE, 0) + beyond)
        advance(distance, stage);
    stage->seeding = false;
    if (floor_of(stage) < SCORE_NEVER)
        offer_passing(distance, stage - 1, label_at_ease(distance, origin, floor_of(stage)));
}

/* Back from fractions to a Cost, which can only be a multiple of the tariff's grain. */
static Score round_up(const Distance *distance, Score fractions)
{
    Score grain = distance->mover->tariff.grain;
    Score unit = grain * distance->full;
    return fractions <= 0 ? 0 : (fractions + unit - 1) / unit * grain;
}

Estimate distance_from(Distance *distance, const Node *node, Score enough)
{
    State state = node->state;
    while (distance->first_seeded > state.stage)
        seed_stage_before(distance, &distance->stages[distance->first_seeded--]);

    Stage *stage = &distance->stages[state.stage];
    Score credit = distance->relaxed ? (Score)node->left * COST_WEEK : 0;
    Score least;
    while ((least = best_known(distance, stage, state.region, state.shore, node->left)) ==
           SCORE_NEVER) {
        if (is_exhausted(distance))
            return (Estimate){0};
        if (floor_of(stage) == SCORE_NEVER)
            return (Estimate){.cost = SCORE_NEVER};
        least = floor_of(stage) - cost_from_origin(distance, stage, state.region);
        if (enough < 0 || least - credit > enough * distance->full)
            break;
        advance(distance, stage);
    }
    const Traveller *traveller = &distance->mover->traveller;
    Score dearest_step = (Score)MAX(traveller->step_points, traveller->road_points) * COST_WEEK;
    return (Estimate){round_up(distance, least - credit),
                      distance->counts_steps && least > 0 ? (uint32_t)(least / dearest_step) : 0};
}

#include "engine/search/distance.h"

#include "engine/search/hex-bound.h"

/* How many nodes to expand between two looks at the question. */
enum {
    BATCH = 16
};

/* A backward node stands for "from here, with at least so many points left in a week that is
 * already paid, the rest costs so much". Its `left` holds the points that it does not need, so that
 * more is better, as forwards. Costs are multiplied by the points of a full week, which makes one
 * point worth COST_WEEK. */
struct Distance {
    const Query *query;
    const Mover *mover;
    DistanceKind kind;
    int64_t budget;
    Search *search;
    HexBound hex;
    int full;
    struct {
        Coord at;
        int32_t steps_before;     /* from the start */
    } origins[WAYPOINTS_MAX + 1]; /* by stage: where that stage begins */
};

bool distance_serves(const Query *query)
{
    /* A ship that flies now will lie on shores later, which the distances would know nothing of. */
    return query->goal == GOAL_REGION && !query->marches && !query->movers[0].traveller.airborne &&
           query->movers[0].traveller.most_points > 0;
}

static Score cost_from_start(const Distance *distance, State state)
{
    int32_t steps =
        hex_bound_steps(&distance->hex, state.region, distance->origins[state.stage].at) +
        distance->origins[state.stage].steps_before;
    return (Score)steps * distance->hex.least_points[0] * COST_WEEK;
}

static Estimate estimate(void *data, const Node *node)
{
    const Distance *distance = data;
    Score needed = (Score)(distance->full - node->left) * COST_WEEK;
    return (Estimate){needed + cost_from_start(distance, node->state), 0};
}

/* The shores, as bits up to DIRECTION_NONE, on which a step into the region can end. */
static unsigned arrival_shores(const Distance *distance, RegionId region)
{
    const Query *query = distance->query;
    const Tile *tiles = query->chart->tiles;
    const Traveller *traveller = &distance->mover->traveller;
    if (traveller->mode != TRAVEL_SAILING || tiles[region].traits & TRAIT_SEA)
        return 1U << DIRECTION_NONE;
    unsigned shores = 0;
    const RegionId *neighbours = query_neighbours(query, region);
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        if (neighbours[side] == REGION_NONE)
            continue;
        Step step = step_take(traveller, &tiles[neighbours[side]], DIRECTION_NONE,
                              direction_opposite(side), &tiles[region]);
        if (!step.refusal)
            shores |= 1U << step.shore;
    }
    return shores;
}

/* The most points that a week which starts in the region can have. */
static int points_at_best(const Distance *distance, RegionId region)
{
    const Traveller *traveller = &distance->mover->traveller;
    if (traveller->steady_week > 0)
        return distance->full;
    return traveller_points(traveller, 0, distance->query->chart->tiles[region].terrain);
}

/* The cost of `weeks` week's ends in the node's region, or -1 if it cannot begin a week there. */
static Score rest_cost(const Distance *distance, const Node *node, int weeks)
{
    RegionId region = node->state.region;
    Price price =
        tariff_rest(&distance->mover->tariff, distance->query->chart->tiles[region].traits);
    if (price < 0 || distance->full - node->left > points_at_best(distance, region))
        return -1;
    return (Score)weeks * (COST_WEEK + price) * distance->full;
}

static inline void offer(Distance *distance, Node before, Move move)
{
    if (distance->kind == DISTANCE_RELAXED)
        before.cost += (Score)move.step.points * COST_WEEK;
    else if (before.left >= move.step.points &&
             (!move.step.ends_week || before.left == distance->full))
        before.left = (uint8_t)(before.left - move.step.points);
    else
        return;
    before.cost += (Score)move.price * distance->full;
    search_offer(distance->search, before);
}

/* Offers the node from which `move` leads to `after` and thereby passes the waypoint before. */
static void offer_passing(Distance *distance, const Node *after, Node before, Direction direction,
                          Move move)
{
    const Query *query = distance->query;
    int stage = after->state.stage - 1;
    const Waypoint *waypoint = &query->waypoints[stage];
    Price price = query_arrival(query, distance->mover, stage, direction, move.step.shore);
    if (price < 0)
        return;
    if (waypoint->halts && stage < query->n_waypoints - 1) {
        /* In the relaxed kind, the steps have paid for the weeks in which something moves. */
        bool relaxed = distance->kind == DISTANCE_RELAXED;
        Score rest = rest_cost(distance, after, waypoint->wait_weeks + (relaxed ? 0 : 1));
        if (rest < 0)
            return;
        before.cost += rest;
        before.left = (uint8_t)distance->full;
    }
    before.state.stage = (uint8_t)stage;
    move.price += price;
    offer(distance, before, move);
}

static void expand(void *data, Search *search, NodeId id)
{
    Distance *distance = data;
    const Query *query = distance->query;
    const Node node = *search_node(search, id);
    RegionId region = node.state.region;
    int stage = node.state.stage;
    bool arrived = stage == query->n_waypoints;
    bool passes = stage > 0 && query->waypoints[stage - 1].region == region;

    Score rest = node.left < distance->full ? rest_cost(distance, &node, 1) : -1;
    if (rest >= 0)
        search_offer(
            search,
            (Node){.state = node.state, .cost = node.cost + rest, .left = (uint8_t)distance->full});

    const RegionId *neighbours = query_neighbours(query, region);
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        RegionId from = neighbours[side];
        Direction direction = direction_opposite(side);
        if (from == REGION_NONE)
            continue;
        Move move = query_move(query, distance->mover, from, DIRECTION_NONE, direction, region);
        if (move.price < 0 || move.step.shore != node.state.shore)
            continue;
        unsigned shores = arrival_shores(distance, from);
        for (Direction shore = DIRECTION_NONE; shores; shores &= ~(1U << shore), shore--) {
            if (!(shores >> shore & 1) ||
                (shore != DIRECTION_NONE &&
                 query_move(query, distance->mover, from, shore, direction, region).price < 0))
                continue;
            Node before = {
                .state = {.region = from, .stage = (uint8_t)stage, .shore = (uint8_t)shore},
                .cost = node.cost,
                .left = node.left};
            if (!arrived)
                offer(distance, before, move);
            if (passes)
                offer_passing(distance, &node, before, direction, move);
        }
    }
}

Distance *distance_new(const Query *query, DistanceKind kind, int64_t budget, Search *scratch)
{
    Distance *distance = g_new0(Distance, 1);
    distance->query = query;
    distance->mover = &query->movers[0];
    distance->kind = kind;
    distance->budget = budget > 0 ? budget : G_MAXINT64;
    distance->search = scratch;
    distance->full = distance->mover->traveller.most_points;
    hex_bound_init(&distance->hex, query);
    distance->origins[0].at = chart_coord(query->chart, query->start);
    for (int stage = 1; stage <= query->n_waypoints; stage++) {
        distance->origins[stage].at = query->waypoints[stage - 1].at;
        distance->origins[stage].steps_before =
            distance->origins[stage - 1].steps_before +
            world_distance(query->world, distance->origins[stage - 1].at,
                           distance->origins[stage].at);
    }

    search_start(scratch, (Guide){.expand = expand, .estimate = estimate, .data = distance},
                 query->chart->n_tiles);
    RegionId end = query->waypoints[query->n_waypoints - 1].region;
    unsigned shores = arrival_shores(distance, end);
    for (Direction shore = 0; shore <= DIRECTION_NONE; shore++) {
        State state = {
            .region = end, .stage = (uint8_t)query->n_waypoints, .shore = (uint8_t)shore};
        if (shores >> shore & 1)
            search_offer(scratch, (Node){.state = state, .left = (uint8_t)distance->full});
    }
    return distance;
}

void distance_free(Distance *distance)
{
    g_free(distance);
}

/* Back from fractions to a Cost, which can only be a multiple of the tariff's grain. */
static Score round_up(const Distance *distance, Score fractions)
{
    Score grain = distance->mover->tariff.grain;
    Score unit = grain * distance->full;
    return fractions <= 0 ? 0 : (fractions + unit - 1) / unit * grain;
}

/* The best that the nodes found so far offer, in fractions. */
static Score best_known(const Distance *distance, State state, int left)
{
    Score best = SCORE_NEVER;
    for (NodeId id = search_first_in(distance->search, state.region); id != NODE_NONE;) {
        const Node *node = search_node(distance->search, id);
        if (state_equal(node->state, state) && distance->full - node->left <= left)
            best = MIN(best, node->cost);
        id = node->rival;
    }
    return best;
}

Score distance_from(Distance *distance, const Node *node, Score enough)
{
    State state = {
        .region = node->state.region, .stage = node->state.stage, .shore = node->state.shore};
    Score points = (Score)node->left * COST_WEEK;
    Score credit = distance->kind == DISTANCE_RELAXED ? points : 0;
    /* No node that is still to come here can cost less than the search's floor, less this. */
    Score margin = cost_from_start(distance, state) + points;
    Score limit = enough * distance->full;
    while (true) {
        Score known = best_known(distance, state, node->left);
        Score floor = search_floor(distance->search);
        if (distance->search->overflowed ||
            (distance->query->uncharted && uncharted_is_full(distance->query->chart)))
            return 0;
        if (known == SCORE_NEVER && floor == SCORE_NEVER)
            return SCORE_NEVER;
        Score bound = MIN(known - credit, floor - margin);
        if (enough < 0 || bound > limit || known - credit <= limit ||
            distance->search->expanded >= distance->budget)
            return round_up(distance, bound);
        for (int i = 0; i < BATCH; i++)
            search_advance(distance->search);
    }
}

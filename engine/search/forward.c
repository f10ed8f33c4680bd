#include "engine/search/forward.h"

#include "engine/search/hex-bound.h"

/* A node's cost includes the week that it is in. Ending that week is a move of its own. */
typedef struct {
    const Query *query;
    const Tactics *tactics;
    Search *search;
    HexBound hex;
    uint32_t steady;    /* from this week on, no spell holds */
    uint32_t horizon;   /* from this week on, the state does not tell weeks apart */
    uint32_t max_weeks; /* no route may take more */
} Forward;

static bool has_arrived(const Forward *forward, const Node *node)
{
    return node->state.stage == forward->query->n_waypoints;
}

static Estimate sharpen(void *data, const Node *node, Score enough)
{
    const Forward *forward = data;
    const Tactics *tactics = forward->tactics;
    if (has_arrived(forward, node) || !tactics->uses_hex)
        return (Estimate){0};
    Estimate estimate = hex_bound_estimate(&forward->hex, node);
    if (node->week + estimate.cost / COST_WEEK >= forward->max_weeks)
        return (Estimate){.cost = SCORE_NEVER};
    if (forward->query->exact_weeks > 0)
        estimate.cost = (Score)(forward->max_weeks - node->week - 1) * COST_WEEK;
    if (G_UNLIKELY(tactics->weight > 1)) {
        estimate.cost = (Score)((double)estimate.cost * tactics->weight);
        estimate.steps = (uint32_t)(estimate.steps * tactics->weight);
    }
    if (!tactics->backward || !node->state.departed || node->week < forward->steady)
        return estimate;
    Estimate better = backward_from(tactics->backward, node, enough);
    if (tactics->backward_budget > 0 &&
        backward_expanded(tactics->backward) >= tactics->backward_budget)
        forward->search->stopped = true;
    if (better.cost < estimate.cost)
        return estimate;
    return (Estimate){better.cost, MAX(estimate.steps, better.steps)};
}

static Estimate estimate(void *data, const Node *node)
{
    return sharpen(data, node, -1);
}

static void watch(void *data, const Node *node, bool closed)
{
    const Forward *forward = data;
    TraceEvent event = {
        .closed = closed,
        .at = chart_coord(forward->query->chart, node->state.region),
        .parent = DIRECTION_NONE,
        .g = (Cost)MIN(node->cost, G_MAXINT32),
        .h = (Cost)MIN(estimate(data, node).cost, G_MAXINT32),
    };
    /* A week's end keeps the arrow of the step that led there. */
    const Node *stepped = node;
    while (stepped->direction == DIRECTION_NONE && stepped->parent != NODE_NONE)
        stepped = search_node(forward->search, stepped->parent);
    if (stepped->direction != DIRECTION_NONE)
        event.parent = direction_opposite(stepped->direction);
    g_array_append_val(forward->tactics->trace, event);
}

static inline void offer(const Forward *forward, Node node)
{
    if (G_UNLIKELY(forward->tactics->takes_any_way))
        node.cost = node.steps = 0;
    search_offer(forward->search, node);
}

/* Ends so many weeks where the node is. Returns false if that is ruled out. */
static bool rest(const Forward *forward, Node *node, int weeks)
{
    const Query *query = forward->query;
    const Mover *mover = &query->movers[node->state.marching];
    RegionId region = node->state.region;
    for (int i = 0; i < weeks; i++) {
        Price price = query_rest(query, mover, region, (int)node->week, node->state.departed);
        if (price < 0 || ++node->week >= forward->max_weeks)
            return false;
        node->cost += COST_WEEK + price;
    }
    if (query->needs_shelter && query_is_shelter(query, mover, region))
        node->state.sheltered = true;
    node->state.week = (uint16_t)MIN(node->week, forward->horizon);
    node->left = query_points(query, mover, region, (int)node->week);
    return true;
}

/* Offers the start of a week in which the passengers walk off the ship. */
static void disembark(const Forward *forward, Node node)
{
    const Query *query = forward->query;
    const Tile *tile = &query->chart->tiles[node.state.region];
    node.state.marching = true;
    node.state.shore = DIRECTION_NONE;
    node.held = step_held_aboard(&query->movers[1].traveller, tile);
    if (rest(forward, &node, node.held))
        offer(forward, node);
}

/* Offers the week that begins after so many have ended where the node is. */
static void begin_week(const Forward *forward, Node node, int weeks)
{
    if (!rest(forward, &node, weeks))
        return;
    offer(forward, node);
    if (forward->query->marches && !node.state.marching)
        disembark(forward, node);
}

/* Offers the step into a waypoint as passing it. Returns whether that leaves nothing to be gained
 * from entering without passing. */
static bool pass_waypoint(const Forward *forward, Node node)
{
    const Query *query = forward->query;
    const Waypoint *waypoint = &query->waypoints[node.state.stage];
    Price price = query_arrival(query, &query->movers[node.state.marching], node.state.stage,
                                node.direction, node.state.shore);
    if (price < 0)
        return false;
    node.cost += price;
    node.state.stage++;
    if (has_arrived(forward, &node)) {
        if ((query->exact_weeks == 0 || node.week + 1 == forward->max_weeks) &&
            node.state.sheltered == query->needs_shelter)
            offer(forward, node);
        return price == 0;
    }
    if (waypoint->halts)
        begin_week(forward, node, 1 + waypoint->wait_weeks);
    else
        offer(forward, node);
    return !waypoint->halts;
}

static void expand(void *data, Search *search, NodeId id)
{
    const Forward *forward = data;
    const Query *query = forward->query;
    Node node = *search_node(search, id);
    if (has_arrived(forward, &node))
        return;
    node.parent = id;
    node.direction = DIRECTION_NONE;
    node.held = false;
    begin_week(forward, node, 1);
    if (node.left < forward->hex.least_points[node.state.marching])
        return;

    const Mover *mover = &query->movers[node.state.marching];
    RegionId from = node.state.region;
    const RegionId *neighbours = query_neighbours(query, from);
    DirectionSet allowed = node.state.departed ? ALL_DIRECTIONS : query->first_directions;
    for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
        RegionId to = neighbours[direction];
        if (to == REGION_NONE || !(allowed & direction_bit(direction)))
            continue;
        Move move =
            query_move_in_week(query, mover, (int)node.week, from, node.state.shore, direction, to);
        if (move.price < 0 || move.step.points > node.left)
            continue;
        Node next = node;
        next.state.region = to;
        next.state.shore = move.step.shore;
        next.state.departed = true;
        next.cost += move.price;
        next.steps++;
        next.left = move.step.ends_week ? 0 : (uint8_t)(node.left - move.step.points);
        next.direction = (uint8_t)direction;
        if (!query_enters(query, node.state.stage, from, to) || !pass_waypoint(forward, next))
            offer(forward, next);
    }
}

static int steady_week_of(const Query *query)
{
    int week = MAX(query->movers[0].traveller.steady_week, query->movers[1].traveller.steady_week);
    return MAX(0, MAX(week, query->chart->has_magic_roads) - query->first_week);
}

/* Whether a week with more of the spells left allows all that a later one does. A ship under the
 * airship spell lands on no shore, so it may have to wait for a certain one. */
static bool sooner_is_better(const Query *query)
{
    return query->final_shore == ANY_SHORE &&
           traveller_never_speeds_up(&query->movers[0].traveller) &&
           traveller_never_speeds_up(&query->movers[1].traveller);
}

static uint32_t horizon_of(const Query *query)
{
    int horizon = sooner_is_better(query) ? 0 : steady_week_of(query);
    if (query->reservations)
        horizon = MAX(horizon, reservations_horizon(query->reservations) - query->first_week);
    return (uint32_t)MIN(MAX(horizon, query->exact_weeks), G_MAXUINT16);
}

static void start(Forward *forward, Search *search, const Query *query, const Tactics *tactics,
                  int max_weeks)
{
    *forward = (Forward){
        .query = query,
        .tactics = tactics,
        .search = search,
        .steady = (uint32_t)steady_week_of(query),
        .horizon = horizon_of(query),
        .max_weeks = max_weeks > 0 ? (uint32_t)max_weeks : G_MAXINT32,
    };
    hex_bound_init(&forward->hex, query);
    Guide guide = {
        .expand = expand,
        .estimate = estimate,
        .sharpen = tactics->backward ? sharpen : NULL,
        .watch = tactics->trace ? watch : NULL,
        .data = forward,
        .steady_week = forward->steady,
    };
    search_start(search, guide, query->chart->n_tiles);

    Node node = {
        .state = {.region = query->start,
                  .shore = (uint8_t)query->shore,
                  .departed = query->under_way,
                  .marching = query->starts_marching},
        .cost = COST_WEEK,
        .direction = DIRECTION_NONE,
    };
    bool held = query->first_week == 0 &&
                step_held_aboard(&query->movers[0].traveller, &query->chart->tiles[query->start]);
    begin_week(forward, node, MAX(query->start_wait_weeks, held));
}

static void append_course(const Search *search, NodeId last, GByteArray *course)
{
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(NodeId));
    for (NodeId id = last; id != NODE_NONE; id = search_node(search, id)->parent)
        g_array_append_val(path, id);

    Node before = {0};
    for (guint i = path->len; i-- > 0;) {
        const Node *node = search_node(search, g_array_index(path, NodeId, i));
        course_append(course, node->direction, node->direction != DIRECTION_NONE);
        course_append(course, COURSE_WEEK_END, (int)(node->week - before.week) - node->held);
        course_append(course, COURSE_DISEMBARK, node->state.marching && !before.state.marching);
        course_append(course, COURSE_WEEK_END, node->held);
        before = *node;
    }
    course_append(course, COURSE_WEEK_END, 1);
}

SearchResult forward_search(Search *scratch, const Query *query, const Tactics *tactics,
                            GByteArray *course)
{
    Forward forward;
    start(&forward, scratch, query, tactics, MAX(query->exact_weeks, query->most_weeks));
    for (NodeId id; (id = search_advance(scratch)) != NODE_NONE;) {
        const Node *node = search_node(scratch, id);
        if (has_arrived(&forward, node)) {
            append_course(scratch, id, course);
            return SEARCH_FOUND;
        }
        int64_t budget = tactics->budget + (int64_t)tactics->budget_a_step * node->steps;
        if ((tactics->budget > 0 && scratch->expanded >= budget) ||
            (tactics->backward && backward_is_exhausted(tactics->backward)) ||
            (query->uncharted && uncharted_is_full(query->chart)))
            return SEARCH_GAVE_UP;
    }
    return scratch->stopped ? SEARCH_GAVE_UP : SEARCH_IMPOSSIBLE;
}

void forward_reach(Search *scratch, const Query *query, int max_weeks, uint8_t *weeks)
{
    Forward forward;
    Tactics tactics = {0};
    start(&forward, scratch, query, &tactics, max_weeks);
    for (NodeId id; (id = search_advance(scratch)) != NODE_NONE;) {
        const Node *node = search_node(scratch, id);
        RegionId region = node->state.region;
        if (node->direction != DIRECTION_NONE && (guint)region < query->world->regions->len &&
            weeks[region] == 0)
            weeks[region] = (uint8_t)(node->week + 1);
    }
}

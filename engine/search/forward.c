#include "engine/search/forward.h"

#include "engine/search/hex-bound.h"

typedef struct {
    const Query *query;
    const Tactics *tactics;
    Search *search;
    HexBound hex;
    int spell_weeks;    /* the backward search knows only the weeks from this one on */
    int last_week;      /* no route may go on after it */
    int64_t least_cost; /* of any route, as far as the search has shown */
} Forward;

/* Estimates */

/* A lower bound on what is still to come, which foresees no storms. The backward search goes on
 * until it knows whether that costs more than `enough`. */
static PackedCost lower_bound(const Forward *forward, const Position *at, int64_t enough)
{
    const Query *query = forward->query;
    const Tactics *tactics = forward->tactics;
    if (position_has_arrived(query, at) || !tactics->uses_hex)
        return 0;
    HexEstimate hex = hex_bound_estimate(&forward->hex, at);
    if (hex.weeks > forward->last_week - at->week.number)
        return PACKED_NEVER;
    if (query->exact_weeks > 0)
        hex.weeks = forward->last_week - at->week.number;
    int64_t cost = (int64_t)hex.weeks * COST_WEEK;
    if (!tactics->backward || !at->departed || at->week.number < forward->spell_weeks)
        return packed(cost, 0, hex.steps);

    PackedCost bound = backward_from(tactics->backward, *at, enough);
    if (tactics->backward_budget > 0 &&
        backward_expanded(tactics->backward) >= tactics->backward_budget)
        forward->search->stopped = true;
    return MAX(bound, packed(MAX(packed_cost(bound), cost), 0, hex.steps));
}

static PackedCost estimate(const Forward *forward, const Position *at, int64_t enough)
{
    PackedCost bound = lower_bound(forward, at, enough);
    double weight = forward->tactics->weight;
    if (weight <= 1 || bound >= PACKED_NEVER)
        return bound;
    return packed((int64_t)((double)packed_cost(bound) * weight), 0,
                  (int64_t)((double)packed_steps(bound) * weight));
}

static void trace(const Forward *forward, const Node *node, PackedCost key, bool closed)
{
    TraceEvent event = {
        .closed = closed,
        .at = chart_coord(forward->query->chart, node->at.week.region),
        .parent = DIRECTION_NONE,
        .g = (Cost)packed_cost(node->cost),
        .h = (Cost)packed_cost(key - node->cost),
    };
    /* A week's end keeps the arrow of the step that led there. */
    while (node->direction == DIRECTION_NONE && node->parent != NODE_NONE)
        node = &forward->search->nodes[node->parent];
    if (node->direction != DIRECTION_NONE)
        event.parent = direction_opposite(node->direction);
    g_array_append_val(forward->tactics->trace, event);
}

/* Moves. Ending a week is one of them. */

/* Opens the node at that price on top of its cost, unless it is ruled out or no gain. */
static void offer(const Forward *forward, Node *node, Price price)
{
    node->cost = forward->tactics->takes_any_way ? 0 : packed_add(node->cost, packed_price(price));
    if (price < 0 || node->at.week.number > forward->last_week ||
        !search_admits(forward->search, node))
        return;
    int64_t enough = forward->least_cost - packed_cost(node->cost);
    PackedCost key = packed_add(node->cost, estimate(forward, &node->at, MAX(enough, -1)));
    if (key == PACKED_NEVER)
        return;
    /* The turn of a dearer node may never come, so it waits with a rough key for a closer look. */
    node->is_rough = forward->tactics->backward && packed_cost(key) > forward->least_cost;
    if (node->is_rough)
        key = packed(packed_cost(key), 0, 0);
    /* Of equal keys the newest sends the search straight across open water. But a risk that no
     * estimate foresaw has put off a step, which should still beat ending the week before it. */
    forward->search->open.oldest_first = packed_risk(key) > 0;
    search_open(forward->search, node, key);
    if (forward->tactics->trace)
        trace(forward, node, key, false);
}

/* Offers the start of a week, and the same with the passengers walking off the ship. */
static void offer_week(const Forward *forward, Node node, Price price)
{
    const Query *query = forward->query;
    offer(forward, &node, price);
    if (price < 0 || !query->marches || node.at.marching)
        return;
    position_disembark(query, &node.at);
    node.held = position_is_held(query, &node.at);
    offer(forward, &node, position_rest(query, &node.at, node.held));
}

static void offer_rest(const Forward *forward, Node node, int weeks)
{
    Price price = position_rest(forward->query, &node.at, weeks);
    offer_week(forward, node, price);
}

/* Offers the step into a waypoint as passing it. Returns whether that leaves nothing to be gained
 * from entering without passing. */
static bool offer_passing(const Forward *forward, Node node)
{
    const Query *query = forward->query;
    Price price = position_pass_waypoint(query, &node.at, node.direction);
    if (position_halt_weeks(query, &node.at) > 0) {
        offer_week(forward, node, price);
        return false;
    }
    bool arrived = position_has_arrived(query, &node.at);
    if (!arrived || ((query->exact_weeks == 0 || node.at.week.number == forward->last_week) &&
                     node.at.sheltered == query->needs_shelter))
        offer(forward, &node, price);
    return arrived ? price == 0 : price >= 0;
}

static void expand(const Forward *forward, NodeId id)
{
    const Query *query = forward->query;
    Node node = forward->search->nodes[id];
    node.parent = id;
    node.direction = DIRECTION_NONE;
    node.held = false;
    offer_rest(forward, node, 1);

    const Mover *mover = position_mover(query, &node.at);
    const Week *week = &node.at.week;
    if (week->left < traveller_least_points(&mover->traveller))
        return;
    DirectionSet allowed = node.at.departed ? ALL_DIRECTIONS : query->first_directions;
    bool minds_storms = week->number < STORMS_MATTER_WEEKS && query_minds_storms(query, mover);
    int risk = minds_storms ? query_storm_risk(query, mover, week) : 0;
    for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
        Move move = query_move(query, mover, week, direction);
        Node next = node;
        if (move.price < 0 || !(allowed & direction_bit(direction)) ||
            !position_take(query, &next.at, direction, move))
            continue;
        next.cost += packed(move.price, move.is_exposed ? risk : 0, 1);
        next.direction = (uint8_t)direction;
        if (!query_enters(query, node.at.stage, week->region, next.at.week.region) ||
            !offer_passing(forward, next))
            offer(forward, &next, 0);
    }
}

/* The search */

/* Whether a week with more of the spells left allows all that a later one does. A ship under the
 * airship spell lands on no shore, so it may have to wait for a certain one. */
static bool sooner_is_better(const Query *query)
{
    return query->final_shore == ANY_SHORE &&
           traveller_never_speeds_up(&query->movers[0].traveller) &&
           traveller_never_speeds_up(&query->movers[1].traveller);
}

static int spell_weeks_of(const Query *query)
{
    int weeks = MAX(query->movers[0].traveller.steady_week, query->movers[1].traveller.steady_week);
    return MAX(weeks, query->chart->magic_road_weeks);
}

static Rivalry rivalry_of(const Query *query)
{
    int steady = MAX(spell_weeks_of(query), query->chart->ice_weeks);
    int horizon = MAX(sooner_is_better(query) ? 0 : steady, query->first_week + query->exact_weeks);
    if (query->reservations)
        horizon = MAX(horizon, reservations_horizon(query->reservations));
    int year = query->world->rules->n_months * query->world->rules->weeks_per_month;
    return (Rivalry){horizon, steady, query_minds_storms(query, &query->movers[0]) ? year : 0};
}

static void start(Forward *forward, int max_weeks)
{
    const Query *query = forward->query;
    forward->last_week = max_weeks > 0 ? query->first_week + max_weeks - 1 : G_MAXINT;
    forward->spell_weeks = spell_weeks_of(query);
    hex_bound_init(&forward->hex, query);
    search_start(forward->search, rivalry_of(query));
    Node node = {position_start(query), packed_price(COST_WEEK), .direction = DIRECTION_NONE};
    offer_rest(forward, node, MAX(query->start_wait_weeks, position_is_held(query, &node.at)));
}

/* Expands the best open node and returns it; NULL once there is none. */
static const Node *advance(Forward *forward)
{
    Search *search = forward->search;
    PackedCost key;
    for (NodeId id; (id = search_take(search, &key)) != NODE_NONE;) {
        const Node *node = &search->nodes[id];
        forward->least_cost = packed_cost(key);
        if (node->is_rough) {
            /* A closer look may show that its turn has not come. */
            PackedCost ahead = estimate(forward, &node->at, packed_cost(key - node->cost));
            PackedCost closer = packed_add(node->cost, ahead);
            if (closer > key && closer < PACKED_NEVER)
                search_postpone(search, id, closer);
            if (closer > key)
                continue;
        }
        search->expanded++;
        if (forward->tactics->trace)
            trace(forward, node, key, true);
        if (!position_has_arrived(forward->query, &node->at))
            expand(forward, id);
        return &search->nodes[id];
    }
    return NULL;
}

static void append_course(const Forward *forward, const Node *last, GByteArray *course)
{
    const Node *nodes = forward->search->nodes;
    g_autoptr(GArray) path = g_array_new(FALSE, FALSE, sizeof(Node));
    for (const Node *node = last; node != &nodes[NODE_NONE]; node = &nodes[node->parent])
        g_array_append_vals(path, node, 1);

    Position before = {.week.number = forward->query->first_week};
    for (guint i = path->len; i-- > 0;) {
        const Node *node = &g_array_index(path, Node, i);
        int weeks = node->at.week.number - before.week.number;
        course_append(course, node->direction, node->direction != DIRECTION_NONE);
        course_append(course, COURSE_WEEK_END, weeks - node->held);
        course_append(course, COURSE_DISEMBARK, node->at.marching && !before.marching);
        course_append(course, COURSE_WEEK_END, node->held);
        before = node->at;
    }
    course_append(course, COURSE_WEEK_END, 1);
}

SearchResult forward_search(Search *scratch, const Query *query, const Tactics *tactics,
                            GByteArray *course)
{
    Forward forward = {.query = query, .tactics = tactics, .search = scratch};
    start(&forward, MAX(query->exact_weeks, query->most_weeks));
    for (const Node *node; (node = advance(&forward));) {
        if (position_has_arrived(query, &node->at)) {
            append_course(&forward, node, course);
            return SEARCH_FOUND;
        }
        int64_t budget = tactics->budget + tactics->budget_a_step * packed_steps(node->cost);
        if ((tactics->budget > 0 && scratch->expanded >= budget) ||
            (tactics->backward && backward_is_exhausted(tactics->backward)) ||
            (query->uncharted && uncharted_is_full(query->chart)))
            return SEARCH_GAVE_UP;
    }
    return scratch->stopped ? SEARCH_GAVE_UP : SEARCH_IMPOSSIBLE;
}

void forward_reach(Search *scratch, const Query *query, int max_weeks, uint8_t *weeks)
{
    Forward forward = {.query = query, .tactics = &(Tactics){0}, .search = scratch};
    start(&forward, max_weeks);
    for (const Node *node; (node = advance(&forward));) {
        RegionId region = node->at.week.region;
        if (node->direction != DIRECTION_NONE && (guint)region < query->world->regions->len &&
            weeks[region] == 0)
            weeks[region] = (uint8_t)(node->at.week.number - query->first_week + 1);
    }
}

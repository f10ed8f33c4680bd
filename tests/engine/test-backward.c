/* The backward search. A bound that is too high may lie beside every route that other tests try,
 * and one that is too low shows only in the work of the forward search. */
#include "tests/engine/journeys.h"

#include "engine/route/position.h"
#include "engine/search/backward/incoming.h"
#include "engine/search/solver.h"

enum {
    MOVER = 5000,
    ANY_COST = 1 << 28,
};

static const char *const kinds[] = {"boat", "caravel", "trireme", "foot", "rider"};

static void assert_as_the_rules_say(const Query *query, RegionId region,
                                    const IncomingSteps *incoming)
{
    const Mover *mover = &query->movers[0];
    Price rest = query_rest(query, mover, region, 0, true);
    g_assert_cmpint(incoming->rest, ==, packed_price(rest < 0 ? rest : COST_WEEK + rest));
    DirectionSet open = incoming->from_shore | incoming->ending | incoming->passing;
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        Move move = query_move_into(query, mover, 0, region, side);
        g_assert_cmpint((open & direction_bit(side)) != 0, ==, move.price >= 0);
        if (move.price < 0)
            continue;
        g_assert_cmpint(incoming->steps[side], ==, packed_move(move));
        g_assert_cmpint(incoming->points[side], ==, move.step.points);
        g_assert_cmpint((incoming->ending & direction_bit(side)) != 0, ==, move.step.ends_week);
    }
}

/* Fails when a rule or a condition comes to depend on more than makes regions alike. */
static void test_alike_regions_have_the_same_steps(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(11);
    g_autoptr(World) world = random_world(dice, 2, 80);
    for (size_t i = 0; i < 4 * G_N_ELEMENTS(kinds); i++) {
        g_autoptr(Request) request = random_request(dice, world, kinds[i % G_N_ELEMENTS(kinds)]);
        request->unknown_is_sea = i % 2;
        g_autoptr(Query) query = query_new(world, request, NULL);
        IncomingTable table = incoming_table_new(query, &query->movers[0]);
        for (RegionId region = 0; region < query->chart->n_tiles; region++)
            assert_as_the_rules_say(query, region, incoming_to(&table, region));
        g_assert_cmpuint(table.known->len, <, (guint)query->chart->n_tiles * 2 / 3);
        incoming_table_clear(&table);
    }
}

static PackedCost after_best_move(const Query *query, Backward *backward, Position at)
{
    Position next = at;
    PackedCost best = packed_price(position_rest(query, &next, 1));
    best = packed_add(best, backward_from(backward, next, ANY_COST));
    for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
        next = at;
        Move move = query_move(query, &query->movers[0], &at.week, direction);
        if (move.price < 0 || !position_take(query, &next, direction, move))
            continue;
        PackedCost after = backward_from(backward, next, ANY_COST);
        if (next.week.region == query->target) {
            PackedCost call = packed_price(position_call(query, &next, direction));
            after = MIN(after, call);
        }
        best = MIN(best, packed_add(packed_move(move), after));
    }
    return best;
}

/* Every position that has an entry in a row. */
static GArray *positions_of(const Query *query)
{
    const Traveller *traveller = &query->movers[0].traveller;
    GArray *positions = g_array_new(FALSE, FALSE, sizeof(Position));
    Week week = {.number = WEEK_FAR_AHEAD, .shore = DIRECTION_NONE};
    for (; week.region < query->chart->n_tiles; week.region++)
        for (week.left = 0; week.left <= traveller->most_steady_points; week.left++)
            if (!step_is_ashore(traveller, &query->chart->tiles[week.region]))
                g_array_append_vals(positions, &(Position){.week = week}, 1);
    return positions;
}

/* Returns how many positions have a way to the target. */
static int assert_bounds_follow_from_moves(const Query *query)
{
    g_autoptr(Backward) whole = backward_new(query);
    g_autoptr(Backward) partial = backward_new(query);
    g_autoptr(GArray) positions = positions_of(query);
    int n_ways = 0;
    for (guint i = 0; i < positions->len; i++) {
        Position at = g_array_index(positions, Position, i);
        PackedCost exact = backward_from(whole, at, ANY_COST);
        g_assert_cmpint(exact, ==, after_best_move(query, whole, at));
        n_ways += exact < PACKED_NEVER;
        /* This one gets further only bit by bit. */
        g_assert_cmpint(backward_from(partial, at, i / 8), <=, exact);
    }
    return n_ways;
}

static void test_each_bound_is_that_of_the_best_move(void)
{
    static const Cost prices[] = {1, 10, 25, COST_WEEK, PRICE_MAX};
    g_autoptr(GRand) dice = g_rand_new_with_seed(20);
    g_autoptr(World) world = random_world(dice, 2, 40);
    int n_ways = 0;
    for (size_t i = 0; i < (g_test_thorough() ? 3000 : 100); i++) {
        g_autoptr(Request) request = random_request(dice, world, kinds[i % G_N_ELEMENTS(kinds)]);
        g_array_set_size(request->stops, 0);
        request->adjustments.range = one_in(dice, 3) ? g_rand_int_range(dice, 1, 12) : 0;
        for (int condition = 0; condition < conditions_count(); condition++)
            request->prices[condition] = prices[g_rand_int_range(dice, 0, G_N_ELEMENTS(prices))];
        g_autoptr(Query) query = query_new(world, request, NULL);
        g_test_message("request %zu", i);
        n_ways += assert_bounds_follow_from_moves(query);
    }
    g_assert_cmpint(n_ways, >, 100000);
}

/* Asserts that the forward search, if it finds a route, expands little but that route's nodes.
 * Only the season of storms is beyond the backward search. */
static bool goes_straight(Planner *planner, const Request *request)
{
    g_autoptr(Query) query = query_new(planner_world(planner), request, NULL);
    query->ignores_storms = true;
    g_autoptr(Route) route = query_route_behind(planner, query);
    if (route)
        g_assert_cmpint(planner_solver(planner)->forward.expanded, <=,
                        2 * ((int64_t)route->steps->len + route_weeks(route)));
    return route != NULL;
}

static void test_bounds_are_exact(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(12);
    g_autoptr(World) world = random_world(dice, 2, 60);
    g_autoptr(Planner) planner = planner_new(world);
    int found[5] = {0};
    for (size_t i = 0; i < 500; i++) {
        g_autoptr(Request) request = random_request(dice, world, kinds[i % G_N_ELEMENTS(kinds)]);
        size_t sort = i / G_N_ELEMENTS(kinds) % G_N_ELEMENTS(found);
        if (sort == 1 || sort == 4)
            request->trip = TRIP_ROUND;
        if (sort == 2 || sort == 4)
            request->goal = GOAL_HARBOUR;
        else if (sort == 3 && rules_ship_type(world->rules, request->kind))
            request->march_kind = g_strdup("rider");
        g_test_message("request %zu", i);
        found[sort] += goes_straight(planner, request);
    }
    for (size_t sort = 0; sort < G_N_ELEMENTS(found); sort++)
        g_assert_cmpint(found[sort], >, 20);
}

/* A bound that counted on the spell for the whole way would be a third too low. */
static void test_spell_blunts_only_its_own_weeks(void)
{
    g_autofree char *rows = square_rows('.', 60);
    g_autoptr(World) world = sketch_world(2, rows);
    sketch_ship(world, 0, 0, MOVER, "boat")->calm_weeks = 1;
    world_finish(world);
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(Request) request = request_for(MOVER, AT(59, 59));
    g_assert_cmpint(weeks_for(world, request), ==, 59);
    g_assert_true(goes_straight(planner, request));
}

static void test_high_prices_keep_the_bounds_exact(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(13);
    g_autoptr(World) world = random_world(dice, 2, 60);
    g_autoptr(Planner) planner = planner_new(world);
    int found = 0;
    for (int i = 0; i < 20; i++) {
        g_autoptr(Request) request =
            request_as("caravel", random_place(dice, world, TRAIT_OPEN_SEA),
                       random_place(dice, world, TRAIT_OPEN_SEA));
        for (int stop = 0; stop < 6; stop++)
            request_add_stop(request, (Stop){.at = random_place(dice, world, TRAIT_OPEN_SEA)});
        request_set(request, "stop-on-land", MODE_PREFER);
        request->prices[condition_find("stop-on-land")] = PRICE_MAX;
        found += goes_straight(planner, request);
    }
    g_assert_cmpint(found, >, 5);
}

/* A short march from the shore of a continent. */
static void test_march_searches_only_its_surroundings(void)
{
    g_autofree char *continent = square_rows('p', 80);
    g_autofree char *rows = g_strconcat("..........\n", continent, NULL);
    g_autoptr(World) world = sketch_map(2, rows);
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(Request) request = request_as("caravel", AT(0, 0), AT(8, 4));
    request->march_kind = g_strdup("foot");
    g_assert_true(goes_straight(planner, request));
    g_assert_cmpint(planner_stats(planner).expanded, <, 200);
}

/* Islets all over the map, but for a band of open sea that cuts off the start's corner. */
static void test_start_that_is_shut_in_is_soon_refused(void)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int y = 0; y < 150; y++) {
        for (int x = 0; x < 150; x++)
            g_string_append_c(rows, x % 2 && y % 2 && (x + y < 20 || x + y > 40) ? 'p' : '.');
        g_string_append_c(rows, '\n');
    }
    g_autoptr(World) world = sketch_map(2, rows->str);
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(Request) request = request_as("trireme", AT(0, 0), AT(100, 140));
    request_set(request, "stop-on-land", MODE_STRICT);
    g_assert_null(planner_route(planner, request, NULL, NULL));
    /* More than the hex distance is given. */
    g_assert_cmpint(planner_stats(planner).expanded, >, world->regions->len / 8);
    g_assert_cmpint(planner_stats(planner).expanded, <, world->regions->len / 4);
}

/* Each leaves its own harbour, so for the one the other's start is a goal. */
static void test_nearest_of_a_kind_is_a_way_of_its_own(void)
{
    g_autoptr(World) world = sketch_map(2, "H...H");
    Query *queries[2];
    for (int i = 0; i < 2; i++) {
        g_autoptr(Request) request = request_as("boat", AT(4 * i, 0), AT(0, 0));
        request->goal = GOAL_HARBOUR;
        queries[i] = query_new(world, request, NULL);
    }
    g_assert_true(query_same_way(queries[0], queries[0]));
    g_assert_false(query_same_way(queries[0], queries[1]));
    query_free(queries[0]);
    query_free(queries[1]);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/backward/alike-regions-have-the-same-steps",
                    test_alike_regions_have_the_same_steps);
    g_test_add_func("/backward/each-bound-is-that-of-the-best-move",
                    test_each_bound_is_that_of_the_best_move);
    g_test_add_func("/backward/bounds-are-exact", test_bounds_are_exact);
    g_test_add_func("/backward/spell-blunts-only-its-own-weeks",
                    test_spell_blunts_only_its_own_weeks);
    g_test_add_func("/backward/high-prices-keep-the-bounds-exact",
                    test_high_prices_keep_the_bounds_exact);
    g_test_add_func("/backward/march-searches-only-its-surroundings",
                    test_march_searches_only_its_surroundings);
    g_test_add_func("/backward/start-that-is-shut-in-is-soon-refused",
                    test_start_that_is_shut_in_is_soon_refused);
    g_test_add_func("/backward/nearest-of-a-kind-is-a-way-of-its-own",
                    test_nearest_of_a_kind_is_a_way_of_its_own);
    return g_test_run();
}

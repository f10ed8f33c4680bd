#include "tests/engine/oracle.h"

#include "engine/fleet/fleet.h"
#include "engine/search/solver.h"

static GPtrArray *plan(World *world, const GPtrArray *requests, FleetTerms terms, GError **error)
{
    g_autoptr(Planner) planner = planner_new(world);
    return fleet_plan(planner, requests, &terms, NULL, error);
}

static Coord place_after(const Route *route, int week)
{
    return route_leg(route, (guint)MIN(week, route_weeks(route) - 1))->end;
}

static int total_weeks(const GPtrArray *routes)
{
    int total = 0;
    for (guint i = 0; i < routes->len; i++)
        total += route_weeks(g_ptr_array_index(routes, i));
    return total;
}

static bool counts(const Route *route, int week)
{
    bool left = false;
    for (int i = 0; i <= MIN(week, route_weeks(route) - 1); i++)
        left = left || route_leg(route, (guint)i)->n_steps > 0;
    return left && !coord_equal(place_after(route, week), route_end(route));
}

static void assert_kept_apart(const GPtrArray *routes, FleetTerms terms)
{
    for (int week = 0; week < (terms.window ? terms.window : total_weeks(routes)); week++) {
        for (guint i = 0; i < routes->len; i++) {
            int there = 0;
            for (guint j = 0; j < routes->len; j++)
                there += counts(routes->pdata[j], week) &&
                         coord_equal(place_after(routes->pdata[j], week),
                                     place_after(routes->pdata[i], week));
            g_assert_cmpint(there, <=, terms.max_per_region);
        }
    }
}

/* The first week, from 0, from whose end on all are in one place. */
static int gathering_week(const GPtrArray *routes)
{
    int gathered = 0;
    for (int week = 0; week < route_weeks(routes->pdata[0]); week++)
        for (guint i = 1; i < routes->len; i++)
            if (!coord_equal(place_after(routes->pdata[i], week),
                             place_after(routes->pdata[0], week)))
                gathered = week + 1;
    return gathered;
}

static void assert_sound(World *world, const GPtrArray *requests, const GPtrArray *routes,
                         FleetTerms terms)
{
    g_autoptr(Planner) planner = planner_new(world);
    g_assert_cmpuint(routes->len, ==, requests->len);
    for (guint i = 0; i < routes->len; i++) {
        const Request *request = requests->pdata[i];
        const Route *route = routes->pdata[i];
        g_autoptr(GError) error = NULL;
        g_autoptr(Route) followed = planner_follow(planner, request, route->course, -1, &error);
        g_assert_no_error(error);
        g_assert_cmpint(followed->cost, ==, route->cost);
        assert_simulates(world, request, route);
        g_assert_true(coord_equal(route_end(route), request->to));
        if (route->steps->len > 0)
            g_assert_cmpuint(route_leg(route, route->legs->len - 1)->n_steps, >, 0);
        if (terms.arrive_together || terms.sail_together)
            g_assert_cmpint(route_weeks(route), ==, route_weeks(routes->pdata[0]));
    }
    if (terms.max_per_region > 0)
        assert_kept_apart(routes, terms);
}

static GPtrArray *plan_soundly(World *world, const GPtrArray *requests, FleetTerms terms)
{
    GPtrArray *routes = plan(world, requests, terms, NULL);
    g_assert_nonnull(routes);
    assert_sound(world, requests, routes, terms);
    return routes;
}

/* Ships that can each reach one target, under their own conditions. */
static GPtrArray *random_fleet(GRand *dice, World *world, guint size, bool with_conditions)
{
    static const char *const kinds[] = {"boat", "longboat", "caravel"};
    GPtrArray *requests = request_array_new();
    Coord to = random_place(dice, world, TRAIT_SEA);
    for (int i = 0; i < 200 && requests->len < size; i++) {
        const char *kind = kinds[g_rand_int_range(dice, 0, with_conditions ? 3 : 2)];
        g_autoptr(Request) request =
            with_conditions ? random_request(dice, world, kind)
                            : request_as(kind, random_place(dice, world, TRAIT_SEA), to);
        request->to = to;
        g_array_set_size(request->stops, 0);
        if (requests->len > 0 && g_rand_boolean(dice))
            request->from = ((const Request *)requests->pdata[0])->from;
        if (!coord_equal(request->from, to) && weeks_for(world, request) > 0)
            g_ptr_array_add(requests, g_steal_pointer(&request));
    }
    return requests;
}

static void test_constraints_hold(void)
{
    static const FleetTerms all_terms[] = {
        {.max_per_region = 1},
        {.max_per_region = 2, .method = FLEET_COOPERATIVE},
        {.max_per_region = 1, .method = FLEET_LOCAL_REPAIR},
        {.max_per_region = 1, .window = 2},
        {.arrive_together = true},
        {.arrive_together = true, .max_per_region = 1},
        {.sail_together = true},
    };
    g_autoptr(GRand) dice = g_rand_new_with_seed(7);
    int planned[G_N_ELEMENTS(all_terms)] = {0};
    for (int round = 0; round < 24; round++) {
        g_autoptr(World) world = random_world(dice, 2, 16);
        g_autoptr(GPtrArray) requests = random_fleet(dice, world, 7, round % 2);
        for (size_t i = 0; i < G_N_ELEMENTS(all_terms) && requests->len > 0; i++) {
            g_autoptr(GError) error = NULL;
            g_autoptr(GPtrArray) routes = plan(world, requests, all_terms[i], &error);
            if (routes)
                assert_sound(world, requests, routes, all_terms[i]);
            else
                g_assert_error(error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE);
            planned[i] += routes != NULL;
        }
    }
    for (size_t i = 0; i < G_N_ELEMENTS(all_terms); i++)
        g_assert_cmpint(planned[i], >=, 14);
}

/* Whether each, were it alone, could arrive in just that week. */
static bool all_can_take(World *world, const GPtrArray *requests, int weeks)
{
    g_autoptr(Planner) planner = planner_new(world);
    for (guint i = 0; i < requests->len; i++) {
        g_autoptr(Query) query = query_new(world, requests->pdata[i], NULL);
        g_autoptr(GByteArray) course = g_byte_array_new();
        query->exact_weeks = weeks;
        if (solver_search(planner_solver(planner), query, &(Tactics){0}, course) != SEARCH_FOUND)
            return false;
    }
    return true;
}

static void add_common_stop(GRand *dice, World *world, GPtrArray *requests)
{
    Stop stop = {random_place(dice, world, TRAIT_SEA), g_rand_boolean(dice), 0};
    for (guint i = requests->len; i-- > 0;) {
        request_add_stop(requests->pdata[i], stop);
        if (weeks_for(world, requests->pdata[i]) == 0)
            g_ptr_array_remove_index(requests, i);
    }
}

static void test_together_at_the_earliest(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(11);
    int planned = 0;
    int convoys = 0;
    for (int round = 0; round < (g_test_thorough() ? 600 : 60); round++) {
        g_autoptr(World) world = random_world(dice, 2, 12);
        g_autoptr(GPtrArray) requests = random_fleet(dice, world, 4, true);
        if (round % 3 == 0)
            add_common_stop(dice, world, requests);
        /* Nobody is hurried past its preferences. */
        int earliest = 1;
        for (guint i = 0; i < requests->len; i++)
            earliest = MAX(earliest, weeks_for(world, requests->pdata[i]));
        while (earliest < 30 && !all_can_take(world, requests, earliest))
            earliest++;
        if (requests->len == 0 || earliest >= 30)
            continue;
        g_test_message("round %d", round);
        FleetTerms terms = {.arrive_together = true};
        g_autoptr(GPtrArray) routes = plan_soundly(world, requests, terms);
        g_assert_cmpint(route_weeks(routes->pdata[0]), ==, earliest);

        terms = (FleetTerms){.sail_together = true};
        g_autoptr(GPtrArray) convoy = plan(world, requests, terms, NULL);
        if (convoy)
            assert_sound(world, requests, convoy, terms);
        planned++;
        convoys += convoy != NULL;
    }
    g_assert_cmpint(planned, >, 30);
    /* Their strict conditions, taken together, may leave no way. */
    g_assert_cmpint(convoys, >=, planned - planned / 10);
}

/* One of a pair in the joint search, packed into a number. */
enum {
    AT_START = 1 << 12,
    ARRIVED = 1 << 13,
    BERTH_BITS = 14
};

static GArray *moves_of(const World *world, const Request *request, int packed)
{
    GArray *moves = g_array_new(FALSE, FALSE, sizeof(int));
    g_array_append_val(moves, packed);
    Traveller traveller;
    g_assert_true(request_traveller(world, request, &traveller, NULL));
    Berth berth = {(packed & (AT_START - 1)) / 8, (Direction)(packed % 8), 0, 0, 0};
    g_autoptr(GArray) ends = oracle_week(world, request, &traveller, berth);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (guint i = 0; i < ends->len && packed != ARRIVED; i++) {
        const WeekEnd *end = &g_array_index(ends, WeekEnd, i);
        int next = end->arrives ? ARRIVED : end->berth.region * 8 + (int)end->berth.shore;
        if (g_hash_table_add(seen, GINT_TO_POINTER(next)))
            g_array_append_val(moves, next);
    }
    return moves;
}

/* The fewest weeks in all for two who may never end a week in one region. */
static int joint_optimum(const World *world, const GPtrArray *requests, int most)
{
    g_autoptr(GPtrArray) by_total =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_hash_table_unref);
    for (int total = 0; total <= most + 2; total++)
        g_ptr_array_add(by_total, g_hash_table_new(NULL, NULL));
    int start = 0;
    for (guint i = 0; i < 2; i++)
        start =
            start << BERTH_BITS | AT_START |
            (world_find_region(world, ((Request *)requests->pdata[i])->from) * 8 + DIRECTION_NONE);
    g_hash_table_add(by_total->pdata[0], GINT_TO_POINTER(start));
    g_autoptr(GHashTable) closed = g_hash_table_new(NULL, NULL);
    for (int total = 0; total <= most; total++) {
        GHashTableIter iter;
        gpointer key;
        for (g_hash_table_iter_init(&iter, by_total->pdata[total]);
             g_hash_table_iter_next(&iter, &key, NULL);) {
            int one = GPOINTER_TO_INT(key) >> BERTH_BITS;
            int other = GPOINTER_TO_INT(key) & ((1 << BERTH_BITS) - 1);
            if (one == ARRIVED && other == ARRIVED)
                return total;
            if (!g_hash_table_add(closed, key))
                continue;
            g_autoptr(GArray) firsts = moves_of(world, requests->pdata[0], one);
            g_autoptr(GArray) seconds = moves_of(world, requests->pdata[1], other);
            for (guint i = 0; i < firsts->len * seconds->len; i++) {
                int a = g_array_index(firsts, int, i / seconds->len);
                int b = g_array_index(seconds, int, i % seconds->len);
                if (a >= AT_START || b >= AT_START || a / 8 != b / 8)
                    g_hash_table_add(by_total->pdata[total + (one != ARRIVED) + (other != ARRIVED)],
                                     GINT_TO_POINTER(a << BERTH_BITS | b));
            }
        }
    }
    g_assert_not_reached();
}

static void test_against_joint_search(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(8);
    int delayed = 0;
    int excess = 0;
    int compared = 0;
    for (int round = 0; round < 100; round++) {
        g_autoptr(World) world = random_world(dice, 2, 7);
        g_autoptr(GPtrArray) requests = random_fleet(dice, world, 2, false);
        if (requests->len < 2)
            continue;
        g_autoptr(GPtrArray) routes =
            plan(world, requests, (FleetTerms){.max_per_region = 1}, NULL);
        int optimum = joint_optimum(world, requests, total_weeks(routes));
        g_assert_cmpint(total_weeks(routes) - optimum, <=, 1);
        delayed +=
            optimum > weeks_for(world, requests->pdata[0]) + weeks_for(world, requests->pdata[1]);
        excess += total_weeks(routes) - optimum;
        compared++;
    }
    g_test_message("%d pairs, %d that must lose time, %d weeks above the optimum", compared,
                   delayed, excess);
    g_assert_cmpint(delayed, >=, 3);
    g_assert_cmpint(excess, <=, compared / 20);
}

static void test_spare_time_is_spent_ashore(void)
{
    g_autoptr(World) world = sketch_map(2, "............p\n.........p...");
    g_autoptr(GPtrArray) requests = request_array_new();
    g_ptr_array_add(requests, request_as("boat", AT(0, 0), AT(12, 0)));
    g_ptr_array_add(requests, request_as("caravel", AT(7, 0), AT(12, 0)));
    g_autoptr(GPtrArray) routes =
        plan(world, requests, (FleetTerms){.arrive_together = true}, NULL);
    g_assert_cmpint(route_weeks(routes->pdata[1]), ==, 6);
    for (int week = 0; week < 5; week++)
        g_assert_true(coord_equal(place_after(routes->pdata[1], week), AT(9, 1)));

    FleetTerms terms = {.arrive_together = true, .arrival_turn = SKETCH_TURN + 9};
    g_autoptr(GPtrArray) later = plan(world, requests, terms, NULL);
    g_assert_cmpint(total_weeks(later), ==, 18);
    g_autoptr(GError) error = NULL;
    terms.arrival_turn = SKETCH_TURN + 5;
    g_assert_null(plan(world, requests, terms, &error));
    assert_contains(error->message, "0,0 cannot arrive before turn 1206");
}

static void test_nobody_waits_in_the_only_canal(void)
{
    g_autoptr(World) world = sketch_map(2, "..H...p");
    g_autoptr(GPtrArray) requests = request_array_new();
    for (int i = 0; i < 2; i++)
        g_ptr_array_add(requests, request_as("boat", AT(0, 0), AT(6, 0)));
    FleetTerms terms = {.max_per_region = 1, .arrive_together = true};
    g_autoptr(GPtrArray) routes = plan_soundly(world, requests, terms);
    g_assert_cmpint(route_weeks(routes->pdata[0]), ==, 4);
}

/* Two boats a week get through the canal, and far more wait than a search could weigh. */
static void test_queue_leaves_no_gap(void)
{
    enum {
        N_BOATS = 300
    };
    g_autoptr(World) world = sketch_map(2, "............\n............\n............\n"
                                           "..................p\n"
                                           "............\n............\n............");
    g_autoptr(GPtrArray) requests = request_array_new();
    g_ptr_array_add(requests, request_as("boat", AT(0, 3), AT(18, 3)));
    int alone = weeks_for(world, requests->pdata[0]);
    for (int i = 1; i < N_BOATS; i++)
        g_ptr_array_add(requests, request_copy(requests->pdata[0]));
    g_autoptr(GPtrArray) routes = plan(world, requests, (FleetTerms){.max_per_region = 1}, NULL);
    g_assert_nonnull(routes);
    for (guint i = 0; i < routes->len; i++)
        g_assert_cmpint(route_weeks(routes->pdata[i]), <=, alone + N_BOATS / 2);
}

static void test_given_turn_outweighs_a_preference(void)
{
    g_autoptr(World) world = sketch_world(2, "ppp\npp");
    sketch_guard(world, 1, 0, 30);
    world_finish(world);
    g_autoptr(GPtrArray) requests = request_array_new();
    g_ptr_array_add(requests, request_as("foot", AT(0, 0), AT(2, 0)));
    request_set(requests->pdata[0], "danger", MODE_PREFER);
    g_assert_cmpint(weeks_for(world, requests->pdata[0]), ==, 3);
    FleetTerms terms = {.arrive_together = true, .arrival_turn = SKETCH_TURN + 2};
    g_autoptr(GPtrArray) routes = plan(world, requests, terms, NULL);
    g_assert_nonnull(routes);
    g_assert_cmpint(total_weeks(routes), ==, 2);
    request_set(requests->pdata[0], "danger", MODE_STRICT);
    g_assert_null(plan(world, requests, terms, NULL));
}

static void test_gathering(void)
{
    g_autoptr(World) world = sketch_map(2, "...............p");
    g_autoptr(GPtrArray) requests = request_array_new();
    g_ptr_array_add(requests, request_as("caravel", AT(0, 0), AT(15, 0)));
    g_ptr_array_add(requests, request_as("longboat", AT(6, 0), AT(15, 0)));
    FleetTerms terms = {.sail_together = true};
    g_autoptr(GPtrArray) earliest = plan_soundly(world, requests, terms);
    g_assert_cmpint(gathering_week(earliest), ==, 0);
    g_assert_true(coord_equal(place_after(earliest->pdata[0], 0), AT(5, 0)));

    terms.has_meeting = true;
    terms.meeting = AT(9, 0);
    g_autoptr(GPtrArray) chosen = plan_soundly(world, requests, terms);
    g_assert_cmpint(gathering_week(chosen), ==, 1);
    g_assert_true(coord_equal(place_after(chosen->pdata[1], 1), AT(9, 0)));

    terms.arrive_together = true;
    terms.arrival_turn = SKETCH_TURN + 7;
    g_autoptr(GPtrArray) timed = plan_soundly(world, requests, terms);
    g_assert_cmpint(gathering_week(timed), ==, 1);
    g_assert_cmpint(route_arrival_turn(timed->pdata[0]), ==, terms.arrival_turn);
}

static void test_other_plans_count(void)
{
    g_autoptr(World) world = sketch_map(2, "p...p");
    g_autoptr(GPtrArray) requests = request_array_new();
    g_ptr_array_add(requests, request_as("boat", AT(0, 0), AT(4, 0)));
    g_autoptr(Route) saved = route_for(world, requests->pdata[0]);
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    g_ptr_array_add(others, saved);
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(GPtrArray) routes =
        fleet_plan(planner, requests, &(FleetTerms){.max_per_region = 1}, others, NULL);
    g_assert_cmpint(total_weeks(routes), ==, route_weeks(saved) + 1);

    g_ptr_array_add(requests, request_copy(requests->pdata[0]));
    for (int room = 2; room <= 3; room++) {
        FleetTerms terms = {.max_per_region = room, .sail_together = true};
        g_autoptr(GPtrArray) convoy = fleet_plan(planner, requests, &terms, others, NULL);
        g_assert_cmpint(route_weeks(convoy->pdata[0]), ==, route_weeks(saved) + (room == 2));
    }
}

static void test_loops_count_on_every_lap(void)
{
    g_autoptr(World) world = sketch_map(2, "ppppppppp");
    g_autoptr(Request) patrol = request_as("foot", AT(6, 0), AT(8, 0));
    patrol->trip = TRIP_LOOP;
    g_autoptr(Route) saved = route_for(world, patrol);
    g_autoptr(GPtrArray) others = g_ptr_array_new();
    g_ptr_array_add(others, saved);
    g_autoptr(GPtrArray) requests = request_array_new();
    g_ptr_array_add(requests, request_as("foot", AT(0, 0), AT(8, 0)));
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(GPtrArray) routes =
        fleet_plan(planner, requests, &(FleetTerms){.max_per_region = 1}, others, NULL);
    /* The patrol ends every odd week in 7,0. */
    g_assert_cmpint(total_weeks(routes), ==, 9);
}

static void test_target_of_a_round_trip_does_not_count(void)
{
    g_autoptr(World) world = sketch_map(2, "p.p");
    g_autoptr(GPtrArray) requests = request_array_new();
    for (guint i = 0; i < 3; i++) {
        g_ptr_array_add(requests, request_as("boat", AT(0, 0), AT(2, 0)));
        ((Request *)requests->pdata[i])->trip = TRIP_ROUND;
    }
    g_autoptr(GPtrArray) routes = plan(world, requests, (FleetTerms){.max_per_region = 1}, NULL);
    g_assert_cmpint(total_weeks(routes), ==, 6);
}

/* Scores of sea regions are as soon reached as the island, and nearer the target. */
static void test_gathering_where_all_may_rest(void)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int y = 0; y < 15; y++)
        g_string_append(rows, y == 7 ? ".......p......f\n" : "...............\n");
    g_autoptr(World) world = sketch_map(2, rows->str);
    g_autoptr(GPtrArray) requests = request_array_new();
    for (guint i = 0; i < 2; i++) {
        Request *request = request_as("trireme", AT(4, 6 + (int)i), AT(14, 7));
        request->adjustments.range = 9;
        request_set(request, "stop-on-land", MODE_STRICT);
        g_ptr_array_add(requests, request);
    }
    FleetTerms terms = {.sail_together = true};
    g_autoptr(GPtrArray) routes = plan_soundly(world, requests, terms);
    g_assert_cmpint(gathering_week(routes), ==, 0);
}

static void test_gathering_with_one_at_the_first_stop(void)
{
    g_autoptr(World) world = sketch_map(2, "........p");
    g_autoptr(GPtrArray) requests = request_array_new();
    for (guint i = 0; i < 2; i++) {
        g_ptr_array_add(requests, request_as("boat", AT(2 - 2 * (int)i, 0), AT(8, 0)));
        request_add_stop(requests->pdata[i], (Stop){.at = AT(2, 0)});
    }
    FleetTerms terms = {.sail_together = true};
    g_autoptr(GPtrArray) routes = plan_soundly(world, requests, terms);
    g_assert_cmpint(total_weeks(routes), ==, 8);
}

static void test_each_avoids_its_own_regions(void)
{
    g_autoptr(World) world = sketch_map(2, "ppppp\nppppp\nppppp");
    g_autoptr(GPtrArray) requests = request_array_new();
    for (guint i = 0; i < 6; i++) {
        g_ptr_array_add(requests, request_as("foot", AT(0, 1), AT(4, 1)));
        Coord closed[] = {AT(2, 1), AT(2, i % 2 ? 0 : 2)};
        g_array_append_vals(((Request *)requests->pdata[i])->avoid, closed, G_N_ELEMENTS(closed));
    }
    FleetTerms terms = {.max_per_region = 1};
    g_autoptr(GPtrArray) routes = plan_soundly(world, requests, terms);
    /* Three pass through each gap, a week apart. */
    g_assert_cmpint(total_weeks(routes), ==, 5 + 5 + 6 + 6 + 7 + 7);
}

/* More ways than are kept, through a sea that all members chart together. */
static void test_each_to_its_own_target(void)
{
    g_autoptr(World) world = sketch_map(2, "..");
    g_autoptr(GPtrArray) requests = request_array_new();
    for (guint i = 0; i < 40; i++) {
        g_ptr_array_add(requests, request_as("longboat", AT(0, 0), AT(12, (int)i - 20)));
        ((Request *)requests->pdata[i])->unknown_is_sea = true;
    }
    FleetTerms terms = {.max_per_region = 1};
    g_autoptr(GPtrArray) routes = plan(world, requests, terms, NULL);
    assert_kept_apart(routes, terms);
    for (guint i = 0; i < routes->len; i++)
        g_assert_true(coord_equal(route_end(routes->pdata[i]), AT(12, (int)i - 20)));
}

static void test_names_who_blocks_whom(void)
{
    g_autoptr(World) world = sketch_map(2, "..H.p");
    g_autoptr(GPtrArray) requests = request_array_new();
    for (int x = 0; x < 2; x++) {
        g_ptr_array_add(requests, request_as("boat", AT(x, 0), AT(4, 0)));
        request_set(requests->pdata[x], "stop-on-land", MODE_STRICT);
    }
    g_autoptr(GError) error = NULL;
    g_assert_null(plan(world, requests, (FleetTerms){.max_per_region = 1}, &error));
    assert_contains(error->message, "0,0 blocks 1,0 in Mountains (2,0) in week 1");
}

static void test_names_the_crowd_before_a_common_arrival(void)
{
    g_autoptr(World) world = sketch_map(2, "ppppp");
    g_autoptr(GPtrArray) requests = request_array_new();
    for (int i = 0; i < 2; i++)
        g_ptr_array_add(requests, request_as("foot", AT(0, 0), AT(4, 0)));
    g_autoptr(GError) error = NULL;
    g_assert_null(
        plan(world, requests, (FleetTerms){.max_per_region = 1, .arrive_together = true}, &error));
    assert_contains(error->message, "(3,0) in week 3");
}

/* Longboats cannot land on mountains, so the boats have to leave them the sea. */
static void test_common_arrival_fills_every_berth(void)
{
    g_autoptr(World) world = sketch_map(2, "........p\n......mm");
    g_autoptr(GPtrArray) requests = request_array_new();
    FleetTerms terms = {.max_per_region = 1, .arrive_together = true};
    g_autoptr(GError) error = NULL;
    while (!error) {
        Request *request = request_as(requests->len < 2 ? "boat" : "longboat", AT(0, 0), AT(8, 0));
        request->adjustments.range = 2;
        g_ptr_array_add(requests, request);
        g_autoptr(GPtrArray) routes = plan(world, requests, terms, &error);
        if (routes)
            assert_sound(world, requests, routes, terms);
    }
    g_assert_cmpuint(requests->len, ==, 2 + 2 + 1);
    assert_contains(error->message, "no other region within a week of the target has room");
}

static void test_member_in_the_target_stays(void)
{
    static const FleetTerms all_terms[] = {
        {0},
        {.max_per_region = 1},
        {.arrive_together = true},
        {.arrive_together = true, .arrival_turn = SKETCH_TURN + 4},
        {.sail_together = true},
        {.sail_together = true, .has_meeting = true, .meeting = {5, 0, 0}},
    };
    static const char *const others[] = {"|", "|", "|||", "||||", "|||", "|||"};
    g_autoptr(World) world = sketch_map(2, ".....p");
    g_autoptr(GPtrArray) requests = request_array_new();
    g_ptr_array_add(requests, request_as("boat", AT(5, 0), AT(5, 0)));
    g_ptr_array_add(requests, request_as("boat", AT(0, 0), AT(5, 0)));
    for (size_t i = 0; i < G_N_ELEMENTS(all_terms); i++) {
        g_autoptr(GPtrArray) routes = plan(world, requests, all_terms[i], NULL);
        assert_sound(world, requests, routes, all_terms[i]);
        assert_course(routes->pdata[0], others[i]);
    }
}

/* The other's shortest way ends on the far shore, from which they could not put out together. */
static void test_member_in_the_meeting_place_stays(void)
{
    g_autoptr(World) world = sketch_world(2, ".........\n....p....\n.........");
    sketch_ship(world, 4, 1, 10, "caravel")->shore = DIRECTION_E;
    world_finish(world);
    g_autoptr(GPtrArray) requests = request_array_new();
    g_ptr_array_add(requests, request_for(10, AT(8, 1)));
    g_ptr_array_add(requests, request_as("caravel", AT(2, 1), AT(8, 1)));
    FleetTerms terms = {.sail_together = true, .has_meeting = true, .meeting = AT(4, 1)};
    g_autoptr(GPtrArray) routes = plan(world, requests, terms, NULL);
    assert_sound(world, requests, routes, terms);
    g_assert_cmpuint(route_leg(routes->pdata[0], 0)->n_steps, ==, 0);
    g_assert_cmpint(route_weeks(routes->pdata[0]), ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/fleet/constraints-hold", test_constraints_hold);
    g_test_add_func("/fleet/together-at-the-earliest", test_together_at_the_earliest);
    g_test_add_func("/fleet/against-joint-search", test_against_joint_search);
    g_test_add_func("/fleet/spare-time-is-spent-ashore", test_spare_time_is_spent_ashore);
    g_test_add_func("/fleet/nobody-waits-in-the-only-canal", test_nobody_waits_in_the_only_canal);
    g_test_add_func("/fleet/given-turn-outweighs-a-preference",
                    test_given_turn_outweighs_a_preference);
    g_test_add_func("/fleet/queue-leaves-no-gap", test_queue_leaves_no_gap);
    g_test_add_func("/fleet/gathering", test_gathering);
    g_test_add_func("/fleet/other-plans-count", test_other_plans_count);
    g_test_add_func("/fleet/loops-count-on-every-lap", test_loops_count_on_every_lap);
    g_test_add_func("/fleet/target-of-a-round-trip-does-not-count",
                    test_target_of_a_round_trip_does_not_count);
    g_test_add_func("/fleet/gathering-where-all-may-rest", test_gathering_where_all_may_rest);
    g_test_add_func("/fleet/gathering-with-one-at-the-first-stop",
                    test_gathering_with_one_at_the_first_stop);
    g_test_add_func("/fleet/each-avoids-its-own-regions", test_each_avoids_its_own_regions);
    g_test_add_func("/fleet/each-to-its-own-target", test_each_to_its_own_target);
    g_test_add_func("/fleet/names-who-blocks-whom", test_names_who_blocks_whom);
    g_test_add_func("/fleet/names-the-crowd-before-a-common-arrival",
                    test_names_the_crowd_before_a_common_arrival);
    g_test_add_func("/fleet/common-arrival-fills-every-berth",
                    test_common_arrival_fills_every_berth);
    g_test_add_func("/fleet/member-in-the-target-stays", test_member_in_the_target_stays);
    g_test_add_func("/fleet/member-in-the-meeting-place-stays",
                    test_member_in_the_meeting_place_stays);
    return g_test_run();
}

/* Seeded properties of the search, under random mixes of conditions. */
#include "tests/engine/oracle.h"

#include "engine/search/solver.h"
#include "engine/transport/flood.h"
#include "engine/travel/pace.h"

static const char *random_kind(GRand *dice, const World *world, int most_range)
{
    g_autoptr(GArray) kinds = traveller_kinds(world->rules);
    while (true) {
        const char *key =
            g_array_index(kinds, Names, g_rand_int_range(dice, 0, (int)kinds->len)).key;
        const ShipType *type = rules_ship_type(world->rules, key);
        if (!type || type->range <= most_range)
            return key;
    }
}

static void test_equals_exhaustive_search(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(2);
    int found = 0;
    for (int round = 0; round < 40; round++) {
        g_autoptr(World) world = random_world(dice, 2 + round % 2, 10);
        g_autoptr(Planner) planner = planner_new(world);
        for (int i = 0; i < 20; i++) {
            g_autoptr(Request) request = random_request(dice, world, random_kind(dice, world, 3));
            g_autoptr(GError) error = NULL;
            g_autoptr(Route) route = planner_route(planner, request, NULL, &error);
            assert_is_best(world, request, route);
            if (!route) {
                g_assert_error(error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE);
                continue;
            }
            assert_simulates(world, request, route);
            found++;
        }
    }
    g_assert_cmpint(found, >, 250);
}

/* Questions about other places turn a flood this way and that, which must not change its answers.
 */
static Cost flood_cost(GRand *dice, Flood *flood, const World *world, Spot spot)
{
    for (int i = 0; i < 3; i++) {
        Spot other = {g_rand_int_range(dice, 0, (int)world->regions->len), DIRECTION_NONE};
        flood_reach(flood, other, g_rand_int_range(dice, 0, 5 * COST_WEEK));
    }
    Cost least = flood_least(flood, spot.region);
    Cost cost = flood_reach(flood, spot, COST_NEVER).cost;
    g_assert_cmpint(least, <=, cost);
    return cost;
}

static void test_floods_equal_the_search(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(17);
    int found = 0;
    for (int round = 0; round < 40; round++) {
        g_autoptr(World) world = random_world(dice, 2 + round % 2, 16);
        g_autoptr(Planner) planner = planner_new(world);
        for (int i = 0; i < 20; i++) {
            g_autoptr(Request) request = random_request(dice, world, random_kind(dice, world, 9));
            g_array_set_size(request->stops, 0);
            request->land_from = 0;
            g_autoptr(Query) query = query_new(world, request, NULL);
            g_autoptr(Route) route = planner_route(planner, request, NULL, NULL);
            if (query->start == query->target)
                continue;
            Spot start = {query->start, query->shore};
            Flood *forward = flood_new_forward(query, start, 0, (Focus){request->to, 1});
            Flood *backward = flood_new_backward(query, (Focus){request->to, 1});
            flood_add_goal(backward, query->target, 0);
            Cost there = COST_NEVER;
            for (Direction shore = 0; shore <= DIRECTION_NONE; shore++) {
                Cost cost = flood_cost(dice, forward, world, (Spot){query->target, shore});
                there = MIN(there, cost);
            }
            g_assert_cmpint(there, ==, route ? route->cost : COST_NEVER);
            g_assert_cmpint(flood_cost(dice, backward, world, start), ==, there);
            found += route != NULL;
            flood_free(forward);
            flood_free(backward);
        }
    }
    g_assert_cmpint(found, >, 250);
}

static void add_halts(GRand *dice, const World *world, Request *request)
{
    if (g_rand_boolean(dice))
        request_add_stop(request, (Stop){random_place(dice, world, TRAIT_SEA), true,
                                         g_rand_int_range(dice, 0, 3)});
    if (g_rand_int_range(dice, 0, 4) == 0) {
        request->trip = TRIP_ROUND;
        request->target_wait_weeks = g_rand_int_range(dice, 0, 2);
    }
}

static void test_heuristics_agree(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(3);
    int found = 0;
    for (int round = 0; round < 30; round++) {
        g_autoptr(World) world = random_world(dice, 2 + round % 2, round < 4 ? 70 : 24);
        g_autoptr(Planner) planner = planner_new(world);
        for (int i = 0; i < 30; i++) {
            g_autoptr(Request) request =
                random_request(dice, world, random_kind(dice, world, POINTS_MAX));
            add_halts(dice, world, request);
            request->unknown_is_sea = i % 7 == 0;
            request->heuristic = HEURISTIC_NONE;
            g_autoptr(Route) blind = planner_route(planner, request, NULL, NULL);
            for (request->heuristic = 0; request->heuristic < HEURISTIC_NONE;
                 request->heuristic++) {
                g_autoptr(Route) guided = planner_route(planner, request, NULL, NULL);
                assert_as_good(guided, blind);
            }
            g_autoptr(Route) behind = route_behind(planner, request);
            assert_as_good(behind, blind);
            if (!blind)
                continue;
            found++;
            if (!request->unknown_is_sea)
                assert_simulates(world, request, blind);
            request->heuristic = HEURISTIC_DEFAULT;
            request->weight = 1.5;
            g_autoptr(Route) hasty = route_for(world, request);
            g_assert_cmpint(hasty->cost, >=, blind->cost);
            g_assert_cmpint(hasty->cost, <=, blind->cost * 3 / 2);
        }
    }
    g_assert_cmpint(found, >, 200);
}

/* Eight times the stops, to and fro between the same two, take about eight times the nodes. */
static void test_work_grows_with_the_stops(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(7);
    g_autoptr(World) world = random_world(dice, 2, 70);
    g_autoptr(Planner) planner = planner_new(world);
    Coord from = random_place(dice, world, TRAIT_OPEN_SEA);
    Coord beside = {from.x + 1, from.y, 0};
    int64_t labels[2];
    for (int many = 0; many < 2; many++) {
        g_autoptr(Request) request = request_as("caravel", from, beside);
        for (int i = 0; i < (many ? 64 : 8); i++)
            request_add_stop(request, (Stop){.at = i % 2 ? from : beside, .halts = true});
        g_autoptr(Route) route = route_behind(planner, request);
        g_assert_cmpint(route_weeks(route), ==, (int)request->stops->len + 1);
        labels[many] = planner_stats(planner).expanded - planner_solver(planner)->forward.expanded;
    }
    g_assert_cmpint(labels[1], <=, 10 * labels[0]);
}

static void test_reach_equals_routes(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(4);
    g_autoptr(World) world = random_world(dice, 2, 16);
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(Request) request =
        request_as("longboat", random_place(dice, world, TRAIT_OPEN_SEA), AT(0, 0));
    g_autofree uint8_t *reach = planner_reach(planner, request, 3, NULL);
    int reached = 0;
    for (RegionId id = 0; (guint)id < world->regions->len; id++) {
        request->to = world_region(world, id)->at;
        int weeks = weeks_for(world, request);
        g_assert_cmpint(reach[id], ==, weeks <= 3 ? weeks : 0);
        reached += reach[id] > 0;
    }
    g_assert_cmpint(reached, >, 30);
}

/* The fewest weeks over every region in which the passengers could go ashore; 0 if there is none.
 */
static int best_over_landings(World *world, const Request *request)
{
    const Chart *chart = world_chart(world);
    int best = G_MAXINT;
    for (RegionId id = 0; id < chart->n_tiles; id++) {
        Coord landing = chart_coord(chart, id);
        g_autoptr(Request) sail = request_as(request->kind, request->from, landing);
        g_autoptr(Request) march = request_as(request->march_kind, landing, request->to);
        bool at_start = coord_equal(landing, request->from);
        bool at_target = coord_equal(landing, request->to);
        int by_sea =
            at_start || !(chart->tiles[id].traits & TRAIT_LAND) ? 0 : weeks_for(world, sail);
        int by_land = at_target || (!at_start && by_sea == 0) ? 0 : weeks_for(world, march);
        int held = !at_target && chart->tiles[id].traits & TRAIT_GUARDED;
        if ((at_start || by_sea > 0) && (at_target || by_land > 0))
            best = MIN(best, by_sea + held + by_land);
    }
    return best == G_MAXINT ? 0 : best;
}

static void test_march_equals_search_over_landings(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(5);
    int marched = 0;
    for (int round = 0; round < 120; round++) {
        g_autoptr(World) world = random_world(dice, 2, 12);
        Coord from = random_place(dice, world, TRAIT_SEA | TRAIT_LAND);
        g_autoptr(Request) request =
            request_as(round % 3 ? "caravel" : "boat", from, random_place(dice, world, TRAIT_LAND));
        request->march_kind = g_strdup(round % 2 ? "foot" : "rider");
        if (coord_equal(request->from, request->to))
            continue;
        int weeks = weeks_for(world, request);
        g_assert_cmpint(weeks, ==, best_over_landings(world, request));
        g_autoptr(Route) route = weeks > 0 ? route_for(world, request) : NULL;
        marched += route && route_leg(route, route->legs->len - 1)->marching;
    }
    g_assert_cmpint(marched, >, 30);
}

static void test_loops_are_lawful_on_every_lap(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(6);
    int loops = 0;
    for (int round = 0; round < 150; round++) {
        const char *rows = "........\n.pp..p..\n.pmp.pp.\n..p...f.\n....p...\n.f..mp..\n........";
        g_autoptr(World) map = sketch_map(2, rows);
        Coord home = random_place(dice, map, TRAIT_LAND);
        g_autoptr(World) world = sketch_world(2, rows);
        sketch_ship(world, home.x, home.y, 10, round % 2 ? "boat" : "longboat")->shore =
            (Direction)g_rand_int_range(dice, 0, 7);
        world_finish(world);
        g_autoptr(Request) request = request_for(10, random_place(dice, world, TRAIT_LAND));
        request->trip = TRIP_LOOP;
        request->home_wait_weeks = round % 3;
        if (weeks_for(world, request) == 0)
            continue;

        g_autoptr(Route) route = route_for(world, request);
        g_assert_cmpint(route->lap_start, >=, 0);
        guint weeks = route->legs->len;
        for (guint week = (guint)route->lap_start; week < weeks; week++) {
            Leg again = *route_leg(route, week);
            guint first_step = route->steps->len;
            for (guint i = 0; i < again.n_steps; i++) {
                RouteStep step = *route_step(route, again.first_step + i);
                g_array_append_val(route->steps, step);
            }
            again.first_step = first_step;
            g_array_append_val(route->legs, again);
        }
        assert_simulates(world, request, route);
        loops++;
    }
    g_assert_cmpint(loops, >, 80);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/properties/equals-exhaustive-search", test_equals_exhaustive_search);
    g_test_add_func("/properties/floods-equal-the-search", test_floods_equal_the_search);
    g_test_add_func("/properties/heuristics-agree", test_heuristics_agree);
    g_test_add_func("/properties/work-grows-with-the-stops", test_work_grows_with_the_stops);
    g_test_add_func("/properties/reach-equals-routes", test_reach_equals_routes);
    g_test_add_func("/properties/march-equals-search-over-landings",
                    test_march_equals_search_over_landings);
    g_test_add_func("/properties/loops-are-lawful-on-every-lap",
                    test_loops_are_lawful_on_every_lap);
    return g_test_run();
}

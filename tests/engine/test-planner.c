#include "tests/engine/journeys.h"

#include "engine/fleet/fleet.h"
#include "engine/route/follow.h"
#include "engine/search/straighten.h"

static World *open_sea(int size)
{
    g_autofree char *rows = square_rows('.', size);
    return sketch_map(2, rows);
}

static void test_straight_line(void)
{
    g_autoptr(World) world = open_sea(12);
    g_autoptr(Request) request = request_as("caravel", AT(1, 1), AT(9, 5));
    g_autoptr(Route) route = route_for(world, request);
    assert_course(route, "E NE E E NE|E E NE E E|NE E|");
}

/* The coming week is the last of the stormiest month. */
static void test_short_week_falls_into_the_stormier_month(void)
{
    g_autoptr(World) world = sketch_map(2, "........");
    sketch_seasons(world, 2);
    g_autoptr(Request) request = request_as("caravel", AT(0, 0), AT(7, 0));
    g_autoptr(Route) route = route_for(world, request);
    assert_course(route, "E E|E E E E E|");
}

static void test_spare_points_go_into_a_calmer_way(void)
{
    g_autoptr(World) world = sketch_map(2, "pppppp\n......\n......");
    g_autoptr(Request) request = request_as("caravel", AT(0, 2), AT(3, 2));
    g_autoptr(Route) route = route_for(world, request);
    g_assert_cmpint(route_weeks(route), ==, 1);
    g_assert_cmpuint(route->steps->len, ==, 4);
    g_assert_cmpint(route->open_sea_steps, ==, 1);
}

static void test_harbour_is_a_canal(void)
{
    g_autoptr(World) canal = sketch_map(2, "..H..");
    g_autoptr(World) isthmus = sketch_map(2, "..p..");
    g_autoptr(Request) request = request_as("caravel", AT(0, 0), AT(4, 0));
    g_autoptr(Route) route = route_for(canal, request);
    assert_course(route, "E E|E E|");
    g_assert_cmpint(weeks_for(isthmus, request), ==, 0);
}

static void test_week_ends_early_before_a_serpent(void)
{
    g_autoptr(World) world = sketch_world(2, "..........");
    sketch_monster(world, 5, 0, 1, "seaserpent");
    world_finish(world);
    g_autoptr(Request) request = request_as("caravel", AT(0, 0), AT(9, 0));
    g_autoptr(Route) reckless = route_for(world, request);
    g_assert_cmpint(reckless->dangers, ==, 1);
    g_assert_true(route_leg(reckless, 0)->warnings & WARNING_SERPENT);

    request_set(request, "danger", MODE_PREFER);
    g_autoptr(Route) careful = route_for(world, request);
    g_assert_cmpint(route_weeks(careful), ==, 3);
    g_assert_false(route_meets_danger(careful));
    g_assert_cmpint(careful->dangers, ==, 0);
    g_assert_true(route_leg(careful, 0)->needs_pause);

    int weeks[CONDITIONS_MAX];
    g_autoptr(Planner) planner = planner_new(world);
    planner_condition_costs(planner, request, careful, weeks);
    g_assert_cmpint(weeks[condition_find("danger")], ==, 1);
    g_assert_cmpint(weeks[condition_find("coast")], ==, 0);
}

static void test_sightings_age(void)
{
    for (int age = SIGHTING_WEEKS; age <= SIGHTING_WEEKS + 1; age++) {
        g_autoptr(World) world = sketch_world(2, "ppp");
        sketch_guard(world, 1, 0, 1);
        g_array_index(world->units, Unit, 0).turn = SKETCH_TURN - age;
        world_finish(world);
        g_autoptr(Request) request = request_as("rider", AT(0, 0), AT(2, 0));
        request_set(request, "danger", MODE_STRICT);
        g_assert_cmpint(weeks_for(world, request), ==, age > SIGHTING_WEEKS);
    }
}

static void test_stops_and_waits(void)
{
    g_autoptr(World) world = sketch_map(2, "p.....p");
    g_autoptr(Request) request = request_as("caravel", AT(0, 0), AT(6, 0));
    request_add_stop(request, (Stop){AT(2, 0), true, 1});
    request->trip = TRIP_ROUND;
    request->target_wait_weeks = 2;
    g_autoptr(Route) route = route_for(world, request);
    assert_course(route, "E E||E E E E|||W W W W W|W|");
    g_assert_cmpuint(route_leg(route, 1)->stops_passed, ==, 1);
    g_assert_cmpuint(route_leg(route, 2)->stops_passed, ==, 2);

    g_autoptr(Request) under_way = request_copy(request);
    under_way->from = AT(6, 0);
    under_way->stops_passed = 2;
    under_way->start_wait_weeks = 1;
    under_way->has_home = true;
    g_autoptr(Route) rest = route_for(world, under_way);
    assert_course(rest, "|W W W W W|W|");
}

static void test_follow_names_week_and_cause(void)
{
    g_autoptr(World) before = sketch_map(2, "......H");
    g_autoptr(World) after = sketch_map(2, "......m");
    g_autoptr(Request) request = request_as("caravel", AT(0, 0), AT(6, 0));
    g_autoptr(Route) route = route_for(before, request);
    g_autoptr(Planner) planner = planner_new(after);
    g_autoptr(GError) error = NULL;
    g_assert_null(planner_follow(planner, request, route->course, -1, &error));
    assert_contains(error->message, "Week 2: A Caravel cannot land on Mountains");
}

static void test_reasons(void)
{
    static const struct {
        const char *rows, *kind, *condition, *reason;
    } cases[] = {
        {"...m\n...p", "caravel", NULL,
         "cannot land on Mountains, and Mountains (3,0) has no harbour that we can use. The "
         "nearest landing is Plain (3,1)."},
        {"p..p", "foot", NULL, "No known way over land leads to Plain (3,0)."},
        {"ppp.", "foot", NULL, "Ocean (3,0) is sea, and the unit has no ship."},
        {".. .", "caravel", NULL, "No known way that this ship can sail leads to Ocean (3,0)."},
        {"...@", "caravel", NULL, "wrecks ships"},
        {"...#", "caravel", NULL, "Nobody can enter Firewall (3,0)."},
        {"p...", "boat", "coast", "“Keep to the coast” rules it out; without it, 2 weeks."},
        {"p..p", "boat", "stop-on-land", "“End weeks on land” rules it out; without it, 2 weeks."},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(World) world = sketch_map(2, cases[i].rows);
        g_autoptr(Request) request = request_as(cases[i].kind, AT(0, 0), AT(3, 0));
        if (cases[i].condition)
            request_set(request, cases[i].condition, MODE_STRICT);
        Advice advice;
        g_autofree char *reason = reason_for(world, request, &advice);
        assert_contains(reason, cases[i].reason);
        g_assert_cmpint(advice.has_landing, ==, i == 0);
        g_assert_cmpint(advice.condition, ==,
                        cases[i].condition ? condition_find(cases[i].condition) : -1);
    }
}

/* The boat could end its first week on the volcano, or at sea. */
static void test_advice_gives_up_safety_last(void)
{
    g_autoptr(World) world = sketch_map(2, "p...p\n V");
    g_autoptr(Request) request = request_as("boat", AT(0, 0), AT(3, 0));
    request_set(request, "stop-on-land", MODE_STRICT);
    g_assert_cmpint(weeks_for(world, request), ==, 2);
    request_set(request, "danger", MODE_STRICT);
    Advice advice;
    g_free(reason_for(world, request, &advice));
    g_assert_cmpint(advice.condition, ==, condition_find("stop-on-land"));
}

static void test_advice_on_a_closed_stop(void)
{
    static const struct {
        const char *rows;
        int stop;
        bool march;
    } cases[] = {
        {"..m.p\n..p..\n.....", 0, false},
        {"..m.m\n..p..\n.....", 0, true},
        {"....m\n....p", -1, true},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(World) world = sketch_map(2, cases[i].rows);
        g_autoptr(Request) request = request_as("caravel", AT(0, 0), AT(4, 0));
        Stop stop = {.at = AT(2, 0)};
        g_array_append_val(request->stops, stop);
        Advice advice;
        g_autofree char *reason = reason_for(world, request, &advice);
        assert_contains(reason, "The nearest landing is Plain");
        g_assert_cmpint(advice.stop, ==, cases[i].stop);
        g_assert_cmpint(advice.march, ==, cases[i].march);
    }
}

static void test_components_spare_the_search(void)
{
    g_autoptr(World) world = sketch_map(2, "....m...\n....m...\n....m...");
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(Request) request = request_as("boat", AT(0, 0), AT(7, 2));
    Advice advice;
    g_assert_null(planner_route(planner, request, &advice, NULL));
    g_assert_cmpint(planner_stats(planner).expanded, ==, 0);
    g_assert_true(advice.unknown);
}

/* The landing that is nearest to the target lies on the sea that the ship cannot get to. */
static void test_wrong_shore_is_named(void)
{
    static const struct {
        Direction shore;
        const char *reason;
    } cases[] = {
        {DIRECTION_W, "wrong shore to leave for Ocean (4,0). The nearest landing is Plain (2,0)."},
        {DIRECTION_NE, NULL},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(World) world = sketch_world(2, "p.p..p");
        sketch_ship(world, 2, 0, 10, "boat")->shore = cases[i].shore;
        world_finish(world);
        g_autoptr(Planner) planner = planner_new(world);
        g_autoptr(Request) request = request_for(10, AT(4, 0));
        g_autoptr(GError) error = NULL;
        g_autoptr(Route) route = planner_route(planner, request, NULL, &error);
        g_assert_cmpint(route == NULL, ==, cases[i].reason != NULL);
        if (route)
            continue;
        assert_contains(error->message, cases[i].reason);
        g_assert_cmpint(planner_stats(planner).expanded, ==, 0);
    }
}

static void test_unknown_sea(void)
{
    g_autoptr(World) world = sketch_map(2, "p.     .p");
    g_autoptr(Request) request = request_as("caravel", AT(0, 0), AT(8, 0));
    g_assert_cmpint(weeks_for(world, request), ==, 0);
    request->unknown_is_sea = true;
    g_autoptr(Route) across = route_for(world, request);
    assert_course(across, "E E E E E|E E E|");
    g_assert_true(route_leg(across, 0)->warnings & WARNING_GAMBLE);
    g_assert_true(route_step(across, 1)->uncharted);

    request->to = AT(0, -5000);
    g_assert_cmpint(weeks_for(world, request), ==, 1000);
}

static void test_nearest(void)
{
    g_autoptr(World) world = sketch_map(2, "mmmmmmmmm\nmmmmpmmHm\nm.......m\nmmmmmmmmm");
    g_autoptr(Request) request = request_as("caravel", AT(1, 2), AT(0, 0));
    request->goal = GOAL_LANDING;
    g_autoptr(Route) landing = route_for(world, request);
    g_assert_true(coord_equal(route_end(landing), AT(4, 1)));
    request->goal = GOAL_HARBOUR;
    g_autoptr(Route) harbour = route_for(world, request);
    g_assert_true(coord_equal(route_end(harbour), AT(7, 1)));
    request->goal = GOAL_FRONTIER;
    g_assert_cmpint(weeks_for(world, request), ==, 0);

    g_autoptr(World) sea = open_sea(9);
    request->from = AT(4, 2);
    g_autoptr(Route) frontier = route_for(sea, request);
    g_assert_cmpuint(frontier->steps->len, ==, 2);
    g_assert_cmpint(route_end(frontier).y, ==, 0);
}

static void test_nearest_harbour_is_spared_as_a_target(void)
{
    g_autoptr(World) world = sketch_world(2, "ppH");
    sketch_guard(world, 2, 0, 30);
    world_finish(world);
    g_autoptr(Request) request = request_as("foot", AT(0, 0), AT(0, 0));
    request->goal = GOAL_HARBOUR;
    request_set(request, "danger", MODE_STRICT);
    g_autoptr(Route) route = route_for(world, request);
    assert_course(route, "E|E|");
    g_assert_cmpint(route->dangers, ==, 0);
    g_assert_true(route_meets_danger(route));
}

static void test_round_trip_calls_twice_to_save_a_price(void)
{
    g_autoptr(World) world = sketch_map(2, "ppp");
    g_autoptr(Request) request = request_as("foot", AT(0, 0), AT(1, 0));
    request->trip = TRIP_ROUND;
    request->land_from = direction_bit(DIRECTION_E);
    request_set(request, "landing", MODE_PREFER);
    request->prices[condition_find("landing")] = 3 * COST_WEEK;
    g_autoptr(Route) route = route_for(world, request);
    assert_course(route, "E|E|W|W|");
    g_assert_cmpint(route->cost, ==, 400);
    g_assert_cmpuint(route_leg(route, 1)->stops_passed, ==, 0);
}

static void test_wrapping_world(void)
{
    g_autoptr(World) world = sketch_world(2, "p...................");
    Wrap wraps[] = {{AT(-1, 0), AT(19, 0)}, {AT(20, 0), AT(0, 0)}};
    g_array_append_vals(world->wraps, wraps, G_N_ELEMENTS(wraps));
    world_finish(world);
    g_autoptr(Request) request = request_as("boat", AT(0, 0), AT(17, 0));
    g_autoptr(Route) route = route_for(world, request);
    assert_course(route, "W W|W|");
    g_assert_cmpint(world_distance(world, AT(0, 0), AT(17, 0)), ==, 3);
}

static void test_unknown_sea_at_the_seam(void)
{
    g_autoptr(World) world = sketch_world(2, " .#.....\n.##.....");
    Wrap wrap = {AT(-1, 0), AT(7, 0)};
    g_array_append_val(world->wraps, wrap);
    world_finish(world);
    g_autoptr(Request) request = request_as("boat", AT(7, 0), AT(1, 0));
    request->unknown_is_sea = true;
    g_autoptr(Route) route = route_for(world, request);
    assert_course(route, "E E|");
}

/* The world wraps from east to west only, and the target lies north of all that is known. */
static void test_unknown_target_beyond_the_seam(void)
{
    g_autoptr(World) world = sketch_world(2, "........");
    Wrap wrap = {AT(-1, 0), AT(7, 0)};
    g_array_append_val(world->wraps, wrap);
    world_finish(world);
    for (int x = 1; x < 20; x += 8) {
        g_autoptr(Request) request = request_as("boat", AT(1, 0), AT(x, 2));
        request->unknown_is_sea = true;
        g_autoptr(Route) route = route_for(world, request);
        assert_course(route, "NE NE|");
    }
}

/* The straight way enters the target from the preferred side, but over open sea, and only in
 * passing. */
static void test_straightening_costs_nothing(void)
{
    g_autoptr(World) world = sketch_map(2, "..p.\n....\n....\n....");
    g_autoptr(Request) request = request_as("caravel", AT(0, 1), AT(1, 2));
    request_add_stop(request, (Stop){.at = AT(2, 2)});
    request_set(request, "coast", MODE_PREFER);
    request_set(request, "landing", MODE_PREFER);
    request->land_from = direction_bit(DIRECTION_W);
    g_autoptr(Query) query = query_new(world, request, NULL);
    const guint8 marks[] = {DIRECTION_E, DIRECTION_NE, DIRECTION_E, DIRECTION_W, COURSE_WEEK_END};
    g_autoptr(GByteArray) course = g_byte_array_append(g_byte_array_new(), marks, sizeof marks);
    g_autoptr(Route) before = route_of_course(query, course, NULL);
    straighten(query, course);
    g_autoptr(Route) after = route_of_course(query, course, NULL);
    g_assert_cmpint(after->cost, ==, before->cost);
}

static void test_planes_are_apart(void)
{
    g_autoptr(World) world = sketch_world(2, "pp");
    sketch_region(world, 1, 0)->at.plane = 1;
    world_finish(world);
    g_autoptr(Request) request = request_as("foot", AT(0, 0), (Coord){1, 0, 1});
    g_autofree char *reason = reason_for(world, request, NULL);
    assert_contains(reason, "plane");
}

static void test_passengers_march(void)
{
    g_autoptr(World) world = sketch_world(2, "....ppm");
    sketch_ship(world, 0, 0, 10, "caravel");
    sketch_unit(world, 0, 0, 20, "human")->ship = 10;
    sketch_guard(world, 4, 0, 30);
    world_finish(world);
    g_autoptr(Request) request = request_for(20, AT(6, 0));
    Advice advice;
    g_autofree char *reason = reason_for(world, request, &advice);
    assert_contains(reason, "passenger at sea");
    g_assert_true(advice.march);

    g_array_append_val(request->marchers, request->unit);
    g_autoptr(Route) route = route_for(world, request);
    assert_course(route, "E E E E|>|E|E|");
    g_assert_cmpint(route->unit, ==, 10);
    g_assert_true(route_leg(route, 1)->needs_leave);
}

static void test_marchers_ashore_go_on_without_the_ship(void)
{
    g_autoptr(World) world = sketch_world(2, ".ppp");
    sketch_ship(world, 1, 0, 10, "caravel");
    sketch_unit(world, 1, 0, 20, "human");
    world_finish(world);
    g_autoptr(Request) request = request_for(10, AT(3, 0));
    g_array_append_vals(request->marchers, &(Id){20}, 1);
    g_autoptr(Route) route = route_for(world, request);
    assert_course(route, ">E|E|");
    g_assert_true(route_leg(route, 0)->marching);
}

static void test_lighthouse_shines_over_gaps(void)
{
    g_autoptr(World) world =
        sketch_world(2, ".. ......\n. . .....\n.. .p. ..\n.  ......\n.........\n.........");
    sketch_building(world, 4, 2, TERM_LIGHTHOUSE, 100, SKETCH_STRANGER);
    world_finish(world);
    const Chart *chart = world_chart(world);
    for (RegionId id = 0; id < chart->n_tiles; id++) {
        int32_t away = coord_distance(chart_coord(chart, id), AT(4, 2));
        g_assert_cmpint(!(chart->tiles[id].traits & TRAIT_UNLIT), ==, away >= 1 && away <= 3);
    }
}

static Route *storm_route(int age, const char *type, int32_t turn, int lighthouse, int64_t cargo)
{
    g_autoptr(World) world = sketch_world(age, "p.......p");
    sketch_seasons(world, age);
    world->turn = turn;
    sketch_ship(world, 0, 0, 10, type)->cargo = cargo;
    sketch_building(world, 8, 0, TERM_LIGHTHOUSE, lighthouse, SKETCH_STRANGER);
    world_finish(world);
    g_autoptr(Request) request = request_for(10, AT(8, 0));
    return route_for(world, request);
}

/* The regions 2 to 6 are open sea, so the steps into 3 to 7 are exposed. */
static void test_storm_chances_by_hand(void)
{
    /* Month 0 has 60, so 5 × 60 / 5 = 60 in 10,000: three steps in one week and two in the next. */
    g_autoptr(Route) caravel = storm_route(2, "caravel", 184, 9, 294000);
    g_assert_cmpfloat_with_epsilon(route_leg(caravel, 0)->storm_chance, 0.017892216, 1e-9);
    g_assert_cmpfloat_with_epsilon(caravel->storm_chance, 0.029642154, 1e-9);
    g_assert_cmpuint(route_leg(caravel, 0)->warnings, ==, WARNING_OPEN_SEA);

    /* Turn 199 begins month 5, which has 80, so 5 × 80 / 7 = 57. A lighthouse of 10 covers
     * 6 and 7, which leaves three steps, all within the trireme's first week. */
    g_autoptr(Route) trireme = storm_route(2, "trireme", 199, 10, 196001);
    g_assert_cmpfloat_with_epsilon(trireme->storm_chance, 1 - 0.9943 * 0.9943 * 0.9943, 1e-12);
    g_assert_true(route_leg(trireme, 0)->warnings & WARNING_STORM_OVERLOAD);

    /* A cog halves 5 × 60 / 4 = 75, rounded up to 38, for two steps in turn 3, and 5 × 10 / 4 = 12
     * for three in turn 4. */
    g_autoptr(Route) cog = storm_route(3, "cog", 3, 0, 0);
    g_assert_cmpfloat_with_epsilon(cog->storm_chance,
                                   1 - 0.9962 * 0.9962 * 0.9994 * 0.9994 * 0.9994, 1e-12);
}

static void test_safest_and_fastest(void)
{
    g_autoptr(World) world = sketch_map(2, "p.........p\n...........\n...........\nmmmmmmmmmmm");
    g_autoptr(Request) request = request_as("caravel", AT(0, 0), AT(10, 0));
    g_autoptr(Request) fastest = request_fastest(request);
    g_autoptr(Request) safest = request_safest(request);
    g_autoptr(Route) fast = route_for(world, fastest);
    g_autoptr(Route) safe = route_for(world, safest);
    g_assert_cmpint(route_weeks(fast), ==, 2);
    g_assert_cmpint(route_weeks(safe), ==, 3);
    g_assert_cmpfloat(safe->storm_chance, <, fast->storm_chance / 3);
}

static void test_trace_replays_the_search(void)
{
    g_autoptr(World) world = open_sea(12);
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(Request) request = request_as("boat", AT(1, 1), AT(9, 1));
    int64_t closed[HEURISTIC_NONE + 1] = {0};
    for (request->heuristic = 0; request->heuristic <= HEURISTIC_NONE; request->heuristic++) {
        g_autoptr(GArray) trace = g_array_new(FALSE, FALSE, sizeof(TraceEvent));
        g_autoptr(Route) route = planner_trace(planner, request, trace, NULL);
        for (guint i = 0; i < trace->len; i++)
            closed[request->heuristic] += g_array_index(trace, TraceEvent, i).closed;
        const TraceEvent *last = &g_array_index(trace, TraceEvent, trace->len - 1);
        g_assert_cmpint(closed[request->heuristic], ==, planner_stats(planner).expanded);
        g_assert_true(coord_equal(last->at, request->to));
        g_assert_cmpint(last->g, ==, route->cost);
        g_assert_cmpint(last->parent, ==, DIRECTION_W);
    }
    g_assert_cmpint(closed[HEURISTIC_HEX] * 4, <, closed[HEURISTIC_NONE]);
}

static bool count_down(void *data)
{
    int *looks = data;
    return --*looks < 0;
}

/* Wherever a fleet is interrupted, it ends with routes or an error, and the planner stays sound. */
static void test_interrupt(void)
{
    g_autoptr(World) world = open_sea(12);
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(GPtrArray) requests = request_array_new();
    for (int y = 0; y < 4; y++)
        g_ptr_array_add(requests, request_as("caravel", AT(0, 0), AT(9, 5)));
    ((Request *)requests->pdata[0])->from = AT(2, 5);
    const FleetTerms terms[] = {{.max_per_region = 1},
                                {.max_per_region = 1, .method = FLEET_LOCAL_REPAIR},
                                {.max_per_region = 1, .arrive_together = true},
                                {.sail_together = true}};
    for (int i = 0; i < 80; i++) {
        int looks = i / 4;
        planner_set_interrupt(planner, count_down, &looks);
        g_autoptr(GError) error = NULL;
        g_autoptr(GPtrArray) routes = fleet_plan(planner, requests, &terms[i % 4], NULL, &error);
        g_assert_true(routes || (error && looks < 0));
        if (i < 4)
            g_assert_cmpint(planner_stats(planner).expanded, ==, 0);
    }
    planner_set_interrupt(planner, NULL, NULL);
    g_autoptr(Route) route = planner_route(planner, requests->pdata[0], NULL, NULL);
    g_assert_cmpint(route_weeks(route), ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/planner/straight-line", test_straight_line);
    g_test_add_func("/planner/short-week-falls-into-the-stormier-month",
                    test_short_week_falls_into_the_stormier_month);
    g_test_add_func("/planner/spare-points-go-into-a-calmer-way",
                    test_spare_points_go_into_a_calmer_way);
    g_test_add_func("/planner/harbour-is-a-canal", test_harbour_is_a_canal);
    g_test_add_func("/planner/week-ends-early-before-a-serpent",
                    test_week_ends_early_before_a_serpent);
    g_test_add_func("/planner/sightings-age", test_sightings_age);
    g_test_add_func("/planner/stops-and-waits", test_stops_and_waits);
    g_test_add_func("/planner/follow-names-week-and-cause", test_follow_names_week_and_cause);
    g_test_add_func("/planner/reasons", test_reasons);
    g_test_add_func("/planner/advice-gives-up-safety-last", test_advice_gives_up_safety_last);
    g_test_add_func("/planner/lighthouse-shines-over-gaps", test_lighthouse_shines_over_gaps);
    g_test_add_func("/planner/advice-on-a-closed-stop", test_advice_on_a_closed_stop);
    g_test_add_func("/planner/components-spare-the-search", test_components_spare_the_search);
    g_test_add_func("/planner/wrong-shore-is-named", test_wrong_shore_is_named);
    g_test_add_func("/planner/unknown-sea", test_unknown_sea);
    g_test_add_func("/planner/nearest", test_nearest);
    g_test_add_func("/planner/round-trip-calls-twice-to-save-a-price",
                    test_round_trip_calls_twice_to_save_a_price);
    g_test_add_func("/planner/nearest-harbour-is-spared-as-a-target",
                    test_nearest_harbour_is_spared_as_a_target);
    g_test_add_func("/planner/wrapping-world", test_wrapping_world);
    g_test_add_func("/planner/unknown-sea-at-the-seam", test_unknown_sea_at_the_seam);
    g_test_add_func("/planner/unknown-target-beyond-the-seam", test_unknown_target_beyond_the_seam);
    g_test_add_func("/planner/straightening-costs-nothing", test_straightening_costs_nothing);
    g_test_add_func("/planner/planes-are-apart", test_planes_are_apart);
    g_test_add_func("/planner/passengers-march", test_passengers_march);
    g_test_add_func("/planner/marchers-ashore-go-on-without-the-ship",
                    test_marchers_ashore_go_on_without_the_ship);
    g_test_add_func("/planner/storm-chances-by-hand", test_storm_chances_by_hand);
    g_test_add_func("/planner/safest-and-fastest", test_safest_and_fastest);
    g_test_add_func("/planner/trace-replays-the-search", test_trace_replays_the_search);
    g_test_add_func("/planner/interrupt", test_interrupt);
    return g_test_run();
}

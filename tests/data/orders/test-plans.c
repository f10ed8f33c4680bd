#include "data/orders/check.h"
#include "data/orders/standing.h"
#include "data/plans/body.h"
#include "engine/plans/replan.h"
#include "tests/data/orders/voyage.h"
#include "tests/support/outside.h"

#include <string.h>

static const char sea[] = "..............\n"
                          "..............\n"
                          "p............p\n"
                          "..............\n"
                          "..............";

static void assert_state(const Voyage *voyage, Plan *plan, PlanState state, const char *cause)
{
    g_autoptr(PlanStatus) status = plan_assess(voyage->planner, plan);
    const char *told = status->cause ? status->cause : "no cause";
    g_test_message("%s", told);
    g_assert_cmpint(status->state, ==, state);
    g_assert_cmpint(status->remaining != NULL, ==, state == PLAN_ON_COURSE);
    if (cause)
        assert_contains(told, cause);
}

static void play(Voyage *voyage, Plan *plan, ExportStyle style)
{
    g_autoptr(Export) export = voyage_export(voyage, plan, NULL, (ExportOptions){.style = style});
    g_assert_cmpuint(export->n_left_out, ==, 0);
    g_autoptr(OrderFile) file = order_file_scan(export->change->after, voyage->world);
    g_autoptr(OrderCheck) check = voyage_check(voyage, file);
    for (guint i = 0; i < check->findings->len; i++) {
        const Finding *finding = &g_array_index(check->findings, Finding, i);
        g_assert_cmpstr(finding->cause, ==, finding->unit ? "unknown-region" : "password");
    }
    voyage_turn(voyage, export->change->after);
}

/* The repaired plan, or NULL if there was nothing to do or no route. */
static Plan *repair(const Voyage *voyage, Plan *plan, const char *message)
{
    g_autoptr(PlanStatus) status = plan_assess(voyage->planner, plan);
    g_autoptr(GPtrArray) statuses = g_ptr_array_new();
    g_ptr_array_add(statuses, status);
    g_autoptr(GPtrArray) repairs =
        plans_replan(voyage->planner, statuses, &(Replan){.reason = REPLAN_REPAIR});
    const Revision *done = repairs->len > 0 ? repairs->pdata[0] : NULL;
    if (message)
        assert_contains(done ? done->message : "", message);
    return done && done->plan ? plan_ref(done->plan) : NULL;
}

static void tell_of_storm(World *world, const Voyage *voyage G_GNUC_UNUSED)
{
    Event storm = {.kind = EVENT_STORM, .turn = world->turn, .ship = CAPTAIN};
    g_array_append_val(world->events, storm);
}

static void tell_of_no_orders(World *world, const Voyage *voyage G_GNUC_UNUSED)
{
    g_array_append_vals(world->events, &(Event){.kind = EVENT_NO_ORDERS, .turn = world->turn}, 1);
}

static void test_missing_orders_explain_only_a_standstill(void)
{
    g_auto(Voyage) voyage = voyage_at(sea, 0, 2);
    voyage_report(&voyage);
    g_autoptr(Plan) plan = voyage_plan_to(&voyage, 13, 2);
    play(&voyage, plan, EXPORT_WEEKLY);
    voyage.alter = tell_of_no_orders;
    voyage_turn(&voyage, NULL);
    assert_state(&voyage, plan, PLAN_OFF_COURSE, "no orders");

    voyage.at.y = 0;
    voyage_report(&voyage);
    g_autoptr(PlanStatus) status = plan_assess(voyage.planner, plan);
    g_assert_true(g_str_has_prefix(status->cause, "It is in"));
}

static void test_storm_and_rejoining(void)
{
    g_auto(Voyage) voyage = voyage_at(sea, 0, 2);
    voyage_report(&voyage);
    g_autoptr(Plan) plan = voyage_plan_to(&voyage, 13, 2);
    play(&voyage, plan, EXPORT_ROUTE);
    assert_state(&voyage, plan, PLAN_ON_COURSE, NULL);
    g_assert_null(repair(&voyage, plan, NULL));

    voyage.at = (Coord){4, 4, 0};
    voyage.alter = tell_of_storm;
    voyage_report(&voyage);
    assert_state(&voyage, plan, PLAN_OFF_COURSE, "A storm drove it off");
    g_autoptr(Plan) repaired = repair(&voyage, plan, "still arrives in turn 1203");
    /* Two steps south-east reach the old line, and cost nothing. */
    g_assert_true(coord_equal(route_step(repaired->route, 1)->to, (Coord){6, 2, 0}));

    voyage.at = (Coord){1, 2, 0};
    voyage_report(&voyage);
    g_autoptr(Plan) late = repair(&voyage, plan, "turn 1204 instead of 1203");
    assert_state(&voyage, late, PLAN_ON_COURSE, NULL);
}

static void test_wrong_shore(void)
{
    g_auto(Voyage) voyage = voyage_at(".p.....", 0, 0);
    voyage_report(&voyage);
    g_autoptr(Request) request = voyage_request(1, 0);
    request->trip = TRIP_ROUND;
    g_autoptr(Plan) plan = voyage_plan(&voyage, request);
    play(&voyage, plan, EXPORT_WEEKLY);
    voyage.shore = DIRECTION_E;
    voyage_report(&voyage);
    assert_state(&voyage, plan, PLAN_OFF_COURSE, "shore");
}

static void test_gamble_and_faster_way(void)
{
    g_auto(Voyage) voyage = voyage_at(".......  ....\n"
                                      ".....#.  #...",
                                      0, 0);
    voyage_report(&voyage);
    g_autoptr(Request) request = voyage_request(12, 0);
    request->unknown_is_sea = true;
    g_autoptr(Plan) plan = voyage_plan(&voyage, request);
    voyage.map = ".......m.....\n"
                 ".....#...#...";
    play(&voyage, plan, EXPORT_ROUTE);
    assert_state(&voyage, plan, PLAN_BLOCKED, "cannot land");
    g_autoptr(Plan) repaired = repair(&voyage, plan, NULL);
    assert_state(&voyage, repaired, PLAN_ON_COURSE, NULL);

    g_auto(Voyage) detour = voyage_at("...  .\n...  .\n...  .\n......", 0, 0);
    voyage_report(&detour);
    g_autoptr(Plan) slow = voyage_plan_to(&detour, 5, 0);
    detour.map = "......\n......\n......\n......";
    voyage_report(&detour);
    g_autoptr(Plan) fast = repair(&detour, slow, "A faster way has opened");
    g_assert_cmpint(route_weeks(fast->route), ==, 1);
}

static void add_serpent(World *world, const Voyage *voyage G_GNUC_UNUSED)
{
    sketch_monster(world, 10, 2, 99, "seaserpent");
}

static void test_new_danger(void)
{
    g_auto(Voyage) voyage = voyage_at(sea, 0, 2);
    voyage_report(&voyage);
    g_autoptr(Plan) preferring = voyage_plan_to(&voyage, 13, 2);
    g_autoptr(Request) request = voyage_request(13, 2);
    request->modes[condition_find("danger")] = MODE_STRICT;
    g_autoptr(Plan) insisting = voyage_plan(&voyage, request);
    voyage.alter = add_serpent;
    play(&voyage, preferring, EXPORT_ROUTE);

    assert_state(&voyage, insisting, PLAN_BLOCKED, "rules out");
    assert_state(&voyage, preferring, PLAN_ON_COURSE, NULL);
    g_autoptr(Export) export = voyage_export(&voyage, preferring, NULL, (ExportOptions){0});
    assert_contains(g_array_index(export->notes, ExportNote, 0).message, "serpent");
    g_autoptr(Plan) safer = repair(&voyage, preferring, "a way round it");
    g_assert_cmpint(safer->route->dangers, ==, 0);
}

static void change_captain(World *world, const Voyage *voyage)
{
    voyage_ship(world)->captain = CREW;
    world_add_amount(world, &g_array_index(world->units, Unit, 1).skills, "Reiten", voyage->week);
}

static void sink(World *world, const Voyage *voyage G_GNUC_UNUSED)
{
    voyage_ship(world)->id = 77;
    Event sinking = {.kind = EVENT_SUNK, .turn = world->turn, .ship = CAPTAIN};
    g_array_append_val(world->events, sinking);
}

static void test_captain_changes_and_ship_sinks(void)
{
    g_auto(Voyage) voyage = voyage_at(sea, 0, 2);
    voyage_report(&voyage);
    g_autoptr(Plan) plan = voyage_plan_to(&voyage, 13, 2);
    voyage.alter = change_captain;
    play(&voyage, plan, EXPORT_ROUTE);
    g_autoptr(PlanStatus) status = plan_assess(voyage.planner, plan);
    g_assert_cmpint(status->state, ==, PLAN_ON_COURSE);
    g_assert_cmpint(status->unit, ==, CREW);

    voyage.alter = sink;
    voyage_report(&voyage);
    assert_state(&voyage, plan, PLAN_LOST, "has sunk");
}

static void overload(World *world, const Voyage *voyage G_GNUC_UNUSED)
{
    voyage_ship(world)->cargo = G_MAXINT32;
}

static void assert_as_if(const Voyage *voyage, Plan *plan, PlanState state, bool as_if)
{
    g_autoptr(PlanStatus) status = plan_assess(voyage->planner, plan);
    g_assert_cmpint(status->state, ==, state);
    g_assert_cmpint(status->as_if, ==, as_if);
}

static void test_as_if_ready(void)
{
    g_auto(Voyage) voyage = voyage_at(sea, 0, 2);
    voyage.alter = overload;
    voyage_report(&voyage);
    g_autoptr(Request) request = voyage_request(13, 2);
    request->adjustments.ready = true;
    g_autoptr(Plan) plan = voyage_plan(&voyage, request);
    assert_as_if(&voyage, plan, PLAN_ON_COURSE, true);

    voyage_turn(&voyage, NULL);
    assert_as_if(&voyage, plan, PLAN_OFF_COURSE, true);
    /* Once it has sailed, too much load is new trouble. */
    voyage.at = route_leg(plan->route, 0)->end;
    voyage_report(&voyage);
    assert_as_if(&voyage, plan, PLAN_BLOCKED, false);
    voyage.alter = NULL;
    voyage_report(&voyage);
    assert_as_if(&voyage, plan, PLAN_ON_COURSE, false);
}

static void test_repair_keeps_stops_that_remain(void)
{
    g_auto(Voyage) voyage = voyage_at(sea, 0, 2);
    voyage_report(&voyage);
    g_autoptr(Request) request = voyage_request(13, 2);
    Stop stops[] = {{{3, 0, 0}, true, 0}, {{8, 4, 0}, true, 2}};
    g_array_append_vals(request->stops, stops, G_N_ELEMENTS(stops));
    g_autoptr(Plan) plan = voyage_plan(&voyage, request);
    play(&voyage, plan, EXPORT_WEEKLY);
    voyage_turn(&voyage, NULL);
    g_autoptr(Plan) repaired = repair(&voyage, plan, NULL);
    g_assert_cmpuint(repaired->request->stops_passed, ==, 1);
    g_assert_cmpint(route_weeks(repaired->route), ==, route_weeks(plan->route) - 1);
}

static void test_adopting(void)
{
    static const struct {
        const char *order;
        int weeks, lap_start;
    } cases[] = {
        {"ROUTE O O O O O O O PAUSE PAUSE", 2, -1},
        {"ROUTE O O O O O O W W W W W W W O", 6, 2},
        {"ROUTE O O PAUSE W W PAUSE", 2, 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_auto(Voyage) voyage = voyage_at("p......p", i == 0 ? 0 : 1, 0);
        g_strlcpy(voyage.order, cases[i].order, sizeof voyage.order);
        voyage_report(&voyage);
        g_autoptr(GError) error = NULL;
        const Unit *captain = world_find_unit(voyage.world, CAPTAIN);
        g_autoptr(Plan) plan = standing_route_adopt(
            voyage.planner, captain, standing_long_order(voyage.world, NULL, captain), &error);
        g_assert_no_error(error);
        g_assert_cmpint(plan->route->lap_start < 0, ==, cases[i].lap_start < 0);
        for (int week = 0; week < (cases[i].lap_start < 0 ? cases[i].weeks : 15); week++) {
            assert_state(&voyage, plan, PLAN_ON_COURSE, NULL);
            voyage_turn(&voyage, NULL);
        }
        assert_state(&voyage, plan, cases[i].lap_start < 0 ? PLAN_ARRIVED : PLAN_ON_COURSE, NULL);
    }
}

/* Seeded worlds */

enum {
    SIDE = 12,
};

static char *random_map(GRand *random)
{
    GString *map = g_string_new(NULL);
    for (int i = 0; i < SIDE * SIDE; i++) {
        g_string_append_c(map, i == 0 ? 'p' : "...........ppm"[g_rand_int_range(random, 0, 14)]);
        if (i % SIDE == SIDE - 1)
            g_string_append_c(map, '\n');
    }
    return g_string_free(map, FALSE);
}

static Coord random_place(GRand *random)
{
    int x = g_rand_int_range(random, 1, SIDE);
    return (Coord){x, g_rand_int_range(random, 0, SIDE), 0};
}

static Request *random_request(GRand *random)
{
    Request *request = voyage_request(0, 0);
    request->to = random_place(random);
    request->trip = (Trip)g_rand_int_range(random, TRIP_ONE_WAY, TRIP_LOOP + 1);
    request->target_wait_weeks = g_rand_int_range(random, 0, 2);
    request->home_wait_weeks = g_rand_int_range(random, 0, 3);
    for (int i = g_rand_int_range(random, 0, 3); i > 0; i--) {
        Stop stop = {.at = random_place(random)};
        stop.halts = g_rand_boolean(random);
        stop.wait_weeks = stop.halts ? g_rand_int_range(random, 0, 3) : 0;
        g_array_append_val(request->stops, stop);
    }
    return request;
}

static Plan *stored_and_loaded(const Plan *plan)
{
    Frame frame = {.origins = {{11, -7, 0}}, .n_origins = 1};
    g_autofree char *body = body_of_plan(plan, &frame);
    return plan_of_body(body, &frame);
}

/* Drives the ship into a neighbouring sea, and returns whether it had one and a way on. */
static bool storm_and_repair(Voyage *voyage, Plan **plan, GRand *random)
{
    Coord pushed = coord_step(voyage->at, (Direction)g_rand_int_range(random, 0, N_DIRECTIONS));
    RegionId region = world_find_region(voyage->world, pushed);
    if (region == REGION_NONE || world_region(voyage->world, region)->terrain->kind != TERRAIN_SEA)
        return false;
    voyage->at = pushed;
    voyage->shore = DIRECTION_NONE;
    voyage_report(voyage);
    g_autoptr(PlanStatus) status = plan_assess(voyage->planner, *plan);
    g_autoptr(Route) fresh =
        status->request ? planner_route(voyage->planner, status->request, NULL, NULL) : NULL;
    if (!fresh)
        return false;
    Plan *repaired = repair(voyage, *plan, NULL);
    g_assert_nonnull(repaired);
    g_assert_cmpint(repaired->route->cost, <=, fresh->cost);
    g_assert_cmpint(route_weeks(repaired->route), <=, route_weeks(fresh));
    plan_unref(*plan);
    *plan = repaired;
    return true;
}

static void play_to_the_end(Voyage *voyage, Plan *plan, ExportStyle style)
{
    bool loops = plan->route->lap_start >= 0;
    for (int week = 0; week < route_weeks(plan->route) * (loops ? 3 : 1); week++) {
        assert_state(voyage, plan, PLAN_ON_COURSE, NULL);
        play(voyage, plan, style);
    }
    assert_state(voyage, plan, loops ? PLAN_ON_COURSE : PLAN_ARRIVED, NULL);
}

static void test_stops_at_the_start(void)
{
    for (Trip trip = TRIP_ONE_WAY; trip <= TRIP_LOOP; trip++) {
        for (int target = 0; target <= 13; target += 13) {
            g_auto(Voyage) voyage = voyage_at(sea, 0, 2);
            voyage_report(&voyage);
            g_autoptr(Request) request = voyage_request(target, 2);
            g_array_append_vals(request->stops, &(Stop){voyage.at, true, 2}, 1);
            request->trip = trip;
            request->target_wait_weeks = trip != TRIP_ONE_WAY;
            request->home_wait_weeks = trip == TRIP_LOOP;
            g_autoptr(Plan) plan = voyage_plan(&voyage, request);
            play_to_the_end(&voyage, plan, EXPORT_ROUTE);
        }
    }
}

static void test_exports_keep_plans_on_course(void)
{
    int played = 0;
    for (guint32 seed = 1; seed <= 300; seed++) {
        g_autoptr(GRand) random = g_rand_new_with_seed(seed);
        g_autofree char *map = random_map(random);
        g_autoptr(Request) request = random_request(random);
        g_auto(Voyage) voyage = voyage_at(map, 0, 0);
        voyage_report(&voyage);
        g_autoptr(Route) route = planner_route(voyage.planner, request, NULL, NULL);
        if (!route)
            continue;
        g_test_message("seed %u", seed);
        g_autoptr(Plan) made = plan_new(voyage.world, request, route);
        g_autoptr(Plan) plan = stored_and_loaded(made);
        ExportStyle style = seed % 2 ? EXPORT_ROUTE : EXPORT_WEEKLY;
        if (seed % 3 == 0) {
            for (int week = g_rand_int_range(random, 0, route_weeks(route)); week > 0; week--)
                play(&voyage, plan, style);
            if (!storm_and_repair(&voyage, &plan, random))
                continue;
        }
        play_to_the_end(&voyage, plan, style);
        played++;
    }
    g_assert_cmpint(played, >, 100);
}

static void test_loop_needs_one_export(void)
{
    g_auto(Voyage) voyage = voyage_at(sea, 0, 2);
    voyage_report(&voyage);
    g_autoptr(Request) request = voyage_request(13, 2);
    request->trip = TRIP_LOOP;
    g_autoptr(Plan) plan = voyage_plan(&voyage, request);
    play(&voyage, plan, EXPORT_ROUTE);
    play(&voyage, plan, EXPORT_ROUTE);
    g_assert_null(strstr(voyage.order, "PAUSE PAUSE"));
    for (int week = 0; week < 20; week++) {
        voyage_turn(&voyage, NULL);
        assert_state(&voyage, plan, PLAN_ON_COURSE, NULL);
    }
}

static void tell_of_mishaps(World *world, const Voyage *voyage G_GNUC_UNUSED)
{
    const Event events[] = {
        {.kind = EVENT_STORM, .turn = SKETCH_TURN, .ship = CAPTAIN},
        {.kind = EVENT_STORM, .turn = SKETCH_TURN + 1, .ship = CAPTAIN + 1},
        {.kind = EVENT_DRIFTED, .turn = SKETCH_TURN + 1, .ship = CAPTAIN},
        {.kind = EVENT_LANDING_REFUSED, .turn = SKETCH_TURN + 2, .ship = CAPTAIN},
    };
    g_array_append_vals(world->events, events, G_N_ELEMENTS(events));
}

static void tell_of_a_storm(World *world, const Voyage *voyage G_GNUC_UNUSED)
{
    Event storm = {.kind = EVENT_STORM,
                   .turn = SKETCH_TURN + 1,
                   .ship = CAPTAIN,
                   .has_place = true,
                   .at = {3, 2, 0}};
    g_array_append_val(world->events, storm);
}

static void test_stops_before_a_storm_are_passed(void)
{
    g_auto(Voyage) voyage = voyage_at(sea, 0, 2);
    voyage_report(&voyage);
    g_autoptr(Request) request = voyage_request(13, 2);
    Stop stops[] = {{{2, 2, 0}, false, 0}, {{3, 2, 0}, false, 0}};
    g_array_append_vals(request->stops, stops, G_N_ELEMENTS(stops));
    g_autoptr(Plan) plan = voyage_plan(&voyage, request);
    voyage.alter = tell_of_a_storm;
    voyage.at = (Coord){4, 3, 0};
    voyage.week = 1;
    voyage_report(&voyage);
    g_autoptr(Plan) repaired = repair(&voyage, plan, NULL);
    g_assert_cmpuint(repaired->request->stops_passed, ==, 1);
}

static void test_first_mishap_is_the_cause(void)
{
    g_auto(Voyage) voyage = voyage_at(sea, 0, 2);
    voyage_report(&voyage);
    g_autoptr(Plan) plan = voyage_plan_to(&voyage, 13, 2);
    voyage.alter = tell_of_mishaps;
    voyage.week = 2;
    voyage_report(&voyage);
    assert_state(&voyage, plan, PLAN_OFF_COURSE, "adrift");

    voyage.week = -1;
    voyage_report(&voyage);
    assert_state(&voyage, plan, PLAN_OFF_COURSE, "later report");
}

static void add_walker(World *world, const Voyage *voyage G_GNUC_UNUSED)
{
    sketch_unit(world, 0, 0, WALKER, "human");
}

static void make_walker_captain(World *world, const Voyage *voyage G_GNUC_UNUSED)
{
    sketch_unit(world, 0, 0, WALKER, "human")->ship = CAPTAIN;
    voyage_ship(world)->captain = WALKER;
}

static void test_walker_takes_command_and_vanishes(void)
{
    g_auto(Voyage) voyage = voyage_at("ppp\n...", 0, 0);
    voyage.alter = add_walker;
    voyage_report(&voyage);
    g_autoptr(Request) request = voyage_request(2, 0);
    request->unit = WALKER;
    g_autoptr(Plan) plan = voyage_plan(&voyage, request);

    voyage.alter = make_walker_captain;
    voyage_report(&voyage);
    assert_state(&voyage, plan, PLAN_BLOCKED, "become a captain");
    g_assert_null(repair(&voyage, plan, NULL));

    voyage.alter = NULL;
    voyage_report(&voyage);
    assert_state(&voyage, plan, PLAN_LOST, "no longer in the report");
}

static void test_nearest_of_a_kind_is_pinned(void)
{
    for (Trip trip = TRIP_ONE_WAY; trip <= TRIP_ROUND; trip++) {
        g_auto(Voyage) voyage = voyage_at("p......H", 0, 0);
        voyage_report(&voyage);
        g_autoptr(Request) request = voyage_request(0, 0);
        request->goal = GOAL_HARBOUR;
        request->trip = trip;
        g_autoptr(Plan) plan = voyage_plan(&voyage, request);
        g_assert_cmpint(plan->request->goal, ==, GOAL_REGION);
        g_assert_cmpint(plan->request->to.x, ==, 7);
    }
}

static void test_body(void)
{
    g_auto(Voyage) voyage = voyage_at(sea, 0, 2);
    voyage_report(&voyage);
    g_autoptr(Request) request = voyage_request(13, 2);
    request->modes[condition_find("coast")] = MODE_PREFER;
    g_array_append_vals(request->avoid, &(Coord){5, 2, 0}, 1);
    g_autoptr(Plan) plan = voyage_plan(&voyage, request);
    Frame before = {.n_origins = 0};
    Frame moved = {.origins = {{3, 1, 0}}, .n_origins = 1};
    g_autofree char *body = body_of_plan(plan, &before);
    g_autoptr(Plan) loaded = plan_of_body(body, &moved);
    g_assert_true(coord_equal(loaded->request->to, (Coord){10, 1, 0}));
    g_assert_true(coord_equal(g_array_index(loaded->request->avoid, Coord, 0), (Coord){2, 1, 0}));
    g_assert_true(coord_equal(route_end(loaded->route), (Coord){10, 1, 0}));
    g_assert_cmpint(loaded->request->modes[condition_find("coast")], ==, MODE_PREFER);

    body[strlen(body) / 2] = '\0';
    g_assert_null(plan_of_body(body, &moved));
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/plans/storm-and-rejoining", test_storm_and_rejoining);
    g_test_add_func("/plans/missing-orders", test_missing_orders_explain_only_a_standstill);
    g_test_add_func("/plans/wrong-shore", test_wrong_shore);
    g_test_add_func("/plans/gamble-and-faster-way", test_gamble_and_faster_way);
    g_test_add_func("/plans/new-danger", test_new_danger);
    g_test_add_func("/plans/captain-and-sinking", test_captain_changes_and_ship_sinks);
    g_test_add_func("/plans/as-if-ready", test_as_if_ready);
    g_test_add_func("/plans/stops-that-remain", test_repair_keeps_stops_that_remain);
    g_test_add_func("/plans/adopting", test_adopting);
    g_test_add_func("/plans/loop", test_loop_needs_one_export);
    g_test_add_func("/plans/stops-at-the-start", test_stops_at_the_start);
    g_test_add_func("/plans/stops-before-a-storm", test_stops_before_a_storm_are_passed);
    g_test_add_func("/plans/first-mishap", test_first_mishap_is_the_cause);
    g_test_add_func("/plans/walker", test_walker_takes_command_and_vanishes);
    g_test_add_func("/plans/nearest-of-a-kind", test_nearest_of_a_kind_is_pinned);
    g_test_add_func("/plans/body", test_body);
    g_test_add_func("/plans/seeded", test_exports_keep_plans_on_course);
    return g_test_run();
}

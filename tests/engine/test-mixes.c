/* Seeded properties of rare mixes: insects, potions and spells, in worlds that may wrap. */
#include "tests/engine/oracle.h"

#include "data/orders/movement.h"
#include "engine/search/solver.h"
#include "engine/travel/pace.h"
#include "engine/travel/simulate.h"

enum {
    MOVER = 5000
};

static void wrap_round(World *world, int size, bool both_ways)
{
    for (int y = both_ways ? -1 : 0; y < size + both_ways; y++) {
        for (int x = -1; x <= size; x++) {
            Wrap wrap = {AT(x, y), AT((x + size) % size, (y + size) % size)};
            if (!coord_equal(wrap.beyond, wrap.real))
                g_array_append_val(world->wraps, wrap);
        }
    }
}

static void enchant_land(GRand *dice, World *world)
{
    for (guint i = 0; i < world->regions->len; i++) {
        Region *region = &g_array_index(world->regions, Region, i);
        if (region->terrain->kind != TERRAIN_LAND)
            continue;
        region->magic_roads = one_in(dice, 4);
        if (region->buildings.count == 0 && one_in(dice, 6))
            sketch_building(world, region->at.x, region->at.y, TERM_HARBOUR,
                            world->rules->harbour_size, SKETCH_ALLY)
                ->unpaid = true;
    }
}

static Coord empty_place(GRand *dice, const World *world, bool on_land)
{
    while (true) {
        const Region *region =
            world_region(world, g_rand_int_range(dice, 0, (int)world->regions->len));
        TerrainKind kind = region->terrain->kind;
        if (region->reported_units.count == 0 &&
            (on_land ? kind == TERRAIN_LAND : kind != TERRAIN_FORBIDDEN))
            return region->at;
    }
}

static void add_ship(GRand *dice, World *world)
{
    Coord at = empty_place(dice, world, false);
    Ship *ship = sketch_ship(world, at.x, at.y, MOVER, one_in(dice, 2) ? "boat" : "longboat");
    ship->shore = (Direction)g_rand_int_range(dice, 0, DIRECTION_NONE + 1);
    ship->calm_weeks = ship->type->range < 3 ? g_rand_int_range(dice, 0, 4) : 0;
    ship->airborne = one_in(dice, 4);
    if (one_in(dice, 2))
        return;
    for (guint i = world->units->len - 2; i < world->units->len; i++) {
        Unit *sailor = &g_array_index(world->units, Unit, i);
        sailor->race = rules_race(world->rules, "insect");
        sailor->warmed = one_in(dice, 2);
    }
}

static void add_walker(GRand *dice, World *world)
{
    static const char *const races[] = {"human", "insect", "insect", "aquarian", "turtle", "eagle"};
    Coord at = empty_place(dice, world, true);
    int race = g_rand_int_range(dice, 0, G_N_ELEMENTS(races));
    Unit *unit = sketch_unit(world, at.x, at.y, MOVER, races[race]);
    unit->warmed = one_in(dice, 2);
    if (one_in(dice, 3)) {
        world_add_amount(world, &unit->potions, "Siebenmeilentee", g_rand_int_range(dice, 1, 4));
    } else if (one_in(dice, 2)) {
        world_add_amount(world, &unit->skills, "Reiten", 1);
        world_add_amount(world, &unit->items, "Pferd", 1);
    }
}

static World *random_mix(GRand *dice, int size, bool sails)
{
    World *world = random_sketch(dice, 2, size);
    enchant_land(dice, world);
    if (one_in(dice, 2))
        wrap_round(world, size, one_in(dice, 2));
    if (sails)
        add_ship(dice, world);
    else
        add_walker(dice, world);
    world_finish(world);
    return world;
}

static Coord place_near(GRand *dice, const World *world, Coord at, bool sails)
{
    Coord place;
    for (int i = 0; i == 0 || (i < 30 && !sails && world_distance(world, at, place) > 4); i++)
        place = random_place(dice, world, sails ? TRAIT_SEA | TRAIT_LAND : TRAIT_LAND);
    return place;
}

static Request *random_journey(GRand *dice, const World *world, bool sails)
{
    Coord start = world_region(world, world_find_unit(world, MOVER)->region)->at;
    Request *request = random_request(dice, world, sails ? "boat" : "foot");
    request->unit = MOVER;
    request->to = place_near(dice, world, start, sails);
    g_array_set_size(request->stops, 0);
    for (int i = 0; i < conditions_count(); i++)
        if (one_in(dice, 4))
            request->prices[i] = g_rand_int_range(dice, 0, 2);
    Stop stop = {place_near(dice, world, start, sails), one_in(dice, 2), 0};
    stop.wait_weeks = stop.halts ? g_rand_int_range(dice, 0, 3) : 0;
    if (one_in(dice, 2) && !coord_equal(stop.at, start) && !coord_equal(stop.at, request->to))
        request_add_stop(request, stop);
    return request;
}

static void test_equal_exhaustive_search(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(9);
    int found = 0;
    for (int round = 0; round < (g_test_thorough() ? 1200 : 200); round++) {
        g_autoptr(World) world = random_mix(dice, 8, round % 2);
        g_autoptr(Planner) planner = planner_new(world);
        for (int i = 0; i < 6; i++) {
            g_autoptr(Request) request = random_journey(dice, world, round % 2);
            g_autoptr(Route) route = planner_route(planner, request, NULL, NULL);
            g_test_message("round %d, request %d", round, i);
            assert_is_best(world, request, route);
            if (!route)
                continue;
            assert_simulates(world, request, route);
            found++;
        }
    }
    g_assert_cmpint(found, >, 400);
}

static void vary_journey(GRand *dice, Request *request, bool sails)
{
    request->trip = one_in(dice, 2) ? TRIP_ONE_WAY : TRIP_ROUND;
    request->target_wait_weeks = g_rand_int_range(dice, 0, 2);
    request->unknown_is_sea = one_in(dice, 5);
    if (one_in(dice, 5))
        request->goal = (Goal)g_rand_int_range(dice, GOAL_HARBOUR, GOAL_FRONTIER + 1);
    if (sails && request->trip == TRIP_ONE_WAY && one_in(dice, 3))
        request->march_kind = g_strdup("rider");
}

static void test_heuristics_agree(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(10);
    int found = 0;
    for (int round = 0; round < (g_test_thorough() ? 1200 : 150); round++) {
        g_autoptr(World) world = random_mix(dice, 16, round % 2);
        g_autoptr(Planner) planner = planner_new(world);
        for (int i = 0; i < 6; i++) {
            g_autoptr(Request) request = random_journey(dice, world, round % 2);
            vary_journey(dice, request, round % 2);
            g_test_message("round %d, request %d", round, i);
            g_autoptr(Route) guided = planner_route(planner, request, NULL, NULL);
            request->heuristic = HEURISTIC_NONE;
            g_autoptr(Route) blind = planner_route(planner, request, NULL, NULL);
            assert_as_good(guided, blind);
            found += blind != NULL;
            g_autoptr(Route) behind = route_behind(planner, request);
            assert_as_good(behind, blind);
        }
    }
    g_assert_cmpint(found, >, 300);
}

/* Carries out the route's ROUTE as the server does, for three laps if it loops. With `spells_last`,
 * every week is like the first. */
static void assert_carried_out(const World *world, const Route *route, bool spells_last)
{
    RouteReach reach;
    g_autofree char *order = movement_route_order(route, 0, "en", &reach);
    g_autoptr(GByteArray) marks = g_byte_array_new();
    g_assert_true(movement_parse(order, "en", marks, NULL, NULL));
    Traveller traveller = traveller_of_unit(world, world_find_unit(world, MOVER), NULL);
    WeekOutcome outcome = {.end = traveller.at, .shore = traveller.shore};
    for (guint week = 0; week < 3 * reach.weeks; week++) {
        outcome = simulate_week(world, &traveller, spells_last ? 0 : (int)week, outcome.end,
                                outcome.shore, marks);
        simulate_rotate(marks, outcome.n_steps);
        guint leg = reach.loops ? week % reach.weeks : MIN(week, reach.weeks - 1);
        g_assert_cmpint(outcome.refusal, ==, REFUSAL_NONE);
        g_assert_true(coord_equal(outcome.end, route_leg(route, leg)->end));
    }
}

static void test_orders_are_carried_out(void)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(12);
    int loops = 0;
    for (int round = 0; round < (g_test_thorough() ? 3000 : 200); round++) {
        g_autoptr(World) world = random_mix(dice, 10, round % 2);
        g_autoptr(Planner) planner = planner_new(world);
        /* The airship spell is known to last just one week. */
        bool airborne = world->ships->len > 0 && world_ship_at(world, 0)->airborne;
        for (int i = 0; i < 6; i++) {
            g_autoptr(Request) request = random_journey(dice, world, round % 2);
            g_test_message("round %d, request %d", round, i);
            request->trip = (Trip)(i % 3);
            g_autoptr(Route) route = planner_route(planner, request, NULL, NULL);
            if (!route || route_leg(route, 0)->n_steps == 0)
                continue;
            assert_carried_out(world, route, false);
            assert_carried_out(world, route, !airborne);
            loops += route->lap_start >= 0;
        }
    }
    g_assert_cmpint(loops, >, 100);
}

/* Haste for one of the two takes away the doubling: 6 points, and 8 once it has lapsed. */
static void test_astral_mage_waits_for_haste_to_lapse(void)
{
    g_autoptr(World) world = sketch_world(2, "pVVVp");
    for (int x = 0; x < 4; x++)
        sketch_road(world, x, 0, DIRECTION_E);
    Unit *mage = sketch_unit(world, 0, 0, MOVER, "human");
    mage->people = 2;
    mage->astral_haste = true;
    mage->haste = (Spell){.people = 1, .weeks = 2};
    for (guint i = 0; i < world->regions->len; i++)
        g_array_index(world->regions, Region, i).at.plane = 1;
    world_finish(world);
    g_autoptr(Request) request = request_for(MOVER, (Coord){4, 0, 1});
    request_set(request, "danger", MODE_STRICT);
    g_autoptr(Route) route = route_for(world, request);
    assert_course(route, "||E E E E|");
}

static void test_walker_waits_for_a_dear_road_to_vanish(void)
{
    g_autoptr(World) world = sketch_world(2, "pp");
    sketch_region(world, 0, 0)->magic_roads = true;
    world_finish(world);
    g_autoptr(Request) request = request_as("foot", AT(0, 0), AT(1, 0));
    g_autoptr(Query) query = query_new(world, request, NULL);
    query->movers[0].traveller.road_points = (uint8_t)(world->rules->walking_points + 1);
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(GByteArray) course = g_byte_array_new();
    g_assert_cmpint(solver_solve(planner_solver(planner), query, request, NULL, course), ==,
                    SEARCH_FOUND);
    g_assert_cmpint(course_weeks(course), ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/mixes/equal-exhaustive-search", test_equal_exhaustive_search);
    g_test_add_func("/mixes/heuristics-agree", test_heuristics_agree);
    g_test_add_func("/mixes/orders-are-carried-out", test_orders_are_carried_out);
    g_test_add_func("/mixes/astral-mage-waits-for-haste-to-lapse",
                    test_astral_mage_waits_for_haste_to_lapse);
    g_test_add_func("/mixes/walker-waits-for-a-dear-road-to-vanish",
                    test_walker_waits_for_a_dear_road_to_vanish);
    return g_test_run();
}

/* The expected values come from canwalk(), movement_speed() and travel_route() in the server's
 * move.c. */
#include "tests/engine/journeys.h"

#include "engine/travel/pace.h"
#include "engine/travel/simulate.h"

enum {
    WALKER = 20,
    SHIP = 10
};

typedef struct {
    const char *name;
    int32_t count;
} Held;

typedef struct {
    const char *race;
    int people, riding;
    int64_t weight;
    Held items[2];
    Held potion;
} Outfit;

static Unit *add_walker(World *world, Outfit outfit)
{
    Unit *unit = sketch_unit(world, 0, 0, WALKER, outfit.race);
    unit->people = outfit.people;
    unit->weight = outfit.weight;
    world_add_amount(world, &unit->skills, "Reiten", outfit.riding);
    for (size_t i = 0; i < G_N_ELEMENTS(outfit.items) && outfit.items[i].name; i++)
        world_add_amount(world, &unit->items, outfit.items[i].name, outfit.items[i].count);
    if (outfit.potion.name)
        world_add_amount(world, &unit->potions, outfit.potion.name, outfit.potion.count);
    return unit;
}

static int points_of(World *world, const Adjustments *adjustments)
{
    Traveller traveller = traveller_of_unit(world, world_find_unit(world, WALKER), adjustments);
    return traveller_first_points(world, &traveller);
}

static void test_points(void)
{
    static const struct {
        Outfit outfit;
        int points;
    } cases[] = {
        {{"human", 1, 0, 1540, {{0}}, {0}}, 4},
        {{"human", 1, 0, 1541, {{0}}, {0}}, 0},
        {{"troll", 1, 0, 3080, {{0}}, {0}}, 4},
        {{"goblin", 1, 0, 1041, {{0}}, {0}}, 0},
        {{"human", 1, 1, 7000, {{"Pferd", 1}}, {0}}, 6},
        {{"human", 1, 1, 7001, {{"Pferd", 1}}, {0}}, 4},
        {{"human", 1, 0, 6000, {{"Pferd", 1}}, {0}}, 4},
        {{"human", 1, 0, 11000, {{"Pferd", 2}}, {0}}, 0},
        {{"human", 1, 1, 16000, {{"Pferd", 3}}, {0}}, 4},
        {{"human", 1, 1, 28000, {{"Pferd", 2}, {"Wagen", 1}}, {0}}, 6},
        {{"human", 1, 1, 24001, {{"Streitross", 2}, {"Katapult", 1}}, {0}}, 4},
        {{"troll", 4, 0, 26320, {{"Wagen", 1}}, {0}}, 4},
        {{"human", 4, 0, 8000, {{"Wagen", 1}}, {0}}, 0},
        {{"human", 1, 5, 6000, {{"Elfenpferd", 1}}, {0}}, 9},
        {{"human", 1, 4, 6000, {{"Elfenpferd", 1}}, {0}}, 6},
        {{"human", 1, 5, 11000, {{"Elfenpferd", 1}, {"Pferd", 1}}, {0}}, 6},
        {{"human", 2, 0, 2000, {{"Feenstiefel", 2}}, {0}}, 8},
        {{"human", 2, 0, 2000, {{"Feenstiefel", 1}}, {0}}, 4},
        {{"human", 1, 1, 6000, {{"Feenstiefel", 1}, {"Pferd", 1}}, {"Siebenmeilentee", 1}}, 24},
        {{"human", 2, 0, 2000, {{0}}, {"Siebenmeilentee", 1}}, 4},
        {{"human", 1, 0, 28000, {{"Gürtel der Trollstärke", 2}}, {0}}, 4},
        {{"human", 1, 0, 28001, {{"Gürtel der Trollstärke", 2}}, {0}}, 0},
        {{"human", 1, 0, 3000, {{0}}, {"Goliathwasser", 1}}, 4},
        {{"human", 1, 0, 3001, {{0}}, {"Goliathwasser", 1}}, 0},
        /* A race's own speed counts only on foot. */
        {{"unicorn", 1, 0, 5000, {{0}}, {0}}, 8},
        {{"unicorn", 1, 1, 14000, {{"Pferd", 2}}, {0}}, 6},
        {{"eagle", 1, 0, 500, {{0}}, {0}}, 6},
        {{"dragon", 1, 0, 10000, {{"Feenstiefel", 1}}, {0}}, 6},
        /* Where the report gives no weight, what cannot be weighed rules out riding. */
        {{"human", 1, 1, UNREPORTED, {{"Pferd", 1}, {"Silber", 1000}}, {0}}, 6},
        {{"human", 1, 1, UNREPORTED, {{"Pferd", 1}, {"Rätsel", 1}}, {0}}, 4},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(World) world = sketch_world(2, "p");
        add_walker(world, cases[i].outfit);
        world_finish(world);
        g_test_message("case %zu", i);
        g_assert_cmpint(points_of(world, NULL), ==, cases[i].points);
    }
}

static void test_adjustments(void)
{
    g_autoptr(World) world = sketch_world(2, "p");
    add_walker(world, (Outfit){"human", 1, 1, 1900, {{0}}, {0}});
    world_finish(world);
    g_assert_cmpint(points_of(world, NULL), ==, 0);
    g_assert_cmpint(points_of(world, &(Adjustments){.ready = true}), ==, 4);
    g_assert_cmpint(points_of(world, &(Adjustments){.has_load = true, .load = 1000}), ==, 4);
    g_assert_cmpint(points_of(world, &(Adjustments){.has_horses = true, .horses = 1}), ==, 6);
}

static void test_horses_take_their_weight_along(void)
{
    g_autoptr(World) world = sketch_world(2, "p");
    add_walker(world, (Outfit){"human", 1, 0, 11000, {{"Pferd", 2}}, {0}});
    world_finish(world);
    g_assert_cmpint(points_of(world, NULL), ==, 0);
    g_assert_cmpint(points_of(world, &(Adjustments){.has_horses = true, .horses = 0}), ==, 4);
}

static void test_passengers_add_to_the_load(void)
{
    g_autoptr(World) world = sketch_world(2, "p");
    world_add_passenger(world,
                        add_walker(world, (Outfit){"human", 1, 1, 6000, {{"Pferd", 1}}, {0}}), 21);
    sketch_unit(world, 0, 0, 21, "troll");
    world_finish(world);
    g_assert_cmpint(points_of(world, NULL), ==, 4);
}

/* travel_route() runs again for each passenger, with its own race and the carrier's animals. */
static void test_passengers_narrow_the_way(void)
{
    static const struct {
        const char *row, *carrier, *passenger;
        int weeks;
    } cases[] = {
        {"p.p", "dragon", "owl", 1},    {"p.p", "dragon", "human", 0},
        {"ppp", "dragon", "human", 1},  {"ppp", "dragon", "peasant", 1},
        {"pgp", "dragon", "insect", 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(World) world = sketch_world(2, cases[i].row);
        world_add_passenger(world, sketch_unit(world, 0, 0, WALKER, cases[i].carrier), 21);
        sketch_unit(world, 0, 0, 21, cases[i].passenger);
        world_finish(world);
        g_autoptr(Request) request = request_for(WALKER, AT(2, 0));
        g_test_message("case %zu", i);
        g_assert_cmpint(weeks_for(world, request), ==, cases[i].weeks);
    }
}

static void test_astral_mage(void)
{
    static const struct {
        Outfit outfit;
        int32_t plane;
        int points;
    } cases[] = {
        {{"human", 1, 0, 1000, {{0}}, {0}}, 0, 4},
        {{"human", 1, 0, 1000, {{0}}, {0}}, 1, 8},
        /* It does not add to horses or boots, but tea adds to it. */
        {{"human", 1, 1, 6000, {{"Pferd", 1}}, {0}}, 1, 6},
        {{"human", 1, 0, 1000, {{"Feenstiefel", 1}}, {0}}, 1, 8},
        {{"human", 1, 0, 1000, {{0}}, {"Siebenmeilentee", 1}}, 1, 16},
        /* A familiar is of no school. */
        {{"nymph", 1, 0, 1000, {{0}}, {0}}, 1, 4},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(World) world = sketch_world(2, "p");
        add_walker(world, cases[i].outfit)->astral_haste = true;
        sketch_region(world, 0, 0)->at.plane = cases[i].plane;
        world_finish(world);
        g_test_message("case %zu", i);
        g_assert_cmpint(points_of(world, NULL), ==, cases[i].points);
    }
}

/* After coming ashore a swimmer walks no further that week, but would take to the sea again. */
static void test_swimmer_pauses_ashore(void)
{
    g_autoptr(World) world = sketch_world(2, ".p.\n p");
    add_walker(world, (Outfit){"turtle", 1, 0, 1600, {{"Feenstiefel", 1}}, {0}});
    world_finish(world);
    Traveller turtle = traveller_of_unit(world, world_find_unit(world, WALKER), NULL);
    g_autoptr(GByteArray) order = g_byte_array_new();
    course_append(order, DIRECTION_E, 2);
    g_assert_cmpuint(simulate_week(world, &turtle, 0, turtle.at, DIRECTION_NONE, order).n_steps, ==,
                     2);
    order->data[1] = DIRECTION_NE;
    g_assert_cmpuint(simulate_week(world, &turtle, 0, turtle.at, DIRECTION_NONE, order).n_steps, ==,
                     1);

    g_autoptr(Request) request = request_for(WALKER, AT(2, 0));
    g_autoptr(Route) route = route_for(world, request);
    assert_simulates(world, request, route);
}

static void test_roads(void)
{
    g_autoptr(World) world = sketch_world(2, "ppppp");
    sketch_road(world, 0, 0, DIRECTION_E);
    sketch_road(world, 1, 0, DIRECTION_E);
    sketch_region(world, 2, 0)->roads |= direction_bit(DIRECTION_E);
    world_finish(world);
    g_autoptr(Request) request = request_as("foot", AT(0, 0), AT(4, 0));
    g_autoptr(Route) route = route_for(world, request);
    assert_course(route, "E E|E|E|");
}

static void test_wall_blocks_from_either_side(void)
{
    g_autoptr(World) world = sketch_world(2, "pp");
    sketch_region(world, 1, 0)->walls = direction_bit(DIRECTION_W);
    world_finish(world);
    g_autoptr(Request) request = request_as("foot", AT(0, 0), AT(1, 0));
    g_autofree char *reason = reason_for(world, request, NULL);
    assert_contains(reason, "A wall blocks");
}

static void test_journeys(void)
{
    static const struct {
        const char *row;
        Outfit outfit;
        const char *course;
    } cases[] = {
        /* Tea is used up. */
        {"ppppppp", {"human", 2, 0, 2000, {{0}}, {"Siebenmeilentee", 5}}, "E E|E E|E|E|"},
        /* So is the strength that carries the load. */
        {"ppp", {"human", 1, 0, 3000, {{0}}, {"Goliathwasser", 1}}, NULL},
        {"p.mp", {"eagle", 1, 0, 500, {{0}}, {0}}, "E E|E|"},
        {"p.p", {"human", 1, 0, 1000, {{0}}, {0}}, NULL},
        /* Coming ashore ends the week. */
        {".mp", {"aquarian", 1, 0, 1000, {{"Feenstiefel", 1}}, {0}}, "E|E|"},
        {".mp", {"aquarian", 1, 1, 6000, {{"Pferd", 1}}, {0}}, NULL},
        {"..p", {"aquarian", 1, 0, 1000, {{0}}, {0}}, NULL},
        {".p", {"human", 1, 0, 1000, {{0}}, {0}}, NULL},
        {"p..p", {"turtle", 1, 0, 1600, {{0}}, {0}}, "E|E|E|"},
        {"..p", {"kraken", 1, 0, 500, {{0}}, {0}}, "E E|"},
        /* Who cannot walk may still cross one region of land, and in mid-week. */
        {".p.", {"kraken", 1, 0, 500, {{0}}, {0}}, "E E|"},
        {"p@p", {"eagle", 1, 0, 500, {{0}}, {0}}, "E E|"},
        {"pp", {"snowman", 1, 0, 500, {{0}}, {0}}, NULL},
        {".pp", {"kraken", 1, 0, 500, {{0}}, {0}}, NULL},
        {"pgp", {"insect", 1, 0, 1000, {{0}}, {0}}, NULL},
        {"gp", {"insect", 1, 0, 1000, {{0}}, {0}}, "E|"},
        /* The level that the swamp lends an insect is gone on the plain. */
        {"spppp", {"insect", 1, 2, 16000, {{"Pferd", 3}}, {0}}, "E E|E|E|"},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(World) world = sketch_world(2, cases[i].row);
        add_walker(world, cases[i].outfit);
        world_finish(world);
        g_autoptr(Request) request = request_for(WALKER, AT((int)strlen(cases[i].row) - 1, 0));
        g_test_message("case %zu", i);
        if (!cases[i].course) {
            g_assert_cmpint(weeks_for(world, request), ==, 0);
            continue;
        }
        g_autoptr(Route) route = route_for(world, request);
        assert_course(route, cases[i].course);
        assert_simulates(world, request, route);
    }
}

/* The way round the guard is cheaper as far as 2,0, but gets there after the spell has lapsed. */
static void test_magic_road_is_worth_a_price(void)
{
    static const Direction detour[] = {DIRECTION_NE, DIRECTION_NE, DIRECTION_E, DIRECTION_SE,
                                       DIRECTION_SW};
    g_autoptr(World) world = sketch_world(2, "pppp\np p\npp");
    add_walker(world, (Outfit){"human", 1, 1, 6000, {{"Pferd", 1}}, {0}});
    sketch_guard(world, 1, 0, 30);
    sketch_road(world, 0, 0, DIRECTION_E);
    sketch_road(world, 1, 0, DIRECTION_E);
    Coord at = AT(0, 0);
    for (size_t i = 0; i < G_N_ELEMENTS(detour); at = coord_step(at, detour[i++]))
        sketch_road(world, at.x, at.y, detour[i]);
    sketch_region(world, 3, 0)->magic_roads = true;
    sketch_region(world, 3, 0)->walls = direction_bit(DIRECTION_NW);
    world_finish(world);
    g_autoptr(Request) request = request_for(WALKER, AT(3, 0));
    request_set(request, "danger", MODE_PREFER);
    request->prices[condition_find("danger")] = COST_WEEK * 3 / 2;
    g_autoptr(Route) route = route_for(world, request);
    assert_course(route, "E E E|");
}

static void test_wall_of_fire_warns_from_either_side(void)
{
    for (int from = 0; from <= 1; from++) {
        g_autoptr(World) world = sketch_world(2, "pp");
        sketch_region(world, 0, 0)->fire_walls = direction_bit(DIRECTION_E);
        world_finish(world);
        g_autoptr(Request) request = request_as("foot", AT(from, 0), AT(1 - from, 0));
        g_autoptr(Route) route = route_for(world, request);
        g_assert_cmpuint(route_leg(route, 0)->warnings, ==, WARNING_FIRE_WALL);
    }
}

static Route *walk_off(bool guarded, bool as_captain)
{
    g_autoptr(World) world = sketch_world(2, "pp");
    sketch_ship(world, 0, 0, SHIP, "boat");
    if (guarded)
        sketch_guard(world, 0, 0, 30);
    world_finish(world);
    g_autoptr(Request) request = request_for(as_captain ? SHIP : SHIP + 1, AT(1, 0));
    request->adjustments.leave_ship = as_captain;
    return route_for(world, request);
}

static void test_leaving_a_ship(void)
{
    g_autoptr(Route) sailor = walk_off(false, false);
    assert_course(sailor, "E|");
    g_assert_false(route_leg(sailor, 0)->needs_leave);

    g_autoptr(Route) captain = walk_off(false, true);
    assert_course(captain, "E|");
    g_assert_true(route_leg(captain, 0)->needs_leave);

    g_autoptr(Route) held = walk_off(true, false);
    assert_course(held, "|E|");
    g_assert_true(route_leg(held, 0)->needs_leave);
    g_assert_false(route_leg(held, 1)->needs_leave);
}

/* is_guardian_u() in the server's guard.c. */
static void test_only_flyers_hold_flyers(void)
{
    for (int guard_flies = 0; guard_flies <= 1; guard_flies++) {
        g_autoptr(World) world = sketch_world(2, "pp");
        sketch_ship(world, 0, 0, SHIP, "boat");
        sketch_unit(world, 0, 0, WALKER, "owl")->ship = SHIP;
        Unit *guard = sketch_unit(world, 0, 0, 30, guard_flies ? "wyrm" : "human");
        guard->faction = SKETCH_STRANGER;
        guard->guards = true;
        world_finish(world);
        g_autoptr(Request) request = request_for(WALKER, AT(1, 0));
        g_assert_cmpint(weeks_for(world, request), ==, 1 + guard_flies);
    }
}

static void test_leaving_a_building(void)
{
    for (int age = 2; age <= 3; age++) {
        g_autoptr(World) world = sketch_world(age, "pp");
        sketch_unit(world, 0, 0, WALKER, "human")->building = 1;
        sketch_building(world, 0, 0, TERM_HARBOUR, 25, SKETCH_FACTION)->owner = WALKER;
        world_finish(world);
        g_autoptr(Request) request = request_for(WALKER, AT(1, 0));
        g_autoptr(Route) route = route_for(world, request);
        g_assert_cmpint(route_leg(route, 0)->needs_leave, ==, age == 3);
        g_assert_cmpuint(route_leg(route, 0)->warnings, ==, WARNING_GIVES_UP_POST);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/walkers/points", test_points);
    g_test_add_func("/walkers/adjustments", test_adjustments);
    g_test_add_func("/walkers/passengers-add-to-the-load", test_passengers_add_to_the_load);
    g_test_add_func("/walkers/astral-mage", test_astral_mage);
    g_test_add_func("/walkers/passengers-narrow-the-way", test_passengers_narrow_the_way);
    g_test_add_func("/walkers/swimmer-pauses-ashore", test_swimmer_pauses_ashore);
    g_test_add_func("/walkers/only-flyers-hold-flyers", test_only_flyers_hold_flyers);
    g_test_add_func("/walkers/horses-take-their-weight-along", test_horses_take_their_weight_along);
    g_test_add_func("/walkers/roads", test_roads);
    g_test_add_func("/walkers/wall-blocks-from-either-side", test_wall_blocks_from_either_side);
    g_test_add_func("/walkers/wall-of-fire-warns-from-either-side",
                    test_wall_of_fire_warns_from_either_side);
    g_test_add_func("/walkers/journeys", test_journeys);
    g_test_add_func("/walkers/magic-road-is-worth-a-price", test_magic_road_is_worth_a_price);
    g_test_add_func("/walkers/leaving-a-ship", test_leaving_a_ship);
    g_test_add_func("/walkers/leaving-a-building", test_leaving_a_building);
    return g_test_run();
}

/* Ice, walls of fire, guards and harbour fees: what the condition "danger" charges, and the
 * warnings. Ice follows the server's randenc.c and frost.lua. */
#include "tests/engine/journeys.h"

enum {
    UNIT = 20,
    GUARD = 40,
    DANGER = 3 * COST_WEEK,
    /* Of the third age: pack ice thaws after these turns, at first by chance and then all of it. */
    THAW_BEGINS = 1 + 27 * 44 + 18,
    THAW_ENDS = THAW_BEGINS + 6,
};

static Region *freeze(World *world, int x, const char *terrain)
{
    Region *region = sketch_region(world, x, 0);
    region->terrain = rules_terrain(world->rules, terrain);
    region->turn = world->turn;
    return region;
}

static int weeks_under(World *world, const char *kind, Coord to, Mode danger)
{
    g_autoptr(Request) request = request_as(kind, AT(0, 0), to);
    request_set(request, "danger", danger);
    return weeks_for(world, request);
}

static Route *wary_route(World *world, Request *taken)
{
    g_autoptr(Request) request = taken;
    request_set(request, "danger", MODE_PREFER);
    return route_for(world, request);
}

static void test_iceberg_bears_for_the_coming_week(void)
{
    g_autoptr(World) world = sketch_world(2, "pppppp");
    freeze(world, 1, "iceberg");
    world_finish(world);
    g_assert_cmpint(weeks_under(world, "rider", AT(2, 0), MODE_STRICT), ==, 1);
    g_assert_cmpint(weeks_under(world, "foot", AT(2, 0), MODE_STRICT), ==, 0);
    g_autoptr(Route) rests = wary_route(world, request_as("foot", AT(0, 0), AT(2, 0)));
    g_assert_cmpuint(route_leg(rests, 0)->warnings, ==, WARNING_ICE);
    g_assert_cmpint(rests->dangers, ==, 1);

    g_autoptr(Request) late = request_as("rider", AT(5, 0), AT(0, 0));
    request_set(late, "danger", MODE_STRICT);
    g_assert_cmpint(weeks_for(world, late), ==, 0);
}

static void test_old_iceberg_is_no_land(void)
{
    g_autoptr(World) world = sketch_world(2, "ppp\n..");
    freeze(world, 1, "iceberg")->turn--;
    world_finish(world);
    g_assert_cmpint(weeks_under(world, "rider", AT(2, 0), MODE_OFF), ==, 0);
    g_assert_cmpint(weeks_under(world, "boat", AT(1, 0), MODE_OFF), ==, 0);
    g_assert_false(world_chart(world)->tiles[1].traits & TRAIT_LAND);
}

static void test_pack_ice(void)
{
    static const struct {
        int32_t turn, age;
        const char *kind;
        int strictly, anyhow; /* weeks across the ice, which is the second region on the way */
    } cases[] = {
        {THAW_BEGINS - 2, 0, "foot", 3, 3},  {THAW_BEGINS - 1, 0, "foot", 0, 3},
        {THAW_ENDS - 2, 0, "foot", 0, 3},    {THAW_ENDS - 1, 0, "foot", 0, 0},
        {THAW_BEGINS - 2, 3, "foot", 3, 3},  {THAW_ENDS + 1, 3, "foot", 0, 0},
        {THAW_BEGINS - 2, 27, "foot", 0, 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_test_message("case %zu", i);
        g_autoptr(World) world = sketch_world(3, "pppp");
        world->turn = cases[i].turn;
        freeze(world, 2, "packice")->turn -= cases[i].age;
        world_finish(world);
        g_assert_cmpint(weeks_under(world, cases[i].kind, AT(3, 0), MODE_STRICT), ==,
                        cases[i].strictly);
        g_assert_cmpint(weeks_under(world, cases[i].kind, AT(3, 0), MODE_OFF), ==, cases[i].anyhow);
    }
}

static void test_thawed_pack_ice_is_sea(void)
{
    g_autoptr(World) world = sketch_world(3, "p...p");
    world->turn = THAW_ENDS + 1;
    freeze(world, 2, "packice")->turn--;
    world_finish(world);
    g_assert_cmpint(weeks_under(world, "cog", AT(4, 0), MODE_STRICT), ==, 1);
}

static void test_fire_wall(void)
{
    g_autoptr(World) world = sketch_world(2, "pp.p\npp");
    sketch_region(world, 1, 0)->fire_walls =
        direction_bit(DIRECTION_W) | direction_bit(DIRECTION_E);
    world_finish(world);
    g_autoptr(Route) round = wary_route(world, request_as("foot", AT(0, 0), AT(1, 0)));
    assert_course(round, "NE|SE|");
    g_autoptr(Request) hasty = request_as("foot", AT(0, 0), AT(1, 0));
    g_autoptr(Route) through = route_for(world, hasty);
    g_assert_cmpint(through->dangers, ==, 1);
    g_assert_true(route_meets_danger(through));

    /* It does not burn ships. */
    g_autoptr(Route) sailed = wary_route(world, request_as("boat", AT(1, 0), AT(3, 0)));
    g_assert_cmpint(sailed->cost, ==, COST_WEEK);
    g_assert_false(route_meets_danger(sailed));
}

static void test_guard_counts_once_against_those_it_can_stop(void)
{
    static const struct {
        const char *race, *guard;
        int dangers;
    } cases[] = {{"human", "human", 1}, {"owl", "human", 0}, {"owl", "dragon", 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(World) world = sketch_world(2, "ppp");
        sketch_unit(world, 0, 0, UNIT, cases[i].race);
        Unit *guard = sketch_unit(world, 1, 0, GUARD, cases[i].guard);
        guard->faction = SKETCH_STRANGER;
        guard->guards = true;
        world_finish(world);
        g_autoptr(Route) route = wary_route(world, request_for(UNIT, AT(2, 0)));
        g_assert_cmpint(route->dangers, ==, cases[i].dangers);
        g_assert_cmpint(route->cost, ==, 2 * COST_WEEK + cases[i].dangers * DANGER);
        g_assert_cmpint(route_meets_danger(route), ==, cases[i].dangers);
    }
}

static void test_harbour_fee(void)
{
    static const struct {
        Id owner;
        const char *cargo;
        unsigned warnings;
    } cases[] = {
        {SKETCH_STRANGER, "Juwel", WARNING_HARBOUR_FEE},
        {SKETCH_STRANGER, "Eisen", 0},
        {SKETCH_ALLY, "Juwel", 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(World) world = sketch_world(2, ".p");
        sketch_ship(world, 0, 0, UNIT, "caravel");
        Unit *passenger = sketch_unit(world, 0, 0, UNIT + 2, "human");
        passenger->ship = UNIT;
        world_add_amount(world, &passenger->items, cases[i].cargo, 100);
        sketch_building(world, 1, 0, TERM_HARBOUR, 25, cases[i].owner)->owner = GUARD;
        world_finish(world);
        g_autoptr(Route) route = wary_route(world, request_for(UNIT, AT(1, 0)));
        g_assert_cmpuint(route_leg(route, 0)->warnings, ==, cases[i].warnings);
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/hazards/iceberg", test_iceberg_bears_for_the_coming_week);
    g_test_add_func("/hazards/old-iceberg", test_old_iceberg_is_no_land);
    g_test_add_func("/hazards/pack-ice", test_pack_ice);
    g_test_add_func("/hazards/thawed-pack-ice", test_thawed_pack_ice_is_sea);
    g_test_add_func("/hazards/fire-wall", test_fire_wall);
    g_test_add_func("/hazards/guard", test_guard_counts_once_against_those_it_can_stop);
    g_test_add_func("/hazards/harbour-fee", test_harbour_fee);
    return g_test_run();
}

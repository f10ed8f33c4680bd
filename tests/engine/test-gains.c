/* What plans would gain by a harbour or by roads. */
#include "engine/plans/adopt.h"
#include "engine/questions/gains.h"
#include "tests/engine/journeys.h"

enum {
    TRAVELLER = 10,
};

static Gains *suppose(Planner *planner, SuppositionKind kind, int x, int y)
{
    g_autoptr(GArray) suppositions = g_array_new(FALSE, FALSE, sizeof(Supposition));
    Supposition one = {kind, world_find_region(planner_world(planner), (Coord){x, y, 0})};
    g_assert_null(supposition_obstacle(planner_world(planner), one));
    g_array_append_val(suppositions, one);
    return gains_new(planner, suppositions);
}

static Request *request_to(int x, int y)
{
    Request *request = request_new();
    request->unit = TRAVELLER;
    request->to = (Coord){x, y, 0};
    return request;
}

/* Returns the plan's gain, or NULL. */
static const Gain *weigh(Gains *gains, Planner *planner, const Request *request)
{
    g_autoptr(Route) route = planner_route(planner, request, NULL, NULL);
    g_autoptr(GPtrArray) plans = plan_array_new();
    g_ptr_array_add(plans, plan_new(planner_world(planner), request, route));
    g_autoptr(GPtrArray) statuses = plans_assess(planner, plans);
    gains_weigh_plans(gains, statuses, NULL);
    return gains->gains->len > 0 ? &g_array_index(gains->gains, Gain, 0) : NULL;
}

static void test_roads(void)
{
    g_autoptr(World) world = sketch_world(2, "pppp");
    sketch_unit(world, 0, 0, TRAVELLER, "human");
    world_finish(world);
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(Request) request = request_to(3, 0);

    g_autoptr(Gains) half = suppose(planner, SUPPOSE_ROADS, 3, 0);
    g_assert_null(weigh(half, planner, request));
    g_autoptr(Gains) gains = suppose(planner, SUPPOSE_ROADS, 1, 0);
    const Gain *gain = weigh(gains, planner, request);
    g_assert_cmpint(gain->before, ==, 3);
    g_assert_cmpint(gain->after, ==, 2);
    g_autofree char *roads = gain_roads(gains, gain);
    g_assert_true(g_str_has_suffix(roads, "(1,0): east, west"));

    /* The real world is as it was, and refuses the supposed route. */
    g_assert_null(planner_follow(planner, request, gain->route->course, -1, NULL));
}

static World *canal_world(char middle)
{
    g_autofree char *rows = g_strdup_printf("p.%c.p", middle);
    World *world = sketch_world(2, rows);
    sketch_ship(world, 0, 0, TRAVELLER, "caravel");
    world_finish(world);
    return world;
}

static void test_harbour_equals_a_real_one(void)
{
    g_autoptr(World) world = canal_world('m');
    g_autoptr(World) built = canal_world('H');
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(Planner) later = planner_new(built);
    g_autoptr(Gains) gains = suppose(planner, SUPPOSE_HARBOUR, 2, 0);
    g_autoptr(Request) request = request_to(4, 0);
    g_autoptr(Route) real = planner_route(later, request, NULL, NULL);
    g_assert_null(planner_route(planner, request, NULL, NULL));

    g_autoptr(GPtrArray) plans = plan_array_new();
    g_ptr_array_add(plans, plan_new(built, request, real));
    g_autoptr(GPtrArray) blocked = plans_assess(planner, plans);
    gains_weigh_plans(gains, blocked, NULL);
    g_assert_cmpuint(gains->gains->len, ==, 1);
    g_assert_cmpint(g_array_index(gains->gains, Gain, 0).before, ==, 0);
    g_assert_cmpint(g_array_index(gains->gains, Gain, 0).after, ==, route_weeks(real));
    g_assert_nonnull(supposition_obstacle(
        built, (Supposition){SUPPOSE_HARBOUR, world_find_region(built, (Coord){2, 0, 0})}));
}

static void test_detour_is_not_put_down_to_it(void)
{
    g_autoptr(World) world = sketch_world(2, "pppp\npppp");
    sketch_unit(world, 0, 0, TRAVELLER, "human");
    world_finish(world);
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(GByteArray) marks = g_byte_array_new();
    const guint8 detour[] = {DIRECTION_NE, DIRECTION_E,     DIRECTION_E,
                             DIRECTION_SE, COURSE_WEEK_END, COURSE_WEEK_END};
    g_byte_array_append(marks, detour, sizeof detour);
    g_autoptr(Plan) plan = plan_adopt(planner, world_find_unit(world, TRAVELLER), marks, NULL);

    g_autoptr(GArray) pauses = g_array_new(FALSE, FALSE, sizeof(Coord));
    g_autoptr(Gains) useless = suppose(planner, SUPPOSE_ROADS, 3, 1);
    gains_weigh_route(useless, plan, true, pauses);
    g_assert_cmpuint(useless->gains->len, ==, 0);
    g_autoptr(Gains) gains = suppose(planner, SUPPOSE_ROADS, 1, 0);
    gains_weigh_route(gains, plan, true, pauses);
    const Gain *gain = &g_array_index(gains->gains, Gain, 0);
    g_assert_cmpint(gain->planned, ==, 4);
    g_assert_cmpint(gain->before, ==, 3);
    g_assert_cmpint(gain->after, ==, 2);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/gains/roads", test_roads);
    g_test_add_func("/gains/harbour-equals-a-real-one", test_harbour_equals_a_real_one);
    g_test_add_func("/gains/detour-is-not-put-down-to-it", test_detour_is_not_put_down_to_it);
    return g_test_run();
}

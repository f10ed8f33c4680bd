/* What the engine says to requests, courses and fleets that it cannot accept. */
#include "tests/engine/journeys.h"

#include "engine/fleet/fleet.h"

enum {
    CAPTAIN = 10,
    PASSENGER = 20,
    WALKER = 21,
    NEIGHBOUR = 22,
};

/* A guarded port with a boat, a passenger aboard and a unit ashore, and another unit inland. */
static World *port(void)
{
    World *world = sketch_world(2, "pp....p\np");
    sketch_ship(world, 1, 0, CAPTAIN, "boat");
    sketch_unit(world, 1, 0, PASSENGER, "human")->ship = CAPTAIN;
    sketch_unit(world, 1, 0, WALKER, "human");
    sketch_guard(world, 1, 0, 30);
    sketch_unit(world, 0, 0, NEIGHBOUR, "human");
    world_finish(world);
    return world;
}

/* Takes over `request`. */
static void assert_bad(Request *request, const char *cause)
{
    g_autoptr(World) world = port();
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(GError) error = NULL;
    g_assert_null(planner_route(planner, request, NULL, &error));
    g_assert_error(error, PLANNER_ERROR, PLANNER_ERROR_BAD_REQUEST);
    assert_contains(error->message, cause);
    request_free(request);
}

static void test_names_that_the_world_lacks(void)
{
    assert_bad(request_for(36, AT(1, 0)), "no unit 10");
    assert_bad(request_as("yacht", AT(0, 0), AT(1, 0)), "“yacht”");
    assert_bad(request_as("boat", AT(0, 0), AT(5, 5)), "5,5 is not on the map");

    Request *by_nowhere = request_for(CAPTAIN, AT(6, 0));
    request_add_stop(by_nowhere, (Stop){.at = AT(3, 3)});
    assert_bad(by_nowhere, "3,3 is not on the map");

    Request *far_from_ship = request_for(NEIGHBOUR, AT(6, 0));
    far_from_ship->adjustments.ship = CAPTAIN;
    assert_bad(far_from_ship, "no ship a where the unit m is");
}

static void test_limits(void)
{
    Request *restless = request_for(CAPTAIN, AT(6, 0));
    for (int i = 0; i < STOPS_MAX; i++)
        request_add_stop(restless, (Stop){AT(2 + i % 2, 0), true, 0});
    g_autoptr(World) world = port();
    g_assert_cmpint(weeks_for(world, restless), ==, STOPS_MAX + 2);
    request_add_stop(restless, (Stop){.at = AT(4, 0)});
    assert_bad(restless, "at most 64 stops");

    Request *idle = request_for(CAPTAIN, AT(6, 0));
    request_add_stop(idle, (Stop){AT(2, 0), true, WAIT_WEEKS_MAX + 1});
    assert_bad(idle, "at most 100 weeks");
}

static Request *march(Id unit, Id marcher, Id other)
{
    Request *request = request_for(unit, AT(6, 0));
    g_array_append_val(request->marchers, marcher);
    if (other != ID_NONE)
        g_array_append_val(request->marchers, other);
    return request;
}

static void test_marches(void)
{
    assert_bad(march(CAPTAIN, PASSENGER, WALKER), "L is not with the others");
    assert_bad(march(CAPTAIN, 36, ID_NONE), "no unit 10");
    assert_bad(march(NEIGHBOUR, PASSENGER, ID_NONE), "k is not aboard");

    Request *and_back = march(CAPTAIN, PASSENGER, ID_NONE);
    and_back->trip = TRIP_ROUND;
    assert_bad(and_back, "cannot be part of a round trip");

    Request *without_ship = request_for(WALKER, AT(0, 0));
    without_ship->march_kind = g_strdup("foot");
    assert_bad(without_ship, "needs a ship");
}

/* `text` holds a digit for each direction, 2 for east, and the other marks as in course_text(). */
static void assert_course_fails(const Request *request, const char *text, int lap_start,
                                const char *cause)
{
    g_autoptr(World) world = port();
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(GByteArray) course = g_byte_array_new();
    for (const char *mark = text; *mark; mark++)
        course_append(course,
                      *mark == '|'   ? COURSE_WEEK_END
                      : *mark == '>' ? COURSE_DISEMBARK
                                     : (guint8)(*mark - '0'),
                      1);
    g_autoptr(GError) error = NULL;
    g_assert_null(planner_follow(planner, request, course, lap_start, &error));
    g_assert_error(error, PLANNER_ERROR, PLANNER_ERROR_NO_ROUTE);
    assert_contains(error->message, cause);
}

static void test_courses(void)
{
    g_autoptr(Request) request = request_for(CAPTAIN, AT(6, 0));
    assert_course_fails(request, "222|22|", -1, "Week 1: The traveller does not get that far");
    assert_course_fails(request, "22|1|", -1, "Week 2: No report shows the region (3,1)");
    assert_course_fails(request, "22|>2|", -1, "Nobody can go ashore");
    assert_course_fails(request, "22|22|", -1, "does not call at Plain (6,0)");
    request->start_wait_weeks = 1;
    assert_course_fails(request, "22|22|2|", -1, "before the wait is over");
    request_add_stop(request, (Stop){AT(3, 0), true, 1});
    assert_course_fails(request, "|22|22|2|", -1, "does not call at Ocean (3,0)");

    g_autoptr(Request) nearest = request_for(CAPTAIN, AT(0, 0));
    nearest->goal = GOAL_HARBOUR;
    assert_course_fails(nearest, "22|22|2|", -1, "no longer ends at such a place");

    g_autoptr(Request) held = request_for(PASSENGER, AT(0, 0));
    assert_course_fails(held, "5|", -1, "A guard keeps the unit");
}

/* A new boat leaves to the east, but comes home from the west. */
static void test_loop_that_holds_for_one_lap(void)
{
    g_autoptr(World) world = sketch_map(2, "   \n.p.\n..");
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(Request) request = request_as("caravel", AT(1, 1), AT(2, 1));
    request->trip = TRIP_LOOP;
    static const guint8 marks[] = {DIRECTION_E,  COURSE_WEEK_END, DIRECTION_NW,   DIRECTION_W,
                                   DIRECTION_SW, DIRECTION_E,     COURSE_WEEK_END};
    g_autoptr(GByteArray) course = g_byte_array_append(g_byte_array_new(), marks, sizeof marks);
    g_autoptr(GError) error = NULL;
    g_assert_null(planner_follow(planner, request, course, 0, &error));
    assert_contains(error->message, "The next lap fails. Week 1: The ship lies on the wrong shore");
}

/* Takes over `second`, which joins the boat. */
static void assert_fleet_fails(Request *second, FleetTerms terms, const char *cause)
{
    g_autoptr(World) world = port();
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(GPtrArray) requests = request_array_new();
    g_ptr_array_add(requests, request_for(CAPTAIN, AT(6, 0)));
    g_ptr_array_add(requests, second);
    g_autoptr(GError) error = NULL;
    g_assert_null(fleet_plan(planner, requests, &terms, NULL, &error));
    assert_contains(error->message, cause);
}

static Request *escort(void)
{
    return request_as("caravel", AT(2, 0), AT(6, 0));
}

static void test_fleets(void)
{
    assert_fleet_fails(request_for(CAPTAIN, AT(5, 0)), (FleetTerms){0}, "a is in the fleet twice");
    assert_fleet_fails(request_for(WALKER, AT(6, 0)), (FleetTerms){0}, "L: No known way");
    assert_fleet_fails(escort(), (FleetTerms){.max_per_region = 1, .sail_together = true},
                       "cannot both");
    assert_fleet_fails(request_for(WALKER, AT(0, 0)), (FleetTerms){.sail_together = true},
                       "the same stops and target");
    assert_fleet_fails(
        escort(), (FleetTerms){.sail_together = true, .has_meeting = true, .meeting = AT(0, 1)},
        "cannot all gather in Plain (0,1)");
    assert_fleet_fails(escort(), (FleetTerms){.arrive_together = true, .arrival_turn = G_MAXINT32},
                       "at most 1000 weeks");

    Request *patrol = escort();
    patrol->trip = TRIP_LOOP;
    assert_fleet_fails(patrol, (FleetTerms){0}, "A loop never arrives");

    Request *restless = request_as("caravel", AT(2, 0), AT(3, 0));
    request_set(restless, "stop-on-land", MODE_STRICT);
    Coord coasts[] = {AT(1, 0), AT(6, 0)};
    g_array_append_vals(restless->avoid, coasts, G_N_ELEMENTS(coasts));
    assert_fleet_fails(restless, (FleetTerms){.arrive_together = true}, "nowhere to wait");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/refusals/names-that-the-world-lacks", test_names_that_the_world_lacks);
    g_test_add_func("/refusals/limits", test_limits);
    g_test_add_func("/refusals/marches", test_marches);
    g_test_add_func("/refusals/courses", test_courses);
    g_test_add_func("/refusals/loop-that-holds-for-one-lap", test_loop_that_holds_for_one_lap);
    g_test_add_func("/refusals/fleets", test_fleets);
    return g_test_run();
}

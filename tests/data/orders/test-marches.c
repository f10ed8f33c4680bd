/* A saved sail and march from week to week, played by the forecast. */
#include "engine/plans/transport-plan.h"
#include "tests/data/orders/weeks.h"
#include "tests/support/cargo.h"
#include "tests/support/outside.h"

enum {
    SHIP = 10,   /* "a" in orders */
    ARMY = 20,   /* "k" */
    RIDERS = 21, /* "L" */
    STORE = 30,  /* "u" */
};

/* Two weeks at sea, and then two on foot to x = 9. */
static const char strait[] = "p......ppp";

static World *laden_world(const char *map)
{
    World *world = sketch_world(2, map);
    cargo_give(world, cargo_unit(world, 0, 0, STORE, 1), "Silber", 50000);
    sketch_ship(world, 0, 0, SHIP, "caravel");
    cargo_unit(world, 0, 0, ARMY, 10)->ship = SHIP;
    cargo_riders(world, 0, 0, RIDERS, 2)->ship = SHIP;
    return world;
}

static Request *request_for(Id unit, int x)
{
    Request *request = request_new();
    request->unit = unit;
    request->to = (Coord){x, 0, 0};
    return request;
}

static Request *march_to(int x)
{
    Request *request = request_for(SHIP, x);
    g_array_append_vals(request->marchers, (Id[]){ARMY, RIDERS}, 2);
    return request;
}

static void add_halt(Request *request, int x, int wait_weeks)
{
    g_array_append_vals(request->stops, &(Stop){{x, 0, 0}, true, wait_weeks}, 1);
}

/* Takes over the request. */
static Plan *answer(const Book *book, Request *request)
{
    g_autoptr(Request) own = request;
    g_autoptr(GError) error = NULL;
    g_autoptr(Route) route = planner_route(book->planner, own, NULL, &error);
    g_assert_no_error(error);
    return plan_new(book->world, own, route);
}

static Book *marching_book(Request *request)
{
    Book *book = open_book(laden_world(strait));
    save_plan(book, answer(book, request));
    return book;
}

static void play_on(Book **book, int weeks)
{
    play(book, weeks);
    only_status(*book, PLAN_ON_COURSE);
}

static void test_is_a_transport(void)
{
    g_autoptr(Book) book = open_book(laden_world(strait));
    Plan *plan = answer(book, march_to(9));
    Prospect prospect = book_prospect(book, plan->route, plan->request->marchers);
    save_plan(book, plan);
    const PlanStatus *status = only_status(book, PLAN_ON_COURSE);
    g_assert_cmpint(status->unit, ==, SHIP);
    g_assert_true(review_find(book->review, RIDERS) == status);
    g_assert_cmpuint(status->transport->notes->len, ==, 0);

    /* What the route has promised is what the depot gives: four weeks of food, and three more. */
    g_autoptr(GArray) pledges = g_array_new(FALSE, FALSE, sizeof(Pledge));
    plan_list_pledges(status->plan, book->world->turn, pledges);
    int64_t given = 0;
    for (guint i = 0; i < pledges->len; i++)
        given += g_array_index(pledges, Pledge, i).count;
    g_assert_cmpint(prospect.reserve, ==, given);
    assert_week(&book,
                "a: ROUTE O O O O O O O PAUSE PAUSE|u: GIB k 700 Silber|u: GIB L 140 Silber");
    play_on(&book, 1);
    g_assert_cmpint(only_status(book, PLAN_ON_COURSE)->unit, ==, ARMY);
    g_assert_null(review_find(book->review, SHIP));
    assert_week(&book, "k: ROUTE O PAUSE O PAUSE PAUSE|L: ROUTE O PAUSE O PAUSE PAUSE");
    play(&book, 1);
    only_status(book, PLAN_ARRIVED);
}

static void test_delay_keeps_the_stops(void)
{
    Request *request = march_to(9);
    add_halt(request, 2, 0);
    add_halt(request, 8, 2);
    g_autoptr(Book) book = marching_book(request);
    play_on(&book, 1);
    g_free(play_without(&book, SHIP));
    only_status(book, PLAN_OFF_COURSE);
    g_assert_cmpint(repair(book), ==, 5);
    play_on(&book, 4);
    play(&book, 1);
    only_status(book, PLAN_ARRIVED);
}

static void test_passing_the_target_is_no_arrival(void)
{
    Request *request = march_to(7);
    add_halt(request, 7, 0);
    add_halt(request, 4, 0);
    g_autoptr(Book) book = marching_book(request);
    play_on(&book, 2);
    play(&book, 2);
    only_status(book, PLAN_ARRIVED);
}

static void test_gamble(void)
{
    g_autoptr(Book) book = open_book(laden_world("p..    .ppp"));
    Request *request = march_to(10);
    request->unknown_is_sea = true;
    save_plan(book, answer(book, request));
    const Transport *transport = only_status(book, PLAN_ON_COURSE)->transport;
    g_assert_cmpint(timeline_place(transport_find_timeline(transport, ARMY), 1).x, ==, 5);
    g_assert_null(transport_hunger(transport));
    World *world = laden_world("p..p   .ppp");
    world_finish(world);
    turn_page(&book, world);
    only_status(book, PLAN_BLOCKED);
}

static void test_those_who_part_go_on(void)
{
    g_autoptr(Book) book = marching_book(march_to(9));
    play_on(&book, 2);
    g_free(play_without(&book, RIDERS));
    g_assert_cmpstr(only_status(book, PLAN_OFF_COURSE)->cause, ==,
                    "Unit (L) is in Plain (7,0) instead of Plain (8,0).");
    play(&book, repair(book));
    only_status(book, PLAN_ARRIVED);
}

static void test_captain_marches_too(void)
{
    Request *request = march_to(9);
    g_array_append_vals(request->marchers, &(Id){SHIP}, 1);
    g_autoptr(Book) book = marching_book(request);
    play_on(&book, 2);
    assert_week(&book, "a: VERLASSE|a: ROUTE O PAUSE O PAUSE PAUSE");
    play(&book, 1);
    only_status(book, PLAN_ARRIVED);
    g_assert_cmpint(world_find_unit(book->world, SHIP)->region, ==,
                    world_find_unit(book->world, ARMY)->region);
}

static void test_new_plan_for_the_ship(void)
{
    g_autoptr(Book) book = marching_book(march_to(9));
    save_plan(book, answer(book, request_for(SHIP, 3)));
    g_assert_null(only_status(book, PLAN_ON_COURSE)->transport);
    save_plan(book, answer(book, march_to(8)));
    g_assert_cmpint(only_status(book, PLAN_ON_COURSE)->cargo->to.x, ==, 8);
}

/* Also in an export, before the new plan is saved. */
static void test_new_plan_for_one_passenger(void)
{
    g_autoptr(Book) book = marching_book(march_to(9));
    play_on(&book, 2);
    g_autoptr(GPtrArray) plans = plan_array_new();
    g_ptr_array_add(plans, answer(book, request_for(RIDERS, 8)));
    g_autoptr(Export) export = book_export(book, plans, NULL, (ExportOptions){0}, NULL);
    g_assert_cmpint(export->n_exported, ==, 2);
    g_assert_true(book_save(book, plans, NULL));
    g_assert_cmpuint(review_find(book->review, ARMY)->members->len, ==, 1);
    assert_week(&book, "k: ROUTE O PAUSE O PAUSE PAUSE|L: ROUTE O PAUSE PAUSE");
}

/* The ship has not got away, and the repair lets the passengers off where it lies. */
static void test_ship_stops_where_a_repair_lands(void)
{
    g_autoptr(Book) book = marching_book(march_to(9));
    g_autoptr(Export) export = book_export(book, NULL, NULL, (ExportOptions){0}, NULL);
    g_assert_true(book_write_export(book, export, NULL, NULL));
    World *world = laden_world("pppppppppp");
    g_array_index(world->ships, Ship, 0).turn = ++world->turn;
    world_add_order(world, &g_array_index(world->units, Unit, 1),
                    "ROUTE O O O O O O O PAUSE PAUSE");
    world_finish(world);
    turn_page(&book, world);
    repair(book);
    assert_week(&book, "a: ARBEITE|k: ROUTE O PAUSE O");
}

static void test_standing_gift_overloads_the_ship(void)
{
    World *world = laden_world(strait);
    Unit *quarry = cargo_unit(world, 7, 0, STORE + 1, 1);
    cargo_give(world, quarry, "Stein", 100);
    world_add_order(world, quarry, "@GIB a 100 Stein");
    g_autoptr(Book) book = open_book(world);
    Request *request = march_to(0);
    add_halt(request, 7, 0);
    Plan *plan = answer(book, request);
    g_assert_cmpint(book_prospect(book, plan->route, plan->request->marchers).overload_week, ==, 3);
    save_plan(book, plan);
    const GArray *notes = only_status(book, PLAN_ON_COURSE)->transport->notes;
    const TransportNote *last = &g_array_index(notes, TransportNote, notes->len - 1);
    g_assert_cmpint(last->kind, ==, NOTE_OVERLOAD);
    assert_contains(last->text, "@GIB a 100 Stein");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/marches/is-a-transport", test_is_a_transport);
    g_test_add_func("/marches/delay-keeps-the-stops", test_delay_keeps_the_stops);
    g_test_add_func("/marches/passing-the-target", test_passing_the_target_is_no_arrival);
    g_test_add_func("/marches/gamble", test_gamble);
    g_test_add_func("/marches/those-who-part-go-on", test_those_who_part_go_on);
    g_test_add_func("/marches/captain-marches-too", test_captain_marches_too);
    g_test_add_func("/marches/new-plan-for-the-ship", test_new_plan_for_the_ship);
    g_test_add_func("/marches/new-plan-for-one-passenger", test_new_plan_for_one_passenger);
    g_test_add_func("/marches/ship-stops-where-a-repair-lands",
                    test_ship_stops_where_a_repair_lands);
    g_test_add_func("/marches/standing-gift-overloads", test_standing_gift_overloads_the_ship);
    return g_test_run();
}

/* Transports from week to week: stored, reviewed, exported, and played by the forecast. */
#include "data/plans/book.h"
#include "engine/plans/transport-plan.h"
#include "engine/transport/planning.h"
#include "engine/world/derive.h"
#include "engine/world/unit.h"
#include "tests/data/orders/weeks.h"
#include "tests/support/cargo.h"
#include "tests/support/outside.h"

#include <string.h>

enum {
    SHIP = 10,       /* "a" in orders */
    OTHER_SHIP = 12, /* "c" */
    ARMY = 20,       /* "k" */
    STORE = 30,      /* "u" */
    MASON = 31,      /* "v" */
};

static const char strait[] = "ppp.....ppp";

/* This and the next two take over the request. */
static Transport *plan(Book *book, TransportRequest *request, GError **error)
{
    g_autoptr(TransportRequest) own = request;
    g_autoptr(GHashTable) busy = book_busy_units(book);
    book_inform_request(book, own, NULL);
    return transport_plan(book->planner, own, busy, error);
}

static void assert_refused(Book *book, TransportRequest *request, const char *part)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(plan(book, request, &error));
    if (!strstr(error->message, part))
        g_error("“%s” lacks “%s”", error->message, part);
}

/* Returns the weeks. */
static int save(Book *book, TransportRequest *request)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Transport) transport = plan(book, request, &error);
    g_assert_no_error(error);
    save_plan(book, plan_of_transport(book->world, transport, NULL));
    return transport->weeks;
}

static bool is_not_aboard(const Unit *unit, gconstpointer ship)
{
    return unit->ship != GPOINTER_TO_INT(ship);
}

static void lose_ship(Book **book, Id ship)
{
    g_autoptr(GArray) regions = g_array_new(FALSE, FALSE, sizeof(RegionId));
    for (RegionId region = 0; region < (RegionId)(*book)->world->regions->len; region++)
        g_array_append_val(regions, region);
    turn_page(book, world_excerpt((*book)->world, regions, is_not_aboard, GINT_TO_POINTER(ship)));
}

static int64_t stones_of(const Book *book, Id unit)
{
    return unit_holds(book->world, world_find_unit(book->world, unit), "Stein");
}

/* The army is a week from the port, and so is the caravel. A longboat lies idle too. */
static Book *army_book(int people)
{
    World *world = sketch_world(2, strait);
    cargo_unit(world, 1, 0, ARMY, people);
    cargo_give(world, cargo_unit(world, 1, 0, STORE, 1), "Silber", 50000);
    sketch_ship(world, 7, 0, SHIP, "caravel");
    sketch_ship(world, 8, 0, OTHER_SHIP, "longboat");
    return open_book(world);
}

static Book *quarry_book(const char *locale)
{
    World *world = sketch_world(2, strait);
    world->locale = locale;
    cargo_give(world, cargo_unit(world, 2, 0, STORE, 1), "Stein", 200);
    sketch_ship(world, 2, 0, SHIP, "caravel");
    cargo_unit(world, 8, 0, MASON, 1);
    sketch_ship(world, 8, 0, OTHER_SHIP, "caravel");
    return open_book(world);
}

static TransportRequest *by_ship(TransportRequest *request, Id ship)
{
    g_array_append_val(request->carriers, ship);
    return request;
}

/* Plays the transport to its end. In every week, it must also be sound after the exported orders.
 */
static void play_with_order_file(Book **book, int weeks)
{
    for (int week = 0; week < weeks; week++) {
        g_autoptr(Export) export = book_export(*book, NULL, NULL, (ExportOptions){0}, NULL);
        g_autoptr(Book) after =
            book_new_after_orders((*book)->atlas, (*book)->world, export->change->result);
        g_assert_true(book_review(after, REVIEW_RECORD, NULL));
        only_status(after, PLAN_ON_COURSE);
        play(book, 1);
    }
    only_status(*book, PLAN_ARRIVED);
}

static void test_army_from_start_to_end(void)
{
    g_autoptr(Book) book = army_book(10);
    g_assert_cmpint(save(book, cargo_people(ARMY, ARMY, 9, 0)), ==, 4);
    g_assert_true(review_find(book->review, SHIP) == review_find(book->review, ARMY));
    g_assert_null(review_find(book->review, STORE));
    assert_week(&book, "a: ROUTE W W W W W PAUSE PAUSE|k: ROUTE O PAUSE PAUSE|u: GIB k 700 Silber");
    assert_week(&book, "k: BETRETE SCHIFF a|a: ROUTE O O O O O O PAUSE PAUSE");
    play(&book, 1);
    g_assert_null(review_find(book->review, SHIP));
    assert_week(&book, "k: VERLASSE|k: ROUTE O PAUSE PAUSE");
    only_status(book, PLAN_ARRIVED);
}

static void test_late_ship_makes_the_army_wait(void)
{
    g_autoptr(Book) book = army_book(10);
    save(book, by_ship(cargo_people(ARMY, ARMY, 9, 0), SHIP));
    g_free(play_without(&book, SHIP));
    g_assert_cmpstr(only_status(book, PLAN_OFF_COURSE)->cause, ==,
                    "Ship (a) is in Ocean (7,0) instead of Plain (2,0).");
    g_assert_cmpint(repair(book), ==, 4);
    const Timeline *army =
        transport_find_timeline(only_status(book, PLAN_ON_COURSE)->transport, ARMY);
    g_assert_cmpint(timeline_week(army, 0)->activity, ==, ACTIVITY_WAITING);

    /* At sea, the passengers stay with their ship. */
    play(&book, 2);
    g_free(play_without(&book, SHIP));
    g_assert_cmpint(repair(book), ==, 2);
    play(&book, 2);
    only_status(book, PLAN_ARRIVED);
}

static void test_lost_ship_is_replaced(void)
{
    g_autoptr(Book) book = army_book(10);
    save(book, by_ship(cargo_people(ARMY, ARMY, 9, 0), SHIP));
    play(&book, 1);
    lose_ship(&book, SHIP);
    only_status(book, PLAN_OFF_COURSE);
    int weeks = repair(book);
    g_assert_nonnull(review_find(book->review, OTHER_SHIP));
    play(&book, weeks - 2);
    lose_ship(&book, OTHER_SHIP);
    only_status(book, PLAN_LOST);
}

static void test_split_is_written_as_a_new_unit(void)
{
    g_autoptr(Book) book = army_book(60);
    save(book, by_ship(cargo_people(ARMY, ARMY, 9, 0), OTHER_SHIP));
    assert_week(&book, "k: MACHE TEMP |k: BENENNE EINHEIT \"Unit\"|k: ENDE| PERSONEN|u: GIB TEMP ");
}

static void test_goods_in_two_trips(void)
{
    g_autoptr(Book) book = quarry_book("en");
    g_assert_cmpint(save(book, by_ship(cargo_goods("Stein", 60, STORE, MASON), SHIP)), ==, 7);
    assert_week(&book, "u: GIVE a 48 stone|a: @RESERVE ALL stone");
    assert_week(&book, "a: @RESERVE ALL stone");
    g_autofree char *orders = play_without(&book, ID_NONE);
    g_assert_nonnull(strstr(orders, "a: GIVE v 48 stone"));
    g_assert_null(strstr(orders, "RESERVE"));
    play(&book, 3);

    /* The last gift is not made, so the transport is not over. */
    g_free(play_without(&book, SHIP));
    only_status(book, PLAN_BLOCKED);
    play(&book, repair(book));
    only_status(book, PLAN_ARRIVED);
    g_assert_cmpint(stones_of(book, MASON), ==, 60);
}

static void test_missed_gifts_of_silver(void)
{
    for (int week = 0; week <= 2; week += 2) {
        World *world = sketch_world(2, strait);
        cargo_give(world, cargo_unit(world, 2, 0, STORE, 1), "Silber", 50000);
        sketch_ship(world, 2, 0, SHIP, "caravel");
        cargo_unit(world, 8, 0, MASON, 1);
        g_autoptr(Book) book = open_book(world);
        g_assert_cmpint(save(book, cargo_goods("Silber", 3000, STORE, MASON)), ==, 3);
        play(&book, week);
        g_free(play_without(&book, week == 0 ? STORE : SHIP));
        only_status(book, PLAN_BLOCKED);
        play(&book, repair(book));
        only_status(book, PLAN_ARRIVED);
        g_assert_cmpint(unit_holds(book->world, world_find_unit(book->world, MASON), "Silber"), ==,
                        3000);
    }
}

static void test_split_leaves_reserved_silver(void)
{
    World *world = sketch_world(2, strait);
    Unit *army = cargo_unit(world, 2, 0, ARMY, 60);
    cargo_give(world, army, "Silber", 600);
    world_add_order(world, army, "@RESERVIERE 600 Silber");
    sketch_ship(world, 2, 0, SHIP, "longboat");
    g_autoptr(Book) book = open_book(world);
    save(book, cargo_people(ARMY, ARMY, 8, 0));
    g_autofree char *orders = play_without(&book, ID_NONE);
    assert_contains(orders, "PERSONEN");
    g_assert_null(strstr(orders, "Silber"));
}

static void test_sunken_goods_are_fetched_again(void)
{
    g_autoptr(Book) book = quarry_book("de");
    save(book, cargo_goods("Stein", 40, STORE, MASON));
    play(&book, 1);
    lose_ship(&book, SHIP);
    play(&book, repair(book));
    only_status(book, PLAN_ARRIVED);
    g_assert_cmpint(stones_of(book, MASON), ==, 40);
    g_assert_cmpint(stones_of(book, STORE), ==, 120);
}

static void test_one_depot_serves_two_transports(void)
{
    World *world = sketch_world(2, strait);
    cargo_unit(world, 1, 0, ARMY, 1);
    cargo_unit(world, 1, 0, ARMY + 1, 1);
    cargo_give(world, cargo_unit(world, 1, 0, STORE, 1), "Silber", 50000);
    g_autoptr(Book) book = open_book(world);
    save(book, cargo_people(ARMY, ARMY, 0, 0));
    save(book, cargo_people(ARMY + 1, ARMY + 1, 2, 0));
    assert_week(&book, "u: GIB k 40 Silber|u: GIB L 40 Silber");
}

static void test_hunger_is_the_first_note(void)
{
    for (int poor = 0; poor < 2; poor++) {
        World *world = sketch_world(2, strait);
        cargo_give(world, cargo_unit(world, 0, 0, ARMY, 1), "Silber", poor ? 10 : 20);
        g_autoptr(Book) book = open_book(world);
        save(book, cargo_people(ARMY, ARMY, 2, 0));
        const PlanStatus *status = only_status(book, PLAN_ON_COURSE);
        g_assert_cmpint(plan_transport_hunger(status) != NULL, ==, poor);
    }
}

static void test_new_plans_take_members_away(void)
{
    g_autoptr(Book) book = army_book(10);
    save(book, cargo_people(ARMY, ARMY, 10, 0));
    save(book, by_ship(cargo_people(ARMY, ARMY, 9, 0), SHIP));
    g_assert_cmpint(only_status(book, PLAN_ON_COURSE)->cargo->to.x, ==, 9);

    g_autoptr(Request) request = request_new();
    request->unit = SHIP;
    request->to = (Coord){5, 0, 0};
    g_autoptr(Route) route = planner_route(book->planner, request, NULL, NULL);
    save_plan(book, plan_new(book->world, request, route));
    g_assert_null(review_find(book->review, SHIP)->plan->transport);
    g_assert_cmpint(review_find(book->review, ARMY)->state, ==, PLAN_OFF_COURSE);
    g_ptr_array_unref(book_replan(book, &(Replan){.reason = REPLAN_REPAIR}, NULL));
    g_assert_true(review_find(book->review, OTHER_SHIP) == review_find(book->review, ARMY));

    g_autoptr(GArray) units = g_array_new(FALSE, FALSE, sizeof(Id));
    g_array_append_vals(units, &(Id){OTHER_SHIP}, 1);
    g_ptr_array_unref(book_remove(book, units, NULL));
    g_assert_null(review_find(book->review, ARMY));
}

static Unit *last_unit(World *world)
{
    return &g_array_index(world->units, Unit, world->units->len - 1);
}

/* Each order may be NULL. */
static Book *dealing_book(const char *givers, const char *captains, const char *receivers)
{
    World *world = sketch_world(2, strait);
    Unit *store = cargo_unit(world, 2, 0, STORE, 1);
    cargo_give(world, store, "Stein", 60);
    cargo_give(world, store, "Holz", 500);
    world_add_order(world, store, givers ? givers : "ARBEITE");
    cargo_unit(world, 2, 0, ARMY, 1);
    sketch_ship(world, 2, 0, SHIP, "caravel");
    world_add_order(world, last_unit(world), captains ? captains : "ARBEITE");
    world_add_order(world, cargo_unit(world, 8, 0, MASON, 1), receivers ? receivers : "ARBEITE");
    sketch_ship(world, 8, 0, OTHER_SHIP, "caravel");
    return open_book(world);
}

static void test_givers_own_orders(void)
{
    g_autoptr(Book) keeps = dealing_book("@RESERVIERE 40 Stein", NULL, NULL);
    assert_refused(keeps, cargo_goods("Stein", 30, STORE, MASON), "only 20 of 30 Stein");
    assert_refused(keeps, cargo_goods("Stein", 30, STORE, MASON), "“@RESERVIERE 40 Stein”");
    g_assert_cmpint(save(keeps, cargo_goods("Stein", 20, STORE, MASON)), ==, 3);

    g_autoptr(Book) gives = dealing_book("@GIB k ALLES Stein", NULL, NULL);
    assert_refused(gives, cargo_goods("Stein", 30, STORE, MASON), "“@GIB k ALLES Stein”");
}

static void test_receiver_may_reserve(void)
{
    g_autoptr(Book) book = dealing_book(NULL, NULL, "@RESERVIERE 30 Stein");
    play_with_order_file(&book, save(book, cargo_goods("Stein", 30, STORE, MASON)));
    g_assert_cmpint(stones_of(book, MASON), ==, 30);
}

static void test_fees_come_after_gifts(void)
{
    World *world = sketch_world(2, strait);
    Unit *store = cargo_unit(world, 2, 0, STORE, 1);
    cargo_give(world, store, "Silber", 300);
    world_add_order(world, store, "LERNE Taktik");
    sketch_ship(world, 2, 0, SHIP, "caravel");
    world_add_order(world, cargo_unit(world, 8, 0, ARMY, 1), "LERNE Taktik");
    cargo_unit(world, 8, 0, MASON, 1);
    g_autoptr(Book) book = open_book(world);
    play_with_order_file(&book, save(book, cargo_goods("Silber", 300, STORE, MASON)));
}

/* The caravan ends its first two weeks beside units that would like its stones. */
static void test_cargo_stays_reserved(void)
{
    World *world = sketch_world(2, "pppp");
    cargo_give(world, cargo_unit(world, 0, 0, STORE, 1), "Stein", 1);
    cargo_unit(world, 0, 0, SHIP, 20);
    world_add_order(world, cargo_unit(world, 1, 0, ARMY, 1), "@RESERVIERE 1 Stein");
    world_add_order(world, cargo_unit(world, 2, 0, ARMY + 1, 1), "@RESERVIERE 1 Stein");
    cargo_unit(world, 3, 0, MASON, 1);
    g_autoptr(Book) book = open_book(world);
    play_with_order_file(&book, save(book, by_ship(cargo_goods("Stein", 1, STORE, MASON), SHIP)));
    g_assert_cmpint(stones_of(book, MASON), ==, 1);
}

static void test_crew_reserves_a_load(void)
{
    g_autoptr(Book) plain = dealing_book(NULL, NULL, NULL);
    g_assert_cmpint(save(plain, by_ship(cargo_goods("Stein", 40, STORE, MASON), SHIP)), ==, 3);
    /* With 1,000 of wood aboard, it takes two trips. */
    g_autoptr(Book) book = dealing_book(NULL, "@RESERVIERE 200 Holz", NULL);
    g_assert_cmpint(save(book, by_ship(cargo_goods("Stein", 40, STORE, MASON), SHIP)), ==, 7);
}

/* The longboat lies in the port, and takes the unit as it is. The caravel has to come first. */
static int weeks_of_passenger(const char *order, int level)
{
    World *world = sketch_world(2, "p.p.........p");
    Unit *unit = cargo_unit(world, 0, 0, ARMY, 20);
    cargo_give(world, unit, "Silber", 2000);
    world_add_amount(world, &unit->skills, "Unterhaltung", level);
    world_add_order(world, unit, order);
    cargo_give(world, cargo_unit(world, 0, 0, STORE, 1), "Stein", 10);
    sketch_ship(world, 0, 0, SHIP, "longboat");
    sketch_ship(world, 2, 0, OTHER_SHIP, "caravel");
    g_autoptr(Book) book = open_book(world);
    return save(book, cargo_people(ARMY, ARMY, 2, 0));
}

static void test_passenger_gains_weight(void)
{
    g_assert_cmpint(weeks_of_passenger("LERNE Reiten", 0), ==, 1);
    g_assert_cmpint(weeks_of_passenger("@RESERVIERE 10 Stein", 0), ==, 2);
    g_assert_cmpint(weeks_of_passenger("UNTERHALTE", 70), ==, 2);
}

/* Its ROUTE does not make a student earn wages while it waits, which would not fit. */
static void test_traveller_keeps_its_work(void)
{
    World *world = sketch_world(2, "pp.p");
    Unit *unit = cargo_unit(world, 0, 0, ARMY, 40);
    world_add_order(world, unit, "LERNE Reiten");
    cargo_give(world, unit, "Silber", 9000);
    sketch_ship(world, 1, 0, SHIP, "longboat");
    g_autoptr(Book) book = open_book(world);
    g_assert_cmpint(save(book, cargo_people(ARMY, ARMY, 3, 0)), ==, 2);
    play(&book, 1);
    const Transport *transport = only_status(book, PLAN_ON_COURSE)->transport;
    g_assert_cmpint(transport_find_timeline(transport, ARMY)->most_gained, ==, 0);
}

static void test_goods_are_promised_once(void)
{
    g_autoptr(Book) book = dealing_book(NULL, NULL, NULL);
    save(book, by_ship(cargo_goods("Stein", 40, STORE, MASON), SHIP));
    assert_refused(book, cargo_goods("Stein", 30, STORE, ARMY), "take 40: 10 are missing");
    /* This one takes the place of the first. */
    save(book, by_ship(cargo_goods("Stein", 45, STORE, MASON), SHIP));
    only_status(book, PLAN_ON_COURSE);
}

/* Two walkers need 200 silver each, and the donor can spare 240 unless its order keeps them. */
static Book *donor_book(const char *order)
{
    World *world = sketch_world(2, strait);
    cargo_unit(world, 0, 0, ARMY, 10);
    cargo_unit(world, 0, 0, ARMY + 1, 10);
    Unit *donor = cargo_unit(world, 0, 0, STORE, 1);
    cargo_give(world, donor, "Silber", 300);
    world_add_order(world, donor, order);
    return open_book(world);
}

static bool goes_hungry(Book *book, Id unit)
{
    save(book, cargo_people(unit, unit, 2, 0));
    const PlanStatus *status = review_find(book->review, unit);
    return status->cause || plan_transport_hunger(status) != NULL ||
           prospect_needs_attention(review_prospect(book->review, status));
}

static void test_silver_is_promised_once(void)
{
    g_autoptr(Book) book = donor_book("LERNE Reiten");
    g_assert_false(goes_hungry(book, ARMY));
    g_assert_true(goes_hungry(book, ARMY + 1));
    assert_week(&book, "u: GIB k 200 Silber|u: GIB L 40 Silber");

    g_autoptr(Book) keeps = donor_book("@RESERVIERE 250 Silber");
    g_assert_true(goes_hungry(keeps, ARMY));
}

/* The reservation takes 200 first, so a gift of more than 100 would leave the donor nothing. */
static void test_donor_keeps_its_food_beside_a_reservation(void)
{
    World *world = sketch_world(2, strait);
    cargo_give(world, cargo_unit(world, 0, 0, STORE, 1), "Silber", 300);
    world_add_order(world, cargo_unit(world, 0, 0, ARMY, 20), "@RESERVIERE 200 Silber");
    g_autoptr(Book) book = open_book(world);
    save(book, cargo_people(ARMY, ARMY, 2, 0));
    assert_week(&book, "u: GIB k 40 Silber");
}

/* The harbour costs 250 a week and the study 200. For the two weeks and four more, that and the
 * food come to 2,760. */
static void test_donor_keeps_its_fees(void)
{
    World *world = sketch_world(2, strait);
    Building *harbour = sketch_building(world, 0, 0, TERM_HARBOUR, 25, world->faction);
    harbour->type_name = "Hafen";
    harbour->owner = STORE;
    Unit *donor = cargo_unit(world, 0, 0, STORE, 1);
    donor->building = harbour->id;
    cargo_give(world, donor, "Silber", 2860);
    world_add_order(world, donor, "LERNE Taktik");
    cargo_unit(world, 0, 0, ARMY, 20);
    g_autoptr(Book) book = open_book(world);
    save(book, cargo_people(ARMY, ARMY, 2, 0));
    assert_week(&book, "u: GIB k 100 Silber");
}

/* The donor keeps 70 for itself, 60 for the ship's provisions and 20 for the crew's meal in port.
 */
static void test_donor_keeps_the_meals_of_sailors(void)
{
    World *world = sketch_world(2, strait);
    cargo_give(world, cargo_unit(world, 2, 0, STORE, 1), "Silber", 1000);
    cargo_unit(world, 2, 0, ARMY, 100);
    sketch_ship(world, 7, 0, SHIP, "caravel");
    g_autoptr(Book) book = open_book(world);
    g_assert_cmpint(save(book, cargo_people(ARMY, ARMY, 8, 0)), ==, 3);
    assert_week(&book, "u: GIB k 850 Silber");
}

/* It studies in the port for two weeks, the second aboard, and eats for three and three more. */
static void test_student_is_given_its_fees(void)
{
    World *world = sketch_world(2, strait);
    cargo_give(world, cargo_unit(world, 2, 0, STORE, 1), "Silber", 50000);
    world_add_order(world, cargo_unit(world, 2, 0, ARMY, 1), "LERNE Taktik");
    sketch_ship(world, 7, 0, SHIP, "caravel");
    g_autoptr(Book) book = open_book(world);
    g_assert_cmpint(save(book, cargo_people(ARMY, ARMY, 8, 0)), ==, 3);
    assert_week(&book, "u: GIB k 460 Silber");
}

static void test_food_goes_by_race(void)
{
    World *world = sketch_world(2, strait);
    cargo_unit(world, 0, 0, ARMY, 10)->race = rules_race(world->rules, "Untote");
    g_autoptr(Book) book = open_book(world);
    g_assert_false(goes_hungry(book, ARMY));
}

/* The longboat could bring the walkers over first, and be back before the riders reach the coast:
 * each unit is in the target after six weeks. */
static void test_bound_allows_for_early_trips(void)
{
    World *world = sketch_world(2, "ppppppp.pppppp");
    Unit *riders = cargo_riders(world, 2, 0, ARMY, 5);
    cargo_give(world, riders, "Silber", 600);
    cargo_give(world, cargo_unit(world, 6, 0, ARMY + 1, 25), "Silber", 3000);
    sketch_ship(world, 6, 0, SHIP, "longboat");
    g_autoptr(Book) book = open_book(world);
    g_autoptr(Transport) transport = plan(book, cargo_people(ARMY, ARMY + 1, 13, 0), NULL);
    g_assert_cmpint(transport->least_weeks, ==, 6);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/transports/army", test_army_from_start_to_end);
    g_test_add_func("/transports/late-ship", test_late_ship_makes_the_army_wait);
    g_test_add_func("/transports/lost-ship", test_lost_ship_is_replaced);
    g_test_add_func("/transports/split", test_split_is_written_as_a_new_unit);
    g_test_add_func("/transports/goods", test_goods_in_two_trips);
    g_test_add_func("/transports/missed-silver", test_missed_gifts_of_silver);
    g_test_add_func("/transports/split-silver", test_split_leaves_reserved_silver);
    g_test_add_func("/transports/sunken-goods", test_sunken_goods_are_fetched_again);
    g_test_add_func("/transports/one-depot", test_one_depot_serves_two_transports);
    g_test_add_func("/transports/hunger", test_hunger_is_the_first_note);
    g_test_add_func("/transports/new-plans", test_new_plans_take_members_away);
    g_test_add_func("/transports/givers-orders", test_givers_own_orders);
    g_test_add_func("/transports/receivers-orders", test_receiver_may_reserve);
    g_test_add_func("/transports/fees", test_fees_come_after_gifts);
    g_test_add_func("/transports/reserved-cargo", test_cargo_stays_reserved);
    g_test_add_func("/transports/crews-orders", test_crew_reserves_a_load);
    g_test_add_func("/transports/passengers-orders", test_passenger_gains_weight);
    g_test_add_func("/transports/work-on-the-way", test_traveller_keeps_its_work);
    g_test_add_func("/transports/pledged-goods", test_goods_are_promised_once);
    g_test_add_func("/transports/pledged-silver", test_silver_is_promised_once);
    g_test_add_func("/transports/donor", test_donor_keeps_its_food_beside_a_reservation);
    g_test_add_func("/transports/donors-fees", test_donor_keeps_its_fees);
    g_test_add_func("/transports/sailors-meals", test_donor_keeps_the_meals_of_sailors);
    g_test_add_func("/transports/students-fees", test_student_is_given_its_fees);
    g_test_add_func("/transports/race", test_food_goes_by_race);
    g_test_add_func("/transports/bound", test_bound_allows_for_early_trips);
    return g_test_run();
}

/* Shuttles from week to week: planned, stored, exported once, and played by the forecast. */
#include "data/orders/commitments.h"
#include "data/orders/typed-orders.h"
#include "engine/plans/transport-plan.h"
#include "engine/transport/planning.h"
#include "engine/transport/shuttle.h"
#include "engine/transport/wording.h"
#include "engine/travel/food.h"
#include "engine/world/derive.h"
#include "engine/world/unit.h"
#include "tests/data/orders/books.h"
#include "tests/support/cargo.h"
#include "tests/support/later-weeks.h"
#include "tests/support/outside.h"

#include <string.h>

enum {
    CARRIER = 10,    /* "a" in orders */
    OTHER_SHIP = 12, /* "c" */
    QUARRY = 30,     /* "u" */
    MASON = 31,      /* "v" */
    NEIGHBOUR = 32,  /* "w" */
};

static const char strait[] = "ppp.....ppp";
static const char open_sea[] = "...........\n"
                               "ppp.....ppp\n"
                               "...........";

/* Six steps, which take a caravel two weeks. */
static World *quarry_world(const char *map, int y, int silver)
{
    World *world = sketch_world(2, map);
    Unit *quarry = cargo_unit(world, 2, y, QUARRY, 1);
    cargo_give(world, quarry, "Stein", 500);
    cargo_give(world, quarry, "Silber", silver);
    sketch_ship(world, 2, y, CARRIER, "caravel");
    cargo_give(world, cargo_unit(world, 8, y, MASON, 1), "Holz", 5000);
    return world;
}

static TransportRequest *shuttle_of(const char *item, int count)
{
    TransportRequest *request = cargo_goods(item, count, QUARRY, MASON);
    request->is_shuttle = true;
    return request;
}

static TransportRequest *with_wood_back(TransportRequest *request, int count)
{
    lots_add(request->return_goods, g_intern_string("Holz"), count);
    return request;
}

/* Takes over the request. */
static Transport *offer(Book *book, TransportRequest *request, GError **error)
{
    g_autoptr(GHashTable) busy = book_busy_units(book);
    book_inform_request(book, request, NULL);
    Transport *transport = transport_plan(book->planner, request, busy, error);
    transport_request_free(request);
    return transport;
}

static Transport *save(Book *book, TransportRequest *request)
{
    g_autoptr(GError) error = NULL;
    Transport *transport = offer(book, request, &error);
    g_assert_no_error(error);
    save_plan(book, plan_of_transport(book->world, transport, NULL));
    return transport;
}

static Export *export_book(Book *book)
{
    Export *export = book_export(book, NULL, NULL, (ExportOptions){0}, NULL);
    g_assert_true(book_write_export(book, export, NULL, NULL));
    return export;
}

/* "+a: ROUTE …|-u: @GIB …|" */
static char *changes_of(const Export *export)
{
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < export->change->lines->len; i++) {
        const ChangeLine *line = &g_array_index(export->change->lines, ChangeLine, i);
        g_string_append_printf(text, "%c%s: %.*s|", line->kind == CHANGE_ADDED ? '+' : '-',
                               id_text(line->unit).text, (int)strcspn(line->text, ";"), line->text);
    }
    g_string_replace(text, " |", "|", 0);
    return g_string_free(text, FALSE);
}

static void assert_export(Book *book, const char *expected)
{
    g_autoptr(Export) export = export_book(book);
    g_autofree char *changes = changes_of(export);
    g_auto(GStrv) parts = g_strsplit(expected, "|", -1);
    for (char **part = parts; *part; part++)
        if (!strstr(changes, *part))
            g_error("“%s” lacks “%s”", changes, *part);
    if (!*expected)
        g_assert_cmpstr(changes, ==, "");
}

/* A report also shows the ships that have not moved. */
static World *next_report(const Forecast *forecast)
{
    World *world = forecast_next_world(forecast);
    for (guint i = 0; i < world->ships->len; i++)
        g_array_index(world->ships, Ship, i).turn = world->turn;
    return world;
}

/* Exports once, and then leaves the orders to the server. */
static void run(Book **book, int weeks)
{
    g_autoptr(Export) export = export_book(*book);
    g_autoptr(TurnOrders) orders = typed_orders_read((*book)->world, export->change->result);
    for (int week = 0; week < weeks; week++) {
        g_autoptr(Forecast) forecast = forecast_new((*book)->world, orders);
        turn_orders_unref(orders);
        orders = forecast_next_orders(forecast);
        turn_page(book, next_report(forecast));
    }
}

static int64_t held(const Book *book, Id unit, const char *item)
{
    return unit_holds(book->world, world_find_unit(book->world, unit), item);
}

static int32_t lap_count(const GArray *lots)
{
    return g_array_index(lots, Lot, 0).count;
}

static bool has_note(const Transport *transport, NoteKind kind)
{
    for (guint i = 0; i < transport->notes->len; i++)
        if (g_array_index(transport->notes, TransportNote, i).kind == kind)
            return true;
    return false;
}

static bool is_other(const Unit *unit, gconstpointer id)
{
    return unit->id != GPOINTER_TO_INT(id) && unit->ship != GPOINTER_TO_INT(id);
}

/* A unit, or all aboard the ship with that id. */
static World *world_without(World *world, Id id)
{
    g_autoptr(GArray) regions = g_array_new(FALSE, FALSE, sizeof(RegionId));
    for (RegionId region = 0; region < (RegionId)world->regions->len; region++)
        g_array_append_val(regions, region);
    return world_excerpt(world, regions, is_other, GINT_TO_POINTER(id));
}

static void damage_ship(Book **book, int percent)
{
    World *world = world_without((*book)->world, NEIGHBOUR);
    Ship *ship = (Ship *)world_find_ship(world, CARRIER);
    ship->damage_percent = percent;
    ship->capacity = ship->speed = UNREPORTED;
    turn_page(book, world);
}

static const Transport *repair(Book *book)
{
    g_autoptr(GPtrArray) revisions = book_replan(book, &(Replan){.reason = REPLAN_REPAIR}, NULL);
    g_assert_cmpuint(revisions->len, ==, 1);
    return only_status(book, PLAN_ON_COURSE)->transport;
}

static void test_three_laps_from_one_export(void)
{
    g_autoptr(Book) book = open_book(quarry_world(strait, 0, 90000));
    g_autoptr(Transport) transport = save(book, with_wood_back(shuttle_of("Stein", 10), 30));
    g_autofree char *summary = transport_summary(transport);
    g_assert_cmpstr(summary, ==, "2.5 Stein a week, and 7.5 Holz back, in laps of 4 weeks");
    g_assert_cmpuint(transport->notes->len, ==, 0);
    g_assert_cmpuint(transport->meetings->len, ==, 7);
    assert_export(book, "+u: @GIB a 10 Stein|+a: @GIB v ALLES Stein|+v: @GIB a 30 Holz|"
                        "+a: @GIB u ALLES Holz|+a: @RESERVIERE|+a: @GIB u ALLES Silber");
    run(&book, 13);
    only_status(book, PLAN_ON_COURSE);
    g_assert_cmpint(held(book, MASON, "Stein"), ==, 30);
    g_assert_cmpint(held(book, QUARRY, "Holz"), ==, 90);
    /* Nobody eats in a forecast, and yet no more than a lap's food and the reserve is aboard. */
    int64_t food = food_for(1 + world_find_unit(book->world, CARRIER + 1)->people, 1);
    g_assert_cmpint(held(book, CARRIER, "Silber"), ==, (4 + 3) * food);
}

static void test_english(void)
{
    World *world = quarry_world(strait, 0, 90000);
    world->locale = "en";
    g_autoptr(Book) book = open_book(world);
    transport_unref(save(book, shuttle_of("Stein", 10)));
    assert_export(book, "+u: @GIVE a 10 stone|+a: @GIVE v ALL stone|+a: @RESERVE ");
    run(&book, 7);
    g_assert_cmpint(held(book, MASON, "Stein"), ==, 20);
}

static void test_nothing_piles_up(void)
{
    g_autoptr(Book) book = open_book(quarry_world(strait, 0, 90000));
    g_autoptr(Transport) transport = save(book, shuttle_of("Stein", LOT_MAX));
    g_autoptr(Export) export = export_book(book);
    g_autoptr(TurnOrders) orders = typed_orders_read(book->world, export->change->result);
    turn_page(&book, world_without(book->world, MASON));
    only_status(book, PLAN_LOST);
    for (int week = 0; week < 10; week++) {
        g_autoptr(Forecast) forecast = forecast_new(book->world, orders);
        g_assert_cmpint(forecast_find_unit(forecast, CARRIER)->week.n_steps, >, 0);
        turn_orders_unref(orders);
        orders = forecast_next_orders(forecast);
        turn_page(&book, next_report(forecast));
        g_assert_cmpint(held(book, CARRIER, "Stein"), ==, lap_count(transport->shuttle->delivers));
    }
}

static void test_margin_for_a_storm(void)
{
    g_autoptr(Book) book = open_book(quarry_world(open_sea, 1, 90000));
    g_autoptr(Transport) transport = save(book, shuttle_of("Stein", 100));
    g_assert_true(has_note(transport, NOTE_ROOM));
    Load load = timeline_week(transport_timeline(transport, 0), 0)->load;
    g_assert_cmpint(load.storm_limit.cargo, <, load.limit.cargo);
    g_assert_cmpint(load.aboard.cargo, <=, load.storm_limit.cargo);
    g_assert_cmpint(load.aboard.cargo + 8000, >, load.storm_limit.cargo);

    damage_ship(&book, 10);
    only_status(book, PLAN_BLOCKED);
    g_assert_cmpint(lap_count(repair(book)->shuttle->delivers), <,
                    lap_count(transport->shuttle->delivers));
}

static void test_overloaded_in_port(void)
{
    g_autoptr(Book) book = open_book(quarry_world(strait, 0, 90000));
    g_autoptr(Transport) transport =
        save(book, with_wood_back(shuttle_of("Stein", LOT_MAX), LOT_MAX));
    run(&book, 2);
    damage_ship(&book, 15);
    only_status(book, PLAN_BLOCKED);
    int32_t wood = lap_count(repair(book)->shuttle->brings_back);
    run(&book, 3);
    only_status(book, PLAN_ON_COURSE);
    g_assert_cmpint(wood, <, lap_count(transport->shuttle->brings_back));
    g_assert_cmpint(held(book, MASON, "Stein"), ==, lap_count(transport->shuttle->delivers));
}

static void test_silver_as_goods(void)
{
    g_autoptr(Book) book = open_book(quarry_world(strait, 0, 90000));
    transport_unref(save(book, shuttle_of("Silber", 3000)));
    run(&book, 3);
    /* The food for the way there comes on top, and nobody has eaten it. */
    int64_t food = food_for(1 + world_find_unit(book->world, CARRIER + 1)->people, 1);
    g_assert_cmpint(held(book, MASON, "Silber"), ==, 3000 + 2 * food);
    g_assert_cmpint(held(book, CARRIER, "Silber"), ==, (2 + 3) * food);
}

static void test_the_best_carrier_serves_and_is_replaced(void)
{
    World *world = quarry_world(strait, 0, 90000);
    sketch_ship(world, 8, 0, OTHER_SHIP, "dragonship");
    g_autoptr(Book) book = open_book(world);
    g_autoptr(Transport) transport = save(book, shuttle_of("Stein", LOT_MAX));
    g_assert_cmpint(transport_timeline(transport, 0)->unit, ==, CARRIER);
    run(&book, 1);
    turn_page(&book, world_without(book->world, CARRIER));
    only_status(book, PLAN_BLOCKED);
    const Transport *second = repair(book);
    g_assert_cmpint(transport_timeline(second, 0)->unit, ==, OTHER_SHIP);
    g_assert_cmpint(held(book, MASON, "Stein"), ==, 0);
    int32_t count = lap_count(second->shuttle->delivers);
    run(&book, second->shuttle->lap_weeks + 1);
    g_assert_cmpint(held(book, MASON, "Stein"), ==, count);
}

static void test_repair_after_a_delay(void)
{
    g_autoptr(Book) book = open_book(quarry_world(strait, 0, 90000));
    transport_unref(save(book, shuttle_of("Stein", 10)));
    run(&book, 1);
    g_autoptr(TurnOrders) none = turn_orders_new(NULL);
    g_autoptr(Forecast) idle = forecast_new(book->world, none);
    turn_page(&book, next_report(idle));
    only_status(book, PLAN_OFF_COURSE);
    repair(book);
    run(&book, 6);
    only_status(book, PLAN_ON_COURSE);
    g_assert_cmpint(held(book, MASON, "Stein"), ==, 20);
}

/* Riders make two regions a week, and have a choice of where to stop. */
static Book *caravan_book(const char *map, const char *neighbours_order)
{
    World *world = sketch_world(2, map);
    Unit *quarry = cargo_unit(world, 0, 0, QUARRY, 1);
    cargo_give(world, quarry, "Eisen", 500);
    cargo_give(world, quarry, "Silber", 90000);
    cargo_riders(world, 0, 0, CARRIER, 10);
    world_add_order(world, cargo_unit(world, 2, 0, NEIGHBOUR, 1), neighbours_order);
    cargo_unit(world, 4, 0, MASON, 1);
    return open_book(world);
}

static void test_riders_keep_their_pace(void)
{
    g_autoptr(Book) book = caravan_book("ppppp", "ARBEITE");
    g_autoptr(Transport) transport = save(book, shuttle_of("Eisen", LOT_MAX));
    g_assert_cmpint(transport->shuttle->lap_weeks, ==, 4);
    g_assert_cmpint(lap_count(transport->shuttle->delivers), ==, 18);
    assert_export(book, "+a: @RESERVIERE ALLES Pferd");
    run(&book, 11);
    only_status(book, PLAN_ON_COURSE);
    g_assert_cmpint(held(book, MASON, "Eisen"), ==, 54);
}

static void assert_refused(Book *book, TransportRequest *request, const char *cause)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(offer(book, request, &error));
    if (!strstr(error->message, cause))
        g_error("“%s” lacks “%s”", error->message, cause);
}

static void test_goods_are_safe_from_the_pool(void)
{
    g_autoptr(Book) book = caravan_book("ppppp\nppppp", "@RESERVIERE 50 Eisen");
    g_autoptr(Transport) detour = save(book, shuttle_of("Eisen", 10));
    run(&book, detour->shuttle->lap_weeks);
    g_assert_cmpint(held(book, MASON, "Eisen"), ==, 10);

    g_autoptr(Book) narrow = caravan_book("ppppp", "@RESERVIERE 50 Eisen");
    assert_refused(narrow, shuttle_of("Eisen", 10), "“@RESERVIERE 50 Eisen”");

    g_autoptr(Book) smithy = caravan_book("ppppp", "MACHE Schwert");
    assert_refused(smithy, shuttle_of("Eisen", 10), "“MACHE Schwert”");
    transport_unref(save(smithy, shuttle_of("Stein", 1)));

    g_autoptr(Book) village = caravan_book("ppppp", "ARBEITE");
    transport_unref(save(village, shuttle_of("Eisen", 10)));
    run(&village, 1);
    assert_export(village, "+a: RESERVIERE ALLES Eisen");
}

/* The order goes to the sailors, or else to the captain. */
static Book *book_with_order_aboard(const char *order, bool of_sailors)
{
    World *world = sketch_world(2, strait);
    Unit *quarry = cargo_unit(world, 2, 0, QUARRY, 1);
    cargo_give(world, quarry, "Stein", 500);
    cargo_give(world, quarry, "Silber", 90000);
    sketch_ship(world, 2, 0, CARRIER, "caravel");
    world_add_order(world, &g_array_index(world->units, Unit, 1 + of_sailors), order);
    cargo_give(world, cargo_unit(world, 8, 0, MASON, 1), "Holz", 5000);
    return open_book(world);
}

static void test_counts_the_players_orders_aboard(void)
{
    const char *const harmless[] = {"@RESERVIERE 100 Holz", "@RESERVIERE 30000 Silber",
                                    "@RESERVIERE 5 Stein"};
    for (size_t i = 0; i < 2 * G_N_ELEMENTS(harmless); i++) {
        g_autoptr(Book) book = book_with_order_aboard(harmless[i / 2], i % 2);
        g_autoptr(Transport) transport = save(book, shuttle_of("Stein", LOT_MAX));
        run(&book, 11);
        only_status(book, PLAN_ON_COURSE);
        g_assert_cmpint(held(book, MASON, "Stein"), >=,
                        3 * lap_count(transport->shuttle->delivers) - 5);
    }
    g_autoptr(Book) keeps = book_with_order_aboard("@RESERVIERE ALLES Stein", false);
    assert_refused(keeps, shuttle_of("Stein", 10), "keeps what the shuttle");
    g_autoptr(Book) gives = book_with_order_aboard("@GIB v 5 Stein", true);
    assert_refused(gives, shuttle_of("Stein", 10), "already moves these goods");
}

/* Otherwise a full ship would seem overloaded as soon as its passengers have marched. */
static void test_travellers_earn_by_their_own_work(void)
{
    World *world = sketch_world(2, strait);
    world_add_order(world, cargo_unit(world, 2, 0, QUARRY, 10), "ROUTE PAUSE O PAUSE");
    g_autoptr(Book) book = open_book(world);
    g_autoptr(TurnOrders) orders = typed_orders_read(book->world, NULL);
    g_autoptr(GPtrArray) plans = g_ptr_array_new();
    for (int learns = 0; learns < 2; learns++) {
        g_autoptr(Ledger) ledger = ledger_new();
        LedgerEntry *entry = ledger_entry_new(QUARRY);
        g_ptr_array_add(entry->work, g_strdup(learns ? "LERNE Ausdauer" : "ARBEITE"));
        ledger_put(ledger, entry);
        g_autoptr(Commitments) commitments = commitments_read(book->world, orders, ledger, plans);
        g_assert_cmpint(commitments_earnings(commitments, QUARRY), ==,
                        learns ? 0 : WAGE_A_HEAD_MAX);
    }
}

static void test_what_is_missing(void)
{
    g_autoptr(Book) book = open_book(quarry_world(strait, 0, 50));
    g_autoptr(Transport) poor = offer(book, shuttle_of("Eisen", 10), NULL);
    g_assert_true(has_note(poor, NOTE_HUNGER));
    g_assert_true(has_note(poor, NOTE_STOCK));

    g_autoptr(GError) twice = NULL;
    g_assert_null(offer(book, with_wood_back(shuttle_of("Holz", 1), 1), &twice));
    g_assert_error(twice, PLANNER_ERROR, PLANNER_ERROR_BAD_REQUEST);

    g_autoptr(Book) inland = caravan_book("ppppp", "ARBEITE");
    g_autoptr(GError) heavy = NULL;
    g_assert_null(offer(inland, shuttle_of("Katapult", 1), &heavy));
    g_assert_nonnull(strstr(heavy->message, "weighs 100, and"));
}

/* The report of a ship that the player has set up, or that shows what an export has written. */
static World *running_world(int week, const char *const *aboard, const char *gift)
{
    World *world = sketch_world(2, strait);
    world->turn += week;
    Unit *quarry = cargo_unit(world, 2, 0, QUARRY, 1);
    cargo_give(world, quarry, "Silber", 90000);
    world_add_order(world, quarry, "ARBEITE");
    world_add_order(world, quarry, gift);
    sketch_ship(world, 2, 0, CARRIER, "caravel")->turn += week;
    for (const char *const *order = aboard; *order; order++)
        world_add_order(world, &g_array_index(world->units, Unit, 1), *order);
    cargo_unit(world, 8, 0, MASON, 1);
    return world;
}

static const char *const running[] = {"ROUTE O O O O O PAUSE O PAUSE W W W W W PAUSE W PAUSE",
                                      "@GIB v ALLES Stein", NULL};

static void test_adoption(void)
{
    g_autoptr(Book) book = open_book(running_world(0, running, "@GIB a 20 Stein"));
    g_ptr_array_unref(book_adopt(book, NULL, NULL));
    const Transport *transport = only_status(book, PLAN_ON_COURSE)->transport;
    g_assert_true(transport->shuttle->is_adopted);
    g_assert_cmpint(transport->request->giver, ==, QUARRY);
    g_assert_cmpint(transport->request->receiver, ==, MASON);
    g_assert_cmpint(lap_count(transport->shuttle->delivers), ==, 20);
    assert_export(book, "");

    World *changed = running_world(0, running, "@GIB a 30 Stein");
    world_finish(changed);
    turn_page(&book, changed);
    g_assert_cmpint(lap_count(only_status(book, PLAN_ON_COURSE)->transport->shuttle->delivers), ==,
                    30);
    assert_export(book, "");
    g_ptr_array_unref(book_remove(book, only_status(book, PLAN_ON_COURSE)->members, NULL));
    assert_export(book, "");
}

static void test_load_aboard_is_no_weekly_amount(void)
{
    World *world = running_world(0, running, "@GIB a 20 Stein");
    cargo_give(world, &g_array_index(world->units, Unit, 1), "Stein", 15);
    g_autoptr(Book) book = open_book(world);
    g_ptr_array_unref(book_adopt(book, NULL, NULL));
    const Transport *transport = only_status(book, PLAN_ON_COURSE)->transport;
    g_assert_cmpint(lap_count(transport->shuttle->delivers), ==, 20);
    g_assert_cmpint(lap_count(transport->request->goods), ==, 20);
}

static void test_all_that_fits_is_no_promise(void)
{
    g_autoptr(Book) book = open_book(quarry_world(strait, 0, 90000));
    for (int all = 0; all < 2; all++) {
        g_autoptr(Transport) transport = offer(book, shuttle_of("Stein", all ? LOT_MAX : 8), NULL);
        g_autofree char *amount = shuttle_weekly_amount(transport);
        g_assert_cmpint(g_str_has_prefix(amount, "Up to "), ==, all);
    }
}

static void test_own_gifts_are_not_doubled(void)
{
    for (int doubled = 0; doubled < 2; doubled++) {
        const char *gift = doubled ? "@GIB a 20 Stein" : "@GIB a 20 Holz";
        g_autoptr(Book) book = open_book(running_world(0, (const char *[]){NULL}, gift));
        TransportRequest *request = shuttle_of("Stein", 10);
        book_inform_request(book, request, NULL);
        g_autoptr(GError) error = NULL;
        g_autoptr(Transport) transport = offer(book, request, &error);
        g_assert_cmpint(transport == NULL, ==, doubled);
        if (doubled)
            assert_contains(error->message, gift);
    }
}

static void test_leftovers_are_no_cargo(void)
{
    const char *const aboard[] = {running[0], "@GIB u ALLES Stein", running[1],
                                  "@GIB v ALLES Silber", NULL};
    World *world = running_world(0, aboard, "@GIB a 20 Stein");
    Unit *mason = &g_array_index(world->units, Unit, world->units->len - 1);
    world_add_order(world, mason, "@GIB a 300 Silber");
    g_autoptr(Book) book = open_book(world);
    g_ptr_array_unref(book_adopt(book, NULL, NULL));
    const Transport *transport = only_status(book, PLAN_ON_COURSE)->transport;
    g_autofree char *amount = shuttle_weekly_amount(transport);
    g_assert_cmpstr(amount, ==, "5 Stein a week");
    g_assert_cmpint(transport->request->receiver, ==, MASON);
}

static void test_removal(void)
{
    g_autoptr(Book) book = open_book(quarry_world(strait, 0, 90000));
    g_autoptr(Transport) transport = save(book, shuttle_of("Stein", 20));
    g_autoptr(Export) first = export_book(book);
    const OrderFile *file = first->change->result;
    const Order *route = order_file_long_order(file, order_file_find_unit(file, CARRIER));
    World *later =
        running_world(4, (const char *[]){route->text, running[1], NULL}, "@GIB a 20 Stein");
    g_array_index(later->ships, Ship, 0).shore = loop_leg(shuttle_route(transport), 3)->shore;
    world_finish(later);
    turn_page(&book, later);
    g_ptr_array_unref(book_remove(book, only_status(book, PLAN_ON_COURSE)->members, NULL));
    assert_export(book, "-u: @GIB a 20 Stein|-a: @GIB v ALLES Stein|-a: ROUTE|+a: ARBEITE");
}

static void test_another_plan_replaces_it(void)
{
    g_autoptr(Book) book = open_book(quarry_world(strait, 0, 90000));
    transport_unref(save(book, shuttle_of("Stein", 20)));
    g_autoptr(Request) request = request_new();
    request->unit = CARRIER;
    request->to = (Coord){8, 0, 0};
    g_autoptr(Route) route = planner_route(book->planner, request, NULL, NULL);
    save_plan(book, plan_new(book->world, request, route));
    g_assert_null(only_status(book, PLAN_ON_COURSE)->transport);
}

static void test_command_line(void)
{
    g_autofree char *report = scratch_file(
        "report.cr", "VERSION 69\n1200;Runde\nPARTEI 100\nREGION 0 0\n\"Ebene\";Terrain\n"
                     "EINHEIT 30\n100;Partei\n1;Anzahl\n\"Menschen\";Typ\nCOMMANDS\n"
                     "GEGENSTAENDE\n9000;Silber\n50;Eisen\n"
                     "EINHEIT 10\n100;Partei\n10;Anzahl\n\"Menschen\";Typ\nCOMMANDS\n"
                     "REGION 1 0\n\"Ebene\";Terrain\n"
                     "EINHEIT 31\n100;Partei\n1;Anzahl\n\"Menschen\";Typ\nCOMMANDS\n");
    g_auto(CliRun) both =
        cli_run("transport", report, "--shuttle", "--goods=all:Eisen", "--back=1:Holz", "--giver=u",
                "--receiver=v", "--carriers=a", "--json", NULL);
    g_assert_cmpstr(both.err, ==, "");
    assert_contains(both.out, "\"delivers\":[{\"item\":\"Eisen\",\"count\":9,\"per_week\":4.5}]");
    assert_contains(both.out, "\"next_export\":null");
    g_auto(CliRun) once = cli_run("transport", report, "--goods=1:Eisen", "--back=1:Holz",
                                  "--giver=u", "--receiver=v", NULL);
    assert_contains(once.err, "--back needs --shuttle");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
    g_test_add_func("/shuttles/three-laps-from-one-export", test_three_laps_from_one_export);
    g_test_add_func("/shuttles/english", test_english);
    g_test_add_func("/shuttles/nothing-piles-up", test_nothing_piles_up);
    g_test_add_func("/shuttles/margin-for-a-storm", test_margin_for_a_storm);
    g_test_add_func("/shuttles/overloaded-in-port", test_overloaded_in_port);
    g_test_add_func("/shuttles/silver-as-goods", test_silver_as_goods);
    g_test_add_func("/shuttles/command-line", test_command_line);
    g_test_add_func("/shuttles/best-carrier", test_the_best_carrier_serves_and_is_replaced);
    g_test_add_func("/shuttles/repair-after-a-delay", test_repair_after_a_delay);
    g_test_add_func("/shuttles/riders-keep-their-pace", test_riders_keep_their_pace);
    g_test_add_func("/shuttles/safe-from-the-pool", test_goods_are_safe_from_the_pool);
    g_test_add_func("/shuttles/count-the-players-orders-aboard",
                    test_counts_the_players_orders_aboard);
    g_test_add_func("/shuttles/own-work", test_travellers_earn_by_their_own_work);
    g_test_add_func("/shuttles/what-is-missing", test_what_is_missing);
    g_test_add_func("/shuttles/adoption", test_adoption);
    g_test_add_func("/shuttles/load-aboard", test_load_aboard_is_no_weekly_amount);
    g_test_add_func("/shuttles/all-that-fits", test_all_that_fits_is_no_promise);
    g_test_add_func("/shuttles/own-gifts-are-not-doubled", test_own_gifts_are_not_doubled);
    g_test_add_func("/shuttles/leftovers", test_leftovers_are_no_cargo);
    g_test_add_func("/shuttles/removal", test_removal);
    g_test_add_func("/shuttles/another-plan-replaces-it", test_another_plan_replaces_it);
    return g_test_run();
}

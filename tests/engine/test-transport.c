#include "engine/transport/planning.h"
#include "engine/transport/wording.h"
#include "tests/support/cargo.h"

#include <string.h>

enum {
    SHIP = 10,
    OTHER_SHIP = 20,
    ARMY = 100,
    STORE = 200,
    MASON = 201,
};

/* Two islands, with a week under sail between them for a longboat. */
static const char strait[] = "ppp..ppp";

/* The middle of it is open sea, which nothing can avoid. */
static const char ocean[] = "pp.......pp";

static Transport *try_plan(World *world, const TransportRequest *request, GHashTable *busy,
                           GError **error)
{
    g_autoptr(Planner) planner = planner_new(world);
    return transport_plan(planner, request, busy, error);
}

static Transport *plan(World *world, const TransportRequest *request)
{
    g_autoptr(GError) error = NULL;
    Transport *transport = try_plan(world, request, NULL, &error);
    g_assert_no_error(error);
    return transport;
}

static void assert_refused(World *world, const TransportRequest *request, GHashTable *busy,
                           const char *words)
{
    g_autoptr(GError) error = NULL;
    g_assert_null(try_plan(world, request, busy, &error));
    if (!strstr(error->message, words))
        g_error("“%s” lacks “%s”", error->message, words);
}

/* The weeks as letters for waiting, moving and aboard, and then the actions as "week kind count".
 */
static void assert_timeline(const Transport *transport, Id unit, const char *expected)
{
    const Timeline *timeline = transport_find_timeline(transport, unit);
    g_autoptr(GString) text = g_string_new(NULL);
    for (int week = 0; week < transport->weeks; week++)
        g_string_append_c(text, activity_key(timeline_week(timeline, week)->activity)[0]);
    for (guint i = 0; i < timeline->actions->len; i++) {
        const Action *action = timeline_action(timeline, i);
        g_string_append_printf(text, ", %d %s", action->week, action_key(action->kind));
        if (action->lot.count > 0)
            g_string_append_printf(text, " %d", action->lot.count);
    }
    g_assert_cmpstr(text->str, ==, expected);
}

static const char *note_of(const Transport *transport, NoteKind kind, Id unit)
{
    for (guint i = 0; i < transport->notes->len; i++) {
        const TransportNote *note = &g_array_index(transport->notes, TransportNote, i);
        if (note->kind == kind && note->unit == unit)
            return note->text;
    }
    return NULL;
}

static void test_ship_fetches_while_army_marches(void)
{
    g_autoptr(World) world = sketch_world(2, strait);
    cargo_unit(world, 0, 0, ARMY, 10);
    sketch_ship(world, 5, 0, SHIP, "longboat");
    world_finish(world);
    g_autoptr(TransportRequest) request = cargo_people(ARMY, ARMY, 6, 0);
    g_autoptr(Transport) transport = plan(world, request);
    assert_timeline(transport, ARMY, "mmam, 2 board, 3 leave");
    assert_timeline(transport, SHIP, "mwmw");
    g_assert_cmpint(transport->least_weeks, ==, 4);
    g_assert_cmpuint(transport->meetings->len, ==, 2);
    g_assert_cmpint(g_array_index(transport->meetings, MeetingPlace, 1).at.x, ==, 5);
    g_assert_cmpint(timeline_week(transport_timeline(transport, 0), 2)->load.aboard.cargo, ==,
                    10000);
}

static void test_walking_wins_where_as_fast(void)
{
    g_autoptr(World) world = sketch_world(2, "ppp\n...");
    cargo_unit(world, 0, 0, ARMY, 1);
    sketch_ship(world, 0, 0, SHIP, "longboat");
    world_finish(world);
    g_autoptr(TransportRequest) near = cargo_people(ARMY, ARMY, 1, 0);
    g_autoptr(Transport) walk = plan(world, near);
    assert_timeline(walk, ARMY, "m");
    g_autoptr(TransportRequest) far = cargo_people(ARMY, ARMY, 2, 0);
    g_autoptr(Transport) sail = plan(world, far);
    assert_timeline(sail, ARMY, "a, 0 board");
}

static void test_several_trips(void)
{
    g_autoptr(World) world = sketch_world(2, strait);
    cargo_unit(world, 2, 0, ARMY, 40);
    cargo_unit(world, 2, 0, ARMY + 1, 30);
    sketch_ship(world, 2, 0, SHIP, "longboat");
    world_finish(world);
    g_autoptr(TransportRequest) request = cargo_people(ARMY, ARMY + 1, 5, 0);
    g_autoptr(Transport) transport = plan(world, request);
    assert_timeline(transport, ARMY, "aww, 0 board, 1 leave");
    assert_timeline(transport, ARMY + 1, "wwa, 2 board");
    g_assert_cmpint(transport->least_weeks, ==, 3);
}

/* A cog has room for 2000 of cargo, but cabins for only 50. */
static void test_cabins_count(void)
{
    g_autoptr(World) world = sketch_world(3, strait);
    cargo_unit(world, 2, 0, ARMY, 30);
    cargo_unit(world, 2, 0, ARMY + 1, 30);
    sketch_ship(world, 2, 0, SHIP, "cog");
    world_finish(world);
    g_autoptr(TransportRequest) request = cargo_people(ARMY, ARMY + 1, 5, 0);
    g_autoptr(Transport) transport = plan(world, request);
    assert_timeline(transport, SHIP, "mmm");
}

static void test_splits_only_what_fits_no_ship(void)
{
    for (int with_caravel = 0; with_caravel < 2; with_caravel++) {
        g_autoptr(World) world = sketch_world(2, ocean);
        cargo_riders(world, 1, 0, ARMY, 12);
        sketch_ship(world, 1, 0, SHIP, "longboat");
        sketch_ship(world, 1, 0, SHIP + 2, "longboat");
        if (with_caravel)
            sketch_ship(world, 9, 0, OTHER_SHIP, "caravel");
        world_finish(world);
        g_autoptr(TransportRequest) request = cargo_people(ARMY, ARMY, 9, 0);
        g_autoptr(Transport) transport = plan(world, request);
        assert_timeline(transport, ARMY,
                        with_caravel ? "wwaa, 2 board" : "aaa, 0 split 4, 0 give 4, 0 board");
        g_assert_cmpint(note_of(transport, NOTE_SPLIT, ARMY) == NULL, ==, with_caravel);
    }
}

/* With their silver they weigh 495, and one storm would leave the longboat 490. */
static void test_margin_for_a_storm_on_open_sea_only(void)
{
    const char *maps[] = {strait, ocean};
    for (int open = 0; open < 2; open++) {
        g_autoptr(World) world = sketch_world(2, maps[open]);
        cargo_give(world, cargo_unit(world, 1, 0, ARMY, 45), "Silber", 4500);
        sketch_ship(world, open ? 1 : 2, 0, SHIP, "longboat");
        world_finish(world);
        g_autoptr(TransportRequest) request = cargo_people(ARMY, ARMY, open ? 9 : 5, 0);
        g_autoptr(Transport) transport = plan(world, request);
        g_assert_cmpint(note_of(transport, NOTE_SPLIT, ARMY) != NULL, ==, open);
        g_assert_null(note_of(transport, NOTE_STORM, SHIP));
    }
}

static void test_provisions(void)
{
    const int riches[] = {100000, 300};
    for (int poor = 0; poor < 2; poor++) {
        g_autoptr(World) world = sketch_world(2, strait);
        cargo_unit(world, 0, 0, ARMY, 10);
        cargo_give(world, cargo_unit(world, 0, 0, STORE, 1), "Silber", riches[poor]);
        sketch_ship(world, 2, 0, SHIP, "longboat");
        world_finish(world);
        g_autoptr(TransportRequest) request = cargo_people(ARMY, ARMY, 6, 0);
        g_autoptr(Transport) transport = plan(world, request);
        /* The poor donor keeps its own food for the four weeks, and four more. The crew, who
         * have nothing, eat from the army's purse in the port. */
        assert_timeline(transport, STORE, poor ? "wwww, 0 feed 220" : "wwww, 0 feed 700");
        g_assert_cmpstr(
            note_of(transport, NOTE_HUNGER, ARMY), ==,
            poor ? "Unit (2s) lacks 200 silver for food, and goes hungry from week 3 on." : NULL);
    }
}

static void test_earliest_hunger_is_the_headline(void)
{
    for (int poorer = 0; poorer < 2; poorer++) {
        g_autoptr(World) world = sketch_world(2, "ppppppppp");
        for (int i = 0; i < 2; i++)
            cargo_give(world, cargo_unit(world, i, 0, ARMY + i, 1), "Silber",
                       i == poorer ? 10 : 30);
        world_finish(world);
        g_autoptr(TransportRequest) request = cargo_people(ARMY, ARMY + 1, 8, 0);
        g_autoptr(Transport) transport = plan(world, request);
        g_assert_nonnull(note_of(transport, NOTE_HUNGER, ARMY + !poorer));
        g_assert_cmpstr(transport_hunger(transport), ==,
                        note_of(transport, NOTE_HUNGER, ARMY + poorer));
    }
}

static void test_busy_ships_and_posts(void)
{
    g_autoptr(World) world = sketch_world(2, strait);
    cargo_unit(world, 2, 0, ARMY, 10)->guards = true;
    sketch_ship(world, 2, 0, SHIP, "longboat");
    world_finish(world);
    g_autoptr(TransportRequest) request = cargo_people(ARMY, ARMY, 5, 0);
    g_autoptr(GHashTable) busy = g_hash_table_new(NULL, NULL);
    g_hash_table_add(busy, GINT_TO_POINTER(SHIP));
    assert_refused(world, request, busy, "It needs room for 100. 1 carrier has a plan or a ROUTE");

    g_array_append_vals(request->carriers, &(Id){SHIP}, 1);
    g_autoptr(Transport) transport = try_plan(world, request, busy, NULL);
    g_assert_nonnull(note_of(transport, NOTE_TAKEN, SHIP));
    g_assert_nonnull(note_of(transport, NOTE_POST, ARMY));
}

static void test_pins(void)
{
    g_autoptr(World) world = sketch_world(2, "ppp..ppp\n........");
    cargo_unit(world, 2, 0, ARMY, 10);
    sketch_ship(world, 2, 0, SHIP, "caravel");
    sketch_ship(world, 7, 0, OTHER_SHIP, "longboat");
    world_finish(world);
    g_autoptr(TransportRequest) request = cargo_people(ARMY, ARMY, 6, 0);
    request->port = (PlacePin){true, {1, 0, 0}};
    request->landing = (PlacePin){true, {5, 0, 0}};
    g_array_append_vals(request->ship_pins, &(ShipPin){ARMY, OTHER_SHIP}, 1);
    g_autoptr(Transport) transport = plan(world, request);
    const MeetingPlace *places = &g_array_index(transport->meetings, MeetingPlace, 0);
    g_assert_cmpint(places[0].carrier, ==, OTHER_SHIP);
    g_assert_cmpint(places[0].at.x, ==, 1);
    g_assert_cmpint(places[1].at.x, ==, 5);
    request->landing.at = (Coord){0, 0, 0};
    assert_refused(world, request, NULL, "pinned");
}

static void test_conditions_and_guards(void)
{
    g_autoptr(World) world = sketch_world(2, ocean);
    cargo_unit(world, 1, 0, ARMY, 10);
    sketch_ship(world, 1, 0, SHIP, "caravel");
    sketch_guard(world, 9, 0, 999);
    world_finish(world);
    g_autoptr(TransportRequest) request = cargo_people(ARMY, ARMY, 10, 0);
    g_autoptr(Transport) transport = plan(world, request);
    assert_timeline(transport, ARMY, "aawm, 0 board, 2 leave");
    request->conditions->modes[condition_find("danger")] = MODE_STRICT;
    assert_refused(world, request, NULL, "no known way");
}

static void test_offer_in_place_of_a_route(void)
{
    g_autoptr(World) world = sketch_world(2, strait);
    cargo_unit(world, 2, 0, ARMY, 10);
    sketch_ship(world, 2, 0, SHIP, "longboat");
    world_finish(world);
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(Request) request = request_new();
    request->unit = ARMY;
    request->to = (Coord){6, 0, 0};
    g_assert_null(planner_route(planner, request, NULL, NULL));
    g_autoptr(Transport) offer = transport_in_place_of_route(planner, request, NULL, NULL);
    assert_timeline(offer, ARMY, "am, 0 board, 1 leave");
    request->trip = TRIP_ROUND;
    g_assert_null(transport_in_place_of_route(planner, request, NULL, NULL));
}

/* Others may well pay the upkeep, so the load must not count on it. */
static void test_upkeep_does_not_lighten_travellers(void)
{
    g_autoptr(World) world = sketch_world(2, "pppp");
    Unit *owner = cargo_unit(world, 0, 0, ARMY, 1);
    cargo_give(world, owner, "Silber", 500);
    Building *harbour = sketch_building(world, 0, 0, TERM_HARBOUR, 25, SKETCH_FACTION);
    harbour->type_name = "Hafen";
    harbour->owner = ARMY;
    owner->building = harbour->id;
    cargo_unit(world, 3, 0, ARMY + 1, 1);
    world_finish(world);
    g_autoptr(TransportRequest) request = cargo_people(ARMY, ARMY + 1, 1, 0);
    g_autoptr(Transport) transport = plan(world, request);
    g_assert_cmpint(timeline_week(transport_timeline(transport, 0), 0)->load.aboard.cargo, ==,
                    1500);
    g_assert_nonnull(strstr(note_of(transport, NOTE_POST, ARMY), "harbour"));
}

/* For passengers at sea, it is sailing and then marching. */
static void test_passengers_at_sea(void)
{
    g_autoptr(World) world = sketch_world(2, "......mmpmm\n.........mm");
    sketch_ship(world, 0, 0, SHIP, "longboat");
    cargo_riders(world, 0, 0, ARMY, 2)->ship = SHIP;
    world_finish(world);
    g_autoptr(TransportRequest) request = cargo_people(ARMY, ARMY, 10, 1);
    g_autoptr(Transport) transport = plan(world, request);
    assert_timeline(transport, ARMY, "aaamm, 3 leave");

    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(Request) march = request_new();
    march->unit = SHIP;
    march->to = request->to;
    g_array_append_vals(march->marchers, &(Id){ARMY}, 1);
    g_autoptr(Route) route = planner_route(planner, march, NULL, NULL);
    g_assert_cmpint(route_weeks(route), ==, transport->weeks);
}

static void test_ship_calls_at_two_ports(void)
{
    g_autoptr(World) world = sketch_world(2, "p..p..p\n.......");
    cargo_unit(world, 0, 0, ARMY, 10);
    sketch_ship(world, 0, 0, SHIP, "caravel");
    cargo_unit(world, 3, 0, ARMY + 1, 10);
    world_finish(world);
    g_autoptr(TransportRequest) request = cargo_people(ARMY, ARMY + 1, 6, 0);
    g_autoptr(Transport) transport = plan(world, request);
    assert_timeline(transport, ARMY, "aa, 0 board");
    assert_timeline(transport, ARMY + 1, "wa, 1 board");
}

static World *quarry(const char *map, int mason_x, int stones)
{
    World *world = sketch_world(2, map);
    cargo_give(world, cargo_unit(world, mason_x, 0, MASON, 1), "Stein", 3);
    Unit *store = cargo_unit(world, 2, 0, STORE, 1);
    cargo_give(world, store, "Stein", stones);
    cargo_give(world, store, "Holz", 10);
    return world;
}

static void test_goods_by_ship(void)
{
    g_autoptr(World) world = quarry(strait, 5, 20);
    sketch_ship(world, 2, 0, SHIP, "longboat");
    world_finish(world);
    g_autoptr(TransportRequest) request = cargo_goods("Holz", 10, STORE, MASON);
    lots_add(request->goods, g_intern_string("Stein"), 10);
    g_autoptr(Transport) transport = plan(world, request);
    assert_timeline(transport, STORE, "wwww, 0 give 8, 0 give 3, 2 give 2, 2 give 7");
    assert_timeline(transport, SHIP,
                    "mmmw, 0 reserve 8, 0 reserve 3, 1 give 8, 1 give 3, "
                    "2 reserve 2, 2 reserve 7, 3 give 2, 3 give 7");
    lots_add(request->goods, g_intern_string("Stein"), 15);
    assert_refused(world, request, NULL, "has 20 of the 25 Stein: 5 are missing");
}

/* Riding, the three with their cart have room for 2 stones. They could walk with all 3. */
static void test_caravan_keeps_its_pace(void)
{
    g_autoptr(World) world = quarry("ppppppp", 6, 20);
    cargo_give(world, cargo_riders(world, 2, 0, ARMY, 3), "Wagen", 1);
    world_finish(world);
    g_autoptr(TransportRequest) request = cargo_goods("Stein", 3, STORE, MASON);
    g_autoptr(Transport) transport = plan(world, request);
    assert_timeline(transport, ARMY, "mmmmmmw, 0 reserve 2, 2 give 2, 4 reserve 1, 6 give 1");
}

static void test_goods_too_heavy_or_near(void)
{
    g_autoptr(World) world = quarry(strait, 5, 20);
    cargo_unit(world, 2, 0, ARMY, 1);
    sketch_ship(world, 2, 0, SHIP, "boat");
    world_finish(world);
    g_autoptr(TransportRequest) request = cargo_goods("Stein", 1, STORE, MASON);
    assert_refused(world, request, NULL, "One Stein weighs 60");
    request->receiver = ARMY;
    g_autoptr(Transport) transport = plan(world, request);
    assert_timeline(transport, STORE, "w, 0 give 1");
}

static void test_bad_requests(void)
{
    g_autoptr(World) world = quarry(strait, 5, 20);
    sketch_ship(world, 2, 0, SHIP, "boat");
    sketch_guard(world, 7, 0, 999);
    world_finish(world);
    TransportRequest *requests[] = {
        cargo_people(ARMY, ARMY, 5, 0),        cargo_people(SHIP, SHIP, 5, 0),
        cargo_people(999, 999, 5, 0),          cargo_people(STORE, STORE, 50, 0),
        cargo_goods("Stein", 1, STORE, STORE), cargo_goods("Mondstaub", 1, STORE, MASON),
    };
    for (size_t i = 0; i < G_N_ELEMENTS(requests); i++) {
        g_autoptr(TransportRequest) request = requests[i];
        g_autoptr(GError) error = NULL;
        g_assert_null(try_plan(world, request, NULL, &error));
        g_assert_error(error, PLANNER_ERROR, PLANNER_ERROR_BAD_REQUEST);
    }
}

/* The passenger has just enough, unless the crew tops up its own silver from that. What
 * the unit in the port reserves is not there for it. */
static void test_reservation_takes_what_was_eaten(void)
{
    for (guint reserves = 0; reserves < 2; reserves++) {
        g_autoptr(World) world = sketch_world(2, "ppp.....ppp");
        cargo_give(world, cargo_unit(world, 2, 0, 20, 10), "Silber", 300);
        cargo_give(world, cargo_unit(world, 2, 0, 30, 1), "Silber", 9000);
        sketch_ship(world, 2, 0, 10, "caravel");
        cargo_give(world, &g_array_index(world->units, Unit, world->units->len - 1), "Silber", 60);
        world_finish(world);
        g_autoptr(Planner) planner = planner_new(world);
        g_autoptr(TransportRequest) request = cargo_people(20, 20, 9, 0);
        request->commitments = commitments_new();
        TurnOrder order = {ORDER_RESERVE, .count = 9000, .name = "Silber", .persists = true};
        turn_orders_add(request->commitments->dealings, 30, &order);
        order.count = 200;
        if (reserves)
            turn_orders_add(request->commitments->dealings, 11, &order);
        g_autoptr(Transport) transport = transport_plan(planner, request, NULL, NULL);
        g_assert_cmpuint(transport->notes->len, ==, reserves);
        g_assert_true(!reserves ||
                      g_array_index(transport->notes, TransportNote, 0).kind == NOTE_HUNGER);
    }
}

/* What the passenger reserves, it would take from the crew week after week. */
static void test_reservations_are_provided_for(void)
{
    g_autoptr(World) world = sketch_world(2, "ppp.................ppp");
    cargo_give(world, cargo_unit(world, 2, 0, 20, 50), "Silber", 9000);
    cargo_give(world, cargo_unit(world, 2, 0, 30, 1), "Silber", 90000);
    sketch_ship(world, 2, 0, 10, "caravel");
    world_finish(world);
    g_autoptr(Planner) planner = planner_new(world);
    g_autoptr(TransportRequest) request = cargo_people(20, 20, 22, 0);
    request->commitments = commitments_new();
    turn_orders_add(request->commitments->dealings, 20,
                    &(TurnOrder){ORDER_RESERVE, .count = 9000, .name = "Silber", .persists = true});
    g_autoptr(Transport) transport = transport_plan(planner, request, NULL, NULL);
    g_assert_null(transport_hunger(transport));
}

static void test_rich_captain_feeds_the_march(void)
{
    g_autoptr(World) world = sketch_world(2, "ppp..pppppppp");
    cargo_unit(world, 2, 0, ARMY, 10);
    sketch_ship(world, 2, 0, SHIP, "caravel");
    cargo_give(world, &g_array_index(world->units, Unit, 1), "Silber", 20000);
    world_finish(world);
    g_autoptr(TransportRequest) request = cargo_people(ARMY, ARMY, 12, 0);
    g_autoptr(Transport) transport = plan(world, request);
    g_assert_null(transport_hunger(transport));
}

static void test_nobody_is_left_at_sea(void)
{
    g_autoptr(World) world = sketch_world(2, strait);
    cargo_unit(world, 2, 0, ARMY, 10);
    sketch_ship(world, 2, 0, SHIP, "caravel");
    world_finish(world);
    g_autoptr(TransportRequest) request = cargo_people(ARMY, ARMY, 4, 0);
    assert_refused(world, request, NULL, "cannot go ashore");
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/transport/ship-fetches", test_ship_fetches_while_army_marches);
    g_test_add_func("/transport/walking-wins", test_walking_wins_where_as_fast);
    g_test_add_func("/transport/several-trips", test_several_trips);
    g_test_add_func("/transport/cabins", test_cabins_count);
    g_test_add_func("/transport/splits", test_splits_only_what_fits_no_ship);
    g_test_add_func("/transport/storm-margin", test_margin_for_a_storm_on_open_sea_only);
    g_test_add_func("/transport/provisions", test_provisions);
    g_test_add_func("/transport/earliest-hunger", test_earliest_hunger_is_the_headline);
    g_test_add_func("/transport/busy-ships-and-posts", test_busy_ships_and_posts);
    g_test_add_func("/transport/pins", test_pins);
    g_test_add_func("/transport/conditions-and-guards", test_conditions_and_guards);
    g_test_add_func("/transport/offer", test_offer_in_place_of_a_route);
    g_test_add_func("/transport/upkeep", test_upkeep_does_not_lighten_travellers);
    g_test_add_func("/transport/passengers-at-sea", test_passengers_at_sea);
    g_test_add_func("/transport/two-ports", test_ship_calls_at_two_ports);
    g_test_add_func("/transport/goods-by-ship", test_goods_by_ship);
    g_test_add_func("/transport/caravan", test_caravan_keeps_its_pace);
    g_test_add_func("/transport/goods-too-heavy-or-near", test_goods_too_heavy_or_near);
    g_test_add_func("/transport/bad-requests", test_bad_requests);
    g_test_add_func("/transport/refill", test_reservation_takes_what_was_eaten);
    g_test_add_func("/transport/reservations", test_reservations_are_provided_for);
    g_test_add_func("/transport/target-at-sea", test_nobody_is_left_at_sea);
    g_test_add_func("/transport/rich-captain", test_rich_captain_feeds_the_march);
    return g_test_run();
}

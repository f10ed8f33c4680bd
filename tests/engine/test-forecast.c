#include "engine/turn/forecast.h"
#include "engine/world/derive.h"
#include "engine/world/unit.h"
#include "tests/support/later-weeks.h"
#include "tests/support/sketch.h"

enum {
    CAPTAIN = 1, /* and its ship; the crew has the next id */
    DEPOT = 3,
    TRADER = 4,
    N_UNITS = 8,
    RECRUIT_FEE = 75,
};

static const char *const goods[] = {"Silber", "Stein", "Pferd", "Wagen"};
static const guint8 east_and_back[] = {DIRECTION_E, COURSE_WEEK_END, DIRECTION_W, COURSE_WEEK_END};

/* A port at 0,0 with a caravel, and units of two people who hold `stock` of everything. */
static World *port(int stock)
{
    World *world = sketch_world(2, "p..\npp.");
    sketch_region(world, 0, 0)->recruits = 5;
    sketch_ship(world, 0, 0, CAPTAIN, "caravel");
    for (Id id = DEPOT; id <= N_UNITS; id++) {
        Unit *unit = sketch_unit(world, 0, 0, id, "human");
        unit->people = 2;
        unit->weight = UNREPORTED;
        for (size_t i = 0; i < G_N_ELEMENTS(goods); i++)
            world_add_amount(world, &unit->items, goods[i], i == 0 ? stock * 100 : stock);
    }
    world_finish(world);
    return world;
}

static int64_t held_by(const World *world, Id unit, const char *item)
{
    return unit_holds(world, world_find_unit(world, unit), item);
}

static void test_pool_and_reasons(void)
{
    g_autoptr(World) world = port(2);
    g_autoptr(TurnOrders) orders = turn_orders_new(NULL);
    turn_orders_add(orders, DEPOT, &(TurnOrder){ORDER_RESERVE, .count = 1, .name = "Stein"});
    turn_orders_add(orders, N_UNITS,
                    &(TurnOrder){ORDER_GIVE, CAPTAIN, .count = 4, .name = "Stein"});
    g_autoptr(Forecast) forecast = forecast_new(world, orders);
    g_assert_cmpint(held_by(forecast->start, CAPTAIN, "Stein"), ==, 4);
    g_assert_cmpint(held_by(forecast->start, DEPOT, "Stein"), ==, 1);
    g_assert_cmpint(held_by(forecast->start, TRADER, "Stein"), ==, 1);
    g_assert_true(world_chart(forecast->start) == world_chart(world));

    Span changes = forecast_find_unit(forecast, TRADER)->changes;
    g_assert_cmpuint(changes.count, ==, 1);
    g_assert_cmpint(g_array_index(forecast->changes, TurnChange, changes.first).by, ==, N_UNITS);
}

static void test_short_supply_is_open(void)
{
    g_autoptr(World) world = port(9);
    g_autoptr(TurnOrders) orders = turn_orders_new(NULL);
    turn_orders_add(orders, DEPOT, &(TurnOrder){ORDER_RECRUIT, .count = 4});
    turn_orders_add(orders, TRADER, &(TurnOrder){ORDER_RECRUIT, .count = 4});
    g_autoptr(Forecast) forecast = forecast_new(world, orders);
    const UnitForecast *trader = forecast_find_unit(forecast, TRADER);
    g_assert_false(trader->sure);
    g_assert_cmpint(trader->people_bounds.least, ==, 2 + 1);
    g_assert_cmpint(trader->people_bounds.most, ==, 2 + 4);
    g_assert_true(forecast_find_unit(forecast, CAPTAIN)->sure);
}

static void test_later_weeks(void)
{
    g_autoptr(World) whole = port(2);
    g_autoptr(GArray) stops = g_array_new(FALSE, FALSE, sizeof(RegionId));
    g_array_append_val(stops, world_find_unit(whole, CAPTAIN)->region);
    g_autoptr(World) world = world_excerpt(whole, stops, NULL, NULL);
    g_autoptr(TurnOrders) orders = turn_orders_new(NULL);
    turn_orders_add(orders, CAPTAIN,
                    &(TurnOrder){ORDER_ROUTE, .marks = east_and_back, .n_marks = 4});
    turn_orders_add(
        orders, DEPOT,
        &(TurnOrder){ORDER_GIVE, CAPTAIN, .count = 3, .name = "Stein", .persists = true});
    turn_orders_add(orders, DEPOT, &(TurnOrder){ORDER_GIVE, CAPTAIN, .count = 1, .name = "Wagen"});
    for (int week = 0; week < 4; week++) {
        g_autoptr(Forecast) forecast = forecast_new(world, orders);
        g_assert_cmpint(forecast_find_unit(forecast, CAPTAIN + 1)->end.x, ==, (week + 1) % 2);
        world_unref(world);
        turn_orders_unref(orders);
        world = forecast_next_world(forecast);
        orders = forecast_next_orders(forecast);
    }
    g_assert_cmpint(held_by(world, CAPTAIN, "Stein"), ==, 6); /* three in each of two laps */
    g_assert_cmpint(held_by(world, CAPTAIN, "Wagen"), ==, 1);
    g_assert_cmpint(world->turn, ==, whole->turn + 4);
}

static void test_short_tuition(void)
{
    g_autoptr(World) world = sketch_world(2, "p");
    Unit *unit = sketch_unit(world, 0, 0, DEPOT, "human");
    unit->people = 5;
    world_add_amount(world, &unit->items, "Silber", 900);
    world_finish(world);
    g_autoptr(TurnOrders) orders = turn_orders_new(NULL);
    turn_orders_add(orders, DEPOT, &(TurnOrder){ORDER_LEARN, .name = "Taktik"});
    g_autoptr(Forecast) forecast = forecast_new(world, orders);
    g_assert_cmpint(held_by(forecast->start, DEPOT, "Silber"), ==, 900 - 200);
}

static void add_building(World *world, Id id, const char *type, Unit *owner)
{
    Building *building = world_add_building(world, id);
    building->type_name = type;
    building->size = 25;
    if (owner) {
        building->owner = owner->id;
        owner->building = id;
    }
}

static void test_upkeep(void)
{
    static const struct {
        const char *own, *empty;
        int game;
        TurnOrderKind order;
        int silver, horses;
    } cases[] = {
        {"Karawanserei", "Hafen", 2, ORDER_OTHER_LONG, 3000, 2},
        {"Karawanserei", "Hafen", 2, ORDER_WITHHOLD_UPKEEP, 0, 0},
        {"Karawanserei", "Hafen", 2, ORDER_DESTROY, 0, 0},
        {"Schmiede", "Hafen", 2, ORDER_OTHER_LONG, 0, 0}, /* for lack of wood */
        {"Akademie", "Hafen", 2, ORDER_LEARN, 1000 + 50, 0},
        {"Burg", "Hafen", 2, ORDER_LEARN, 0, 0},
        {"Burg", "Hafen", 3, ORDER_LEARN, 250, 0},
    };
    for (size_t i = 0; i < G_N_ELEMENTS(cases); i++) {
        g_autoptr(World) world = sketch_world(cases[i].game, "p");
        Unit *unit = sketch_unit(world, 0, 0, DEPOT, "human");
        unit->people = 1;
        world_add_amount(world, &unit->items, "Silber", 5000);
        world_add_amount(world, &unit->items, "Pferd", 5);
        add_building(world, 1, cases[i].own, unit);
        add_building(world, 2, cases[i].empty, NULL);
        world_finish(world);
        g_autoptr(TurnOrders) orders = turn_orders_new(NULL);
        turn_orders_add(orders, DEPOT, &(TurnOrder){.kind = cases[i].order});
        g_autoptr(Forecast) forecast = forecast_new(world, orders);
        g_assert_cmpint(5000 - held_by(forecast->start, DEPOT, "Silber"), ==, cases[i].silver);
        g_assert_cmpint(5 - held_by(forecast->start, DEPOT, "Pferd"), ==, cases[i].horses);
    }
}

static void test_ship_is_gone(void)
{
    const TurnOrder ways[] = {{.kind = ORDER_DESTROY}, {ORDER_GIVE_SHIPS, ID_NONE, .count = 1}};
    for (size_t i = 0; i < G_N_ELEMENTS(ways); i++) {
        g_autoptr(World) world = port(0);
        g_autoptr(TurnOrders) orders = turn_orders_new(NULL);
        turn_orders_add(orders, CAPTAIN, &ways[i]);
        turn_orders_add(orders, CAPTAIN, &(TurnOrder){ORDER_GIVE_SHIPS, ID_NONE, .count = (int)i});
        g_autoptr(Forecast) forecast = forecast_new(world, orders);
        g_assert_cmpint(forecast_find_unit(forecast, CAPTAIN + 1)->ship, ==, ID_NONE);
        g_assert_null(world_find_ship(forecast->start, CAPTAIN));
    }
}

static void test_claim_is_open(void)
{
    g_autoptr(World) world = port(0);
    g_autoptr(TurnOrders) orders = turn_orders_new(NULL);
    turn_orders_add(orders, CAPTAIN, &(TurnOrder){ORDER_CLAIM, .count = 2, .name = "Stein"});
    g_autoptr(Forecast) forecast = forecast_new(world, orders);
    Bounds weight = forecast_find_unit(forecast, CAPTAIN)->weight_bounds;
    g_assert_cmpint(weight.most - weight.least, ==, 12000);
}

static void test_unskilled_make_nothing(void)
{
    g_autoptr(World) world = port(2);
    g_autoptr(TurnOrders) orders = turn_orders_new(NULL);
    turn_orders_add(orders, DEPOT, &(TurnOrder){ORDER_MAKE, .name = "Wagen"});
    g_autoptr(Forecast) forecast = forecast_new(world, orders);
    Bounds weight = forecast_find_unit(forecast, DEPOT)->weight_bounds;
    g_assert_cmpint(weight.least, ==, weight.most);
}

static void test_wake_has_no_loops(void)
{
    static const guint8 loop[] = {DIRECTION_E, DIRECTION_E, DIRECTION_W, DIRECTION_NE};
    g_autoptr(World) world = sketch_world(2, "....\n....");
    sketch_ship(world, 0, 0, CAPTAIN, "caravel");
    sketch_ship(world, 0, 0, TRADER, "caravel");
    sketch_ship(world, 0, 0, N_UNITS, "caravel");
    world_finish(world);
    g_autoptr(TurnOrders) orders = turn_orders_new(NULL);
    turn_orders_add(orders, CAPTAIN, &(TurnOrder){ORDER_MOVE, .marks = loop, .n_marks = 4});
    turn_orders_add(orders, TRADER, &(TurnOrder){ORDER_FOLLOW_SHIP, .target = TRADER});
    turn_orders_add(orders, TRADER, &(TurnOrder){ORDER_FOLLOW_SHIP, CAPTAIN, .count = 2});
    turn_orders_add(orders, N_UNITS, &(TurnOrder){ORDER_FOLLOW_UNIT, .target = CAPTAIN});
    turn_orders_add(orders, N_UNITS, &(TurnOrder){ORDER_FOLLOW_SHIP, .target = CAPTAIN});
    g_autoptr(Forecast) forecast = forecast_new(world, orders);
    g_assert_true(coord_equal(forecast_find_unit(forecast, TRADER)->end, (Coord){1, 1, 0}));
    g_assert_cmpint(forecast_find_unit(forecast, N_UNITS)->passage, ==, PASSAGE_NONE);
}

static void test_unit_limit(void)
{
    static const Bounds people_by_places[] = {{0, 0}, {0, 1}, {1, 1}};
    for (int places = 0; places < (int)G_N_ELEMENTS(people_by_places); places++) {
        g_autoptr(World) world = sketch_world(3, "p");
        for (Id id = 1; id <= world->rules->unit_limit - places; id++)
            sketch_unit(world, 0, 0, id, "human")->people = 2;
        world_finish(world);
        g_autoptr(TurnOrders) orders = turn_orders_new(NULL);
        for (Id id = 1; id <= 2; id++) {
            Id temp = id_of_temp(id, 0);
            turn_orders_add(orders, id, &(TurnOrder){ORDER_MAKE_TEMP, .target = temp});
            turn_orders_add(orders, id, &(TurnOrder){ORDER_GIVE_PEOPLE, temp, .count = 1});
        }
        g_autoptr(Forecast) forecast = forecast_new(world, orders);
        Bounds people = forecast_find_unit(forecast, id_of_temp(2, 0))->people_bounds;
        g_assert_cmpint(people.least, ==, people_by_places[places].least);
        g_assert_cmpint(people.most, ==, people_by_places[places].most);
    }
}

static Id any_unit(GRand *dice)
{
    int number = g_rand_int_range(dice, 1, N_UNITS + 3);
    return number <= N_UNITS ? number : id_of_temp(number, 0);
}

/* Any order that neither gives to the peasants nor works. */
static TurnOrder any_order(GRand *dice)
{
    static const TurnOrderKind kinds[] = {
        ORDER_MAKE_TEMP,    ORDER_ENTER_SHIP, ORDER_LEAVE,       ORDER_RESERVE,
        ORDER_GIVE_CONTROL, ORDER_GIVE,       ORDER_GIVE,        ORDER_GIVE_PEOPLE,
        ORDER_GIVE_SHIPS,   ORDER_GIVE_UNIT,  ORDER_FOLLOW_UNIT, ORDER_RECRUIT,
        ORDER_CARRY,        ORDER_RIDE,       ORDER_ROUTE,
    };
    static const guint8 marks[] = {DIRECTION_E, DIRECTION_NE};
    TurnOrder order = {.kind = kinds[g_rand_int_range(dice, 0, G_N_ELEMENTS(kinds))]};
    order.target = order.kind == ORDER_ENTER_SHIP ? CAPTAIN : any_unit(dice);
    order.quantity = (Quantity)g_rand_int_range(dice, 0, QUANTITY_ALL + 1);
    order.count = g_rand_int_range(dice, 1, 6);
    order.name = goods[g_rand_int_range(dice, 0, G_N_ELEMENTS(goods))];
    order.marks = marks + g_rand_int_range(dice, 0, 2);
    order.n_marks = 1;
    return order;
}

/* Recruits are silver that has turned into people, so both count together. */
static void assert_same_sums(const World *before, const World *after)
{
    int64_t balance[G_N_ELEMENTS(goods)] = {0};
    int64_t people = 0;
    int64_t ships = 0;
    for (int sign = -1; sign <= 1; sign += 2) {
        const World *world = sign < 0 ? before : after;
        for (guint u = 0; u < world->units->len; u++) {
            people += (int64_t)sign * world_unit_at(world, u)->people;
            for (size_t i = 0; i < G_N_ELEMENTS(goods); i++)
                balance[i] += sign * unit_holds(world, world_unit_at(world, u), goods[i]);
        }
        for (guint s = 0; s < world->ships->len; s++)
            ships += (int64_t)sign * world_ship_at(world, s)->count;
    }
    g_assert_true(people >= 0 && people <= 5);
    balance[0] += people * RECRUIT_FEE;
    for (size_t i = 0; i < G_N_ELEMENTS(goods); i++)
        g_assert_cmpint(balance[i], ==, 0);
    g_assert_cmpint(ships, ==, 0);
}

static void test_nothing_is_made_or_lost(void)
{
    g_autoptr(World) rich = port(3);
    g_autoptr(World) poor = port(0);
    for (guint32 seed = 0; seed < 3000; seed++) {
        g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
        g_autoptr(TurnOrders) orders = turn_orders_new(NULL);
        for (int i = 0; i < 30; i++) {
            TurnOrder order = any_order(dice);
            turn_orders_add(orders, any_unit(dice), &order);
        }
        World *world = seed % 3 ? rich : poor;
        g_autoptr(Forecast) forecast = forecast_new(world, orders);
        g_autoptr(World) next = forecast_next_world(forecast);
        assert_same_sums(world, forecast->start);
        assert_same_sums(world, next);
        for (guint i = 0; i < next->units->len; i++) {
            const Unit *unit = world_unit_at(next, i);
            g_assert_true(!unit->ship || world_find_ship(next, unit->ship)->region == unit->region);
        }
    }
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/forecast/pool", test_pool_and_reasons);
    g_test_add_func("/forecast/short-supply", test_short_supply_is_open);
    g_test_add_func("/forecast/later-weeks", test_later_weeks);
    g_test_add_func("/forecast/short-tuition", test_short_tuition);
    g_test_add_func("/forecast/upkeep", test_upkeep);
    g_test_add_func("/forecast/ship-is-gone", test_ship_is_gone);
    g_test_add_func("/forecast/claim", test_claim_is_open);
    g_test_add_func("/forecast/unskilled", test_unskilled_make_nothing);
    g_test_add_func("/forecast/wake", test_wake_has_no_loops);
    g_test_add_func("/forecast/unit-limit", test_unit_limit);
    g_test_add_func("/forecast/conservation", test_nothing_is_made_or_lost);
    return g_test_run();
}

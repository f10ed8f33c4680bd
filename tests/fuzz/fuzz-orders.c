/* Reads any bytes as an order file, checks and fixes it, and exports a plan into it. */
#include "data/orders/check.h"
#include "data/orders/editor.h"
#include "data/orders/export.h"
#include "data/rules/rule-file.h"
#include "engine/world/world-builder.h"
#include "tests/support/later-weeks.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum {
    FACTION = 100, /* "2s" */
    CAPTAIN = 10,  /* "a", with "b" aboard and "c" ashore */
    SIDE = 10,
};

typedef struct {
    World *world;
    Planner *planner;
    GPtrArray *statuses;
} Game;

static void add_travellers(World *world)
{
    Ship *ship = world_add_ship(world, CAPTAIN);
    ship->type = rules_ship_type(world->rules, "caravel");
    ship->captain = CAPTAIN;
    for (Id id = CAPTAIN; id <= CAPTAIN + 2; id++) {
        Unit *unit = world_add_unit(world, id);
        unit->faction = FACTION;
        unit->race = world->rules->default_race;
        unit->people = 5;
        unit->ship = id < CAPTAIN + 2 ? CAPTAIN : ID_NONE;
        world_add_amount(world, &unit->skills, "Segeln", 3);
        world_add_order(world, unit, id == CAPTAIN ? "ARBEITE" : "ROUTE NO SW");
    }
}

/* A coast with the travellers on it, and a sea with a few rocks. */
static World *world_of_coast(void)
{
    g_autoptr(RuleSet) rules = rule_file_builtin(2);
    World *world = world_new(rules);
    world->faction = FACTION;
    for (int i = 0; i < SIDE * SIDE; i++) {
        const char *terrain = i % 10 == 1 ? "plain" : i % 13 == 0 ? "mountain" : "ocean";
        world_add_region(world, (Coord){i % SIDE, i / SIDE, 0}, rules_terrain(rules, terrain));
        if (i == SIDE + 1)
            add_travellers(world);
    }
    world_finish(world);
    return world;
}

static Game game_new(void)
{
    World *world = world_of_coast();
    Planner *planner = planner_new(world);
    g_autoptr(Request) request = request_new();
    request->unit = CAPTAIN;
    request->to = (Coord){8, 3, 0};
    g_autoptr(Route) route = planner_route(planner, request, NULL, NULL);
    g_autoptr(GPtrArray) plans = plan_array_new();
    g_ptr_array_add(plans, plan_new(world, request, route));
    return (Game){world, planner, plans_assess(planner, plans)};
}

static char *text_of(const Export *export)
{
    GBytes *bytes = export->change->after;
    return g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
}

/* The captain's own orders that no export has any business with, a line each. */
static char *players_orders(const OrderFile *file)
{
    const UnitOrders *unit = order_file_find_unit(file, CAPTAIN);
    g_autoptr(GPtrArray) orders = unit ? order_file_own_orders(file, unit) : g_ptr_array_new();
    GString *text = g_string_new(NULL);
    for (guint i = 0; i < orders->len; i++) {
        const Order *order = orders->pdata[i];
        if (!keyword_is_long(order->keyword) && order->keyword != KEYWORD_COMMENT &&
            !order_is_signed(order))
            g_string_append_printf(text, "%s\n", order->text);
    }
    return g_string_free(text, FALSE);
}

/* The captain must end up with the plan's order and keep the player's, and a second export must
 * change nothing. */
static void export_twice(const Game *game, OrderFile *file, ExportOptions options)
{
    g_autoptr(Export) first = export_plans(game->world, game->statuses, file, options);
    g_autoptr(OrderFile) result = order_file_scan(first->change->after, game->world);
    const Order *order = order_file_long_order(result, order_file_find_unit(result, CAPTAIN));
    g_assert(order->keyword == (options.style == EXPORT_ROUTE ? KEYWORD_ROUTE : KEYWORD_MOVE));
    g_autofree char *before = players_orders(file);
    g_autofree char *after = players_orders(result);
    g_assert_cmpstr(before, ==, after);
    g_autoptr(Export) second = export_plans(game->world, game->statuses, result, options);
    g_autofree char *once = text_of(first);
    g_autofree char *twice = text_of(second);
    g_assert_cmpstr(once, ==, twice);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static Game game;
    if (!game.world)
        game = game_new();
    g_autoptr(GBytes) bytes = g_bytes_new(data, size);
    g_autoptr(OrderFile) file = order_file_parse(bytes, NULL, game.world, NULL);
    if (!file)
        return 0;
    g_autoptr(OrderCheck) check = order_check(game.planner, file);
    order_change_free(order_check_fix(check, NULL));
    g_autoptr(World) next_world = forecast_next_world(check->forecast);
    g_autoptr(TurnOrders) next_orders = forecast_next_orders(check->forecast);
    forecast_unref(forecast_new(next_world, next_orders));
    export_twice(&game, file, (ExportOptions){.style = EXPORT_ROUTE});
    export_twice(&game, file,
                 (ExportOptions){.style = EXPORT_WEEKLY, .later_weeks = LATER_WEEKS_VORLAGE});
    return 0;
}

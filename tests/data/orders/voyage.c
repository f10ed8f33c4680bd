#include "tests/data/orders/voyage.h"

#include "data/orders/movement.h"
#include "data/orders/standing.h"
#include "engine/travel/pace.h"
#include "engine/travel/simulate.h"

#include <string.h>

Voyage voyage_at(const char *map, int x, int y)
{
    return (Voyage){.map = map,
                    .at = {x, y, 0},
                    .shore = DIRECTION_NONE,
                    .locale = "de",
                    .ledger = ledger_new()};
}

static void forget_report(Voyage *voyage)
{
    g_clear_pointer(&voyage->planner, planner_free);
    g_clear_pointer(&voyage->world, world_unref);
}

void voyage_clear(Voyage *voyage)
{
    forget_report(voyage);
    g_clear_pointer(&voyage->ledger, g_hash_table_unref);
}

void voyage_report(Voyage *voyage)
{
    forget_report(voyage);
    World *world = sketch_world(2, voyage->map);
    world->turn += voyage->week;
    world->locale = voyage->locale;
    sketch_ship(world, voyage->at.x, voyage->at.y, CAPTAIN, "caravel")->shore = voyage->shore;
    Unit *captain = &g_array_index(world->units, Unit, 0);
    if (voyage->order[0])
        world_add_order(world, captain, world_keep_text(world, voyage->order));
    if (voyage->alter)
        voyage->alter(world, voyage);
    world_finish(world);
    voyage->world = world;
    voyage->planner = planner_new(world);
}

static bool has_default(const OrderFile *file, const UnitOrders *unit)
{
    for (guint i = 0; i < unit->n_orders; i++) {
        const Order *order = order_file_order(file, unit, i);
        if (!order->of_temp && order->keyword == KEYWORD_DEFAULT)
            return true;
    }
    return false;
}

void voyage_turn(Voyage *voyage, GBytes *orders)
{
    const World *world = voyage->world;
    const Unit *captain = world_find_unit(world, CAPTAIN);
    g_autoptr(OrderFile) file = orders ? order_file_scan(orders, world) : NULL;
    const UnitOrders *named = file ? order_file_find_unit(file, CAPTAIN) : NULL;
    const char *order = standing_long_order(world, file, captain);
    g_autoptr(GByteArray) marks = g_byte_array_new();
    Keyword keyword = KEYWORD_NONE;
    g_autofree char *kept = NULL;
    if (order && movement_parse(order, world->locale, marks, &keyword, NULL)) {
        Traveller ship = traveller_of_unit(world, captain, NULL);
        WeekOutcome outcome = simulate_week(world, &ship, 0, ship.at, ship.shore, marks);
        g_assert_cmpint(outcome.refusal, ==, REFUSAL_NONE);
        voyage->at = outcome.end;
        voyage->shore = outcome.shore;
        simulate_rotate(marks, outcome.n_steps);
        kept = keyword == KEYWORD_ROUTE ? movement_format(keyword, marks, world->locale) : NULL;
    }
    if (keyword != KEYWORD_MOVE || (named && has_default(file, named)))
        g_strlcpy(voyage->order, kept ? kept : "", sizeof voyage->order);
    voyage->week++;
    voyage_report(voyage);
}

Ship *voyage_ship(World *world)
{
    return &g_array_index(world->ships, Ship, 0);
}

Request *voyage_request(int x, int y)
{
    Request *request = request_new();
    request->unit = CAPTAIN;
    request->to = (Coord){x, y, 0};
    return request;
}

Plan *voyage_plan(const Voyage *voyage, const Request *request)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(Route) route = planner_route(voyage->planner, request, NULL, &error);
    g_assert_no_error(error);
    return plan_new(voyage->world, request, route);
}

Plan *voyage_plan_to(const Voyage *voyage, int x, int y)
{
    g_autoptr(Request) request = voyage_request(x, y);
    return voyage_plan(voyage, request);
}

OrderFile *voyage_file(const Voyage *voyage, const char *text)
{
    g_autoptr(GError) error = NULL;
    g_autoptr(GBytes) bytes = g_bytes_new(text, strlen(text));
    OrderFile *file = order_file_parse(bytes, NULL, voyage->world, &error);
    g_assert_no_error(error);
    return file;
}

Export *voyage_export(const Voyage *voyage, Plan *plan, const char *into, ExportOptions options)
{
    g_autoptr(GPtrArray) plans = g_ptr_array_new();
    g_ptr_array_add(plans, plan);
    g_autoptr(GPtrArray) statuses = plans_assess(voyage->planner, plans);
    g_autoptr(OrderFile) file = into ? voyage_file(voyage, into) : NULL;
    options.ledger = voyage->ledger;
    options.keeps_file = true;
    Export *export = export_plans(voyage->world, statuses, file, options);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, export->ledger);
    for (gpointer entry; g_hash_table_iter_next(&iter, NULL, &entry);) {
        ledger_put(voyage->ledger, entry);
        g_hash_table_iter_steal(&iter);
    }
    return export;
}

char *text_of(GBytes *bytes)
{
    size_t size = 0;
    const char *data = g_bytes_get_data(bytes, &size);
    return g_strndup(size > 0 ? data : "", size);
}

OrderCheck *voyage_check(const Voyage *voyage, OrderFile *file)
{
    OrderCheck *check = order_check(voyage->planner, file);
    for (guint i = check->findings->len; i-- > 0;)
        if (g_str_equal(g_array_index(check->findings, Finding, i).cause, "hunger"))
            g_array_remove_index(check->findings, i);
    return check;
}

#include "data/orders/shuttle-orders.h"

#include "data/orders/typed-orders.h"
#include "engine/plans/shuttle-plan.h"
#include "engine/transport/members.h"

/* Stones go into buildings, roads and ammunition alone. */
static bool is_made_of(const World *world, const TurnOrder *order, const Item *product,
                       const GArray *lots)
{
    bool takes_stones =
        product ? g_str_equal(product->names.key, "ammunition") : order->kind == ORDER_MAKE;
    for (guint i = 0; i < lots->len; i++) {
        const Item *item = rules_item(world->rules, g_array_index(lots, Lot, i).item);
        if (item && item->role == ITEM_MATERIAL && (takes_stones || !item->bulky))
            return true;
    }
    return false;
}

/* Winning materials, herbs or horses takes none, and other work may take any. */
static bool draws_on(const World *world, const TurnOrder *order, const GArray *lots)
{
    const Item *item = order->name ? rules_item(world->rules, order->name) : NULL;
    bool names_one = item && lots_count(lots, g_intern_string(item->names.name)) > 0;
    switch (order->kind) {
    case ORDER_RESERVE:
    case ORDER_GIVE:
        return order->persists && order->quantity != QUANTITY_ALL && names_one;
    case ORDER_SELL:
        return names_one;
    case ORDER_MAKE:
    case ORDER_BUILD_SHIP:
        return !(item && (item->role == ITEM_MATERIAL || item->role == ITEM_HERB ||
                          item->role == ITEM_ANIMAL)) &&
               is_made_of(world, order, item, lots);
    default:
        return false;
    }
}

static void add_drains(const World *world, const Unit *unit, OrderList list,
                       TransportRequest *request)
{
    for (guint i = 0; i < list.count; i++)
        if (turn_order_has_marks(&list.orders[i]))
            return;
    for (guint i = 0; i < list.count; i++) {
        const TurnOrder *order = &list.orders[i];
        Drain drain = {world_region(world, unit->region)->at, unit->id, NULL,
                       draws_on(world, order, request->goods),
                       draws_on(world, order, request->return_goods)};
        if (!drain.takes_goods && !drain.takes_return_goods)
            continue;
        drain.order = g_intern_string(order->text);
        g_array_append_val(request->drains, drain);
    }
}

static void find_drains(const World *world, const TurnOrders *standing, TransportRequest *request)
{
    g_array_set_size(request->drains, 0);
    for (guint i = 0; i < world->units->len; i++) {
        const Unit *unit = world_unit_at(world, i);
        if (world_is_ours(world, unit))
            add_drains(world, unit, turn_orders_of(standing, unit->id), request);
    }
}

void shuttle_orders_find_drains(const World *world, TransportRequest *request)
{
    g_autoptr(TurnOrders) standing = request->is_shuttle ? typed_orders_read(world, NULL) : NULL;
    if (standing)
        find_drains(world, standing, request);
}

typedef struct {
    const World *world;
    const TurnOrders *standing;
    const Unit *carrier;
    const Route *route;
    GArray *orders; /* StandingOrder */
} Search;

static bool is_aboard(const Search *search, Id id)
{
    const Unit *unit = world_find_unit(search->world, id);
    return unit && shuttle_takes_along(search->carrier, unit);
}

static bool is_at_call(const Search *search, Id id)
{
    const Unit *unit = world_find_unit(search->world, id);
    return unit && loop_calls_at(search->route, world_region(search->world, unit->region)->at);
}

static void add_orders_of(const Search *search, const Unit *unit, bool aboard)
{
    OrderList list = turn_orders_of(search->standing, unit->id);
    for (guint i = 0; i < list.count; i++) {
        const TurnOrder *order = &list.orders[i];
        bool gives = order->kind == ORDER_GIVE && (is_aboard(search, order->target) ||
                                                   (aboard && is_at_call(search, order->target)));
        if (!order->persists || !(gives || (aboard && order->kind == ORDER_RESERVE)))
            continue;
        StandingOrder found = {unit->id,
                               gives ? order->target : ID_NONE,
                               order->quantity,
                               {g_intern_string(order->name), MAX(order->count, 0)}};
        g_array_append_val(search->orders, found);
    }
}

static void add_orders_in(const Search *search, RegionId region, bool aboard)
{
    Span units = world_units_in(search->world, world_region(search->world, region));
    for (uint32_t i = 0; i < units.count; i++) {
        const Unit *unit = world_unit_at(search->world, units.first + i);
        if (shuttle_takes_along(search->carrier, unit) == aboard)
            add_orders_of(search, unit, aboard);
    }
}

/* Those aboard come first, and then the calls in the order of the lap. */
static GArray *find_orders(const World *world, const TurnOrders *standing, const Unit *carrier,
                           const Route *route)
{
    Search search = {world, standing, carrier, route,
                     g_array_new(FALSE, TRUE, sizeof(StandingOrder))};
    add_orders_in(&search, carrier->region, true);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (int week = 0; week < loop_lap_weeks(route); week++) {
        RegionId region =
            world_find_region(world, loop_leg(route, route_weeks(route) - 1 + week)->end);
        if (region != REGION_NONE && g_hash_table_add(seen, GINT_TO_POINTER(region)))
            add_orders_in(&search, region, false);
    }
    return search.orders;
}

Plan *shuttle_orders_adopt(World *world, const TurnOrders *standing, Plan *plan)
{
    if (!plan || plan->route->lap_start < 0)
        return plan;
    g_autoptr(GArray) orders =
        find_orders(world, standing, world_find_unit(world, plan->request->unit), plan->route);
    Plan *shuttle = orders->len > 0 ? shuttle_adopt(world, plan, orders) : NULL;
    if (!shuttle)
        return plan;
    plan_unref(plan);
    return shuttle;
}

void shuttle_orders_refresh(const World *world, const GPtrArray *plans)
{
    g_autoptr(TurnOrders) standing = NULL;
    for (guint i = 0; i < plans->len; i++) {
        const Plan *plan = plans->pdata[i];
        Shuttle *shuttle = plan->transport ? plan->transport->shuttle : NULL;
        const Unit *carrier =
            shuttle ? member_find(plan->transport, world, plan->request->unit) : NULL;
        if (shuttle && !standing)
            standing = typed_orders_read(world, NULL);
        if (shuttle && !shuttle->is_adopted) {
            find_drains(world, standing, plan->transport->request);
        } else if (carrier) {
            g_array_unref(shuttle->orders);
            shuttle->orders = find_orders(world, standing, carrier, plan->route);
        }
    }
}

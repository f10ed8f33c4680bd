#include "data/orders/shuttle-orders.h"

#include "data/orders/typed-orders.h"
#include "engine/plans/shuttle-plan.h"
#include "engine/transport/members.h"

struct ShuttleOrders {
    World *world;
    TurnOrders *standing;
    GHashTable *givers; /* by the taker's Id: the units with a standing gift to it */
};

ShuttleOrders *shuttle_orders_new(World *world, TurnOrders *standing)
{
    GHashTable *givers = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref);
    for (guint i = 0; i < world->units->len; i++) {
        const Unit *unit = world_unit_at(world, i);
        OrderList list = turn_orders_of(standing, unit->id);
        for (guint k = 0; k < list.count; k++) {
            gpointer taker = GINT_TO_POINTER(list.orders[k].target);
            if (list.orders[k].kind != ORDER_GIVE || !list.orders[k].persists)
                continue;
            if (!g_hash_table_contains(givers, taker))
                g_hash_table_insert(givers, taker, g_ptr_array_new());
            g_ptr_array_add(g_hash_table_lookup(givers, taker), (gpointer)unit);
        }
    }
    ShuttleOrders *all = g_new(ShuttleOrders, 1);
    *all = (ShuttleOrders){world, standing, givers};
    return all;
}

void shuttle_orders_free(ShuttleOrders *all)
{
    g_hash_table_unref(all->givers);
    turn_orders_unref(all->standing);
    g_free(all);
}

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

/* Those who give to any of the company, and are not of it. */
static GPtrArray *find_givers(const ShuttleOrders *all, const Unit *carrier,
                              const GPtrArray *company)
{
    GPtrArray *found = g_ptr_array_new();
    for (guint i = 0; i < company->len; i++) {
        Id taker = ((const Unit *)company->pdata[i])->id;
        const GPtrArray *givers = g_hash_table_lookup(all->givers, GINT_TO_POINTER(taker));
        for (guint k = 0; givers && k < givers->len; k++)
            if (!shuttle_takes_along(carrier, givers->pdata[k]))
                g_ptr_array_add(found, givers->pdata[k]);
    }
    things_put_in_order(found);
    return found;
}

/* Those aboard come first, and then the calls in the order of the lap. */
static GArray *find_orders(const ShuttleOrders *all, const Unit *carrier, const Route *route)
{
    Search search = {all->world, all->standing, carrier, route,
                     g_array_new(FALSE, TRUE, sizeof(StandingOrder))};
    g_autoptr(GPtrArray) company = shuttle_company(all->world, carrier);
    for (guint i = 0; i < company->len; i++)
        add_orders_of(&search, company->pdata[i], true);
    g_autoptr(GPtrArray) givers = find_givers(all, carrier, company);
    g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
    for (int week = 0; week < loop_lap_weeks(route); week++) {
        RegionId region =
            world_find_region(all->world, loop_leg(route, route_weeks(route) - 1 + week)->end);
        bool is_new = g_hash_table_add(seen, GINT_TO_POINTER(region));
        for (guint i = 0; is_new && i < givers->len; i++)
            if (((const Unit *)givers->pdata[i])->region == region)
                add_orders_of(&search, givers->pdata[i], false);
    }
    return search.orders;
}

Plan *shuttle_orders_adopt(const ShuttleOrders *all, Plan *plan)
{
    if (!plan || plan->route->lap_start < 0)
        return plan;
    g_autoptr(GArray) orders =
        find_orders(all, world_find_unit(all->world, plan->request->unit), plan->route);
    Plan *shuttle = orders->len > 0 ? shuttle_adopt(all->world, plan, orders) : NULL;
    if (!shuttle)
        return plan;
    plan_unref(plan);
    return shuttle;
}

void shuttle_orders_refresh(World *world, const GPtrArray *plans)
{
    g_autoptr(ShuttleOrders) all = NULL;
    for (guint i = 0; i < plans->len; i++) {
        const Plan *plan = plans->pdata[i];
        Shuttle *shuttle = plan->transport ? plan->transport->shuttle : NULL;
        const Unit *carrier =
            shuttle ? member_find(plan->transport, world, plan->request->unit) : NULL;
        if (shuttle && !all)
            all = shuttle_orders_new(world, typed_orders_read(world, NULL));
        if (shuttle && !shuttle->is_adopted) {
            find_drains(world, all->standing, plan->transport->request);
        } else if (carrier) {
            g_array_unref(shuttle->orders);
            shuttle->orders = find_orders(all, carrier, plan->route);
        }
    }
}

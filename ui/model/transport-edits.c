#include "ui/model/transport-edits.h"

#include "engine/transport/carrier.h"
#include "engine/travel/food.h"
#include "engine/world/unit.h"
#include "ui/model/draft.h"
#include "ui/model/roster.h"

static TransportRequest *request_like(const Request *model)
{
    TransportRequest *request = transport_request_new();
    memcpy(request->conditions->modes, model->modes, sizeof model->modes);
    memcpy(request->conditions->prices, model->prices, sizeof model->prices);
    return request;
}

bool transport_can_take(const World *world, Id unit)
{
    const Unit *found = world_find_unit(world, unit);
    return found && world_is_ours(world, found) && !ship_commanded_by(world, found);
}

bool transport_can_take_all(const World *world, const GArray *units)
{
    for (guint i = 0; i < units->len; i++)
        if (!transport_can_take(world, g_array_index(units, Id, i)))
            return false;
    return true;
}

TransportRequest *transport_request_for_units(const World *world, const GArray *units,
                                              const Request *model)
{
    TransportRequest *request = request_like(model);
    for (guint i = 0; i < units->len; i++) {
        Id unit = g_array_index(units, Id, i);
        if (transport_can_take(world, unit))
            g_array_append_val(request->units, unit);
        else if (world_find_unit(world, unit))
            g_array_append_val(request->carriers, unit);
    }
    return request;
}

TransportRequest *transport_request_for_goods(const World *world, Id giver, const Request *model)
{
    TransportRequest *request = request_like(model);
    transport_change_giver(request, world, giver);
    return request;
}

TransportRequest *transport_request_for_route(const World *world, const Request *route)
{
    if (!transport_can_take(world, route->unit) || route->goal != GOAL_REGION ||
        route->trip != TRIP_ONE_WAY || route->stops->len > 0 ||
        adjustments_any(&route->adjustments))
        return NULL;
    TransportRequest *request = request_like(route);
    g_array_append_val(request->units, route->unit);
    g_array_append_vals(request->conditions->avoid, route->avoid->data, route->avoid->len);
    request->conditions->land_from = route->land_from;
    request->to = route->to;
    return request;
}

static int64_t weight_of(const RuleSet *rules, const Lot *lot)
{
    return (int64_t)lot->count * rules_item(rules, lot->item)->weight;
}

/* A unit mostly keeps its silver, animals and carts for its own use. */
static bool is_ware(const RuleSet *rules, const Lot *lot)
{
    ItemRole role = rules_item(rules, lot->item)->role;
    return role != ITEM_ANIMAL && role != ITEM_VEHICLE && !g_str_equal(lot->item, SILVER);
}

static int likeliest_first(gconstpointer a, gconstpointer b, gpointer rules)
{
    int64_t one = weight_of(rules, a), other = weight_of(rules, b);
    int by_kind = is_ware(rules, b) - is_ware(rules, a);
    return by_kind ? by_kind : (one < other) - (one > other);
}

GArray *transport_stock_of(const World *world, Id unit)
{
    GArray *stock = g_array_new(FALSE, FALSE, sizeof(Lot));
    const Unit *holder = world_find_unit(world, unit);
    for (uint32_t i = 0; holder && i < holder->items.count; i++) {
        const Amount *held = &g_array_index(world->amounts, Amount, holder->items.first + i);
        if (rules_item(world->rules, held->name))
            lots_add(stock, g_intern_string(held->name), MIN(held->count, LOT_MAX));
    }
    g_array_sort_with_data(stock, likeliest_first, (gpointer)world->rules);
    return stock;
}

/* The weight of its wares and its silver. */
static int64_t weigh_stores(const World *world, const Unit *unit)
{
    g_autoptr(GArray) stock = transport_stock_of(world, unit->id);
    int64_t weight = 0;
    for (guint i = 0; i < stock->len; i++) {
        const Lot *lot = &g_array_index(stock, Lot, i);
        if (is_ware(world->rules, lot) || g_str_equal(lot->item, SILVER))
            weight += weight_of(world->rules, lot);
    }
    return weight;
}

Id transport_likeliest_depot(const World *world, Coord at, Id except)
{
    g_autoptr(GArray) units = roster_at(world, at, true);
    const Unit *likeliest = NULL;
    int64_t most = -1;
    for (guint i = 0; i < units->len; i++) {
        const Unit *unit = world_find_unit(world, g_array_index(units, Id, i));
        int64_t score = unit->ship ? 0 : 1 + weigh_stores(world, unit);
        if (unit->id != except && score > most) {
            most = score;
            likeliest = unit;
        }
    }
    return likeliest ? likeliest->id : ID_NONE;
}

int32_t transport_all_of(const TransportRequest *request, const World *world, Id giver,
                         const char *item)
{
    const Unit *unit = world_find_unit(world, giver);
    int64_t held = unit ? unit_holds(world, unit, item) : 0;
    return request->is_shuttle ? LOT_MAX : (int32_t)CLAMP(held, 1, LOT_MAX);
}

void transport_change_giver(TransportRequest *request, const World *world, Id giver)
{
    g_autoptr(GArray) stock = transport_stock_of(world, giver);
    request->giver = giver;
    for (guint i = request->goods->len; i-- > 0;)
        if (lots_count(stock, g_array_index(request->goods, Lot, i).item) == 0)
            g_array_remove_index(request->goods, i);
    if (request->goods->len == 0 && stock->len > 0) {
        const char *item = g_array_index(stock, Lot, 0).item;
        lots_add(request->goods, item, transport_all_of(request, world, giver, item));
    }
}

void transport_change_shuttle(TransportRequest *request, const World *world, bool is_shuttle)
{
    request->is_shuttle = is_shuttle;
    g_array_set_size(request->return_goods, 0);
    for (guint i = 0; i < request->goods->len; i++) {
        Lot *lot = &g_array_index(request->goods, Lot, i);
        lot->count = transport_all_of(request, world, request->giver, lot->item);
    }
}

void transport_drop_passenger(TransportRequest *request, Id unit)
{
    if (request->units->len > 1 && ids_remove(request->units, unit))
        transport_pin_ship(request, unit, ID_NONE);
}

Id transport_pinned_ship(const TransportRequest *request, Id unit)
{
    for (guint i = 0; i < request->ship_pins->len; i++)
        if (g_array_index(request->ship_pins, ShipPin, i).unit == unit)
            return g_array_index(request->ship_pins, ShipPin, i).carrier;
    return ID_NONE;
}

void transport_pin_ship(TransportRequest *request, Id unit, Id carrier)
{
    for (guint i = request->ship_pins->len; i-- > 0;)
        if (g_array_index(request->ship_pins, ShipPin, i).unit == unit)
            g_array_remove_index(request->ship_pins, i);
    if (carrier != ID_NONE)
        g_array_append_vals(request->ship_pins, &(ShipPin){unit, carrier}, 1);
}

static bool is_ever_aboard(const Timeline *timeline, Id ship)
{
    for (guint week = 0; week < timeline->weeks->len; week++)
        if (timeline_week(timeline, (int)week)->ship == ship)
            return true;
    return false;
}

void transport_hold_on_to(TransportRequest *request, const Transport *answer, Id carrier)
{
    const Timeline *ship = transport_find_timeline(answer, carrier);
    for (guint i = 0; ship && i < request->units->len; i++) {
        const Timeline *passenger =
            transport_find_timeline(answer, g_array_index(request->units, Id, i));
        if (passenger && is_ever_aboard(passenger, ship->ship))
            transport_pin_ship(request, passenger->unit, carrier);
    }
    if (!transport_holds_on_to(request, carrier))
        g_array_append_val(request->carriers, carrier);
}

void transport_let_go_of(TransportRequest *request, Id carrier)
{
    for (guint i = request->ship_pins->len; i-- > 0;)
        if (g_array_index(request->ship_pins, ShipPin, i).carrier == carrier)
            g_array_remove_index(request->ship_pins, i);
    ids_remove(request->carriers, carrier);
}

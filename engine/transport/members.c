#include "engine/transport/members.h"

#include "engine/transport/commitments.h"
#include "engine/turn/amounts.h"
#include "engine/world/events.h"
#include "engine/world/unit.h"

const Unit *member_find(const Transport *transport, const World *world, Id unit)
{
    const Timeline *timeline = transport_find_timeline(transport, unit);
    Id id =
        world_present_id(world, unit, transport->first_turn, timeline ? &timeline->start : NULL);
    if (timeline && timeline->role == ROLE_SHIP && !transport_is_passenger(transport, timeline)) {
        const Ship *ship = world_find_ship(world, timeline->ship);
        const Unit *captain = ship ? world_find_unit(world, ship->captain) : NULL;
        /* A ship without a captain may have been planned for one who is about to board. */
        bool is_promised = ship && world->turn == transport->first_turn;
        id = captain && captain->ship == ship->id ? captain->id : is_promised ? id : ID_NONE;
    }
    const Unit *found = world_find_unit(world, id);
    bool is_withdrawn = ids_contain(transport->request->withdrawn, id);
    return found && world_is_ours(world, found) && !is_withdrawn ? found : NULL;
}

bool member_is_in_place(const Transport *transport, const World *world, const Timeline *timeline)
{
    const Unit *unit = member_find(transport, world, timeline->unit);
    Coord planned = timeline_place(timeline, transport_weeks_done(transport, world));
    return unit && unit->region == world_find_region(world, planned);
}

static bool hands_over(const Timeline *timeline, int week, const char *item)
{
    for (guint i = 0; i < timeline->actions->len; i++) {
        const Action *action = timeline_action(timeline, i);
        if (action->week == week && action->kind == ACTION_GIVE && action->lot.item == item)
            return true;
    }
    return false;
}

/* The server takes upkeep, fees and the price of recruits or goods only after all gifts. */
static bool follows_gifts(const TurnChange *change)
{
    return !change->order ||
           (!turn_order_moves_goods(change->order) && change->order->kind != ORDER_USE);
}

int64_t member_regains(const Transport *transport, const World *world, const Timeline *timeline,
                       const char *item)
{
    const Commitments *commitments = transport->request->commitments;
    const Forecast *dealt = commitments ? commitments->dealt : NULL;
    const Unit *unit = dealt ? member_find(transport, world, timeline->unit) : NULL;
    const UnitForecast *fate = unit ? forecast_find_unit(dealt, unit->id) : NULL;
    if (!fate)
        return 0;
    const Unit *receiver = member_find(transport, world, transport->request->receiver);
    bool gives = hands_over(timeline, transport_weeks_done(transport, world), item);
    int64_t count = 0;
    for (uint32_t i = 0; i < fate->changes.count; i++) {
        const TurnChange *change =
            &g_array_index(dealt->changes, TurnChange, fate->changes.first + i);
        if (change->kind != TURN_GOODS || change->amount > 0 || !g_str_equal(change->name, item))
            continue;
        bool is_delivery = receiver && change->by == receiver->id && receiver != unit;
        bool is_reserved = role_carries(timeline->role) && change->by != unit->id && !gives;
        if (is_reserved || (gives && (is_delivery || follows_gifts(change))))
            count -= change->amount;
    }
    return count;
}

int64_t member_holds(const Transport *transport, const World *world, const Timeline *timeline,
                     const char *item)
{
    const Unit *unit = member_find(transport, world, timeline->unit);
    return unit ? unit_holds(world, unit, item) + member_regains(transport, world, timeline, item)
                : 0;
}

void transport_take_stock(Transport *transport, const World *world)
{
    g_autoptr(GArray) goods = transport_request_all_goods(transport->request);
    for (guint i = 0; i < transport->timelines->len; i++) {
        Timeline *timeline = transport_timeline(transport, i);
        for (guint k = 0; k < goods->len; k++) {
            const char *item = g_array_index(goods, Lot, k).item;
            lots_add(timeline->stock, item,
                     (int32_t)member_holds(transport, world, timeline, item));
        }
    }
}

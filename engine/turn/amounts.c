#include "engine/turn/amounts.h"

#include "engine/world/unit.h"

int64_t orders_reserve(OrderList orders, const World *world, const Unit *unit, const char *item)
{
    int64_t most = 0;
    for (guint i = 0; i < orders.count; i++) {
        const TurnOrder *order = &orders.orders[i];
        if (order->kind != ORDER_RESERVE || g_strcmp0(order->name, item) != 0)
            continue;
        int64_t count = order->quantity == QUANTITY_ALL ? unit_holds(world, unit, item)
                                                        : turn_order_count(order, unit->people);
        most = MAX(most, count);
    }
    return most;
}

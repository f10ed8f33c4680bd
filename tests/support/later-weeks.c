#include "tests/support/later-weeks.h"

static void keep(TurnOrders *next, const UnitForecast *fate, const TurnOrder *order)
{
    /* An alias lasts for one week. */
    if (id_is_temp(order->target))
        return;
    TurnOrder kept = *order;
    kept.deferred = false;
    g_autoptr(GByteArray) marks = NULL;
    if (order == fate->move && order->kind == ORDER_ROUTE && fate->passage == PASSAGE_OWN) {
        marks = turn_order_course(order);
        simulate_rotate(marks, fate->week.n_steps);
        kept.marks = marks->data;
    }
    turn_orders_add(next, fate->unit, &kept);
}

/* update_defaults() in the server. */
static void keep_orders(TurnOrders *next, const Forecast *forecast, const UnitForecast *fate)
{
    OrderList list = turn_orders_of(forecast->orders, fate->unit);
    bool has_default = false;
    for (guint i = 0; i < list.count; i++) {
        if (list.orders[i].deferred)
            keep(next, fate, &list.orders[i]);
        has_default |= list.orders[i].deferred && turn_order_is_long(&list.orders[i]);
    }
    if (!has_default && fate->long_order && fate->long_order->kind == ORDER_MOVE) {
        OrderList earlier = turn_orders_replaced(forecast->orders, fate->unit);
        for (guint i = 0; i < earlier.count; i++)
            if (turn_order_is_long(&earlier.orders[i]))
                keep(next, fate, &earlier.orders[i]);
    }
    for (guint i = 0; i < list.count; i++) {
        const TurnOrder *order = &list.orders[i];
        bool stays =
            turn_order_is_long(order) ? !has_default && order->kind != ORDER_MOVE : order->persists;
        if (stays && !order->deferred)
            keep(next, fate, order);
    }
}

TurnOrders *forecast_next_orders(const Forecast *forecast)
{
    TurnOrders *next = turn_orders_new(NULL);
    for (guint i = 0; i < forecast->units->len; i++) {
        const UnitForecast *fate = &g_array_index(forecast->units, UnitForecast, i);
        if (fate->people > 0)
            keep_orders(next, forecast, fate);
    }
    return next;
}

/* How much an order asks for, without playing it. */
#pragma once

#include "engine/turn/orders.h"
#include "engine/world/world.h"

static inline bool turn_order_moves_goods(const TurnOrder *order)
{
    return order->kind == ORDER_GIVE || order->kind == ORDER_GIVE_HERBS ||
           order->kind == ORDER_RESERVE;
}

/* For a unit of so many people, unless the order is for all that there is. */
static inline int64_t turn_order_count(const TurnOrder *order, int32_t people)
{
    return (int64_t)order->count * (order->quantity == QUANTITY_EACH ? people : 1);
}

/* How many of the item these orders ask the unit to reserve. */
int64_t orders_reserve(OrderList orders, const World *world, const Unit *unit, const char *item);

/* The silver that the unit earns in a week by this long order, which may be NULL. A wage is taken
 * to feed the worker, and nobody else. */
int64_t work_income(const World *world, const Unit *unit, const TurnOrder *work);

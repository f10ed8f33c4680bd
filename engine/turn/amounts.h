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

/* The silver for one student's week outside an academy. `skill` may be NULL. */
int64_t study_fee(const RuleSet *rules, const char *skill, int64_t level_of_magic);

static inline int64_t upkeep_silver(const Fee *fee, int32_t size)
{
    return (int64_t)fee->silver * (fee->grows ? size : 1);
}

/* The silver for a week of the building that the unit owns, if it owns one. */
int64_t unit_upkeep(const World *world, const Unit *unit);

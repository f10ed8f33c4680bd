#include "engine/turn/amounts.h"

#include "engine/travel/food.h"
#include "engine/world/unit.h"

enum {
    /* What entertaining and taxing bring at best; trade is counted alike. */
    INCOME_A_LEVEL = 20
};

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

int64_t work_income(const World *world, const Unit *unit, const TurnOrder *work)
{
    if (!work || world_region(world, unit->region)->terrain->kind != TERRAIN_LAND)
        return 0;
    if (work->kind == ORDER_WORK)
        return food_of_unit(world, unit);
    if (work->kind != ORDER_EARN && work->kind != ORDER_SELL && work->kind != ORDER_BUY)
        return 0;
    int64_t level = 0;
    for (uint32_t i = 0; i < unit->skills.count; i++)
        level = MAX(level, g_array_index(world->amounts, Amount, unit->skills.first + i).count);
    return MIN(level * unit->people, G_MAXINT32) * INCOME_A_LEVEL;
}

int64_t study_fee(const RuleSet *rules, const char *skill, int64_t level_of_magic)
{
    const Fee *fee = skill ? rules_fee(rules, skill) : NULL;
    if (!fee || !fee->grows)
        return fee ? fee->silver : 0;
    int64_t next = MIN(level_of_magic, G_MAXINT16) + 1;
    return MIN(fee->silver * (1 + next * (next + 1) / 2), G_MAXINT32);
}

int64_t unit_upkeep(const World *world, const Unit *unit)
{
    Span buildings = world_region(world, unit->region)->buildings;
    for (uint32_t i = 0; unit->building != ID_NONE && i < buildings.count; i++) {
        const Building *building = world_building_at(world, buildings.first + i);
        const Fee *fee =
            building->owner == unit->id ? rules_fee(world->rules, building->type_name) : NULL;
        if (fee)
            return MIN(upkeep_silver(fee, building->size), G_MAXINT32);
    }
    return 0;
}

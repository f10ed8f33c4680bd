#include "engine/plans/supplies.h"

#include "engine/travel/food.h"
#include "engine/turn/amounts.h"
#include "engine/world/unit.h"

static bool repeats(const TurnOrder *order)
{
    return !order->deferred && !id_is_temp(order->target) &&
           (order->kind == ORDER_RIDE ||
            (order->persists && (turn_order_moves_goods(order) || order->kind == ORDER_CARRY)));
}

static Purse *purse_of(const Supplies *supplies, const Unit *unit)
{
    return &supplies->purses[unit - world_unit_at(supplies->forecast->start, 0)];
}

static void note_dealings(Supplies *supplies, const Unit *unit, OrderList orders)
{
    const World *world = supplies->forecast->start;
    Purse *purse = purse_of(supplies, unit);
    for (guint i = 0; i < orders.count; i++) {
        const TurnOrder *order = &orders.orders[i];
        if (!repeats(order))
            continue;
        turn_orders_add(supplies->dealings, unit->id, order);
        if (!turn_order_moves_goods(order))
            continue;
        purse->reserves |= order->kind == ORDER_RESERVE;
        purse->gives |= order->kind != ORDER_RESERVE;
        const Unit *taker = world_find_unit(world, order->target);
        if (order->kind == ORDER_RESERVE)
            purse->budget.wants += orders_reserve((OrderList){order, 1}, world, unit, order->name) >
                                   unit_holds(world, unit, order->name);
        else if (taker)
            purse_of(supplies, taker)->is_served = true;
    }
}

/* RESERVE comes first in the week. What a unit is given later comes on top of that and is safe,
 * and what it pays itself comes out of it. */
static void count_silver(const Forecast *forecast, const UnitForecast *fate, Purse *purse)
{
    purse->claim = purse->budget.silver;
    for (uint32_t i = 0; i < fate->changes.count; i++) {
        const TurnChange *change =
            &g_array_index(forecast->changes, TurnChange, fate->changes.first + i);
        const TurnOrder *order = change->order;
        if (change->kind != TURN_GOODS || !g_str_equal(change->name, SILVER) ||
            (order && order->kind == ORDER_RESERVE))
            continue;
        bool pays = change->by == fate->unit && !(order && order->kind == ORDER_GIVE);
        if (change->amount > 0 || pays)
            purse->claim -= change->amount;
        if (change->amount > 0)
            purse->budget.reserved += change->amount;
        else if (change->is_upkeep || (order && order->kind == ORDER_LEARN))
            purse->budget.fees -= change->amount;
    }
}

static void note_follower(Supplies *supplies, const Unit *unit, OrderList orders)
{
    for (guint i = 0; i < orders.count; i++) {
        const TurnOrder *order = &orders.orders[i];
        const Ship *ship = order->kind == ORDER_FOLLOW_SHIP
                               ? world_find_ship(supplies->forecast->start, order->target)
                               : NULL;
        if (!ship && order->kind != ORDER_FOLLOW_UNIT)
            continue;
        gpointer leader = GINT_TO_POINTER(ship ? ship->captain : order->target);
        if (!g_hash_table_contains(supplies->followers, leader))
            g_hash_table_insert(supplies->followers, leader, g_ptr_array_new());
        g_ptr_array_add(g_hash_table_lookup(supplies->followers, leader), (gpointer)unit);
        return;
    }
}

static void add_unit(Supplies *supplies, const Unit *unit, const UnitForecast *fate)
{
    const World *world = supplies->forecast->start;
    OrderList orders = turn_orders_of(supplies->forecast->orders, unit->id);
    Purse *purse = purse_of(supplies, unit);
    Budget *own = &purse->budget;
    *own = (Budget){
        .silver = unit_holds(world, unit, SILVER),
        .reserved = orders_reserve(orders, world, unit, SILVER),
        .food = food_of_unit(world, unit),
        .income = work_income(world, unit, fate->long_order),
        .units = 1,
        .lots = unit->items.count,
    };
    count_silver(supplies->forecast, fate, purse);
    own->reserved = MIN(own->reserved, own->silver);
    note_dealings(supplies, unit, orders);
    if (fate->passage == PASSAGE_FOLLOWING)
        note_follower(supplies, unit, orders);

    purse->leaves = fate->passage != PASSAGE_NONE;
    gpointer region = GINT_TO_POINTER(unit->region);
    if (!purse->leaves && !g_hash_table_contains(supplies->budgets, region))
        g_hash_table_insert(supplies->budgets, region, g_new0(Budget, 1));
    if (!purse->leaves)
        budget_add(g_hash_table_lookup(supplies->budgets, region), own, 1);
}

Supplies *supplies_new(Forecast *forecast)
{
    const World *world = forecast->start;
    Supplies *supplies = g_atomic_rc_box_new(Supplies);
    *supplies = (Supplies){
        .forecast = forecast_ref(forecast),
        .dealings = turn_orders_new(NULL),
        .purses = g_new0(Purse, world->units->len + 1),
        .budgets = g_hash_table_new_full(NULL, NULL, NULL, g_free),
        .followers = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_ptr_array_unref),
    };
    for (guint i = 0; i < world->units->len; i++) {
        const Unit *unit = world_unit_at(world, i);
        const UnitForecast *fate =
            world_is_ours(world, unit) ? forecast_find_unit(forecast, unit->id) : NULL;
        if (fate)
            add_unit(supplies, unit, fate);
    }
    return supplies;
}

Supplies *supplies_ref(Supplies *supplies)
{
    return g_atomic_rc_box_acquire(supplies);
}

static void supplies_clear(gpointer data)
{
    Supplies *supplies = data;
    g_hash_table_unref(supplies->followers);
    g_hash_table_unref(supplies->budgets);
    g_free(supplies->purses);
    turn_orders_unref(supplies->dealings);
    forecast_unref(supplies->forecast);
}

void supplies_unref(Supplies *supplies)
{
    g_atomic_rc_box_release_full(supplies, supplies_clear);
}

const Purse *supplies_purse(const Supplies *supplies, const Unit *unit)
{
    return purse_of(supplies, unit);
}

const GPtrArray *supplies_followers(const Supplies *supplies, const Unit *unit)
{
    return g_hash_table_lookup(supplies->followers, GINT_TO_POINTER(unit->id));
}

const Budget *supplies_budget(const Supplies *supplies, RegionId region)
{
    return g_hash_table_lookup(supplies->budgets, GINT_TO_POINTER(region));
}

void budget_add(Budget *budget, const Budget *part, int sign)
{
    budget->silver += sign * part->silver;
    budget->reserved += sign * part->reserved;
    budget->food += sign * part->food;
    budget->fees += sign * part->fees;
    budget->income += sign * part->income;
    budget->units += sign * part->units;
    budget->lots += sign * part->lots;
    budget->wants += sign * part->wants;
}

/* This week's meal and next week's fees must be there even if nothing is earned. */
int64_t budget_spare(const Budget *budget)
{
    int64_t costs = budget->food + budget->fees;
    int64_t kept = costs + (FOOD_KEPT_WEEKS - 1) * MAX(costs - budget->income, 0);
    return MAX(budget->silver - MAX(kept, budget->reserved), 0);
}

#include "engine/transport/commitments.h"

#include "engine/travel/food.h"
#include "engine/turn/amounts.h"
#include "engine/world/unit.h"

Commitments *commitments_new(void)
{
    Commitments *commitments = g_atomic_rc_box_new(Commitments);
    *commitments = (Commitments){
        .dealings = turn_orders_new(NULL),
        .leavers = g_hash_table_new(NULL, NULL),
        .earnings = g_hash_table_new(NULL, NULL),
        .tuition = g_hash_table_new(NULL, NULL),
        .pledges = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)g_array_unref),
    };
    return commitments;
}

Commitments *commitments_beside(const Commitments *commitments, int plan, const GArray *passengers)
{
    Commitments *copy = g_atomic_rc_box_new(Commitments);
    *copy = *commitments;
    turn_orders_ref(copy->dealings);
    if (copy->dealt)
        forecast_ref(copy->dealt);
    g_hash_table_ref(copy->leavers);
    g_hash_table_ref(copy->earnings);
    g_hash_table_ref(copy->tuition);
    g_hash_table_ref(copy->pledges);
    copy->replaced = plan;
    copy->passengers = id_set_new(passengers);
    return copy;
}

Commitments *commitments_ref(Commitments *commitments)
{
    return g_atomic_rc_box_acquire(commitments);
}

static void commitments_clear(gpointer data)
{
    Commitments *commitments = data;
    turn_orders_unref(commitments->dealings);
    g_clear_pointer(&commitments->dealt, forecast_unref);
    g_hash_table_unref(commitments->leavers);
    g_hash_table_unref(commitments->earnings);
    g_hash_table_unref(commitments->tuition);
    g_hash_table_unref(commitments->pledges);
    g_clear_pointer(&commitments->passengers, g_hash_table_unref);
}

void commitments_unref(Commitments *commitments)
{
    g_atomic_rc_box_release_full(commitments, commitments_clear);
}

void commitments_add_pledge(Commitments *commitments, Pledge pledge)
{
    gpointer giver = GINT_TO_POINTER(pledge.giver);
    if (!g_hash_table_contains(commitments->pledges, giver))
        g_hash_table_insert(commitments->pledges, giver, g_array_new(FALSE, FALSE, sizeof(Pledge)));
    g_array_append_val(g_hash_table_lookup(commitments->pledges, giver), pledge);
}

OrderList commitments_dealings(const Commitments *commitments, Id unit)
{
    return commitments ? turn_orders_of(commitments->dealings, unit) : (OrderList){0};
}

bool commitments_leave(const Commitments *commitments, Id unit)
{
    return commitments && g_hash_table_contains(commitments->leavers, GINT_TO_POINTER(unit));
}

int64_t commitments_earnings(const Commitments *commitments, Id unit)
{
    if (!commitments)
        return 0;
    gpointer known = NULL;
    return g_hash_table_lookup_extended(commitments->earnings, GINT_TO_POINTER(unit), NULL, &known)
               ? GPOINTER_TO_INT(known)
               : WAGE_A_HEAD_MAX;
}

int64_t commitments_fees(const Commitments *commitments, const World *world, const Unit *unit)
{
    int64_t each =
        commitments
            ? GPOINTER_TO_INT(g_hash_table_lookup(commitments->tuition, GINT_TO_POINTER(unit->id)))
            : 0;
    return MIN(each * unit->people, G_MAXINT32) + unit_upkeep(world, unit);
}

int64_t commitments_claimed(const Commitments *commitments, const World *world, const Unit *unit,
                            const char *item)
{
    OrderList orders = commitments_dealings(commitments, unit->id);
    int64_t most = 0;
    for (guint i = 0; i < orders.count; i++)
        if (orders.orders[i].quantity != QUANTITY_ALL)
            most = MAX(most, orders_reserve((OrderList){&orders.orders[i], 1}, world, unit, item));
    return most;
}

int64_t commitments_silver_drawn(const Commitments *commitments, const World *world,
                                 RegionId region)
{
    int64_t silver = 0;
    Span units = world_units_in(world, world_region(world, region));
    for (uint32_t i = 0; i < units.count; i++) {
        const Unit *unit = world_unit_at(world, units.first + i);
        if (!world_is_ours(world, unit))
            continue;
        int64_t needed = MAX(commitments_claimed(commitments, world, unit, SILVER),
                             commitments_fees(commitments, world, unit));
        silver += needed > 0 ? MAX(needed - unit_holds(world, unit, SILVER), 0) : 0;
    }
    return silver;
}

int64_t commitments_pledged(const Commitments *commitments, Id unit, const char *item)
{
    const GArray *pledges =
        commitments ? g_hash_table_lookup(commitments->pledges, GINT_TO_POINTER(unit)) : NULL;
    int64_t count = 0;
    for (guint i = 0; pledges && i < pledges->len; i++) {
        const Pledge *pledge = &g_array_index(pledges, Pledge, i);
        if (pledge->plan != commitments->replaced && g_str_equal(pledge->item, item) &&
            !(commitments->passengers &&
              g_hash_table_contains(commitments->passengers, GINT_TO_POINTER(pledge->taker))))
            count += pledge->count;
    }
    return count;
}

/* A gift to a unit that is elsewhere does nothing. */
static int64_t silver_given(OrderList orders, const World *world, const Unit *unit, int weeks)
{
    int64_t silver = 0;
    for (guint i = 0; i < orders.count; i++) {
        const TurnOrder *order = &orders.orders[i];
        const Unit *taker = world_find_unit(world, order->target);
        if (order->kind != ORDER_GIVE || (order->name && !g_str_equal(order->name, SILVER)) ||
            (order->target != ID_NONE && (!taker || taker->region != unit->region)))
            continue;
        silver += order->quantity == QUANTITY_ALL
                      ? unit_holds(world, unit, SILVER)
                      : MIN(turn_order_count(order, taker ? taker->people : 0), G_MAXINT32) * weeks;
    }
    return silver;
}

int64_t commitments_spare_silver(const Commitments *commitments, const World *world,
                                 const Unit *unit, int weeks)
{
    OrderList orders = commitments_dealings(commitments, unit->id);
    int64_t unreserved =
        unit_holds(world, unit, SILVER) - orders_reserve(orders, world, unit, SILVER);
    int64_t unspent =
        food_spare(world, unit) - commitments_fees(commitments, world, unit) * FOOD_KEPT_WEEKS;
    return MAX(MIN(unspent, unreserved) - silver_given(orders, world, unit, weeks) -
                   commitments_pledged(commitments, unit->id, SILVER),
               0);
}

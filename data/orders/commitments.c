#include "data/orders/commitments.h"

#include "data/orders/authorship.h"
#include "data/orders/typed-orders.h"
#include "engine/plans/transport-plan.h"
#include "engine/turn/amounts.h"
#include "engine/world/unit.h"

static void add_dealings(Commitments *commitments, OrderList orders, const LedgerEntry *entry,
                         Id unit, const char *locale)
{
    for (guint i = 0; i < orders.count; i++) {
        const TurnOrder *order = &orders.orders[i];
        if (!turn_order_moves_goods(order) || !order->persists || order->deferred ||
            id_is_temp(order->target))
            continue;
        bool is_lotses = entry && (orders_include(entry->written, order->text, locale) ||
                                   orders_include(entry->earlier, order->text, locale));
        if (!is_lotses)
            turn_orders_add(commitments->dealings, unit, order);
    }
}

static const TurnOrder *long_order_of(const TurnOrders *orders, Id unit)
{
    OrderList list = turn_orders_of(orders, unit);
    for (guint i = 0; i < list.count; i++)
        if (turn_order_is_long(&list.orders[i]) && !list.orders[i].deferred)
            return &list.orders[i];
    return NULL;
}

/* A ROUTE that has stopped begins with a PAUSE. */
static bool travels(const TurnOrder *order)
{
    return order &&
           (order->kind == ORDER_RIDE || (turn_order_has_marks(order) && order->n_marks > 0 &&
                                          order->marks[0] != COURSE_WEEK_END));
}

static void add_unit(Commitments *commitments, const World *world, const TurnOrders *orders,
                     const Ledger *ledger, const TurnOrders *own_work, const Unit *unit)
{
    gpointer key = GINT_TO_POINTER(unit->id);
    add_dealings(commitments, turn_orders_of(orders, unit->id), ledger_find(ledger, unit->id),
                 unit->id, world->locale);
    const TurnOrder *work = long_order_of(orders, unit->id);
    const Ship *ship = unit->ship != ID_NONE ? world_find_ship(world, unit->ship) : NULL;
    if (travels(work) || (ship && travels(long_order_of(orders, ship->captain))))
        g_hash_table_add(commitments->leavers, key);
    /* When it waits, a traveller gets its own work back, or else works for wages. */
    if (!work || turn_order_has_marks(work))
        work = long_order_of(own_work, unit->id);
    if (!work || work->kind == ORDER_WORK)
        return;
    if (work->kind == ORDER_LEARN) {
        int64_t fee = study_fee(world->rules, work->name, unit_skill(world, unit, TERM_MAGIC));
        g_hash_table_insert(commitments->tuition, key, GINT_TO_POINTER((int)fee));
    }
    int64_t each = work_income(world, unit, work) / MAX(unit->people, 1);
    g_hash_table_insert(commitments->earnings, key, GINT_TO_POINTER((int)MIN(each, G_MAXINT32)));
}

Commitments *commitments_read(const World *world, const TurnOrders *orders, const Ledger *ledger,
                              const GPtrArray *plans)
{
    Commitments *commitments = commitments_new();
    g_autoptr(TurnOrders) own_work = typed_orders_of_work(world, ledger);
    for (guint i = 0; i < world->units->len; i++)
        if (world_is_ours(world, world_unit_at(world, i)))
            add_unit(commitments, world, orders, ledger, own_work, world_unit_at(world, i));
    for (guint i = 0; i < plans->len; i++)
        plan_commit(plans->pdata[i], world->turn, commitments);
    return commitments;
}

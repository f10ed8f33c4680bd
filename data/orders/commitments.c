#include "data/orders/commitments.h"

#include "data/orders/authorship.h"
#include "engine/plans/transport-plan.h"
#include "engine/turn/amounts.h"

static void add_dealings(Commitments *commitments, OrderList orders, const LedgerEntry *entry,
                         Id unit, const char *locale)
{
    for (guint i = 0; i < orders.count; i++) {
        const TurnOrder *order = &orders.orders[i];
        bool is_lotses = entry && (orders_include(entry->written, order->text, locale) ||
                                   orders_include(entry->earlier, order->text, locale));
        if (turn_order_moves_goods(order) && !is_lotses)
            turn_orders_add(commitments->dealings, unit, order);
    }
}

/* One that travels now is taken to work for wages when it waits. */
static bool earns_wages(const TurnOrder *work)
{
    return !work || work->kind == ORDER_WORK || turn_order_has_marks(work);
}

Commitments *commitments_read(const Supplies *supplies, const Ledger *ledger,
                              const GPtrArray *plans)
{
    const Forecast *forecast = supplies->forecast;
    Commitments *commitments = commitments_new();
    for (guint i = 0; i < forecast->units->len; i++) {
        const UnitForecast *fate = &g_array_index(forecast->units, UnitForecast, i);
        const Unit *unit = world_find_unit(forecast->start, fate->unit);
        if (!unit)
            continue;
        const Purse *purse = supplies_purse(supplies, unit);
        add_dealings(commitments, turn_orders_of(supplies->dealings, unit->id),
                     ledger_find(ledger, unit->id), unit->id, forecast->start->locale);
        if (purse->leaves)
            g_hash_table_add(commitments->leavers, GINT_TO_POINTER(unit->id));
        int earned = (int)MIN(purse->budget.income / MAX(unit->people, 1), G_MAXINT32);
        if (!earns_wages(fate->long_order))
            g_hash_table_insert(commitments->earnings, GINT_TO_POINTER(unit->id),
                                GINT_TO_POINTER(earned));
    }
    g_autoptr(GArray) pledges = g_array_new(FALSE, FALSE, sizeof(Pledge));
    for (guint i = 0; i < plans->len; i++)
        plan_list_pledges(plans->pdata[i], forecast->before->turn, pledges);
    for (guint i = 0; i < pledges->len; i++)
        commitments_add_pledge(commitments, g_array_index(pledges, Pledge, i));
    return commitments;
}

/* Tells Lotse's orders from the player's. In doubt, an order is the player's. */
#pragma once

#include "data/orders/ledger.h"
#include "data/orders/order-file.h"
#include "data/orders/planned-orders.h"

/* What is known about one unit. Arrays hold `const Order *`, without the orders of new units. */
typedef struct {
    const World *world;
    const PlannedOrders *planned;
    const LedgerEntry *entry; /* NULL if the ledger has none */
    GPtrArray *reported;      /* its orders in the report */
} Evidence;

/* `report` must name the unit, and outlive the result. */
Evidence evidence_gather(const World *world, const PlannedOrders *planned, const Ledger *ledger,
                         const OrderFile *report);
void evidence_clear(Evidence *evidence);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Evidence, evidence_clear)

/* Whether Lotse wrote this order of the unit: it is signed, or an export of this turn wrote it, or
 * it is what the report shows of an earlier export. */
bool order_is_lotses(const Evidence *evidence, const Order *order);

/* Whether the ledger has this order from an earlier turn. If the report does not show it, the
 * player may have typed it again, or have used an old file. */
bool order_was_written_earlier(const Evidence *evidence, const Order *order);

/* Whether the player gave this long order after the plan was made, so that it must not make way. */
bool order_is_newer_than_plan(const Evidence *evidence, const Order *order);

/* Whether the order makes the unit travel, and so means nothing in another place. */
static inline bool order_travels(const Order *order)
{
    return keyword_is_movement(order->keyword) || order->keyword == KEYWORD_RIDE;
}

/* Whether one of the texts agrees with `order`. */
bool orders_include(const GPtrArray *texts, const char *order, const char *locale);

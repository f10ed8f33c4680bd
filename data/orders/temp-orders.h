/* Exports into the blocks of the player's own new units. */
#pragma once

#include "data/orders/editor.h"
#include "data/orders/ledger.h"
#include "data/orders/planned-orders.h"

/* The MAKE TEMP that creates the unit, among the orders of `maker`; NULL if the file has none. */
const Order *temp_orders_find(const OrderFile *file, Id maker, Id unit);

/* As reconcile() does for a unit of the report: puts the planned orders into the block, in place of
 * those of an earlier export, and returns what to remember. `old` may be NULL. */
LedgerEntry *temp_orders_write(Editor *editor, Id maker, const PlannedOrders *planned,
                               const LedgerEntry *old, int32_t turn);

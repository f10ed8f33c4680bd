/* Reads what a transport has to reckon with; see engine/transport/commitments.h. */
#pragma once

#include "data/orders/ledger.h"
#include "engine/transport/commitments.h"

/* From the orders of our units, and from each Plan. What `ledger`, which may be NULL,
 * shows to be Lotse's is left out, since an export takes that back when it is in the way. */
Commitments *commitments_read(const World *world, const TurnOrders *orders, const Ledger *ledger,
                              const GPtrArray *plans);

/* Looks up in older reports what units did before they got a ROUTE that no ledger knows of. */
#pragma once

#include "data/atlas/atlas.h"
#include "data/orders/ledger.h"

/* Gives the entry of each unit in the set `units` the work that the last year's reports showed for
 * it last, if any. That is only a better guess than WORK, so a failure goes untold. */
void former_work_recall(Atlas *atlas, const World *world, GHashTable *units, Ledger *ledger);

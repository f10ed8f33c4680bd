/* Keeps the ledger of the world's faction in the atlas. Errors are the atlas's. */
#pragma once

#include "data/atlas/atlas.h"
#include "data/orders/ledger.h"

/* What is damaged in an entry is left out, so that its orders count as the player's. */
Ledger *ledger_store_load(Atlas *atlas, const World *world, GError **error);

/* Saves each entry in place of its unit's earlier one, all or none. A blank one removes that. */
bool ledger_store_save(Atlas *atlas, const World *world, Ledger *entries, GError **error);

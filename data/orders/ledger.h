/* What exports have written for each unit, and which of the player's orders made way for that.
 * It goes by unit, since the orders stay in force when a plan is repaired, replaced or removed. */
#pragma once

#include "data/orders/words.h"
#include "engine/world/world.h"

/* Whether such an order can be given back in another place. One to travel means nothing there, and
 * DESTROY would hit whatever the unit is in by then. */
static inline bool keyword_is_work(Keyword keyword)
{
    return keyword_is_long(keyword) && !keyword_is_movement(keyword) && keyword != KEYWORD_RIDE &&
           keyword != KEYWORD_DESTROY;
}

/* Each array holds the texts of orders. */
typedef struct {
    Id unit;
    int32_t turn;        /* of the last export for the unit, or 0 */
    GPtrArray *work;     /* the player's long orders, for weeks in which no plan needs the unit */
    GPtrArray *replaced; /* the player's orders that were taken out in `turn` */
    GPtrArray *written;  /* Lotse's orders of `turn` */
    GPtrArray *earlier;  /* Lotse's orders of earlier turns, as the report of `turn` showed them */
} LedgerEntry;

LedgerEntry *ledger_entry_new(Id unit);
void ledger_entry_free(LedgerEntry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LedgerEntry, ledger_entry_free)

/* LedgerEntry by unit. */
typedef GHashTable Ledger;
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Ledger, g_hash_table_unref)

Ledger *ledger_new(void);

/* Takes the entry over, in place of the unit's earlier one. */
void ledger_put(Ledger *ledger, LedgerEntry *entry);

/* NULL if there is none, or if `ledger` is NULL. */
const LedgerEntry *ledger_find(const Ledger *ledger, Id unit);

/* Moves the entries of units that have taken a new id with NUMBER since `turn`. */
void ledger_follow_new_ids(Ledger *ledger, const World *world, int32_t turn);

/* Whether there is nothing left to remember. */
bool ledger_entry_is_blank(const LedgerEntry *entry);

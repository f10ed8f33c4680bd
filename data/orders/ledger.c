#include "data/orders/ledger.h"

#include "engine/world/events.h"

LedgerEntry *ledger_entry_new(Id unit)
{
    LedgerEntry *entry = g_new(LedgerEntry, 1);
    *entry = (LedgerEntry){
        .unit = unit,
        .work = g_ptr_array_new_with_free_func(g_free),
        .replaced = g_ptr_array_new_with_free_func(g_free),
        .written = g_ptr_array_new_with_free_func(g_free),
        .earlier = g_ptr_array_new_with_free_func(g_free),
    };
    return entry;
}

void ledger_entry_free(LedgerEntry *entry)
{
    g_ptr_array_unref(entry->work);
    g_ptr_array_unref(entry->replaced);
    g_ptr_array_unref(entry->written);
    g_ptr_array_unref(entry->earlier);
    g_free(entry);
}

bool ledger_entry_is_blank(const LedgerEntry *entry)
{
    return entry->work->len + entry->replaced->len + entry->written->len + entry->earlier->len == 0;
}

Ledger *ledger_new(void)
{
    return g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)ledger_entry_free);
}

void ledger_put(Ledger *ledger, LedgerEntry *entry)
{
    g_hash_table_insert(ledger, GINT_TO_POINTER(entry->unit), entry);
}

const LedgerEntry *ledger_find(const Ledger *ledger, Id unit)
{
    return ledger ? g_hash_table_lookup((Ledger *)ledger, GINT_TO_POINTER(unit)) : NULL;
}

void ledger_follow_new_ids(Ledger *ledger, const World *world, int32_t turn)
{
    g_autoptr(GPtrArray) moving = g_ptr_array_new();
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, ledger);
    for (gpointer unit, value; g_hash_table_iter_next(&iter, &unit, &value);) {
        LedgerEntry *entry = value;
        entry->unit = world_present_id(world, entry->unit, turn, NULL);
        if (entry->unit != GPOINTER_TO_INT(unit)) {
            g_hash_table_iter_steal(&iter);
            g_ptr_array_add(moving, entry);
        }
    }
    for (guint i = 0; i < moving->len; i++)
        ledger_put(ledger, moving->pdata[i]);
}

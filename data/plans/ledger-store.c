#include "data/plans/ledger-store.h"

#include "data/atlas/transaction.h"

#include <jansson.h>

static json_t *write_texts(const GPtrArray *texts)
{
    json_t *array = json_array();
    for (guint i = 0; i < texts->len; i++)
        json_array_append_new(array, json_string(texts->pdata[i]));
    return array;
}

static void read_texts(GPtrArray *texts, const json_t *body, const char *name)
{
    const json_t *array = json_object_get(body, name);
    for (size_t i = 0; i < json_array_size(array); i++)
        if (json_is_string(json_array_get(array, i)))
            g_ptr_array_add(texts, g_strdup(json_string_value(json_array_get(array, i))));
}

/* The unit had its id in turn `saved`, which is the same for all entries of a faction. */
static char *body_of_entry(const LedgerEntry *entry, int32_t saved)
{
    json_auto_t *body =
        json_pack("{si si so so so so}", "saved", saved, "turn", entry->turn, "work",
                  write_texts(entry->work), "replaced", write_texts(entry->replaced), "written",
                  write_texts(entry->written), "earlier", write_texts(entry->earlier));
    return json_dumps(body, JSON_COMPACT);
}

static LedgerEntry *entry_of_body(Id unit, const json_t *body)
{
    LedgerEntry *entry = ledger_entry_new(unit);
    entry->turn = (int32_t)json_integer_value(json_object_get(body, "turn"));
    read_texts(entry->work, body, "work");
    read_texts(entry->replaced, body, "replaced");
    read_texts(entry->written, body, "written");
    read_texts(entry->earlier, body, "earlier");
    return entry;
}

/* `saved` is set to the turn in which it was last saved. */
static Ledger *read_ledger(Transaction *transaction, const World *world, int32_t *saved)
{
    Ledger *ledger = ledger_new();
    g_autoptr(sqlite3_stmt) query = transaction_query(
        transaction, "SELECT unit, body FROM ledger WHERE faction = ?", "i", world->faction);
    *saved = 0;
    while (transaction_step(transaction, query)) {
        json_auto_t *body = json_loads(column_text(query, 1), 0, NULL);
        *saved = MAX(*saved, (int32_t)json_integer_value(json_object_get(body, "saved")));
        ledger_put(ledger, entry_of_body(sqlite3_column_int(query, 0), body));
    }
    ledger_follow_new_ids(ledger, world, *saved);
    return ledger;
}

Ledger *ledger_store_load(Atlas *atlas, const World *world, GError **error)
{
    g_autoptr(Transaction) transaction = transaction_begin(atlas, TRANSACTION_READ);
    int32_t saved = 0;
    g_autoptr(Ledger) ledger = read_ledger(transaction, world, &saved);
    return transaction_commit(transaction, error) ? g_steal_pointer(&ledger) : NULL;
}

static void write_entries(Transaction *transaction, const World *world, Ledger *entries)
{
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, entries);
    for (gpointer value; g_hash_table_iter_next(&iter, NULL, &value);) {
        const LedgerEntry *entry = value;
        g_autofree char *body =
            ledger_entry_is_blank(entry) ? NULL : body_of_entry(entry, world->turn);
        if (body)
            transaction_run(transaction,
                            "INSERT OR REPLACE INTO ledger (faction, unit, body) VALUES (?, ?, ?)",
                            "iis", world->faction, entry->unit, body);
        else
            transaction_run(transaction, "DELETE FROM ledger WHERE faction = ? AND unit = ?", "ii",
                            world->faction, entry->unit);
    }
}

bool ledger_store_save(Atlas *atlas, const World *world, Ledger *entries, GError **error)
{
    if (g_hash_table_size(entries) == 0)
        return true;
    g_autoptr(Transaction) transaction = transaction_begin(atlas, TRANSACTION_WRITE);
    int32_t saved = 0;
    g_autoptr(Ledger) stored = read_ledger(transaction, world, &saved);
    /* The first save of a turn files all entries under this turn's ids. */
    if (saved != world->turn) {
        transaction_run(transaction, "DELETE FROM ledger WHERE faction = ?", "i", world->faction);
        write_entries(transaction, world, stored);
    }
    write_entries(transaction, world, entries);
    return transaction_commit(transaction, error);
}

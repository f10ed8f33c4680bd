#include "data/plans/former-work.h"

#include "data/atlas/history.h"
#include "data/report/secrets.h"
#include "data/report/snapshot.h"

enum {
    REPORTS_MAX = 52,
};

typedef struct {
    const World *world;
    GHashTable *units;
    Ledger *found; /* each entry has the turn of the report that it is from */
} Search;

static void look_at_unit(Search *search, const Thing *unit, int32_t turn)
{
    const LedgerEntry *known = ledger_find(search->found, unit->id);
    if (known && known->turn >= turn)
        return;
    g_autoptr(LedgerEntry) entry = ledger_entry_new(unit->id);
    entry->turn = turn;
    Cursor details = unit->details;
    for (Detail detail; unpack_detail(&details, &detail);) {
        if (detail.kind != DETAIL_ORDER || order_is_masked(detail.text))
            continue;
        Keyword keyword = order_keyword(detail.text, search->world->locale, NULL);
        if (keyword == KEYWORD_MAKE_TEMP)
            break;
        if (keyword_is_work(keyword))
            g_ptr_array_add(entry->work, g_strdup(detail.text));
    }
    if (entry->work->len > 0)
        ledger_put(search->found, g_steal_pointer(&entry));
}

static void look_at_report(Search *search, GBytes *snapshot, int32_t turn)
{
    Cursor places = cursor_on_bytes(snapshot);
    for (PackedPlace place; unpack_place(&places, &place);)
        for (Layer layer; unpack_layer(&place.layers, &layer);)
            for (Thing thing; layer.kind == LAYER_VISITORS && unpack_thing(&layer.body, &thing);)
                if (thing.kind == THING_UNIT &&
                    g_hash_table_contains(search->units, GINT_TO_POINTER(thing.id)))
                    look_at_unit(search, &thing, turn);
}

static void look_at_history(Search *search, Atlas *atlas)
{
    g_autoptr(Transaction) transaction = transaction_begin(atlas, TRANSACTION_READ);
    g_autoptr(Catalogue) catalogue = catalogue_read(transaction);
    const Entry *link = NULL;
    for (guint i = 0; i < catalogue->entries->len; i++)
        if (catalogue_entry(catalogue, i)->faction == search->world->faction &&
            catalogue_entry(catalogue, i)->base == 0)
            link = catalogue_entry(catalogue, i);

    g_autoptr(GBytes) snapshot = NULL;
    for (int n = 0; link && n < REPORTS_MAX; n++, link = history_older(catalogue, link)) {
        g_autoptr(GBytes) newer = g_steal_pointer(&snapshot);
        snapshot = history_read(transaction, link, newer);
        if (transaction_failed(transaction))
            return;
        look_at_report(search, snapshot, link->turn);
    }
}

void former_work_recall(Atlas *atlas, const World *world, GHashTable *units, Ledger *ledger)
{
    if (g_hash_table_size(units) == 0)
        return;
    g_autoptr(Ledger) found = ledger_new();
    look_at_history(&(Search){world, units, found}, atlas);
    GHashTableIter iter;
    g_hash_table_iter_init(&iter, found);
    for (gpointer unit, entry; g_hash_table_iter_next(&iter, &unit, &entry);) {
        if (!g_hash_table_contains(ledger, unit))
            ledger_put(ledger, ledger_entry_new(GPOINTER_TO_INT(unit)));
        const LedgerEntry *kept = g_hash_table_lookup(ledger, unit);
        const GPtrArray *work = ((const LedgerEntry *)entry)->work;
        for (guint i = 0; i < work->len; i++)
            g_ptr_array_add(kept->work, g_strdup(work->pdata[i]));
    }
}

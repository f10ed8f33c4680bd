#include "data/atlas/history.h"

#include "data/atlas/delta.h"
#include "data/report/snapshot.h"

#include <glib/gi18n.h>

void history_verify(Transaction *transaction, GBytes *snapshot, int64_t checksum)
{
    if (snapshot_checksum(snapshot) != checksum)
        transaction_refuse(transaction, ATLAS_ERROR_STORAGE, _("The atlas is damaged."));
}

GBytes *history_read(Transaction *transaction, const Entry *entry, GBytes *base)
{
    g_autoptr(GBytes) stored = transaction_read_bytes(transaction, "snapshot", entry->number);
    GBytes *snapshot = base ? delta_apply(base, stored) : g_bytes_ref(stored);
    history_verify(transaction, snapshot, entry->checksum);
    return snapshot;
}

const Entry *history_older(const Catalogue *catalogue, const Entry *entry)
{
    for (const Entry *older = entry; older > catalogue_entry(catalogue, 0);)
        if ((--older)->base == entry->number)
            return older;
    return NULL;
}

/* `base` is the snapshot of report `base_number`; NULL and 0 store it whole. */
static void store(Transaction *transaction, int32_t number, GBytes *snapshot, int32_t base_number,
                  GBytes *base)
{
    g_autoptr(GBytes) stored = base ? delta_make(base, snapshot) : g_bytes_ref(snapshot);
    transaction_write_bytes(transaction, "snapshot", number, stored);
    transaction_run(transaction, "UPDATE report SET base = nullif(?, 0) WHERE number = ?", "ii",
                    base_number, number);
}

static const Entry *newest_link(const Catalogue *catalogue, Id faction)
{
    for (guint i = 0; i < catalogue->entries->len; i++) {
        const Entry *entry = catalogue_entry(catalogue, i);
        if (entry->faction == faction && entry->base == 0)
            return entry;
    }
    return NULL;
}

void history_add(Transaction *transaction, Catalogue *catalogue, int32_t number, Id faction,
                 GBytes *snapshot)
{
    const Entry *last = newest_link(catalogue, faction);
    if (last) {
        g_autoptr(GBytes) older = history_read(transaction, last, NULL);
        store(transaction, last->number, older, number, snapshot);
        g_array_index(catalogue->entries, Entry, last - catalogue_entry(catalogue, 0)).base =
            number;
    }
    store(transaction, number, snapshot, 0, NULL);
}

void history_remove(Transaction *transaction, const Catalogue *catalogue, const Entry *entry)
{
    const Entry *older = history_older(catalogue, entry);
    if (older) {
        g_autoptr(GBytes) base = NULL;
        for (const Entry *link = newest_link(catalogue, entry->faction); link && link != entry;
             link = history_older(catalogue, link)) {
            g_autoptr(GBytes) newer = g_steal_pointer(&base);
            base = history_read(transaction, link, newer);
        }
        g_autoptr(GBytes) removed = history_read(transaction, entry, base);
        g_autoptr(GBytes) kept = history_read(transaction, older, removed);
        store(transaction, older->number, kept, entry->base, base);
    }
    transaction_run(transaction, "DELETE FROM snapshot WHERE report = ?", "i", entry->number);
}

static void revise_chain(Transaction *transaction, const Catalogue *catalogue, const Entry *link,
                         Revision revise, gpointer data)
{
    g_autoptr(GBytes) before = NULL;
    g_autoptr(GBytes) after = NULL;
    for (bool changed = false; link; link = history_older(catalogue, link)) {
        g_autoptr(GBytes) base_before = g_steal_pointer(&before);
        g_autoptr(GBytes) base_after = g_steal_pointer(&after);
        before = history_read(transaction, link, base_before);
        if (transaction_failed(transaction))
            return;
        after = revise(link, before, data);
        bool base_changed = changed;
        changed = after != before && !g_bytes_equal(after, before);
        if (changed || base_changed)
            store(transaction, link->number, after, link->base, base_after);
        if (changed)
            transaction_run(transaction, "UPDATE report SET checksum = ? WHERE number = ?", "li",
                            snapshot_checksum(after), link->number);
    }
}

void history_revise(Transaction *transaction, const Catalogue *catalogue, Revision revise,
                    gpointer data)
{
    for (guint i = 0; i < catalogue->entries->len; i++)
        if (catalogue_entry(catalogue, i)->base == 0)
            revise_chain(transaction, catalogue, catalogue_entry(catalogue, i), revise, data);
}

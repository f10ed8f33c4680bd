#include "data/atlas/admit.h"
#include "data/atlas/atlas.h"
#include "data/atlas/history.h"
#include "data/atlas/merged-map.h"
#include "data/report/plain-text.h"

#include <glib/gi18n.h>

static void report_entry_free(gpointer data)
{
    AtlasReport *report = data;
    g_free(report->file_name);
    g_free(report->faction_name);
    g_free(report);
}

/* Maps each faction's Id to its name, which lies in `merged`. */
static GHashTable *find_faction_names(GBytes *merged)
{
    GHashTable *names = g_hash_table_new(NULL, NULL);
    Cursor places = cursor_on_bytes(merged);
    Layer layer;
    for (PackedPlace place; unpack_place(&places, &place) && place.at.plane == PLANE_FACTIONS;)
        if (unpack_layer(&place.layers, &layer) && layer.kind == LAYER_NAME)
            g_hash_table_insert(names, GINT_TO_POINTER(place.at.x),
                                (char *)unpack_text(&layer.body));
    return names;
}

static void list_reports(Transaction *transaction, GPtrArray *reports)
{
    g_autoptr(Catalogue) catalogue = catalogue_read(transaction);
    g_autoptr(GBytes) merged = merged_map_read(transaction);
    g_autoptr(GHashTable) names = find_faction_names(merged);
    Frame own_frame = catalogue_frame(catalogue, ID_NONE);
    g_autoptr(sqlite3_stmt) rows = transaction_query(
        transaction, "SELECT number, file_name FROM report ORDER BY turn, number", "");
    while (transaction_step(transaction, rows)) {
        const Entry *entry = catalogue_find(catalogue, sqlite3_column_int64(rows, 0));
        if (!entry)
            continue;
        AtlasReport report = {
            .number = entry->number,
            .file_name = g_strdup(column_text(rows, 1)),
            .faction = entry->faction,
            .faction_name = g_strdup(g_hash_table_lookup(names, GINT_TO_POINTER(entry->faction))),
            .turn = entry->turn,
            .n_regions = entry->n_regions,
            .origin = frame_from_atlas(&own_frame, frame_to_atlas(&entry->frame, (Coord){0})),
            .superseded = entry->superseded,
        };
        text_make_plain(report.file_name);
        g_ptr_array_add(reports, g_memdup2(&report, sizeof report));
    }
}

GPtrArray *atlas_list_reports(Atlas *atlas, GError **error)
{
    g_autoptr(Transaction) transaction = transaction_begin(atlas, TRANSACTION_READ);
    g_autoptr(GPtrArray) reports = g_ptr_array_new_with_free_func(report_entry_free);
    list_reports(transaction, reports);
    return transaction_commit(transaction, error) ? g_steal_pointer(&reports) : NULL;
}

bool atlas_remove_report(Atlas *atlas, int64_t number, GError **error)
{
    g_autoptr(Transaction) transaction = transaction_begin(atlas, TRANSACTION_WRITE);
    g_autoptr(Catalogue) catalogue = catalogue_read(transaction);
    const Entry *entry = catalogue_find(catalogue, number);
    if (entry)
        history_remove(transaction, catalogue, entry);
    else
        transaction_refuse(transaction, ATLAS_ERROR_NOT_FOUND, _("There is no report number %lld."),
                           (long long)number);
    transaction_run(transaction, "DELETE FROM report WHERE number = ?", "l", number);
    transaction_run(transaction, "DELETE FROM origin WHERE report = ?", "l", number);
    transaction_run(transaction, "DELETE FROM events WHERE report = ?", "l", number);
    transaction_run(transaction, "DELETE FROM traffic WHERE report = ?", "l", number);
    merged_map_rebuild(transaction);
    admit_waiting_planes(transaction);
    return transaction_commit(transaction, error);
}

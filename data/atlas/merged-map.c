#include "data/atlas/merged-map.h"

#include "data/atlas/history.h"

enum {
    MERGED_MAP_ROW = 1
};

typedef struct {
    const Catalogue *catalogue;
    const Entry *entry;
    GString *layers; /* of the place that is being merged */
} Merger;

static Sighting sighting_of(Layer layer, const Entry *entry)
{
    layer.report = entry->number;
    if (layer.turn == 0)
        layer.turn = entry->turn;
    return (Sighting){layer, entry};
}

bool unpack_sighting(Cursor *in, const Catalogue *catalogue, Sighting *sighting)
{
    for (Layer layer; unpack_layer(in, &layer);) {
        const Entry *entry = catalogue_find(catalogue, layer.report);
        if (entry) {
            *sighting = sighting_of(layer, entry);
            return true;
        }
    }
    return false;
}

/* Layers compete only for the same slot. Each faction has its own for ships and units, since only
 * its own report tells all about its own. */
static int compare_slots(const Sighting *a, const Sighting *b)
{
    if (a->layer.kind != b->layer.kind)
        return a->layer.kind < b->layer.kind ? -1 : 1;
    if (a->layer.kind != LAYER_VISITORS || a->entry->faction == b->entry->faction)
        return 0;
    return a->entry->faction < b->entry->faction ? -1 : 1;
}

static bool is_better(const Sighting *a, const Sighting *b)
{
    if (a->layer.turn != b->layer.turn)
        return a->layer.turn > b->layer.turn;
    if (a->layer.sight != b->layer.sight)
        return a->layer.sight > b->layer.sight;
    return entry_compare(a->entry, b->entry) > 0;
}

static void keep(Merger *merger, Sighting sighting)
{
    if (sighting.layer.turn == sighting.entry->turn)
        sighting.layer.turn = 0;
    pack_layer(merger->layers, &sighting.layer);
}

static void merge_layers(Merger *merger, Cursor known, Cursor fresh)
{
    g_string_truncate(merger->layers, 0);
    Sighting old;
    bool has_old = unpack_sighting(&known, merger->catalogue, &old);
    for (Layer layer; unpack_layer(&fresh, &layer);) {
        Sighting best = sighting_of(layer, merger->entry);
        for (int order = 0; has_old && (order = compare_slots(&old, &best)) <= 0;
             has_old = unpack_sighting(&known, merger->catalogue, &old)) {
            if (order < 0)
                keep(merger, old);
            else if (is_better(&old, &best))
                best = old;
        }
        keep(merger, best);
    }
    if (has_old)
        keep(merger, old);
    pack_raw(merger->layers, known);
}

/* Moves past the places that sort before `at`, and returns them. */
static Cursor take_places_before(Cursor *places, Coord at)
{
    Cursor taken = {places->at, places->at};
    Cursor rest = *places;
    for (PackedPlace place; unpack_place(&rest, &place) && coord_compare(place.at, at) < 0;)
        taken.end = places->at = rest.at;
    return taken;
}

static Cursor take_layers_at(Cursor *places, Coord at)
{
    Cursor rest = *places;
    PackedPlace place;
    if (!unpack_place(&rest, &place) || !coord_equal(place.at, at))
        return (Cursor){0};
    *places = rest;
    return place.layers;
}

/* A shift keeps places in order, so one pass through both snapshots does it. */
static GBytes *merge(const Catalogue *catalogue, GBytes *merged, const Entry *entry,
                     GBytes *snapshot)
{
    g_autoptr(GString) layers = g_string_new(NULL);
    Merger merger = {catalogue, entry, layers};
    Cursor known = cursor_on_bytes(merged);
    Cursor fresh = cursor_on_bytes(snapshot);
    GString *out = g_string_sized_new(cursor_size(known) + cursor_size(fresh));

    for (PackedPlace place; unpack_place(&fresh, &place);) {
        if (place.at.plane != PLANE_FACTIONS && !frame_origin(&entry->frame, place.at.plane))
            continue;
        Coord at = frame_to_atlas(&entry->frame, place.at);
        pack_raw(out, take_places_before(&known, at));
        merge_layers(&merger, take_layers_at(&known, at), place.layers);
        pack_place(out, &(PackedPlace){at, cursor_on_string(layers)});
    }
    pack_raw(out, known);
    return g_string_free_to_bytes(out);
}

GBytes *merged_map_read(Transaction *transaction)
{
    if (transaction_run(transaction, "SELECT count(*) FROM merged_map", "") == 0)
        return g_bytes_new(NULL, 0);
    GBytes *merged = transaction_read_bytes(transaction, "merged_map", MERGED_MAP_ROW);
    history_verify(transaction, merged,
                   transaction_run(transaction, "SELECT checksum FROM merged_map_checksum", ""));
    return merged;
}

void merged_map_write(Transaction *transaction, GBytes *merged)
{
    transaction_write_bytes(transaction, "merged_map", MERGED_MAP_ROW, merged);
    transaction_run(transaction, "REPLACE INTO merged_map_checksum VALUES (?, ?)", "il",
                    MERGED_MAP_ROW, snapshot_checksum(merged));
}

void merged_map_add(Transaction *transaction, const Catalogue *catalogue, GBytes *merged,
                    const Entry *entry, GBytes *snapshot)
{
    g_autoptr(GBytes) grown = merge(catalogue, merged, entry, snapshot);
    merged_map_write(transaction, grown);
}

static void merge_chain(Transaction *transaction, const Catalogue *catalogue, const Entry *link,
                        GBytes **merged)
{
    g_autoptr(GBytes) snapshot = NULL;
    for (; link; link = history_older(catalogue, link)) {
        g_autoptr(GBytes) newer = g_steal_pointer(&snapshot);
        snapshot = history_read(transaction, link, newer);
        if (transaction_failed(transaction))
            return;
        if (!link->superseded) {
            g_autoptr(GBytes) before = *merged;
            *merged = merge(catalogue, before, link, snapshot);
        }
    }
}

void merged_map_rebuild(Transaction *transaction)
{
    g_autoptr(Catalogue) catalogue = catalogue_read(transaction);
    g_autoptr(GBytes) merged = g_bytes_new(NULL, 0);
    for (guint i = 0; i < catalogue->entries->len; i++)
        if (catalogue_entry(catalogue, i)->base == 0)
            merge_chain(transaction, catalogue, catalogue_entry(catalogue, i), &merged);
    merged_map_write(transaction, merged);
}

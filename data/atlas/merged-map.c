#include "data/atlas/merged-map.h"

#include "data/atlas/history.h"

enum {
    MERGED_MAP_ROW = 1
};

typedef struct {
    const Catalogue *catalogue;
    const Entry *entry; /* of the snapshot that is added; NULL if that is a merged map too */
    GString *layers;    /* of the place that is being merged */
} Merger;

struct MapPile {
    const Catalogue *catalogue;
    GPtrArray *maps; /* GBytes, each much smaller than the one before */
};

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

static bool next_fresh(const Merger *merger, Cursor *fresh, Sighting *sighting)
{
    Layer layer;
    if (!merger->entry)
        return unpack_sighting(fresh, merger->catalogue, sighting);
    if (!unpack_layer(fresh, &layer))
        return false;
    *sighting = sighting_of(layer, merger->entry);
    return true;
}

static void merge_layers(Merger *merger, Cursor known, Cursor fresh)
{
    g_string_truncate(merger->layers, 0);
    Sighting old;
    bool has_old = unpack_sighting(&known, merger->catalogue, &old);
    for (Sighting best; next_fresh(merger, &fresh, &best);) {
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
        if (entry && place.at.plane != PLANE_FACTIONS &&
            !frame_origin(&entry->frame, place.at.plane))
            continue;
        Coord at = entry ? frame_to_atlas(&entry->frame, place.at) : place.at;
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

MapPile *map_pile_new(const Catalogue *catalogue, GBytes *merged)
{
    MapPile pile = {catalogue, g_ptr_array_new_with_free_func((GDestroyNotify)g_bytes_unref)};
    g_ptr_array_add(pile.maps, merged ? g_bytes_ref(merged) : g_bytes_new(NULL, 0));
    return g_memdup2(&pile, sizeof pile);
}

void map_pile_free(MapPile *pile)
{
    g_ptr_array_unref(pile->maps);
    g_free(pile);
}

static void merge_into_top(MapPile *pile, const Entry *entry, GBytes *addition)
{
    g_autoptr(GBytes) top = g_ptr_array_steal_index(pile->maps, pile->maps->len - 1);
    g_ptr_array_add(pile->maps, merge(pile->catalogue, top, entry, addition));
}

static void merge_top_two(MapPile *pile)
{
    g_autoptr(GBytes) top = g_ptr_array_steal_index(pile->maps, pile->maps->len - 1);
    merge_into_top(pile, NULL, top);
}

static bool dwarfs(GBytes *a, GBytes *b)
{
    return g_bytes_get_size(a) / 3 > g_bytes_get_size(b);
}

void map_pile_add(MapPile *pile, const Entry *entry, GBytes *snapshot)
{
    GPtrArray *maps = pile->maps;
    if (dwarfs(maps->pdata[maps->len - 1], snapshot))
        g_ptr_array_add(maps, g_bytes_new(NULL, 0));
    merge_into_top(pile, entry, snapshot);
    while (maps->len > 1 && !dwarfs(maps->pdata[maps->len - 2], maps->pdata[maps->len - 1]))
        merge_top_two(pile);
}

void map_pile_write(MapPile *pile, Transaction *transaction)
{
    while (pile->maps->len > 1)
        merge_top_two(pile);
    merged_map_write(transaction, pile->maps->pdata[0]);
}

static void add_chain(MapPile *pile, Transaction *transaction, const Entry *link)
{
    g_autoptr(GBytes) snapshot = NULL;
    for (; link; link = history_older(pile->catalogue, link)) {
        g_autoptr(GBytes) newer = g_steal_pointer(&snapshot);
        snapshot = history_read(transaction, link, newer);
        if (transaction_failed(transaction))
            return;
        if (!link->superseded)
            map_pile_add(pile, link, snapshot);
    }
}

void merged_map_rebuild(Transaction *transaction)
{
    g_autoptr(Catalogue) catalogue = catalogue_read(transaction);
    g_autoptr(MapPile) pile = map_pile_new(catalogue, NULL);
    for (guint i = 0; i < catalogue->entries->len; i++)
        if (catalogue_entry(catalogue, i)->base == 0)
            add_chain(pile, transaction, catalogue_entry(catalogue, i));
    map_pile_write(pile, transaction);
}

static int compare_places(gconstpointer a, gconstpointer b)
{
    return coord_compare(((const PackedPlace *)a)->at, ((const PackedPlace *)b)->at);
}

GBytes *merged_map_fold(const Catalogue *catalogue, GBytes *merged, const Frame *frame)
{
    g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(PackedPlace));
    Cursor rest = cursor_on_bytes(merged);
    for (PackedPlace place; unpack_place(&rest, &place);) {
        place.at = frame_to_atlas(frame, frame_from_atlas(frame, place.at));
        g_array_append_val(places, place);
    }
    g_array_sort(places, compare_places);

    GString *out = g_string_sized_new(g_bytes_get_size(merged));
    g_autoptr(GString) layers = g_string_new(NULL);
    g_autoptr(GString) so_far = g_string_new(NULL);
    Merger merger = {catalogue, NULL, layers};
    for (guint i = 0; i < places->len; i++) {
        const PackedPlace *place = &g_array_index(places, PackedPlace, i);
        merge_layers(&merger, cursor_on_string(so_far), place->layers);
        g_string_truncate(so_far, 0);
        if (i + 1 < places->len && coord_equal(place[1].at, place->at))
            pack_raw(so_far, cursor_on_string(layers));
        else
            pack_place(out, &(PackedPlace){place->at, cursor_on_string(layers)});
    }
    return g_string_free_to_bytes(out);
}

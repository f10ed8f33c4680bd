/* A report's traffic is two snapshots that hold only visitors: who is there, and who has passed. */
#include "data/atlas/traffic.h"

#include "data/atlas/history.h"

/* Going through a snapshot's visitors. Start with the places alone. */
typedef struct {
    Cursor places;
    PackedPlace place;
    Layer layer;
} Walk;

/* Skips what a client only remembers, since nobody knows of which turn that is. */
static bool next_visitors(Walk *walk)
{
    do {
        while (unpack_layer(&walk->place.layers, &walk->layer))
            if (walk->layer.kind == LAYER_VISITORS && walk->layer.sight != SIGHT_REMEMBERED)
                return true;
    } while (unpack_place(&walk->places, &walk->place));
    return false;
}

/* Storing */

static GHashTable *passing_units(GBytes *passages)
{
    GHashTable *units = g_hash_table_new(NULL, NULL);
    for (Walk walk = {.places = cursor_on_bytes(passages)}; next_visitors(&walk);)
        for (Thing thing; unpack_thing(&walk.layer.body, &thing);)
            if (thing.kind == THING_UNIT)
                g_hash_table_add(units, GINT_TO_POINTER(thing.id));
    return units;
}

/* Packs no more than a Trace tells, of the ships and of those `units`. */
static void pack_wayfarers(GString *out, Cursor things, GHashTable *units)
{
    for (Thing thing, brief; unpack_thing(&things, &thing);) {
        if (thing.kind == THING_UNIT && !g_hash_table_contains(units, GINT_TO_POINTER(thing.id)))
            continue;
        thing_init(&brief, thing.kind, thing.id);
        brief.faction = thing.faction;
        brief.name = thing.name;
        brief.type = thing.type;
        brief.figures[FIGURE_DAMAGE] = thing.figures[FIGURE_DAMAGE];
        pack_thing(out, &brief);
    }
}

void traffic_store(Transaction *transaction, int32_t number, const Report *report)
{
    g_autoptr(GHashTable) units = passing_units(report->passages);
    g_autoptr(GString) places = g_string_new(NULL);
    g_autoptr(GString) layer = g_string_new(NULL);
    g_autoptr(GString) things = g_string_new(NULL);
    for (Walk walk = {.places = cursor_on_bytes(report->snapshot)}; next_visitors(&walk);) {
        pack_wayfarers(g_string_truncate(things, 0), walk.layer.body, units);
        if (things->len == 0)
            continue;
        walk.layer.body = cursor_on_string(things);
        pack_layer(g_string_truncate(layer, 0), &walk.layer);
        pack_place(places, &(PackedPlace){walk.place.at, cursor_on_string(layer)});
    }
    GString *both = g_string_new(NULL);
    pack_block(both, cursor_on_string(places));
    pack_raw(both, cursor_on_bytes(report->passages));
    g_autoptr(GBytes) bytes = g_string_free_to_bytes(both);
    transaction_write_bytes(transaction, "traffic", number, bytes);
}

/* Reading */

typedef struct {
    Frame frame;
    GHashTable *logbooks[2]; /* by Wayfarer.is_ship and then by id; not owned */
    GPtrArray *found;        /* Logbook */
    const Coord *place;      /* while it is set, whoever is met there gets a logbook */
} Search;

static Logbook *open_logbook(Search *search, Wayfarer who)
{
    Logbook *logbook = logbook_new(who);
    g_hash_table_insert(search->logbooks[who.is_ship], GINT_TO_POINTER(who.id), logbook);
    g_ptr_array_add(search->found, logbook);
    return logbook;
}

static void meet(Search *search, const Thing *thing, Trace trace)
{
    Wayfarer who = {thing->kind == THING_SHIP, thing->id};
    Logbook *logbook = g_hash_table_lookup(search->logbooks[who.is_ship], GINT_TO_POINTER(who.id));
    if (search->place && !logbook)
        open_logbook(search, who);
    if (search->place || !logbook)
        return;
    trace.name = thing->name;
    trace.type = thing->type;
    trace.faction = thing->faction;
    trace.damage_percent = (int32_t)CLAMP(thing->figures[FIGURE_DAMAGE], 0, 100);
    logbook_note(logbook, &trace);
}

static void search_places(Search *search, const Entry *entry, Cursor places, bool passed,
                          bool with_units)
{
    for (Walk walk = {.places = places}; next_visitors(&walk);) {
        Coord at = walk.place.at;
        if (cursor_is_empty(walk.layer.body) || !frame_origin(&entry->frame, at.plane) ||
            ABS((int64_t)at.x) > COORD_LIMIT || ABS((int64_t)at.y) > COORD_LIMIT)
            continue;
        Trace trace = {.turn = walk.layer.turn > 0 ? walk.layer.turn : entry->turn,
                       .at = frame_from_atlas(&search->frame, frame_to_atlas(&entry->frame, at)),
                       .passed = passed};
        if (search->place && !coord_equal(*search->place, trace.at))
            continue;
        for (Thing thing; unpack_thing(&walk.layer.body, &thing);)
            if (thing.kind == THING_SHIP || with_units)
                meet(search, &thing, trace);
    }
}

static bool counts(const Entry *entry)
{
    return !entry->superseded && entry->turn > 0;
}

/* The first reader kept no traffic. Its reports have their ships in the snapshots alone. */
static bool lacks_traffic(const Entry *entry)
{
    return entry->reader == 1;
}

static void search_chain(Search *search, Transaction *transaction, const Catalogue *catalogue,
                         const Entry *link)
{
    g_autoptr(GBytes) snapshot = NULL;
    for (; link && !transaction_failed(transaction); link = history_older(catalogue, link)) {
        g_autoptr(GBytes) newer = g_steal_pointer(&snapshot);
        snapshot = history_read(transaction, link, newer);
        if (counts(link) && lacks_traffic(link))
            search_places(search, link, cursor_on_bytes(snapshot), false, false);
    }
}

static void search_reports(Search *search, Transaction *transaction, const Catalogue *catalogue)
{
    bool needs_snapshots = false;
    for (guint i = 0; i < catalogue->entries->len; i++) {
        const Entry *entry = catalogue_entry(catalogue, i);
        needs_snapshots |= counts(entry) && lacks_traffic(entry);
        if (!counts(entry) || lacks_traffic(entry))
            continue;
        g_autoptr(GBytes) bytes = transaction_read_bytes(transaction, "traffic", entry->number);
        Cursor rest = cursor_on_bytes(bytes);
        search_places(search, entry, unpack_block(&rest), false, true);
        search_places(search, entry, rest, true, true);
    }
    for (guint i = 0; needs_snapshots && i < catalogue->entries->len; i++)
        if (catalogue_entry(catalogue, i)->base == 0)
            search_chain(search, transaction, catalogue, catalogue_entry(catalogue, i));
}

/* The logbook of `who`, or if that is NULL those of all who have been in `place`. */
static GPtrArray *read_logbooks(Atlas *atlas, const World *world, const Wayfarer *who,
                                const Coord *place, GError **error)
{
    g_autoptr(GHashTable) units = g_hash_table_new(NULL, NULL);
    g_autoptr(GHashTable) ships = g_hash_table_new(NULL, NULL);
    g_autoptr(GPtrArray) found = g_ptr_array_new_with_free_func((GDestroyNotify)logbook_free);
    Search search = {frame_of_world(world), {units, ships}, found, place};

    g_autoptr(Transaction) transaction = transaction_begin(atlas, TRANSACTION_READ);
    g_autoptr(Catalogue) catalogue = catalogue_read(transaction);
    if (who)
        open_logbook(&search, *who);
    else
        search_reports(&search, transaction, catalogue);
    search.place = NULL;
    search_reports(&search, transaction, catalogue);
    if (!transaction_commit(transaction, error))
        return NULL;
    g_clear_pointer(&transaction, transaction_free);
    for (guint i = 0; i < found->len; i++)
        logbook_finish(found->pdata[i], world);
    return g_steal_pointer(&found);
}

Logbook *atlas_logbook(Atlas *atlas, const World *world, Wayfarer who, GError **error)
{
    g_autoptr(GPtrArray) found = read_logbooks(atlas, world, &who, NULL, error);
    return found ? g_ptr_array_steal_index(found, 0) : NULL;
}

static int compare_visits(gconstpointer a, gconstpointer b, gpointer place)
{
    const Logbook *first = *(Logbook *const *)a;
    const Logbook *second = *(Logbook *const *)b;
    int32_t turn = logbook_last_visit(first, *(Coord *)place)->turn;
    int32_t other = logbook_last_visit(second, *(Coord *)place)->turn;
    return turn != other ? (turn < other ? 1 : -1) : second->who.is_ship - first->who.is_ship;
}

GPtrArray *atlas_logbooks_at(Atlas *atlas, const World *world, Coord at, GError **error)
{
    GPtrArray *found = read_logbooks(atlas, world, NULL, &at, error);
    /* Of reports that disagree on where it is in a turn, only one is believed. */
    for (guint i = found ? found->len : 0; i-- > 0;)
        if (!logbook_last_visit(found->pdata[i], at))
            g_ptr_array_remove_index_fast(found, i);
    if (found)
        g_ptr_array_sort_with_data(found, compare_visits, &at);
    return found;
}

#include "data/atlas/catalogue.h"

#include <glib/gi18n.h>

#define COMPARE(a, b) (((a) > (b)) - ((a) < (b)))

int entry_compare(const Entry *a, const Entry *b)
{
    if (a->fullness != b->fullness)
        return COMPARE(a->fullness, b->fullness);
    if (a->checksum != b->checksum)
        return COMPARE(a->checksum, b->checksum);
    return COMPARE(b->from_client, a->from_client);
}

bool entry_supersedes(const Entry *a, const Entry *b)
{
    return a->faction == b->faction && a->turn == b->turn && a->turn != 0 && !a->from_client &&
           !b->from_client && entry_compare(a, b) > 0;
}

static int compare_numbers(const void *key, const void *entry)
{
    return COMPARE(*(const int64_t *)key, ((const Entry *)entry)->number);
}

const Entry *catalogue_find(const Catalogue *catalogue, int64_t number)
{
    const GArray *entries = catalogue->entries;
    if (entries->len == 0)
        return NULL;
    /* Every layer of the merged map asks, and the numbers have no gaps until a report is removed.
     */
    uint64_t guess = (uint64_t)number - (uint64_t)catalogue_entry(catalogue, 0)->number;
    if (guess < entries->len && catalogue_entry(catalogue, (guint)guess)->number == number)
        return catalogue_entry(catalogue, (guint)guess);
    return bsearch(&number, entries->data, entries->len, sizeof(Entry), compare_numbers);
}

void catalogue_append(Catalogue *catalogue, const Entry *entry, const char *game, int32_t age)
{
    g_array_append_vals(catalogue->entries, entry, 1);
    if (catalogue->faction == ID_NONE)
        catalogue->faction = entry->faction;
    if (!catalogue->game)
        catalogue->game = g_strdup(game);
    if (catalogue->age == 0)
        catalogue->age = age;
}

static void read_entries(Transaction *transaction, Catalogue *catalogue)
{
    g_autoptr(sqlite3_stmt) rows = transaction_query(
        transaction,
        "SELECT number, base, faction, turn, fullness, checksum, from_client, game, age, regions,"
        " reader FROM report ORDER BY number",
        "");
    while (transaction_step(transaction, rows)) {
        Entry entry = {
            .number = sqlite3_column_int(rows, 0),
            .base = sqlite3_column_int(rows, 1),
            .faction = sqlite3_column_int(rows, 2),
            .turn = sqlite3_column_int(rows, 3),
            .fullness = sqlite3_column_int64(rows, 4),
            .checksum = sqlite3_column_int64(rows, 5),
            .from_client = sqlite3_column_int(rows, 6),
            .n_regions = sqlite3_column_int(rows, 9),
            .reader = sqlite3_column_int(rows, 10),
        };
        catalogue_append(catalogue, &entry, column_text(rows, 7), sqlite3_column_int(rows, 8));
    }
}

static void read_origins(Transaction *transaction, Catalogue *catalogue)
{
    g_autoptr(sqlite3_stmt) rows = transaction_query(
        transaction, "SELECT report, x, y, plane FROM origin WHERE x IS NOT NULL", "");
    while (transaction_step(transaction, rows)) {
        Entry *entry = (Entry *)catalogue_find(catalogue, sqlite3_column_int64(rows, 0));
        if (entry)
            frame_add_origin(&entry->frame, column_coord(rows, 1));
    }
}

/* By faction; then the newest first, the server's before a client's, and the fullest. */
static int compare_standing(gconstpointer first, gconstpointer second)
{
    const Entry *a = *(Entry *const *)first;
    const Entry *b = *(Entry *const *)second;
    if (a->faction != b->faction)
        return COMPARE(a->faction, b->faction);
    if (a->turn != b->turn)
        return COMPARE(b->turn, a->turn);
    if (a->from_client != b->from_client)
        return COMPARE(a->from_client, b->from_client);
    return entry_compare(b, a);
}

static void rank_entries(Catalogue *catalogue)
{
    g_autoptr(GPtrArray) ranked = g_ptr_array_new();
    for (guint i = 0; i < catalogue->entries->len; i++)
        g_ptr_array_add(ranked, &g_array_index(catalogue->entries, Entry, i));
    g_ptr_array_sort(ranked, compare_standing);

    const Entry *above = NULL;
    for (guint i = 0; i < ranked->len; i++) {
        Entry *entry = g_ptr_array_index(ranked, i);
        bool is_first = !above || above->faction != entry->faction;
        entry->newest_turn = is_first ? entry->turn : above->newest_turn;
        entry->leads_turn = is_first || above->turn != entry->turn;
        entry->superseded = !is_first && entry_supersedes(above, entry);
        above = entry;
    }
}

Catalogue *catalogue_read(Transaction *transaction)
{
    Catalogue *catalogue = g_new(Catalogue, 1);
    *catalogue = (Catalogue){.entries = g_array_new(FALSE, FALSE, sizeof(Entry))};
    read_entries(transaction, catalogue);
    read_origins(transaction, catalogue);
    rank_entries(catalogue);
    return catalogue;
}

void catalogue_free(Catalogue *catalogue)
{
    g_array_unref(catalogue->entries);
    g_free(catalogue->game);
    g_free(catalogue);
}

const Entry *catalogue_nearest(const Catalogue *catalogue, Id faction, int32_t plane, int32_t turn)
{
    const Entry *best = NULL;
    for (guint i = 0; i < catalogue->entries->len; i++) {
        const Entry *entry = catalogue_entry(catalogue, i);
        if (entry->faction != faction || !frame_origin(&entry->frame, plane))
            continue;
        int nearer =
            best ? COMPARE(ABS((int64_t)best->turn - turn), ABS((int64_t)entry->turn - turn)) : 1;
        if (nearer > 0 || (nearer == 0 && entry_compare(entry, best) > 0))
            best = entry;
    }
    return best;
}

Id catalogue_viewer(Transaction *transaction, const Catalogue *catalogue, Id faction)
{
    Id viewer = faction == ID_NONE ? catalogue->faction : faction;
    for (guint i = 0; i < catalogue->entries->len; i++)
        if (catalogue_entry(catalogue, i)->faction == viewer)
            return viewer;
    if (faction == ID_NONE)
        transaction_refuse(transaction, ATLAS_ERROR_NOT_FOUND, _("The atlas has no report yet."));
    else
        transaction_refuse(transaction, ATLAS_ERROR_NOT_FOUND,
                           _("There is no report of the faction %s."), id_text(faction).text);
    return viewer;
}

static void add_origins(Frame *frame, const Frame *other)
{
    for (int i = 0; i < other->n_origins; i++)
        frame_add_origin(frame, other->origins[i]);
}

/* The first report sets the origin; a plane that it lacks takes that of our first report with it,
 * or else of anyone's. */
static Frame own_frame(const Catalogue *catalogue)
{
    Frame frame = {0};
    for (guint i = 0; i < catalogue->entries->len; i++)
        if (i == 0 || catalogue_entry(catalogue, i)->faction == catalogue->faction)
            add_origins(&frame, &catalogue_entry(catalogue, i)->frame);
    for (guint i = 0; i < catalogue->entries->len; i++)
        add_origins(&frame, &catalogue_entry(catalogue, i)->frame);
    return frame;
}

Frame catalogue_frame(const Catalogue *catalogue, Id faction)
{
    Frame frame = own_frame(catalogue);
    if (faction == ID_NONE || faction == catalogue->faction)
        return frame;
    for (Coord *origin = frame.origins; origin < frame.origins + frame.n_origins; origin++) {
        const Entry *newest = catalogue_nearest(catalogue, faction, origin->plane, G_MAXINT32);
        if (newest)
            *origin = *frame_origin(&newest->frame, origin->plane);
    }
    return frame;
}

#include "engine/search/backward/rows.h"

#include <string.h>

enum {
    RUN = 16,
    CACHE_LINE = 64,
    /* Rows are copied in pieces of so many PackedCosts, which needs no call. */
    PIECE = 2,
};
G_STATIC_ASSERT(sizeof(SweepRow) == sizeof(PackedCost));

static void make_room(Rows *rows, size_t n_rows)
{
    size_t wanted = rows->n_stored + n_rows * rows->row_size;
    if (wanted > rows->store_size) {
        rows->store_size = 2 * wanted;
        rows->store = g_renew(PackedCost, rows->store, rows->store_size);
    }
}

/* Adds a row of which only the first `n_open` entries can be lowered. */
static RowIndex add_shared_row(Rows *rows, size_t n_open)
{
    make_room(rows, 1);
    RowIndex place = (RowIndex)rows->n_stored;
    rows->n_stored += rows->row_size;
    SweepRow *row = rows_at(rows, place);
    *row = (SweepRow){.due = LEVEL_NEVER};
    for (size_t left = 0; left < rows->row_size - 1; left++)
        row->by_left[left] = left < n_open ? PACKED_NEVER : -PACKED_NEVER;
    return place;
}

void rows_start(Rows *rows, const HexBound *hex, const Traveller *traveller, Coord origin,
                size_t n_entries)
{
    rows->hex = hex;
    rows->traveller = traveller;
    rows->origin = origin;
    rows->row_size = (n_entries + PIECE) / PIECE * PIECE;
    rows->n_stored = 0;

    const Query *query = hex->query;
    size_t n_regions =
        (size_t)query->chart->n_tiles + (query->uncharted ? UNCHARTED_REGIONS_MAX : 0);
    g_free(rows->places);
    rows->places = g_new0(RowIndex, n_regions + 1);
    add_shared_row(rows, traveller->most_steady_points + 1U);
    rows->places[REGION_NONE + 1] = add_shared_row(rows, 0);
}

void rows_clear(Rows *rows)
{
    g_free(rows->store);
    g_free(rows->places);
}

/* Always inline, since GCC drops a call that does nothing but prefetch. */
G_ALWAYS_INLINE static inline void prefetch_between(const void *first, const void *end)
{
    for (const char *line = first; line < (const char *)end; line += CACHE_LINE)
        __builtin_prefetch(line);
}

/* A large map does not fit the cache. The sweep will soon expand these regions, and then go on to
 * the run on one side or the other. */
G_ALWAYS_INLINE static inline void prefetch_around(const Chart *chart, RegionId first, RegionId end)
{
    prefetch_between(&chart->neighbours[first], &chart->neighbours[end]);
    prefetch_between(&chart->tiles[MAX(first - RUN, 0)],
                     &chart->tiles[MIN(end + RUN, chart->n_tiles)]);
    if (!chart->uncharted)
        prefetch_between(&chart->tile_classes[first], &chart->tile_classes[end]);
}

RowIndex rows_add_run(Rows *rows, RegionId region)
{
    const Chart *chart = rows->hex->query->chart;
    RegionId first = region - region % RUN;
    RegionId end = MIN(first + RUN, chart->n_tiles);
    /* A chart that grows may have had a part of this run before. */
    while (rows_place(rows, first) != 0)
        first++;
    prefetch_around(chart, first, end);
    make_room(rows, RUN);

    PackedCost *store = rows->store;
    const PackedCost *blank = store;
    size_t row_size = rows->row_size;
    RowIndex sealed = rows_place(rows, REGION_NONE);
    RowIndex next = (RowIndex)rows->n_stored;
    /* Land is too hard to predict for a branch, so its row is made too, and then made over. */
    for (RegionId id = first; id < end; id++) {
        for (size_t i = 0; i < row_size; i += PIECE)
            memcpy(&store[next + i], &blank[i], PIECE * sizeof *blank);
        rows_at(rows, next)->steps_ahead = hex_bound_steps(rows->hex, id, rows->origin);
        bool is_ashore = step_is_ashore(rows->traveller, &chart->tiles[id]);
        rows->places[id + 1] = is_ashore ? sealed : next;
        next += is_ashore ? 0 : (RowIndex)row_size;
    }
    rows->n_stored = next;
    return rows_place(rows, region);
}

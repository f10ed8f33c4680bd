/* Where a sweep keeps what it knows of each region. Rows are made for a run of regions at a time,
 * as the sweep reaches them, so that neighbours lie close together and the rest of the map costs
 * nothing. */
#pragma once

#include "engine/search/hex-bound.h"
#include "engine/search/packed-cost.h"

enum {
    LEVEL_NEVER = INT32_MAX
};

typedef struct {
    int32_t due;         /* the level at which it is to be passed on, or LEVEL_NEVER */
    int32_t steps_ahead; /* the fewest from the origin */
    /* By the points left; more are never dearer. Entries for more than the traveller can have are
     * below any cost, so that a loop may run into them. */
    PackedCost by_left[];
} SweepRow;

/* Where a row lies. Unlike a pointer, it survives rows_claim(). */
typedef uint32_t RowIndex;

/* Starts out zeroed. */
typedef struct {
    const HexBound *hex;
    const Traveller *traveller;
    Coord origin;
    PackedCost *store;
    size_t row_size, n_stored, store_size; /* in PackedCosts */
    RowIndex *places;                      /* by RegionId + 1 */
} Rows;

/* Forgets all rows and keeps their memory. From now on, each has at least `n_entries`. */
void rows_start(Rows *rows, const HexBound *hex, const Traveller *traveller, Coord origin,
                size_t n_entries);
void rows_clear(Rows *rows);

/* Regions that are not claimed share a row that knows no way. REGION_NONE, and a ship's land once
 * it is claimed, share one that nothing can lower. */
static inline RowIndex rows_place(const Rows *rows, RegionId region)
{
    return rows->places[(ptrdiff_t)region + 1];
}

static inline SweepRow *rows_at(const Rows *rows, RowIndex place)
{
    return (SweepRow *)&rows->store[place];
}

static inline SweepRow *rows_of(const Rows *rows, RegionId region)
{
    return rows_at(rows, rows_place(rows, region));
}

/* The second half of rows_claim(). */
RowIndex rows_add_run(Rows *rows, RegionId region);

/* The place of a row that may be lowered for the region. */
static inline RowIndex rows_claim(Rows *rows, RegionId region)
{
    RowIndex place = rows_place(rows, region);
    return G_LIKELY(place != 0) ? place : rows_add_run(rows, region);
}

/* Of `places`, only the pages around the rows are ever written. */
static inline size_t rows_bytes(const Rows *rows)
{
    return rows->n_stored * sizeof *rows->store;
}

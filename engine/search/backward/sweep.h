/* The backward search for one stage of a journey, in the weeks after all spells have lapsed.
 *
 * Each region has a row: what remains to be paid from there, for every number of points that may be
 * left in a week that is already paid. A step shifts the whole row, so a region is expanded little
 * more than once, where a Search expands a node for each way to spend the week in it.
 *
 * A ship's land has no row. What remains from there depends on the shore, and a ship only lands to
 * end its week and put out again, so the sweep goes from sea to sea. */
#pragma once

#include "engine/search/backward/incoming.h"
#include "engine/search/hex-bound.h"

typedef struct Sweep Sweep;

/* A sweep that heads for `origin`; `table` and `hex` must outlast it. `ship` is NULL, or the sweep
 * for the ship from which this one's travellers may march off. */
Sweep *sweep_new(IncomingTable *table, const HexBound *hex, Coord origin, const Sweep *ship);
void sweep_free(Sweep *sweep);

/* Tells it of a way out of the stage: the step in `direction`, for one who is in `from` with at
 * least `left` points. `cost` includes that step. */
void sweep_seed_step(Sweep *sweep, RegionId from, Direction direction, int left, PackedCost cost);

/* The same for a way out that opens once a week has ended in the region. `cost` comes on top of
 * that week's end. */
void sweep_seed_rest(Sweep *sweep, RegionId region, PackedCost cost);

/* How far it has come, on a scale that a ship shares with its marchers. PACKED_NEVER once it has
 * nothing left to do. */
PackedCost sweep_progress(const Sweep *sweep);

/* Searches a little further, and returns how many regions it has expanded. Appends their RegionIds
 * to `regions`, unless that is NULL. */
int sweep_advance(Sweep *sweep, GArray *regions);

typedef struct {
    PackedCost least;
    bool is_open; /* searching on may raise it */
} Bound;

/* What remains from a region that has a row. `progress` is the sweep's own, or less if seeds are
 * still to come. */
Bound sweep_bound(Sweep *sweep, RegionId region, int left, PackedCost progress);

size_t sweep_bytes(const Sweep *sweep);

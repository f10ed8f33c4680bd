/* The merged map is one snapshot with the best layer of each kind from all reports, in the atlas's
 * coordinates. "Best" is a strict order, so it does not matter in which order reports arrive. */
#pragma once

#include "data/atlas/catalogue.h"
#include "data/report/snapshot.h"

/* Never NULL. */
GBytes *merged_map_read(Transaction *transaction);
void merged_map_write(Transaction *transaction, GBytes *merged);

/* Stores what `merged` becomes with the snapshot of `entry`, which is in `catalogue`. */
void merged_map_add(Transaction *transaction, const Catalogue *catalogue, GBytes *merged,
                    const Entry *entry, GBytes *snapshot);

/* Works it out afresh from all reports. */
void merged_map_rebuild(Transaction *transaction);

/* A layer of the merged map, with what the catalogue says about it. */
typedef struct {
    Layer layer; /* its turn is filled in */
    const Entry *entry;
} Sighting;

/* Reads the next layer of a place of the merged map. */
bool unpack_sighting(Cursor *in, const Catalogue *catalogue, Sighting *sighting);

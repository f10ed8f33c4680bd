/* The merged map is one snapshot with the best layer of each kind from all reports, in the atlas's
 * coordinates. "Best" is a strict order, so it does not matter in which order reports arrive. */
#pragma once

#include "data/atlas/catalogue.h"
#include "data/report/snapshot.h"

/* Never NULL. */
GBytes *merged_map_read(Transaction *transaction);
void merged_map_write(Transaction *transaction, GBytes *merged);

/* A merged map that grows. Small additions are merged with each other first, so that many of them
 * cost no more than sorting. The catalogue must outlive it, and may grow meanwhile. */
typedef struct MapPile MapPile;

/* `merged` may be NULL. */
MapPile *map_pile_new(const Catalogue *catalogue, GBytes *merged);
void map_pile_free(MapPile *pile);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(MapPile, map_pile_free)

void map_pile_add(MapPile *pile, const Entry *entry, GBytes *snapshot);
void map_pile_write(MapPile *pile, Transaction *transaction);

/* The map with each place on that side of the seams where `frame` has it. */
GBytes *merged_map_fold(const Catalogue *catalogue, GBytes *merged, const Frame *frame);

/* Works it out afresh from all reports. */
void merged_map_rebuild(Transaction *transaction);

/* A layer of the merged map, with what the catalogue says about it. */
typedef struct {
    Layer layer; /* its turn is filled in */
    const Entry *entry;
} Sighting;

/* Reads the next layer of a place of the merged map. */
bool unpack_sighting(Cursor *in, const Catalogue *catalogue, Sighting *sighting);

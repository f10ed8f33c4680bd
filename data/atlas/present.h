/* The present is one survey with the best layer of each kind from all reports, in the atlas's
 * coordinates. "Best" is a strict order, so it does not matter in which order reports arrive. */
#pragma once

#include "data/atlas/catalogue.h"
#include "data/report/survey.h"

/* Never NULL. */
GBytes *present_read(Transaction *transaction);

/* Stores what `present` becomes with the survey of `entry`, which is in `catalogue`. */
void present_add(Transaction *transaction, const Catalogue *catalogue, GBytes *present,
                 const Entry *entry, GBytes *survey);

/* Works it out afresh from all reports. */
void present_rebuild(Transaction *transaction);

/* A layer of the present, with what the catalogue says about it. */
typedef struct {
    Layer layer; /* its turn is filled in */
    const Entry *entry;
} Sighting;

/* Reads the next layer of a place of the present. */
bool unpack_sighting(Cursor *in, const Catalogue *catalogue, Sighting *sighting);

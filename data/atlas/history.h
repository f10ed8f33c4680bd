/* Keeps the snapshot of every report. Those of one faction form a chain: the last to arrive is
 * stored whole, and each other as its difference from the one that came after it. */
#pragma once

#include "data/atlas/catalogue.h"

/* Stores the snapshot of a report that is in the table of reports, but not yet in `catalogue`. */
void history_add(Transaction *transaction, Catalogue *catalogue, int32_t number, Id faction,
                 GBytes *snapshot);

void history_remove(Transaction *transaction, const Catalogue *catalogue, const Entry *entry);

/* Gives a new reference to the snapshot that is to be kept for the entry. */
typedef GBytes *(*Revision)(const Entry *entry, GBytes *snapshot, gpointer data);

/* Passes every snapshot through `revise`. The catalogue's checksums are stale afterwards. */
void history_revise(Transaction *transaction, const Catalogue *catalogue, Revision revise,
                    gpointer data);

/* The snapshot of an entry. `base` is that of the entry's base, or NULL if it has none. */
GBytes *history_read(Transaction *transaction, const Entry *entry, GBytes *base);

/* The next older link of the chain, or NULL. */
const Entry *history_older(const Catalogue *catalogue, const Entry *entry);

/* Fails the transaction unless the snapshot has that checksum. */
void history_verify(Transaction *transaction, GBytes *snapshot, int64_t checksum);

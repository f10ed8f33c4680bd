/* Collects layers in any order, and packs them as a snapshot. */
#pragma once

#include "data/report/snapshot.h"

typedef struct SnapshotBuilder SnapshotBuilder;

SnapshotBuilder *snapshot_builder_new(void);
void snapshot_builder_free(SnapshotBuilder *builder);

/* Copies the layer. Of two layers of one kind in one place, the first counts. */
void snapshot_builder_add(SnapshotBuilder *builder, Coord at, const Layer *layer);

/* The bytes held so far. */
size_t snapshot_builder_size(const SnapshotBuilder *builder);

GBytes *snapshot_builder_finish(SnapshotBuilder *builder);

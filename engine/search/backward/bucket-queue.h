/* The regions that a sweep has yet to expand, in bundles of one level each. A region may be on it
 * more than once. */
#pragma once

#include "engine/search/frontier.h"
#include "engine/world/world.h"

enum {
    BUNDLE_REGIONS = 128
};

typedef struct {
    uint32_t count;
    uint32_t next_spare;              /* while it is not in use; 0 for none */
    RegionId regions[BUNDLE_REGIONS]; /* the oldest first */
} Bundle;

/* Starts out zeroed. Bundles are reused, so it grows with the front, and not with all behind it. */
typedef struct {
    Frontier frontier;
    Bundle *bundles; /* by the frontier's item */
    uint32_t n_bundles, bundles_size;
    uint32_t first_spare;
} BucketQueue;

/* Forgets all regions, and keeps the memory. */
void bucket_queue_empty(BucketQueue *queue);
void bucket_queue_clear(BucketQueue *queue);

/* The second half of bucket_queue_add(). Returns the new bundle's item. */
uint32_t bucket_queue_add_bundle(BucketQueue *queue, int32_t level);

static inline void bucket_queue_add(BucketQueue *queue, RegionId region, int32_t level)
{
    uint32_t item = frontier_newest(&queue->frontier, (uint64_t)level);
    if (G_UNLIKELY(item == 0 || queue->bundles[item].count == BUNDLE_REGIONS))
        item = bucket_queue_add_bundle(queue, level);
    Bundle *bundle = &queue->bundles[item];
    bundle->regions[bundle->count++] = region;
}

static inline bool bucket_queue_is_empty(const BucketQueue *queue)
{
    return frontier_is_empty(&queue->frontier);
}

static inline size_t bucket_queue_bytes(const BucketQueue *queue)
{
    return queue->n_bundles * sizeof(Bundle);
}

/* The queue must not be empty for these two. */
static inline int32_t bucket_queue_least_level(const BucketQueue *queue)
{
    return (int32_t)frontier_least_key(&queue->frontier);
}

/* Takes off a bundle of the least level, which lasts until something is added. */
const Bundle *bucket_queue_take(BucketQueue *queue);

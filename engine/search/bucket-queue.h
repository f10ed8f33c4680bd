/* The priority queue of both searches. Few keys occur at a time, so each has a list of its items,
 * and the lists are kept sorted. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

/* Starts out zeroed. */
typedef struct {
    struct Bucket {
        int64_t key;
        int32_t first, last; /* indices into `entries` */
    } * buckets;             /* the least key last */
    struct BucketEntry {
        int32_t item;
        int32_t next; /* in its list, unless it is the last */
    } * entries;
    int32_t n_buckets, buckets_size;
    int32_t n_entries, entries_size;
    bool oldest_first; /* of equal keys; otherwise the newest */
} BucketQueue;

void bucket_queue_push(BucketQueue *queue, int64_t key, int32_t item);

static inline bool bucket_queue_is_empty(const BucketQueue *queue)
{
    return queue->n_buckets == 0;
}

/* The queue must not be empty for these two. */
static inline int64_t bucket_queue_least_key(const BucketQueue *queue)
{
    return queue->buckets[queue->n_buckets - 1].key;
}

int32_t bucket_queue_pop(BucketQueue *queue);

/* Forgets all items, and keeps the memory. */
void bucket_queue_empty(BucketQueue *queue);
void bucket_queue_clear(BucketQueue *queue);

#include "engine/search/bucket-queue.h"

#include <string.h>

/* The index of the first bucket whose key is not above `key`. */
static int32_t find_bucket(const BucketQueue *queue, int64_t key)
{
    int32_t first = 0;
    for (int32_t count = queue->n_buckets; count > 0;) {
        int32_t half = count / 2;
        bool above = queue->buckets[first + half].key > key;
        first += above ? count - half : 0;
        count = half;
    }
    return first;
}

static void insert_bucket(BucketQueue *queue, int32_t index, struct Bucket bucket)
{
    if (queue->n_buckets == queue->buckets_size) {
        queue->buckets_size = 2 * queue->buckets_size + 64;
        queue->buckets = g_renew(struct Bucket, queue->buckets, (gsize)queue->buckets_size);
    }
    memmove(&queue->buckets[index + 1], &queue->buckets[index],
            (gsize)(queue->n_buckets++ - index) * sizeof bucket);
    queue->buckets[index] = bucket;
}

void bucket_queue_push(BucketQueue *queue, int64_t key, int32_t item)
{
    if (queue->n_entries == queue->entries_size) {
        queue->entries_size = 2 * queue->entries_size + 256;
        queue->entries = g_renew(struct BucketEntry, queue->entries, (gsize)queue->entries_size);
    }
    int32_t entry = queue->n_entries++;
    queue->entries[entry].item = item;

    int32_t index = find_bucket(queue, key);
    if (index == queue->n_buckets || queue->buckets[index].key != key) {
        insert_bucket(queue, index, (struct Bucket){key, entry, entry});
    } else if (queue->oldest_first) {
        queue->entries[queue->buckets[index].last].next = entry;
        queue->buckets[index].last = entry;
    } else {
        queue->entries[entry].next = queue->buckets[index].first;
        queue->buckets[index].first = entry;
    }
}

int32_t bucket_queue_pop(BucketQueue *queue)
{
    struct Bucket *least = &queue->buckets[queue->n_buckets - 1];
    const struct BucketEntry *entry = &queue->entries[least->first];
    if (least->first == least->last)
        queue->n_buckets--;
    else
        least->first = entry->next;
    return entry->item;
}

void bucket_queue_empty(BucketQueue *queue)
{
    queue->n_buckets = queue->n_entries = 0;
}

void bucket_queue_clear(BucketQueue *queue)
{
    g_free(queue->buckets);
    g_free(queue->entries);
}

#include "engine/search/backward/bucket-queue.h"

void bucket_queue_empty(BucketQueue *queue)
{
    frontier_empty(&queue->frontier);
    queue->n_bundles = 0;
    queue->first_spare = 0;
}

void bucket_queue_clear(BucketQueue *queue)
{
    frontier_clear(&queue->frontier);
    g_free(queue->bundles);
}

uint32_t bucket_queue_add_bundle(BucketQueue *queue, int32_t level)
{
    uint32_t item = queue->first_spare;
    if (item != 0) {
        queue->first_spare = queue->bundles[item].next_spare;
    } else {
        item = ++queue->n_bundles;
        if (item >= queue->bundles_size) {
            queue->bundles_size = 2 * item + 16;
            queue->bundles = g_renew(Bundle, queue->bundles, queue->bundles_size);
        }
    }
    queue->bundles[item].count = 0;
    frontier_push(&queue->frontier, (uint64_t)level, item);
    return item;
}

const Bundle *bucket_queue_take(BucketQueue *queue)
{
    uint32_t item = frontier_pop(&queue->frontier);
    queue->bundles[item].next_spare = queue->first_spare;
    queue->first_spare = item;
    return &queue->bundles[item];
}

/* The priority queue of a search. Costs are whole numbers, so few keys occur at a time: each has a
 * stack, and the stacks are kept sorted. Of equal keys the newest comes first, which sends the
 * search straight across open water. */
#pragma once

#include <glib.h>
#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint64_t key;
    uint32_t top;
} FrontierLevel;

typedef struct {
    FrontierLevel *levels; /* the least key last */
    uint32_t n_levels, levels_size;
    uint32_t *below; /* by item: the next in its stack */
    uint32_t below_size;
} Frontier;

/* The frontier must not be empty. */
uint32_t frontier_pop(Frontier *frontier);

static inline bool frontier_is_empty(const Frontier *frontier)
{
    return frontier->n_levels == 0;
}

static inline uint64_t frontier_least_key(const Frontier *frontier)
{
    return frontier->levels[frontier->n_levels - 1].key;
}

/* The index of the first level whose key is not above `key`. */
uint32_t frontier_find_level(const Frontier *frontier, uint64_t key);

/* The item that was last pushed with this key, or 0 if there is none. */
static inline uint32_t frontier_newest(const Frontier *frontier, uint64_t key)
{
    if (frontier_is_empty(frontier))
        return 0;
    const FrontierLevel *levels = frontier->levels;
    /* Keys often follow each other without a gap. */
    uint64_t index = frontier->n_levels - 1 - (key - frontier_least_key(frontier));
    if (G_UNLIKELY(index >= frontier->n_levels || levels[index].key != key))
        index = frontier_find_level(frontier, key);
    return index < frontier->n_levels && levels[index].key == key ? levels[index].top : 0;
}

/* Items are small positive numbers, each in the queue at most once. */
void frontier_push(Frontier *frontier, uint64_t key, uint32_t item);

void frontier_empty(Frontier *frontier);
void frontier_clear(Frontier *frontier);

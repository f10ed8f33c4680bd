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

/* The part of frontier_push() that is seldom needed. Returns the key's level. */
uint32_t frontier_make_room(Frontier *frontier, uint64_t key, uint32_t item);

/* Items are small positive numbers, each in the queue at most once. */
static inline void frontier_push(Frontier *frontier, uint64_t key, uint32_t item)
{
    /* Keys often follow each other without a gap. */
    uint64_t index = frontier_is_empty(frontier)
                         ? 0
                         : frontier->n_levels - 1 - (key - frontier_least_key(frontier));
    if (index >= frontier->n_levels || frontier->levels[index].key != key ||
        item >= frontier->below_size)
        index = frontier_make_room(frontier, key, item);
    frontier->below[item] = frontier->levels[index].top;
    frontier->levels[index].top = item;
}

void frontier_empty(Frontier *frontier);
void frontier_clear(Frontier *frontier);

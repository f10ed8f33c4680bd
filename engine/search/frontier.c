#include "engine/search/frontier.h"

#include <string.h>

uint32_t frontier_find_level(const Frontier *frontier, uint64_t key)
{
    uint32_t first = 0;
    for (uint32_t count = frontier->n_levels; count > 0;) {
        uint32_t half = count / 2;
        bool above = frontier->levels[first + half].key > key;
        first += above ? count - half : 0;
        count = half;
    }
    return first;
}

void frontier_push(Frontier *frontier, uint64_t key, uint32_t item)
{
    if (item >= frontier->below_size) {
        frontier->below_size = 2 * item + 256;
        frontier->below = g_renew(uint32_t, frontier->below, frontier->below_size);
    }
    uint32_t index = frontier_find_level(frontier, key);
    if (index == frontier->n_levels || frontier->levels[index].key != key) {
        if (frontier->n_levels == frontier->levels_size) {
            frontier->levels_size = 2 * frontier->levels_size + 64;
            frontier->levels = g_renew(FrontierLevel, frontier->levels, frontier->levels_size);
        }
        memmove(&frontier->levels[index + 1], &frontier->levels[index],
                (frontier->n_levels++ - index) * sizeof(FrontierLevel));
        frontier->levels[index] = (FrontierLevel){key, 0};
    }
    frontier->below[item] = frontier->levels[index].top;
    frontier->levels[index].top = item;
}

uint32_t frontier_pop(Frontier *frontier)
{
    FrontierLevel *least = &frontier->levels[frontier->n_levels - 1];
    uint32_t item = least->top;
    least->top = frontier->below[item];
    if (least->top == 0)
        frontier->n_levels--;
    return item;
}

void frontier_empty(Frontier *frontier)
{
    frontier->n_levels = 0;
}

void frontier_clear(Frontier *frontier)
{
    g_free(frontier->levels);
    g_free(frontier->below);
}

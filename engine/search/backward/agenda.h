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
} Agenda;

/* Forgets all regions, and keeps the memory. */
void agenda_empty(Agenda *agenda);
void agenda_clear(Agenda *agenda);

/* The second half of agenda_add(). Returns the new bundle's item. */
uint32_t agenda_add_bundle(Agenda *agenda, int32_t level);

static inline void agenda_add(Agenda *agenda, RegionId region, int32_t level)
{
    uint32_t item = frontier_newest(&agenda->frontier, (uint64_t)level);
    if (G_UNLIKELY(item == 0 || agenda->bundles[item].count == BUNDLE_REGIONS))
        item = agenda_add_bundle(agenda, level);
    Bundle *bundle = &agenda->bundles[item];
    bundle->regions[bundle->count++] = region;
}

static inline bool agenda_is_empty(const Agenda *agenda)
{
    return frontier_is_empty(&agenda->frontier);
}

static inline size_t agenda_bytes(const Agenda *agenda)
{
    return agenda->n_bundles * sizeof(Bundle);
}

/* The agenda must not be empty for these two. */
static inline int32_t agenda_least_level(const Agenda *agenda)
{
    return (int32_t)frontier_least_key(&agenda->frontier);
}

/* Takes off a bundle of the least level, which lasts until something is added. */
const Bundle *agenda_take(Agenda *agenda);

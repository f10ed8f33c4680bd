/* The six steps into a region, once all spells have lapsed, as a backward search wants them. Most
 * regions are like many others, so the rules are asked once for all that are alike. */
#pragma once

#include "engine/search/outlay.h"
#include "engine/search/query.h"

/* All that the steps into a region depend on. */
typedef struct {
    uint64_t nature;
    uint64_t around[2]; /* some traits of three neighbours each */
} Likeness;

typedef struct {
    Likeness likeness;
    /* The sides from which a step leads in; each is in one set at most. */
    DirectionSet from_shore; /* the traveller lies on a shore there */
    DirectionSet ending;     /* the step ends the week */
    DirectionSet passing;    /* the week goes on */
    /* Of the sides that end the week, those after which a ship can leave in each direction. */
    DirectionSet before_exit[N_DIRECTIONS];
    uint8_t points[N_DIRECTIONS]; /* by side */
    uint8_t week_points;          /* of a week that begins in the region */
    Outlay steps[N_DIRECTIONS];   /* by side */
    Outlay rest;                  /* of ending a week in the region */
} Approach;

enum {
    APPROACHES_KEPT = 4096,
    APPROACH_HASH_BITS = 14,
};

typedef struct {
    const Query *query;
    const Mover *mover;
    const Tile *tiles;
    Traits leaving; /* those that make a difference to a step out of a region */
    uint16_t by_hash[1 << APPROACH_HASH_BITS]; /* indices in `kept`, where the first is a blank */
    Approach kept[APPROACHES_KEPT];
    uint16_t newest;
} Approaches;

void approaches_start(Approaches *approaches, const Query *query, const Mover *mover);

/* The second half of approach_to(). */
uint16_t approaches_add(Approaches *approaches, RegionId region, Likeness likeness);

static inline Likeness approach_likeness(const Approaches *approaches, RegionId region)
{
    const RegionId *neighbours = query_neighbours(approaches->query, region);
    Likeness likeness = {.nature = approaches->tiles[region].nature};
#pragma GCC unroll 6
    for (int side = 0; side < N_DIRECTIONS; side++) {
        RegionId from = neighbours[side];
        uint64_t traits = from == REGION_NONE
                              ? (Traits)~0U
                              : approaches->tiles[from].traits & approaches->leaving;
        likeness.around[side % 2] = likeness.around[side % 2] << 8 * sizeof(Traits) | traits;
    }
    if (G_UNLIKELY(query_singles_out(approaches->query, region)))
        likeness.around[0] = ~(uint64_t)region;
    return likeness;
}

/* The answer holds until the next call. */
static inline const Approach *approach_to(Approaches *approaches, RegionId region)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    Likeness likeness = approach_likeness(approaches, region);
    uint64_t hash = (likeness.around[0] * golden_ratio + likeness.around[1]) * golden_ratio;
    uint16_t *index =
        &approaches->by_hash[(hash + likeness.nature) * golden_ratio >> (64 - APPROACH_HASH_BITS)];
    const Likeness *kept = &approaches->kept[*index].likeness;
    if (G_UNLIKELY(kept->nature != likeness.nature || kept->around[0] != likeness.around[0] ||
                   kept->around[1] != likeness.around[1]))
        *index = approaches_add(approaches, region, likeness);
    return &approaches->kept[*index];
}

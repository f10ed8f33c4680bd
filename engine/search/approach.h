/* The six steps into a region, once all spells have lapsed, as a backward search wants them. Most
 * regions are like many others, so the rules are asked once for all that are alike. */
#pragma once

#include "engine/search/outlay.h"
#include "engine/search/query.h"

typedef struct {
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

/* All that the steps into a region depend on. */
typedef struct {
    uint64_t nature;
    uint64_t around[2]; /* some traits of three neighbours each */
} Likeness;

enum {
    APPROACHES_KEPT = 8192,
    APPROACH_HASH_BITS = 14,
};

/* Indices count from 1, so that fresh memory means "none". */
typedef struct {
    const Query *query;
    const Mover *mover;
    uint16_t *by_region;
    uint16_t by_hash[1 << APPROACH_HASH_BITS];
    uint16_t n_kept;
    struct {
        Likeness likeness;
        Approach approach;
    } kept[APPROACHES_KEPT + 1];
} Approaches;

Approaches *approaches_new(void);
void approaches_free(Approaches *approaches);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Approaches, approaches_free)

/* Forgets all, and from now on answers for that mover of the query. */
void approaches_start(Approaches *approaches, const Query *query, const Mover *mover);

/* The second half of approach_to(). */
void approaches_learn(Approaches *approaches, RegionId region);

/* The answer holds until the next call. */
static inline const Approach *approach_to(Approaches *approaches, RegionId region)
{
    if (approaches->by_region[region] == 0)
        approaches_learn(approaches, region);
    return &approaches->kept[approaches->by_region[region]].approach;
}

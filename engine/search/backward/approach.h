/* The six steps into a region, once all spells have lapsed, as a backward search wants them. */
#pragma once

#include "engine/search/outlay.h"
#include "engine/search/query.h"

typedef struct {
    /* Of the sides from which a step leads in, those where: */
    DirectionSet from_shore; /* a ship lies ashore */
    DirectionSet ending;     /* it does not, and the step ends the week */
    /* Of the sides that end the week, those after which a ship can leave in each direction. */
    DirectionSet before_exit[N_DIRECTIONS];
    uint8_t points[N_DIRECTIONS]; /* by side */
    uint8_t week_points;          /* of a week that begins in the region */
    Outlay steps[N_DIRECTIONS];   /* by side; OUTLAY_NEVER where none leads in */
    Outlay rest;                  /* of ending a week in the region */
} Approach;

/* Starts out zeroed. */
typedef struct {
    const Query *query;
    const Mover *mover;
    /* By Chart.tile_classes. */
    Approach *kept;
    bool *is_kept;
} Approaches;

/* Forgets all, and from now on answers for that mover of the query. */
void approaches_start(Approaches *approaches, const Query *query, const Mover *mover);
void approaches_clear(Approaches *approaches);

/* The second half of approach_to(). */
const Approach *approach_work_out(Approaches *approaches, RegionId region, Approach *scratch);

/* The answer may lie in `scratch`. */
static inline const Approach *approach_to(Approaches *approaches, RegionId region,
                                          Approach *scratch)
{
    if (!query_singles_out(approaches->query, region)) {
        uint32_t tile_class = approaches->query->chart->tile_classes[region];
        if (G_LIKELY(approaches->is_kept[tile_class]))
            return &approaches->kept[tile_class];
    }
    return approach_work_out(approaches, region, scratch);
}

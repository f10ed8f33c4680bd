/* The six steps into a region, once all spells have lapsed, as a backward search wants them. */
#pragma once

#include "engine/route/query.h"
#include "engine/search/packed-cost.h"

typedef struct {
    /* Of the sides from which a step leads in, those where: */
    DirectionSet from_shore; /* a ship lies ashore */
    DirectionSet ending;     /* it does not, and the step ends the week */
    /* Of the sides that end the week, those after which a ship can leave in each direction. */
    DirectionSet before_exit[N_DIRECTIONS];
    uint8_t points[N_DIRECTIONS];   /* by side */
    uint8_t week_points;            /* of a week that begins in the region */
    PackedCost steps[N_DIRECTIONS]; /* by side; PACKED_NEVER where none leads in */
    PackedCost rest;                /* of ending a week in the region */
} IncomingSteps;

/* Starts out zeroed. */
typedef struct {
    const Query *query;
    const Mover *mover;
    /* By Chart.tile_classes. */
    IncomingSteps *kept;
    bool *is_kept;
} IncomingTable;

/* Forgets all, and from now on answers for that mover of the query. */
void incoming_table_start(IncomingTable *table, const Query *query, const Mover *mover);
void incoming_table_clear(IncomingTable *table);

/* The second half of incoming_to(). */
const IncomingSteps *incoming_work_out(IncomingTable *table, RegionId region,
                                       IncomingSteps *scratch);

/* The answer may lie in `scratch`. */
static inline const IncomingSteps *incoming_to(IncomingTable *table, RegionId region,
                                               IncomingSteps *scratch)
{
    if (!query_singles_out(table->query, region)) {
        uint32_t tile_class = table->query->chart->tile_classes[region];
        if (G_LIKELY(table->is_kept[tile_class]))
            return &table->kept[tile_class];
    }
    return incoming_work_out(table, region, scratch);
}

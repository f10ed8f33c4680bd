/* The six steps into a region, once all spells have lapsed, as a backward search wants them. The
 * rules are asked once for all regions of a tile class. */
#pragma once

#include "engine/route/query.h"
#include "engine/search/packed-cost.h"

typedef struct {
    /* The sides from which a step leads in, and: */
    DirectionSet from_shore; /* a ship lies ashore */
    DirectionSet ending;     /* it does not, and the step ends the week */
    DirectionSet passing;    /* it does not, and the week goes on */
    /* Of the sides that end the week, those after which a ship can leave in each direction. */
    DirectionSet before_exit[N_DIRECTIONS];
    uint8_t points[N_DIRECTIONS];   /* by side */
    uint8_t week_points;            /* of a week that begins in the region */
    PackedCost steps[N_DIRECTIONS]; /* by side */
    PackedCost rest;                /* of ending a week in the region */
} IncomingSteps;

typedef struct {
    const Query *query;
    const Mover *mover;
    GPtrArray *known; /* of KnownSteps */
    struct KnownSteps **by_hash;
} IncomingTable;

IncomingTable incoming_table_new(const Query *query, const Mover *mover);
void incoming_table_clear(IncomingTable *table);

/* The table owns the answer. */
const IncomingSteps *incoming_to(IncomingTable *table, RegionId region);

/* The risk of a storm depends on the month, which a backward search does not know. */
static inline PackedCost packed_move(Move move)
{
    return move.price < 0 ? PACKED_NEVER : packed(move.price, 0, 1);
}

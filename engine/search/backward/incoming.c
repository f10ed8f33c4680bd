#include "engine/search/backward/incoming.h"

#include "engine/route/position.h"
#include "engine/world/tile-class.h"

enum {
    HASH_BITS = 13
};

struct KnownSteps {
    TileClass tile_class;
    RegionId region; /* REGION_NONE, unless the query treats it unlike the rest of its class */
    struct KnownSteps *next; /* with the same hash */
    IncomingSteps steps;
};

IncomingTable incoming_table_new(const Query *query, const Mover *mover)
{
    return (IncomingTable){query, mover, g_ptr_array_new_with_free_func(g_free),
                           g_new0(struct KnownSteps *, 1 << HASH_BITS)};
}

void incoming_table_clear(IncomingTable *table)
{
    g_clear_pointer(&table->known, g_ptr_array_unref);
    g_clear_pointer(&table->by_hash, g_free);
}

static void add_side(IncomingSteps *incoming, Direction side, Move move, bool from_shore)
{
    incoming->points[side] = move.step.points;
    incoming->steps[side] = packed_move(move);
    if (from_shore) {
        incoming->from_shore |= direction_bit(side);
    } else if (move.step.ends_week) {
        incoming->ending |= direction_bit(side);
        for (Direction exit = 0; exit < DIRECTION_NONE; exit++)
            if (shore_faces(move.step.shore, exit))
                incoming->before_exit[exit] |= direction_bit(side);
    } else {
        incoming->passing |= direction_bit(side);
    }
}

static IncomingSteps work_out(const IncomingTable *table, RegionId region)
{
    const Query *query = table->query;
    const Mover *mover = table->mover;
    Position rested = {.week = {.number = WEEK_FAR_AHEAD, .region = region},
                       .marching = mover != query->movers};
    IncomingSteps incoming = {0};
    incoming.rest = packed_price(position_rest(query, &rested, 1));
    incoming.week_points = rested.week.left;
    const RegionId *neighbours = query_neighbours(query, region);
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        Move move = query_move_into(query, mover, WEEK_FAR_AHEAD, region, side);
        if (move.price >= 0 && move.step.points <= mover->traveller.most_steady_points)
            add_side(&incoming, side, move,
                     step_is_ashore(&mover->traveller, &query->chart->tiles[neighbours[side]]));
    }
    return incoming;
}

const IncomingSteps *incoming_to(IncomingTable *table, RegionId region)
{
    const Query *query = table->query;
    /* Neighbours that are yet to be added would change its class. */
    query_neighbours(query, region);
    bool is_special =
        region == query->target || region == query->start || query_avoids(query, region);
    RegionId own = is_special ? region : REGION_NONE;
    TileClass tile_class = tile_class_of(query->chart, region);
    struct KnownSteps **first = &table->by_hash[tile_class_hash(tile_class) >> (64 - HASH_BITS)];
    for (const struct KnownSteps *known = *first; known; known = known->next)
        if (tile_class_equal(known->tile_class, tile_class) && known->region == own)
            return &known->steps;

    struct KnownSteps *known = g_new(struct KnownSteps, 1);
    *known = (struct KnownSteps){tile_class, own, *first, work_out(table, region)};
    g_ptr_array_add(table->known, known);
    *first = known;
    return &known->steps;
}

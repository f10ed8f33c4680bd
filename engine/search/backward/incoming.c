#include "engine/search/backward/incoming.h"

#include "engine/route/position.h"

void incoming_table_clear(IncomingTable *table)
{
    g_free(table->kept);
    g_free(table->of_class);
}

IncomingTable incoming_table_new(const Query *query, const Mover *mover)
{
    uint32_t n_classes = query->chart->n_tile_classes;
    return (IncomingTable){query, mover, g_new(IncomingSteps, n_classes), 0,
                           g_new0(IncomingSteps *, n_classes)};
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

IncomingSteps incoming_work_out(const IncomingTable *table, RegionId region)
{
    const Query *query = table->query;
    const Mover *mover = table->mover;
    Position rested = {.week = {WEEK_FAR_AHEAD, region}, .marching = mover != query->movers};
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

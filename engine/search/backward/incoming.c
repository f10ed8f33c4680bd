#include "engine/search/backward/incoming.h"

void incoming_table_clear(IncomingTable *table)
{
    g_free(table->kept);
    g_free(table->is_kept);
}

void incoming_table_start(IncomingTable *table, const Query *query, const Mover *mover)
{
    incoming_table_clear(table);
    *table = (IncomingTable){
        .query = query,
        .mover = mover,
        .kept = g_new(IncomingSteps, query->chart->n_tile_classes),
        .is_kept = g_new0(bool, query->chart->n_tile_classes),
    };
}

static void add_side(IncomingSteps *incoming, Direction side, Move move, bool from_shore)
{
    incoming->points[side] = move.step.points;
    incoming->steps[side] = packed_of_step(move.price);
    if (from_shore) {
        incoming->from_shore |= direction_bit(side);
    } else if (move.step.ends_week) {
        incoming->ending |= direction_bit(side);
        for (Direction exit = 0; exit < DIRECTION_NONE; exit++)
            if (shore_faces(move.step.shore, exit))
                incoming->before_exit[exit] |= direction_bit(side);
    }
}

static IncomingSteps ask_the_rules(const Query *query, const Mover *mover, RegionId region)
{
    const Tile *tiles = query->chart->tiles;
    IncomingSteps incoming = {
        .week_points = query_points(query, mover, region, PACE_WEEKS),
        .rest = packed_of_rest(prices_rest(&mover->prices, tiles[region].traits), 1),
    };
    const RegionId *neighbours = query_neighbours(query, region);
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        incoming.steps[side] = PACKED_NEVER;
        RegionId from = neighbours[side];
        if (from == REGION_NONE)
            continue;
        Move move = query_move_in_week(query, mover, PACE_WEEKS, from, DIRECTION_NONE,
                                       direction_opposite(side), region);
        if (move.price >= 0 && move.step.points <= mover->traveller.most_steady_points)
            add_side(&incoming, side, move, step_is_ashore(&mover->traveller, &tiles[from]));
    }
    return incoming;
}

const IncomingSteps *incoming_work_out(IncomingTable *table, RegionId region,
                                       IncomingSteps *scratch)
{
    const Query *query = table->query;
    IncomingSteps *incoming = scratch;
    if (!query_singles_out(query, region)) {
        uint32_t tile_class = query->chart->tile_classes[region];
        incoming = &table->kept[tile_class];
        table->is_kept[tile_class] = true;
    }
    *incoming = ask_the_rules(query, table->mover, region);
    return incoming;
}

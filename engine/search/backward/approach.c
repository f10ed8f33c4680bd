#include "engine/search/backward/approach.h"

void approaches_clear(Approaches *approaches)
{
    g_free(approaches->kept);
    g_free(approaches->is_kept);
}

void approaches_start(Approaches *approaches, const Query *query, const Mover *mover)
{
    approaches_clear(approaches);
    *approaches = (Approaches){
        .query = query,
        .mover = mover,
        .kept = g_new(Approach, query->chart->n_tile_classes),
        .is_kept = g_new0(bool, query->chart->n_tile_classes),
    };
}

static void add_side(Approach *approach, Direction side, Move move, bool from_shore)
{
    approach->points[side] = move.step.points;
    approach->steps[side] = outlay_of_step(move.price);
    if (from_shore) {
        approach->from_shore |= direction_bit(side);
    } else if (move.step.ends_week) {
        approach->ending |= direction_bit(side);
        for (Direction exit = 0; exit < DIRECTION_NONE; exit++)
            if (shore_faces(move.step.shore, exit))
                approach->before_exit[exit] |= direction_bit(side);
    }
}

static Approach ask_the_rules(const Query *query, const Mover *mover, RegionId region)
{
    const Tile *tiles = query->chart->tiles;
    Approach approach = {
        .week_points = query_points(query, mover, region, PACE_WEEKS),
        .rest = outlay_of_rest(tariff_rest(&mover->tariff, tiles[region].traits), 1),
    };
    const RegionId *neighbours = query_neighbours(query, region);
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        approach.steps[side] = OUTLAY_NEVER;
        RegionId from = neighbours[side];
        if (from == REGION_NONE)
            continue;
        Move move = query_move_in_week(query, mover, PACE_WEEKS, from, DIRECTION_NONE,
                                       direction_opposite(side), region);
        if (move.price >= 0 && move.step.points <= mover->traveller.most_steady_points)
            add_side(&approach, side, move, step_is_ashore(&mover->traveller, &tiles[from]));
    }
    return approach;
}

const Approach *approach_work_out(Approaches *approaches, RegionId region, Approach *scratch)
{
    const Query *query = approaches->query;
    Approach *approach = scratch;
    if (!query_singles_out(query, region)) {
        uint32_t tile_class = query->chart->tile_classes[region];
        approach = &approaches->kept[tile_class];
        approaches->is_kept[tile_class] = true;
    }
    *approach = ask_the_rules(query, approaches->mover, region);
    return approach;
}

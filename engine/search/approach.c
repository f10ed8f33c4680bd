#include "engine/search/approach.h"

#include <string.h>

void approaches_start(Approaches *approaches, const Query *query, const Mover *mover)
{
    approaches->query = query;
    approaches->mover = mover;
    approaches->tiles = query->chart->tiles;
    approaches->leaving = STEP_LEAVING | mover->tariff.leaving;
    memset(approaches->by_hash, 0, sizeof approaches->by_hash);
    /* No tile has every trait. */
    approaches->kept[0].likeness.nature = G_MAXUINT64;
    approaches->newest = 0;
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
    } else {
        approach->passing |= direction_bit(side);
    }
}

uint16_t approaches_add(Approaches *approaches, RegionId region, Likeness likeness)
{
    approaches->newest = (uint16_t)(approaches->newest % (APPROACHES_KEPT - 1) + 1);
    Approach *approach = &approaches->kept[approaches->newest];
    const Query *query = approaches->query;
    const Mover *mover = approaches->mover;
    const Tile *tiles = query->chart->tiles;
    *approach = (Approach){
        .likeness = likeness,
        .week_points = query_points(query, mover, region, PACE_WEEKS),
        .rest = outlay_of_rest(tariff_rest(&mover->tariff, tiles[region].traits), 1),
    };
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        RegionId from = query->chart->neighbours[region][side];
        if (from == REGION_NONE)
            continue;
        Move move = query_move_in_week(query, mover, PACE_WEEKS, from, DIRECTION_NONE,
                                       direction_opposite(side), region);
        if (move.price >= 0 && move.step.points <= mover->traveller.most_steady_points)
            add_side(approach, side, move, step_is_ashore(&mover->traveller, &tiles[from]));
    }
    return approaches->newest;
}

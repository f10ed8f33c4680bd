#include "engine/search/approach.h"

#include <string.h>

Approaches *approaches_new(void)
{
    /* Most of it is never written, so it is not cleared either. */
    Approaches *approaches = g_new(Approaches, 1);
    approaches->by_region = NULL;
    return approaches;
}

void approaches_free(Approaches *approaches)
{
    if (!approaches)
        return;
    g_free(approaches->by_region);
    g_free(approaches);
}

static void forget_all(Approaches *approaches)
{
    g_free(approaches->by_region);
    approaches->by_region = g_new0(uint16_t, query_most_regions(approaches->query));
    memset(approaches->by_hash, 0, sizeof approaches->by_hash);
    approaches->n_kept = 0;
}

void approaches_start(Approaches *approaches, const Query *query, const Mover *mover)
{
    approaches->query = query;
    approaches->mover = mover;
    forget_all(approaches);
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

static Approach ask_the_rules(const Query *query, const Mover *mover, RegionId region)
{
    const Tile *tiles = query->chart->tiles;
    Approach approach = {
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
            add_side(&approach, side, move, step_is_ashore(&mover->traveller, &tiles[from]));
    }
    return approach;
}

static Likeness likeness_of(const Query *query, const Mover *mover, RegionId region)
{
    const RegionId *neighbours = query_neighbours(query, region);
    const Tile *tiles = query->chart->tiles;
    if (query_singles_out(query, region))
        return (Likeness){.around = {G_MAXUINT64, (uint64_t)region}};
    Traits leaving = STEP_LEAVING | mover->tariff.leaving;
    Likeness likeness = {.nature = tiles[region].nature};
#pragma GCC unroll 6
    for (int side = 0; side < N_DIRECTIONS; side++) {
        RegionId from = neighbours[side];
        Traits traits = from == REGION_NONE ? (Traits)~0U : tiles[from].traits & leaving;
        likeness.around[side % 2] = likeness.around[side % 2] << 8 * sizeof traits | traits;
    }
    return likeness;
}

static bool likeness_equal(Likeness a, Likeness b)
{
    return a.nature == b.nature && a.around[0] == b.around[0] && a.around[1] == b.around[1];
}

static size_t likeness_hash(Likeness likeness)
{
    const uint64_t golden_ratio = 0x9E3779B97F4A7C15;
    uint64_t hash = (likeness.around[0] * golden_ratio + likeness.around[1]) * golden_ratio;
    return (hash + likeness.nature) * golden_ratio >> (64 - APPROACH_HASH_BITS);
}

void approaches_learn(Approaches *approaches, RegionId region)
{
    Likeness likeness = likeness_of(approaches->query, approaches->mover, region);
    uint16_t *index = &approaches->by_hash[likeness_hash(likeness)];
    if (*index == 0 || !likeness_equal(approaches->kept[*index].likeness, likeness)) {
        if (approaches->n_kept == APPROACHES_KEPT)
            forget_all(approaches);
        *index = ++approaches->n_kept;
        approaches->kept[*index].likeness = likeness;
        approaches->kept[*index].approach =
            ask_the_rules(approaches->query, approaches->mover, region);
    }
    approaches->by_region[region] = *index;
}

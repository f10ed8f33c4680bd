#include "engine/search/components.h"

static RegionId find_root(RegionId *roots, RegionId region)
{
    while (roots[region] != region)
        region = roots[region] = roots[roots[region]];
    return region;
}

static void join(RegionId *roots, RegionId a, RegionId b)
{
    RegionId one = find_root(roots, a);
    RegionId other = find_root(roots, b);
    roots[MAX(one, other)] = MIN(one, other);
}

/* The components of that ground which lie before the region's shore. Returns how many. */
static int roots_beside(const RegionId *roots, const Chart *chart, RegionId region, Direction shore,
                        Trait ground, RegionId found[N_DIRECTIONS])
{
    int count = 0;
    for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
        RegionId next = chart->neighbours[region][direction];
        if (next != REGION_NONE && shore_faces(shore, direction) &&
            chart->tiles[next].traits & ground)
            found[count++] = roots[next];
    }
    return count;
}

RegionId *components_new(const Chart *chart)
{
    RegionId *roots = g_new(RegionId, (gsize)chart->n_tiles + 1);
    for (RegionId id = 0; id < chart->n_tiles; id++)
        roots[id] = id;
    for (RegionId id = 0; id < chart->n_tiles; id++) {
        unsigned ground = chart->tiles[id].traits & (TRAIT_SEA | TRAIT_LAND);
        /* The other three edges are seen from the neighbours. */
        for (Direction direction = DIRECTION_SE; direction <= DIRECTION_W; direction++) {
            RegionId next = chart->neighbours[id][direction];
            if (next != REGION_NONE && roots[next] != roots[id] &&
                chart->tiles[next].traits & ground)
                join(roots, id, next);
        }
        /* A ship leaves other land only beside the sea from which it came. */
        RegionId seas[N_DIRECTIONS];
        if (chart->tiles[id].moorings)
            for (int i = roots_beside(roots, chart, id, DIRECTION_NONE, TRAIT_SEA, seas); i-- > 1;)
                join(roots, seas[0], seas[i]);
    }
    /* Every link points to a lower index, so one pass in order reaches the roots. */
    for (RegionId id = 0; id < chart->n_tiles; id++)
        roots[id] = roots[roots[id]];
    return roots;
}

bool components_apply(const Query *query)
{
    const Traveller *traveller = &query->movers[0].traveller;
    return !query->uncharted && !query->marches && !traveller->flies && !traveller->swims &&
           !traveller->shoreless && !traveller->airborne;
}

/* The region's own component, or else those before that shore. Returns how many. */
static int touched(const RegionId *roots, const Query *query, RegionId region, Direction shore,
                   RegionId found[N_DIRECTIONS])
{
    const Tile *tile = &query->chart->tiles[region];
    Trait ground = query->movers[0].traveller.mode == TRAVEL_SAILING ? TRAIT_SEA : TRAIT_LAND;
    found[0] = roots[region];
    return tile->traits & ground
               ? 1
               : roots_beside(roots, query->chart, region, tile->moorings ? DIRECTION_NONE : shore,
                              ground, found);
}

bool components_connect(const RegionId *roots, const Query *query, RegionId from, RegionId to)
{
    RegionId here[N_DIRECTIONS];
    RegionId there[N_DIRECTIONS];
    int n_here =
        touched(roots, query, from, from == query->start ? query->shore : DIRECTION_NONE, here);
    int n_there = touched(roots, query, to, DIRECTION_NONE, there);
    for (int i = 0; i < n_here; i++)
        for (int j = 0; j < n_there; j++)
            if (here[i] == there[j])
                return true;
    return false;
}

#include "engine/search/components.h"

struct Components {
    const Chart *chart;
    bool of_sea;
    RegionId *roots; /* the same for all regions of a component */
};

static RegionId find_root(RegionId *roots, RegionId region)
{
    while (roots[region] != region)
        region = roots[region] = roots[roots[region]];
    return region;
}

/* A ship leaves land without moorings only beside the sea from which it came, so that joins
 * nothing. */
static bool is_member(const Tile *tile, bool of_sea)
{
    return of_sea ? tile->traits & TRAIT_SEA || tile->moorings : tile->traits & TRAIT_LAND;
}

Components *components_new(const Chart *chart, bool of_sea)
{
    RegionId *roots = g_new(RegionId, (gsize)chart->n_tiles);
    for (RegionId id = 0; id < chart->n_tiles; id++) {
        RegionId own = roots[id] = id;
        if (!is_member(&chart->tiles[id], of_sea))
            continue;
        for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
            RegionId next = chart->neighbours[id][direction];
            if (next == REGION_NONE || next >= id || !is_member(&chart->tiles[next], of_sea))
                continue;
            RegionId other = find_root(roots, next);
            roots[MAX(own, other)] = MIN(own, other);
            own = MIN(own, other);
        }
    }
    /* Every link points to a lower index, so one pass in order reaches the roots. */
    for (RegionId id = 0; id < chart->n_tiles; id++)
        roots[id] = roots[roots[id]];

    Components *components = g_new(Components, 1);
    *components = (Components){chart, of_sea, roots};
    return components;
}

void components_free(Components *components)
{
    g_free(components->roots);
    g_free(components);
}

bool components_apply(const Query *query)
{
    const Traveller *traveller = &query->movers[0].traveller;
    return !query->uncharted && !query->marches && !traveller->flies && !traveller->swims &&
           !traveller->shoreless && !traveller->airborne;
}

/* The region's own component, or else those before that shore. Returns how many. */
static int touched(const Components *components, RegionId region, Direction shore,
                   RegionId roots[N_DIRECTIONS])
{
    const Chart *chart = components->chart;
    if (is_member(&chart->tiles[region], components->of_sea)) {
        roots[0] = components->roots[region];
        return 1;
    }
    int count = 0;
    for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
        RegionId next = chart->neighbours[region][direction];
        if (next != REGION_NONE && shore_faces(shore, direction) &&
            is_member(&chart->tiles[next], components->of_sea))
            roots[count++] = components->roots[next];
    }
    return count;
}

bool components_connect(const Components *components, RegionId from, Direction shore, RegionId to)
{
    RegionId here[N_DIRECTIONS];
    RegionId there[N_DIRECTIONS];
    int n_here = touched(components, from, shore, here);
    int n_there = touched(components, to, DIRECTION_NONE, there);
    for (int i = 0; i < n_here; i++)
        for (int j = 0; j < n_there; j++)
            if (here[i] == there[j])
                return true;
    return false;
}

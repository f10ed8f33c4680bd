/* A made-up sea with its islands, roads and towns. */
#pragma once

#include "engine/world/hex.h"
#include "engine/world/rules.h"

typedef enum {
    SETTLERS_NONE,
    SETTLERS_OURS,
    SETTLERS_ALLIES,
    SETTLERS_STRANGERS,
} Settlers;

typedef struct {
    const Terrain *terrain;
    int32_t island; /* from 1; 0 for none */
    Settlers settlers;
    DirectionSet roads, walls;
    bool known; /* the report shows it */
    bool ocean; /* harmless water that is no lake */
    bool lane;  /* kept free of land, as the way to the colony */
    bool capital, harbour, lighthouse;
} Plot;

typedef struct {
    Plot *plots; /* a rectangle as the map is drawn, row by row, with 0,0 in the middle */
    int columns, rows;
    int32_t n_islands;
} Landscape;

/* Has at most `regions` known plots, and nearly so many. That of a grown faction has a colony far
 * in the east and the way to it besides, and only the islands nearest to 0,0 are ours. */
Landscape *landscape_new(const RuleSet *rules, uint32_t seed, int regions, bool grown);
void landscape_free(Landscape *landscape);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Landscape, landscape_free)

Coord landscape_coord(const Landscape *landscape, const Plot *plot);

/* NULL beyond the edge. */
Plot *landscape_neighbour(const Landscape *landscape, const Plot *plot, Direction direction);

Plot *plots_pick(GRand *dice, const GPtrArray *plots);

/* False for NULL. */
bool plot_is_ocean(const Plot *plot);

/* One of the sides that face the ocean, or DIRECTION_NONE. */
Direction landscape_pick_shore(const Landscape *landscape, const Plot *plot, GRand *dice);

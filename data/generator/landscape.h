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

void landscape_free(Landscape *landscape);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Landscape, landscape_free)

Coord landscape_coord(const Landscape *landscape, const Plot *plot);

/* Each is NULL beyond the edge. */
Plot *plot_in_grid(const Landscape *landscape, int column, int row);
Plot *plot_at(const Landscape *landscape, Coord at);
Plot *landscape_neighbour(const Landscape *landscape, const Plot *plot, Direction direction);

Plot *plots_pick(GRand *dice, const GPtrArray *plots);

/* False for NULL. */
bool plot_is_ocean(const Plot *plot);

/* One of the sides that face the ocean, or DIRECTION_NONE. */
Direction landscape_pick_shore(const Landscape *landscape, const Plot *plot, GRand *dice);

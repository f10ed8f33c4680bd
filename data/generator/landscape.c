#include "data/generator/landscape.h"

Coord landscape_coord(const Landscape *landscape, const Plot *plot)
{
    int index = (int)(plot - landscape->plots);
    int row = index / landscape->columns;
    int column = index % landscape->columns;
    return (Coord){column - landscape->columns / 2 - row / 2 + landscape->rows / 4,
                   row - landscape->rows / 2, 0};
}

Plot *plot_in_grid(const Landscape *landscape, int column, int row)
{
    if (column < 0 || column >= landscape->columns || row < 0 || row >= landscape->rows)
        return NULL;
    return &landscape->plots[(ptrdiff_t)row * landscape->columns + column];
}

Plot *plot_at(const Landscape *landscape, Coord at)
{
    int row = at.y + landscape->rows / 2;
    return plot_in_grid(landscape, at.x + landscape->columns / 2 + row / 2 - landscape->rows / 4,
                        row);
}

Plot *landscape_neighbour(const Landscape *landscape, const Plot *plot, Direction direction)
{
    return plot_at(landscape, coord_step(landscape_coord(landscape, plot), direction));
}

bool plot_is_ocean(const Plot *plot)
{
    return plot && plot->ocean;
}

Direction landscape_pick_shore(const Landscape *landscape, const Plot *plot, GRand *dice)
{
    int first = g_rand_int_range(dice, 0, N_DIRECTIONS);
    for (int i = 0; i < N_DIRECTIONS; i++) {
        Direction side = (Direction)((first + i) % N_DIRECTIONS);
        if (plot_is_ocean(landscape_neighbour(landscape, plot, side)))
            return side;
    }
    return DIRECTION_NONE;
}

Plot *plots_pick(GRand *dice, const GPtrArray *plots)
{
    return g_ptr_array_index(plots, g_rand_int_range(dice, 0, (gint32)plots->len));
}

void landscape_free(Landscape *landscape)
{
    g_free(landscape->plots);
    g_free(landscape);
}

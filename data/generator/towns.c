#include "data/generator/towns.h"

/* Heads straight for `to`, and ends early where the sea is in the way. */
static void lay_road(const Landscape *landscape, Plot *from, const Plot *to)
{
    Coord goal = landscape_coord(landscape, to);
    for (Direction side = 0; side < DIRECTION_NONE && from != to;) {
        Plot *next = landscape_neighbour(landscape, from, side);
        if (!next->island || !next->known ||
            coord_distance(landscape_coord(landscape, next), goal) >=
                coord_distance(landscape_coord(landscape, from), goal)) {
            side++;
            continue;
        }
        from->roads |= direction_bit(side);
        next->roads |= direction_bit(direction_opposite(side));
        from = next;
        side = 0;
    }
}

/* NULL if a few tries find none. */
static Plot *pick_coast(const Landscape *landscape, GRand *dice, const GPtrArray *plots)
{
    for (int tries = 0; tries < 12; tries++) {
        Plot *plot = plots_pick(dice, plots);
        if (plot->known && !plot->harbour && !plot->terrain->erupts &&
            landscape_pick_shore(landscape, plot, dice) != DIRECTION_NONE)
            return plot;
    }
    return NULL;
}

static void build_wall(const Landscape *landscape, Plot *plot)
{
    for (Direction side = 0; side <= DIRECTION_E; side++) {
        Plot *beside = landscape_neighbour(landscape, plot, side);
        if (plot->known && beside->known && beside->island &&
            !(plot->roads & direction_bit(side))) {
            plot->walls |= direction_bit(side);
            beside->walls |= direction_bit(direction_opposite(side));
        }
    }
}

void towns_found(const Landscape *landscape, GRand *dice, const GPtrArray *plots, Settlers settlers)
{
    Plot *capital = g_ptr_array_index(plots, 0);
    capital->capital = true;
    for (guint i = 0; i < plots->len; i++)
        ((Plot *)g_ptr_array_index(plots, i))->settlers = settlers;

    for (guint i = 0; i <= plots->len / 30; i++) {
        Plot *port = pick_coast(landscape, dice, plots);
        if (port) {
            port->harbour = true;
            lay_road(landscape, port, capital);
        }
    }
    lay_road(landscape, capital, plots_pick(dice, plots));
    Plot *cape = pick_coast(landscape, dice, plots);
    if (cape && (plots->len > 30 || g_rand_double(dice) < 0.3))
        cape->lighthouse = true;
    if (settlers == SETTLERS_STRANGERS && g_rand_boolean(dice))
        build_wall(landscape, plots_pick(dice, plots));
}

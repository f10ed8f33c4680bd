#include "data/generator/landscape.h"

#include <math.h>

enum {
    ISLAND_SPACING = 9,
    HOME_ISLAND_SIZE = 46,
    REMOTENESS_STEPS = 1 << 16,
};

typedef struct {
    Landscape *landscape;
    const RuleSet *rules;
    const Terrain *sea;
    GRand *dice;
} Maker;

Coord landscape_coord(const Landscape *landscape, const Plot *plot)
{
    int index = (int)(plot - landscape->plots);
    int row = index / landscape->columns;
    int column = index % landscape->columns;
    return (Coord){column - landscape->columns / 2 - row / 2 + landscape->rows / 4,
                   row - landscape->rows / 2, 0};
}

static Plot *plot_in_grid(const Landscape *landscape, int column, int row)
{
    if (column < 0 || column >= landscape->columns || row < 0 || row >= landscape->rows)
        return NULL;
    return &landscape->plots[(ptrdiff_t)row * landscape->columns + column];
}

Plot *landscape_neighbour(const Landscape *landscape, const Plot *plot, Direction direction)
{
    Coord at = coord_step(landscape_coord(landscape, plot), direction);
    int row = at.y + landscape->rows / 2;
    return plot_in_grid(landscape, at.x + landscape->columns / 2 + row / 2 - landscape->rows / 4,
                        row);
}

bool plot_is_water(const Plot *plot)
{
    return plot && plot->known && plot->terrain->kind == TERRAIN_SEA && !plot->terrain->wrecks;
}

Direction landscape_pick_shore(const Landscape *landscape, const Plot *plot, GRand *dice)
{
    int first = g_rand_int_range(dice, 0, N_DIRECTIONS);
    for (int i = 0; i < N_DIRECTIONS; i++) {
        Direction side = (Direction)((first + i) % N_DIRECTIONS);
        if (plot_is_water(landscape_neighbour(landscape, plot, side)))
            return side;
    }
    return DIRECTION_NONE;
}

/* The generator knows terrains only by how they look. */
static const Terrain *terrain_with(const RuleSet *rules, TerrainKind kind, const char *symbol)
{
    const Terrain *first_of_kind = NULL;
    for (guint i = 1; i < rules->terrains->len; i++) {
        const Terrain *terrain = g_ptr_array_index(rules->terrains, i);
        if (terrain->kind == kind && g_strcmp0(terrain->symbol, symbol) == 0)
            return terrain;
        if (terrain->kind == kind && !first_of_kind)
            first_of_kind = terrain;
    }
    return first_of_kind;
}

static bool roll(const Maker *maker, double chance)
{
    return g_rand_double(maker->dice) < chance;
}

static Plot *pick_plot(const Maker *maker, const GPtrArray *plots)
{
    return g_ptr_array_index(plots, g_rand_int_range(maker->dice, 0, (gint32)plots->len));
}

/* Grows from the middle outwards, with a wavy rim, as a map does while it is explored. */
static int remoteness(const Landscape *landscape, int index, double phase)
{
    int row = index / landscape->columns;
    double x = (index % landscape->columns + 0.5 * (row % 2)) / landscape->columns * 2 - 1;
    double y = (double)row / landscape->rows * 2 - 1;
    double waves = 0.07 * sin(5 * x + phase) * cos(4 * y - phase) + 0.03 * sin(11 * (x - y));
    double distance = sqrt(sqrt(x * x * x * x + y * y * y * y)) + waves;
    return (int)(CLAMP(distance, 0, 1.5) / 2 * REMOTENESS_STEPS);
}

static void explore(const Maker *maker, int regions)
{
    Landscape *landscape = maker->landscape;
    int n_plots = landscape->columns * landscape->rows;
    double phase = g_rand_double_range(maker->dice, 0, 2 * G_PI);
    g_autofree int *counts = g_new0(int, REMOTENESS_STEPS);
    for (int i = 0; i < n_plots; i++)
        counts[remoteness(landscape, i, phase)]++;

    int horizon = 0;
    for (int known = 0; horizon < REMOTENESS_STEPS && known + counts[horizon] <= regions; horizon++)
        known += counts[horizon];
    for (int i = 0; i < n_plots; i++)
        landscape->plots[i] =
            (Plot){.terrain = maker->sea, .known = remoteness(landscape, i, phase) < horizon};
}

/* A strait stays open between any two islands. */
static bool can_join(const Landscape *landscape, const Plot *plot, int32_t island)
{
    if (!plot || plot->island)
        return false;
    for (Direction side = 0; side < DIRECTION_NONE; side++) {
        const Plot *beside = landscape_neighbour(landscape, plot, side);
        if (!beside || (beside->island && beside->island != island))
            return false;
    }
    return true;
}

/* Returns the island's plots, oldest first. Growing from the newest makes capes and bays. */
static GPtrArray *grow_island(const Maker *maker, Plot *core, int size)
{
    Landscape *landscape = maker->landscape;
    GPtrArray *plots = g_ptr_array_new();
    core->island = ++landscape->n_islands;
    g_ptr_array_add(plots, core);
    for (int tries = 0; tries < 20 * size && (int)plots->len < size; tries++) {
        Plot *from =
            roll(maker, 0.3) ? g_ptr_array_index(plots, plots->len - 1) : pick_plot(maker, plots);
        Direction side = (Direction)g_rand_int_range(maker->dice, 0, N_DIRECTIONS);
        Plot *plot = landscape_neighbour(landscape, from, side);
        if (can_join(landscape, plot, core->island)) {
            plot->island = core->island;
            g_ptr_array_add(plots, plot);
        }
    }
    return plots;
}

static int count_land_beside(const Landscape *landscape, const Plot *plot)
{
    int count = 0;
    for (Direction side = 0; side < DIRECTION_NONE; side++)
        count += landscape_neighbour(landscape, plot, side)->island != 0;
    return count;
}

/* `height` and `warmth` are from 0 to 1. */
static const char *pick_look(const Maker *maker, double height, double warmth)
{
    if (height > 0.86) {
        if (roll(maker, 0.16))
            return roll(maker, 0.35) ? "eruption" : "volcano";
        return roll(maker, 0.55 - 0.7 * warmth) ? "ice" : "mountain";
    }
    if (height > 0.72)
        return "hills";
    if (roll(maker, 0.45 - 2 * warmth))
        return "ice";
    if (roll(maker, 1.3 * warmth - 0.6))
        return "dunes";
    if (height < 0.4 && roll(maker, 0.2))
        return "reeds";
    return roll(maker, 0.58 - 0.3 * warmth) ? "trees" : "grass";
}

static void shape_island(const Maker *maker, const GPtrArray *plots)
{
    const Landscape *landscape = maker->landscape;
    Coord core = landscape_coord(landscape, g_ptr_array_index(plots, 0));
    double warmth = 0.5 - 0.8 * core.y / landscape->rows;
    warmth += g_rand_double_range(maker->dice, -0.15, 0.15);
    for (guint i = 0; i < plots->len; i++) {
        Plot *plot = g_ptr_array_index(plots, i);
        double height = 0.09 * count_land_beside(landscape, plot) +
                        0.1 * (plots->len - i) / plots->len +
                        g_rand_double_range(maker->dice, 0, 0.4);
        plot->terrain = terrain_with(maker->rules, TERRAIN_LAND, pick_look(maker, height, warmth));
    }
}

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
static Plot *pick_coast(const Maker *maker, const GPtrArray *plots)
{
    for (int tries = 0; tries < 12; tries++) {
        Plot *plot = pick_plot(maker, plots);
        if (plot->known && !plot->harbour && !plot->terrain->erupts &&
            landscape_pick_shore(maker->landscape, plot, maker->dice) != DIRECTION_NONE)
            return plot;
    }
    return NULL;
}

static void build_wall(const Maker *maker, Plot *plot)
{
    for (Direction side = 0; side <= DIRECTION_E; side++) {
        Plot *beside = landscape_neighbour(maker->landscape, plot, side);
        if (beside->island && !(plot->roads & direction_bit(side))) {
            plot->walls |= direction_bit(side);
            beside->walls |= direction_bit(direction_opposite(side));
        }
    }
}

static void settle(const Maker *maker, const GPtrArray *plots, Settlers settlers)
{
    Plot *capital = g_ptr_array_index(plots, 0);
    capital->capital = true;
    capital->terrain = terrain_with(maker->rules, TERRAIN_LAND, "grass");
    for (guint i = 0; i < plots->len; i++)
        ((Plot *)g_ptr_array_index(plots, i))->settlers = settlers;

    for (guint i = 0; i <= plots->len / 30; i++) {
        Plot *port = pick_coast(maker, plots);
        if (port) {
            port->harbour = true;
            lay_road(maker->landscape, port, capital);
        }
    }
    lay_road(maker->landscape, capital, pick_plot(maker, plots));
    Plot *cape = pick_coast(maker, plots);
    if (cape && (plots->len > 30 || roll(maker, 0.3)))
        cape->lighthouse = true;
    if (settlers == SETTLERS_STRANGERS && roll(maker, 0.5))
        build_wall(maker, pick_plot(maker, plots));
}

static void add_island(const Maker *maker, Plot *core, int size, Settlers settlers)
{
    if (!can_join(maker->landscape, core, 0) || !core->known)
        return;
    g_autoptr(GPtrArray) plots = grow_island(maker, core, size);
    shape_island(maker, plots);
    if (settlers != SETTLERS_NONE && (int)plots->len > 8)
        settle(maker, plots, settlers);
}

/* Somewhere in the square of the grid that starts there; NULL beyond the edge. */
static Plot *pick_in_square(const Maker *maker, int column, int row)
{
    column += g_rand_int_range(maker->dice, 1, ISLAND_SPACING - 1);
    row += g_rand_int_range(maker->dice, 1, ISLAND_SPACING - 1);
    return plot_in_grid(maker->landscape, column, row);
}

static void fill_square(const Maker *maker, int column, int row)
{
    static const Settlers turns[] = {SETTLERS_OURS, SETTLERS_STRANGERS, SETTLERS_ALLIES,
                                     SETTLERS_OURS, SETTLERS_NONE};
    Plot *plot = pick_in_square(maker, column, row);
    double luck = g_rand_double(maker->dice);
    if (luck > 0.12) {
        Settlers settlers = turns[(guint)maker->landscape->n_islands % G_N_ELEMENTS(turns)];
        add_island(maker, plot, (int)(4 + 44 * luck * luck), settlers);
    } else if (can_join(maker->landscape, plot, 0)) {
        plot->terrain = terrain_with(maker->rules, TERRAIN_SEA, "whirl");
    }
    if (roll(maker, 0.3)) {
        plot = pick_in_square(maker, column, row);
        add_island(maker, plot, g_rand_int_range(maker->dice, 1, 4), SETTLERS_NONE);
    }
}

/* The known world ends in the north-west at a wall of fire. */
static void raise_fire_wall(const Maker *maker)
{
    const Landscape *landscape = maker->landscape;
    const Terrain *fire = terrain_with(maker->rules, TERRAIN_FORBIDDEN, "flames");
    for (int row = landscape->rows * 2 / 3; row < landscape->rows; row++) {
        for (int column = 0; column < landscape->columns / 3; column++) {
            Plot *plot = plot_in_grid(landscape, column, row);
            const Plot *beyond = landscape_neighbour(landscape, plot, DIRECTION_NW);
            if (!plot->island && (!beyond || !beyond->known))
                plot->terrain = fire;
        }
    }
}

Landscape *landscape_new(const RuleSet *rules, uint32_t seed, int regions)
{
    /* Wider than high, like a screen, and with room for the unexplored rim. */
    int rows = (int)ceil(sqrt(regions * 1.05));
    int columns = rows * 7 / 5;
    Landscape *landscape = g_new(Landscape, 1);
    *landscape = (Landscape){g_new0(Plot, (gsize)columns * (gsize)rows), columns, rows, 0};

    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    Maker maker = {landscape, rules, terrain_with(rules, TERRAIN_SEA, NULL), dice};
    explore(&maker, regions);
    add_island(&maker, plot_in_grid(landscape, columns / 2, rows / 2), HOME_ISLAND_SIZE,
               SETTLERS_OURS);
    for (int row = 0; row < rows; row += ISLAND_SPACING)
        for (int column = 0; column < columns; column += ISLAND_SPACING)
            fill_square(&maker, column, row);
    raise_fire_wall(&maker);
    return landscape;
}

void landscape_free(Landscape *landscape)
{
    g_free(landscape->plots);
    g_free(landscape);
}

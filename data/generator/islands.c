#include "data/generator/islands.h"

#include "data/generator/towns.h"

#include <math.h>

enum {
    ISLAND_SPACING = 9,
    HOME_ISLAND_SIZE = 46,
    SETTLED_SIZE_MIN = 9,
    REMOTENESS_STEPS = 1 << 16,
    COLONY_DISTANCE = 140,
    COLONY_SIZE = 12,
    COLONY_RADIUS = 7,
    /* A grown faction has settled the islands that lie this near to home. */
    HOMELAND_RADIUS = 12,
};

typedef struct {
    Landscape *landscape;
    const RuleSet *rules;
    const Terrain *sea;
    GRand *dice;
    GPtrArray *islands;   /* a GPtrArray of plots for each */
    int explored_columns; /* in the middle of the grid */
    bool grown;
} Maker;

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

/* Grows from the middle outwards, with a wavy rim, as a map does while it is explored. */
static int remoteness(const Maker *maker, int index, double phase)
{
    const Landscape *landscape = maker->landscape;
    int column = index % landscape->columns - (landscape->columns - maker->explored_columns) / 2;
    int row = index / landscape->columns;
    double x = (column + 0.5 * (row % 2)) / maker->explored_columns * 2 - 1;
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
        counts[remoteness(maker, i, phase)]++;

    int horizon = 0;
    for (int known = 0; horizon < REMOTENESS_STEPS && known + counts[horizon] <= regions; horizon++)
        known += counts[horizon];
    for (int i = 0; i < n_plots; i++)
        landscape->plots[i] =
            (Plot){.terrain = maker->sea, .known = remoteness(maker, i, phase) < horizon};
}

/* A strait stays open between any two islands. */
static bool can_join(const Landscape *landscape, const Plot *plot, int32_t island)
{
    if (!plot || plot->island || plot->lane)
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
        Plot *from = roll(maker, 0.3) ? g_ptr_array_index(plots, plots->len - 1)
                                      : plots_pick(maker->dice, plots);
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

static void add_island(const Maker *maker, Plot *core, int size)
{
    if (!can_join(maker->landscape, core, 0) || !core->known)
        return;
    GPtrArray *plots = grow_island(maker, core, size);
    shape_island(maker, plots);
    g_ptr_array_add(maker->islands, plots);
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
    Plot *plot = pick_in_square(maker, column, row);
    double luck = g_rand_double(maker->dice);
    if (luck > 0.12)
        add_island(maker, plot, (int)(4 + 44 * luck * luck));
    else if (can_join(maker->landscape, plot, 0))
        plot->terrain = terrain_with(maker->rules, TERRAIN_SEA, "whirl");
    if (roll(maker, 0.3)) {
        plot = pick_in_square(maker, column, row);
        add_island(maker, plot, g_rand_int_range(maker->dice, 1, 4));
    }
}

/* Explores a winding lane to the east, and puts an island at its end. */
static void found_colony(const Maker *maker)
{
    const Landscape *landscape = maker->landscape;
    Coord colony = {COLONY_DISTANCE, 0, 0};
    for (int i = 0; i < landscape->columns * landscape->rows; i++) {
        Plot *plot = &landscape->plots[i];
        Coord at = landscape_coord(landscape, plot);
        bool on_the_way = at.x > 0 && at.x < colony.x && !plot->island;
        double aside = fabs(at.y - 4 * sin(at.x * 3 * G_PI / colony.x));
        bool near_colony = coord_distance(at, colony) <= COLONY_RADIUS;
        plot->known |= near_colony || (on_the_way && aside < 2.5);
        plot->lane = on_the_way && aside < 1.5 && !near_colony;
    }
    add_island(maker, plot_at(landscape, colony), COLONY_SIZE);
}

/* The known world ends in the north-west at a wall of fire. */
static void raise_fire_wall(const Maker *maker)
{
    const Landscape *landscape = maker->landscape;
    const Terrain *fire = terrain_with(maker->rules, TERRAIN_FORBIDDEN, "flames");
    int west = (landscape->columns - maker->explored_columns) / 2;
    for (int row = landscape->rows * 2 / 3; row < landscape->rows; row++) {
        for (int column = 0; column < maker->explored_columns / 3; column++) {
            Plot *plot = plot_in_grid(landscape, west + column, row);
            const Plot *beyond = landscape_neighbour(landscape, plot, DIRECTION_NW);
            if (!plot->island && (!beyond || !beyond->known))
                plot->terrain = fire;
        }
    }
}

/* Marks the plot and all water that is joined to it as ocean, and counts those plots. */
static guint flood(const Maker *maker, Plot *source)
{
    g_autoptr(GPtrArray) waters = g_ptr_array_new();
    source->ocean = true;
    g_ptr_array_add(waters, source);
    for (guint i = 0; i < waters->len; i++) {
        for (Direction side = 0; side < DIRECTION_NONE; side++) {
            Plot *plot = landscape_neighbour(maker->landscape, waters->pdata[i], side);
            if (plot && plot->known && plot->terrain == maker->sea && !plot->ocean) {
                plot->ocean = true;
                g_ptr_array_add(waters, plot);
            }
        }
    }
    return waters->len;
}

/* The largest body of water. Harbours and ships on any other would be cut off. */
static void find_ocean(const Maker *maker)
{
    Plot *plots = maker->landscape->plots;
    int n_plots = maker->landscape->columns * maker->landscape->rows;
    Plot *largest = NULL;
    guint largest_size = 0;
    for (int i = 0; i < n_plots; i++) {
        if (!plots[i].known || plots[i].terrain != maker->sea || plots[i].ocean)
            continue;
        guint size = flood(maker, &plots[i]);
        if (size > largest_size) {
            largest = &plots[i];
            largest_size = size;
        }
    }
    for (int i = 0; i < n_plots; i++)
        plots[i].ocean = false;
    if (largest)
        flood(maker, largest);
}

static Settlers grown_settlers(Coord capital, Settlers otherwise)
{
    bool colony = capital.x == COLONY_DISTANCE && capital.y == 0;
    if (colony || coord_distance(capital, (Coord){0}) <= HOMELAND_RADIUS)
        return SETTLERS_OURS;
    return otherwise == SETTLERS_OURS ? SETTLERS_ALLIES : otherwise;
}

static void settle_islands(const Maker *maker)
{
    static const Settlers turns[] = {SETTLERS_OURS, SETTLERS_STRANGERS, SETTLERS_ALLIES,
                                     SETTLERS_OURS, SETTLERS_NONE};
    for (guint i = 0, turn = 0; i < maker->islands->len; i++) {
        const GPtrArray *plots = g_ptr_array_index(maker->islands, i);
        Settlers settlers =
            plots->len < SETTLED_SIZE_MIN ? SETTLERS_NONE : turns[turn++ % G_N_ELEMENTS(turns)];
        Plot *capital = g_ptr_array_index(plots, 0);
        if (maker->grown)
            settlers = grown_settlers(landscape_coord(maker->landscape, capital), settlers);
        if (settlers == SETTLERS_NONE)
            continue;
        capital->terrain = terrain_with(maker->rules, TERRAIN_LAND, "grass");
        towns_found(maker->landscape, maker->dice, plots, settlers);
    }
}

Landscape *landscape_new(const RuleSet *rules, uint32_t seed, int regions, bool grown)
{
    /* Wider than high, like a screen, and with room for the unexplored rim. */
    int rows = (int)ceil(sqrt(regions * 1.05));
    int explored_columns = rows * 7 / 5;
    int columns = explored_columns;
    if (grown)
        columns = MAX(columns, 2 * (COLONY_DISTANCE + 2 * COLONY_RADIUS));
    Landscape *landscape = g_new(Landscape, 1);
    *landscape = (Landscape){g_new0(Plot, (gsize)columns * (gsize)rows), columns, rows, 0};

    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autoptr(GPtrArray) islands =
        g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref);
    Maker maker = {landscape,        rules, terrain_with(rules, TERRAIN_SEA, NULL), dice, islands,
                   explored_columns, grown};
    explore(&maker, regions);
    add_island(&maker, plot_in_grid(landscape, columns / 2, rows / 2), HOME_ISLAND_SIZE);
    if (grown)
        found_colony(&maker);
    for (int row = 0; row < rows; row += ISLAND_SPACING)
        for (int column = 0; column < columns; column += ISLAND_SPACING)
            fill_square(&maker, column, row);
    raise_fire_wall(&maker);
    find_ocean(&maker);
    settle_islands(&maker);
    return landscape;
}

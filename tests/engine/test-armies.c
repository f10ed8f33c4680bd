/* Compares transports of people with an exhaustive search on small random worlds. */
#include "engine/transport/planning.h"
#include "engine/travel/pace.h"
#include "engine/travel/week.h"
#include "tests/support/cargo.h"

enum {
    WIDTH = 13,
    HEIGHT = 7,
    N_REGIONS = WIDTH * HEIGHT,
    N_SPOTS = N_REGIONS * 7,
    UNITS_MAX = 4,
    N_SETS = 1 << UNITS_MAX,
    N_SHIPS = 2,
    FIRST_UNIT = 100,
    FIRST_SHIP = 10,
    NEVER = 1000,
};

/* Where one week can end, by the spot in which it begins. */
typedef struct {
    GArray *ends[N_SPOTS];
} Moves;

typedef struct {
    World *world;
    RegionId target;
    int n_units;
    int64_t weights[UNITS_MAX];
    int from_start[UNITS_MAX][N_REGIONS], to_target[UNITS_MAX][N_REGIONS];
    Moves sails[N_SHIPS];
} Scene;

static void explore(const Chart *chart, const Traveller *traveller, Week week, int *left_at)
{
    int spot = week.region * 7 + week.shore;
    if (left_at[spot] > week.left)
        return;
    left_at[spot] = week.left + 1;
    for (Direction direction = 0; direction < DIRECTION_NONE; direction++) {
        Week next = week;
        Step step = week_step(&week, chart, traveller, direction);
        if (!step.refusal && week_take(&next, chart, direction, step))
            explore(chart, traveller, next, left_at);
    }
}

static void moves_init(Moves *moves, const World *world, Id unit)
{
    const Chart *chart = world_chart(world);
    Traveller traveller = traveller_of_unit(world, world_find_unit(world, unit), NULL);
    for (int spot = 0; spot < N_SPOTS; spot++) {
        int left_at[N_SPOTS] = {0};
        moves->ends[spot] = g_array_new(FALSE, FALSE, sizeof(int));
        if (spot % 7 == DIRECTION_NONE ||
            (traveller.ship_type && chart->tiles[spot / 7].traits & TRAIT_LAND))
            explore(chart, &traveller,
                    week_begin(chart, &traveller, 0, spot / 7, (Direction)(spot % 7)), left_at);
        for (int end = 0; end < N_SPOTS; end++)
            if (left_at[end] > 0)
                g_array_append_val(moves->ends[spot], end);
    }
}

static void moves_clear(Moves *moves)
{
    for (int spot = 0; spot < N_SPOTS; spot++)
        g_array_unref(moves->ends[spot]);
}

static void find_walks(Scene *scene, int unit)
{
    Moves walks;
    moves_init(&walks, scene->world, FIRST_UNIT + unit);
    int *from = scene->from_start[unit];
    int *to = scene->to_target[unit];
    for (int region = 0; region < N_REGIONS; region++)
        from[region] = to[region] = NEVER;
    from[world_find_unit(scene->world, FIRST_UNIT + unit)->region] = to[scene->target] = 0;
    for (int round = 0; round < WIDTH * 3; round++) {
        for (int region = 0; region < N_REGIONS; region++) {
            const GArray *ends = walks.ends[region * 7 + DIRECTION_NONE];
            for (guint i = 0; i < ends->len; i++) {
                int end = g_array_index(ends, int, i) / 7;
                from[end] = MIN(from[end], from[region] + 1);
                to[region] = MIN(to[region], to[end] + 1);
            }
        }
    }
    moves_clear(&walks);
}

static bool is_land(const World *world, int x, int y)
{
    return sketch_region((World *)world, x, y)->terrain->kind == TERRAIN_LAND;
}

static Coord random_land(GRand *dice, const World *world, int first_x, int end_x)
{
    while (true) {
        Coord at = {g_rand_int_range(dice, first_x, end_x), g_rand_int_range(dice, 0, HEIGHT), 0};
        if (is_land(world, at.x, at.y))
            return at;
    }
}

/* Two ragged islands, with rocks between them. */
static World *random_islands(GRand *dice)
{
    g_autoptr(GString) rows = g_string_new(NULL);
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            bool on_island = y > 0 && y < HEIGHT - 1 && (x < 4 || x > WIDTH - 5);
            bool dry =
                (y == 3 && on_island) || g_rand_int_range(dice, 0, 100) < (on_island ? 80 : 5);
            g_string_append_c(rows, dry ? "ppfmm"[g_rand_int_range(dice, 0, 5)] : '.');
        }
        g_string_append_c(rows, '\n');
    }
    return sketch_world(2, rows->str);
}

static void scene_init(Scene *scene, guint32 seed, int n_units)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    World *world = scene->world = random_islands(dice);
    scene->n_units = n_units;
    /* A region's units have to be added together, so each region is dealt with in turn. */
    Coord homes[] = {random_land(dice, world, 0, 4), random_land(dice, world, 0, WIDTH - 4)};
    Coord berths[] = {random_land(dice, world, 0, WIDTH), random_land(dice, world, 0, WIDTH)};
    guint32 home_of = g_rand_int(dice) & g_rand_int(dice);
    for (int region = 0; region < N_REGIONS; region++) {
        Coord at = {region % WIDTH, region / WIDTH, 0};
        for (int i = 0; i < n_units; i++) {
            if (!coord_equal(at, homes[home_of >> i & 1]))
                continue;
            int tens = g_rand_int_range(dice, 1, 5);
            Unit *unit = g_rand_int_range(dice, 0, 3) == 0
                             ? cargo_riders(world, at.x, at.y, FIRST_UNIT + i, 5)
                             : cargo_unit(world, at.x, at.y, FIRST_UNIT + i, 10 * tens);
            scene->weights[i] = unit->weight;
        }
        for (int i = 0; i < N_SHIPS; i++)
            if (coord_equal(at, berths[i]))
                sketch_ship(world, at.x, at.y, FIRST_SHIP + 2 * i,
                            g_rand_int_range(dice, 0, 3) == 0 ? "dragonship" : "longboat");
    }
    Coord target = random_land(dice, world, WIDTH - 4, WIDTH);
    world_finish(world);
    scene->target = world_find_region(world, target);
    for (int i = 0; i < n_units; i++)
        find_walks(scene, i);
    for (int i = 0; i < N_SHIPS; i++)
        moves_init(&scene->sails[i], world, FIRST_SHIP + 2 * i);
}

static void scene_clear(Scene *scene)
{
    for (int i = 0; i < N_SHIPS; i++)
        moves_clear(&scene->sails[i]);
    world_unref(scene->world);
}

/* A ship's state: where it is, whom it has brought, and who is aboard. */
typedef struct {
    int spot, brought, aboard;
} State;

typedef struct {
    const Scene *scene;
    int64_t capacity;
    int deadline;
    int (*earliest)[N_SETS][N_SETS];
    GArray **due; /* State, by week */
} Sweep;

static void reach(const Sweep *sweep, State state, int week)
{
    int *earliest = &sweep->earliest[state.spot][state.brought][state.aboard];
    if (week > sweep->deadline || (*earliest != 0 && *earliest <= week + 1))
        return;
    *earliest = week + 1;
    g_array_append_val(sweep->due[week], state);
}

/* The crew and its food weigh something, so a ship takes a little less than its capacity. */
static void board_and_land(const Sweep *sweep, State state, int week)
{
    const Scene *scene = sweep->scene;
    int64_t load = 0;
    for (int i = 0; i < scene->n_units; i++)
        load += state.aboard >> i & 1 ? scene->weights[i] : 0;
    for (int i = 0; i < scene->n_units; i++) {
        int unit = 1 << i;
        if (state.aboard & unit && week + scene->to_target[i][state.spot / 7] <= sweep->deadline)
            reach(sweep, (State){state.spot, state.brought | unit, state.aboard ^ unit}, week);
        if (!((state.aboard | state.brought) & unit) && load + scene->weights[i] < sweep->capacity)
            reach(sweep, (State){state.spot, state.brought, state.aboard | unit},
                  MAX(week, scene->from_start[i][state.spot / 7]));
    }
}

/* A bit for each set of units that the ship can get to the target by the deadline. */
static unsigned sets_in_time(const Scene *scene, int index, int deadline)
{
    const Ship *ship = world_find_ship(scene->world, FIRST_SHIP + 2 * index);
    g_autofree int(*earliest)[N_SETS][N_SETS] = g_malloc0_n(N_SPOTS, sizeof *earliest);
    g_autofree GArray **due = g_new(GArray *, deadline + 1);
    for (int week = 0; week <= deadline; week++)
        due[week] = g_array_new(FALSE, FALSE, sizeof(State));
    Sweep sweep = {scene, ship->type->cargo, deadline, earliest, due};
    reach(&sweep, (State){ship->region * 7 + DIRECTION_NONE, 0, 0}, 0);
    unsigned sets = 0;
    for (int week = 0; week <= deadline; week++) {
        for (guint i = 0; i < due[week]->len; i++) {
            State state = g_array_index(due[week], State, i);
            const GArray *ends = scene->sails[index].ends[state.spot];
            sets |= 1U << state.brought;
            board_and_land(&sweep, state, week);
            for (guint k = 0; k < ends->len; k++)
                reach(&sweep, (State){g_array_index(ends, int, k), state.brought, state.aboard},
                      week + 1);
        }
        g_array_unref(due[week]);
    }
    return sets;
}

static bool can_arrive_by(const Scene *scene, int deadline)
{
    if (deadline < 0)
        return false;
    int walkers = 0;
    for (int i = 0; i < scene->n_units; i++)
        walkers |= (scene->from_start[i][scene->target] <= deadline) << i;
    unsigned first = sets_in_time(scene, 0, deadline);
    unsigned second = sets_in_time(scene, 1, deadline);
    for (int a = 0; a < N_SETS; a++)
        for (int b = 0; b < N_SETS; b++)
            if (first >> a & second >> b & 1 && (a | b | walkers) == (1 << scene->n_units) - 1)
                return true;
    return false;
}

static Transport *plan_scene(const Scene *scene)
{
    Coord target = world_region(scene->world, scene->target)->at;
    g_autoptr(Planner) planner = planner_new(scene->world);
    g_autoptr(TransportRequest) request =
        cargo_people(FIRST_UNIT, FIRST_UNIT + scene->n_units - 1, target.x, target.y);
    return transport_plan(planner, request, NULL, NULL);
}

static void test_one_unit_has_the_fewest_weeks(void)
{
    int n_found = 0;
    for (guint32 seed = 1; seed <= 100; seed++) {
        Scene scene;
        scene_init(&scene, seed, 1);
        g_autoptr(Transport) transport = plan_scene(&scene);
        g_assert_false(can_arrive_by(&scene, transport ? transport->weeks - 1 : 60));
        g_assert_true(!transport || can_arrive_by(&scene, transport->weeks));
        n_found += transport != NULL;
        scene_clear(&scene);
    }
    g_assert_cmpint(n_found, >, 60);
}

static void test_armies_are_near_the_best(void)
{
    int n_found = 0;
    int n_near = 0;
    int n_best = 0;
    for (guint32 seed = 1; seed <= 100; seed++) {
        Scene scene;
        scene_init(&scene, seed, UNITS_MAX);
        g_autoptr(Transport) transport = plan_scene(&scene);
        if (transport) {
            bool is_best = !can_arrive_by(&scene, transport->weeks - 1);
            n_found++;
            n_best += is_best;
            n_near += is_best || !can_arrive_by(&scene, transport->weeks - 2);
            g_assert_true(is_best || !can_arrive_by(&scene, transport->least_weeks - 1));
        } else {
            g_assert_false(can_arrive_by(&scene, 80));
        }
        scene_clear(&scene);
    }
    g_test_message("of %d armies, %d are the best and %d within a week", n_found, n_best, n_near);
    g_assert_cmpint(n_found, >, 60);
    g_assert_cmpfloat((double)n_near / n_found, >=, 0.9);
}

int main(int argc, char **argv)
{
    g_test_init(&argc, &argv, NULL);
    g_test_add_func("/armies/one-unit-has-the-fewest-weeks", test_one_unit_has_the_fewest_weeks);
    g_test_add_func("/armies/are-near-the-best", test_armies_are_near_the_best);
    return g_test_run();
}

/* A faction of some years, and ten times that in one direction at a time, as whole processes. */
#include "tests/bench/bench.h"

#include <glib/gstdio.h>

#define GROWN_ATLAS "grown.atlas"
#define VOYAGES_FILE "voyages.txt"

enum {
    N_ROUNDS = 3,
    ARMY_SIZE = 10,
    USUAL_REGIONS = 2000,
    USUAL_UNITS = 400,
    WALK_DISTANCE = 6,
    VOYAGE_DISTANCE = 30,
};

/* Each works on what those before it have left. CAPTAIN and ARMY stand for ids. */
static const struct {
    const char *title, *arguments;
} steps[] = {
    {"import", "import " GROWN_ATLAS " grown.cr"},
    {"list our units", "units " GROWN_ATLAS},
    {"who can reach a region", "reach " GROWN_ATLAS " --to=0,0"},
    {"who threatens it", "threats " GROWN_ATLAS " --to=0,0 --weeks=8"},
    {"explore", "explore " GROWN_ATLAS " --unit=CAPTAIN"},
    {"transport ten units", "transport " GROWN_ATLAS " --units=ARMY --to=0,0"},
    {"plan and save a route for every unit", "route " GROWN_ATLAS " --save --batch=" VOYAGES_FILE},
    {"adopt the standing orders", "plans " GROWN_ATLAS " --adopt"},
    {"list the plans", "plans " GROWN_ATLAS},
    {"write their orders", "orders " GROWN_ATLAS " -o grown.txt"},
    {"forecast that file", "forecast " GROWN_ATLAS " grown.txt"},
    {"check that file", "check " GROWN_ATLAS " grown.txt"},
    {"merge a turn in which nobody moved", "import " GROWN_ATLAS " grown-next.cr"},
    {"repair the plans", "plans " GROWN_ATLAS " --repair"},
};

/* Sends each of our captains and land units some way off, and lists the ids of both. */
static void write_voyages(const World *world, uint32_t seed, GPtrArray *captains, GPtrArray *army)
{
    g_autoptr(GRand) dice = g_rand_new_with_seed(seed);
    g_autoptr(GString) lines = g_string_new(NULL);
    for (guint i = 0; i < world->units->len; i++) {
        const Unit *unit = world_unit_at(world, i);
        const Ship *ship = world_find_ship(world, unit->ship);
        if (!world_is_ours(world, unit) || (ship && ship->captain != unit->id))
            continue;
        g_ptr_array_add(ship ? captains : army, g_strdup(id_text(unit->id).text));
        Coord to = pick_land(world, world_region(world, unit->region)->at,
                             ship ? VOYAGE_DISTANCE : WALK_DISTANCE, dice);
        g_string_append_printf(lines, "--unit=%s --to=%d,%d\n", id_text(unit->id).text, to.x, to.y);
    }
    g_assert_true(g_file_set_contents(VOYAGES_FILE, lines->str, -1, NULL));
}

static void time_steps(const Bench *bench, guint scale, guint regions)
{
    run_cli("example --seed=%u --scale=%u --regions=%u -o grown.cr", bench->seed, scale, regions);
    copy_report("grown.cr", "grown-next.cr", 1);
    run_cli("%s", steps[0].arguments);
    g_autoptr(World) world = load_world(GROWN_ATLAS);
    g_autoptr(GPtrArray) captains = g_ptr_array_new_with_free_func(g_free);
    g_autoptr(GPtrArray) army = g_ptr_array_new_null_terminated(0, g_free, TRUE);
    write_voyages(world, bench->seed, captains, army);
    g_ptr_array_set_size(army, ARMY_SIZE);
    g_autofree char *army_ids = g_strjoinv(",", (char **)army->pdata);

    Effort least[G_N_ELEMENTS(steps)];
    for (int round = 0; round < N_ROUNDS; round++) {
        g_assert_no_errno(g_remove(GROWN_ATLAS));
        for (size_t i = 0; i < G_N_ELEMENTS(steps); i++) {
            g_autoptr(GString) arguments = g_string_new(steps[i].arguments);
            g_string_replace(arguments, "CAPTAIN", captains->pdata[0], 0);
            g_string_replace(arguments, "ARMY", army_ids, 0);
            least[i] =
                effort_least(run_cli("%s", arguments->str), round ? least[i] : EFFORT_ENDLESS);
        }
    }
    g_assert_no_errno(g_remove(GROWN_ATLAS));
    for (size_t i = 0; i < G_N_ELEMENTS(steps); i++)
        print_figure(bench, steps[i].title, least[i], NULL);
}

static void time_units(const Bench *bench, guint units)
{
    time_steps(bench, units / USUAL_UNITS, USUAL_REGIONS);
}

static void time_regions(const Bench *bench, guint regions)
{
    time_steps(bench, 1, regions);
}

void bench_growth(Bench *bench)
{
    print_tenfold(bench, USUAL_UNITS, "units of ours", time_units);
    print_tenfold(bench, USUAL_REGIONS, "regions", time_regions);
}
